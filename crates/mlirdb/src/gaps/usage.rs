//! Counts the operations of a document that each gap affects.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use mlirdb_ir::definition::Kind;

use super::Gap;
use super::finder::gaps_of;
use crate::{Attribute, Dialects, Document, Operation, Reading, Type};

/// How much a [`Gap`] matters to one document.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GapUse {
    /// The gap.
    pub gap: Gap,
    /// How many operations have it, or have an attribute or type that does.
    pub operations: usize,
    /// Where the name of the first of them is written.
    pub first_name_range: Range<usize>,
}

impl Document {
    /// The gaps of the tables that affect its written operations, in the order of first use.
    ///
    /// The rules that the built-in tables leave unchecked are not among them.
    ///
    /// ```
    /// let document = mlirdb::Document::parse("acme.tick\nacme.tick");
    /// let [used] = &document.gaps()[..] else { panic!() };
    /// assert_eq!((used.gap.name().as_str(), used.operations), ("acme.tick", 2));
    /// assert_eq!(used.gap.to_string(), "its dialect has no table");
    /// ```
    pub fn gaps(&self) -> Vec<GapUse> {
        let mut search = Search::new(self.dialects());
        let mut uses: Vec<GapUse> = Vec::new();
        let mut places = HashMap::new();
        for op in self.operations().filter(|op| !op.is_implicit()) {
            for gap in search.of_operation(op) {
                let place = *places.entry(Rc::clone(&gap)).or_insert(uses.len());
                if place == uses.len() {
                    uses.push(GapUse {
                        gap: (*gap).clone(),
                        operations: 0,
                        first_name_range: op.name_range(),
                    });
                }
                uses[place].operations += 1;
            }
        }
        uses
    }

    /// The written operations that are read exactly, and have no type or attribute that is kept as
    /// text.
    pub fn wholly_read_operations(&self) -> Vec<Operation<'_>> {
        let mut holds_text = HashMap::new();
        let mut wholly_read = Vec::new();
        for op in self.operations() {
            if op.is_implicit() || op.reading() != Reading::Exact {
                continue;
            }
            let has_text = items_of(op).any(|item| {
                let search = || item.with_all_inside().iter().any(|it| it.kept_text().is_some());
                *holds_text.entry(item).or_insert_with(search)
            });
            if !has_text {
                wholly_read.push(op);
            }
        }
        wholly_read
    }
}

/// The types of an operation's values and block arguments, and its attributes.
pub(crate) fn items_of(op: Operation<'_>) -> impl Iterator<Item = Item<'_>> {
    let blocks = op.regions().flat_map(|region| region.blocks());
    let values = op.results().chain(blocks.flat_map(|block| block.arguments()));
    let types = op.operands().map(|operand| operand.ty()).chain(values.map(|value| value.ty()));
    let attributes = op.attributes().map(|(_, attribute)| Item::Attribute(attribute));
    types.map(Item::Type).chain(attributes)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Item<'a> {
    Type(&'a Type),
    Attribute(&'a Attribute),
}

/// A document repeats few names and types very often, so each is looked into once.
struct Search<'a> {
    dialects: &'a Dialects,
    by_name: HashMap<(Kind, String), Vec<Rc<Gap>>>,
    by_item: HashMap<Item<'a>, Vec<Rc<Gap>>>,
}

impl<'a> Search<'a> {
    fn new(dialects: &'a Dialects) -> Self {
        Self { dialects, by_name: HashMap::new(), by_item: HashMap::new() }
    }

    fn of_operation(&mut self, op: Operation<'a>) -> Vec<Rc<Gap>> {
        let mut gaps = self.of_member(Kind::Operation, op.name());
        // The generic form needs no syntax, and broken text says nothing about the table.
        if op.reading() != Reading::Partial {
            gaps.retain(|gap| !gap.kind.affects_reading());
        }
        for item in items_of(op) {
            gaps.extend(self.of_item(item));
        }
        gaps.into_iter().unique().collect()
    }

    /// Those of the item and of all inside it.
    fn of_item(&mut self, outermost: Item<'a>) -> Vec<Rc<Gap>> {
        if let Some(known) = self.by_item.get(&outermost) {
            return known.clone();
        }
        let mut gaps = Vec::new();
        for item in outermost.with_all_inside() {
            if let Some((kind, name)) = item.member() {
                gaps.extend(self.of_member(kind, &name));
            }
        }
        let gaps = gaps.into_iter().unique().collect_vec();
        self.by_item.insert(outermost, gaps.clone());
        gaps
    }

    fn of_member(&mut self, kind: Kind, name: &str) -> Vec<Rc<Gap>> {
        let find = || gaps_of(self.dialects, kind, name).into_iter().map(Rc::new).collect();
        self.by_name.entry((kind, name.to_owned())).or_insert_with(find).clone()
    }
}

impl<'a> Item<'a> {
    /// The item and all inside it, each once. Nesting may be deep, so this does not recurse.
    pub fn with_all_inside(self) -> Vec<Self> {
        let mut all = Vec::new();
        let mut seen = HashSet::from([self]);
        let mut waiting = vec![self];
        while let Some(item) = waiting.pop() {
            all.push(item);
            waiting.extend(item.parts().into_iter().filter(|part| seen.insert(*part)));
        }
        all
    }

    /// What follows the name of its dialect, if it is kept as text.
    pub fn kept_text(self) -> Option<&'a str> {
        match self {
            Self::Type(ty) => match ty.0.kind() {
                mlirdb_ir::TypeKind::Opaque { body, .. } => Some(body),
                _ => None,
            },
            Self::Attribute(attribute) => match attribute.0.kind() {
                mlirdb_ir::AttributeKind::Opaque { body, .. } => Some(body),
                _ => None,
            },
        }
    }

    /// Its kind and full name, if it belongs to a dialect.
    fn member(self) -> Option<(Kind, String)> {
        match self {
            Self::Type(ty) => {
                let name = match ty.0.kind() {
                    mlirdb_ir::TypeKind::Opaque { dialect, body, .. } => {
                        opaque_name(dialect, body)?
                    }
                    _ => ty.as_instance()?.name().to_owned(),
                };
                Some((Kind::Type, name))
            }
            Self::Attribute(attribute) => {
                let name = match attribute.0.kind() {
                    mlirdb_ir::AttributeKind::Opaque { dialect, body, .. } => {
                        opaque_name(dialect, body)?
                    }
                    _ => attribute.as_instance()?.name().to_owned(),
                };
                Some((Kind::Attribute, name))
            }
        }
    }

    /// The types and attributes directly inside it.
    fn parts(self) -> Vec<Self> {
        let mut types = Vec::new();
        let mut attributes = Vec::new();
        let instance = match self {
            Self::Type(ty) => {
                types.extend(ty.element_type());
                types.extend(ty.as_tuple().into_iter().flatten());
                if let Some((inputs, results)) = ty.as_function() {
                    types.extend(inputs.into_iter().chain(results));
                }
                let annotations = [ty.encoding(), ty.layout(), ty.memory_space()];
                attributes.extend(annotations.into_iter().flatten());
                ty.as_instance()
            }
            Self::Attribute(attribute) => {
                types.extend(attribute.ty().into_iter().chain(attribute.as_type()));
                attributes.extend(attribute.as_array().into_iter().flatten());
                let entries = attribute.as_dictionary().into_iter().flatten();
                attributes.extend(entries.map(|(_, value)| value));
                attribute.as_instance()
            }
        };
        if let Some(instance) = instance {
            attributes.extend(instance.parameters().map(|(_, value)| value));
        }
        let attributes = attributes.into_iter().map(Self::Attribute);
        types.into_iter().map(Self::Type).chain(attributes).collect()
    }
}

/// `acme.buffer` for `!acme.buffer<4>` and for `!acme<buffer 4>`.
fn opaque_name(dialect: &str, body: &str) -> Option<String> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_.$".contains(c);
    let mnemonic = body.split(|c| !is_in_name(c)).next().filter(|word| !word.is_empty())?;
    Some(format!("{dialect}.{mnemonic}"))
}
