//! One module, with its diagnostics.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use mlirdb_db::Analysis;
use mlirdb_syntax::FileText;

use crate::bytecode::Stored;
use crate::{
    Block, Diagnostic, Dialects, Operation, Options, Position, Region, Severity, Source, Value,
};

/// One module of MLIR, read and verified. Clones share everything.
///
/// ```
/// let document = mlirdb::Document::parse(
///     r#"%size = "acme.size"() : () -> index
///        "acme.reserve"(%size, %size) : (index, index) -> ()"#,
/// );
/// let size = document.operations().find_map(|op| op.results().next()).unwrap();
/// assert_eq!(size.ty().to_string(), "index");
/// assert_eq!(size.uses().count(), 2);
/// assert_eq!(size.users().next().unwrap().position().line, 2);
/// ```
#[derive(Clone)]
pub struct Document {
    pub(crate) text: FileText,
    dialects: Dialects,
    /// Those of the whole file.
    analyses: Arc<[Analysis]>,
    index: usize,
    diagnostics: Arc<[Diagnostic]>,
    /// Only one that was read from bytecode has this.
    pub(crate) stored: Option<Arc<Stored>>,
    /// See [`Options::parallel`].
    pub(crate) is_parallel: bool,
    /// The number of its dump if a [`Log`](crate::Log) has read it, and otherwise 0.
    pub(crate) dump_number: usize,
}

impl Document {
    /// Reads all of `text` as one document, with the built-in dialects. For anything else, see
    /// [`Source`].
    pub fn parse(text: impl Into<String>) -> Self {
        Source::parse(text, &Options::new().split(false)).documents()[0].clone()
    }

    /// The outermost operation: the one module that the text holds, or else an implicit module
    /// around its operations.
    pub fn root(&self) -> Operation<'_> {
        Operation::new(self, self.module().root())
    }

    /// Every operation, implicit ones included, each before those inside it.
    pub fn operations(&self) -> impl Iterator<Item = Operation<'_>> {
        self.root().walk()
    }

    /// Every value: for each of its [operations](Self::operations) the results, and then the
    /// arguments of its blocks.
    pub fn values(&self) -> impl Iterator<Item = Value<'_>> {
        self.operations().flat_map(|op| {
            let blocks = op.regions().flat_map(Region::blocks);
            op.results().chain(blocks.flat_map(Block::arguments))
        })
    }

    /// The data that `dense_resource<name>` stands for, if the document has it. That of bytecode is
    /// not copied.
    pub fn resource(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        let own = self.module().resources().filter(|it| !it.external && it.owner == "builtin");
        own.filter(|resource| resource.key == name).last()?.value.data()
    }

    /// The errors and warnings, in the order of the text.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }

    /// The text of the whole file, which all ranges refer to.
    pub fn source_text(&self) -> &str {
        self.text.whole()
    }

    /// The part of the file that is this document.
    pub fn range(&self) -> Range<usize> {
        if self.stored.is_some() { 0..self.text.len() } else { self.analysis().span.range.clone() }
    }

    /// In a `--mlir-print-ir-after-all` log, what the document's header says, such as
    /// `After CSE (cse)`.
    pub fn dump_title(&self) -> Option<&str> {
        let title = self.analysis().span.dump_title.clone()?;
        self.source_text().get(title)
    }

    /// The line and column of a byte offset in the file. An offset past the end counts as the end.
    pub fn position(&self, offset: usize) -> Position {
        crate::text::position(&self.text, offset)
    }

    /// The dialect tables that it was read with.
    pub fn dialects(&self) -> &Dialects {
        &self.dialects
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity() == Severity::Error)
    }

    /// `earlier` are the errors found before parsing, sorted. Each replaces what the parser says at
    /// the same place.
    pub(crate) fn new(
        text: FileText,
        dialects: Dialects,
        analyses: Arc<[Analysis]>,
        index: usize,
        earlier: &[mlirdb_ir::Diagnostic],
        is_parallel: bool,
    ) -> Self {
        let merged =
            itertools::merge_join_by(earlier, &analyses[index].diagnostics, |earlier, later| {
                earlier.range.start().cmp(&later.range.start())
            });
        let diagnostics = merged.map(|pair| Diagnostic(pair.into_left().clone())).collect();
        Self {
            text,
            dialects,
            analyses,
            index,
            diagnostics,
            stored: None,
            is_parallel,
            dump_number: 0,
        }
    }

    /// The diagnostics and those that an earlier one stands for, in the order of the text.
    /// With each comes whether it is shown.
    pub(crate) fn all_diagnostics(&self) -> Vec<(Diagnostic, bool)> {
        let shown = self.diagnostics.iter().map(|diagnostic| (diagnostic.clone(), true));
        let unsaid = self.analysis().unsaid.iter().map(|it| (Diagnostic(it.clone()), false));
        shown.merge_by(unsaid, |a, b| a.0.range().start <= b.0.range().start).collect()
    }

    /// Its text alone, read with other tables. The ranges of the result count from its start.
    pub(crate) fn read_again(&self, dialects: &Dialects) -> Self {
        if let Some(stored) = &self.stored {
            return stored.read_again(dialects, self.module().lazy_twin().cloned());
        }
        let options = self.options().dialects(dialects.clone());
        Source::new(self.text.slice(self.range()), &[], &options).documents()[0].clone()
    }

    /// Where its range starts. Unlike the end, that is known without the text of bytecode.
    pub(crate) fn start(&self) -> usize {
        self.analysis().span.range.start
    }

    pub(crate) fn module(&self) -> &mlirdb_ir::Module {
        &self.analysis().module
    }

    fn analysis(&self) -> &Analysis {
        &self.analyses[self.index]
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Document");
        fields
            .field("range", &self.range())
            .field("diagnostics", &self.diagnostics)
            .finish_non_exhaustive()
    }
}
