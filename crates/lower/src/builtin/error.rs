//! Diagnostics about builtin syntax.

use itertools::Itertools;
use mlirdb_ir::{Code, Diagnostic};
use mlirdb_syntax::{Cursor, Rule, SyntaxError, TextRange, TokenKind, TokenMemo, range};

use super::nesting::too_deep;
use crate::reader::Failure;

/// Says what the grammar expected where it gave up on `rule`, and what stands there.
pub(crate) fn describe_error(text: &str, rule: Rule, error: &SyntaxError) -> Diagnostic {
    if error.is_too_deep() {
        return too_deep(range(error.offset, error.offset));
    }
    if error.expected.contains(&Rule::dialect_body) {
        let message = "the brackets or strings after this `<` are not balanced";
        return Diagnostic::new(Code::Syntax, range(error.offset, error.offset + 1), message);
    }
    // Where a whole type, attribute or location is missing, the ways in which one may start are beside the point.
    let whole = [Rule::missing_attribute, Rule::missing_type, Rule::missing_location, Rule::missing_affine_operand]
        .into_iter()
        .find(|whole| error.expected.contains(whole));
    let names = error.expected.iter().filter_map(|&rule| name_of(rule)).unique().join(" or ");
    let expected = whole.and_then(name_of).or(Some(names.as_str()).filter(|names| !names.is_empty()));
    wrong_token(text, error.offset, expected.or(name_of(rule)).unwrap_or("something else"))
}

/// The token at `offset` is not the `expected` one. If it starts a line, the mistake is more likely that the line before
/// stops too early, so the error goes there.
pub(super) fn wrong_token(text: &str, offset: usize, expected: &str) -> Diagnostic {
    let mut cursor = Cursor::new(text);
    cursor.seek(offset);
    let token = cursor.peek(&mut TokenMemo::default());
    let found = match token.kind {
        TokenKind::End => "the end of the text".to_owned(),
        TokenKind::Invalid if token.text.starts_with('"') => {
            return Diagnostic::new(Code::Syntax, token.range, "this string is not closed, or has an unknown escape");
        }
        TokenKind::String => "a string".to_owned(),
        _ => format!("`{}`", &token.text[..token.text.floor_char_boundary(40)]),
    };
    let at = end_of_earlier_line(&text[..cursor.position()]).map_or(token.range, |end| range(end, end));
    Diagnostic::new(Code::Syntax, at, format!("expected {expected}, found {found}"))
}

pub(super) fn invalid_type(at: TextRange, message: impl Into<String>) -> Failure {
    Diagnostic::new(Code::InvalidType, at, message).into()
}

pub(super) fn invalid_attribute(at: TextRange, message: impl Into<String>) -> Failure {
    Diagnostic::new(Code::InvalidAttribute, at, message).into()
}

/// Where the last token of `before` ends, if a line break follows it.
fn end_of_earlier_line(before: &str) -> Option<usize> {
    let mut rest = before.trim_end_matches([' ', '\t']).strip_suffix('\n')?;
    loop {
        let start = rest.rfind('\n').map_or(0, |newline| newline + 1);
        let line = &rest[start..];
        match line[..line.find("//").unwrap_or(line.len())].trim_end() {
            "" => rest = &rest[..start.checked_sub(1)?],
            code => return Some(start + code.len()),
        }
    }
}

fn name_of(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::missing_open_angle => "`<`",
        Rule::missing_open_paren | Rule::type_list => "`(`",
        Rule::missing_open_square => "`[`",
        Rule::missing_open_brace | Rule::dictionary => "`{`",
        Rule::missing_close_angle => "`>`",
        Rule::missing_close_paren => "`)`",
        Rule::missing_close_square => "`]`",
        Rule::missing_close_brace => "`}`",
        Rule::missing_comma => "`,`",
        Rule::missing_colon => "`:`",
        Rule::missing_equals => "`=`",
        Rule::missing_arrow => "`->`",
        Rule::missing_times => "`x`",
        Rule::missing_at => "`at`",
        Rule::missing_offset => "`offset`",
        Rule::dynamic => "`?`",
        Rule::missing_type => "a type",
        Rule::missing_attribute => "an attribute",
        Rule::missing_location => "a location",
        Rule::missing_affine_operand => "an affine expression",
        Rule::bare_affine_map => "an affine map",
        Rule::affine_add | Rule::affine_multiply => "an operator",
        Rule::comparison => "a comparison (`>=`, `<=`, `==`)",
        Rule::fixed_size | Rule::dimension_list | Rule::dimension_prefix => "a size",
        Rule::number | Rule::float_literal => "a number",
        Rule::integer_literal | Rule::file_range => "an integer",
        Rule::string_literal => "a string",
        Rule::bare_id | Rule::entry => "a name",
        Rule::value_id | Rule::value_use => "a value",
        Rule::symbol_ref_id => "a symbol",
        _ => return None,
    })
}
