//! The syntax of StableHLO that formats cannot say: layouts of convolutions, float formats, and the
//! regions of `while` and `reduce`.

use itertools::Itertools;
use mlirdb_ir::DenseElements;
use mlirdb_lower::directive::*;

use crate::common::signature::read_arguments;

pub(super) const DIRECTIVES: &[Directive] = &[
    Directive {
        name: "DataDimensions",
        starts: at_bracket,
        read: |form, slots| read_dimensions(form, slots, ["b", "f"]),
        write: |writer, slots| write_dimensions(writer, slots, ["b", "f"]),
    },
    Directive {
        name: "KernelDimensions",
        starts: at_bracket,
        read: |form, slots| read_dimensions(form, slots, ["i", "o"]),
        write: |writer, slots| write_dimensions(writer, slots, ["i", "o"]),
    },
    Directive {
        name: "IntegerPairs",
        starts: at_bracket,
        read: read_integer_pairs,
        write: write_integer_pairs,
    },
    Directive {
        name: "ExponentMantissa",
        starts: |form, _| form.reader.at_byte(b'e'),
        read: read_exponent_mantissa,
        write: write_exponent_mantissa,
    },
    Directive {
        name: "ReducerArguments",
        starts: |form, _| form.reader.at_byte(b'('),
        read: read_reducer_arguments,
        write: write_reducer_arguments,
    },
    Directive {
        name: "SharedArguments",
        starts: |_, _| false,
        read: read_shared_arguments,
        write: write_shared_arguments,
    },
];

pub(super) const BUILDS: &[(&str, Build)] = &[("stablehlo.reduce", applied_reducer)];

fn at_bracket(form: &mut Form<'_, '_>, _: &[Element]) -> bool {
    form.reader.at_byte(b'[')
}

/// `[b, 1, 0, f]`: the role of each dimension, which is a letter, the number of a spatial
/// dimension, or `?`.
fn read_dimensions(form: &mut Form<'_, '_>, arguments: &[Element], letters: [&str; 2]) -> Read<()> {
    let [first, second, spatial] = arguments else { return Err(form.wrong_arguments()) };
    let start = form.reader.cursor.position();
    let reader = &mut *form.reader;
    let mut lettered = [None; 2];
    let mut numbered = Vec::new();
    let mut position = 0;
    reader.delimited("[", "]", |reader| {
        let token = reader.peek();
        match letters.iter().position(|letter| *letter == token.text) {
            Some(index) if lettered[index].replace(position).is_none() => {
                reader.cursor.advance(token.text.len())
            }
            None if token.kind == TokenKind::Integer => {
                numbered.push((reader.integer()?, position))
            }
            None if reader.cursor.eat("?") => {}
            _ => {
                return Err(reader
                    .expected(&format!("a number, or `{}` once each", letters.join("` and `"))));
            }
        }
        position += 1;
        Ok(())
    })?;
    numbered.sort_unstable();
    if !numbered.iter().zip(0..).all(|((number, _), expected)| *number == expected) {
        return Err(invalid(
            reader,
            start,
            "the spatial dimensions must be numbered from 0, each once",
        ));
    }
    let [Some(first_position), Some(second_position)] = lettered else {
        return Err(invalid(
            reader,
            start,
            &format!("these dimensions must have `{}`", letters.join("` and `")),
        ));
    };
    form.assign(first, Attribute::i64(first_position))?;
    form.assign(second, Attribute::i64(second_position))?;
    form.assign(
        spatial,
        Attribute::dense_array(Type::integer(64), numbered.iter().map(|(_, position)| *position)),
    )
}

fn write_dimensions(writer: &mut Writer<'_>, arguments: &[Element], letters: [&str; 2]) -> Written {
    /// The `raw` form may name any position, and must not decide how much is written.
    const MOST_UNNAMED: usize = 1 << 10;

    let [first, second, spatial] = arguments else { return None };
    let spatial = writer.take_argument(spatial).and_then(|all| all.as_ints()).unwrap_or_default();
    let mut named = Vec::new();
    for (slot, letter) in [first, second].into_iter().zip(letters) {
        named.push((writer.take_argument(slot)?.as_int()?, letter.to_owned()));
    }
    for (number, &position) in spatial.iter().enumerate() {
        named.push((position, number.to_string()));
    }

    let mut roles = Vec::new();
    for (position, role) in named {
        let position = usize::try_from(position).ok()?;
        if position >= spatial.len() + MOST_UNNAMED {
            return None;
        }
        roles.resize(roles.len().max(position + 1), "?".to_owned());
        // A dimension has room for only one role.
        if roles[position] != "?" {
            return None;
        }
        roles[position] = role;
    }
    writer.text.delimited("[", &roles, "]", |text, role| text.raw(role));
    Some(())
}

/// `[[0, 1], [2, 2]]`, held as dense elements.
fn read_integer_pairs(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [slot] = arguments else { return Err(form.wrong_arguments()) };
    let pairs = form.reader.delimited("[", "]", |reader| {
        let start = reader.cursor.position();
        let pair = reader.delimited("[", "]", Reader::integer)?;
        if pair.len() == 2 {
            Ok(pair)
        } else {
            Err(invalid(reader, start, "expected a low and a high padding"))
        }
    })?;
    let ty = Type::tensor(vec![pairs.len() as i64, 2], Type::integer(64));
    form.assign(slot, Attribute::from(DenseElements::from_ints(ty, &pairs.concat())))
}

fn write_integer_pairs(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let pairs = writer.take_argument(arguments.first()?)?.as_ints()?.into_iter().tuples();
    writer
        .text
        .delimited("[", pairs, "]", |text, (low, high)| text.raw(&format!("[{low}, {high}]")));
    Some(())
}

/// `e5m10`
fn read_exponent_mantissa(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [exponent_slot, mantissa_slot] = arguments else { return Err(form.wrong_arguments()) };
    let bits =
        |digits: &str| Some(Attribute::integer(digits.parse::<i32>().ok()?, Type::integer(32)));
    let counts = form.reader.peek().text.strip_prefix('e').and_then(|rest| rest.split_once('m'));
    let Some((exponent, mantissa)) =
        counts.and_then(|(exponent, mantissa)| bits(exponent).zip(bits(mantissa)))
    else {
        return Err(form.reader.expected("a format such as `e5m10`"));
    };
    form.reader.bump();
    form.assign(exponent_slot, exponent)?;
    form.assign(mantissa_slot, mantissa)
}

fn write_exponent_mantissa(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [exponent, mantissa] = arguments else { return None };
    let exponent = writer.take_argument(exponent)?.as_int()?;
    let mantissa = writer.take_argument(mantissa)?.as_int()?;
    writer.text.raw(&format!("e{exponent}m{mantissa}"));
    Some(())
}

/// `(%a: t, %b: t) (%c: u, %d: u)`. The region takes the first of each pair, and then the second of
/// each.
fn read_reducer_arguments(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let Some(region) = arguments.first().and_then(region_of) else {
        return Err(form.wrong_arguments());
    };
    let mut seconds = Vec::new();
    while form.reader.at_byte(b'(') {
        let start = form.reader.cursor.position();
        let Some((first, second)) =
            read_arguments(form.reader, false)?.named.into_iter().collect_tuple()
        else {
            return Err(invalid(form.reader, start, "expected two named arguments"));
        };
        form.draft.arguments.push((region, first));
        seconds.push((region, second));
    }
    form.draft.arguments.extend(seconds);
    Ok(())
}

fn write_reducer_arguments(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let Var::Region(region) = arguments.first()?.var()? else { return None };
    let types = writer.parts.entry(region)?.argument_types().collect_vec();
    let half = writer.parts.take(Track::Arguments(region)).len() / 2;
    for first in 0..half {
        writer.text.delimited(
            if first == 0 { "(" } else { " (" },
            [first, first + half],
            ")",
            |text, index| {
                text.piece(Piece::Argument { region, index });
                text.raw(": ");
                text.ty(types[index]);
                text.piece(Piece::ArgumentLocation { region, index });
            },
        );
    }
    Some(())
}

/// Reads nothing, but gives the second region the arguments that are named for the first.
fn read_shared_arguments(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let Some((from, to)) = arguments.iter().filter_map(region_of).collect_tuple() else {
        return Err(form.wrong_arguments());
    };
    let copies = form.draft.arguments_of(from).map(|argument| (to, argument.clone())).collect_vec();
    form.draft.arguments.extend(copies);
    Ok(())
}

/// Writes nothing: the regions of one operation start from the same number, so the first one's
/// names serve the second.
fn write_shared_arguments(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let Var::Region(second) = arguments.get(1)?.var()? else { return None };
    writer.parts.take(Track::Arguments(second));
    Some(())
}

/// Makes the body that `applies stablehlo.add` stands for.
fn applied_reducer(form: &mut Form<'_, '_>) -> Read<()> {
    let applied = form.definition.slot("applied").and_then(|slot| form.draft.slots[slot].clone());
    let Some(name) = applied.as_ref().and_then(Attribute::as_str) else { return Ok(()) };
    let range = form.draft.name_range;
    let dialect = form.definition.dialect.clone();
    let fits = form.reader.definition(Kind::Operation, name, range)?.is_some_and(|applied| {
        applied.dialect == dialect && applied.traits.contains("Commutative")
    });
    if !fits {
        return Err(form.error(
            Code::InvalidOperation,
            format!("`{name}` is not a commutative operation of `{dialect}`"),
        ));
    }
    let Some(input) = form.draft.get(Var::Operand(0)).types.iter().flatten().next() else {
        return Err(form.error(Code::CountMismatch, "there must be an input to reduce"));
    };
    let scalar = Type::tensor(Vec::new(), input.element_or_self().clone());
    let region = form.reader.chunk.new_region();
    let block = form.reader.chunk.last_block(region);
    let mut body = form.reader.implicit_block(block, range);
    let arguments = [body.argument(scalar.clone()), body.argument(scalar.clone())];
    let combined = body.operation(name, &arguments, vec![scalar], Vec::new());
    body.operation(&format!("{dialect}.return"), &[combined.first], Vec::new(), Vec::new());
    form.draft.regions.push((0, region));
    Ok(())
}

fn region_of(argument: &Element) -> Option<usize> {
    if let Var::Region(index) = argument.var()? { Some(index) } else { None }
}

fn invalid(reader: &Reader<'_>, start: usize, message: &str) -> Failure {
    Diagnostic::new(Code::Syntax, reader.since(start), message).into()
}
