//! The cost model: how often each operation runs, and what one run takes. Every total and every row
//! is a sum over it, so they all agree.

mod count;
mod model;
mod reader;
mod rows;
mod scalar_loops;
mod stacks;
mod work;

use std::fmt;

pub use self::count::{Cost, Count};
pub use self::rows::{CostRow, Grouping};
pub(super) use self::work::{own_flops, unseen_body, unseen_work};
use crate::Operation;

/// What one run of a function costs, operation by operation, through its calls and loops.
///
/// ```
/// use mlirdb::{Document, Grouping};
///
/// let document = Document::parse(
///     r#"func.func @main(%a: memref<4x8xf32>, %x: memref<8xf32>, %y: memref<4xf32>) {
///          affine.for %i = 0 to 10 {
///            linalg.matvec ins(%a, %x : memref<4x8xf32>, memref<8xf32>) outs(%y : memref<4xf32>)
///              loc("solver.py":7:3)
///          }
///          return
///        }"#,
/// );
/// let costs = document.entry_function().unwrap().costs();
/// let dearest = &costs.by(Grouping::Line)[0];
/// assert_eq!((dearest.key.as_str(), dearest.cost.flops.exact()), ("solver.py:7", Some(640)));
/// ```
#[derive(Debug, Clone)]
pub struct Costs<'a> {
    /// Each comes after those that it calls, so the last is the entry.
    bodies: Vec<model::Body<'a>>,
    total: Cost,
    uncounted: Vec<(Operation<'a>, Uncounted)>,
}

/// One operation of [`Costs`]. [`Operation::origin`] has its source frames.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct OperationCost<'a> {
    /// The operation.
    pub operation: Operation<'a>,
    /// How often it runs, through all calls and loops.
    pub runs: Count,
    /// What one run takes, without the operations inside it and those that it calls.
    pub each: Cost,
}

/// The work of matrix multiplications, convolutions and other contractions in one run of an
/// operation.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Flops<'a> {
    /// Two for each multiply-add that could be counted. It is the whole work only if nothing is
    /// `uncounted`.
    pub counted: u128,
    /// The operations whose work is left out.
    pub uncounted: Vec<(Operation<'a>, Uncounted)>,
}

/// Why a count leaves out some or all of an operation. It shows as a clause about the operation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Uncounted {
    /// Its sizes are not known.
    DynamicSize,
    /// It holds contractions, and is a loop with an unknown trip count or has branches around them.
    DynamicTripCount,
    /// It is a call that is indirect or recursive, or runs code that the document does not hold.
    UnknownCallee,
    /// It has an error, or no table describes it.
    UnknownOperation,
    /// It may be a contraction, but its table cannot tell its work.
    UnknownCost,
    /// It accumulates products of scalars or vectors in a loop, as a lowered contraction does.
    ScalarLoop,
    /// Its total does not fit 128 bits.
    Overflow,
    /// It is a function whose calls keep its arguments alive in more ways than are measured.
    LimitExceeded,
}

impl<'a> Operation<'a> {
    /// The costs of one run of this operation, or of this function's body.
    pub fn costs(self) -> Costs<'a> {
        reader::costs(self)
    }

    /// The work of the contractions in one run of this operation, or of this function's body.
    ///
    /// ```
    /// let document = mlirdb::Document::parse(
    ///     "func.func @main(%a: memref<4x8xf32>, %x: memref<8xf32>, %y: memref<4xf32>) {
    ///        linalg.matvec ins(%a, %x : memref<4x8xf32>, memref<8xf32>) outs(%y : memref<4xf32>)
    ///        return
    ///      }",
    /// );
    /// let flops = document.entry_function().unwrap().contraction_flops();
    /// assert_eq!((flops.counted, flops.uncounted.len()), (2 * 4 * 8, 0));
    /// ```
    pub fn contraction_flops(self) -> Flops<'a> {
        let Costs { total, uncounted, .. } = self.costs();
        Flops { counted: total.flops.counted(), uncounted }
    }
}

impl<'a> Costs<'a> {
    /// The sum over all operations.
    pub fn total(&self) -> Cost {
        self.total
    }

    /// Why the FLOPs are not exact. It is empty if they are.
    pub fn uncounted(&self) -> &[(Operation<'a>, Uncounted)] {
        &self.uncounted
    }

    /// Each operation that the entry holds or calls, once. Callers come before their callees.
    pub fn operations(&self) -> impl Iterator<Item = OperationCost<'a>> {
        self.bodies.iter().rev().flat_map(|body| {
            body.steps.iter().map(|step| OperationCost {
                operation: step.operation,
                runs: step.runs * body.runs,
                each: step.each,
            })
        })
    }

    /// The same operations, but what a call takes includes its callee.
    pub(crate) fn with_callees(&self) -> Vec<OperationCost<'a>> {
        let (mut all, mut of_bodies) = (Vec::new(), Vec::<Cost>::new());
        for body in &self.bodies {
            let mut sum = Cost::default();
            for step in &body.steps {
                let mut each = step.each;
                if let Some(&(callee, times)) = step.callee.as_deref() {
                    each += of_bodies[callee] * times;
                }
                sum += each * step.runs;
                all.push(OperationCost {
                    operation: step.operation,
                    runs: step.runs * body.runs,
                    each,
                });
            }
            of_bodies.push(sum);
        }
        all
    }
}

impl OperationCost<'_> {
    /// What all its runs take.
    pub fn total(&self) -> Cost {
        self.each * self.runs
    }
}

impl Uncounted {
    /// Its name, such as `dynamic-trip-count`.
    pub fn name(self) -> &'static str {
        match self {
            Self::DynamicSize => "dynamic-size",
            Self::DynamicTripCount => "dynamic-trip-count",
            Self::UnknownCallee => "unknown-callee",
            Self::UnknownOperation => "unknown-operation",
            Self::UnknownCost => "unknown-cost",
            Self::ScalarLoop => "scalar-loop",
            Self::Overflow => "overflow",
            Self::LimitExceeded => "limit-exceeded",
        }
    }
}

impl fmt::Display for Uncounted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DynamicSize => "its sizes are not known",
            Self::DynamicTripCount => "how often its regions run is not known",
            Self::UnknownCallee => "what it calls cannot be followed",
            Self::UnknownOperation => "it is not understood",
            Self::UnknownCost => "how much work it does is not known",
            Self::ScalarLoop => "it sums products in a loop, which may be a lowered contraction",
            Self::Overflow => "its total is too large",
            Self::LimitExceeded => "its calls keep its arguments alive in too many ways to measure",
        })
    }
}
