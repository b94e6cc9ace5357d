//! Turns a custom form into an operation: lays its groups end to end, and records their sizes.

use std::ops::Range;
use std::sync::Arc;

use mlirdb_ir::definition::{Arity, Definition, Flag, Group, Var};
use mlirdb_ir::{Attribute, Code, Diagnostic, Reading, Signature, Type, segment_of};
use mlirdb_typing::{broken_rule, lacks_type};
use smallvec::SmallVec;

use super::{Draft, Form};
use crate::operation::{Attributes, Pending};
use crate::reader::{Failure, Read, Reader};

impl<'a> Reader<'a> {
    /// Reads what follows the name of an operation in its custom form.
    pub(crate) fn custom_form(
        &mut self,
        definition: Arc<Definition>,
        pending: &mut Pending<'a>,
    ) -> Read<Signature> {
        let mut draft = Draft::new(&definition);
        draft.name_range = pending.name_range;
        draft.named_results = pending.named_results;
        draft.first_result = pending.first_result;
        let mut form = Form::new(self, &definition, &mut draft);
        let outcome = form.read_format().and_then(|()| form.complete());

        // Even a broken operation keeps these.
        for var in definition.operand_vars() {
            pending.operands.extend(draft.get(var).values.iter().copied());
        }
        draft.regions.sort_by_key(|(index, _)| *index);
        pending.regions.extend(draft.regions.iter().map(|(_, id)| *id));
        draft.successors.sort_by_key(|(index, _)| *index);
        pending.successors.extend(draft.successors.iter().map(|(_, label)| *label));
        outcome?;
        pending.is_named_by_result = draft.is_named_by_result;

        let operand_types = draft.take_types(definition.operand_vars());
        let result_types = draft.take_types(definition.result_vars());
        pending.attribute_ranges = draft.attribute_ranges;
        let is_unregistered = definition.traits.has(Flag::Unregistered);
        let mut attributes =
            Attributes::with_slots(Some(definition), draft.slots, draft.discardable);
        if is_unregistered || draft.has_unwritten_types {
            attributes = attributes.unregistered();
        }
        if draft.has_unwritten_types && !is_unregistered {
            let dialect = pending.name.split('.').next().unwrap_or_default();
            let lack = format!("does not say how `{}` infers its types", pending.name);
            let message = format!("the table of `{dialect}` {lack}, so they are unknown");
            self.chunk.report(Diagnostic::new(Code::MissingTable, pending.name_range, message));
        }
        let reading = if draft.has_unwritten_types { Reading::Partial } else { Reading::Exact };
        Ok(Signature {
            reading,
            ..attributes.into_signature(&pending.name, operand_types, result_types)
        })
    }
}

impl Form<'_, '_> {
    /// An error about the operation as a whole.
    pub fn error(&self, code: Code, message: impl Into<String>) -> Failure {
        Diagnostic::new(code, self.draft.name_range, message).into()
    }

    /// Adds all that the text leaves out, and checks that nothing is missing then.
    fn complete(&mut self) -> Read<()> {
        let definition = self.definition;
        self.check_guess()?;
        self.share_out()?;
        self.infer();
        if let Some(hook) = definition.build.as_ref().and_then(|build| build.hook) {
            self.reader.syntax().build(hook)(self)?;
            // What the function has added may settle more.
            self.share_out()?;
            self.infer();
        }
        if definition.traits.has(Flag::UnwrittenTypes) || self.lacks_type_for_a_gap() {
            self.leave_types_unknown();
        }
        self.check_types()?;
        self.record_sizes();
        for (index, region) in definition.regions.iter().enumerate() {
            if self.untyped_entry(index).is_some() {
                let message = format!(
                    "the arguments of `{}` do not match the types given for them",
                    region.name
                );
                return Err(self.error(Code::CountMismatch, message));
            }
            // A region that is not written is there, but empty.
            if !region.variadic && self.draft.regions_of(index).next().is_none() {
                self.draft.regions.push((index, self.reader.chunk.new_region()));
            }
        }
        Ok(())
    }

    /// Divides what `operands`, `type(operands)` and `type(results)` have read among the named
    /// groups.
    fn share_out(&mut self) -> Read<()> {
        let definition = self.definition;
        if !self.draft.get(Var::Operands).values.is_empty() {
            let all = std::mem::take(&mut self.draft.group(Var::Operands).values);
            let shares = self.divide(&definition.operands, all.len(), OPERANDS)?;
            for (var, share) in definition.operand_vars().zip(shares) {
                self.draft.group(var).values = all[share].into();
            }
        }
        if let Some(types) = self.draft.group(Var::Operands).types.take() {
            let count: usize =
                definition.operand_vars().map(|var| self.draft.get(var).values.len()).sum();
            if count != types.len() {
                let message = format!("{count} operands have {} types", types.len());
                return Err(self.error(Code::CountMismatch, message));
            }
            let mut types = types.into_iter();
            for var in definition.operand_vars() {
                let count = self.draft.get(var).values.len();
                self.draft.set_types(var, types.by_ref().take(count));
            }
            debug_assert!(types.next().is_none(), "each type has its operand");
        }
        if let Some(types) = self.draft.group(Var::Results).types.take() {
            let shares = self.divide(&definition.results, types.len(), RESULTS)?;
            let mut types = types.into_iter();
            for (var, share) in definition.result_vars().zip(shares) {
                self.draft.set_types(var, types.by_ref().take(share.len()));
            }
        }
        Ok(())
    }

    /// The share of each group in `total` values.
    fn divide(&self, groups: &[Group], total: usize, side: Side) -> Read<Shares> {
        let wrong_count = || {
            let message = format!("`{}` cannot have {total} {}", self.definition.name, side.noun);
            self.error(Code::CountMismatch, message)
        };
        if groups.is_empty() && total > 0 {
            return Err(wrong_count());
        }
        // Sizes that the text leaves out are no error: they are recorded from the shares.
        let written_sizes = self.sizes_slot(side).and_then(|slot| self.draft.slots[slot].as_ref());
        let mut shares = Shares::new();
        for index in 0..groups.len() {
            let share = segment_of(groups, index, total, written_sizes.map(Some));
            shares.push(share.ok_or_else(wrong_count)?);
        }
        Ok(shares)
    }

    /// Checks that each operand, and each result that must be there, has its type.
    fn check_types(&self) -> Read<()> {
        let definition = self.definition;
        for var in definition.value_vars() {
            if lacks_type(definition, self, var) {
                return Err(self.missing_type(var));
            }
            let is_operand = matches!(var, Var::Operand(_));
            if is_operand && self.draft.get(var).values.len() != self.draft.type_count(var) {
                return Err(self.wrong_type_count(var));
            }
        }
        Ok(())
    }

    fn missing_type(&self, var: Var) -> Failure {
        let definition = self.definition;
        let name = definition.var_name(var);
        let mut message = format!("the type of `{name}` does not follow from the types given");
        // A rule that is broken already is likely to be the cause.
        if let Some(reason) =
            definition.rules.iter().find_map(|rule| broken_rule(rule, definition, self))
        {
            message = format!("{message}: {reason}");
        }
        self.error(Code::TypeMismatch, message)
    }

    fn wrong_type_count(&self, operand: Var) -> Failure {
        let values = &self.draft.get(operand).values;
        let message = format!(
            "`{}` has {} operands, but {} types",
            self.definition.var_name(operand),
            values.len(),
            self.draft.type_count(operand)
        );
        // Inferred types come from the operation as a whole, so that is blamed for their number.
        let is_inferred = self.definition.infer.iter().any(|(target, _)| *target == operand);
        let range = match values.first() {
            Some(first) if !is_inferred => first.range,
            _ => self.draft.name_range,
        };
        Diagnostic::new(Code::CountMismatch, range, message).into()
    }

    /// Fills the slots that hold the sizes of groups and of segments. As in MLIR, sizes that are
    /// written in the dictionary win.
    fn record_sizes(&mut self) {
        let definition = self.definition;
        self.record_group_sizes(OPERANDS, definition.operand_vars());
        self.record_group_sizes(RESULTS, definition.result_vars());
        for (index, operand) in definition.operands.iter().enumerate() {
            let Arity::Nested(slot) = operand.arity else { continue };
            let segments = self.draft.segments.iter().filter(|(of, _)| *of == index);
            let sizes: Sizes = segments.map(|(_, size)| *size).collect();
            let is_left_out = sizes.is_empty() && definition.slots[slot].optional;
            if self.draft.slots[slot].is_none() && !is_left_out {
                self.draft.slots[slot] = Some(self.size_array(&sizes));
            }
        }
    }

    fn record_group_sizes(&mut self, side: Side, groups: impl Iterator<Item = Var>) {
        if let Some(slot) = self.sizes_slot(side)
            && self.draft.slots[slot].is_none()
        {
            let sizes: Sizes = groups.map(|var| self.draft.type_count(var)).collect();
            self.draft.slots[slot] = Some(self.size_array(&sizes));
        }
    }

    fn size_array(&mut self, sizes: &[usize]) -> Attribute {
        let values = sizes.iter().map(|&size| size as i64);
        let make = || Attribute::dense_array(Type::integer(32), values);
        self.reader.shared_attribute(&("sizes", sizes), make)
    }

    /// The slot that holds the size of each group, if the operation has one.
    fn sizes_slot(&self, side: Side) -> Option<usize> {
        if !self.definition.traits.has(side.sizes_trait) {
            return None;
        }
        self.definition.slot(side.sizes_attribute)
    }
}

type Shares = SmallVec<[Range<usize>; 4]>;
type Sizes = SmallVec<[usize; 8]>;

/// The operands or the results of an operation.
#[derive(Clone, Copy)]
struct Side {
    noun: &'static str,
    sizes_trait: Flag,
    sizes_attribute: &'static str,
}

const OPERANDS: Side = Side {
    noun: "operands",
    sizes_trait: Flag::AttrSizedOperandSegments,
    sizes_attribute: "operandSegmentSizes",
};

const RESULTS: Side = Side {
    noun: "results",
    sizes_trait: Flag::AttrSizedResultSegments,
    sizes_attribute: "resultSegmentSizes",
};
