//! The documents of a file, each linked and verified.

use std::sync::{Arc, OnceLock};

use mlirdb_ir::{Diagnostic, Module};
use mlirdb_lower::{AliasTable, BodyContext};
use mlirdb_syntax::{Change, DocumentSpan, Marks, TextRange, TextSize, count_alias_marks};

use crate::database::{Db, File, Options, memos};
use crate::documents::{Document, scanned};
use crate::verification::{self, Verdicts};
use crate::{aliases, chunks, diagnostics, parallel, patch};

/// Documents are shared out among the threads if none has more than one part in so many of the
/// file.
const FEWEST_PARTS: usize = 8;

/// From so many aliases on, checking them takes longer than waking a worker.
const MANY_ALIASES: usize = 1_000;

/// All that is known about one document.
#[derive(Debug)]
pub struct Analysis {
    pub span: DocumentSpan,
    pub module: Module,
    /// Sorted by position.
    pub diagnostics: Vec<Diagnostic>,
    /// Those that an earlier one stands for. Sorted by position.
    pub unsaid: Vec<Diagnostic>,
    /// Only a file that will be edited has this.
    pub(crate) kept: Option<Arc<Kept>>,
}

/// What the analysis after an edit can use again. Offsets count from the start of the document.
#[derive(Debug)]
pub(crate) struct Kept {
    pub marks: Arc<Marks>,
    /// The edits that `marks` do not know of.
    pub unscanned: Option<Change>,
    /// `None` if the document cannot be patched.
    pub for_patches: Option<Arc<ForPatches>>,
    pub has_alias_errors: bool,
    pub verdicts: Verdicts,
}

/// What it takes to read one chunk again.
#[derive(Debug)]
pub(crate) struct ForPatches {
    /// That of each chunk but the implicit module's.
    pub contexts: Vec<BodyContext>,
    pub aliases: Arc<AliasTable>,
}

#[salsa::tracked(returns(ref), no_eq)]
pub(crate) fn analyses(db: &dyn Db, file: File) -> Arc<[Analysis]> {
    // Even an analysis that is only moved depends on the tables.
    memos(db);
    let spans = file.documents(db);
    let options = file.options(db);
    let earlier = file.earlier(db).as_ref();

    // The chunks of a large document share the threads out better. What other threads read is not
    // recorded for this query, which matters only after an edit.
    let largest_share = file.text(db).len() / FEWEST_PARTS;
    let is_small = |span: &DocumentSpan| span.range.len() <= largest_share;
    let shares_documents = options.parallel && !options.incremental && spans.iter().all(is_small);
    // Threads that are busy with documents have no time to help with one's chunks.
    let options = Options { parallel: options.parallel && !shares_documents, ..options };

    let analyses = parallel::map(db, shares_documents, spans.len(), |db, index| {
        let span = &spans[index];
        let anew = |earlier| analyse(db, Document::new(db, file, index), span, earlier, options);
        match earlier.and_then(|earlier| earlier.of(span)) {
            Some((earlier, None)) => earlier.moved_to(span),
            Some((earlier, Some(change))) => patch::patched(db, file, span, earlier, change)
                .unwrap_or_else(|| anew(Some(earlier))),
            None => anew(None),
        }
    });
    analyses.into()
}

/// Cuts and links a whole document. Chunks that are as before are neither read nor verified again.
fn analyse<'db>(
    db: &'db dyn Db,
    document: Document<'db>,
    span: &DocumentSpan,
    earlier: Option<&Analysis>,
    options: Options,
) -> Analysis {
    let chunks::Read { module, contexts, is_plain } = chunks::read(db, document, options);
    let module = module.moved_to(TextSize::new(span.range.start as u32));
    let earlier = earlier.and_then(|earlier| Some((&earlier.module, earlier.kept.as_deref()?)));

    // A dump has an alias for each operation, and few edits change their order.
    let find_alias_errors = || match earlier {
        Some((old, kept))
            if !kept.has_alias_errors && old.alias_order() == module.alias_order() =>
        {
            Vec::new()
        }
        _ => module.alias_errors(),
    };
    let verifying = verification::options_for(span, &module);
    let earlier_verdicts = earlier.map(|(_, kept)| &kept.verdicts);

    // One worker checks the aliases before it helps to verify.
    let found = OnceLock::new();
    let is_parallel = options.parallel && module.alias_definition_count() >= MANY_ALIASES;
    let check_aliases = |()| _ = found.set(find_alias_errors());
    let verdicts = parallel::with_helpers(is_parallel, check_aliases, |hand_over| {
        hand_over(());
        Verdicts::of(db, &module, verifying, earlier_verdicts, options)
    });
    let alias_errors = found.into_inner().unwrap_or_else(find_alias_errors);
    let has_alias_errors = !alias_errors.is_empty();
    let (diagnostics, unsaid) = diagnostics::collect(&module, alias_errors, &verdicts);

    let mut kept = None;
    if options.incremental {
        let marks = scanned(db, document).marks.clone();
        // What only looks like the definition of an alias is in the table, and may span chunks.
        let alias_marks = count_alias_marks(marks.within(0..span.range.len()));
        let mut for_patches = None;
        if is_plain && alias_marks == module.alias_definition_count() {
            let aliases = aliases::alias_table(db, document).clone();
            for_patches = Some(Arc::new(ForPatches { contexts, aliases }));
        }
        kept = Some(Arc::new(Kept {
            marks,
            unscanned: None,
            for_patches,
            has_alias_errors,
            verdicts,
        }));
    }
    Analysis { span: span.clone(), module, diagnostics, unsaid, kept }
}

impl Analysis {
    /// That of the same text at another place in the file.
    fn moved_to(&self, span: &DocumentSpan) -> Self {
        let from = TextSize::new(self.span.range.start as u32);
        let to = TextSize::new(span.range.start as u32);
        let moved = |all: &[Diagnostic]| {
            all.iter().map(|it| it.located(|range: TextRange| range - from + to)).collect()
        };
        Self {
            span: span.clone(),
            module: self.module.moved_to(to),
            diagnostics: moved(&self.diagnostics),
            unsaid: moved(&self.unsaid),
            kept: self.kept.clone(),
        }
    }
}
