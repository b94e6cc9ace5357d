//! Locations.

use mlirdb_ir::chunk::AliasPlace;
use mlirdb_ir::{Attribute, AttributeKind, Location, with_stack};
use mlirdb_syntax::{Node, Rule, unquote};

use super::number::Number;
use super::{invalid_attribute, parts};
use crate::reader::{Read, Reader};

impl<'a> Reader<'a> {
    /// The inside of `loc(…)`. Aliases in it stay symbolic.
    pub(crate) fn parse_location(&mut self) -> Read<Attribute> {
        if let Some(location) = self.plain_location() {
            return Ok(location);
        }
        let node = self.parse_nested(Rule::location)?;
        self.lower_location(&node)
    }

    pub(super) fn lower_location(&mut self, node: &Node<'a>) -> Read<Attribute> {
        with_stack(|| match node.rule() {
            Rule::attribute_alias => {
                Ok(self.location_alias(node.text(), node.range(), AliasPlace::InLocation))
            }
            Rule::unknown_location => Ok(Location::Unknown.into()),
            Rule::string_location => self.lower_string_location(node),
            Rule::callsite_location => {
                let [callee, caller] = parts(node);
                let callee = self.lower_location(&callee)?;
                let caller = self.lower_location(&caller)?;
                Ok(Location::CallSite { callee, caller }.into())
            }
            Rule::fused_location => self.lower_fused_location(node),
            _ => {
                let attribute = self.dialect_item(node.range(), None)?;
                if !may_be_location(&attribute) {
                    let message = "this attribute is not a location";
                    return Err(invalid_attribute(node.range(), message));
                }
                Ok(attribute)
            }
        })
    }

    /// `fused<metadata>[a, b]`.
    fn lower_fused_location(&mut self, node: &Node<'a>) -> Read<Attribute> {
        let mut metadata = None;
        let mut locations = Vec::new();
        for child in node.children() {
            if child.rule() == Rule::location_list {
                for part in child.children() {
                    locations.push(self.lower_location(&part)?);
                }
            } else {
                metadata = Some(self.lower_attribute(&child, None)?);
            }
        }
        Ok(Location::fused(metadata, locations))
    }

    /// `"file":1:2`, `"name"(child)` or `"name"`.
    fn lower_string_location(&mut self, node: &Node<'a>) -> Read<Attribute> {
        let [string] = parts(node);
        let name = unquote(string.text()).into();
        Ok(match node.children().nth(1) {
            Some(place) if place.rule() == Rule::file_range => {
                let numbers =
                    place.children().map(|number| Number::of(&number).fitting("a line or column"));
                Location::File { name, numbers: numbers.collect::<Read<_>>()? }.into()
            }
            Some(child) => Location::named(name, Some(self.lower_location(&child)?)),
            None => Location::named(name, None),
        })
    }
}

/// An attribute of a dialect without a table might be one.
fn may_be_location(attribute: &Attribute) -> bool {
    match attribute.kind() {
        AttributeKind::Dialect(instance) => instance.definition().traits.contains("IsLocation"),
        kind => matches!(kind, AttributeKind::Location(_) | AttributeKind::Opaque { .. }),
    }
}
