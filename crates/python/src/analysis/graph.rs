//! Graphs for other programs to draw.

use mlirdb::{Graph, GraphKind};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::ir::Operation;
use crate::plumbing::{choice, long};

#[derive(Debug, Clone, Copy)]
enum Format {
    Dot,
    Mermaid,
    Json,
    ModelExplorer,
}

#[pymethods]
impl Operation {
    /// The `calls`, `control-flow` or `data-flow` inside it, as `mlirdb graph` writes them in the
    /// format `dot`, `mermaid`, `json` or `model-explorer`.
    ///
    /// With `line`, it has only what is at most `depth` edges from that line of the MLIR. Model
    /// Explorer shows it under `title`.
    #[pyo3(signature = (kind, *, format = "dot", line = None, depth = 2, title = "graph"))]
    fn graph(
        &self,
        py: Python<'_>,
        kind: &str,
        format: &str,
        line: Option<usize>,
        depth: usize,
        title: &str,
    ) -> PyResult<String> {
        let kind = choice(kind, &[GraphKind::Calls, GraphKind::ControlFlow, GraphKind::DataFlow])?;
        let formats = [Format::Dot, Format::Mermaid, Format::Json, Format::ModelExplorer];
        let (root, format, title) = (self.owned(), choice(format, &formats)?, title.to_owned());
        long(py, move || {
            let mut graph = Graph::new(kind, [root.get()]);
            if let Some(line) = line {
                let nothing = || PyValueError::new_err(format!("no node is on line {line}"));
                graph = graph.around(line, depth).ok_or_else(nothing)?;
            }
            Ok(match format {
                Format::Dot => graph.to_dot(),
                Format::Mermaid => graph.to_mermaid(),
                Format::Json => graph.to_json(),
                Format::ModelExplorer => graph.to_model_explorer(&title),
            })
        })?
    }
}
