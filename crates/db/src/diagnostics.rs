//! Puts the diagnostics of a document in order, and says each thing once.

use std::cmp::Ordering;

use mlirdb_ir::definition::Flag;
use mlirdb_ir::{Code, Diagnostic, Module};
use mlirdb_syntax::{TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::verification::Verdicts;

/// An undefined name gets notes at so many of its further uses.
const MAX_USES: usize = 20;

/// Those to show, and those that one of them stands for. Both are sorted by position.
pub(crate) fn collect(
    module: &Module,
    alias_errors: Vec<Diagnostic>,
    verdicts: &Verdicts,
) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
    let mut all: Vec<Diagnostic> = module.diagnostics().chain(alias_errors).collect();
    all.extend(verdicts.findings().map(|finding| finding.locate(module)));
    arrange(module, all)
}

/// Like [`collect`], given all that was found.
pub(crate) fn arrange(
    module: &Module,
    mut all: Vec<Diagnostic>,
) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
    all.sort_by(order);
    all.dedup();

    // These are about the whole document, and every chunk finds them anew.
    let mut said = FxHashSet::default();
    all.retain(|it| subject_of(it).is_none_or(|subject| said.insert(subject.to_owned())));

    let mut shown: Vec<Diagnostic> = Vec::new();
    let mut unsaid = Vec::new();
    let mut scopes = Scopes::for_repeated_names(module, &all);
    // For each mistake, its place in `shown` and how often it has come again.
    let mut mistakes = FxHashMap::default();
    for diagnostic in all {
        let Some(mistake) = mistake_of(&diagnostic, &mut scopes) else {
            shown.push(diagnostic);
            continue;
        };
        let (first, repeats) = mistakes.entry(mistake).or_insert((shown.len(), 0));
        let Some(first) = shown.get_mut(*first) else {
            shown.push(diagnostic);
            continue;
        };
        *repeats += 1;
        if diagnostic.code != Code::OtherRelease {
            note_use(first, diagnostic.range, *repeats);
        }
        unsaid.push(diagnostic);
    }
    (shown, unsaid)
}

/// Diagnostics are found in an order that depends on the cuts, so only equal ones may tie here.
fn order(a: &Diagnostic, b: &Diagnostic) -> Ordering {
    fn notes(it: &Diagnostic) -> impl Iterator<Item = (TextSize, TextSize, &str)> {
        it.notes.iter().map(|(range, text)| (range.start(), range.end(), text.as_str()))
    }
    let place = |it: &Diagnostic| (it.range.start(), it.range.end(), it.code);
    place(a)
        .cmp(&place(b))
        .then_with(|| a.message.cmp(&b.message))
        .then_with(|| notes(a).cmp(notes(b)))
        .then_with(|| a.suggestion.cmp(&b.suggestion))
}

/// What a diagnostic is about, if that is said once in a document.
fn subject_of(diagnostic: &Diagnostic) -> Option<&str> {
    match diagnostic.code {
        // Its first name is the dialect. A likely slip is not to be hidden behind another warning.
        Code::MissingTable if diagnostic.suggestion.is_none() => {
            diagnostic.message.split('`').nth(1)
        }
        Code::MissingTable | Code::OtherVersion | Code::UnderstatedRequirements => {
            Some(&diagnostic.message)
        }
        _ => None,
    }
}

/// What is equal for the diagnostics that have one cause, such as the uses of a deleted definition.
fn mistake_of(it: &Diagnostic, scopes: &mut Scopes) -> Option<(Code, String, Option<TextRange>)> {
    match it.code {
        Code::OtherRelease => Some((it.code, String::new(), None)),
        Code::UndefinedAlias | Code::UndefinedSymbol => Some((it.code, it.message.clone(), None)),
        _ if is_of_a_local_name(it) => Some((it.code, it.message.clone(), scopes.around(it.range))),
        _ => None,
    }
}

fn is_of_a_local_name(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.code, Code::UndefinedValue | Code::UndefinedBlock)
}

/// Adds the use with this number to the notes of the first.
fn note_use(first: &mut Diagnostic, at: TextRange, number: usize) {
    if number <= MAX_USES {
        first.notes.push((at, "also used here".to_owned()));
    } else if let Some((_, last)) = first.notes.last_mut() {
        *last = format!("also used here, and later: {} more", number - MAX_USES);
    }
}

/// The operations that are isolated from above. A name in one has nothing to do with the same name
/// in another.
struct Scopes {
    /// Those that have not started yet, the last first.
    coming: Vec<TextRange>,
    open: Vec<TextRange>,
}

impl Scopes {
    /// Looks only at the part of the document in which a name is undefined more than once.
    fn for_repeated_names(module: &Module, sorted: &[Diagnostic]) -> Self {
        let mut first_uses = FxHashMap::default();
        let mut part: Option<TextRange> = None;
        for diagnostic in sorted.iter().filter(|it| is_of_a_local_name(it)) {
            let first = *first_uses.entry(&diagnostic.message).or_insert(diagnostic.range);
            if first != diagnostic.range {
                part = Some(part.unwrap_or(first).cover(first).cover(diagnostic.range));
            }
        }
        let operations = part.into_iter().flat_map(|part| module.operations_overlapping(part));
        let isolated = operations.filter(|op| op.has(Flag::IsolatedFromAbove));
        let mut coming: Vec<_> = isolated.map(|op| op.range()).collect();
        coming.sort_unstable_by_key(|range| std::cmp::Reverse(range.start()));
        Self { coming, open: Vec::new() }
    }

    /// The innermost one around a place. The places must come in order.
    fn around(&mut self, place: TextRange) -> Option<TextRange> {
        while let Some(next) = self.coming.pop_if(|next| next.start() <= place.start()) {
            self.open.push(next);
        }
        while self.open.pop_if(|innermost| innermost.end() <= place.start()).is_some() {}
        self.open.last().copied()
    }
}

#[cfg(test)]
mod tests {
    use mlirdb_ir::name_errors::redefinition;
    use mlirdb_syntax::range;

    use super::*;

    #[test]
    fn diagnostics_that_differ_only_in_a_note_or_a_suggestion_have_an_order() {
        let [early, late] = [0, 4].map(|at| redefinition("%a", range(8, 10), range(at, at + 2)));
        let suggesting = Diagnostic { suggestion: Some("%b".into()), ..late.clone() };
        assert_eq!([order(&early, &late), order(&late, &suggesting)], [Ordering::Less; 2]);
    }
}
