//! Numbers the values of a module as MLIR does.

use la_arena::ArenaMap;

use super::Printer;
use crate::chunk::ValueId;
use crate::{ChunkId, Op, Value};

pub(super) struct Numbering(ArenaMap<ChunkId, ArenaMap<ValueId, Name>>);

#[derive(Debug, Clone, Copy)]
pub(super) enum Name {
    /// An argument of an entry block: `%arg3`.
    Argument(u32),
    /// `%3`.
    Value(u32),
    /// One of several results: `%3#1`.
    Member(u32, u32),
}

impl Numbering {
    /// For the generic form: no number is used twice.
    pub fn unique(root: Op<'_>) -> Self {
        Self::of(root, false)
    }

    /// For custom forms: each region goes on from where the one around it ended.
    pub fn scoped(root: Op<'_>) -> Self {
        Self::of(root, true)
    }

    pub fn name(&self, value: Value<'_>) -> Option<Name> {
        self.0.get(value.id().chunk)?.get(value.id().id).copied()
    }

    /// A region is numbered whole before those inside it, which follow from last to first.
    fn of(root: Op<'_>, is_scoped: bool) -> Self {
        let mut numbering = Self(ArenaMap::default());
        let mut arguments = 0;
        let mut values = 0;
        let next = |counter: &mut u32| std::mem::replace(counter, *counter + 1);
        let mut pending: Vec<_> = root.regions().map(|region| (region, (0, 0))).collect();
        let mut inner = Vec::new();
        while let Some((region, outer)) = pending.pop() {
            if is_scoped {
                (arguments, values) = outer;
            }
            for (index, block) in region.blocks().enumerate() {
                for argument in block.arguments() {
                    let name = if index == 0 {
                        Name::Argument(next(&mut arguments))
                    } else {
                        Name::Value(next(&mut values))
                    };
                    numbering.set(argument, name);
                }
                for op in block.operations() {
                    let count = op.result_types().len();
                    for (result, member) in op.results().zip(0..) {
                        numbering.set(
                            result,
                            if count == 1 {
                                Name::Value(values)
                            } else {
                                Name::Member(values, member)
                            },
                        );
                    }
                    values += u32::from(count > 0);
                    inner.extend(op.regions());
                }
            }
            pending.extend(inner.drain(..).map(|region| (region, (arguments, values))));
        }
        numbering
    }

    pub fn set(&mut self, value: Value<'_>, name: Name) {
        self.0.entry(value.id().chunk).or_default().insert(value.id().id, name);
    }
}

impl Name {
    pub fn write(self, printer: &mut Printer<'_>) {
        let (Self::Argument(number) | Self::Value(number) | Self::Member(number, _)) = self;
        printer.push(if matches!(self, Self::Argument(_)) { "%arg" } else { "%" });
        printer.integer(number);
        if let Self::Member(_, member) = self {
            printer.push("#");
            printer.integer(member);
        }
    }
}
