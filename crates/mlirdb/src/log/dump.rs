//! One dump of a log, and what its pass did.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use mlirdb_syntax::DUMP_HEADER;

use super::Uncertainty;
use super::folder::DumpFile;
use super::header::{Header, Moment};
use super::held::{Comparison, Held};
use crate::{Change, Document, Operation, Source};

/// One dump of a [`Log`](crate::Log), with what its pass did to the operation that it shows.
#[derive(Clone)]
pub struct Dump {
    number: usize,
    source: Source,
    pub(super) file: Option<Arc<DumpFile>>,
    pub(super) header: Header,
    pub(super) op: Held,
    pub(super) target: String,
    /// No earlier dump shows its operation.
    pub(super) is_first: bool,
    /// The operations inside that have had dumps of their own before this one.
    pub(super) known_parts: Vec<Held>,
    /// Most passes have one. The changes of one before which the whole module was dumped may show
    /// bit by bit, in the next dump of each function.
    pub(super) comparisons: Vec<Comparison>,
    pub(super) uncertainty: Option<Uncertainty>,
    /// How many operations of each dialect the program has after the pass, if they are counted.
    pub(super) census: BTreeMap<String, usize>,
}

impl Dump {
    /// Its place among the dumps of the log, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The line of its header.
    pub fn line(&self) -> usize {
        let document = self.document();
        document.position(document.range().start.saturating_sub(1)).line
    }

    /// The file that holds it, if the log is a folder.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// What its header says, such as `After CSE (cse)`.
    pub fn title(&self) -> &str {
        self.document().dump_title().unwrap_or_default()
    }

    /// Whether it was taken before or after the pass.
    pub fn moment(&self) -> Moment {
        self.header.moment
    }

    /// What a pipeline calls the pass, such as `cse`; or else its [name](Self::pass_name).
    pub fn pass(&self) -> &str {
        &self.header.pass
    }

    /// The name of the pass's class, such as `CSEPass`.
    pub fn pass_name(&self) -> &str {
        &self.header.name
    }

    /// The options of the pass, without the braces. MLIR 22 and older write none.
    pub fn pass_options(&self) -> &str {
        &self.header.options
    }

    /// Whether the header says that the pass failed.
    pub fn has_failed(&self) -> bool {
        self.header.has_failed
    }

    /// The IR, with its diagnostics.
    pub fn document(&self) -> &Document {
        self.op.get().document
    }

    /// Its header, its IR and its messages. Positions are those in the log.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The operation that it shows.
    pub fn operation(&self) -> Operation<'_> {
        self.op.get()
    }

    /// The name of the symbol that the pass ran on, unless it ran on the whole program.
    pub fn symbol(&self) -> Option<&str> {
        match &self.header.scope {
            _ if self.target.is_empty() => None,
            Some(scope) => scope.symbol.as_deref(),
            None => self.operation().symbol_name(),
        }
    }

    /// The way from the whole program to what the pass ran on, such as `@kernels > @add`. It is
    /// empty for the whole program.
    pub fn target(&self) -> &str {
        &self.target
    }

    /// What the log has before its header. Only the first dump of a file has any.
    pub fn messages_before(&self) -> &str {
        let before = &self.source.text()[..self.document().range().start];
        before.trim_end().rsplit_once('\n').map_or("", |(messages, _)| messages.trim_end())
    }

    /// What the log has between its IR and the next header: diagnostics, reports, final output.
    pub fn messages_after(&self) -> &str {
        self.source.text()[self.document().range().end..].trim_end()
    }

    /// What the pass changed, unless that is [uncertain](Self::uncertainty).
    pub fn changes(&self) -> Option<Vec<Change<'_>>> {
        self.uncertainty.is_none().then(|| self.differences().collect())
    }

    /// Why the log does not tell what the pass changed, if it does not.
    pub fn uncertainty(&self) -> Option<Uncertainty> {
        self.uncertainty
    }

    /// What differs across the pass, even where it is uncertain that the pass is the cause.
    pub fn differences(&self) -> impl Iterator<Item = Change<'_>> {
        self.comparisons.iter().flat_map(Comparison::changes)
    }

    /// The [differences](Self::differences), as [`Operation::unified_diff`] shows them.
    pub fn unified_diff(&self) -> String {
        let changed = self.comparisons.iter().filter(|it| it.has_changes());
        changed.map(|it| it.old.version().hunks_in_dump(it.new.get())).collect()
    }

    /// What the pass did, in one line: `-2 arith.addi, +1 ~1 arith.muli`, or `no change`.
    pub fn summary(&self) -> String {
        let mut signs = BTreeMap::<&str, BTreeMap<char, usize>>::new();
        for change in self.differences() {
            let sign = match change {
                Change::Removed(_) => '-',
                Change::Added(_) => '+',
                Change::Rewired(..) => '~',
            };
            *signs.entry(change.operation().name()).or_default().entry(sign).or_default() += 1;
        }
        let counted = |(name, signs): (&&str, &BTreeMap<char, usize>)| {
            let counts = signs.iter().map(|(sign, count)| format!("{sign}{count}"));
            format!("{} {name}", counts.format(" "))
        };
        let counts = signs.iter().map(counted).join(", ");
        match (self.uncertainty, signs.is_empty()) {
            (None, true) => "no change".to_owned(),
            (None, false) => counts,
            (Some(reason), true) => reason.to_string(),
            (Some(reason), false) => format!("{reason}: {counts}"),
        }
    }

    /// The lines of the headers in its messages. One that starts its line would have ended them.
    pub(super) fn hidden_headers(&self) -> impl Iterator<Item = usize> {
        let end = self.document().range().end;
        let messages = [(0, self.messages_before()), (end, self.messages_after())];
        messages.into_iter().flat_map(move |(start, text)| {
            let headers = text.match_indices(DUMP_HEADER);
            headers.map(move |(offset, _)| self.source.position(start + offset).line)
        })
    }

    pub(super) fn new(
        number: usize,
        file: Option<Arc<DumpFile>>,
        document: &Document,
        source: &Source,
    ) -> Self {
        Self {
            number,
            source: source.clone(),
            file,
            header: Header::parse(document.dump_title().unwrap_or_default()),
            op: Held::new(shown_by(document)),
            target: String::new(),
            is_first: false,
            known_parts: Vec::new(),
            comparisons: Vec::new(),
            uncertainty: None,
            census: BTreeMap::new(),
        }
    }

    pub(super) fn has_differences(&self) -> bool {
        self.comparisons.iter().any(Comparison::has_changes)
    }
}

/// A dump of anything but a module is read into an implicit one.
fn shown_by(document: &Document) -> Operation<'_> {
    let root = document.root();
    let inside = root.regions().flat_map(|region| region.operations());
    match inside.exactly_one() {
        Ok(op) if root.is_implicit() && (op.regions().len() > 0 || op.symbol_name().is_some()) => {
            op
        }
        _ => root,
    }
}

impl fmt::Debug for Dump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "dump {}: {}", self.number, self.title())
    }
}
