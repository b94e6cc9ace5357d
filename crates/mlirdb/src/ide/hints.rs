//! The types that the text leaves out.

use std::ops::Range;

use itertools::Itertools;

use super::tokens::{Token, Tokens};
use crate::ir::short_text;
use crate::{Operation, Source, Type, Value};

/// The types of a name whose definition does not state them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypeHint<'a> {
    /// The end of the name, or of `%pair:2`.
    pub offset: usize,
    /// One for each value that the name stands for.
    pub types: Vec<&'a Type>,
}

impl Source {
    /// The hints for the results and block arguments that are defined in `range`, operation by
    /// operation.
    pub fn type_hints(&self, range: Range<usize>) -> impl Iterator<Item = TypeHint<'_>> {
        let operations = self.operations_overlapping(range.clone());
        operations.flat_map(move |op| {
            let is_wanted = |value: &Value<'_>| {
                !value.ty().is_unknown()
                    && value
                        .name_range()
                        .is_some_and(|name| range.start <= name.end && name.end <= range.end)
            };
            let arguments =
                op.regions().flat_map(|region| region.entry()).flat_map(|block| block.arguments());
            let mut hints = of_results(op, op.results().filter(is_wanted).collect());
            hints.extend(arguments.filter(is_wanted).filter_map(of_argument));
            hints
        })
    }
}

fn of_argument(argument: Value<'_>) -> Option<TypeHint<'_>> {
    let offset = argument.name_range()?.end;
    let is_stated = argument.document.source_text()[offset..].trim_start().starts_with(':');
    (!is_stated).then(|| TypeHint { offset, types: vec![argument.ty()] })
}

fn of_results<'a>(op: Operation<'a>, results: Vec<Value<'a>>) -> Vec<TypeHint<'a>> {
    if results.is_empty() {
        return Vec::new();
    }
    let text = op.document.source_text();
    let tokens = op.tokens_after_name().collect_vec();
    let mut hints = Vec::new();
    // The values of `%pair:2` share one name.
    for group in results.chunk_by(|a, b| a.name_range() == b.name_range()) {
        let Some(name) = group[0].name_range() else { continue };
        let types: Vec<_> = group.iter().map(|value| value.ty()).collect();
        if types.iter().unique().all(|ty| is_written(op, &tokens, ty)) {
            continue;
        }
        let count = Tokens::new(text, name.end..op.name_range().start)
            .take_while(|token| !matches!(token.text, "," | "="));
        hints.push(TypeHint { offset: count.last().map_or(name.end, Token::end), types });
    }
    hints
}

/// Whether the tokens have the type, or an alias of it, other than as a part of another type.
fn is_written(op: Operation<'_>, tokens: &[Token<'_>], ty: &Type) -> bool {
    let (Ok(printed) | Err(printed)) = short_text(ty);
    let wanted: Vec<_> = Tokens::new(&printed, 0..printed.len()).map(|token| token.text).collect();
    let alias = |token: &Token<'_>| op.document.module().alias(token.text)?.0.value.as_ref();
    let mut depth = 0_usize;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "<" => depth += 1,
            ">" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > 0 {
            continue;
        }
        let is_match = match alias(token) {
            Some(value) => value.as_type() == Some(&ty.0),
            // Aliases among the parameters make the text differ from the printed type, so only
            // what comes before the first is compared.
            None => {
                let plain = tokens[at..].iter().take_while(|written| alias(written).is_none());
                plain.zip(&wanted).all(|(written, wanted)| written.text == *wanted)
            }
        };
        if is_match {
            return true;
        }
    }
    false
}
