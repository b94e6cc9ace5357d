//! Writes types.

use super::aliases::Item;
use super::attributes::Elision;
use super::printer::Rendering;
use super::{Lists, Printer, Refusal};
use crate::{DYNAMIC, Signedness, Type, TypeKind};

impl Printer<'_> {
    pub fn ty(&mut self, ty: &Type) {
        self.part(Item::Type(ty.clone()), Rendering::Type, |printer| printer.type_itself(ty));
    }

    /// Writes `(i32, f32) -> i1`.
    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) {
        self.delimited("(", inputs, ") -> ", Self::ty);
        match results {
            [only] if only.as_function().is_none() => self.ty(only),
            _ => self.delimited("(", results, ")", Self::ty),
        }
    }

    /// Writes a size, stride or offset, which may be `?`.
    pub fn dim(&mut self, size: i64) {
        if size == DYNAMIC { self.push("?") } else { self.integer(size) }
    }

    /// Writes `4x?x`, or `*x` if there is no shape.
    pub fn shape(&mut self, shape: Option<&[i64]>) {
        let Some(shape) = shape else { return self.push("*x") };
        for &size in shape {
            self.dim(size);
            self.push("x");
        }
    }

    /// Writes a type even if it has an alias.
    pub(super) fn type_itself(&mut self, ty: &Type) {
        match ty.kind() {
            TypeKind::Integer { width, signedness } => {
                self.push(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.integer(*width);
            }
            TypeKind::Index => self.push("index"),
            TypeKind::Float(kind) => self.push(kind.keyword()),
            TypeKind::None => self.push("none"),
            TypeKind::Complex(part) => self.delimited("complex<", [part], ">", Self::ty),
            TypeKind::Tuple(members) => self.delimited("tuple<", members, ">", Self::ty),
            TypeKind::Function { inputs, results } => self.function_type(inputs, results),
            TypeKind::Vector { shape, scalable, element } => {
                self.push("vector<");
                for (size, &is_scalable) in shape.iter().zip(scalable) {
                    let (open, close) = if is_scalable { ("[", "]x") } else { ("", "x") };
                    self.delimited(open, [size], close, Self::write);
                }
                self.ty(element);
                self.push(">");
            }
            TypeKind::Tensor { shape, element, encoding } => {
                self.push("tensor<");
                self.shape(shape.as_deref());
                self.ty(element);
                if let Some(encoding) = encoding {
                    self.push(", ");
                    self.attribute(encoding);
                }
                self.push(">");
            }
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.push("memref<");
                self.shape(shape.as_deref());
                self.ty(element);
                for attribute in layout.iter().chain(memory_space) {
                    self.push(", ");
                    self.elided(attribute, Elision::Default);
                }
                self.push(">");
            }
            TypeKind::Dialect(instance) if instance.name() == "builtin.token" => self.push("token"),
            TypeKind::Dialect(instance) => self.instance(instance),
            TypeKind::Opaque { dialect, body, has_table } => {
                self.prefixed("!", dialect, |printer| printer.unparsed(body, *has_table))
            }
            TypeKind::Unknown => {
                self.refuse(Refusal::UnknownType);
                self.push("<unknown>");
            }
        }
    }
}
