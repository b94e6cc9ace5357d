//! Types inside types, and structs, which may refer to themselves.

use mlirdb_ir::{Attribute, Code, Diagnostic};
use mlirdb_syntax::TokenKind;
use mlirdb_tables::{Element, Kind};
use smol_str::format_smolstr;

use crate::builtin::starts_type;
use crate::form::Form;
use crate::native::Directive;
use crate::reader::{Read, Reader};

/// Any type, or one of the dialect's without its `!llvm.`.
pub(super) const NESTED_TYPE: Directive = Directive {
    starts: |form, _| starts_type(form.reader.cursor.rest()) || form.reader.peek().kind == TokenKind::Keyword,
    read: |form, arguments| {
        let [slot] = arguments else { return Err(form.wrong_arguments()) };
        let ty = nested_type(form.reader)?;
        form.assign(slot, ty)
    },
};

/// `(i32, ptr)`, `"name", packed (i8)`, `"name", opaque`, or inside the struct of that name just `"name"`.
pub(super) fn structure(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [body, name_slot, packed, opaque] = arguments else { return Err(form.wrong_arguments()) };
    let outer_count = form.reader.enclosing_types.len();
    if form.reader.at_byte(b'"') {
        let (range, name) = (form.reader.peek().range, Attribute::string(form.reader.string()?));
        form.assign(name_slot, name.clone())?;
        let invalid =
            |reason| Err(Diagnostic::new(Code::InvalidType, range, format!("the struct {name} {reason}")).into());
        match (form.reader.cursor.eat(","), form.reader.enclosing_types.contains(&name)) {
            (false, true) => return Ok(()),
            (false, false) => return invalid("needs a body, since it is not inside its own definition"),
            (true, true) => return invalid("is defined again inside its own definition"),
            (true, false) if form.reader.cursor.eat("opaque") => return form.assign(opaque, Attribute::bool(true)),
            (true, false) => form.reader.enclosing_types.push(name),
        }
    }
    let is_packed = form.reader.cursor.eat("packed");
    let members = form.reader.delimited("(", ")", nested_type);
    form.reader.enclosing_types.truncate(outer_count);
    form.assign(packed, Attribute::bool(is_packed))?;
    form.assign(body, Attribute::array(members?))
}

fn nested_type(reader: &mut Reader<'_>) -> Read<Attribute> {
    if starts_type(reader.cursor.rest()) {
        return reader.ty().map(Attribute::from);
    }
    let word = reader.token(TokenKind::Keyword, "a type")?;
    let Some(definition) = reader.definition(Kind::Type, &format_smolstr!("llvm.{}", word.text), word.range)? else {
        let message = format!("the dialect `llvm` has no type `{}`", word.text);
        let known = reader.memo.registry.names("llvm", Kind::Type.section());
        return Err(Diagnostic::new(Code::UnknownType, word.range, message).suggesting(word.text, known).into());
    };
    Ok(reader.instance(&definition, word.range.start().into(), None)?.into_attribute())
}
