//! The bounds of affine loops.

use mlirdb_ir::{AffineExpr, AffineMap, DenseElements};
use mlirdb_lower::directive::*;

use crate::common::affine_operands::{
    AffineOperands, AppliedMap, read_dims_and_symbols, write_dims_and_symbols,
};

pub(super) const DIRECTIVES: &[Directive] = &[
    Directive {
        name: "DiscardableCondition",
        starts: |_, _| true,
        read: read_discardable_condition,
        write: write_discardable_condition,
    },
    Directive { name: "AffineBound", starts: |_, _| true, read: read_bound, write: write_bound },
    Directive {
        name: "AffineBoundGroups",
        starts: |form, _| form.reader.at_byte(b'('),
        read: read_bound_groups,
        write: write_bound_groups,
    },
];

/// `%n`, `10` or `min #map(%i)[%n]`.
fn read_bound(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [slot, Element::Var(operands), Element::Keyword(extreme)] = arguments else {
        return Err(form.wrong_arguments());
    };
    let has_keyword = form.reader.cursor.eat(extreme);
    if form.reader.at_byte(b'%') {
        form.draft.group(*operands).values.push(form.reader.value_use()?);
        return form.assign(
            slot,
            AffineMap { dims: 0, symbols: 1, results: vec![AffineExpr::Symbol(0)] }.into(),
        );
    }
    let start = form.reader.cursor.position();
    let written = form.reader.attribute(Some(&Type::index()))?;
    let range = form.reader.since(start);
    let invalid = |message: String| Err(Diagnostic::new(Code::Syntax, range, message).into());
    match (written.as_affine_map(), written.as_int()) {
        (Some(map), _) if map.results.len() > 1 && !has_keyword => {
            invalid(format!("a bound with several results needs `{extreme}` before it"))
        }
        (Some(_), _) => {
            read_dims_and_symbols(form, *operands, Some(&written))?;
            form.assign(slot, written)
        }
        (None, Some(constant)) => form.assign(slot, AffineMap::constant(constant).into()),
        (None, None) => invalid("a bound is a value, an integer or an affine map".to_owned()),
    }
}

fn write_bound(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [slot, Element::Var(operands), Element::Keyword(extreme)] = arguments else { return None };
    let value = writer.take_argument(slot)?;
    let map = value.as_affine_map()?;
    match (map.dims, map.symbols, &map.results[..]) {
        (0, 0, [AffineExpr::Constant(constant)]) => writer.text.write(constant),
        (0, 1, [AffineExpr::Symbol(0)]) => {
            writer.text.operand(writer.parts.take_one(Track::Values(*operands))?)
        }
        (dims, _, results) => {
            if results.len() > 1 {
                writer.text.raw(&format!("{extreme} "));
            }
            writer.text.attribute(&value);
            write_dims_and_symbols(writer, *operands, dims);
        }
    }
    Some(())
}

/// `(0, min(%i + 8, symbol(%n)))`: one map for all the loops, and how many of its results belong to
/// each.
fn read_bound_groups(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [map, groups, Element::Var(operands), Element::Keyword(extreme)] = arguments else {
        return Err(form.wrong_arguments());
    };
    let mut all = AffineOperands::default();
    let mut results = Vec::new();
    let sizes = form.reader.delimited("(", ")", |reader| {
        // A value may be a dimension in one group and a symbol in another.
        let mut used = AffineOperands::default();
        let group = match reader.cursor.eat(extreme) {
            true => reader.delimited("(", ")", |reader| used.expression(reader))?,
            false => vec![used.expression(reader)?],
        };
        let dims = merge(&mut all.dims, used.dims, AffineExpr::Dim);
        let symbols = merge(&mut all.symbols, used.symbols, AffineExpr::Symbol);
        results.extend(group.iter().map(|result| result.replace(&dims, &symbols)));
        Ok(group.len() as i64)
    })?;
    let sizes =
        DenseElements::from_ints(Type::tensor(vec![sizes.len() as i64], Type::integer(32)), &sizes);
    form.assign(groups, Attribute::from(sizes))?;
    form.assign(
        map,
        AffineMap { dims: all.dims.len(), symbols: all.symbols.len(), results }.into(),
    )?;
    form.draft.group(*operands).values.extend(all.dims.into_iter().chain(all.symbols));
    Ok(())
}

fn write_bound_groups(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [map, sizes, Element::Var(operands), Element::Keyword(extreme)] = arguments else {
        return None;
    };
    let map = writer.take_argument(map)?;
    let sizes = writer.take_argument(sizes)?.as_ints()?;
    let applied = AppliedMap::take(writer, &map, *operands)?;
    let mut results = &applied.map.results[..];
    let groups = sizes.into_iter().map(|size| results.split_off(..usize::try_from(size).ok()?));
    writer.text.delimited(
        "(",
        groups.collect::<Option<Vec<_>>>()?,
        ")",
        |text, group| match group {
            [only] => applied.write(text, only),
            _ => text.delimited(&format!("{extreme}("), group, ")", |text, result| {
                applied.write(text, result)
            }),
        },
    );
    Some(())
}

/// Adds the values that `all` lacks, and gives the place of each in `all`.
fn merge<'a>(
    all: &mut Vec<ValueUse<'a>>,
    more: Vec<ValueUse<'a>>,
    input: fn(u32) -> AffineExpr,
) -> Vec<AffineExpr> {
    let place = |value: ValueUse<'a>| {
        let known =
            all.iter().position(|used| (used.name, used.number) == (value.name, value.number));
        input(known.unwrap_or_else(|| {
            all.push(value);
            all.len() - 1
        }) as u32)
    };
    more.into_iter().map(place).collect()
}

/// A set and its operands, where the operation does not declare the attribute `condition`.
fn read_discardable_condition(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [Element::Var(operands)] = arguments else { return Err(form.wrong_arguments()) };
    let set = form.reader.spelled(&Spelling::Attribute)?;
    if set.as_integer_set().is_none() {
        return Err(form.error(Code::InvalidAttribute, "its condition must be an integer set"));
    }
    read_dims_and_symbols(form, *operands, Some(&set))?;
    form.draft.discardable.push(("condition".into(), set));
    Ok(())
}

fn write_discardable_condition(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [Element::Var(operands)] = arguments else { return None };
    let set = writer.take_discardable("condition")?;
    let dims = set.as_integer_set()?.dims;
    writer.text.attribute(&set);
    write_dims_and_symbols(writer, *operands, dims);
    Some(())
}
