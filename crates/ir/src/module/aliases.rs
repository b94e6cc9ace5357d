//! Checks where aliases are used, and expands those in locations.
//!
//! Aliases of types and attributes are expanded when a chunk is read. Those of locations are not: a dump has one for
//! each operation, defined at its end.

use std::collections::hash_map::Entry;

use mlirdb_syntax::TextRange;
use rustc_hash::FxHashMap;

use super::{Module, PlacedChunk};
use crate::chunk::{AliasDefinition, AliasPlace, AliasUse};
use crate::{Attribute, Code, Diagnostic, Location, with_stack};

/// The near misses of further undefined names are not looked for, since each search reads every name.
pub(super) const MAX_SUGGESTIONS: usize = 50;

impl Module {
    /// The definition of an alias, named with its sigil, and the range of that name in the file.
    pub fn alias(&self, name: &str) -> Option<(&AliasDefinition, TextRange)> {
        let &(chunk, index) = self.aliases.get(name)?;
        let definition = &self.chunks[chunk].source.alias_definitions[index as usize];
        Some((definition, self.chunks[chunk].placement.locate(definition.name_range)))
    }

    /// The names of all aliases, in no particular order.
    pub fn alias_names(&self) -> impl Iterator<Item = &str> {
        self.aliases.keys().map(|name| name.as_str())
    }

    /// Every use of an alias: its name and its range in the file.
    pub fn alias_uses(&self) -> impl Iterator<Item = (&str, TextRange)> {
        let uses = self.chunks.values().flat_map(|chunk| chunk.source.alias_uses.iter().map(move |used| (chunk, used)));
        uses.map(|(chunk, used)| (used.name.as_str(), chunk.placement.locate(used.range)))
    }

    /// A location with the aliases in it expanded, and then simplified as MLIR does. `memo` may be kept between calls.
    pub fn resolve_location(&self, location: &Attribute, memo: &mut FxHashMap<Attribute, Attribute>) -> Attribute {
        let Some(written) = location.as_location() else { return location.clone() };
        match memo.entry(location.clone()) {
            Entry::Occupied(known) => return known.get().clone(),
            // Aliases that name each other in a circle, which is an error, end here.
            Entry::Vacant(place) => place.insert(Location::Unknown.into()),
        };
        let mut resolve = |inner: &Attribute| with_stack(|| self.resolve_location(inner, memo));
        let resolved = match written {
            Location::Unknown | Location::File { .. } => location.clone(),
            Location::Alias(name) => match self.alias(name).and_then(|(definition, _)| definition.value.as_ref()) {
                Some(value) => resolve(value),
                None => Location::Unknown.into(),
            },
            Location::Name { name, child } => Location::named(name.clone(), child.as_ref().map(resolve)),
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

    pub(super) fn link_aliases(&mut self) {
        self.aliases.reserve(self.chunks.values().map(|chunk| chunk.source.alias_definitions.len()).sum());
        for (id, chunk) in self.chunks.iter() {
            for (index, definition) in chunk.source.alias_definitions.iter().enumerate() {
                if let Some((_, first)) = self.alias(&definition.name) {
                    let range = chunk.placement.locate(definition.name_range);
                    let error =
                        Diagnostic::new(Code::Redefinition, range, format!("`{}` is already defined", definition.name));
                    self.diagnostics.push(error.with_note(first, "first defined here"));
                } else {
                    self.aliases.insert(definition.name.clone(), (id, index as u32));
                }
            }
        }
        let mut errors = Vec::new();
        for chunk in self.chunks.values() {
            for used in &chunk.source.alias_uses {
                errors.extend(self.check_alias_use(chunk, used, errors.len() < MAX_SUGGESTIONS));
            }
        }
        self.diagnostics.extend(errors);
    }

    fn check_alias_use(&self, chunk: &PlacedChunk, used: &AliasUse, suggest: bool) -> Option<Diagnostic> {
        let (name, range) = (&used.name, chunk.placement.locate(used.range));
        let Some((definition, defined)) = self.alias(name) else {
            let error = Diagnostic::new(Code::UndefinedAlias, range, format!("there is no alias `{name}`"));
            return Some(if suggest { error.suggesting(name, self.alias_names()) } else { error });
        };
        let (code, message) =
            if used.place != AliasPlace::TrailingLocation && range.start() < defined.start() + definition.range.len() {
                (Code::UndefinedAlias, format!("`{name}` is used before it is defined"))
            } else if used.place != AliasPlace::Value && definition.value.as_ref()?.as_location().is_none() {
                (Code::InvalidAttribute, format!("`{name}` is not a location"))
            } else {
                return None;
            };
        Some(Diagnostic::new(code, range, message).with_note(defined, "defined here"))
    }
}
