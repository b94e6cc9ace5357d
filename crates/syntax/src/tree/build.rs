//! Builds the tree in one pass. Only [`Builder::token`] moves through the text, so no byte is lost
//! or repeated.

use std::ops::Range;

use mlirdb_grammar::Rule;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::skeleton::Skeleton;
use super::statement::{Statement, length_before_next};
use super::template::{self, Step, Template};
use super::{Element, Kind};
use crate::{Cursor, Node, Recall, Recent, Span, SpanKind, parse, range};

const STACK_MARGIN: usize = 256 << 10;
const STACK_GROWTH: usize = 4 << 20;

/// The grammar is slowest on broken text, so after this many broken operations they hold only plain
/// tokens.
const MAX_PARSED_ERRORS: usize = 10_000;

pub(super) fn elements(text: &str, spans: &[Span], had_mark: bool, recall: Recall) -> Vec<Element> {
    let mut builder = Builder::new(text, spans, recall);
    if had_mark {
        builder.token(Kind::byte_order_mark, 0);
    }
    builder.statements(text.len());
    builder.close();
    builder.elements
}

/// What a statement is read as.
#[derive(Clone, Copy)]
enum Role {
    Operation,
    Declarations,
}

struct Builder<'a> {
    text: &'a str,
    /// Those that are not in the tree yet.
    spans: &'a [Span],
    /// The end of the last token.
    position: usize,
    elements: Vec<Element>,
    /// The innermost node that is open.
    parent: u32,
    /// The broken operations so far.
    errors: usize,
    recall: Recall,
    /// By the hash of a skeleton and its role. `None` if the tree would split one of its regions.
    templates: Recent<Option<Template>>,
    /// Kept only for their capacity.
    spare_skeletons: Vec<Skeleton>,
}

impl<'a> Builder<'a> {
    /// One that has opened the root.
    fn new(text: &'a str, spans: &'a [Span], recall: Recall) -> Self {
        let mut builder = Self {
            text,
            spans,
            position: 0,
            elements: Vec::new(),
            parent: 0,
            errors: 0,
            recall,
            templates: Recent::default(),
            spare_skeletons: Vec::new(),
        };
        builder.open(Kind::file);
        builder
    }

    /// Adds the statements of a file or region, up to `end`.
    fn statements(&mut self, end: usize) {
        let mut in_block = false;
        loop {
            let limit = self.before_next_span(end);
            let start = self.next_token(limit);
            if start == end {
                break;
            }
            let is_label = start < limit && self.text[start..].starts_with('^');
            if is_label && in_block {
                self.close();
            }
            self.trivia(start);
            if is_label {
                self.open(Kind::block);
                in_block = true;
            }
            if start == limit {
                self.span(end);
            } else {
                let length = length_before_next(&self.text[start..limit]);
                self.statement(Role::Declarations, start + length);
            }
        }
        if in_block {
            self.close();
        }
        self.trivia(end);
    }

    /// Adds the statement from here to `end`: from a template if it can, since the grammar is slow.
    fn statement(&mut self, role: Role, end: usize) {
        let mut skeleton = self.spare_skeletons.pop().unwrap_or_default();
        match self.template(role, end, &mut skeleton) {
            Some(template) => self.follow(&template, &skeleton.offsets),
            None => self.parse(role, end),
        }
        self.spare_skeletons.push(skeleton);
    }

    /// The template for the statement from here to `end`, whose skeleton this fills in.
    fn template(&mut self, role: Role, end: usize, skeleton: &mut Skeleton) -> Option<Template> {
        if self.recall == Recall::Off {
            return None;
        }
        skeleton.fill(self.text, self.position..end, self.spans)?;
        let key = xxh3_128_with_seed(&skeleton.bytes, role as u64);
        if let Some(known) = self.templates.get(key) {
            return known.clone();
        }
        let (text, regions) = skeleton.text();
        let mut alone = Builder::new(&text, &regions, Recall::Off);
        alone.parse(role, text.len());
        let is_split = |it: &Element| it.kind == Kind::region && it.range.len() < 2.into();
        let template =
            (!alone.elements.iter().any(is_split)).then(|| template::of(&alone.elements));
        self.templates.keep(key, template).clone()
    }

    /// `offsets` has the place in the text of each place in the template's skeleton.
    fn follow(&mut self, template: &[Step], offsets: &[u32]) {
        for &step in template {
            match step {
                Step::Open(kind) => self.open(kind),
                Step::Close => self.close(),
                Step::Token(kind, end) => self.token(kind, offsets[end as usize] as usize),
                Step::Region(end) => self.span(offsets[end as usize] as usize),
            }
        }
    }

    fn parse(&mut self, role: Role, end: usize) {
        match role {
            Role::Operation => self.operation(Kind::operation, end),
            Role::Declarations => self.declarations(end),
        }
    }

    /// Adds what is no operation, from here to `end`.
    fn declarations(&mut self, end: usize) {
        let statement = Statement::new(self.text, self.position..end, &[]);
        let is_shallow = !statement.nests_too_deep();
        let mut cursor = Cursor::new(&statement.text);
        while let Some(byte) = cursor.byte() {
            self.trivia(statement.locate(cursor.position()));
            let rule = match byte {
                b'^' => Rule::block_label,
                b'{' => Rule::resource_section,
                _ => Rule::alias_definition,
            };
            if is_shallow && let Ok(node) = cursor.parse(rule) {
                self.node(&node, &statement);
            } else {
                self.open(Kind::error);
                self.tokens(end);
                self.close();
                return;
            }
        }
    }

    /// Adds the next span, which starts here.
    fn span(&mut self, limit: usize) {
        let Some(span) = self.spans.split_off_first() else { return };
        let end = span.range.end.clamp(self.position, limit);
        stacker::maybe_grow(STACK_MARGIN, STACK_GROWTH, || match span.kind {
            SpanKind::Region => self.region(end),
            SpanKind::Operation => self.statement(Role::Operation, end),
            SpanKind::Broken => self.operation(Kind::error, end),
        });
    }

    fn region(&mut self, end: usize) {
        self.open(Kind::region);
        self.fill(self.text.ceil_char_boundary(self.position + 1).min(end));
        let is_closed = self.text[self.position..end].ends_with('}');
        // The last brace of a region that is never closed may belong to an operation inside it.
        let inside = &self.spans[..self.spans.partition_point(|span| span.range.start < end)];
        let is_own = inside.iter().all(|span| span.range.end < end);
        self.statements(end - usize::from(is_closed && is_own));
        self.fill(end);
        self.close();
    }

    fn operation(&mut self, kind: Kind, end: usize) {
        let statement = Statement::new(self.text, self.position..end, self.spans);
        if kind == Kind::error {
            self.errors += 1;
        }
        let stays_plain =
            kind == Kind::error && self.errors > MAX_PARSED_ERRORS || statement.nests_too_deep();
        if stays_plain {
            self.open(kind);
        } else if let Ok(node) = parse(Rule::lone_operation, &statement.text, 0) {
            let is_whole = node.text().len() == statement.text.len();
            self.open(if is_whole { kind } else { Kind::error });
            self.node(&node, &statement);
        } else {
            self.open(Kind::error);
        }
        self.fill(end);
        self.close();
    }

    /// Adds a node of the grammar's tree for `statement`.
    fn node(&mut self, node: &Node<'_>, statement: &Statement<'_>) {
        let own: Range<usize> = node.range().into();
        // `fill` adds a region when it gets to it.
        if own.is_empty() || statement.is_region(&own) {
            return;
        }
        let start = statement.locate(own.start);
        let end = statement.locate(own.end);
        self.fill(start);
        let mut children = node.children();
        match Kind::of_rule(node.rule()) {
            None => children.for_each(|child| self.node(&child, statement)),
            Some(kind) if kind.is_node() => {
                self.open(kind);
                if matches!(node.rule(), Rule::generic_operation | Rule::lone_custom_operation)
                    && let Some(name) = children.next()
                {
                    self.token(Kind::operation_name, start + name.text().len());
                }
                stacker::maybe_grow(STACK_MARGIN, STACK_GROWTH, || {
                    children.for_each(|child| self.node(&child, statement));
                });
                self.fill(end);
                self.close();
            }
            Some(kind) if self.position == start && self.before_next_span(end) == end => {
                self.token(kind, end)
            }
            // The text of a token that overlaps a span is left to `fill`.
            Some(_) => {}
        }
    }

    /// Adds the spans up to `end`, and plain tokens between them.
    fn fill(&mut self, end: usize) {
        while self.position < end {
            let limit = self.before_next_span(end);
            self.tokens(limit);
            self.trivia(limit);
            if limit < end {
                self.span(end);
            }
        }
    }

    /// Adds plain tokens, up to the last before `end`.
    fn tokens(&mut self, end: usize) {
        let start = self.position;
        let mut cursor = Cursor::new(&self.text[start..end]);
        while cursor.byte().is_some() {
            self.trivia(start + cursor.position());
            let token = cursor.bump();
            self.token(Kind::of_token(token.kind), start + cursor.previous_end());
        }
    }

    /// Adds whitespace and comments, which are all there is up to `end`.
    fn trivia(&mut self, end: usize) {
        while self.position < end {
            let rest = &self.text[self.position..end];
            let (kind, length) = match rest.find('/') {
                Some(0) => (Kind::comment, rest.lines().next().map(str::len)),
                comment => (Kind::whitespace, comment),
            };
            self.token(kind, self.position + length.unwrap_or(rest.len()));
        }
    }

    fn next_token(&self, limit: usize) -> usize {
        self.position + Cursor::new(&self.text[self.position..limit]).position()
    }

    /// Where the next span starts, or `end` if that comes first.
    fn before_next_span(&self, end: usize) -> usize {
        self.spans.first().map_or(end, |span| span.range.start.max(self.position).min(end))
    }

    #[inline]
    fn token(&mut self, kind: Kind, end: usize) {
        debug_assert!(self.position <= end, "the tree never goes back in the text");
        let range = range(std::mem::replace(&mut self.position, end), end);
        let end = self.elements.len() as u32 + 1;
        self.elements.push(Element { kind, range, parent: self.parent, end });
    }

    #[inline]
    fn open(&mut self, kind: Kind) {
        let parent = std::mem::replace(&mut self.parent, self.elements.len() as u32);
        self.elements.push(Element {
            kind,
            range: range(self.position, self.position),
            parent,
            end: 0,
        });
    }

    #[inline]
    fn close(&mut self) {
        let end = self.elements.len() as u32;
        let element = &mut self.elements[self.parent as usize];
        element.range = range(element.range.start().into(), self.position);
        element.end = end;
        self.parent = element.parent;
    }
}
