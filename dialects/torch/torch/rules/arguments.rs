//! What is known about the arguments of an operator, all of which are operands.

use mlirdb_verify::rule::*;

use super::Tensor;

#[track_caller]
pub fn tensor<'m>(op: impl Parts<'m>, name: &str) -> Check<Tensor<'m>> {
    Tensor::of(op.ty(name)?).known()
}

/// The sizes and dtype of a tensor. Most rules pass over one that lacks either.
#[track_caller]
pub fn full_tensor<'m>(op: Op<'m>, name: &str) -> Check<(&'m [i64], &'m Type)> {
    let Tensor { sizes, dtype } = tensor(op, name)?;
    sizes.zip(dtype).known()
}

/// The value of an operand that `torch.constant.int` defines.
pub fn int_of(operand: Use<'_>) -> Option<i64> {
    constant_int(operand).filter(|_| is_made_by(operand, "torch.constant.int"))
}

#[track_caller]
pub fn int(op: Op<'_>, name: &str) -> Check<i64> {
    int_of(op.operand(name)?).known()
}

/// The value of an operand that `torch.constant.int` or `torch.constant.float` defines.
#[track_caller]
pub fn number(op: Op<'_>, name: &str) -> Check<f64> {
    let operand = op.operand(name)?;
    if !is_made_by(operand, "torch.constant.float") {
        return Ok(int_of(operand).known()? as f64);
    }
    match constant(operand).known()?.kind() {
        AttributeKind::Float { bits, .. } => Ok(f64::from_bits(bits.get() as u64)),
        _ => Err(Stop::Unknown),
    }
}

/// The elements of a list. `None` if it is certainly not built on the spot.
#[track_caller]
pub fn list<'m>(op: Op<'m>, name: &str) -> Check<Option<Vec<Use<'m>>>> {
    let Some(producer) = op.operand(name)?.value().known()?.defining_op() else { return Ok(None) };
    if is_certainly_not(producer, &["torch.prim.ListConstruct"]) {
        return Ok(None);
    }
    Ok(Some(sound(producer)?.operands().collect()))
}

/// The numbers in a list. It is an error if it is built on the spot from anything else.
#[track_caller]
pub fn ints(op: Op<'_>, name: &str) -> Check<Option<Vec<i64>>> {
    let Some(elements) = list(op, name)? else { return Ok(None) };
    let mut numbers = Vec::new();
    for element in elements {
        let producer = element.value().known()?.defining_op();
        ensure!(
            producer.is_some_and(|it| !is_certainly_not(it, &["torch.constant.int"])),
            "`{name}` must be a list of constants"
        );
        numbers.push(int_of(element).known()?);
    }
    Ok(Some(numbers))
}

/// The index of a dimension. A negative one counts from the end.
pub fn dimension(number: i64, rank: usize) -> Check<usize> {
    let from_start = if number < 0 { number + i64::try_from(rank)? } else { number };
    match index_below(from_start, rank) {
        Some(index) => Ok(index),
        None => bail!("dimension {number} is out of range for rank {rank}"),
    }
}

fn is_made_by(operand: Use<'_>, name: &str) -> bool {
    operand.defining_op().is_some_and(|producer| producer.name() == name)
}
