//! The places in other files that the text names. They are found among the tokens, since the IR
//! does not keep where a location is written.

use std::ops::Range;

use mlirdb_lines::line_at;
use mlirdb_syntax::{TokenKind, unquote};

use super::FilePlace;
use super::tokens::{Token, tokens_of};
use crate::Source;

const BLOCK_SIZE: usize = 64 * 1024;

/// A `"model.py":12:3` in the text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// From the opening quote to the end of the column, or of the line if there is none.
    pub range: Range<usize>,
    /// What it names.
    pub target: FilePlace,
}

impl Source {
    /// The places that the locations of all documents name, in the order of the text.
    ///
    /// ```
    /// use mlirdb::{Options, Source};
    ///
    /// let source = Source::parse(r#"module {} loc("model.py":12:3)"#, &Options::new());
    /// let link = source.links().next().unwrap();
    /// assert_eq!(link.target.to_string(), "model.py:12:3");
    /// assert_eq!(source.link_at(16), Some(link));
    /// ```
    pub fn links(&self) -> impl Iterator<Item = Link> {
        // An edited text is not in one piece, so it is searched in blocks of whole lines.
        let mut end = 0;
        let blocks = std::iter::from_fn(move || {
            let start = end;
            let reach = self.text.floor_char_boundary(start + BLOCK_SIZE);
            end = self.text.lines_around(reach..reach).end;
            (start < end).then_some(start..end)
        });
        blocks.flat_map(|block| in_lines(&self.text.part(block.clone()), block.start))
    }

    /// The link that `offset` is in, or just after.
    pub fn link_at(&self, offset: usize) -> Option<Link> {
        let (line, start) = self.text.line_at(offset);
        let mut links = in_line(&line, start).into_iter();
        links.find(|link| link.range.start <= offset && offset <= link.range.end)
    }
}

/// The lines start at `start` in the file.
fn in_lines(lines: &str, start: usize) -> Vec<Link> {
    let mut links = Vec::new();
    let mut from = 0;
    while let Some(found) = lines[from..].find("loc(") {
        let line = line_at(lines, from + found);
        from = line.end;
        // Most lines of a dump name only an alias, and need no closer look.
        if lines[line.clone()].contains('"') {
            links.extend(in_line(&lines[line.clone()], start + line.start));
        }
    }
    links
}

/// The line starts at `start` in the file.
fn in_line(line: &str, start: usize) -> Vec<Link> {
    let tokens: Vec<_> = tokens_of(line, start).skip_while(|token| token.text != "loc").collect();
    let mut links = Vec::new();
    // How many parentheses of a `loc(…)` are open.
    let mut depth = 0_usize;
    let mut previous = "";
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" if depth > 0 || previous == "loc" => depth += 1,
            ")" => depth = depth.saturating_sub(1),
            _ if depth > 0 => links.extend(starting(&tokens[at..])),
            _ => {}
        }
        previous = token.text;
    }
    links
}

/// The link that these tokens start with.
fn starting(tokens: &[Token<'_>]) -> Option<Link> {
    let [file, Token { text: ":", .. }, line, rest @ ..] = tokens else { return None };
    if !file.is(TokenKind::String) {
        return None;
    }
    let (column, end) = match rest {
        [Token { text: ":", .. }, column, ..] => (column.text.parse().ok()?, column.end()),
        _ => (0, line.end()),
    };
    let target = FilePlace {
        file: String::from_utf8_lossy(&unquote(file.text)).into_owned(),
        line: line.text.parse().ok()?,
        column,
    };
    Some(Link { range: file.start..end, target })
}
