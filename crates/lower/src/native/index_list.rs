//! `DynamicIndexList`: `[%a, 4, [8]]`, a list in which each member is a value or an integer.

use mlirdb_ir::{Attribute, DYNAMIC, Type};
use mlirdb_tables::{Element, Var};

use super::{Directive, brackets};
use crate::form::Form;
use crate::reader::Read;

pub(super) const DIRECTIVES: &[(&str, Directive)] =
    &[("DynamicIndexList", Directive { starts: |form, arguments| form.reader.cursor.at(brackets(arguments).0), read })];

fn read(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [Element::Var(values @ Var::Operand(_)), integers, more @ ..] = arguments else {
        return Err(form.wrong_arguments());
    };
    let scalable = more.iter().find(|argument| matches!(argument, Element::Slot { .. }));
    let is_typed = more.iter().any(|argument| matches!(argument, Element::Types { .. }));
    let (open, close) = brackets(more);
    let draft = &mut *form.draft;
    let members = form.reader.delimited(open, close, |reader| {
        let is_scalable = reader.cursor.eat("[");
        let size = if reader.at_byte(b'%') {
            draft.group(*values).values.push(reader.value_use()?);
            if is_typed {
                reader.expect(":")?;
                draft.add_type(*values, reader.ty()?);
            }
            DYNAMIC
        } else {
            reader.integer()?
        };
        if is_scalable {
            reader.expect("]")?;
        }
        Ok((size, is_scalable))
    })?;
    if let Some(scalable) = scalable {
        form.assign(scalable, Attribute::dense_array(Type::integer(1), members.iter().map(|&(_, flag)| flag.into())))?;
    }
    form.assign(integers, Attribute::dense_array(Type::integer(64), members.iter().map(|&(size, _)| size)))
}
