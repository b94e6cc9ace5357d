//! Strings: the grammar's `string_literal`.

use memchr::memchr3;

/// Where the string that opens at `quote` ends: after its closing quote, or else with its line.
/// Its escapes are not checked.
pub fn string_end(bytes: &[u8], quote: usize) -> usize {
    let mut at = quote + 1;
    while let Some(plain) = memchr3(b'"', b'\\', b'\n', &bytes[at..]) {
        at += plain;
        match bytes[at..] {
            [b'"', ..] => return at + 1,
            [b'\n', ..] => return at,
            [b'\\', b'"' | b'\\', ..] => at += 2,
            _ => at += 1,
        }
    }
    bytes.len()
}

/// Whether the string that `text` starts with lacks its closing quote.
pub fn is_unclosed_string(text: &[u8]) -> bool {
    let [b'"', inside @ .., b'"'] = &text[..string_end(text, 0)] else { return true };
    // After an odd number of backslashes, the quote is part of the string.
    inside.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
}

/// The length of the `string_literal` that `text` starts with; `None` if it is not closed, or has
/// an unknown escape.
pub(crate) fn string_literal_length(text: &[u8]) -> Option<usize> {
    debug_assert!(text.starts_with(b"\""));
    let mut at = 1;
    loop {
        at += memchr3(b'"', b'\\', b'\n', &text[at..])?;
        match text[at..] {
            [b'"', ..] => return Some(at + 1),
            [b'\\', ..] => at += 1 + escape(&text[at + 1..])?.1,
            _ => return None,
        }
    }
}

/// The bytes that a valid string literal stands for, given with its quotes.
pub fn unquote(literal: &str) -> Vec<u8> {
    let mut rest = literal.get(1..literal.len().saturating_sub(1)).unwrap_or_default();
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let (byte, length) = escape(escaped.as_bytes()).unwrap_or((b'\\', 0));
        bytes.extend_from_slice(plain.as_bytes());
        bytes.push(byte);
        rest = &escaped[length..];
    }
    bytes.extend_from_slice(rest.as_bytes());
    bytes
}

/// Given what follows the backslash of an `escape`, the byte that it stands for and its length.
fn escape(text: &[u8]) -> Option<(u8, usize)> {
    let hex_digit = |byte| char::from(byte).to_digit(16);
    match *text {
        [b'n', ..] => Some((b'\n', 1)),
        [b't', ..] => Some((b'\t', 1)),
        [byte @ (b'"' | b'\\'), ..] => Some((byte, 1)),
        [high, low, ..] => Some(((hex_digit(high)? * 16 + hex_digit(low)?) as u8, 2)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Rule;
    use crate::testing::{length, seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn strings_end_where_the_grammar_says(text in r#""[\\\\""nt0Fg\né]{0,6}"#) {
            let expected = length(Rule::string_literal, &text);
            prop_assert_eq!(string_literal_length(text.as_bytes()), expected);
            let end = string_end(text.as_bytes(), 0);
            prop_assert!(expected.is_none_or(|length| length == end));
            prop_assert!(expected.is_none() || !is_unclosed_string(text.as_bytes()));
            prop_assert!(!text[..end].contains('\n'));
        }

        #[test]
        fn escapes_give_their_bytes(bytes in prop::collection::vec(any::<u8>(), 0..8)) {
            let spell = |&byte: &u8| match byte {
                b'\n' => "\\n".to_owned(),
                b'\t' => "\\t".to_owned(),
                b'"' | b'\\' => format!("\\{}", char::from(byte)),
                b' '..=b'~' => char::from(byte).to_string(),
                _ => format!("\\{byte:02x}"),
            };
            let literal = format!("\"{}\"", bytes.iter().map(spell).collect::<String>());
            prop_assert_eq!(length(Rule::string_literal, &literal), Some(literal.len()));
            prop_assert_eq!(unquote(&literal), bytes);
        }
    }
}
