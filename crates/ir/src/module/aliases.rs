//! Checks where aliases are used, and expands those in locations.
//!
//! Aliases of types and attributes are expanded when a chunk is read. Those of locations are not: a
//! dump has one for each operation, defined at its end.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use itertools::Itertools;
use mlirdb_syntax::TextRange;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::watch::Step;
use super::{ChunkId, Module};
use crate::chunk::{AliasDefinition, AliasPlace, AliasUse, SourceMap};
use crate::{Attribute, Code, Collector, Diagnostic, Fingerprint, Location, with_stack};

/// The near misses of further undefined names are not looked for, since each search reads every
/// name.
pub(super) const MAX_SUGGESTIONS: usize = 50;

/// Each alias's chunk, and its index among the definitions there.
pub(super) type AliasIndex = FxHashMap<SmolStr, (ChunkId, u32)>;

impl Module {
    /// The definition of an alias, named with its sigil, and the range of that name in the file.
    pub fn alias(&self, name: &str) -> Option<(&AliasDefinition, TextRange)> {
        self.take(|| Step::Anywhere);
        let module = self.as_text();
        let (chunk, definition) = module.alias_definition(name)?;
        Some((definition, module.locate(chunk, definition.name_range)))
    }

    /// The names of all aliases, in no particular order.
    pub fn alias_names(&self) -> impl Iterator<Item = &str> {
        self.as_text().alias_index().keys().map(|name| name.as_str())
    }

    /// Every use of an alias: its name and its range in the file.
    pub fn alias_uses(&self) -> impl Iterator<Item = (&str, TextRange)> {
        let module = self.as_text();
        module.linked.chunks.iter().flat_map(move |(id, chunk)| {
            let uses = chunk.source.alias_uses.iter();
            uses.map(move |&used| (chunk.source.name_of_alias(used), module.locate(id, used.range)))
        })
    }

    /// A location with the aliases in it expanded, and then simplified as MLIR does. `memo` may be
    /// kept between calls.
    pub fn resolve_location(
        &self,
        location: &Attribute,
        memo: &mut FxHashMap<Attribute, Attribute>,
    ) -> Attribute {
        let Some(written) = location.as_location() else { return location.clone() };
        match memo.entry(location.clone()) {
            Entry::Occupied(known) => return known.get().clone(),
            // Aliases that name each other in a circle, which is an error, end here.
            Entry::Vacant(place) => place.insert(Location::Unknown.into()),
        };
        let mut resolve = |inner: &Attribute| with_stack(|| self.resolve_location(inner, memo));
        let resolved = match written {
            Location::Unknown | Location::File { .. } => location.clone(),
            Location::Alias(name) => {
                self.take(|| Step::LocationAlias);
                match self.alias_definition(name).and_then(|(_, alias)| alias.value.as_ref()) {
                    Some(value) => resolve(value),
                    None => Location::Unknown.into(),
                }
            }
            Location::Name { name, child } => {
                Location::named(name.clone(), child.as_ref().map(resolve))
            }
            Location::CallSite { callee, caller } => {
                Location::CallSite { callee: resolve(callee), caller: resolve(caller) }.into()
            }
            Location::Fused { metadata, locations } => {
                Location::fused(metadata.as_ref().map(&mut resolve), locations.iter().map(resolve))
            }
        };
        memo.insert(location.clone(), resolved.clone());
        resolved
    }

    /// The aliases that are defined twice, not at all, too late, or as the wrong kind of thing.
    pub fn alias_errors(&self) -> Vec<Diagnostic> {
        let mut errors = self.errors_of_alias_uses(self.chunks());
        // The index has each name once, so it is shorter only if one is defined twice.
        if self.alias_definition_count() > self.alias_index().len() {
            for (id, chunk) in self.linked.chunks.iter() {
                for AliasDefinition { name, name_range, .. } in &chunk.source.alias_definitions {
                    let range = self.locate(id, *name_range);
                    if let Some((_, first)) = self.alias(name)
                        && first != range
                    {
                        errors.push(super::name_errors::redefinition(name, range, first));
                    }
                }
            }
        }
        errors
    }

    /// Those that are about a use in one of these chunks.
    pub fn errors_of_alias_uses(&self, chunks: impl Iterator<Item = ChunkId>) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        for chunk in chunks {
            for &used in &self.linked.chunks[chunk].source.alias_uses {
                errors.extend(self.check_alias_use(chunk, used, errors.len() < MAX_SUGGESTIONS));
            }
        }
        errors
    }

    /// A hash of the order in which aliases are defined and used, which decides whether there are
    /// errors about them.
    pub fn alias_order(&self) -> Fingerprint {
        let mut hash = Collector::default();
        for chunk in self.linked.chunks.values() {
            let source = &chunk.source;
            if source.alias_uses.is_empty() && source.alias_definitions.is_empty() {
                continue;
            }
            (chunk.body, source.alias_order.get_or_init(|| order_within(source))).hash(&mut hash);
        }
        hash.fingerprint()
    }

    pub fn alias_definition_count(&self) -> usize {
        self.linked.chunks.values().map(|chunk| chunk.source.alias_definitions.len()).sum()
    }

    /// A hash of the locations that all aliases stand for.
    pub(super) fn location_aliases(&self) -> Fingerprint {
        *self.linked.location_aliases.get_or_init(|| {
            let mut hash = Collector::default();
            for source in self.linked.chunks.values().map(|chunk| &chunk.source) {
                if !source.alias_definitions.is_empty() {
                    source.location_aliases.get_or_init(|| locations_of(source)).hash(&mut hash);
                }
            }
            hash.fingerprint()
        })
    }

    fn alias_definition(&self, name: &str) -> Option<(ChunkId, &AliasDefinition)> {
        let &(chunk, index) = self.alias_index().get(name)?;
        Some((chunk, &self.linked.chunks[chunk].source.alias_definitions[index as usize]))
    }

    /// Of two definitions of one name, the first counts.
    fn alias_index(&self) -> &AliasIndex {
        self.linked.aliases.get_or_init(|| {
            let count = self.alias_definition_count();
            let mut index = AliasIndex::with_capacity_and_hasher(count, Default::default());
            for (id, chunk) in self.linked.chunks.iter() {
                for (at, definition) in chunk.source.alias_definitions.iter().enumerate() {
                    index.entry(definition.name.clone()).or_insert((id, at as u32));
                }
            }
            index
        })
    }

    fn check_alias_use(&self, chunk: ChunkId, used: AliasUse, suggest: bool) -> Option<Diagnostic> {
        if used.place == AliasPlace::InText {
            return None;
        }
        let name = self.linked.chunks[chunk].source.name_of_alias(used);
        let range = || self.locate(chunk, used.range);
        let Some((home, definition)) = self.alias_definition(name) else {
            let message = format!("there is no alias `{name}`");
            let error = Diagnostic::new(Code::UndefinedAlias, range(), message);
            return Some(if suggest { error.suggesting(name, self.alias_names()) } else { error });
        };
        let defined = || self.locate(home, definition.name_range);
        // As in MLIR, only the location after an operation or argument may be defined later.
        let is_too_early = used.place != AliasPlace::TrailingLocation
            && range().start() < defined().start() + definition.range.len();
        // A definition without a value has an error of its own.
        let is_no_location = used.place != AliasPlace::Value
            && definition.value.as_ref().is_some_and(|value| value.as_location().is_none());
        let (code, message) = if is_too_early {
            (Code::UndefinedAlias, format!("`{name}` is used before it is defined"))
        } else if is_no_location {
            (Code::InvalidAttribute, format!("`{name}` is not a location"))
        } else {
            return None;
        };
        Some(Diagnostic::new(code, range(), message).with_note(defined(), "defined here"))
    }
}

/// Hashes the names of a chunk's definitions, and the values of those that are locations.
fn locations_of(source: &SourceMap) -> Fingerprint {
    let mut hash = Collector::default();
    for AliasDefinition { name, value, .. } in &source.alias_definitions {
        let location = value.as_ref().filter(|value| value.as_location().is_some());
        (name, value.is_some(), location).hash(&mut hash);
    }
    hash.fingerprint()
}

/// Hashes a chunk's definitions, each with how many uses and regions come before its end, and then
/// its uses.
fn order_within(source: &SourceMap) -> Fingerprint {
    let uses = source.alias_uses.iter().sorted_by_key(|used| used.range.start()).collect_vec();
    let regions = source.regions.values().map(|range| range.start()).sorted().collect_vec();
    let mut definitions = Vec::new();
    for AliasDefinition { name, range, value, .. } in &source.alias_definitions {
        let uses_before = uses.partition_point(|used| used.range.start() < range.end());
        let regions_before = regions.partition_point(|&start| start < range.end());
        let is_location = value.as_ref().map(|value| value.as_location().is_some());
        definitions.push((name, uses_before, regions_before, is_location));
    }
    let uses = uses.iter().map(|&&used| (source.name_of_alias(used), used.place as u8));
    Fingerprint::of(&(definitions, uses.collect_vec()))
}
