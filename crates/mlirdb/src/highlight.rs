//! Classes of tokens, for colouring. Operations and parameters are known from the IR, and keywords
//! from the tables.

use std::cmp::Reverse;
use std::ops::Range;

use mlirdb_ir::definition::{Element, Format};
use mlirdb_ir::{Op, Region, Value};
use mlirdb_lines::line_at;
use mlirdb_syntax::TokenKind;
use mlirdb_syntax::lexical::is_scalar_type;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Source;
use crate::ide::tokens::{Token, Tokens};

/// A token with its class. It lies within one line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlight {
    /// The token.
    pub range: Range<usize>,
    /// What it is.
    pub class: TokenClass,
}

/// What a token is, for the purpose of colouring it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenClass {
    /// A word of a custom form, or a case of an enum: `to`, `slt`.
    Keyword,
    /// An operation in a custom form that a table describes.
    BuiltinFunction,
    /// Any other operation, or a symbol.
    Function,
    /// `i32`, `tensor`.
    BuiltinType,
    /// A type of a dialect, or an alias of a type.
    Type,
    /// An integer or a float.
    Number,
    /// `true`, `unit`, `dense`, `array`.
    BuiltinConstant,
    /// A string.
    String,
    /// An attribute of a dialect, an alias of an attribute, or the name of one.
    Attribute,
    /// Any of `()[]{}<>`.
    Bracket,
    /// `:`, `,`, or the `x` of a shape.
    Delimiter,
    /// `=`, `->` and other punctuation.
    Operator,
    /// An argument of a block or a function.
    Parameter,
    /// Any other value, or a dimension or symbol of an affine map.
    Variable,
    /// The label of a block.
    Tag,
    /// A comment.
    Comment,
}

impl Source {
    /// The tokens that have some of their text in `range`, in order. Text that is no token is left
    /// out.
    pub fn highlights(&self, range: Range<usize>) -> impl Iterator<Item = Highlight> {
        let text = self.text();
        let lines = line_at(text, range.start).start..line_at(text, range.end).end;
        let mut classifier = Classifier::default();
        for op in self.operations_overlapping(lines.clone()) {
            classifier.learn(text, op.inner);
        }
        classifier.known.sort_by_key(|&(start, _)| Reverse(start));
        classifier.operations.sort_by_key(|&(start, _)| Reverse(start));
        // A class may depend on the tokens before, so whole lines are classified.
        let tokens = Tokens::new(text, lines).take_while(move |token| token.start < range.end);
        let classified = tokens.filter_map(move |token| {
            Some(Highlight {
                range: token.range(),
                class: classifier.classify(token, &text[token.end()..])?,
            })
        });
        classified.skip_while(move |highlight| highlight.range.end <= range.start)
    }
}

impl TokenClass {
    /// Its name as tree-sitter's highlight queries have it, such as `variable.parameter`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keyword => "keyword",
            Self::BuiltinFunction => "function.builtin",
            Self::Function => "function",
            Self::BuiltinType => "type.builtin",
            Self::Type => "type",
            Self::Number => "number",
            Self::BuiltinConstant => "constant.builtin",
            Self::String => "string",
            Self::Attribute => "attribute",
            Self::Bracket => "punctuation.bracket",
            Self::Delimiter => "punctuation.delimiter",
            Self::Operator => "operator",
            Self::Parameter => "variable.parameter",
            Self::Variable => "variable",
            Self::Tag => "tag",
            Self::Comment => "comment",
        }
    }
}

/// Its two lists are sorted with the last token first, and lose their entries as those are passed.
#[derive(Default)]
struct Classifier<'a> {
    /// Where a token starts, and the class that the IR gives it.
    known: Vec<(u32, TokenClass)>,
    /// Where the name of an operation starts.
    operations: Vec<(u32, Named)>,
    /// The keywords of each format. A broken operation has those of a sound one of its name.
    formats: Vec<Option<FxHashSet<&'a str>>>,
    /// By the name of an operation, its place in `formats`.
    places: FxHashMap<&'a str, u32>,
    /// That of the last operation passed.
    format: Option<u32>,
    /// Inside the angle brackets of an affine map or set.
    in_affine: bool,
}

/// What the name of an operation stands for.
struct Named {
    /// Its place among the classifier's `formats`.
    format: u32,
    has_table: bool,
}

/// Takes the entries up to `start` off a list of the [`Classifier`], and gives the one for `start`.
#[inline]
fn take_up_to<T>(list: &mut Vec<(u32, T)>, start: usize) -> Option<T> {
    let mut found = None;
    while let Some((at, entry)) = list.pop_if(|(at, _)| *at as usize <= start) {
        if at as usize == start {
            found.get_or_insert(entry);
        }
    }
    found
}

impl<'a> Classifier<'a> {
    /// Notes what only the IR can tell about the tokens of an operation.
    fn learn(&mut self, text: &str, op: Op<'a>) {
        for block in op.regions().flat_map(Region::blocks) {
            for range in block.arguments().filter_map(Value::name_range) {
                self.known.push((range.start().into(), TokenClass::Parameter));
            }
        }
        for operand in op.operands() {
            if operand.value().is_some_and(|value| value.defining_op().is_none()) {
                self.known.push((operand.range().start().into(), TokenClass::Parameter));
            }
        }
        for (name, range) in op.attribute_ranges() {
            if text[range] == *name {
                self.known.push((range.start().into(), TokenClass::Attribute));
            }
        }
        let format = *self.places.entry(op.name()).or_insert_with(|| {
            self.formats.push(None);
            self.formats.len() as u32 - 1
        });
        if let Some(syntax) = op.definition().and_then(|definition| definition.syntax.as_ref()) {
            self.formats[format as usize].get_or_insert_with(|| keywords(syntax));
        }
        let name = op.name_range();
        if !name.is_empty() {
            let has_table = op.definition().is_some();
            self.operations.push((name.start().into(), Named { format, has_table }));
        }
    }

    /// Must be given the tokens in order. `rest` is the text after this one.
    #[inline]
    fn classify(&mut self, token: Token<'_>, rest: &str) -> Option<TokenClass> {
        if let Some(Named { format, has_table }) = take_up_to(&mut self.operations, token.start) {
            self.format = Some(format);
            self.in_affine = false;
            let is_described = has_table && token.is(TokenKind::Keyword);
            return Some(if is_described {
                TokenClass::BuiltinFunction
            } else {
                TokenClass::Function
            });
        }
        let known = take_up_to(&mut self.known, token.start);
        let Some(kind) = token.kind else { return Some(TokenClass::Comment) };
        Some(match kind {
            TokenKind::Keyword => known.unwrap_or_else(|| self.word(token.text, rest)),
            TokenKind::Value => known.unwrap_or(TokenClass::Variable),
            TokenKind::Punctuation => self.punctuation(token.text, rest),
            TokenKind::Integer | TokenKind::Float => TokenClass::Number,
            TokenKind::String => TokenClass::String,
            TokenKind::Block => TokenClass::Tag,
            TokenKind::Symbol => TokenClass::Function,
            // The `#1` of `%pair#1`.
            TokenKind::Hash if token.text[1..].bytes().all(|byte| byte.is_ascii_digit()) => {
                TokenClass::Number
            }
            TokenKind::Hash => TokenClass::Attribute,
            TokenKind::Bang => TokenClass::Type,
            TokenKind::Invalid | TokenKind::End => return None,
        })
    }

    fn is_in_format(&self, word: &str) -> bool {
        let words = self.format.and_then(|place| self.formats[place as usize].as_ref());
        words.is_some_and(|words| words.contains(word))
    }

    fn word(&mut self, word: &str, rest: &str) -> TokenClass {
        let next = rest.trim_start_matches(' ').bytes().next();
        match word {
            "mod" | "floordiv" | "ceildiv" => TokenClass::Operator,
            _ if self.in_affine => TokenClass::Variable,
            "tensor" | "memref" | "vector" | "complex" | "tuple" if next == Some(b'<') => {
                TokenClass::BuiltinType
            }
            "dense" | "sparse" | "dense_resource" | "array" if next == Some(b'<') => {
                TokenClass::BuiltinConstant
            }
            "affine_map" | "affine_set" => {
                self.in_affine = next == Some(b'<');
                TokenClass::Attribute
            }
            _ if self.is_in_format(word) => TokenClass::Keyword,
            _ if next == Some(b'=') => TokenClass::Attribute,
            "strided" | "distinct" => TokenClass::Attribute,
            "true" | "false" | "unit" => TokenClass::BuiltinConstant,
            _ if is_scalar_type(word) => TokenClass::BuiltinType,
            _ => TokenClass::Keyword,
        }
    }

    #[inline]
    fn punctuation(&mut self, mark: &str, rest: &str) -> TokenClass {
        match mark {
            "<" | ">" if self.in_affine && rest.starts_with('=') => TokenClass::Operator,
            "(" | ")" | "[" | "]" | "{" | "}" | "<" | ">" | "{-#" | "#-}" => {
                if mark == ">" {
                    self.in_affine = false;
                }
                TokenClass::Bracket
            }
            ":" | "," | "x" => TokenClass::Delimiter,
            _ => TokenClass::Operator,
        }
    }
}

fn keywords(format: &Format) -> FxHashSet<&str> {
    let mut words = FxHashSet::default();
    format.walk(|element| {
        if let Element::Keyword(word) = element {
            words.insert(word.as_str());
        }
    });
    words
}
