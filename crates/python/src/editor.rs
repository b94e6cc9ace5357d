//! What an editor asks about a file. An `index` is one into `Source.text`.

use std::ops::Range;

use pyo3::prelude::*;
use pyo3::types::PySlice;

use crate::definition::Definition;
use crate::diagnostic::Diagnostic;
use crate::ir::{Operation, Type, file_place, origin};
use crate::plumbing::errors::RenameError;
use crate::plumbing::{Record, Span, Tuple, brief, offsets, record, tuple, variant_name};
use crate::source::Source;

#[pymethods]
impl Source {
    /// The innermost operation whose text holds the character at `index`.
    fn operation_at(&self, index: usize) -> Option<Operation> {
        self.0.operation_at(self.offset(index)).map(Operation::from)
    }

    /// Where the operation that a diagnostic of this file is about came from.
    fn origin_of(&self, diagnostic: &Diagnostic) -> Option<Record> {
        self.0.origin_of(diagnostic.inner()).as_ref().map(origin)
    }

    /// Where the name at `index` is defined.
    fn definition_at(&self, index: usize) -> Option<Span> {
        Some(span(&self.0, self.0.definition_at(self.offset(index))?))
    }

    /// Every place where the name at `index` is written with the same meaning, in order.
    fn references_at(&self, py: Python<'_>, index: usize) -> Tuple<Span> {
        let ranges = brief(py, || self.0.references_at(self.offset(index)));
        tuple(ranges.into_iter().map(|range| span(&self.0, range)))
    }

    /// The spans to replace, and their new text, to rename what is named at `index`. Raises
    /// `RenameError`.
    fn rename_at(
        &self,
        py: Python<'_>,
        index: usize,
        name: &str,
    ) -> PyResult<Tuple<(Span, String)>> {
        let rename = brief(py, || self.0.rename_at(self.offset(index), name));
        let rename = rename.map_err(|error| RenameError::new_err(error.to_string()))?;
        Ok(tuple(rename.edits.into_iter().map(|(range, text)| (span(&self.0, range), text))))
    }

    /// Describes the value, block, symbol, alias, operation, attribute or type named at `index`.
    fn hover_at(&self, index: usize) -> Option<Record> {
        let hover = self.0.hover_at(self.offset(index))?;
        Some(record!(Hover {
            span: span(&self.0, hover.range),
            summary: hover.summary,
            details: hover.details,
            origin: hover.origin.as_ref().map(origin),
        }))
    }

    /// What the tables say about the operation, attribute or type that is named at `index`.
    fn table_definition_at(&self, index: usize) -> Option<Definition> {
        self.0.table_definition_at(self.offset(index)).map(Definition)
    }

    /// What may be written at `index`, the likeliest first.
    fn completions_at(&self, py: Python<'_>, index: usize) -> Tuple<Record> {
        let completions = brief(py, || self.0.completions_at(self.offset(index)));
        let word = span(&self.0, completions.range);
        tuple(completions.items.into_iter().map(|item| {
            record!(Completion {
                span: word.clone(),
                label: item.label,
                kind: variant_name(item.kind),
                detail: item.detail,
            })
        }))
    }

    /// For each name in `span` whose definition does not state its types: where it ends, and those.
    #[pyo3(signature = (span = None))]
    fn type_hints(
        &self,
        py: Python<'_>,
        span: Option<&Bound<'_, PySlice>>,
    ) -> PyResult<Tuple<(usize, Tuple<Type>)>> {
        let characters = self.0.characters();
        let range = offsets(&characters, span)?;
        self.long(py, move |source| {
            let hints = source.type_hints(range);
            tuple(hints.map(|hint| (characters.index_of(hint.offset), tuple(hint.types))))
        })
    }

    /// The tokens in `span`, each with its class as tree-sitter names it, such as `keyword`.
    #[pyo3(signature = (span = None))]
    fn highlights(
        &self,
        py: Python<'_>,
        span: Option<&Bound<'_, PySlice>>,
    ) -> PyResult<Tuple<(Span, &'static str)>> {
        let characters = self.0.characters();
        let range = offsets(&characters, span)?;
        self.long(py, move |source| {
            let tokens = source.highlights(range);
            tuple(tokens.map(|token| (Span::new(&characters, token.range), token.class.name())))
        })
    }

    /// Each `"model.py":12:3` in the text, with the place that it names.
    fn links(&self, py: Python<'_>) -> PyResult<Tuple<(Span, Record)>> {
        self.long(py, |source| {
            tuple(source.links().map(|link| (span(source, link.range), file_place(&link.target))))
        })
    }

    /// Each region that spans lines, and each document of a file that has several.
    fn folding_spans(&self, py: Python<'_>) -> PyResult<Tuple<Span>> {
        self.long(py, |it| tuple(it.folding_ranges().into_iter().map(|range| span(it, range))))
    }
}

impl Source {
    fn offset(&self, index: usize) -> usize {
        self.0.characters().offset_of(index)
    }
}

fn span(source: &mlirdb::Source, range: Range<usize>) -> Span {
    Span::new(&source.characters(), range)
}
