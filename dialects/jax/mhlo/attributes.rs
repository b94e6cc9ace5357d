//! The discardable attributes that MHLO gives to modules and to the arguments of functions.

use mlirdb_verify::rule::*;

use crate::stablehlo::rules::part;

pub(super) fn check(op: Op<'_>, place: Place<'_>, name: &str, value: &Attribute) -> Check {
    // An alias is known by its value, under any name.
    if let Some(alias) = value.instance_of("mhlo.result_alias") {
        match place {
            Place::Argument(_, ty) => result_alias(op, ty, alias)?,
            Place::Operation => ensure!(
                !is_certainly_not(op, &["FunctionOpInterface"]) || op.definition().is_none(),
                "`{name}` is only for functions"
            ),
            Place::Result(..) => {}
        }
    }
    match (place, name) {
        (Place::Argument(_, ty), "mhlo.parameter_replication") => replication(ty, name, value),
        (Place::Operation, "mhlo.cross_program_prefetches") => prefetches(op, name, value),
        (Place::Operation, "mhlo.spmd_parameters_shardings") => {
            let shardings = array(name, value)?;
            let parameters = parameters_of_main(op, name)?;
            expect_count(format_args!("entries in `{name}`"), shardings.len(), parameters.len())
        }
        _ => Ok(()),
    }
}

/// A part of an argument shares its buffer with a part of a result.
fn result_alias(function: Op<'_>, argument: &Type, alias: &Instance) -> Check {
    let (_, results) = function_signature(function)?;
    let argument_path = alias.get("tuple_indices").and_then(Attribute::as_ints).known()?;
    let result_path = alias.get("result_index").and_then(Attribute::as_ints).known()?;
    if argument.is_unknown() {
        return Err(Stop::Unknown);
    }
    // The first index picks a result, as if they were a tuple.
    let results = Type::new(TypeKind::Tuple(results));
    let argument = part(argument, &argument_path)?;
    let result = part(&results, &result_path)?;

    let shapes_fit = match (argument.shape(), result.shape()) {
        (Some(sizes), Some(others)) => compatible_sizes(sizes, others),
        _ => argument.is_shaped() == result.is_shaped(),
    };
    ensure!(
        shapes_fit && agree(argument.element_or_self(), result.element_or_self()),
        code = Code::TypeMismatch,
        "an argument of type `{argument}` cannot alias a result of type `{result}`"
    );
    Ok(())
}

/// There is an entry for each buffer of the argument, or at most one for all.
fn replication(argument: &Type, name: &str, value: &Attribute) -> Check {
    let entries = array(name, value)?.len();
    if entries <= 1 || argument.is_unknown() {
        return Ok(());
    }
    let buffers = count_buffers(argument);
    expect_count(format_args!("entries in `{name}`"), entries, buffers)
}

fn count_buffers(ty: &Type) -> usize {
    let TypeKind::Tuple(members) = ty.kind() else { return 1 };
    ty.remembered("mhlo.buffers", || {
        members.iter().map(count_buffers).fold(0, usize::saturating_add)
    })
}

fn prefetches(op: Op<'_>, name: &str, value: &Attribute) -> Check {
    let entries = array(name, value)?;
    if entries.is_empty() {
        return Ok(());
    }
    let parameters = parameters_of_main(op, name)?;
    for entry in entries {
        if entry.is_unparsed() {
            continue;
        }
        let Some(prefetch) = entry.instance_of("mhlo.cross_program_prefetch") else {
            bail!(
                code = Code::InvalidAttribute,
                "`{name}` can hold only `#mhlo.cross_program_prefetch`, not `{entry}`"
            )
        };
        let number = prefetch.int("parameter").known()?;
        let Some(index) = index_below(number, parameters.len()) else {
            bail!("`@main` has no argument {number} to prefetch")
        };
        part(&parameters[index], &prefetch.get("indices").and_then(Attribute::as_ints).known()?)?;
    }
    Ok(())
}

/// The argument types of `@main`, for an attribute of its module that describes them.
fn parameters_of_main(module: Op<'_>, name: &str) -> Check<Vec<Type>> {
    ensure!(module.is("builtin.module"), "`{name}` is only for modules");
    let main = match look_up_in(module, &["main".into()]) {
        Lookup::Found(main) if main.is("func.func") => sound(main)?,
        Lookup::Unknown => return Err(Stop::Unknown),
        _ => bail!("`{name}` needs a function `@main` to describe"),
    };
    let (inputs, _) = function_signature(main)?;
    Ok(inputs)
}

fn array<'a>(name: &str, value: &'a Attribute) -> Check<&'a [Attribute]> {
    match value.as_array() {
        Some(entries) => Ok(entries),
        None => bail!(code = Code::InvalidAttribute, "`{name}` must be an array"),
    }
}
