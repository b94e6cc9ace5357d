//! The entries of data layout specifications.

use super::{Arguments, Directive, Printer};
use crate::Attribute;
use crate::print::Lists;

pub(super) const DIRECTIVES: &[(&str, Directive)] = &[("DataLayoutEntries", entries)];

/// `<"key" = 1 : i64, i32 = 2 : i64>`
fn entries(printer: &mut Printer<'_>, arguments: &Arguments<'_>) {
    let entries = arguments.get(0).and_then(Attribute::as_array).unwrap_or_default();
    printer.delimited("<", entries, ">", |printer, entry| {
        match entry.as_instance().and_then(|entry| entry.get("key").zip(entry.get("value"))) {
            Some((key, value)) => printer.separated([key, value], " = ", Printer::attribute),
            None => printer.attribute(entry),
        }
    });
}
