//! Chooses among the definitions that an operation has in several releases or versions.
//!
//! Compilers sit between releases, so each operation is judged alone: it gets the first definition
//! that its text fits. The release that the text is read as comes first.
//!
//! Regions cannot be taken out of a chunk again, so an operation that has some needs a trial in
//! another chunk before it is read. Nearly all fit their first definition, and so a chunk is first
//! read [without such trials](RegionTrials).

use std::iter::Peekable;
use std::sync::Arc;

use itertools::Itertools;
use mlirdb_ir::definition::{Definition, Flag, Kind};
use mlirdb_ir::{Code, Diagnostic, Fingerprinted, Reading, Signature};
use mlirdb_syntax::{TextRange, TextSize, TokenKind};
use smol_str::SmolStr;

use crate::builder::Builder;
use crate::operation::Pending;
use crate::reader::{Failure, Read, Reader};
use crate::translation;

/// Whether an operation with regions is tried before it is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RegionTrials {
    Made,
    /// It is taken to fit its first definition.
    Skipped,
    /// One did not, so the chunk must be read again.
    Missed,
}

/// The definitions that a name may have, in the order in which they are tried.
pub(crate) type Candidates = Peekable<Box<dyn Iterator<Item = Arc<Definition>>>>;

/// What comes of reading an operation under one definition.
pub(crate) enum Fit {
    Whole,
    /// The text is read, but the operation breaks a rule.
    Invalid {
        error: Diagnostic,
        /// Its counts and constraints are right, so the rule is one of its own.
        is_as_declared: bool,
    },
    /// The text has properties that the definition lacks, and that would be dropped.
    Lossy {
        is_valid: bool,
    },
    /// The release in hand has the operation, but no table gives its syntax.
    Gap,
    Unread(Failure),
}

impl Fit {
    /// The higher, the more likely it is that the text is meant for this definition.
    fn nearness(&self) -> (u8, TextSize) {
        match self {
            Self::Whole => (5, TextSize::default()),
            Self::Gap => (4, TextSize::default()),
            Self::Invalid { .. } => (3, TextSize::default()),
            Self::Lossy { is_valid } => (1 + u8::from(*is_valid), TextSize::default()),
            Self::Unread(Failure(None)) => (0, TextSize::default()),
            Self::Unread(Failure(Some(error))) => (0, error.range.start()),
        }
    }
}

impl<'a> Reader<'a> {
    /// The definitions that the name may have: the one of the release in hand, if there is one,
    /// then those of the other releases. These are compiled only when one of them is asked for.
    pub(crate) fn candidates(
        &self,
        kind: Kind,
        name: &str,
        own: Option<Arc<Definition>>,
    ) -> Candidates {
        let varies = own.as_ref().is_none_or(|definition| definition.standing.varies());
        let (dialects, name) = (self.dialects().clone(), SmolStr::new(name));
        let others = move || if varies { dialects.variants(kind, &name) } else { Vec::new() };
        let others = std::iter::once_with(others).flatten();
        let Some(source) = self.dialects().edition().source else {
            let all: Box<dyn Iterator<Item = _>> = Box::new(own.into_iter().chain(others));
            return all.peekable();
        };

        // What is to be translated must first mean what it does in its own release. But a terminator
        // that only one of the two implies could not be added or taken away afterwards.
        let comes_first = |definition: &Definition| {
            let terminator = definition.traits.implicit_terminator();
            definition.standing.span.contains(source)
                && own.as_ref().is_none_or(|own| own.traits.implicit_terminator() == terminator)
        };
        let all = own.clone().into_iter().chain(others);
        let all: Box<dyn Iterator<Item = _>> = Box::new(all.sorted_by_key(|it| !comes_first(it)));
        all.peekable()
    }

    /// Whether the release that the text is held to reads this name as that of no table, although
    /// another release lists it: it lacks the whole dialect, or leaves the dialect open.
    pub(crate) fn is_unregistered_in_release(&self, kind: Kind, name: &str) -> bool {
        let registry = self.dialects();
        let edition = registry.edition();
        if !edition.is_held {
            return false;
        }
        let Some((dialect, mnemonic)) = name.split_once('.') else { return false };
        if !registry.has_dialect(dialect) || registry.has_entry(kind.section(), dialect, mnemonic) {
            return false;
        }
        let has_members = |kind: Kind| registry.names(dialect, kind.section()).next().is_some();
        let is_lacking = !has_members(Kind::Operation) && !has_members(kind);
        if !is_lacking && registry.is_closed(dialect, kind) {
            return false;
        }
        // Printing follows a rename. Only text that needs no translation keeps a newer name, as
        // that release's own printer does.
        let is_renamed = |variant: &Arc<Definition>| {
            let is_older = variant.standing.span.last < edition.release;
            (edition.translates || edition.source.is_some() && is_older)
                && translation::counterpart(registry, variant).is_some()
        };
        let variants = registry.variants(kind, name);
        !variants.is_empty() && !variants.iter().any(is_renamed)
    }

    /// The first candidate that fits or else, so that its error is the one reported, the nearest.
    pub(crate) fn best_fit(
        &mut self,
        candidates: impl Iterator<Item = Arc<Definition>>,
        mut judge: impl FnMut(&mut Self, &Arc<Definition>) -> Fit,
    ) -> Option<(Arc<Definition>, Fit)> {
        let mut best: Option<(Arc<Definition>, Fit)> = None;
        for candidate in candidates {
            // A broken rule is not excused by a definition that merely does not check it.
            let breaks_rule = matches!(best, Some((_, Fit::Invalid { is_as_declared: true, .. })));
            if breaks_rule && candidate.unchecked {
                continue;
            }
            let fit = judge(self, &candidate);
            if matches!(fit, Fit::Whole) {
                return Some((candidate, fit));
            }
            if best.as_ref().is_none_or(|(_, earlier)| fit.nearness() > earlier.nearness()) {
                best = Some((candidate, fit));
            }
        }
        best
    }

    /// Holds a signature to all checks that need nothing else. An error goes to `at`.
    pub(crate) fn fit_of(&mut self, signature: &Fingerprinted<Signature>, at: TextRange) -> Fit {
        if self.passes_off_own_attribute(signature) {
            return Fit::Unread(Failure(None));
        }
        if signature.reading != Reading::Exact {
            return Fit::Whole;
        }
        if has_attribute_of_other_name(signature) {
            return Fit::Lossy { is_valid: true };
        }
        let Some(problem) = &self.memo.verifying.report(signature).problem else {
            return Fit::Whole;
        };
        let error = problem.to_diagnostic(&signature.name, at);
        Fit::Invalid { error, is_as_declared: mlirdb_verify::is_as_declared(signature) }
    }

    /// Whether another release's definition fits only because it takes for discardable, and so does
    /// not check, an attribute that the operation declares in the release in hand.
    fn passes_off_own_attribute(&self, signature: &Signature) -> bool {
        let Some(definition) = &signature.definition else { return false };
        let discardable = signature.attributes.entries();
        if discardable.is_empty() || definition.standing.foreign().is_none() {
            return false;
        }
        let Ok(Some(own)) = self.dialects().definition(Kind::Operation, &definition.name) else {
            return false;
        };
        let mut declared = own.kept_slots().iter().filter(|slot| slot.other_names.is_empty());
        declared.any(|slot| discardable.iter().any(|(name, _)| *name == slot.name))
    }

    /// Reads a custom form without regions if it fits the definition of the release in hand, as
    /// nearly all do. Otherwise nothing is left of the attempt.
    pub(crate) fn form_of_own_release(
        &mut self,
        own: &Arc<Definition>,
        pending: &mut Pending<'a>,
    ) -> Option<Fingerprinted<Signature>> {
        let comes_first = own.syntax.is_some() && self.dialects().edition().source.is_none();
        if !comes_first || !own.regions.is_empty() || self.is_probing {
            return None;
        }
        let start = self.cursor.previous_end();
        let (_, Some(signature)) = self.try_custom_form(own, pending) else {
            self.cursor.seek(start);
            *pending = pending.before_form();
            return None;
        };
        Some(self.translated(signature))
    }

    /// Reads a custom form that has several definitions, or one that it need not fit.
    pub(crate) fn varying_form(
        &mut self,
        first: Arc<Definition>,
        others: Candidates,
        pending: &mut Pending<'a>,
    ) -> Read<Fingerprinted<Signature>> {
        // Trials inside a trial would multiply.
        if self.is_probing {
            return self.defined_form(first, pending).map(Fingerprinted::new);
        }
        if !first.regions.is_empty() {
            if !first.standing.varies() {
                return self.form_with_regions(first, pending);
            }
            if self.region_trials != RegionTrials::Made {
                return self.form_without_trial(first, pending);
            }
        }
        // The error for a missing custom form is left to the first, if all lack one.
        let candidates = std::iter::once(first.clone()).chain(others);
        let candidates = candidates.filter(|definition| definition.syntax.is_some());

        let start = self.cursor.previous_end();
        let mut read_already = None;
        let best = self.best_fit(candidates, |reader, definition| {
            let mut trial = pending.before_form();
            let (fit, signature) = reader.try_custom_form(definition, &mut trial);
            match signature {
                Some(signature) => read_already = Some((signature, trial)),
                None => reader.cursor.seek(start),
            }
            fit
        });

        let signature = match (read_already, best) {
            (Some((signature, trial)), _) => {
                *pending = trial;
                signature
            }
            (None, Some((definition, Fit::Invalid { error, .. })))
                if definition.followed.is_some() && error.code.may_be_other_version() =>
            {
                return self.as_other_version(error.into(), pending);
            }
            (None, Some((definition, Fit::Unread(failure))))
                if definition.followed.is_some() && failure.may_be_other_version() =>
            {
                return self.as_other_version(failure, pending);
            }
            (None, Some((definition, _))) => {
                Fingerprinted::new(self.defined_form(definition, pending)?)
            }
            (None, None) => match self.defined_form(first, pending) {
                Ok(signature) => Fingerprinted::new(signature),
                Err(failure) => return self.as_other_version(failure, pending),
            },
        };
        Ok(self.translated(signature))
    }

    /// Reads an operation that has no other definition to try, and so needs no trial. If it does
    /// not fit, the regions that it has got so far stay. The verifier excuses a broken rule.
    fn form_with_regions(
        &mut self,
        definition: Arc<Definition>,
        pending: &mut Pending<'a>,
    ) -> Read<Fingerprinted<Signature>> {
        let read = self.defined_form(definition, pending);
        match read.and_then(|signature| self.check_whole(signature, pending)) {
            Ok(signature) => Ok(signature),
            Err(failure) => self.as_other_version(failure, pending),
        }
    }

    /// Reads an operation with regions under its first definition, in the hope that it fits.
    fn form_without_trial(
        &mut self,
        definition: Arc<Definition>,
        pending: &mut Pending<'a>,
    ) -> Read<Fingerprinted<Signature>> {
        if definition.is_readable() && definition.standing.foreign().is_none() {
            let read = self.defined_form(definition, pending);
            if let Ok(signature) = read.and_then(|signature| self.check_whole(signature, pending))
                && signature.reading == Reading::Exact
                && matches!(self.fit_of(&signature, pending.name_range), Fit::Whole)
            {
                return Ok(signature);
            }
        }
        self.region_trials = RegionTrials::Missed;
        // Nobody sees this error, but it keeps the operation out of templates and copies.
        Err(Diagnostic::new(Code::Syntax, pending.name_range, "this needs a trial").into())
    }

    /// A format has read all of the operation only if no text is left over, and no result.
    fn check_whole(
        &mut self,
        signature: Signature,
        pending: &Pending<'a>,
    ) -> Read<Fingerprinted<Signature>> {
        if !self.at_end_of_operation() {
            return Err(self.expected("the end of the operation"));
        }
        check_result_count(pending, &signature)?;
        Ok(self.shared_signature(Fingerprinted::new(signature), pending.name_range))
    }

    /// Tries one definition. A signature is returned if the operation has thereby been read for
    /// good; otherwise nothing is left of the trial, but the cursor may have moved.
    fn try_custom_form(
        &mut self,
        definition: &Arc<Definition>,
        trial: &mut Pending<'a>,
    ) -> (Fit, Option<Fingerprinted<Signature>>) {
        if !definition.is_readable() {
            let is_own = definition.standing.foreign().is_none();
            return (if is_own { Fit::Gap } else { Fit::Unread(Failure(None)) }, None);
        }
        let name_range = trial.name_range;
        let mut read = |reader: &mut Self| -> Read<_> {
            let signature = reader.custom_form(definition.clone(), trial)?;
            reader.check_whole(signature, trial)
        };

        let has_regions = !definition.regions.is_empty();
        // Templates of regions hold only for the first definition.
        if has_regions && self.region_trials == RegionTrials::Skipped {
            self.region_trials = RegionTrials::Missed;
        }
        let before = self.chunk.tally();
        let was_guessing = std::mem::take(&mut self.is_guessing);
        let outcome = if has_regions { self.probe(read) } else { read(self) };
        self.is_guessing = was_guessing;

        let (fit, signature) = match outcome {
            Ok(signature) => (self.fit_of(&signature, name_range), Some(signature)),
            // An error about the whole operation comes only after all of its text has been read.
            Err(Failure(Some(error))) if error.range == name_range => {
                (Fit::Invalid { error: *error, is_as_declared: false }, None)
            }
            Err(failure) => (Fit::Unread(failure), None),
        };
        if matches!(fit, Fit::Whole) && !has_regions {
            return (fit, signature);
        }
        self.chunk.forget_since(before);
        (fit, None)
    }

    /// Whether what comes next cannot be more of the operation's text.
    fn at_end_of_operation(&mut self) -> bool {
        match self.cursor.byte() {
            None | Some(b'}') => return true,
            Some(b'%') => return self.cursor.at_line_start() || self.at_results(),
            Some(b'"') => return self.cursor.at_line_start() || self.at_generic_form(),
            Some(b'^') => return self.cursor.at_line_start(),
            // No statement starts with these, so even a new line goes on with the operation.
            Some(b'-' | b':' | b',' | b'=' | b'<' | b'(' | b'[') => return false,
            _ if self.cursor.at_line_start() || self.cursor.at("loc") => return true,
            _ => {}
        }
        let next = self.peek();
        let name = self.full_name(next.text);
        next.kind == TokenKind::Keyword
            && (next.text.contains('.')
                || matches!(self.definition(Kind::Operation, &name, next.range), Ok(Some(_))))
    }

    /// Runs `read` on a chunk that is thrown away, and passes over the contents of regions. The
    /// cursor stays where it is.
    fn probe<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut scratch =
            Builder::new(self.chunk.source.text.clone(), self.memo.placeholder.clone());
        let root = scratch.new_region();
        scratch.open_region(root, self.chunk.default_dialect().clone());

        // The braces of a hole look empty, but are not.
        if self.chunk.in_root() {
            scratch.holes = self.chunk.holes.clone();
        }

        let chunk = std::mem::replace(&mut self.chunk, scratch);
        let regions = std::mem::take(&mut self.regions);
        let was_probing = std::mem::replace(&mut self.is_probing, true);
        let cursor = self.cursor.clone();
        let outcome = read(self);
        // The holes that the trial has passed must not seem misread to an error before them.
        let trial = std::mem::replace(&mut self.cursor, cursor);
        self.reach_of_trials = self.reach_of_trials.max(trial.reach());
        self.is_probing = was_probing;
        self.regions = regions;
        self.chunk = chunk;
        outcome
    }

    /// Moves to the `}` that closes the region which has just been opened. Of its contents, only a
    /// block shows that there are any.
    pub(crate) fn skip_region_contents(&mut self) {
        if !self.at_byte(b'}') {
            self.chunk.last_block(self.chunk.current_region());
        }
        let inside = self.cursor.previous_end();
        if let Some(&end) = self.ends_of_contents.get(&inside) {
            return self.cursor.seek(end);
        }
        // The operations inside will have trials too, which must not pass over the same text again.
        let mut open = vec![inside];
        while let Some(byte) = self.cursor.byte() {
            if self.at_stray() {
                self.bump();
                continue;
            }
            if self.at_unclosed_string() {
                // The string has swallowed whatever closes the braces of its line.
                let before = &self.cursor.text()[..self.cursor.position()];
                let line = before.rfind('\n').unwrap_or(0).max(inside);
                open.truncate(open.partition_point(|&start| start <= line));
                self.skip_unclosed_string();
                continue;
            }
            if byte == b'}' {
                let inside = open.pop().expect("the loop ends with the last brace");
                self.ends_of_contents.insert(inside, self.cursor.previous_end());
                if open.is_empty() {
                    return;
                }
            }
            self.bump();
            if byte == b'{' {
                open.push(self.cursor.previous_end());
            }
        }
        for inside in open {
            self.ends_of_contents.insert(inside, self.cursor.previous_end());
        }
    }

    /// Where the operation's dialect moves with its project, turns a failure into a warning and
    /// reads the operation as without a table.
    pub(crate) fn as_other_version(
        &mut self,
        mut failure: Failure,
        pending: &mut Pending<'a>,
    ) -> Read<Fingerprinted<Signature>> {
        let dialect = pending.name.split_once('.').map_or("", |(dialect, _)| dialect);
        if self.dialects().followed(dialect).is_some()
            && let Some(error) = &mut failure.0
        {
            // No version explains a brace without a partner.
            if let Some(stray) = self.stray_to_blame(pending, error.range.start().into()) {
                return Err(self.stray_error(stray));
            }
            if error.code == Code::Syntax {
                error.message = format!("`{}`: {}", pending.name, error.message);
            }
        }
        let warning = self.warning_for(dialect, failure)?;
        self.rewind(pending);
        pending.is_of_other_version = true;
        let signature = self.free_form(pending);
        // Nor a lost quote or a brace further on, which only the walk over the tokens has found.
        let lacks_brace = pending.regions.iter().any(|&id| self.chunk.ir.regions[id].lacks_brace);
        if signature.reading != Reading::Broken && !lacks_brace {
            self.chunk.report(warning);
        }
        Ok(Fingerprinted::new(signature))
    }

    /// Reports a failure as `other-version` if another version of the dialect may explain it, and
    /// otherwise returns it.
    pub(crate) fn excuse(&mut self, dialect: &str, failure: Failure) -> Read<()> {
        let warning = self.warning_for(dialect, failure)?;
        self.chunk.report(warning);
        Ok(())
    }

    /// The warning that [`Self::excuse`] would report.
    fn warning_for(&self, dialect: &str, failure: Failure) -> Read<Diagnostic> {
        match (failure, self.dialects().followed(dialect)) {
            (Failure(Some(error)), Some(followed)) if error.code.may_be_other_version() => {
                let message = followed.explain(&error.message);
                Ok(Diagnostic { code: Code::OtherVersion, message, ..*error })
            }
            (failure, _) => Err(failure),
        }
    }

    /// The operation as the release in hand has it, if that is asked for and can be done.
    pub(crate) fn translated(
        &mut self,
        read: Fingerprinted<Signature>,
    ) -> Fingerprinted<Signature> {
        let Some(definition) = &read.definition else { return read };
        if definition.standing.foreign().is_none() || !self.dialects().edition().translates {
            return read;
        }
        let Some(translated) = translation::operation(self.dialects(), &read) else { return read };
        let translated = Fingerprinted::new(translated);
        match self.fit_of(&translated, TextRange::default()) {
            Fit::Whole => translated,
            _ => read,
        }
    }
}

/// Whether an operation with this definition may have to be read under another, or under none.
pub(crate) fn needs_trial(definition: &Definition) -> bool {
    let may_differ = definition.standing.varies() || definition.followed.is_some();
    may_differ && !definition.traits.has(Flag::Unregistered)
}

/// Whether an inherent attribute is written with the name that it has in another release, and so
/// would become a discardable one.
pub(crate) fn has_attribute_of_other_name(signature: &Signature) -> bool {
    let slots = signature.definition.iter().flat_map(|definition| definition.kept_slots());
    slots.flat_map(|slot| &slot.other_names).any(|name| signature.attributes.get(name).is_some())
}

fn check_result_count(trial: &Pending<'_>, signature: &Signature) -> Read<()> {
    let named = trial.named_results;
    let actual = signature.result_types.len();
    if named == 0 || named == actual {
        return Ok(());
    }
    let message = format!("{named} results are named, but this `{}` has {actual}", signature.name);
    Err(Diagnostic::new(Code::CountMismatch, trial.name_range, message).into())
}

impl Failure {
    fn may_be_other_version(&self) -> bool {
        self.0.as_ref().is_some_and(|error| error.code.may_be_other_version())
    }
}
