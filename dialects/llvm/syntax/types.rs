//! Types inside types, and structs, which may refer to themselves.

use mlirdb_ir::chunk::Identity;
use mlirdb_lower::directive::*;
use smol_str::format_smolstr;

use crate::llvm::types::{LlvmType, is_compatible, is_compatible_float};

pub(super) fn starts_nested_type(form: &mut Form<'_, '_>, _: &[Element]) -> bool {
    starts_type(form.reader.cursor.rest()) || form.reader.peek().kind == TokenKind::Keyword
}

pub(super) fn read_nested_type(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [slot] = arguments else { return Err(form.wrong_arguments()) };
    let ty = read_member(form.reader)?;
    form.assign(slot, ty)
}

pub(super) fn write_nested_type(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let ty = writer.take_argument(arguments.first()?)?;
    write_member(&mut writer.text, ty.as_type()?);
    Some(())
}

/// The parameters of `!llvm.target` are read as nested types are, but always written whole.
pub(super) fn write_target_parameter(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let ty = writer.take_argument(arguments.first()?)?;
    writer.text.attribute_or_type(&ty);
    Some(())
}

/// `(i32, ptr)`, `"name", packed (i8)`, `"name", opaque`, or inside the struct of that name just
/// `"name"`.
pub(super) fn read_struct(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [body, name_slot, packed, opaque] = arguments else { return Err(form.wrong_arguments()) };
    if !form.reader.at_byte(b'"') {
        return members(form, body, packed).map(drop);
    }
    let (range, name) = (form.reader.peek().range, Attribute::string(form.reader.string()?));
    form.assign(name_slot, name.clone())?;
    let shown = format_smolstr!("the struct {name}");
    let invalid =
        |reason| Err(Diagnostic::new(Code::InvalidType, range, format!("{shown} {reason}")).into());
    let content = match (form.reader.cursor.eat(","), form.reader.enclosing_types.contains(&name)) {
        (false, true) => None,
        (false, false) => {
            return invalid("needs a body, since it is not inside its own definition");
        }
        (true, true) => return invalid("is defined again inside its own definition"),
        (true, false) if form.reader.cursor.eat("opaque") => {
            form.assign(opaque, Attribute::bool(true))?;
            Some(Attribute::unit())
        }
        (true, false) => {
            let first_inside = form.reader.chunk.source.identities.len();
            form.reader.enclosing_types.push(name);
            let content = members(form, body, packed);
            form.reader.enclosing_types.pop();
            // How a recursive struct is written depends on the structs around it, so its texts
            // cannot be compared.
            let is_recursive = form.reader.chunk.source.identities[first_inside..]
                .iter()
                .any(|it| it.content.is_none());
            Some(content?).filter(|_| !is_recursive)
        }
    };
    form.reader.chunk.source.identities.push(Identity { name: shown, content, range });
    Ok(())
}

pub(super) fn write_struct(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [body, name, packed, opaque] = arguments else { return None };
    let body = writer.take_argument(body);
    let mut is_set = |flag| writer.take_argument(flag).is_some_and(|it| it.as_bool() == Some(true));
    let (is_packed, is_opaque) = (is_set(packed), is_set(opaque));

    if let Some(name) = writer.take_argument(name) {
        writer.text.spelled(&name, Spelling::String);
        if body.is_some() || is_opaque {
            writer.text.raw(", ");
        }
    }
    if let Some(body) = body {
        let open = if is_packed { "packed (" } else { "(" };
        writer.text.delimited(
            open,
            body.as_array()?.iter().filter_map(Attribute::as_type),
            ")",
            write_member,
        );
    } else if is_opaque {
        writer.text.raw("opaque");
    }
    Some(())
}

/// `packed (i8, i32)`. Gives an attribute that stands for all of that.
fn members(form: &mut Form<'_, '_>, body: &Element, packed: &Element) -> Read<Attribute> {
    let is_packed = Attribute::bool(form.reader.cursor.eat("packed"));
    let members = Attribute::array(form.reader.delimited("(", ")", read_member)?);
    form.assign(packed, is_packed.clone())?;
    form.assign(body, members.clone())?;
    Ok(Attribute::array(vec![is_packed, members]))
}

/// Any type, or one of the dialect's without its `!llvm.`.
fn read_member(reader: &mut Reader<'_>) -> Read<Attribute> {
    // Until MLIR had a `token` of its own, the word meant the dialect's.
    let is_own_token = reader.cursor.at("token")
        && reader.dialects().has_entry(Kind::Type.section(), "llvm", "token");
    if starts_type(reader.cursor.rest()) && !is_own_token {
        return reader.ty().map(|ty| reader.type_attribute(&ty));
    }
    let word = reader.token(TokenKind::Keyword, "a type")?;
    let name = format_smolstr!("llvm.{}", word.text);
    let own = reader.definition(Kind::Type, &name, word.range)?;
    // Another release may have a type that this one lacks.
    let Some(definition) = own.or_else(|| reader.dialects().variants(Kind::Type, &name).pop())
    else {
        let message = format!("the dialect `llvm` has no type `{}`", word.text);
        let known = reader.dialects().names("llvm", Kind::Type.section());
        return Err(Diagnostic::new(Code::UnknownType, word.range, message)
            .suggesting(word.text, known)
            .into());
    };
    Ok(reader.instance(&definition, word.range.start().into(), None)?.into_attribute())
}

/// The dialect's types drop the `!llvm.`, unless they are floats or hold a foreign type.
fn write_member(text: &mut Text, ty: &Type) {
    if LlvmType::of(ty).is_some() && !is_compatible_float(ty) && is_compatible(ty) {
        let spelling =
            Spelling::Unprefixed { kind: Kind::Type, dialect: "llvm".into(), hidden: [].into() };
        text.spelled(&ty.clone().into(), spelling);
    } else {
        text.ty(ty);
    }
}
