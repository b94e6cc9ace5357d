//! Takes out of a file what should not be shared.
//!
//! The passes go through the tokens, so that they miss nothing in comments, aliases, or operations
//! and attributes that have no table. The IR tells them what a token means.

mod aliases;
mod care;
mod integers;
mod locations;
mod names;
mod scanner;
mod strings;
mod unread;
mod unused;
mod weights;

use std::ops::Range;

use rustc_hash::FxHashSet;

use self::care::{Fault, carefully};
use self::names::Pseudonyms;
use super::refusal;
use crate::bytecode::Stored;
use crate::{Diagnostic, Document, Edits, RewriteError, Source};

/// What [`Source::strip`] takes out.
#[derive(Debug, Clone, Default)]
pub struct StripOptions {
    weights: bool,
    locations: bool,
    names: bool,
    kept: FxHashSet<String>,
}

/// A file after [`Source::strip`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Stripped {
    /// The file. It has no error but those of the original, and is bytecode if that is.
    pub source: Source,
    /// The names, in its text, of the operations that keep a string or a constant because they
    /// would not be valid without it.
    pub unstripped: Vec<Range<usize>>,
    /// If names were replaced: the names, in its text, of the operations and aliases that keep bare
    /// words because no table says what those mean, as in `#acme.file</home/me/net.py>`.
    pub unread: Vec<Range<usize>>,
}

impl Stripped {
    fn new(source: Source, unstripped: Vec<Range<usize>>, options: &StripOptions) -> Self {
        let searched = if options.names { source.documents() } else { &[] };
        let unread = searched.iter().flat_map(unread::with_bare_words).collect();
        Self { source, unstripped, unread }
    }
}

impl StripOptions {
    /// Nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Weights, locations and names.
    pub fn all() -> Self {
        Self::new().weights(true).locations(true).names(true)
    }

    /// Whether dense data and resources become splats. Small constants of wide integers stay, since
    /// they are shapes and indices.
    #[must_use]
    pub fn weights(self, weights: bool) -> Self {
        Self { weights, ..self }
    }

    /// Whether each `loc(…)` goes.
    #[must_use]
    pub fn locations(self, locations: bool) -> Self {
        Self { locations, ..self }
    }

    /// Whether comments go, and the names of values, blocks, symbols, aliases and resources are
    /// replaced, as are all strings that the tables do not call meaningful.
    #[must_use]
    pub fn names(self, names: bool) -> Self {
        Self { names, ..self }
    }

    /// Keeps this name or string, and the strings in attributes of this name.
    #[must_use]
    pub fn keep(mut self, name: impl Into<String>) -> Self {
        self.kept.insert(name.into());
        self
    }
}

impl Source {
    /// The file without its weights, locations or names, and otherwise as it is written.
    ///
    /// The `Err` says that this would give it an error which it does not have.
    ///
    /// ```
    /// use mlirdb::{Options, Source, StripOptions};
    ///
    /// let text = r#"%w = arith.constant dense<[0.3, 0.7]> : tensor<2xf32> loc("net.py":3:1)"#;
    /// let stripped = Source::parse(text, &Options::new()).strip(&StripOptions::all())?;
    /// assert_eq!(stripped.source.text(), "%n0 = arith.constant dense<1.0> : tensor<2xf32>");
    /// # Ok::<(), mlirdb::Diagnostic>(())
    /// ```
    pub fn strip(&self, options: &StripOptions) -> Result<Stripped, Diagnostic> {
        self.require_content()?;
        let first = &self.documents()[0];
        if let Some(stored) = &first.stored {
            return strip_bytecode(first, stored, options);
        }

        // The documents of a log share their names.
        let mut pseudonyms = Pseudonyms::new(&options.kept);
        let mut text = String::new();
        let mut spared = Vec::new();
        let mut copied = 0;
        for document in self.documents() {
            let separator = &self.text()[copied..document.range().start];
            text +=
                &if options.names { pseudonyms.header(separator) } else { separator.to_owned() };
            let (stripped, own) = strip_document(document, options, &mut pseudonyms)
                .map_err(|(index, reason)| refusal_at(document, index, &reason))?;
            let names = name_ranges(&stripped, &own).into_iter();
            spared.extend(names.map(|range| text.len() + range.start..text.len() + range.end));
            text += stripped.source_text();
            // What is cut off is replaced up to the end, but a separator must start its line.
            let had_break = self.text()[document.range()].ends_with('\n');
            if had_break && !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            copied = document.range().end;
        }
        // The messages after the last dump of a log.
        if !options.names {
            text += &self.text()[copied..];
        }
        Ok(Stripped::new(self.with_text(text), spared, options))
    }
}

fn strip_bytecode(
    document: &Document,
    stored: &Stored,
    options: &StripOptions,
) -> Result<Stripped, Diagnostic> {
    // There, even the keys of dictionaries are strings, which must not be replaced.
    if options.names && stored.options.keeps_vhlo {
        return Err(refusal_at(document, 0, "names can be replaced only if VHLO is upgraded"));
    }
    let mut pseudonyms = Pseudonyms::new(&options.kept);
    let (stripped, spared) = strip_document(document.editable()?, options, &mut pseudonyms)
        .map_err(|(index, reason)| refusal_at(document, index, &reason))?;
    let source = document.stored_again(stored, &stripped)?;
    let unstripped = name_ranges(&source.documents()[0], &spared);
    Ok(Stripped::new(source, unstripped, options))
}

/// Those of the operations at these places in the walk of a document.
fn name_ranges(document: &Document, places: &[usize]) -> Vec<Range<usize>> {
    let operations: Vec<_> = document.operations().collect();
    places.iter().filter_map(|&place| Some(operations.get(place)?.name_range())).collect()
}

fn refusal_at(document: &Document, index: usize, reason: &str) -> Diagnostic {
    let op = document.operations().nth(index).unwrap_or(document.root());
    refusal(op.name_range(), format!("this cannot be stripped: {reason}"))
}

/// With the places in its walk of the operations that keep their content. No pass changes those.
fn strip_document(
    original: &Document,
    options: &StripOptions,
    pseudonyms: &mut Pseudonyms<'_>,
) -> Result<(Document, Vec<usize>), Fault> {
    // The passes need a document that is all of its file.
    let mut document = original.clone();
    if original.range().len() < original.source_text().len() {
        document = original.with_text(original.source_text()[original.range()].to_owned());
    }
    let mut spared = Vec::new();
    if options.weights {
        document = carefully(&document, &mut spared, weights::strip)?;
    }
    if options.locations {
        document =
            carefully(&document, &mut spared, |rewrite, it, _| locations::strip(rewrite, it))?;
        // Locations may be all that has used an alias, such as one for a source file.
        document = carefully(&document, &mut spared, |rewrite, it, _| unused::strip(rewrite, it))?;
    }
    if options.names {
        document =
            carefully(&document, &mut spared, |rewrite, it, _| names::strip_comments(rewrite, it))?;
        let mut replace_names = |replaces_words| {
            carefully(&document, &mut spared, |rewrite, document, cares| {
                names::strip(rewrite, document, cares, pseudonyms, replaces_words)
            })
        };
        // A field may be named like a type or a keyword. Then all bare words must stay.
        let (stripped, has_words) = match replace_names(true) {
            Ok(stripped) => (stripped, false),
            Err(_) => (replace_names(false)?, true),
        };
        spared.extend(has_words.then_some(0));
        document = stripped;
    }
    spared.sort_unstable();
    spared.dedup();
    Ok((document, spared))
}

/// The edits that take out the comments, and those that take out what nothing uses.
pub(super) fn tidy(document: &Document) -> Result<[Edits; 2], RewriteError> {
    let [mut comments, mut aliases] = [document.rewrite(), document.rewrite()];
    names::strip_comments(&mut comments, document)?;
    unused::strip(&mut aliases, document)?;
    Ok([comments.finish()?, aliases.finish()?])
}
