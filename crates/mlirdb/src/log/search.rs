//! Finds the pass that added or removed something, or that broke the IR.

use std::collections::{HashMap, HashSet};

use super::{Dump, Log, LogError, Moment, Uncertainty};
use crate::{Change, Diagnostic, Operation, Origin, Type};

/// Which operations [`Dump::find`] looks for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// Those with this name, such as `memref.alloc`.
    Operation(String),
    /// Those of this dialect.
    Dialect(String),
    /// Those with an operand, result or block argument whose type contains this text.
    Type(String),
    /// Those whose `loc(…)` names this place, also as a part of a fusion or as a call site.
    Place {
        /// The file's name, or the end of its path.
        file: String,
        /// The line.
        line: u32,
        /// The column; `None` for any.
        column: Option<u32>,
    },
}

/// What one pass did to the operations of a [`Pattern`].
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Found<'a> {
    /// Those that are only in the IR before the pass.
    pub removed: Vec<Operation<'a>>,
    /// Those that are only in the IR after it.
    pub added: Vec<Operation<'a>>,
    /// Those that are there already when a dump first shows their part of the program.
    pub present: Vec<Operation<'a>>,
}

/// The first IR of a log that has an error.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Invalid {
    /// The first dump that shows the error.
    pub dump: Dump,
    /// The dump of the pass that made it: the same one, or one from before that pass. `None` if the
    /// error may be older, because no earlier dump shows the operation or the pass changed nothing;
    /// or if the dump is cut off.
    pub cause: Option<Dump>,
}

impl Dump {
    /// The [differences](Self::differences) that concern these operations. One whose attributes or
    /// types change is both removed and added.
    pub fn find(&self, pattern: &Pattern) -> Found<'_> {
        let mut types = HashMap::new();
        let mut found = Found::default();
        if self.is_first {
            let known: HashSet<_> =
                self.known_parts.iter().flat_map(|it| it.get().walk()).collect();
            for op in self.operation().walk() {
                if !known.contains(&op) && pattern.fits(op, &mut types) {
                    found.present.push(op);
                }
            }
        }
        for change in self.differences() {
            match change {
                Change::Removed(op) if pattern.fits(op, &mut types) => found.removed.push(op),
                Change::Added(op) if pattern.fits(op, &mut types) => found.added.push(op),
                _ => {}
            }
        }
        found
    }

    /// The errors of its IR.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.document().errors()
    }

    /// Whether the IR after its pass is in `later`, and has one of the errors there.
    fn leads_to_error(&self, later: &Self) -> bool {
        self.comparisons.iter().any(|comparison| {
            let new = comparison.new.get();
            let is_inside = |error: &Diagnostic| {
                new.parent().is_none() || new.range().contains(&error.range().start)
            };
            comparison.has_changes()
                && new.document.root() == later.document().root()
                && later.errors().any(is_inside)
        })
    }
}

impl Log {
    /// The first dump that has an error, and the pass that made it. The rest of the log is not
    /// read.
    pub fn first_invalid(mut self) -> Result<Option<Invalid>, LogError> {
        let dump = loop {
            let Some(dump) = self.read()? else { return Ok(None) };
            self.tracker.finished.clear();
            let invalid = dump.document().has_errors().then(|| dump.number());
            self.tracker.add(dump);
            if let Some(number) = invalid {
                self.tracker.end_run();
                let mut finished = self.tracker.finished.iter();
                break finished
                    .find(|it| it.number() == number)
                    .expect("all have finished")
                    .clone();
            }
        };
        // A pass further in is finished first.
        let mut finished = self.tracker.finished.into_iter();
        let cause = match dump.moment() {
            Moment::Before => finished.find(|earlier| earlier.leads_to_error(&dump)),
            Moment::After if dump.uncertainty() == Some(Uncertainty::FirstDump) => {
                dump.has_failed().then(|| dump.clone())
            }
            Moment::After if dump.uncertainty() == Some(Uncertainty::CutOff) => None,
            // A function is verified alone, so its use of a symbol is first faulted in the next dump
            // of its module.
            Moment::After if dump.uncertainty().is_none() && !dump.has_differences() => {
                dump.has_failed().then(|| dump.clone())
            }
            Moment::After => Some(dump.clone()),
        };
        Ok(Some(Invalid { dump, cause }))
    }
}

impl Pattern {
    /// `types` remembers which types fit, since most repeat.
    fn fits<'a>(&self, op: Operation<'a>, types: &mut HashMap<&'a Type, bool>) -> bool {
        match self {
            Self::Operation(name) => op.name() == name,
            Self::Dialect(name) => op.dialect() == name,
            Self::Type(text) => {
                let blocks = op.regions().flat_map(|region| region.blocks());
                let values = op.results().chain(blocks.flat_map(|block| block.arguments()));
                let mut all = values.map(|it| it.ty()).chain(op.operands().map(|it| it.ty()));
                let contains = |ty: &Type| {
                    crate::ir::short_text(ty).unwrap_or_else(|start| start).contains(text.as_str())
                };
                all.any(|ty| !ty.is_unknown() && *types.entry(ty).or_insert_with(|| contains(ty)))
            }
            Self::Place { file, line, column } => {
                let origin =
                    op.inner.location().and_then(|it| Origin::of(op.document.module(), it));
                origin.into_iter().flat_map(|origin| origin.frames).any(|frame| {
                    let folder = frame.place.file.strip_suffix(file.as_str());
                    folder.is_some_and(|it| it.is_empty() || it.ends_with(['/', '\\']))
                        && frame.place.line == *line
                        && column.is_none_or(|column| column == frame.place.column)
                })
            }
        }
    }
}
