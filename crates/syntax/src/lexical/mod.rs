//! The scanners that follow the grammar by hand.
//!
//! `mlir.pest` defines the syntax, but reads only about 5 MB a second. What is asked of every token
//! or line is answered here instead. Each function names the rule that it follows, and a property
//! test beside it holds it to that rule. Nothing here keeps any state.
//!
//! | File | Answers |
//! | --- | --- |
//! | `token` | Which token starts here, and where does it end? |
//! | `string` | Where does this string end, and what does it hold? |
//! | `trivia` | Where are the spaces and comments? |
//! | `first` | Does a type or an attribute start here? |
//! | `statement` | Does an operation start here? |
//! | `brackets` | Where does this bracket close, and how deep do brackets nest? |
//! | `phrase` | Where does this type, attribute or location probably end? |
//! | `pattern` | Which texts does the grammar not tell apart? |

mod brackets;
mod byte_set;
mod first;
mod pattern;
mod phrase;
mod statement;
mod string;
mod token;
mod trivia;

pub use self::brackets::{bulk_data_end, nests_deeper_than};
pub(crate) use self::brackets::{dialect_body_end, may_nest_deeper_than};
pub(crate) use self::byte_set::{BLANKS, DIGITS, NAME_BYTES};
pub use self::byte_set::{ByteSet, ID_BYTES};
pub use self::first::{is_scalar_type, starts_attribute, starts_type};
pub(crate) use self::pattern::mask;
pub use self::phrase::Phrase;
pub use self::statement::{
    Certainty, precedes_operation_name, starts_operation, starts_statement, unprefixed_name,
};
pub(crate) use self::statement::{starts_alias_definition, starts_declaration};
pub(crate) use self::string::string_literal_length;
pub use self::string::{is_unclosed_string, string_end, unquote};
pub use self::token::{Mention, TokenKind, first_token, is_bare_id, mention, number_length};
pub(crate) use self::token::{name_length, starts_bare_id, starts_with_token};
pub(crate) use self::trivia::skip_trivia;
pub use self::trivia::{comment_start, end_of_last_token};
