//! Operations and costs as a `dict` of lists, which pandas and Polars take as a table.

use mlirdb::{Cost, Count, Operation, Origin};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::costs::{Costs, grouping};
use crate::document::Document;
use crate::plumbing::record::Field;

/// The most bytes of a type in a cell: a few aliases can stand for a gigabyte.
const LONGEST_TYPE: usize = u16::MAX as usize;

#[derive(Default)]
struct Columns(Vec<(&'static str, Field)>);

#[pymethods]
impl Document {
    /// A table of its `operations()`, in their order, as a `dict` of lists.
    ///
    /// The columns are `name`, `dialect`, `line`, `column`, `implicit`, `symbol`, `operand_types`,
    /// `result_types`, and from the location `source_file`, `source_line` and `scope`.
    fn columns(&self, py: Python<'_>) -> PyResult<Columns> {
        self.long(py, |document| Columns::of_operations(&Vec::from_iter(document.operations())))
    }
}

#[pymethods]
impl Costs {
    /// A table as a `dict` of lists. Its rows are those of `by`, with their `key`; or else the
    /// `operations()`, with the columns of `Document.columns` and `runs`.
    ///
    /// `flops`, `bytes` and `operations` are `None` where a part is unknown. `counted_flops`,
    /// `counted_bytes` and `counted_operations` have the part that is known.
    #[pyo3(signature = (by = None))]
    fn columns(&self, py: Python<'_>, by: Option<&str>) -> PyResult<Columns> {
        let grouping = by.map(grouping).transpose()?;
        self.long(py, move |costs| match grouping {
            Some(grouping) => {
                let rows = costs.by(grouping);
                let mut columns = Columns::default();
                columns.add("key", &rows, |row| row.key.clone());
                columns.with_costs(&Vec::from_iter(rows.iter().map(|row| row.cost)))
            }
            None => {
                let rows = Vec::from_iter(costs.operations());
                let operations = Vec::from_iter(rows.iter().map(|row| row.operation));
                let mut columns = Columns::of_operations(&operations);
                columns.add("runs", &rows, |row| row.runs.exact());
                columns.with_costs(&Vec::from_iter(rows.iter().map(|row| row.total())))
            }
        })
    }
}

impl Columns {
    fn of_operations(all: &[Operation<'_>]) -> Self {
        let text = |ty: &mlirdb::Type| (!ty.is_unknown()).then(|| format!("{ty:.LONGEST_TYPE$}"));
        let mut columns = Self::default();
        columns.add("name", all, |op| op.name().to_owned());
        columns.add("dialect", all, |op| op.dialect().to_owned());
        columns.add("line", all, |op| op.position().line);
        columns.add("column", all, |op| op.position().column);
        columns.add("implicit", all, |op| op.is_implicit());
        columns.add("symbol", all, |op| Some(op.enclosing_symbol()?.symbol_name()?.to_owned()));
        columns
            .add("operand_types", all, |op| Vec::from_iter(op.operands().map(|it| text(it.ty()))));
        columns.add("result_types", all, |op| Vec::from_iter(op.results().map(|it| text(it.ty()))));

        let origins: Vec<Option<Origin>> = all.iter().map(|op| op.origin()).collect();
        let places = origins.iter().map(|it| Some(&it.as_ref()?.user_frames().first()?.place));
        let places = Vec::from_iter(places);
        columns.add("source_file", &places, |place| place.map(|place| place.file.clone()));
        columns.add("source_line", &places, |place| place.map(|place| place.line));
        columns.add("scope", &origins, |origin| {
            Some(origin.as_ref()?.scope().join("/")).filter(|scope| !scope.is_empty())
        });
        columns
    }

    fn with_costs(mut self, costs: &[Cost]) -> Self {
        let mut add = |exact, counted, measure: fn(&Cost) -> Count| {
            self.add(exact, costs, |cost| measure(cost).exact());
            self.add(counted, costs, |cost| measure(cost).counted());
        };
        add("flops", "counted_flops", |cost| cost.flops);
        add("bytes", "counted_bytes", |cost| cost.bytes);
        add("operations", "counted_operations", |cost| cost.operations);
        self
    }

    fn add<R, T>(&mut self, name: &'static str, rows: &[R], cell: impl Fn(&R) -> T)
    where
        T: for<'py> IntoPyObject<'py> + Send + 'static,
    {
        self.0.push((name, Field::new(Vec::from_iter(rows.iter().map(cell)))));
    }
}

impl<'py> IntoPyObject<'py> for Columns {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Field::all_into_dict(py, self.0)
    }
}
