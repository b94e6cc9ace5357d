//! Counts the operations of a document that each gap affects.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use mlirdb_ir::definition::Kind;
use mlirdb_ir::with_stack;

use super::Gap;
use super::finder::gaps_of;
use super::items::{Item, KeptTexts, items_of};
use crate::{Dialects, Document, Operation, Reading};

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
        let mut texts = KeptTexts::new(|_| true);
        let exact =
            self.operations().filter(|op| !op.is_implicit() && op.reading() == Reading::Exact);
        exact.filter(|&op| !items_of(op).any(|item| texts.are_in(item))).collect()
    }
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
    fn of_item(&mut self, item: Item<'a>) -> Vec<Rc<Gap>> {
        if let Some(known) = self.by_item.get(&item) {
            return known.clone();
        }
        let mut gaps = Vec::new();
        if let Some((kind, name)) = item.member() {
            gaps = self.of_member(kind, &name);
        }
        for part in item.parts() {
            gaps.extend(with_stack(|| self.of_item(part)));
        }
        let gaps = gaps.into_iter().unique().collect_vec();
        self.by_item.insert(item, gaps.clone());
        gaps
    }

    fn of_member(&mut self, kind: Kind, name: &str) -> Vec<Rc<Gap>> {
        let find = || gaps_of(self.dialects, kind, name).into_iter().map(Rc::new).collect();
        self.by_name.entry((kind, name.to_owned())).or_insert_with(find).clone()
    }
}
