//! The parser that pest derives from `mlir.pest`, the one definition of MLIR's syntax in mlirdb.

#[derive(pest_derive::Parser)]
#[grammar = "../mlir.pest"]
pub struct Grammar;
