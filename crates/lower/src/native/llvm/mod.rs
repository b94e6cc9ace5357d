//! The syntax of the `llvm` dialect that formats cannot say.

mod calls;
mod types;

use mlirdb_ir::Attribute;

use super::{Build, Directive};
use crate::form::Form;
use crate::reader::Read;

pub(super) const DIRECTIVES: &[(&str, Directive)] = &[
    ("PrettyLLVMType", types::NESTED_TYPE),
    ("TargetTypeParameter", types::NESTED_TYPE),
    ("LLVMStruct", Directive { starts: |_, _| true, read: types::structure }),
    ("LLVMSignature", Directive { starts: |form, _| form.reader.at_byte(b'('), read: calls::function_signature }),
    ("CallOperands", Directive { starts: |_, _| true, read: calls::operands }),
    ("CallSignature", Directive { starts: |_, _| true, read: calls::call_signature }),
];

pub(super) const BUILDS: &[(&str, Build)] = &[("llvm.drop_zero_alignment", drop_zero_alignment)];

fn drop_zero_alignment(form: &mut Form<'_, '_>) -> Read<()> {
    if let Some(slot) = form.definition.slot("alignment") {
        form.draft.slots[slot].take_if(|alignment| Attribute::as_int(alignment) == Some(0));
    }
    Ok(())
}
