//! The kinds of nodes and tokens. Their names are public, so they are listed here and do not follow
//! the grammar's.

use mlirdb_grammar::Rule;

use crate::TokenKind;

/// The first two lists have the names of rules. Dumps leave out the `anonymous` tokens, since the
/// nodes around them imply them or they mean nothing.
macro_rules! kinds {
    (
        nodes: $($node:ident)*;
        tokens: $($token:ident)*;
        other_nodes: $($other_node:ident)*;
        other_tokens: $($other_token:ident)*;
        anonymous: $($anonymous:ident)*;
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[allow(non_camel_case_types, reason = "each is spelt as its name and its rule are")]
        pub enum Kind {
            $($node,)* $($other_node,)* $($token,)* $($other_token,)* $($anonymous,)*
        }

        impl Kind {
            #[inline]
            pub fn name(self) -> &'static str {
                const NAMES: &[&str] = &[
                    $(stringify!($node),)* $(stringify!($other_node),)*
                    $(stringify!($token),)* $(stringify!($other_token),)*
                    $(stringify!($anonymous),)*
                ];
                NAMES[self as usize]
            }

            #[inline]
            pub fn is_node(self) -> bool {
                matches!(self, $(Self::$node)|* | $(Self::$other_node)|*)
            }

            #[inline]
            pub fn is_anonymous(self) -> bool {
                matches!(self, $(Self::$anonymous)|*)
            }

            /// `None` for a rule that makes no element of its own.
            pub(super) fn of_rule(rule: Rule) -> Option<Self> {
                match rule {
                    $(Rule::$node => Some(Self::$node),)*
                    $(Rule::$token => Some(Self::$token),)*
                    Rule::lone_custom_operation => Some(Self::custom_operation),
                    _ => None,
                }
            }
        }
    };
}

kinds! {
    nodes:
        alias_definition resource_section resource_kind resource_owner resource
        results result_group value_use generic_operation operands successors properties regions
        block_label block_argument
        complex_type tuple_type function_type type_list tensor_type memref_type vector_type
        scalable_size
        typed_attribute number array dictionary entry symbol_ref distinct strided_layout strides
        dense_elements sparse_elements dense_array dense_resource dialect_attribute dialect_type
        affine_map integer_set affine_dims affine_symbols affine_constraint affine_sum
        affine_product symbol_value
        location_attribute string_location file_range callsite_location fused_location;
    tokens:
        bare_id value_id caret_id hash_id bang_id symbol_ref_id result_index
        integer_literal float_literal string_literal boolean unit minus
        integer_type index_type none_type token_type float_type unranked dynamic fixed_size
        bulk_data attribute_alias type_alias dialect_body
        comparison affine_add affine_multiply unknown_location;
    other_nodes: file operation custom_operation region block error;
    other_tokens: operation_name comment invalid;
    anonymous: byte_order_mark whitespace keyword punctuation;
}

impl Kind {
    /// The kind of a token that no rule has named.
    pub(super) fn of_token(kind: TokenKind) -> Self {
        match kind {
            TokenKind::Keyword => Self::keyword,
            TokenKind::Punctuation => Self::punctuation,
            TokenKind::Integer => Self::integer_literal,
            TokenKind::Float => Self::float_literal,
            TokenKind::String => Self::string_literal,
            TokenKind::Value => Self::value_id,
            TokenKind::Block => Self::caret_id,
            TokenKind::Symbol => Self::symbol_ref_id,
            TokenKind::Hash => Self::hash_id,
            TokenKind::Bang => Self::bang_id,
            TokenKind::Invalid | TokenKind::End => Self::invalid,
        }
    }
}
