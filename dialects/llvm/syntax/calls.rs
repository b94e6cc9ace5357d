//! The signatures of functions, and the operands and signatures of calls.

use mlirdb_lower::directive::*;

use crate::common::signature::{
    Annotated, Arguments, assign_annotations, read_annotated, read_arguments, read_results,
    take_annotations, types, write_annotated, write_arguments, write_results,
};
use crate::llvm::types::{LlvmType, is_compatible};

/// `(%a: i32 {…}, ...) -> (f32 {…})`, held as an `!llvm.func`.
pub(super) fn read_function_signature(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [ty, arg_attrs, res_attrs, Element::Var(Var::Region(body))] = arguments else {
        return Err(form.wrong_arguments());
    };
    let start = form.reader.cursor.position();
    let Arguments { inputs, named, is_variadic } = read_arguments(form.reader, true)?;
    let results = read_results(form.reader)?;
    form.draft.arguments.extend(named.into_iter().map(|argument| (*body, argument)));

    let range = form.reader.since(start);
    let invalid = |message: String| Diagnostic::new(Code::InvalidType, range, message);
    if let Some(foreign) = inputs
        .iter()
        .chain(&results)
        .map(|each| &each.ty)
        .find(|ty| !ty.is_unknown() && !is_compatible(ty))
    {
        return Err(invalid(format!(
            "a function of the `llvm` dialect cannot take or return `{foreign}`"
        ))
        .into());
    }
    let result = match &results[..] {
        [] => make(form, "llvm.void", [])?.into_type(),
        [only] => only.ty.clone(),
        _ => {
            return Err(invalid(
                "a function of the `llvm` dialect has at most one result".to_owned(),
            )
            .into());
        }
    };
    let parameters = inputs.iter().map(|input| form.reader.type_attribute(&input.ty));
    let parameters = Attribute::array(parameters.collect());
    let function =
        make(form, "llvm.func", [result.into(), parameters, Attribute::bool(is_variadic)])?;
    assign_annotations(form, arg_attrs, &inputs)?;
    assign_annotations(form, res_attrs, &results)?;
    form.assign(ty, function.into_attribute())
}

pub(super) fn write_function_signature(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [ty, arg_attrs, res_attrs, Element::Var(Var::Region(body))] = arguments else {
        return None;
    };
    let ty = writer.take_argument(ty)?;
    let LlvmType::Function { result, parameters, is_variadic } = LlvmType::of(ty.as_type()?)?
    else {
        return None;
    };
    let inputs: Vec<_> = parameters.iter().cloned().collect();
    let outputs = if matches!(LlvmType::of(result), Some(LlvmType::Void)) {
        &[]
    } else {
        std::slice::from_ref(result)
    };
    let inputs = take_annotations(writer, arg_attrs, &inputs);
    let outputs = take_annotations(writer, res_attrs, outputs);
    write_arguments(writer, &inputs, *body, is_variadic);
    write_results(&mut writer.text, " -> ", &outputs);
    Some(())
}

/// `@callee(%a, %b)`, or `%pointer(%a, %b)`, in which the pointer is the first operand.
pub(super) fn read_operands(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [callee, passed @ Element::Var(operands)] = arguments else {
        return Err(form.wrong_arguments());
    };
    match form.reader.cursor.byte() {
        Some(b'%') => form.draft.group(*operands).values.push(form.reader.value_use()?),
        Some(b'@') => form.read(callee)?,
        _ => return Err(form.reader.expected("a callee such as `@name` or `%pointer`")),
    }
    form.reader.expect("(")?;
    form.read(passed)?;
    form.reader.expect(")")
}

pub(super) fn write_operands(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [callee, Element::Var(operands)] = arguments else { return None };
    let track = Track::Values(*operands);
    match writer.argument(callee) {
        Some(_) => writer.element(callee)?,
        None => writer.text.operand(writer.parts.take_one(track)?),
    }
    writer.text.delimited("(", writer.parts.take(track), ")", Text::operand);
    Some(())
}

/// `(i32 {…}) -> (f32 {…})`. Without a callee, the type of the pointer and a comma come first.
pub(super) fn read_call_signature(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [
        Element::Types { of: operands, .. },
        Element::Types { of: result, .. },
        annotations @ ..,
        callee,
    ] = arguments
    else {
        return Err(form.wrong_arguments());
    };
    let Some(Var::Slot(callee)) = callee.var() else { return Err(form.wrong_arguments()) };
    if form.draft.slots[callee].is_none() {
        form.draft.add_type(*operands, form.reader.ty()?);
        form.reader.expect(",")?;
    }
    let inputs = form.reader.delimited("(", ")", read_annotated)?;
    let results = read_results(form.reader)?;
    if results.len() > 1
        || results.iter().any(|result| matches!(LlvmType::of(&result.ty), Some(LlvmType::Void)))
    {
        return Err(form.error(
            Code::TypeMismatch,
            "a call has at most one result, which cannot be `!llvm.void`",
        ));
    }
    form.draft.group(*operands).types.get_or_insert_default().extend(types(&inputs));
    form.draft.set_types(*result, types(&results));
    // Before MLIR 21, a call has no attributes for its arguments and results.
    let [arg_attrs, res_attrs] = annotations else {
        if inputs.iter().chain(&results).any(|it| it.attributes.is_some()) {
            return Err(form.error(Code::Syntax, "its types cannot have attributes"));
        }
        return Ok(());
    };
    assign_annotations(form, arg_attrs, &inputs)?;
    assign_annotations(form, res_attrs, &results)
}

pub(super) fn write_call_signature(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let [
        Element::Types { of: operands, .. },
        Element::Types { of: result, .. },
        annotations @ ..,
        callee,
    ] = arguments
    else {
        return None;
    };
    let mut inputs = writer.parts.take_types(*operands);
    let outputs = writer.parts.take_types(*result);
    if writer.argument(callee).is_none() {
        writer.text.ty(inputs.split_off_first()?);
        writer.text.raw(", ");
    }
    let mut annotated = |slot: Option<&Element>, types: &[Type]| match slot {
        Some(slot) => take_annotations(writer, slot, types),
        None => types.iter().map(|ty| Annotated { ty: ty.clone(), attributes: None }).collect(),
    };
    let inputs = annotated(annotations.first(), inputs);
    let outputs = annotated(annotations.get(1), outputs);
    writer.text.delimited(
        "(",
        &inputs,
        if outputs.is_empty() { ") -> ()" } else { ")" },
        write_annotated,
    );
    write_results(&mut writer.text, " -> ", &outputs);
    Some(())
}

fn make<const N: usize>(
    form: &mut Form<'_, '_>,
    name: &str,
    parameters: [Attribute; N],
) -> Read<Instance> {
    let definition = form.reader.definition(Kind::Type, name, form.draft.name_range)?;
    Ok(Instance::new(definition.ok_or_else(|| form.wrong_arguments())?, parameters.map(Some)))
}
