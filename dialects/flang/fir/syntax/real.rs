//! The value of `#fir.real`.

use mlirdb_ir::FloatKind;
use mlirdb_lower::directive::*;

/// `1.5`, or its bits as `i x3FC00000`, in the format of a Fortran kind.
pub(super) const REAL: Directive = Directive { name: "FirReal", starts: |_, _| true, read, write };

fn read(form: &mut Form<'_, '_>, arguments: &[Element]) -> Read<()> {
    let [slot, kind] = arguments else { return Err(form.wrong_arguments()) };
    let format = match form.referenced(kind).and_then(|kind| kind.as_int()) {
        Some(2) => FloatKind::F16,
        Some(3) => FloatKind::BF16,
        Some(8) => FloatKind::F64,
        Some(10) => FloatKind::F80,
        Some(16) => FloatKind::F128,
        _ => FloatKind::F32,
    };
    let ty = Type::float(format);
    if form.reader.cursor.eat("i") {
        let digits = form.reader.peek().text.strip_prefix('x');
        let Some(bits) = digits.and_then(|digits| u128::from_str_radix(digits, 16).ok()) else {
            return Err(form.reader.expected("bits such as `x3FC00000`"));
        };
        form.reader.bump();
        return form.assign(slot, Attribute::from_float_bits(bits, ty));
    }

    let start = form.reader.cursor.position();
    let number = form.reader.spelled(&Spelling::Float(None))?;
    let value = match number.as_float() {
        Some(number) if !matches!(format, FloatKind::F80 | FloatKind::F128) => {
            Attribute::float(number, ty)
        }
        // The digits may say more than an `f64` holds, so they are kept.
        _ => Attribute::string(form.reader.text(form.reader.since(start))),
    };
    form.assign(slot, value)
}

fn write(writer: &mut Writer<'_>, arguments: &[Element]) -> Written {
    let value = writer.take_argument(arguments.first()?)?;
    match value.kind() {
        AttributeKind::Float { bits, .. } => writer.text.write(format_args!("i x{:X}", bits.get())),
        _ => writer.text.raw(value.as_str()?),
    }
    Some(())
}
