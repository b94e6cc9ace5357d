//! Compiles the entry of an operation, attribute or type.

use indexmap::IndexMap;
use mlirdb_tables::ReleaseSpan;
use mlirdb_tables::notation::{self, Term};
use mlirdb_tables::schema::{Entry, Expression, RuleEntry, SlotEntry};
use smol_str::{SmolStr, format_smolstr};

use super::{Compiler, Outcome, checks, format, records, under};
use crate::definition::{
    Arity, BlockCount, Definition, Effect, EffectKind, Expr, Flag, Group, Kind, KnownSlots, Native,
    Predicate, RegionSpec, Slot, Spelling, Standing, SuccessorSpec, Trait, Traits, Var,
};
use crate::verifier::Checks;

pub(super) fn compile(
    compiler: Compiler<'_>,
    kind: Kind,
    mnemonic: &str,
    entry: Entry,
) -> Outcome<Definition> {
    let hooks = compiler.registry.hooks();
    let traits: Traits =
        under("traits", || entry.traits.iter().map(|text| parse_trait(text)).collect())?;
    let slots = slots(compiler, kind, &entry, &traits)?;
    if entry.absent {
        return Err("absent: it must be the only key of its entry".to_owned().into());
    }
    let registry = compiler.registry;
    let listed = registry.span(kind.section(), compiler.dialect, mnemonic);
    let span = ReleaseSpan {
        first: listed.first.max(entry.releases.since.unwrap_or(0)),
        last: listed.last.min(entry.releases.until.unwrap_or(u32::MAX)),
    };
    let definition = Definition {
        kind,
        name: format_smolstr!("{}.{mnemonic}", compiler.dialect),
        dialect: compiler.dialect.into(),
        summary: entry.summary,
        description: entry.description,
        source: entry.source,
        operands: members("operands", &entry.operands, |name, text| {
            group(compiler, name, text, &slots)
        })?,
        results: members("results", &entry.results, |name, text| {
            group(compiler, name, text, &slots)
        })?,
        known_slots: KnownSlots::among(&slots),
        has_single_values: false,
        slots,
        regions: members("regions", &entry.regions, |name, text| region(name, text))?,
        successors: members("successors", &entry.successors, |name, text| {
            Ok(SuccessorSpec {
                name: name.into(),
                variadic: unwrap_call("variadic", text)?.is_some(),
            })
        })?,
        traits,
        default_dialect: entry.default_dialect.unwrap_or_default().into(),
        syntax: None,
        alias: entry.alias.map(SmolStr::from),
        same_types: Vec::new(),
        types: Vec::new(),
        type_texts: entry.types.values().map(mlir_text).collect(),
        infer: Vec::new(),
        build: entry.build.map(|name| Native { hook: hooks.build(&name), name: name.into() }),
        rules: Vec::new(),
        verify: entry.verify.iter().map(SmolStr::from).collect(),
        unchecked: entry.unchecked,
        effects: Vec::new(),
        facts: Vec::new(),
        requires: entry.requires,
        releases: entry.releases,
        standing: Standing { span, home: registry.edition().release },
        other_names: entry.other_names.iter().map(SmolStr::from).collect(),
        followed: registry.followed(compiler.dialect).cloned(),
        is_built_in: compiler.registry.is_built_in,
        checks: Checks::default(),
    };

    // The other keys refer to the names declared so far.
    let declared = &definition;
    let variables = |name: &str| declared.var(name);
    let var = |name: &str| {
        Outcome::Ok(variables(name).ok_or_else(|| format!("`{name}` is not declared"))?)
    };
    let equation =
        |name: &str, value: &Expression| Ok((var(name)?, compiler.expression(value, &variables)?));
    let same =
        |names: &Vec<String>| names.iter().map(|name| var(name)).collect::<Outcome<Vec<Var>>>();
    let same_types = under("same_types", || entry.same_types.iter().map(same).collect())?;
    let types = members("types", &entry.types, equation)?;
    let infer = members("infer", &entry.infer, equation)?;
    let rules = under("rules", || {
        entry.rules.into_iter().map(|entry| rule(compiler, declared, entry)).collect()
    })?;
    let effects =
        under("effects", || entry.effects.iter().map(|text| effect(declared, text)).collect())?;
    let facts = members("facts", &entry.facts, |name, value| {
        Ok((name.into(), compiler.expression(value, &variables)?))
    })?;
    let syntax = match entry.syntax {
        Some(text) => Some(under("syntax", || format::compile(compiler, declared, text))?),
        None => None,
    };

    let mut definition =
        Definition { same_types, types, infer, rules, effects, facts, syntax, ..definition };
    definition.has_single_values = has_single_values(&definition);
    definition.checks = checks::resolve(&definition, hooks);
    // That check is found by the entry's name, which a user's table may have given another meaning.
    if !registry.has_built_in_table(compiler.dialect) {
        definition.checks.encoding = None;
    }
    Ok(definition)
}

fn has_single_values(definition: &Definition) -> bool {
    let sized = [Flag::AttrSizedOperandSegments, Flag::AttrSizedResultSegments];
    let mut groups = definition.operands.iter().chain(&definition.results);
    groups.all(|group| group.arity == Arity::Single)
        && !sized.into_iter().any(|flag| definition.traits.has(flag))
}

pub(super) fn members<E, T>(
    key: &str,
    map: &IndexMap<String, E>,
    compile: impl Fn(&str, &E) -> Outcome<T>,
) -> Outcome<Vec<T>> {
    under(key, || map.iter().map(|(name, entry)| under(name, || compile(name, entry))).collect())
}

/// The text inside `wrapper(…)`, if that is what `text` is.
fn unwrap_call<'a>(wrapper: &str, text: &'a str) -> Outcome<Option<&'a str>> {
    if !text.starts_with(wrapper) {
        return Ok(None);
    }
    Ok(match notation::term(text)? {
        Term::Call(name, Some(arguments)) if name == wrapper && arguments.len() == 1 => {
            Some(arguments[0].1)
        }
        _ => None,
    })
}

fn parse_trait(text: &str) -> Outcome<Trait> {
    let Term::Call(name, arguments) = notation::term(text)? else {
        return Err(format!("`{text}` is not the name of a trait").into());
    };
    let arguments =
        arguments.into_iter().flatten().map(|(_, text)| text.trim_matches('"').into()).collect();
    Ok(Trait { name: name.into(), arguments })
}

fn group(compiler: Compiler<'_>, name: &str, text: &str, slots: &[Slot]) -> Outcome<Group> {
    let may_be_wrapped = ["optional", "variadic", "nested"]
        .iter()
        .any(|wrapper| text.trim_start().starts_with(wrapper));
    let (arity, text) = match may_be_wrapped.then(|| notation::term(text)).transpose()? {
        Some(Term::Call(wrapper, Some(arguments))) => match (wrapper, arguments.as_slice()) {
            ("optional", [(_, inner)]) => (Arity::Optional, *inner),
            ("variadic", [(_, inner)]) => (Arity::Variadic, *inner),
            ("nested", [(_, inner), (Term::Variable(sizes), _)]) => {
                let slot = slots.iter().position(|slot| slot.name == *sizes);
                (
                    Arity::Nested(slot.ok_or_else(|| format!("`${sizes}` is not an attribute"))?),
                    *inner,
                )
            }
            _ => (Arity::Single, text),
        },
        _ => (Arity::Single, text),
    };
    Ok(Group { name: name.into(), arity, constraint: compiler.shared_constraint(text)? })
}

fn slots(compiler: Compiler<'_>, kind: Kind, entry: &Entry, traits: &Traits) -> Outcome<Vec<Slot>> {
    let (key, declared, misplaced) = match kind {
        Kind::Operation => ("attributes", &entry.attributes, &entry.parameters),
        Kind::Attribute | Kind::Type => ("parameters", &entry.parameters, &entry.attributes),
    };
    if !misplaced.is_empty() {
        return Err(format!("this kind of entry has `{key}` instead").into());
    }
    let short_is_spelling = kind != Kind::Operation;
    let mut slots =
        members(key, declared, |name, entry| slot(compiler, name, entry, short_is_spelling))?;
    let sizes = [
        (Flag::AttrSizedOperandSegments, "operandSegmentSizes"),
        (Flag::AttrSizedResultSegments, "resultSegmentSizes"),
    ];
    for (_, name) in
        sizes.into_iter().filter(|(flag, name)| traits.has(*flag) && !declared.contains_key(*name))
    {
        let spelling = Spelling::Dense(compiler.literal("i32"));
        slots.push(Slot {
            name: name.into(),
            constraint: None,
            spelling,
            optional: true,
            default: None,
            local: false,
            keeps_empty: false,
            other_names: Vec::new(),
            field_of: None,
        });
    }
    let local = |name: &str, entry: &SlotEntry| {
        Ok(Slot { local: true, ..slot(compiler, name, entry, true)? })
    };
    slots.extend(members("locals", &entry.locals, local)?);
    under(key, || records::add_fields(compiler, declared, &mut slots))?;
    under("locals", || records::add_fields(compiler, &entry.locals, &mut slots))?;
    Ok(slots)
}

pub(super) fn slot(
    compiler: Compiler<'_>,
    name: &str,
    entry: &SlotEntry,
    short_is_spelling: bool,
) -> Outcome<Slot> {
    let (constraint, spelling, optional, default) = match entry {
        SlotEntry::Full(keys) => (
            keys.constraint.as_deref(),
            keys.spelling.as_deref(),
            keys.optional,
            keys.default.as_ref(),
        ),
        SlotEntry::Short(text) => {
            let inner = unwrap_call("optional", text)?;
            let text = Some(inner.unwrap_or(text));
            if short_is_spelling {
                (None, text, inner.is_some(), None)
            } else {
                (text, None, inner.is_some(), None)
            }
        }
    };
    let constraint = constraint.map(|text| compiler.shared_constraint(text)).transpose()?;
    let spelling = match spelling {
        Some(text) => compiler.spelling(&notation::term(text)?)?,
        None => constraint
            .as_ref()
            .and_then(|constraint| constraint.spelling.clone())
            .unwrap_or(Spelling::Attribute),
    };
    let default = default.map(|value| compiler.literal(&mlir_text(value)));
    Ok(Slot {
        name: name.into(),
        constraint,
        spelling,
        optional,
        default,
        local: false,
        keeps_empty: matches!(entry, SlotEntry::Full(keys) if keys.keep_empty),
        other_names: match entry {
            SlotEntry::Full(keys) => keys.other_names.iter().map(SmolStr::from).collect(),
            SlotEntry::Short(_) => Vec::new(),
        },
        field_of: None,
    })
}

fn mlir_text(value: &Expression) -> String {
    match value {
        Expression::Text(text) => text.clone(),
        Expression::Int(value) => value.to_string(),
        Expression::Bool(value) => value.to_string(),
        Expression::List(items) => {
            format!("[{}]", items.iter().map(mlir_text).collect::<Vec<_>>().join(", "))
        }
    }
}

fn region(name: &str, text: &str) -> Outcome<RegionSpec> {
    let inner = unwrap_call("variadic", text)?;
    let bound = match notation::term(inner.unwrap_or(text))? {
        Term::Call("any", None) => Some(BlockCount::Any),
        Term::Call(bound, Some(arguments)) => match (bound, arguments.as_slice()) {
            ("blocks", [(Term::Int(count @ 0..), _)]) => Some(BlockCount::Exactly(*count as usize)),
            ("min_blocks", [(Term::Int(count @ 0..), _)]) => {
                Some(BlockCount::AtLeast(*count as usize))
            }
            ("max_blocks", [(Term::Int(count @ 0..), _)]) => {
                Some(BlockCount::AtMost(*count as usize))
            }
            _ => None,
        },
        _ => None,
    };
    let blocks = bound.ok_or_else(|| {
        "expected `any`, `blocks(N)`, `min_blocks(N)` or `max_blocks(N)`".to_owned()
    })?;
    Ok(RegionSpec { name: name.into(), variadic: inner.is_some(), blocks })
}

fn rule(compiler: Compiler<'_>, definition: &Definition, entry: RuleEntry) -> Outcome<Predicate> {
    let (text, message) = match entry {
        RuleEntry::Bare(text) => (text, None),
        RuleEntry::Explained { that, message } => (that, Some(message)),
    };
    let expr: Expr = compiler.expr(&notation::term(&text)?, &|name| definition.var(name))?;
    Ok(Predicate { text, expr, message })
}

fn effect(definition: &Definition, text: &str) -> Outcome<Effect> {
    let unknown =
        || format!("`{text}` is not `read`, `write`, `allocate` or `free`, alone or of a `$name`");
    let Term::Call(name, arguments) = notation::term(text)? else { return Err(unknown().into()) };
    let kind = match name {
        "read" => EffectKind::Read,
        "write" => EffectKind::Write,
        "allocate" => EffectKind::Allocate,
        "free" => EffectKind::Free,
        _ => return Err(unknown().into()),
    };
    let on = match arguments.as_deref() {
        None => None,
        Some([(Term::Variable(name), _)]) => Some(definition.var(name).ok_or_else(unknown)?),
        Some(_) => return Err(unknown().into()),
    };
    Ok(Effect { kind, on })
}
