//! Builtin types and attributes, from the parse trees of the grammar.
