//! What one operation needs, by its table's `requires` and by those of its enum cases and types.

use mlirdb_ir::EnumValue;
use mlirdb_ir::definition::{Definition, Spelling};
use mlirdb_tables::schema;
use mlirdb_verify::rule::*;
use smol_str::SmolStr;

use super::Need;

/// The needs of an operation, each once.
///
/// Facts add to its `requires`: it needs the `version`, all the `capabilities`, and what the types
/// in `declares` need.
pub(crate) fn needs(op: &Signature) -> Vec<Need> {
    let Some(definition) =
        op.definition.as_ref().filter(|definition| definition.dialect == "spirv")
    else {
        return Vec::new();
    };
    let names = |fact| {
        let listed = op.fact(fact).unwrap_or(ExprValue::Absent);
        listed
            .members()
            .unwrap_or_default()
            .iter()
            .filter_map(ExprValue::str)
            .map(SmolStr::from)
            .collect_vec()
    };
    let declared = op.fact("declares").and_then(ExprValue::into_types).unwrap_or_default();
    let mut needs = Needs::default();
    needs.add_member(definition, &op.slots);
    needs.found.extend(names("version").into_iter().map(Need::Version));
    needs.found.extend(names("capabilities").into_iter().map(|name| Need::Capability(vec![name])));
    for ty in op.operand_types.iter().chain(&op.result_types).chain(&declared) {
        needs.add_type(ty, None);
    }
    needs.found.into_iter().unique().collect()
}

#[derive(Default)]
struct Needs {
    found: Vec<Need>,
}

impl Needs {
    fn add(&mut self, requires: &schema::Requirements) {
        let choices = |names: &[String]| names.iter().map(SmolStr::from).collect();
        if let Some(version) = &requires.min_version {
            self.found.push(Need::Version(version.into()));
        }
        if !requires.capabilities.is_empty() {
            self.found.push(Need::Capability(choices(&requires.capabilities)));
        }
        if !requires.extensions.is_empty() {
            self.found.push(Need::Extension(choices(&requires.extensions)));
        }
    }

    /// Adds the needs of an operation or type, and of the enum cases that it holds. MLIR counts no
    /// optional ones.
    fn add_member(&mut self, definition: &Definition, values: &[Option<Attribute>]) {
        self.add(&definition.requires);
        let required = definition.slots.iter().zip(values).filter(|(slot, _)| !slot.optional);
        let enums = required.filter(|(slot, _)| {
            matches!(slot.spelling, Spelling::Enum { .. } | Spelling::Stripped(_))
        });
        for EnumValue { cases, bits } in
            enums.filter_map(|(slot, value)| EnumValue::of(value.as_ref()?, &slot.spelling))
        {
            for case in cases.cases_of(bits).unwrap_or_default() {
                self.add(&case.requires);
            }
        }
    }

    /// `storage` is the storage class of the nearest pointer around the type.
    fn add_type(&mut self, ty: &Type, storage: Option<&str>) {
        if let Some(width) = ty.width() {
            return self.add_scalar(ty, width, storage);
        }
        self.found.extend(ty.remembered(("spirv.needs", storage.map(SmolStr::new)), || {
            let mut own = Self::default();
            own.add_composite(ty, storage);
            own.found.into_iter().unique().collect_vec()
        }));
    }

    fn add_composite(&mut self, ty: &Type, storage: Option<&str>) {
        match ty.kind() {
            TypeKind::Vector { element, .. } => {
                self.add_type(element, storage);
                if matches!(ty.num_elements(), Some(8 | 16)) {
                    self.found.push(Need::Capability(vec!["Vector16".into()]));
                }
            }
            TypeKind::Function { inputs, results } => {
                for part in inputs.iter().chain(results) {
                    self.add_type(part, None);
                }
            }
            TypeKind::Dialect(instance) => {
                let storage =
                    instance.case("storageClass").map(|case| case.name.as_str()).or(storage);
                let parameters = instance.parameters().iter().flatten();
                let parts =
                    parameters.flat_map(|it| it.as_array().unwrap_or(std::slice::from_ref(it)));
                for part in parts.filter_map(Attribute::as_type) {
                    self.add_type(part, storage);
                }
                self.add_member(instance.definition(), instance.parameters());
            }
            _ => {}
        }
    }

    /// To keep a narrow scalar in an interface is another capability than to compute with it.
    fn add_scalar(&mut self, ty: &Type, width: u32, storage: Option<&str>) {
        let is_bfloat = ty.float_kind() == Some(mlirdb_ir::FloatKind::BF16);
        let access = match (storage, width) {
            (Some("PushConstant"), 8) => Some("StoragePushConstant8"),
            (Some("PushConstant"), 16) => Some("StoragePushConstant16"),
            (Some("StorageBuffer"), 8) => Some("StorageBuffer8BitAccess"),
            (Some("StorageBuffer"), 16) => Some("StorageBuffer16BitAccess"),
            (Some("Uniform"), 8) => Some("UniformAndStorageBuffer8BitAccess"),
            (Some("Uniform"), 16) => Some("StorageUniform16"),
            (Some("Input" | "Output"), 16) => Some("StorageInputOutput16"),
            _ => None,
        };
        let arithmetic = match (ty.is_float(), width) {
            _ if is_bfloat => Some("BFloat16TypeKHR"),
            (false, 8) => Some("Int8"),
            (false, 16) => Some("Int16"),
            (false, 64) => Some("Int64"),
            (true, 16) => Some("Float16"),
            (true, 64) => Some("Float64"),
            _ => None,
        };
        if let Some(name) = access.or(arithmetic) {
            self.found.push(Need::Capability(vec![name.into()]));
        }
        if is_bfloat {
            self.found.push(Need::Extension(vec!["SPV_KHR_bfloat16".into()]));
        }
        if access.is_some() {
            let name = if width == 8 { "SPV_KHR_8bit_storage" } else { "SPV_KHR_16bit_storage" };
            self.found.push(Need::Extension(vec![name.into()]));
        }
    }
}
