//! The limit on how deep types, attributes and locations nest.

use mlirdb_ir::{Code, Diagnostic};
use mlirdb_syntax::lexical::nests_deeper_than;
use mlirdb_syntax::{Node, Rule, TextRange};

use crate::reader::{Failure, MAX_NESTING, Read, Reader};

impl<'a> Reader<'a> {
    /// How many more brackets the type or attribute in hand may open.
    pub(crate) fn spare_levels(&self) -> usize {
        MAX_NESTING.saturating_sub(self.depth) as usize
    }

    /// Consumes a rule that may hold itself.
    pub(super) fn parse_nested(&mut self, rule: Rule) -> Read<Node<'a>> {
        let node = self.parse(rule)?;
        let text = node.text().as_bytes();
        let limit = self.spare_levels();
        // Nearly every text is too short to hold so many brackets.
        if text.len() > limit && nests_deeper_than(text, limit) {
            return Err(too_deep(TextRange::empty(node.range().start())));
        }
        Ok(node)
    }
}

pub(crate) fn too_deep(at: TextRange) -> Failure {
    let message = format!("this nests more than {MAX_NESTING} levels deep");
    Diagnostic::new(Code::LimitExceeded, at, message).into()
}
