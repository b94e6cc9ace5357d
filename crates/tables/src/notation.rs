//! Parses the notation inside a table's strings into trees whose names are not yet resolved.

use std::iter::Peekable;

use pest::Parser;
use pest::error::InputLocation;
use pest::iterators::{Pair, Pairs};

use crate::BinaryOp;

/// An expression. Spellings, traits and arities are written in the same notation.
#[derive(Debug, Clone)]
pub(crate) enum Term<'a> {
    Variable(&'a str),
    Literal(&'a str),
    Int(i64),
    String(&'a str),
    List(Vec<Term<'a>>),
    /// A name, with its arguments and their text if it has parentheses.
    Call(&'a str, Option<Vec<(Term<'a>, &'a str)>>),
    Parameter(Box<Term<'a>>, &'a str),
    Index(Box<Term<'a>>, Box<Term<'a>>),
    Not(Box<Term<'a>>),
    Binary(BinaryOp, Box<Term<'a>>, Box<Term<'a>>),
}

/// An element of a format.
#[derive(Debug)]
pub(crate) enum Node<'a> {
    Literal(&'a str),
    Variable(&'a str),
    Anchor(Box<Node<'a>>),
    Optional(Vec<Node<'a>>, Vec<Node<'a>>),
    Custom(&'a str, Vec<Vec<Node<'a>>>),
    /// `as` or `set`, a variable and a term.
    Assignment(&'a str, &'a str, Term<'a>),
    Directive(&'a str, Vec<Vec<Node<'a>>>),
}

pub(crate) fn term(text: &str) -> Result<Term<'_>, String> {
    // Most strings in a table are one name.
    if text.starts_with(char::is_alphabetic) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return Ok(Term::Call(text, None));
    }
    parse(Rule::whole_expression, text).map(expression)
}

pub(crate) fn format(text: &str) -> Result<Vec<Node<'_>>, String> {
    parse(Rule::whole_format, text).map(elements)
}

#[derive(pest_derive::Parser)]
#[grammar = "notation.pest"]
struct Notation;

/// Keeps the trees, which are walked recursively, shallow.
const MAX_LENGTH: usize = 8_000;
const MAX_NESTING: i32 = 32;

fn parse(rule: Rule, text: &str) -> Result<Pair<'_, Rule>, String> {
    let depths = text.split('`').step_by(2).flat_map(str::bytes).scan(0, |depth, byte| {
        *depth += i32::from(b"([".contains(&byte)) - i32::from(b")]".contains(&byte));
        Some(*depth)
    });
    if text.len() > MAX_LENGTH || depths.max() > Some(MAX_NESTING) {
        return Err(format!("longer than {MAX_LENGTH} bytes, or nested deeper than {MAX_NESTING}"));
    }
    match Notation::parse(rule, text) {
        Ok(mut pairs) => Ok(next(&mut pairs)),
        Err(error) => {
            let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
            let rest: String = text[at..].chars().take(30).collect();
            Err(if rest.is_empty() { format!("`{text}` ends too soon") } else { format!("cannot read from `{rest}`") })
        }
    }
}

fn next<'a>(pairs: &mut impl Iterator<Item = Pair<'a, Rule>>) -> Pair<'a, Rule> {
    pairs.next().expect("the grammar requires it")
}

fn unquoted<'a>(pair: &Pair<'a, Rule>) -> &'a str {
    let text = pair.as_str();
    &text[1..text.len() - 1]
}

const COMPARISON: u8 = 3;

fn operator(text: &str) -> (BinaryOp, u8) {
    match text {
        "|" => (BinaryOp::Or, 1),
        "&" => (BinaryOp::And, 2),
        "is" => (BinaryOp::Is, COMPARISON),
        "in" => (BinaryOp::In, COMPARISON),
        "==" => (BinaryOp::Equal, COMPARISON),
        "!=" => (BinaryOp::NotEqual, COMPARISON),
        "<" => (BinaryOp::Less, COMPARISON),
        "<=" => (BinaryOp::LessOrEqual, COMPARISON),
        ">" => (BinaryOp::Greater, COMPARISON),
        ">=" => (BinaryOp::GreaterOrEqual, COMPARISON),
        "+" => (BinaryOp::Add, 4),
        "-" => (BinaryOp::Subtract, 4),
        "*" => (BinaryOp::Multiply, 5),
        "/" => (BinaryOp::Divide, 5),
        _ => (BinaryOp::Remainder, 5),
    }
}

fn expression(pair: Pair<'_, Rule>) -> Term<'_> {
    climb(&mut pair.into_inner().peekable(), 0)
}

/// Builds the term whose operators bind at least as tightly as `weakest`.
fn climb<'a>(pairs: &mut Peekable<Pairs<'a, Rule>>, weakest: u8) -> Term<'a> {
    let first = next(pairs);
    let mut left =
        if first.as_rule() == Rule::not { Term::Not(Box::new(climb(pairs, COMPARISON))) } else { primary(first) };
    while let Some(pair) = pairs.next_if(|pair| pair.as_rule() != Rule::infix || operator(pair.as_str()).1 >= weakest) {
        left = match pair.as_rule() {
            Rule::parameter => Term::Parameter(Box::new(left), &pair.as_str()[1..]),
            Rule::index => Term::Index(Box::new(left), Box::new(expression(next(&mut pair.into_inner())))),
            _ => {
                let (op, strength) = operator(pair.as_str());
                Term::Binary(op, Box::new(left), Box::new(climb(pairs, strength + 1)))
            }
        };
    }
    left
}

fn primary(pair: Pair<'_, Rule>) -> Term<'_> {
    match pair.as_rule() {
        Rule::variable => Term::Variable(&pair.as_str()[1..]),
        Rule::literal => Term::Literal(unquoted(&pair)),
        Rule::string => Term::String(unquoted(&pair)),
        Rule::number => pair.as_str().parse().map_or(Term::Call("unknown", None), Term::Int),
        Rule::list => Term::List(pair.into_inner().map(expression).collect()),
        Rule::call => {
            let mut parts = pair.into_inner();
            let callee = next(&mut parts).as_str();
            let with_text = |argument: Pair<'_, Rule>| argument.as_span().start()..argument.as_span().end();
            let arguments = parts.next().map(|arguments| {
                let input = arguments.get_input();
                arguments.into_inner().map(|each| (expression(each.clone()), input[with_text(each)].trim())).collect()
            });
            Term::Call(callee, arguments)
        }
        _ => expression(pair),
    }
}

fn elements(pair: Pair<'_, Rule>) -> Vec<Node<'_>> {
    let mut nodes = Vec::new();
    for element in pair.into_inner() {
        let mut parts = element.clone().into_inner();
        let node = match element.as_rule() {
            Rule::literal | Rule::string => Node::Literal(unquoted(&element)),
            Rule::variable => Node::Variable(&element.as_str()[1..]),
            Rule::anchor => Node::Anchor(Box::new(nodes.pop().expect("an anchor follows an element"))),
            Rule::optional => {
                Node::Optional(elements(next(&mut parts)), parts.next().map(elements).unwrap_or_default())
            }
            Rule::custom => Node::Custom(next(&mut parts).as_str(), parts.map(elements).collect()),
            Rule::assignment => {
                let (assigner, variable) = (next(&mut parts).as_str(), next(&mut parts).as_str());
                Node::Assignment(assigner, &variable[1..], expression(next(&mut parts)))
            }
            Rule::plain => Node::Directive(element.as_str(), Vec::new()),
            _ => Node::Directive(next(&mut parts).as_str(), parts.map(elements).collect()),
        };
        nodes.push(node);
    }
    nodes
}
