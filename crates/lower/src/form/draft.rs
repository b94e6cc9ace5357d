//! What a custom form has given so far, by the names of its definition.

use std::iter::repeat_with;

use mlirdb_ir::chunk::RegionId;
use mlirdb_ir::definition::{Definition, Var};
use mlirdb_ir::{Attribute, Type};
use mlirdb_syntax::TextRange;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::spelling;
use crate::builder::ValueUse;
use crate::region::RegionArgument;

/// Where the groups start that belong to one name. All operands and all results come before.
const FIRST_NAMED_GROUP: usize = 2;

/// Each `usize` is the index of an operand, slot, region or successor of the definition.
#[derive(Default)]
pub struct Draft<'a> {
    /// All operands together, all results together, each operand, and each result.
    groups: Vec<GroupDraft<'a>>,
    operand_groups: usize,
    pub slots: Vec<Option<Attribute>>,
    pub discardable: Vec<(SmolStr, Attribute)>,
    pub attribute_ranges: SmallVec<[(SmolStr, TextRange); 2]>,
    pub regions: Vec<(usize, RegionId)>,
    pub successors: Vec<(usize, (&'a str, TextRange))>,
    /// The arguments of regions that are still to come.
    pub arguments: Vec<(usize, RegionArgument<'a>)>,
    /// For each region, how many of `arguments` its `arg-type` has come past.
    typed_until: Vec<usize>,
    /// The size of each segment of the nested operands.
    pub segments: Vec<(usize, usize)>,
    /// Whether the reader is inside one segment of a nested operand.
    pub in_segment: bool,
    /// The members that repetitions have read.
    lists: Vec<(usize, Vec<Attribute>)>,
    /// The operation's name, where what it implies is located.
    pub name_range: TextRange,
    /// How many results the text names.
    pub named_results: usize,
    /// The name of the first of them, with its `%`.
    pub first_result: &'a str,
    /// An attribute was made from that name.
    pub is_named_by_result: bool,
    /// The type that an attribute has after it, or from its context.
    pub own_type: Option<Type>,
    /// Some type is neither written nor inferred, and the table allows that.
    pub has_unwritten_types: bool,
}

#[derive(Default, Clone)]
pub struct GroupDraft<'a> {
    pub values: SmallVec<[ValueUse<'a>; 1]>,
    /// `None` until they are read or inferred.
    pub types: Option<SmallVec<[Type; 2]>>,
}

impl<'a> Draft<'a> {
    pub fn new(definition: &Definition) -> Self {
        let named_groups = definition.operands.len() + definition.results.len();
        Self {
            groups: repeat_with(GroupDraft::default)
                .take(FIRST_NAMED_GROUP + named_groups)
                .collect(),
            operand_groups: definition.operands.len(),
            slots: repeat_with(|| None).take(definition.slots.len()).collect(),
            ..Self::default()
        }
    }

    /// The values and types of an operand or result, or of all of them.
    pub fn group(&mut self, var: Var) -> &mut GroupDraft<'a> {
        let index = self.index(var);
        &mut self.groups[index]
    }

    pub fn get(&self, var: Var) -> &GroupDraft<'a> {
        &self.groups[self.index(var)]
    }

    pub fn add_type(&mut self, var: Var, ty: Type) {
        self.group(var).types.get_or_insert_default().push(ty);
    }

    pub fn set_types(&mut self, var: Var, types: impl IntoIterator<Item = Type>) {
        // Most groups have one type, for which `collect` takes several times as long.
        let own = self.group(var).types.insert(SmallVec::new());
        for ty in types {
            own.push(ty);
        }
    }

    /// How many types an operand or result has so far.
    pub fn type_count(&self, var: Var) -> usize {
        self.get(var).types.as_ref().map_or(0, SmallVec::len)
    }

    /// The types of these groups, end to end.
    pub fn take_types(&mut self, groups: impl Iterator<Item = Var> + Clone) -> Box<[Type]> {
        // With the exact capacity, boxing does not allocate again.
        let count = groups.clone().map(|var| self.type_count(var)).sum();
        let mut types = Vec::with_capacity(count);
        for var in groups {
            if let Some(own) = &mut self.group(var).types {
                types.extend(own.drain(..));
            }
        }
        types.into()
    }

    /// What has been read for a region of the definition: several, if it is variadic.
    pub fn regions_of(&self, region: usize) -> impl Iterator<Item = RegionId> {
        self.regions.iter().filter(move |(of, _)| *of == region).map(|(_, id)| *id)
    }

    pub fn arguments_of(
        &mut self,
        region: usize,
    ) -> impl DoubleEndedIterator<Item = &mut RegionArgument<'a>> {
        self.arguments.iter_mut().filter(move |(of, _)| *of == region).map(|(_, argument)| argument)
    }

    /// The region's first argument that this has not returned yet.
    pub fn next_to_type(&mut self, region: usize) -> Option<&mut RegionArgument<'a>> {
        if self.typed_until.len() <= region {
            self.typed_until.resize(region + 1, 0);
        }
        let start = self.typed_until[region];
        let at = start + self.arguments.get(start..)?.iter().position(|(of, _)| *of == region)?;
        self.typed_until[region] = at + 1;
        Some(&mut self.arguments[at].1)
    }

    pub fn take_arguments(&mut self, region: usize) -> Vec<RegionArgument<'a>> {
        // The arguments of the other regions move up.
        for until in &mut self.typed_until {
            *until = self.arguments.iter().take(*until).filter(|(of, _)| *of != region).count();
        }
        self.arguments
            .extract_if(.., |(of, _)| *of == region)
            .map(|(_, argument)| argument)
            .collect()
    }

    /// The members that repetitions have read for a slot. Asking starts the list.
    pub fn list(&mut self, slot: usize) -> &mut Vec<Attribute> {
        let at = self.lists.iter().position(|(of, _)| *of == slot).unwrap_or_else(|| {
            self.lists.push((slot, Vec::new()));
            self.lists.len() - 1
        });
        &mut self.lists[at].1
    }

    /// Makes the members read so far the values of their slots. A later repetition may add more.
    pub fn store_lists(&mut self, definition: &Definition) {
        for (slot, members) in &self.lists {
            self.slots[*slot] =
                Some(spelling::collect(&definition.slots[*slot].spelling, members.clone()));
        }
    }

    fn index(&self, var: Var) -> usize {
        match var {
            Var::Operand(index) => FIRST_NAMED_GROUP + index,
            Var::Result(index) => FIRST_NAMED_GROUP + self.operand_groups + index,
            Var::Results => 1,
            _ => 0,
        }
    }
}
