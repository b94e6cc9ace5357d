//! Writes types, attributes and modules as `mlir-opt` does, byte for byte.
//!
//! [`Printer`] writes types and attributes; `operations` writes a module around them, with the
//! names that `aliases` and `numbering` give out beforehand.

mod aliases;
mod attributes;
mod custom_form;
mod dense;
pub mod format;
mod kept_names;
mod lists;
mod locations;
mod numbering;
mod operations;
mod printer;
mod resources;
mod signatures;
pub mod spelling;
#[cfg(test)]
mod tests;
mod types;

use std::fmt;

use mlirdb_syntax::{TextRange, TextSize};

pub use self::custom_form::{CustomForm, Fixed, Forms, Piece, inner_operation};
pub use self::lists::Lists;
use self::numbering::Numbering;
pub use self::printer::{Printer, Spellings};
use crate::{Attribute, Module, Op, Type};

/// The most bytes that are printed, unless [`Options::limit`] says otherwise. A few aliases can
/// stand for far more.
pub const OUTPUT_LIMIT: usize = 1 << 30;

/// The most bytes that `{}` shows of a type or attribute, before `…`. With `{:#}` it is
/// [`OUTPUT_LIMIT`], and with `{:.N}` it is N.
pub const DISPLAY_LIMIT: usize = 400;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Prints each location, as `--mlir-print-debuginfo` does. What has no `loc(…)` gets its place
    /// in this source.
    pub locations: Option<Source<'a>>,
    /// Keeps the names of values and blocks, which are in this text at the module's ranges.
    pub names: Option<&'a str>,
    /// The most bytes to print.
    pub limit: usize,
    /// Leaves out the data that would be written as hex. No line is lost by that.
    pub elides_data: bool,
    pub bits: Bits,
}

/// The way to write large data of `i1`, whose hex form differs between releases.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bits {
    /// As `true` and `false`, which every release reads.
    #[default]
    Listed,
    /// In hex, eight to a byte.
    Packed,
    /// In hex, with a byte for each.
    Unpacked,
    /// Packed, unless they were read unpacked.
    AsRead,
}

/// The text that a module was read from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: &'a str,
    /// The line and the column in bytes, both from 1, of an offset in the module's ranges.
    pub line_and_column: &'a dyn Fn(TextSize) -> (u32, u32),
}

/// Why a module cannot be printed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PrintError {
    /// The name of the operation at which printing stopped.
    pub range: TextRange,
    pub reason: Refusal,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// The operation with this name is in a custom form that no table describes.
    NoTable(String),
    /// The operation has an error.
    Broken,
    UnknownType,
    /// A block lacks the terminator that C++ would add.
    UnknownTerminator,
    /// Unparsed text has this alias, whose definition would be missing.
    Alias(String),
    /// A value would start with this word, which means something else in its place.
    Ambiguous(String),
    /// A format uses a directive with this name, which cannot write its subject.
    Directive(String),
    /// A blob asks for a greater alignment than this, which bytecode would have to be padded to.
    Alignment(usize),
    /// The output would have more than this many bytes.
    TooLarge(usize),
}

/// What `mlir-opt --mlir-print-op-generic` prints for the module.
pub fn generic(module: &Module, options: &Options<'_>) -> Result<String, PrintError> {
    operations::print(module, &Forms::default(), Numbering::unique(module.root()), options)
}

/// The module with its operations in these forms.
pub fn custom(module: &Module, forms: &Forms, options: &Options<'_>) -> Result<String, PrintError> {
    operations::print(module, forms, Numbering::scoped(module.root()), options)
}

/// An attribute of the module, or a type that is held as one, without aliases.
pub fn alone(module: &Module, attribute: &Attribute) -> Result<String, Refusal> {
    let mut printer = Printer::for_module(module, None, OUTPUT_LIMIT);
    printer.attribute(attribute);
    printer.take_refusal().map_or_else(|| Ok(printer.finish()), Err)
}

/// Why an operation cannot be written in any form but that of its own text, if it cannot.
pub fn refusal_of(op: Op<'_>) -> Option<Refusal> {
    operations::unread(op)
        .or(operations::lacks_unwritten_terminator(op).then_some(Refusal::UnknownTerminator))
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            locations: None,
            names: None,
            limit: OUTPUT_LIMIT,
            elides_data: false,
            bits: Bits::AsRead,
        }
    }
}

impl fmt::Display for PrintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reason {
            Refusal::NoTable(name) => write!(f, "no table describes the custom form of `{name}`"),
            Refusal::Broken => f.write_str("this operation has an error"),
            Refusal::UnknownType => f.write_str("a type of this operation is not known"),
            Refusal::UnknownTerminator => {
                f.write_str("the table does not say which terminator this operation leaves out")
            }
            Refusal::Alias(name) => {
                write!(f, "`{name}` cannot be written out inside text whose syntax is not known")
            }
            Refusal::Ambiguous(word) => {
                write!(f, "`{word}` would be read back as something else in its place")
            }
            Refusal::Directive(name) => write!(f, "the directive `{name}` cannot write this"),
            Refusal::Alignment(limit) => write!(f, "a blob is aligned to more than {limit} bytes"),
            Refusal::TooLarge(limit) => {
                write!(f, "the output would be larger than the limit of {limit} bytes")
            }
        }
    }
}

impl std::error::Error for PrintError {}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(f, |printer| printer.ty(self))
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(f, |printer| printer.attribute(self))
    }
}

fn display(f: &mut fmt::Formatter<'_>, print: impl FnOnce(&mut Printer<'_>)) -> fmt::Result {
    let mut printer = Printer::new(f.precision().unwrap_or(if f.alternate() {
        OUTPUT_LIMIT
    } else {
        DISPLAY_LIMIT
    }));
    print(&mut printer);
    let ellipsis = if printer.is_full() { "…" } else { "" };
    f.pad(&(printer.finish() + ellipsis))
}
