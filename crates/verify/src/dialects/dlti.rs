//! The rules of the `dlti` dialect.

use mlirdb_typing::layout::check_entry;

use crate::rule::*;

pub(super) fn attribute(op: Op<'_>, place: Place<'_>, _: &str, value: &Attribute) -> Check {
    let spec = value.instance_of("dlti.dl_spec").filter(|_| place == Place::Operation && op.is("builtin.module"))?;
    for entry in spec.get("entries")?.as_array()?.iter().filter_map(Attribute::as_instance) {
        if let Some(key) = entry.ty("key")
            && let Err(fault) = check_entry(key, entry.get("value")?)
        {
            bail!(code: Code::InvalidAttribute, "the data layout entry for `{key}` {fault}");
        }
    }
    OK
}
