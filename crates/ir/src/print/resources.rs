//! Writes the `{-# … #-}` section: the blobs that the module refers to, and all external resources.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::{Lists, Printer};
use crate::Module;
use crate::chunk::{Resource, ResourceValue};

/// The dialect that owns the blobs of `dense_resource<…>`.
const BLOB_OWNER: &str = "builtin";

type Groups<'m> = IndexMap<&'m str, Vec<&'m Resource>>;

/// Must follow the operations, since writing them finds the blobs that are used.
pub(super) fn write(printer: &mut Printer<'_>, module: &Module) {
    let blobs =
        module.resources().filter(|resource| !resource.external && resource.owner == BLOB_OWNER);
    let blobs: FxHashMap<_, _> = blobs.map(|blob| (&blob.key, blob)).collect();
    let used = grouped(printer.resources.iter().filter_map(|key| blobs.get(key).copied()));
    let external = grouped(module.resources().filter(|resource| resource.external));
    if used.is_empty() && external.is_empty() {
        return;
    }
    let sections = [("dialect", used), ("external", external)]
        .into_iter()
        .filter(|(_, groups)| !groups.is_empty());
    printer.push("\n{-#\n");
    printer.separated(sections, ",\n", |printer, (section, groups)| {
        printer.write(format_args!("  {section}_resources: {{\n"));
        printer.separated(groups, ",\n", |printer, (owner, resources)| {
            printer.write(format_args!("    {owner}: {{\n"));
            printer.separated(resources, ",\n", write_entry);
            printer.push("\n    }");
        });
        printer.push("\n  }");
    });
    printer.push("\n#-}\n");
}

fn grouped<'m>(resources: impl Iterator<Item = &'m Resource>) -> Groups<'m> {
    let mut groups = Groups::new();
    resources.for_each(|resource| groups.entry(&resource.owner).or_default().push(resource));
    groups
}

fn write_entry(printer: &mut Printer<'_>, resource: &Resource) {
    printer.push("      ");
    printer.keyword(resource.key.as_str());
    printer.push(": ");
    let value = match &resource.value {
        ResourceValue::Blob { .. } if printer.elides_data => "\"0x01000000\"".into(),
        ResourceValue::Blob { data, .. } if data.len() > printer.room() / 2 => {
            return printer.overflow();
        }
        value => value.text(),
    };
    if let Some(digits) = value.strip_prefix("\"0x") {
        printer.push("\"0x");
        printer.hex_digits(digits);
    } else if value.starts_with('"') {
        printer.string(mlirdb_syntax::unquote(&value));
    } else {
        printer.push(&value);
    }
}
