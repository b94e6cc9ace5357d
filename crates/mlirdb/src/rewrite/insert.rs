//! Operations that are built from their parts.

use std::sync::Arc;

use itertools::Itertools;
use mlirdb_ir::Fingerprinted;
use mlirdb_ir::definition::{Definition, Flag};
use smol_str::SmolStr;

use super::state::{Definer, OpState, ValueState};
use super::{
    BlockId, OperationId, Place, Result, Rewrite, RewriteError, RewriteErrorKind, ValueId,
    signature,
};
use crate::{Attribute, Location, Type};

/// The parts of an operation that [`Rewrite::insert`] is to make.
#[derive(Debug, Clone)]
#[must_use]
pub struct NewOperation {
    name: String,
    operands: Vec<ValueId>,
    attributes: Vec<(SmolStr, mlirdb_ir::Attribute)>,
    result_types: Option<Vec<Type>>,
    successors: Vec<BlockId>,
    regions: Option<usize>,
    location: Option<Location>,
}

impl NewOperation {
    /// One with this name, such as `arith.addi`, and nothing else yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            operands: Vec::new(),
            attributes: Vec::new(),
            result_types: None,
            successors: Vec::new(),
            regions: None,
            location: None,
        }
    }

    /// Adds operands.
    pub fn operands(mut self, values: impl IntoIterator<Item = impl Into<ValueId>>) -> Self {
        self.operands.extend(values.into_iter().map(Into::into));
        self
    }

    /// Adds a property or a discardable attribute, as the generic form would have it.
    pub fn attribute(mut self, name: &str, value: Attribute) -> Self {
        self.attributes.push((name.into(), value.0));
        self
    }

    /// States the types of the results. Otherwise they are inferred from the table.
    pub fn result_types(self, types: impl IntoIterator<Item = Type>) -> Self {
        Self { result_types: Some(types.into_iter().collect()), ..self }
    }

    /// Adds blocks that it may branch to.
    pub fn successors(mut self, blocks: impl IntoIterator<Item = impl Into<BlockId>>) -> Self {
        self.successors.extend(blocks.into_iter().map(Into::into));
        self
    }

    /// States how many regions it has. Otherwise it has those that its table requires. They are
    /// empty until [`Rewrite::add_block`] is called.
    pub fn regions(self, count: usize) -> Self {
        Self { regions: Some(count), ..self }
    }

    /// Gives it a `loc(…)`.
    pub fn location(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }
}

impl Rewrite {
    /// Makes an operation. It is written in its custom form if it has one.
    pub fn insert(&mut self, place: Place, new: NewOperation) -> Result<OperationId> {
        let block = self.block_at(place)?;
        let definition = self.definition(&new.name)?;
        let operands: Vec<_> = new.operands.iter().map(|&it| self.usable(it)).try_collect()?;
        let successors = new.successors.iter().map(|&it| self.live_block(it).map(Some));
        let successors = successors.try_collect()?;

        let required = definition.iter().flat_map(|it| &it.regions).filter(|it| !it.variadic);
        let regions = new.regions.unwrap_or_else(|| required.count());
        let mut signature = signature::build(&new.name, definition, new.attributes);
        signature.operand_types = operands.iter().map(|&it| self.value(it).ty.clone()).collect();
        signature::infer_attributes(&mut signature);
        let result_types = match (new.result_types, &signature.definition) {
            (Some(stated), _) => Some(stated.into_iter().map(|ty| ty.0).collect()),
            (None, Some(definition)) if definition.results.is_empty() => Some(Vec::new()),
            (None, Some(definition)) => mlirdb_typing::infer_result_types(definition, &signature),
            (None, None) => None,
        };
        let Some(result_types) = result_types else {
            let message = match signature.definition {
                Some(_) => format!("the result types of `{}` must be stated", new.name),
                None => format!("no table has `{}`, so its result types must be stated", new.name),
            };
            return Err(RewriteError::new(RewriteErrorKind::Unknown, message));
        };

        let op = self.new_op(OpState {
            operands: operands.iter().copied().map(Some).collect(),
            successors,
            regions: vec![Vec::new(); regions],
            location: new.location.map(|location| location.0),
            ..OpState::new(Fingerprinted::new(signature))
        });
        for ty in result_types {
            let result = self.new_value(ValueState::new(Definer::Operation(op), ty));
            self.op_mut(op).results.push(result);
        }
        for operand in operands {
            self.later_users.entry(operand).or_default().push(op);
        }
        self.put(op, block, place);
        Ok(op)
    }

    /// The definition of the operation with this name, if its dialect has a table.
    pub(super) fn definition(&self, name: &str) -> Result<Option<Arc<Definition>>> {
        if !name.contains('.') || name.starts_with(['#', '!']) || name.contains('\0') {
            return Err(RewriteError::invalid(format!("`{name}` is no name of an operation")));
        }
        let definition = self.document().dialects().definition(name).map(|it| it.inner);
        Ok(definition.filter(|definition| !definition.traits.has(Flag::Unregistered)))
    }
}
