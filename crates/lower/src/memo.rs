//! What is remembered from the texts that have been read, so that each distinct spelling is read
//! once.
//!
//! A memo only saves time: a reader gives the same result with a new one, a used one, or one that
//! [recalls nothing](Recall::Off).

use std::hash::Hash;
use std::sync::Arc;

use mlirdb_ir::chunk::{AliasPlace, AliasUse, Identity, SourceMap};
use mlirdb_ir::definition::{Definition, Kind};
use mlirdb_ir::{
    Attribute, AttributeKind, Code, Diagnostic, Fingerprint, Fingerprinted, Signature, Type,
};
use mlirdb_syntax::lexical::Phrase;
use mlirdb_syntax::{Recall, Recent, TextRange, TextSize, TreeMemo};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use crate::Dialects;
use crate::aliases::Meanings;
use crate::builtin::too_deep;
use crate::operation::Attributes;
use crate::reader::{Read, Reader};
use crate::region_copy::RegionCopy;
use crate::tally::Tally;
use crate::template::Templates;

/// The tables to read with, and what has been read with them. It serves one reader at a time.
pub struct Memo {
    pub(crate) registry: Dialects,
    pub(crate) recall: Recall,
    /// How many texts have been read with it.
    pub(crate) texts: u64,
    pub(crate) trees: TreeMemo,
    pub(crate) templates: Templates,
    /// For the operations that are verified while they are read, to choose their definition.
    pub(crate) verifying: mlirdb_verify::Memo,
    /// By their text and context.
    pub(crate) regions: Recent<RegionCopy>,
    /// By their fingerprints and, those of implicit operations, by what they are made from.
    pub(crate) signatures: Recent<Fingerprinted<Signature>>,
    /// The attributes that are converted or implied, by what they are made from.
    attributes: Recent<Attribute>,
    /// The signature of an operation that is still being read.
    pub(crate) placeholder: Fingerprinted<Signature>,
    /// By [`Kind`].
    definitions: [FxHashMap<SmolStr, Option<Arc<Definition>>>; 3],
    type_spellings: Recent<Spelled<Type>>,
    attribute_spellings: Recent<Spelled<Attribute>>,
}

/// What reading a spelling gave.
struct Spelled<T> {
    value: T,
    /// Most spellings leave none.
    traces: Option<Box<Traces>>,
}

/// What reading a spelling left besides its value. Ranges count from the start of the spelling.
struct Traces {
    meanings: Meanings,
    alias_uses: Box<[AliasUse]>,
    identities: Box<[Identity]>,
    entries: Box<[(SmolStr, TextRange)]>,
}

/// A text may name any number of operations that have no definition.
const MAX_DEFINITIONS: usize = 7_000;

/// See [`Reader::shared_signature`].
const MAX_SHARED_LENGTH: usize = 1024;

impl Memo {
    pub fn new(registry: &Dialects) -> Self {
        Self::with_recall(registry, Recall::On)
    }

    pub fn with_recall(registry: &Dialects, recall: Recall) -> Self {
        let placeholder = Attributes::new(None).into_signature("", [].into(), [].into());
        Self {
            registry: registry.clone(),
            recall,
            texts: 0,
            trees: TreeMemo::default(),
            templates: Templates::default(),
            verifying: mlirdb_verify::Memo::new(recall),
            regions: Recent::new(recall),
            signatures: Recent::new(recall),
            attributes: Recent::new(recall),
            placeholder: Fingerprinted::new(placeholder),
            definitions: Default::default(),
            type_spellings: Recent::new(recall),
            attribute_spellings: Recent::new(recall),
        }
    }
}

impl Reader<'_> {
    pub fn ty(&mut self) -> Read<Type> {
        if self.at_byte(b'(') {
            let (inputs, results) = self.function_type()?;
            return Ok(Type::function(inputs, results));
        }
        self.memoised(|memo| &mut memo.type_spellings, Phrase::Type, None, Self::parse_type)
    }

    /// The inputs and results of a function type. Few of those repeat, but their parts do, so each
    /// is looked up alone.
    pub fn function_type(&mut self) -> Read<(Vec<Type>, Vec<Type>)> {
        if !self.at_byte(b'(') {
            // Only an alias can still be a function type.
            let start = self.cursor.position();
            let ty = self.ty()?;
            let Some((inputs, results)) = ty.as_function() else {
                let message = format!("expected a function type, found `{ty}`");
                return Err(Diagnostic::new(Code::Syntax, self.since(start), message).into());
            };
            return Ok((inputs.to_vec(), results.to_vec()));
        }
        let inputs = self.type_list()?;
        self.expect("->")?;
        let results = if self.at_byte(b'(') { self.type_list()? } else { vec![self.ty()?] };
        Ok((inputs, results))
    }

    /// `(i32, f32)`.
    fn type_list(&mut self) -> Read<Vec<Type>> {
        if self.spare_levels() == 0 {
            return Err(too_deep(self.peek().range));
        }
        self.nested(|reader| reader.delimited("(", ")", Self::ty))
    }

    /// An attribute. If its type is given, the text does not repeat it.
    pub fn attribute(&mut self, ty: Option<&Type>) -> Read<Attribute> {
        let phrase = if ty.is_some() { Phrase::Typed } else { Phrase::Attribute };
        let parse = |reader: &mut Self| reader.parse_attribute(ty);
        self.memoised(|memo| &mut memo.attribute_spellings, phrase, ty, parse)
    }

    /// A dictionary attribute. Afterwards `entries` says where its entries are.
    pub fn dictionary(&mut self) -> Read<Attribute> {
        self.entries.clear();
        let parse = |reader: &mut Self| reader.parse_dictionary().map(Attribute::from);
        self.memoised(|memo| &mut memo.attribute_spellings, Phrase::Dictionary, None, parse)
    }

    /// The inside of `loc(…)`.
    pub fn location(&mut self) -> Read<Attribute> {
        let parse = Self::parse_location;
        self.memoised(|memo| &mut memo.attribute_spellings, Phrase::Location, None, parse)
    }

    /// The attribute that a directive makes of another. `recipe` is a hash of all that it depends
    /// on.
    pub fn converted(
        &mut self,
        recipe: Fingerprint,
        convert: impl FnOnce() -> Read<Attribute>,
    ) -> Read<Attribute> {
        if let Some(known) = self.memo.attributes.get(recipe.into()) {
            return Ok(known.clone());
        }
        let attribute = convert()?;
        self.memo.attributes.keep(recipe.into(), attribute.clone());
        Ok(attribute)
    }

    /// One copy of an attribute that many signatures have, but that no memo of spellings gives.
    /// `recipe` is all that it depends on.
    pub fn shared_attribute(
        &mut self,
        recipe: &impl Hash,
        make: impl FnOnce() -> Attribute,
    ) -> Attribute {
        let key = Fingerprint::of(recipe).into();
        match self.memo.attributes.get(key) {
            Some(known) => known.clone(),
            None => self.memo.attributes.keep(key, make()).clone(),
        }
    }

    /// The signature of the operation whose `name` and rest have just been read, or an equal one
    /// that was read lately. It is then stored and verified once.
    pub(crate) fn shared_signature(
        &mut self,
        new: Fingerprinted<Signature>,
        name: TextRange,
    ) -> Fingerprinted<Signature> {
        // The memo outlives the file, which weights would keep alive. A short text has no room for
        // them, and bytecode has no text to tell.
        let length = usize::from(self.since(name.start().into()).len());
        if !(1..=MAX_SHARED_LENGTH).contains(&length) {
            return new;
        }
        let key = new.fingerprint().into();
        // The fingerprint does not say whether the operation has a definition.
        let definition = |it: &Signature| it.definition.as_ref().map(Arc::as_ptr);
        match self.memo.signatures.get(key) {
            Some(known) if definition(known) == definition(&new) && !may_hold_bits(&new) => {
                known.clone()
            }
            _ => self.memo.signatures.keep(key, new).clone(),
        }
    }

    /// A type held as an attribute.
    pub fn type_attribute(&mut self, ty: &Type) -> Attribute {
        self.shared_attribute(&("type", ty), || ty.clone().into())
    }

    /// The definition with this full name. `at` is where a fault in its table is reported.
    pub fn definition(
        &mut self,
        kind: Kind,
        name: &str,
        at: TextRange,
    ) -> Read<Option<Arc<Definition>>> {
        let known = &mut self.memo.definitions[kind as usize];
        if let Some(definition) = known.get(name) {
            return Ok(definition.clone());
        }
        let definition = self.memo.registry.definition(kind, name);
        let definition = definition
            .map_err(|fault| Diagnostic::new(Code::InvalidTable, at, fault.to_string()))?;
        if self.memo.recall == Recall::On && known.len() < MAX_DEFINITIONS {
            known.insert(name.into(), definition.clone());
        }
        Ok(definition)
    }

    /// Reads a phrase: from `table` if its spelling has been read before, or else with `parse`.
    fn memoised<T: Clone>(
        &mut self,
        table: impl Fn(&mut Memo) -> &mut Recent<Spelled<T>>,
        phrase: Phrase,
        given_type: Option<&Type>,
        parse: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<T> {
        // Inside a recursive type, a spelling may refer to that type and mean something else.
        if self.memo.recall == Recall::Off || !self.enclosing_types.is_empty() {
            return parse(self);
        }
        let Some(spelling) = phrase.at(&self.cursor) else { return parse(self) };
        // So close to the limit, what was fine elsewhere may nest too deep.
        if spelling.len() > self.spare_levels() {
            return parse(self);
        }
        let start = self.cursor.position();
        let base = TextSize::new(start as u32);
        let mut key = xxh3_128_with_seed(spelling.as_bytes(), phrase as u64);
        if let Some(ty) = given_type {
            key = Fingerprint::of(&(key, ty)).into();
        }

        let text = self.memo.texts;
        if let Some(Spelled { value, traces }) = table(self.memo).get(key)
            && traces.as_ref().is_none_or(|traces| traces.meanings.hold(self.aliases, text))
        {
            self.cursor.advance(spelling.len());
            if let Some(traces) = traces {
                traces.replay(base, &mut self.chunk.source, &mut self.entries);
            }
            return Ok(value.clone());
        }

        let before = self.chunk.tally();
        let value = parse(self)?;
        let added = self.chunk.tally() - before;
        let replayable = Tally {
            alias_uses: added.alias_uses,
            identities: added.identities,
            ..Tally::default()
        };
        // The spelling was a guess, which the grammar has to confirm.
        let ends_as_guessed = self.cursor.previous_end() == start + spelling.len();
        if ends_as_guessed && added == replayable {
            let traces = self.traces(phrase, before, base);
            table(self.memo).keep(key, Spelled { value: value.clone(), traces });
        }
        Ok(value)
    }

    /// What the phrase that starts at `base` has left since `before`, if anything.
    fn traces(&self, phrase: Phrase, before: Tally, base: TextSize) -> Option<Box<Traces>> {
        let uses = &self.chunk.source.alias_uses[before.alias_uses as usize..];
        let identities = &self.chunk.source.identities[before.identities as usize..];
        let entries = if phrase == Phrase::Dictionary { &self.entries[..] } else { &[] };
        if uses.is_empty() && identities.is_empty() && entries.is_empty() {
            return None;
        }
        let moved_use = |it: &AliasUse| AliasUse { range: it.range - base, ..*it };
        let moved_identity = |it: &Identity| Identity { range: it.range - base, ..it.clone() };
        Some(Box::new(Traces {
            // An alias in a location stays a name, so its meaning does not matter here.
            meanings: self.meanings(
                uses.iter()
                    .filter(|used| matches!(used.place, AliasPlace::Value | AliasPlace::InText)),
            ),
            alias_uses: uses.iter().map(moved_use).collect(),
            identities: identities.iter().map(moved_identity).collect(),
            entries: entries.iter().map(|(name, range)| (name.clone(), *range - base)).collect(),
        }))
    }
}

/// Whether dense elements of `i1` may be among its attributes. They remember which layout they
/// were read in, so equal ones cannot stand for each other. It does not look into types and
/// locations, which seldom hold data.
fn may_hold_bits(signature: &Signature) -> bool {
    // Through aliases, a short text can hold any number of attributes.
    const MAX_VISITS: usize = 64;
    let mut pending: SmallVec<[&Attribute; 16]> = signature.slots.iter().flatten().collect();
    pending.extend(signature.attributes.entries().iter().map(|(_, value)| value));
    pending.extend(&signature.opaque_properties);
    for _ in 0..MAX_VISITS {
        let Some(attribute) = pending.pop() else { return false };
        match attribute.kind() {
            AttributeKind::DenseElements(elements) if elements.is_packed() => return true,
            AttributeKind::Sparse { values: inner, .. }
            | AttributeKind::Distinct { referenced: inner, .. } => pending.push(inner),
            AttributeKind::Array(items) => pending.extend(items.iter().take(MAX_VISITS)),
            AttributeKind::Dictionary(all) => {
                pending.extend(all.entries().iter().take(MAX_VISITS).map(|(_, value)| value));
            }
            AttributeKind::Dialect(instance) => {
                pending.extend(instance.parameters().iter().flatten());
            }
            _ => {}
        }
    }
    true
}

impl Traces {
    /// Leaves them again, for the same spelling at `base`.
    fn replay(
        &self,
        base: TextSize,
        source: &mut SourceMap,
        entries: &mut Vec<(SmolStr, TextRange)>,
    ) {
        for used in &self.alias_uses {
            source.alias_uses.push(AliasUse { range: used.range + base, ..*used });
        }
        for identity in &self.identities {
            source.identities.push(Identity { range: identity.range + base, ..identity.clone() });
        }
        for (name, range) in &self.entries {
            entries.push((name.clone(), *range + base));
        }
    }
}
