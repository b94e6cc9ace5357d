//! What a target is asked for: the layout of types, and the requirements of SPIR-V.

use pyo3::prelude::*;

use crate::ir::{Operation, TypeOrText};
use crate::plumbing::{Record, brief, record, tuple};

/// How types are laid out in memory at an operation, as the `dlti.dl_spec` attributes around it
/// say. Without one, it is the layout that MLIR assumes.
#[pyclass(module = "mlirdb", frozen)]
pub struct DataLayout(mlirdb::DataLayout, mlirdb::Dialects);

#[pymethods]
impl DataLayout {
    #[new]
    #[pyo3(signature = (at = None))]
    fn new(at: Option<&Operation>) -> Self {
        match at.map(Operation::get) {
            Some(op) => Self(mlirdb::DataLayout::at(op), op.document().dialects().clone()),
            None => Self(Default::default(), Default::default()),
        }
    }

    /// The size and alignment of a type; `None` if it has none.
    fn of(&self, r#type: TypeOrText) -> PyResult<Option<Record>> {
        Ok(self.0.of(&r#type.resolve(&self.1)?).map(|layout| {
            record!(TypeLayout {
                size: layout.size(),
                size_in_bits: layout.size_in_bits(),
                is_scalable: layout.is_scalable(),
                abi_alignment: layout.abi_alignment(),
                preferred_alignment: layout.preferred_alignment(),
            })
        }))
    }
}

#[pymethods]
impl Operation {
    /// What it needs of its target, if it is a `spirv.module`.
    fn spirv_requirements(&self, py: Python<'_>) -> Option<Record> {
        let needs = brief(py, || self.get().spirv_requirements())?;
        Some(record!(Requirements {
            version: requirement(needs.version),
            capabilities: tuple::<Record>(needs.capabilities.into_iter().map(requirement)),
            extensions: tuple::<Record>(needs.extensions.into_iter().map(requirement)),
        }))
    }
}

fn requirement(need: mlirdb::Requirement<'_>) -> Record {
    record!(Requirement {
        name: need.name,
        operation: Operation::from(need.operation),
        implied_by: need.implied_by,
    })
}
