//! Reads MLIR text into IR. The grammar supplies tokens, builtin types and builtin attributes; the formats of dialect
//! tables say how they fit together.

mod reader;
