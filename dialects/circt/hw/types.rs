//! Questions about the types of hardware. Each looks through `!hw.typealias`.
//!
//! `None` means that the answer cannot be told.

use mlirdb_ir::expr::Implementation::{Binary, OfType, TypeTest, Unary};
use mlirdb_ir::expr::{ExprValue, Function, all, any, equal_types, spending};
use mlirdb_ir::{Attribute, Instance, Type, TypeKind, functions};
use rustc_hash::FxHashMap;

pub(super) const FUNCTIONS: &[Function] = functions! {
    "hw.resolved"(Type) -> Type = OfType(|ty| Some(resolved(ty).clone().into()));
    "hw.is_value"(Type) -> Truth = TypeTest(|ty| is_value(ty, &mut Answers::default()));
    "hw.is_packed"(Type) -> Truth = TypeTest(|ty| is_packed(ty, &mut Answers::default()));
    "hw.has_inout"(Type) -> Truth = TypeTest(|ty| has_inout(ty, &mut Answers::default()));
    "hw.bits"(Type) -> Integer = OfType(|ty| Some(bits(ty)?.into()));
    "hw.length"(Type) -> Integer = OfType(|ty| Some(length(ty)?.into()));
    "hw.alike"(Type, Type) -> Truth = Binary(|a, b| Some(alike(&*a.ty()?, &*b.ty()?)?.into()));
    "hw.field_index"(Type, String) -> Integer = Binary(field_index);
    "hw.index_bits"(Integer) -> Integer = Unary(|count| Some(index_bits(count.int()?).into()));
    "hw.port_symbols"(List) -> List = Unary(port_symbols);
};

/// The width or length of a type that has none, or whose own depends on a parameter.
pub(crate) const UNSIZED: i64 = -1;

/// What one question has given for each member so far. With aliases, a short text may hold a type
/// any number of times, and it is asked only once.
type Answers<'t, T> = FxHashMap<&'t Type, Option<T>>;

/// The type that an alias stands for, or else the type itself.
pub(crate) fn resolved(mut ty: &Type) -> &Type {
    while let Some(inner) = ty.instance_of("hw.typealias").and_then(|it| it.ty("innerType")) {
        ty = inner;
    }
    ty
}

/// How many bits a value of the type has, or [`UNSIZED`].
pub(crate) fn bits(ty: &Type) -> Option<i64> {
    count_bits(ty, &mut Answers::default())
}

fn count_bits<'t>(ty: &'t Type, known: &mut Answers<'t, i64>) -> Option<i64> {
    let ty = described(resolved(ty))?;
    if ty.is_integer() {
        return ty.width().map(i64::from);
    }
    let Some(instance) = ty.as_instance() else { return Some(UNSIZED) };
    let widths =
        ask_members(instance, count_bits, known)?.into_iter().collect::<Option<Vec<_>>>()?;
    if widths.contains(&UNSIZED) {
        return Some(UNSIZED);
    }
    match instance.name() {
        "hw.array" | "hw.uarray" => match length(ty)? {
            UNSIZED => Some(UNSIZED),
            length => length.checked_mul(*widths.first()?),
        },
        "hw.struct" => widths.into_iter().try_fold(0, i64::checked_add),
        "hw.union" => {
            let mut end = 0;
            for (field, width) in records(instance, "elements").iter().zip(widths) {
                end = end.max(entry(field, "offset")?.as_int()?.checked_add(width)?);
            }
            Some(end)
        }
        "hw.enum" => match records(instance, "fields").len() {
            0 | 1 => Some(1),
            count => Some(index_bits(count.try_into().ok()?)),
        },
        // A user's table may describe a type that has a width.
        _ if instance.definition().traits.contains("BitWidthTypeInterface") => None,
        _ => Some(UNSIZED),
    }
}

/// How many elements an array has, or [`UNSIZED`].
pub(super) fn length(ty: &Type) -> Option<i64> {
    Some(resolved(ty).as_instance()?.get("sizeAttr")?.as_int().unwrap_or(UNSIZED))
}

/// The fields of a struct and the elements of an array are numbered from 1, each before its own
/// parts. This is the last number.
pub(super) fn last_field_id(ty: &Type) -> Option<i64> {
    count_fields(ty, &mut Answers::default())
}

fn count_fields<'t>(ty: &'t Type, known: &mut Answers<'t, i64>) -> Option<i64> {
    let Some(instance) = described(ty)?.as_instance() else { return Some(0) };
    let repetitions = match instance.name() {
        "hw.struct" => 1,
        "hw.array" | "hw.uarray" => length(ty).filter(|&length| length != UNSIZED)?,
        _ => return Some(0),
    };
    let mut last: i64 = 0;
    for inner in ask_members(instance, count_fields, known)? {
        last = last.checked_add(inner?)?.checked_add(1)?;
    }
    last.checked_mul(repetitions)
}

/// The element of an array, or the fields of a struct or union.
pub(super) fn members(instance: &Instance) -> Vec<&Type> {
    match instance.name() {
        "hw.array" | "hw.uarray" => instance.ty("elementType").into_iter().collect(),
        "hw.struct" | "hw.union" => {
            let fields = records(instance, "elements").iter();
            fields.filter_map(|field| entry(field, "type")?.as_type()).collect()
        }
        _ => Vec::new(),
    }
}

/// The members of a parameter that is a list.
pub(crate) fn records<'t>(instance: &'t Instance, parameter: &str) -> &'t [Attribute] {
    instance.get(parameter).and_then(Attribute::as_array).unwrap_or_default()
}

/// One field of a record.
pub(super) fn entry<'t>(record: &'t Attribute, name: &str) -> Option<&'t Attribute> {
    record.as_dictionary()?.get(name)
}

/// Whether it is made of integers and enums only.
fn is_value<'t>(ty: &'t Type, known: &mut Answers<'t, bool>) -> Option<bool> {
    let ty = resolved(ty);
    let Some(instance) = ty.as_instance() else { return unless_unparsed(ty, ty.is_integer()) };
    match instance.name() {
        "hw.int" | "hw.enum" => Some(true),
        "hw.array" | "hw.uarray" | "hw.struct" | "hw.union" => {
            all(ask_members(instance, is_value, known)?)
        }
        _ => Some(false),
    }
}

/// Whether it is a value with no unpacked array in it.
fn is_packed<'t>(ty: &'t Type, known: &mut Answers<'t, bool>) -> Option<bool> {
    match resolved(ty).as_instance() {
        Some(instance) if instance.name() == "hw.uarray" => Some(false),
        Some(instance) if !members(instance).is_empty() => {
            all(ask_members(instance, is_packed, known)?)
        }
        // It has no members, so the two questions share no answer.
        _ => is_value(ty, known),
    }
}

fn has_inout<'t>(ty: &'t Type, known: &mut Answers<'t, bool>) -> Option<bool> {
    let ty = resolved(ty);
    let Some(instance) = ty.as_instance() else { return unless_unparsed(ty, false) };
    match instance.name() {
        "hw.inout" => Some(true),
        // CIRCT does not look into these.
        "hw.union" => Some(false),
        _ => any(ask_members(instance, has_inout, known)?),
    }
}

/// Whether two types differ only in the aliases that they use.
pub(super) fn alike(a: &Type, b: &Type) -> Option<bool> {
    compare(a, b, &mut FxHashMap::default())
}

/// `known` has the pairs of members that have been compared.
fn compare<'t>(
    a: &'t Type,
    b: &'t Type,
    known: &mut FxHashMap<(&'t Type, &'t Type), Option<bool>>,
) -> Option<bool> {
    let (a, b) = (resolved(a), resolved(b));
    let (Some(first), Some(second)) = (a.as_instance(), b.as_instance()) else {
        return equal_types(a, b);
    };
    let (ours, theirs) = (members(first), members(second));
    if a == b || ours.is_empty() || first.name() != second.name() {
        return equal_types(a, b);
    }
    if length(a) != length(b) || field_names(first) != field_names(second) {
        return Some(false);
    }
    if let Some(&answer) = known.get(&(a, b)) {
        return answer;
    }
    let pairs = ours.iter().zip(theirs);
    let answer = spending(ours.len(), || all(pairs.map(|(a, b)| compare(a, b, known))))?;
    known.insert((a, b), answer);
    answer
}

fn field_index(ty: &ExprValue, name: &ExprValue) -> Option<ExprValue> {
    let ty = ty.ty()?;
    let name = name.attribute()?.as_bytes()?;
    let names = field_names(resolved(&ty).as_instance()?);
    Some(names.iter().position(|field| *field == name)?.into())
}

/// The names of the inner symbols in the dictionaries of ports.
fn port_symbols(dictionaries: &ExprValue) -> Option<ExprValue> {
    let mut names = Vec::new();
    for dictionary in dictionaries.attribute()?.as_array()? {
        let Some(symbols) = entry(dictionary, "hw.exportPort") else { continue };
        for symbol in records(symbols.as_instance()?, "props") {
            names.push(ExprValue::of_optional(symbol.as_instance()?.get("name")));
        }
    }
    Some(ExprValue::List(names))
}

fn field_names(instance: &Instance) -> Vec<&[u8]> {
    let fields = records(instance, "elements").iter();
    fields.filter_map(|field| entry(field, "name")?.as_bytes()).collect()
}

/// How many bits tell `count` things apart. As in CIRCT, 0 and [`UNSIZED`] take 64.
fn index_bits(count: i64) -> i64 {
    i64::from(i64::BITS - count.wrapping_sub(1).leading_zeros())
}

/// The answer for each member. Aliases may nest to any depth, so this is done within a budget.
fn ask_members<'t, T: Copy>(
    instance: &'t Instance,
    question: fn(&'t Type, &mut Answers<'t, T>) -> Option<T>,
    known: &mut Answers<'t, T>,
) -> Option<Vec<Option<T>>> {
    let members = members(instance);
    spending(members.len(), || {
        let mut answers = Vec::new();
        for member in members {
            if !known.contains_key(member) {
                let answer = question(member, known);
                known.insert(member, answer);
            }
            answers.push(known[member]);
        }
        answers
    })
}

/// The type, if a table describes it.
fn described(ty: &Type) -> Option<&Type> {
    let is_opaque = matches!(ty.kind(), TypeKind::Opaque { .. });
    if is_opaque || ty.is_unknown() { None } else { Some(ty) }
}

/// The answer for a type that is not of `hw`. One that is kept as text may be of another version.
fn unless_unparsed(ty: &Type, answer: bool) -> Option<bool> {
    match ty.kind() {
        TypeKind::Opaque { dialect, .. } if &**dialect == "hw" => None,
        _ => Some(answer),
    }
}
