//! `DynamicIndexList`: `[%a, 4, [8]]`, a list in which each member is a value or an integer.
//!
//! Among the integers, a value is marked by the least number of their type, which is `i64` unless
//! their slot says otherwise.

use mlirdb_lower::directive::*;

pub(super) const DYNAMIC_INDEX_LIST: Directive = Directive {
    name: "DynamicIndexList",
    starts: |form, arguments| form.reader.cursor.at(brackets(arguments).0),
    read,
    write,
};

fn read(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [Element::Var(values @ Var::Operand(_)), integers, more @ ..] = arguments else {
        return Err(form.wrong_arguments());
    };
    let scalable = more.iter().find(|argument| matches!(argument, Element::Slot { .. }));
    let is_typed = more.iter().any(|argument| matches!(argument, Element::Types { .. }));
    let (open, close) = brackets(more);
    let element = match integers {
        Element::Slot { spelling: Spelling::Dense(ty), .. } => {
            ty.value().and_then(Attribute::as_type)
        }
        _ => None,
    };
    let element = element.cloned().unwrap_or_else(|| Type::integer(64));
    let dynamic = DYNAMIC >> (64 - element.width().unwrap_or(64).clamp(1, 64));
    let draft = &mut *form.draft;
    let members = form.reader.delimited(open, close, |reader| {
        let is_scalable = reader.cursor.eat("[");
        let size = if reader.at_byte(b'%') {
            draft.group(*values).values.push(reader.value_use()?);
            if is_typed {
                reader.expect(":")?;
                draft.add_type(*values, reader.ty()?);
            }
            dynamic
        } else {
            let start = reader.cursor.position();
            let too_wide =
                |reader: &Reader<'_>| out_of_range(reader.since(start), &format!("`{element}`"));
            Some(reader.integer()?)
                .filter(|size| (dynamic..=!dynamic).contains(size))
                .ok_or_else(|| too_wide(reader))?
        };
        if is_scalable {
            reader.expect("]")?;
        }
        Ok((size, is_scalable))
    })?;
    if let Some(scalable) = scalable {
        form.assign(
            scalable,
            Attribute::dense_array(Type::integer(1), members.iter().map(|&(_, flag)| flag.into())),
        )?;
    }
    let make = || Attribute::dense_array(element.clone(), members.iter().map(|&(size, _)| size));
    let sizes = form.reader.shared_attribute(&("index list", &element, &members), make);
    form.assign(integers, sizes)
}

fn write(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [Element::Var(values), integers, more @ ..] = arguments else { return None };
    let integers = writer.take_argument(integers)?;
    let integers = integers.as_dense_array()?;
    let dynamic = DYNAMIC >> (64 - integers.element.width()?.clamp(1, 64));
    let scalable = more
        .iter()
        .find_map(|argument| writer.take_argument(argument)?.as_ints())
        .unwrap_or_default();
    let is_typed = more.iter().any(|argument| matches!(argument, Element::Types { .. }));
    let types = writer.parts.op()?.operand_types();
    let (open, close) = brackets(more);
    writer.text.delimited(
        open,
        integers.values.iter().enumerate(),
        close,
        |text, (position, &integer)| {
            let is_scalable = scalable.get(position).is_some_and(|&flag| flag != 0);
            text.raw(if is_scalable { "[" } else { "" });
            match writer.parts.take_some(Track::Values(*values), (integer == dynamic).into()).next()
            {
                Some(operand) => {
                    text.operand(operand);
                    if is_typed {
                        text.raw(" : ");
                        text.ty(&types[operand]);
                    }
                }
                None => text.write(integer),
            }
            text.raw(if is_scalable { "]" } else { "" });
        },
    );
    Some(())
}
