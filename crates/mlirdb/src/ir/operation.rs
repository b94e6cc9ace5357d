//! The handle of an operation.

use std::fmt;
use std::ops::Range;

use super::handle;
use crate::{
    Attribute, Block, Definition, Document, EnumValue, Location, Operand, Position, Region, Value,
};

handle! {
    /// An operation of a [`Document`].
    ///
    /// ```
    /// let document = mlirdb::Document::parse(
    ///     "func.func @is_less(%a: i32, %b: i32) -> i1 {
    ///        %less = arith.cmpi slt, %a, %b : i32
    ///        return %less : i1
    ///      }",
    /// );
    /// let compare = document.operations().find(|op| op.name() == "arith.cmpi").unwrap();
    /// assert_eq!(compare.enum_value("predicate").unwrap().case(), Some("slt"));
    /// let rhs = compare.operands_named("rhs").next().unwrap();
    /// assert_eq!(rhs.value().unwrap().name(), Some("%b"));
    /// assert_eq!(compare.parent().unwrap().symbol_name(), Some("is_less"));
    /// ```
    Operation(Op)
}

/// How much of an [`Operation`] was understood.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// All of it: it is in the generic form, or in a custom form that a table describes.
    Exact,
    /// It is in a custom form that no table describes. What the text does not make certain is
    /// unknown or missing.
    Partial,
    /// Its text has an error, so any part may be unknown or missing.
    Broken,
}

/// What it is.
impl<'a> Operation<'a> {
    /// Its name with the dialect, such as `func.return`, even where the text says `return`.
    pub fn name(self) -> &'a str {
        self.inner.name()
    }

    /// The part of its name before the first dot.
    pub fn dialect(self) -> &'a str {
        self.name().split_once('.').map_or("", |(dialect, _)| dialect)
    }

    /// How much of it was understood.
    pub fn reading(self) -> Reading {
        match self.inner.reading() {
            mlirdb_ir::Reading::Exact => Reading::Exact,
            mlirdb_ir::Reading::Partial => Reading::Partial,
            mlirdb_ir::Reading::Broken => Reading::Broken,
        }
    }

    /// What its table says about it. It has no definition unless it was read
    /// [exactly](Reading::Exact).
    pub fn definition(self) -> Option<Definition> {
        Some(Definition::new(self.inner.definition()?.clone(), self.document.dialects()))
    }

    /// Whether it has a definition, and that has the trait or interface with this name, such as
    /// `Terminator`.
    pub fn has_trait(self, name: &str) -> bool {
        self.inner.has_trait(name)
    }

    /// Whether the text leaves it out, as it may a terminator, a body or the outermost module.
    pub fn is_implicit(self) -> bool {
        self.inner.is_implicit()
    }

    /// The name of the symbol that it defines, without the `@`.
    pub fn symbol_name(self) -> Option<&'a str> {
        self.inner.symbol_name()
    }
}

/// Its parts.
impl<'a> Operation<'a> {
    /// Its operands, including those that it passes to successors.
    pub fn operands(
        self,
    ) -> impl ExactSizeIterator<Item = Operand<'a>> + DoubleEndedIterator + Clone {
        self.inner.operands().map(move |operand| Operand::new(self.document, operand))
    }

    /// The operands that its table calls `name`. There are none if the table has no such name.
    pub fn operands_named(
        self,
        name: &str,
    ) -> impl ExactSizeIterator<Item = Operand<'a>> + Clone + use<'a> {
        self.inner.operands_named(name).map(move |operand| Operand::new(self.document, operand))
    }

    /// The values that it defines.
    pub fn results(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator + Clone {
        self.inner.results().map(move |value| Value::new(self.document, value))
    }

    /// The results that its table calls `name`. There are none if the table has no such name.
    pub fn results_named(
        self,
        name: &str,
    ) -> impl ExactSizeIterator<Item = Value<'a>> + Clone + use<'a> {
        self.inner.results_named(name).map(move |value| Value::new(self.document, value))
    }

    /// Its regions.
    pub fn regions(
        self,
    ) -> impl ExactSizeIterator<Item = Region<'a>> + DoubleEndedIterator + Clone {
        self.inner.regions().map(move |region| Region::new(self.document, region))
    }

    /// The region that its table calls `name`; of a variadic one, the first.
    pub fn region_named(self, name: &str) -> Option<Region<'a>> {
        Some(Region::new(self.document, self.inner.region_named(name)?))
    }

    /// The blocks that it may branch to. A label that is undefined gives `None`.
    pub fn successors(
        self,
    ) -> impl ExactSizeIterator<Item = Option<Block<'a>>> + DoubleEndedIterator + Clone {
        self.inner.successors().map(move |block| Some(Block::new(self.document, block?)))
    }

    /// The property or discardable attribute with this name, or else the default that its table
    /// gives it.
    pub fn attribute(self, name: &str) -> Option<&'a Attribute> {
        self.inner.attribute(name).map(Attribute::wrap)
    }

    /// The enum case or bit flags that the property with this name holds.
    pub fn enum_value(self, name: &str) -> Option<EnumValue<'a>> {
        self.inner.enum_value(name).map(EnumValue)
    }

    /// Its [properties](Self::properties), then its [discardable
    /// attributes](Self::discardable_attributes).
    pub fn attributes(self) -> impl Iterator<Item = (&'a str, &'a Attribute)> {
        self.properties().chain(self.discardable_attributes())
    }

    /// Its inherent attributes: those that the generic form puts in `<{…}>`.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, &'a Attribute)> {
        let signature = self.inner.signature();
        let declared =
            signature.properties().map(|(name, value)| (name.as_str(), Attribute::wrap(value)));
        let opaque = signature
            .opaque_properties
            .iter()
            .filter_map(|all| Attribute::wrap(all).as_dictionary());
        declared.chain(opaque.flatten())
    }

    /// The attributes that the generic form puts in `{…}`, sorted by name.
    pub fn discardable_attributes(self) -> impl Iterator<Item = (&'a str, &'a Attribute)> {
        super::attribute::entries(&self.inner.signature().attributes)
    }
}

/// What is around and inside it.
impl<'a> Operation<'a> {
    /// The document that holds it.
    pub fn document(self) -> &'a Document {
        self.document
    }

    /// The block that holds it. Only the root has none.
    pub fn block(self) -> Option<Block<'a>> {
        Some(Block::new(self.document, self.inner.block()?))
    }

    /// The operation that holds it. Only the root has none.
    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.document, self.inner.parent()?))
    }

    /// Its parent, that one's parent, and so on up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |op| op.parent())
    }

    /// This operation and all inside it, each before those inside it.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        self.inner.walk().map(move |op| Self::new(self.document, op))
    }
}

/// Where it is written, and where it came from.
impl<'a> Operation<'a> {
    /// All its text, from its results to its location. An implicit operation has the name of the
    /// one that implies it.
    pub fn range(self) -> Range<usize> {
        self.inner.range().into()
    }

    /// The text in its [range](Self::range). The implicit module has that of its document, and any
    /// other implicit operation has none.
    pub fn text(self) -> &'a str {
        let range = match self.is_implicit() {
            false => self.range(),
            true if self.parent().is_none() => self.document.range(),
            true => 0..0,
        };
        self.document.source_text().get(range).unwrap_or_default()
    }

    /// Its name as written.
    pub fn name_range(self) -> Range<usize> {
        self.inner.name_range().into()
    }

    /// Where the attribute with this name is written, if it is: its key in a dictionary, or else
    /// its value.
    pub fn attribute_range(self, name: &str) -> Option<Range<usize>> {
        self.inner
            .attribute_ranges()
            .find(|(written, _)| *written == name)
            .map(|(_, range)| range.into())
    }

    /// The line and column of its name.
    pub fn position(self) -> Position {
        self.document.position(self.name_range().start)
    }

    /// Its `loc(…)`, with aliases expanded, if the text gives one.
    pub fn location(self) -> Option<Location> {
        Some(Location::resolved(self.document, self.inner.location()?))
    }
}

impl fmt::Debug for Operation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.name(), self.position())
    }
}
