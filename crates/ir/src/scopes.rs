//! The names of values in nested regions.
//!
//! A use means the latest definition before it that is in scope. Failing that, it means the first
//! later one in the innermost region around it that has one. A chunk resolves what it can see by
//! this rule, and the linker the rest, both with [`Scopes`].

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

/// What each name stands for, as regions are entered and left in the order of the text.
///
/// The definitions are a stack, and those whose names fall into one bucket are chained, the latest
/// first. So leaving a scope only takes its definitions off the fronts of their chains.
pub struct Scopes<'a, T> {
    /// The definitions of the open scopes, in order.
    definitions: Vec<Definition<'a, T>>,
    /// The front of each chain. Their number is a power of two.
    buckets: Vec<Link>,
    /// For each open scope, the index of its first definition.
    starts: Vec<u32>,
    /// So many of the definitions are out of sight.
    hidden: u32,
}

/// One more than the index of a definition, or 0 at the end of a chain.
type Link = u32;

/// What was out of sight before [`Scopes::hide`].
pub struct HiddenScopes(u32);

struct Definition<'a, T> {
    name: &'a str,
    hash: u32,
    meaning: T,
    next: Link,
    /// The first definition of this name in the same scope. Without errors, it is this one.
    first: u32,
}

impl<'a, T: Copy> Scopes<'a, T> {
    /// Makes room for this many more names.
    pub fn reserve(&mut self, names: usize) {
        self.definitions.reserve(names);
        // With twice as many buckets as names, chains are short.
        self.buckets = vec![0; (2 * self.definitions.capacity()).next_power_of_two()];
        for index in 0..self.definitions.len() {
            let bucket = self.bucket(self.definitions[index].hash);
            self.definitions[index].next = self.buckets[bucket];
            self.buckets[bucket] = index as Link + 1;
        }
    }

    /// Whether no name is in scope.
    pub fn is_empty(&self) -> bool {
        self.definitions.len() == self.hidden as usize
    }

    /// The latest definition of `name` that is in scope.
    #[inline]
    pub fn get(&self, name: &str) -> Option<T> {
        self.find(name, hash_of(name)).map(|index| self.definitions[index].meaning)
    }

    /// Defines a name in the innermost scope, and returns the definition that this hides.
    #[inline]
    pub fn define(&mut self, name: &'a str, meaning: T) -> Option<T> {
        if 2 * self.definitions.len() >= self.buckets.len() {
            self.reserve(self.definitions.len() + 1);
        }
        let hash = hash_of(name);
        let index = self.definitions.len() as u32;
        let earlier = self.find(name, hash);
        let first = match earlier {
            Some(earlier) if earlier >= self.start() => self.definitions[earlier].first,
            _ => index,
        };
        let bucket = self.bucket(hash);
        let next = std::mem::replace(&mut self.buckets[bucket], index + 1);
        self.definitions.push(Definition { name, hash, meaning, next, first });
        earlier.map(|earlier| self.definitions[earlier].meaning)
    }

    /// Whether the innermost scope defines any name.
    pub fn innermost_has_names(&self) -> bool {
        self.start() < self.definitions.len()
    }

    /// The first definition of `name` in the innermost scope, which is what an earlier use means.
    pub fn first_in_innermost(&self, name: &str) -> Option<T> {
        let latest = self.find(name, hash_of(name))?;
        if latest < self.start() {
            return None;
        }
        let first = self.definitions[latest].first;
        Some(self.definitions[first as usize].meaning)
    }

    pub fn enter(&mut self) {
        self.starts.push(self.definitions.len() as u32);
    }

    /// Forgets the names of the innermost scope, and shows those again that they hid.
    pub fn leave(&mut self) {
        let start = self.starts.pop().expect("a scope is left after it is entered") as usize;
        for definition in self.definitions[start..].iter().rev() {
            let bucket = self.bucket(definition.hash);
            self.buckets[bucket] = definition.next;
        }
        self.definitions.truncate(start);
    }

    /// Takes all names out of sight. Each scope that is entered afterwards must be left before they
    /// are [restored](Self::restore).
    pub fn hide(&mut self) -> HiddenScopes {
        HiddenScopes(std::mem::replace(&mut self.hidden, self.definitions.len() as u32))
    }

    pub fn restore(&mut self, before: HiddenScopes) {
        debug_assert!(self.is_empty(), "a scope inside the hidden ones is still open");
        self.hidden = before.0;
    }

    /// The index of the latest definition of `name` that is in sight.
    #[inline]
    fn find(&self, name: &str, hash: u32) -> Option<usize> {
        let mut link = *self.buckets.get(self.bucket(hash))?;
        while link > self.hidden {
            let index = link as usize - 1;
            let definition = &self.definitions[index];
            if definition.hash == hash && definition.name == name {
                return Some(index);
            }
            link = definition.next;
        }
        None
    }

    fn bucket(&self, hash: u32) -> usize {
        hash as usize & self.buckets.len().saturating_sub(1)
    }

    /// The index of the innermost scope's first definition.
    fn start(&self) -> usize {
        self.starts.last().map_or(0, |&start| start as usize)
    }
}

impl<T> Default for Scopes<'_, T> {
    fn default() -> Self {
        Self { definitions: Vec::new(), buckets: Vec::new(), starts: Vec::new(), hidden: 0 }
    }
}

#[inline]
fn hash_of(name: &str) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_a_scope_shows_what_it_hid() {
        let mut scopes = Scopes::default();
        scopes.define("%a", 1);
        scopes.enter();
        assert_eq!(scopes.define("%a", 2), Some(1));
        assert_eq!(scopes.define("%b", 3), None);
        scopes.leave();
        assert_eq!((scopes.get("%a"), scopes.get("%b")), (Some(1), None));
    }

    #[test]
    fn hidden_names_come_back_after_the_table_has_grown() {
        let names: Vec<String> = (0..100).map(|number| format!("%{number}")).collect();
        let mut scopes = Scopes::default();
        scopes.define("%7", -1);
        let hidden = scopes.hide();
        scopes.enter();
        for (meaning, name) in (0..).zip(&names) {
            assert_eq!(scopes.define(name, meaning), None);
        }
        assert_eq!((scopes.get("%7"), scopes.get("%99")), (Some(7), Some(99)));
        scopes.leave();
        scopes.restore(hidden);
        assert_eq!((scopes.get("%7"), scopes.get("%99")), (Some(-1), None));
    }

    #[test]
    fn an_earlier_use_means_the_first_definition_of_its_own_scope() {
        let mut scopes = Scopes::default();
        scopes.define("%a", 1);
        scopes.enter();
        assert_eq!(scopes.first_in_innermost("%a"), None);
        for meaning in 2..5 {
            scopes.define("%a", meaning);
        }
        assert_eq!((scopes.first_in_innermost("%a"), scopes.get("%a")), (Some(2), Some(4)));
    }
}
