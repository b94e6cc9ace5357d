//! Handles that keep their document alive, for where a lifetime is in the way.

use std::fmt;
use std::hash::{Hash, Hasher};

use mlirdb_ir::{BlockRef, Module, OpRef, ValueRef};

use crate::{Block, Document, Operand, Operation, Region, Value};

/// Declares the owned form of a handle. `$address` gives what identifies the handle in its module,
/// and `$look_up` finds it there again.
macro_rules! owned {
    ($(#[$doc:meta])* $name:ident($handle:ident at $at:ty), $address:expr, $look_up:expr) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name {
            document: Document,
            at: $at,
        }

        impl $name {
            /// The handle that it stands for.
            pub fn get(&self) -> $handle<'_> {
                self.look_up(&self.document)
            }

            /// The same handle, with the lifetime of `document`. `None` unless that is its own
            /// document, or a clone of it.
            pub fn get_in<'a>(&self, document: &'a Document) -> Option<$handle<'a>> {
                std::ptr::eq(document.module(), self.document.module())
                    .then(|| self.look_up(document))
            }

            /// The document that it keeps alive.
            pub fn document(&self) -> &Document {
                &self.document
            }

            fn look_up<'a>(&self, document: &'a Document) -> $handle<'a> {
                $handle::new(document, $look_up(document.module(), self.at))
            }
        }

        impl From<$handle<'_>> for $name {
            fn from(handle: $handle<'_>) -> Self {
                let address: fn($handle<'_>) -> $at = $address;
                Self { document: handle.document.clone(), at: address(handle) }
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.get() == other.get()
            }
        }

        impl Eq for $name {}

        impl Hash for $name {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.get().hash(state);
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.get().fmt(f)
            }
        }
    };
}

owned! {
    /// An [`Operation`] that keeps its document alive, and so has no lifetime.
    ///
    /// ```
    /// use mlirdb::{Document, OwnedOperation};
    ///
    /// fn last_operation(text: &str) -> Option<OwnedOperation> {
    ///     Document::parse(text).operations().last().map(OwnedOperation::from)
    /// }
    /// let constant = last_operation("%one = arith.constant 1 : i32").unwrap();
    /// assert_eq!(constant.get().name(), "arith.constant");
    /// ```
    OwnedOperation(Operation at OpRef),
    |op| op.inner.id(),
    Module::op
}

owned! {
    /// A [`Value`] that keeps its document alive.
    OwnedValue(Value at ValueRef),
    |value| value.inner.id(),
    Module::value
}

owned! {
    /// A [`Block`] that keeps its document alive.
    OwnedBlock(Block at BlockRef),
    |block| block.inner.id(),
    Module::block
}

owned! {
    /// A [`Region`] that keeps its document alive.
    OwnedRegion(Region at (OpRef, usize)),
    |region| (region.owner().inner.id(), region.index()),
    region
}

owned! {
    /// An [`Operand`] that keeps its document alive.
    OwnedOperand(Operand at (OpRef, usize)),
    |operand| (operand.user().inner.id(), operand.index()),
    operand
}

fn region(module: &Module, (owner, index): (OpRef, usize)) -> mlirdb_ir::Region<'_> {
    module.op(owner).regions().nth(index).expect("a module never changes")
}

fn operand(module: &Module, (user, index): (OpRef, usize)) -> mlirdb_ir::Use<'_> {
    module.op(user).operands().nth(index).expect("a module never changes")
}
