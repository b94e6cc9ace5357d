//! Where the parts of a chunk are in its text, and what else the text says besides operations.

use std::borrow::Cow;

use la_arena::ArenaMap;
use mlirdb_syntax::{SharedText, TextRange};
use smol_str::SmolStr;

use super::{BlockId, Derived, OpId, RegionId, ValueId, trim};
use crate::{Attribute, Diagnostic, Fingerprint, SharedBytes};

/// Ranges count from the start of the chunk's text, in which holes are empty. What is implicit has
/// the range of the name of the operation that implies it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct SourceMap {
    /// The chunk's text, in which names are looked up instead of being copied.
    pub text: SharedText,
    pub operations: ArenaMap<OpId, OpSource>,
    /// The name that defines each value. A value without a name has none.
    pub values: ArenaMap<ValueId, TextRange>,
    /// The labels.
    pub blocks: ArenaMap<BlockId, TextRange>,
    /// From `{` to `}`. A region that is not written has none.
    pub regions: ArenaMap<RegionId, TextRange>,
    /// One for each of the chunk's operands.
    pub operands: Vec<TextRange>,
    /// One for each of the chunk's successors.
    pub successors: Vec<TextRange>,
    /// The attributes that are written, sorted by operation, each with its index in
    /// `attribute_names`.
    pub attributes: Vec<(OpId, u32, TextRange)>,
    /// Each once: a chunk has hundreds of attributes, and a dozen names for them.
    pub attribute_names: Vec<SmolStr>,
    pub alias_definitions: Vec<AliasDefinition>,
    pub alias_uses: Vec<AliasUse>,
    pub identities: Vec<Identity>,
    pub resources: Vec<Resource>,
    pub diagnostics: Vec<Diagnostic>,
    /// The chunk's part of [`Module::alias_order`](crate::Module::alias_order).
    pub alias_order: Derived<Fingerprint>,
    /// A hash of the locations that its aliases stand for.
    pub location_aliases: Derived<Fingerprint>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct OpSource {
    pub range: TextRange,
    pub name: TextRange,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AliasDefinition {
    /// With its sigil.
    pub name: SmolStr,
    pub name_range: TextRange,
    pub range: TextRange,
    /// A type is held as an attribute. `None` if the definition has an error.
    pub value: Option<Attribute>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AliasUse {
    /// The name, with its sigil.
    pub range: TextRange,
    pub place: AliasPlace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AliasPlace {
    /// As a type or attribute.
    Value,
    /// Inside a location, where it must stand for a location.
    InLocation,
    /// As the whole location of an operation or argument. Only here may it come before its
    /// definition.
    TrailingLocation,
    /// In unparsed text, where it stays a name. Such a name need not be an alias at all.
    InText,
}

/// A place that says what a name stands for, such as a named struct. All such places in a document
/// must agree.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Identity {
    /// As messages show it.
    pub name: SmolStr,
    /// `None` if the place only refers to the name.
    pub content: Option<Attribute>,
    pub range: TextRange,
}

/// An entry of a `{-# … #-}` section.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Resource {
    /// It is under `external_resources`, not `dialect_resources`.
    pub external: bool,
    /// The dialect, or the external group.
    pub owner: SmolStr,
    pub key: SmolStr,
    pub value: ResourceValue,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ResourceValue {
    /// As text has it: a string with its quotes, `true` or `false`.
    Written(SharedText),
    Blob {
        alignment: u32,
        data: SharedBytes,
    },
}

impl ResourceValue {
    /// The bytes of a blob, without its alignment.
    pub fn data(&self) -> Option<Cow<'_, [u8]>> {
        match self {
            Self::Written(text) => {
                let digits = text.strip_prefix("\"0x")?.strip_suffix('"')?;
                const_hex::decode(digits.get(2 * size_of::<u32>()..)?).ok().map(Cow::Owned)
            }
            Self::Blob { data, .. } => Some(Cow::Borrowed(data)),
        }
    }

    /// A blob is a hex string, whose first four bytes are its alignment.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Written(text) => Cow::Borrowed(text),
            Self::Blob { alignment, data } => {
                let digits = const_hex::encode_upper(&**data);
                format!("\"0x{:08X}{digits}\"", alignment.swap_bytes()).into()
            }
        }
    }
}

impl SourceMap {
    /// The name of a value that has one.
    pub fn name_of(&self, value: ValueId) -> &str {
        &self.text[self.values[value]]
    }

    pub fn name_of_alias(&self, used: AliasUse) -> &str {
        &self.text[used.range]
    }

    /// Gives up the room that is left over from reading it.
    pub fn trim(&mut self) {
        (self.operations, self.values) = (self.operations.clone(), self.values.clone());
        trim(&mut self.operands);
        trim(&mut self.alias_definitions);
        trim(&mut self.alias_uses);
    }
}
