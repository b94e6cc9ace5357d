//! The arguments of `vm.call.variadic`: `(%a, [(%b, %c), (%d, %e)]) : (i32, tuple<i32, f32> ...)`.
//!
//! Each argument is a *segment* of the operands. Its size is how many members its list has, where
//! a tuple is one member.

use std::slice;

use mlirdb_ir::{DenseElements, TypeKind};
use mlirdb_lower::directive::*;

use crate::common::steps::read_list;

pub const ARGUMENTS: Directive =
    Directive { name: "VariadicArguments", starts, read: read_arguments, write: write_arguments };

pub const TYPES: Directive =
    Directive { name: "VariadicTypes", starts, read: read_types, write: write_types };

/// The size of a segment that is one value instead of a list.
const SINGLE: i64 = -1;

fn starts(form: &mut Form<'_, '_>, _: &[Element]) -> bool {
    form.reader.at_byte(b'(')
}

/// Only the types say which values make a tuple. Until then, the sizes count values.
fn read_arguments(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [Element::Var(operands), sizes, _] = arguments else { return Err(form.wrong_arguments()) };
    let values = &mut form.draft.group(*operands).values;
    let counts = read_list(form.reader, "(", ")", |reader| {
        if !reader.at_byte(b'[') {
            values.push(reader.value_use()?);
            return Ok(SINGLE);
        }
        let before = values.len();
        read_list(reader, "[", "]", |reader| {
            if reader.at_byte(b'(') {
                values.extend(read_list(reader, "(", ")", Reader::value_use)?);
            } else {
                values.push(reader.value_use()?);
            }
            Ok(())
        })?;
        Ok((values.len() - before) as i64)
    })?;
    form.assign(sizes, Attribute::dense_array(Type::integer(64), counts))
}

fn read_types(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [Element::Types { of: operands, .. }, sizes_slot, types_slot] = arguments else {
        return Err(form.wrong_arguments());
    };
    let counts = sizes_slot.slot().and_then(|slot| form.draft.slots[slot].as_ref()?.as_ints());
    let counts = counts.unwrap_or_default();
    let segments =
        read_list(form.reader, "(", ")", |reader| Ok((reader.ty()?, reader.cursor.eat("..."))))?;

    let mut sizes = Vec::new();
    let mut flat = Vec::new();
    for (index, (ty, is_list)) in segments.iter().enumerate() {
        if !is_list {
            sizes.push(SINGLE);
            flat.push(ty.clone());
            continue;
        }
        let parts = parts_of(ty);
        // A size in the dictionary could be any number.
        let count = counts.get(index).and_then(|&count| usize::try_from(count).ok());
        let count = count.filter(|&count| count <= form.draft.get(*operands).values.len());
        let size = count.and_then(|count| i16::try_from(count.checked_div(parts.len())?).ok());
        let Some(size) = size else {
            let message = format!("argument {index} must be a list of `{ty}`");
            return Err(form.error(Code::CountMismatch, message));
        };
        sizes.push(size.into());
        for _ in 0..size {
            flat.extend_from_slice(parts);
        }
    }

    form.draft.set_types(*operands, flat);
    let vector = Type::vector(vec![sizes.len() as i64], Type::integer(16));
    let sizes = DenseElements::from_ints(vector, &sizes);
    form.assign(sizes_slot, sizes.into())?;
    let types = segments.into_iter().map(|(ty, _)| ty.into()).collect();
    form.assign(types_slot, Attribute::array(types))
}

fn write_arguments(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [Element::Var(operands), sizes, types] = arguments else { return None };
    let track = Track::Values(*operands);
    writer.text.raw("(");
    for (index, (size, ty)) in take_segments(writer, sizes, types)?.into_iter().enumerate() {
        if index > 0 {
            writer.text.raw(", ");
        }
        if size == SINGLE {
            writer.text.operand(writer.parts.take_one(track)?);
            continue;
        }
        let is_tuple = matches!(ty.kind(), TypeKind::Tuple(_));
        let (open, close) = if is_tuple { ("(", ")") } else { ("", "") };
        let mut members = Vec::new();
        for _ in 0..size {
            let member = writer.parts.take_some(track, parts_of(&ty).len());
            if member.is_empty() {
                return None;
            }
            members.push(member);
        }
        writer.text.delimited("[", members, "]", |text, member| {
            text.delimited(open, member, close, Text::operand);
        });
    }
    writer.text.raw(")");
    Some(())
}

fn write_types(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [_, sizes, types] = arguments else { return None };
    let segments = take_segments(writer, sizes, types)?;
    writer.text.delimited("(", segments, ")", |text, (size, ty)| {
        text.ty(&ty);
        if size != SINGLE {
            text.raw(" ...");
        }
    });
    Some(())
}

/// The size and the type of each segment.
fn take_segments(
    writer: &mut Writer<'_>,
    sizes: &Element,
    types: &Element,
) -> Option<Vec<(i64, Type)>> {
    let sizes = writer.take_argument(sizes)?.as_ints()?;
    let types = writer.take_argument(types)?;
    let mut segments = Vec::new();
    for (size, ty) in sizes.into_iter().zip(types.as_array()?) {
        segments.push((size, ty.as_type()?.clone()));
    }
    Some(segments)
}

/// The types of the values that make one member of a list.
fn parts_of(ty: &Type) -> &[Type] {
    match ty.kind() {
        TypeKind::Tuple(members) => members,
        _ => slice::from_ref(ty),
    }
}
