//! Laying out a file.

use std::collections::HashSet;
use std::ops::Range;

use mlirdb_ir::Code;
use mlirdb_syntax::{Span, SpanKind, range};

use crate::expectations::Target;
use crate::syntax::spans;
use crate::text::Encoding;
use crate::{Diagnostic, Document, Reading, Source};

/// A file, laid out by [`Source::format`].
#[derive(Debug, Clone)]
pub struct Formatted {
    text: String,
    refusals: Vec<Diagnostic>,
    encoding: Option<Encoding>,
}

impl Source {
    /// Lays the file out: one operation a line, indented by region, with even spacing. Only
    /// whitespace changes.
    ///
    /// A document that cannot be read to its end stays as it is. Errors of verification do not
    /// matter. Lines from an `expected-…` comment to the line that it names are neither broken nor
    /// dropped. Bytecode has no layout, and stays as it is.
    ///
    /// ```
    /// use mlirdb::{Options, Source};
    ///
    /// let text = "func.func @id(%x:i8)->i8{return %x:i8}";
    /// let formatted = Source::parse(text, &Options::new()).format();
    /// assert_eq!(formatted.text(), "func.func @id(%x: i8) -> i8 {\n  return %x : i8\n}\n");
    /// assert!(formatted.refusals().is_empty());
    /// ```
    pub fn format(&self) -> Formatted {
        let old = self.text();
        let encoding = self.encoding;
        if self.is_bytecode() && !old.is_empty() {
            return Formatted { text: old.to_owned(), refusals: Vec::new(), encoding };
        }
        if encoding.is_none() {
            return Formatted {
                text: old.to_owned(),
                refusals: vec![self.why_undecoded()],
                encoding,
            };
        }
        let has_crlf =
            old.split_once('\n').is_some_and(|(first_line, _)| first_line.ends_with('\r'));
        let line_ending = if has_crlf { "\r\n" } else { "\n" };
        let mut text = String::with_capacity(old.len());
        let mut refusals = Vec::new();
        let mut done = 0;
        for document in self.documents() {
            let mut spans = spans(document);
            if let Some(error) = why_unread(document, &spans) {
                refusals.push(error.clone());
                continue;
            }
            let doubtful = doubtful_regions(document);
            spans.retain(|span| span.kind != SpanKind::Region || !doubtful.contains(&span.range));
            text += &old[done..document.range().start];
            let pinned = pinned_lines(document);
            mlirdb_syntax::format(old, document.range(), &spans, &pinned, line_ending, &mut text);
            done = document.range().end;
        }
        text += &old[done..];
        Formatted { text, refusals, encoding }
    }

    fn why_undecoded(&self) -> Diagnostic {
        let is_about_bytes =
            |error: &&Diagnostic| self.text().is_empty() || error.0.code == Code::InvalidEncoding;
        self.diagnostics().find(is_about_bytes).cloned().unwrap_or_else(|| {
            let at = self.text().find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
            let message = "these bytes are not valid text, and formatting would lose them; \
                           save the file as UTF-8";
            Diagnostic(mlirdb_ir::Diagnostic::new(Code::InvalidEncoding, range(at, at), message))
        })
    }
}

impl Formatted {
    /// The new text, to compare with [`Source::text`]. Its lines end as the first line of that
    /// does.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error for each document that was left as it is, or one for a file that is not all text.
    pub fn refusals(&self) -> &[Diagnostic] {
        &self.refusals
    }

    /// The new text in the file's encoding, with its byte-order mark. `None` if the file was not
    /// all text.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        self.encoding.map(|encoding| encoding.encode(&self.text))
    }
}

/// Each `{ }` on one line that an operation without a format is taken to have as a region. It may
/// as well be a dictionary, whose spaces are the author's.
fn doubtful_regions(document: &Document) -> HashSet<Range<usize>> {
    let mut doubtful = HashSet::new();
    for op in document.operations().filter(|op| op.reading() == Reading::Partial) {
        for range in op.regions().filter_map(|region| region.range()) {
            let written = &document.source_text()[range.clone()];
            if written.trim_start_matches(['{', ' ', '\t']) == "}" {
                doubtful.insert(range);
            }
        }
    }
    doubtful
}

/// The lines from each `expected-…` comment to the line that it names, sorted and joined where they
/// overlap. Breaking or dropping one would make the comment point elsewhere, and nothing says which
/// operation of a line it means.
fn pinned_lines(document: &Document) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    for expectation in document.expectations() {
        if let Target::Line(target) = expectation.target {
            let own = expectation.own_line;
            runs.push(own.start.min(target.start)..own.end.max(target.end));
        }
    }
    runs.sort_by_key(|run| run.start);

    let mut joined: Vec<Range<usize>> = Vec::new();
    for run in runs {
        match joined.last_mut() {
            Some(last) if run.start <= last.end => last.end = last.end.max(run.end),
            _ => joined.push(run),
        }
    }
    joined
}

/// The error because of which it is not certain where the document's statements end.
fn why_unread<'a>(document: &'a Document, spans: &[Span]) -> Option<&'a Diagnostic> {
    let errors = || document.errors();
    errors()
        .find(|error| {
            matches!(error.0.code, Code::Syntax | Code::LimitExceeded | Code::InvalidEncoding)
        })
        .or_else(|| {
            let broken = spans.iter().find(|span| span.kind == SpanKind::Broken)?;
            errors()
                .find(|error| error.range().start >= broken.range.start)
                .or_else(|| errors().next())
        })
}
