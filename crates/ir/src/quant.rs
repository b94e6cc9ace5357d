//! What reading, printing and checking share about the types of the `quant` dialect.

use crate::{Instance, Type};

/// The least and greatest integers of this width, which is at most 32.
pub fn full_range(width: u32, is_signed: bool) -> (i64, i64) {
    let count = 1_i64 << width.min(32);
    if is_signed { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
}

/// The parameters of the type, or of its element type, if that is `!quant.uniform`.
pub fn uniform(ty: &Type) -> Option<&Instance> {
    ty.element_or_self().instance_of("quant.uniform")
}
