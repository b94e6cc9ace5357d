//! Builtin attributes.

use mlirdb_ir::chunk::Identity;
use mlirdb_ir::{
    Attribute, AttributeKind, Code, DYNAMIC, Diagnostic, Dictionary, Type, TypeKind, with_stack,
};
use mlirdb_syntax::{Node, Rule, TextRange, TokenKind, unquote};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::{SmolStr, format_smolstr};

use super::number::Number;
use super::token::name;
use super::{affine, invalid_attribute, parts};
use crate::reader::{Read, Reader};

/// The entries of a dictionary that is being read, with where each name is.
#[derive(Default)]
struct Entries {
    all: SmallVec<[(SmolStr, TextRange, Attribute); 4]>,
    /// Where each name is. It stays empty while they come sorted, as MLIR prints them, since none
    /// can then come twice.
    places: FxHashMap<SmolStr, TextRange>,
}

impl<'a> Reader<'a> {
    /// With a type given, no `: type` is read after a builtin attribute.
    pub(crate) fn parse_attribute(&mut self, ty: Option<&Type>) -> Read<Attribute> {
        if let Some(attribute) = self.plain_attribute(ty) {
            return Ok(attribute);
        }
        // Bulk data is read directly, since the grammar would take far longer to pass over it.
        if self.cursor.at("dense") || self.cursor.at("sparse") {
            return self.parse_elements(ty);
        }
        let rule = if ty.is_some() { Rule::attribute_of_known_type } else { Rule::attribute };
        let node = self.parse_nested(rule)?;
        let attribute = self.lower_attribute(&node, ty)?;
        // A literal takes the given type, but an alias or a dialect's attribute has its own.
        if let (Some(wanted), Some(own)) = (ty, attribute.ty())
            && own != wanted
            && node.text().starts_with('#')
        {
            let message = format!("expected an attribute of type `{wanted}`, not `{own}`");
            return Err(invalid_attribute(node.range(), message));
        }
        Ok(attribute)
    }

    /// Goes entry by entry, so that bulk data in a value never passes through the grammar.
    pub(crate) fn parse_dictionary(&mut self) -> Read<Dictionary> {
        let mut entries = Entries::default();
        self.delimited("{", "}", |this| {
            let (name, at) = this.parse_key()?;
            this.note_entry(name.clone(), at);
            let value =
                if this.cursor.eat("=") { this.attribute(None)? } else { Attribute::unit() };
            entries.insert(name, at, value)
        })?;
        Ok(entries.finish())
    }

    /// A bare identifier or a string.
    pub(super) fn parse_key(&mut self) -> Read<(SmolStr, TextRange)> {
        let token = self.peek();
        if token.kind == TokenKind::Keyword {
            self.cursor.advance(token.text.len());
            return Ok((token.text.into(), token.range));
        }
        let node = self.parse(Rule::key)?;
        Ok((name(node.text(), node.range())?, node.range()))
    }

    pub(super) fn lower_attribute(
        &mut self,
        node: &Node<'a>,
        ty: Option<&Type>,
    ) -> Read<Attribute> {
        with_stack(|| match node.rule() {
            Rule::typed_attribute => self.lower_typed(node, ty),
            Rule::number => Number::of(node).attribute(ty),
            Rule::string_literal => {
                let ty = ty.filter(|ty| *ty.kind() != TypeKind::None).cloned();
                Ok(Attribute::new(AttributeKind::String { bytes: unquote(node.text()).into(), ty }))
            }
            Rule::boolean => Ok(Attribute::bool(node.text() == "true")),
            Rule::unit => Ok(Attribute::unit()),
            Rule::attribute_alias => self.dialect_item(node.range(), None),
            Rule::dialect_attribute => self.dialect_item(node.range(), ty.cloned()),
            Rule::array => node
                .children()
                .map(|item| self.lower_attribute(&item, None))
                .collect::<Read<_>>()
                .map(Attribute::array),
            Rule::dictionary => self.lower_dictionary(node).map(Attribute::from),
            Rule::symbol_ref => {
                let path = node
                    .children()
                    .map(|part| name(part.text(), part.range()))
                    .collect::<Read<_>>()?;
                Ok(Attribute::new(AttributeKind::SymbolRef(path)))
            }
            Rule::dense_elements | Rule::sparse_elements => self.lower_elements(node, ty),
            Rule::dense_resource => self.lower_dense_resource(node, ty),
            Rule::dense_array => self.lower_dense_array(node),
            Rule::affine_map => affine::map(&parts::<1>(node)[0]).map(Attribute::from),
            Rule::integer_set => Ok(Attribute::new(AttributeKind::IntegerSet(affine::set(node)?))),
            Rule::strided_layout => strided_layout(node),
            Rule::distinct => self.lower_distinct(node, ty),
            Rule::location_attribute => self.lower_location(&parts::<1>(node)[0]),
            _ => self.lower_type(node).map(Attribute::from),
        })
    }

    fn lower_typed(&mut self, node: &Node<'a>, given: Option<&Type>) -> Read<Attribute> {
        let [value] = parts(node);
        let stated = node.children().nth(1).map(|ty| self.lower_type(&ty)).transpose()?;
        self.lower_attribute(&value, stated.as_ref().or(given))
    }

    fn lower_dictionary(&mut self, node: &Node<'a>) -> Read<Dictionary> {
        let mut entries = Entries::default();
        for entry in node.children() {
            let [key] = parts(&entry);
            let value = match entry.children().nth(1) {
                Some(value) => self.lower_attribute(&value, None)?,
                None => Attribute::unit(),
            };
            entries.insert(name(key.text(), key.range())?, key.range(), value)?;
        }
        Ok(entries.finish())
    }

    fn lower_distinct(&mut self, node: &Node<'a>, ty: Option<&Type>) -> Read<Attribute> {
        let [id] = parts(node);
        let id = Number::of(&id).fitting("the number of a distinct attribute")?;
        let referenced = match node.children().nth(1) {
            Some(inner) => self.lower_attribute(&inner, ty)?,
            None => Attribute::unit(),
        };
        // One number must mean one content in the whole document, which only linking can check.
        let name = format_smolstr!("`distinct[{id}]`");
        let content = Some(referenced.clone());
        self.chunk.source.identities.push(Identity { name, content, range: node.range() });
        Ok(Attribute::new(AttributeKind::Distinct { id, referenced }))
    }
}

impl Entries {
    fn insert(&mut self, name: SmolStr, at: TextRange, value: Attribute) -> Read<()> {
        if name.is_empty() {
            return Err(invalid_attribute(at, "the name of an attribute cannot be empty"));
        }
        let is_sorted = self.places.is_empty() && self.all.last().is_none_or(|last| last.0 < name);
        if !is_sorted {
            let unlisted = self.all[self.places.len()..].iter();
            self.places.extend(unlisted.map(|(name, at, _)| (name.clone(), *at)));
            if let Some(&first) = self.places.get(&name) {
                let message = format!("the dictionary already has an entry `{name}`");
                let error = Diagnostic::new(Code::Redefinition, at, message);
                return Err(error.with_note(first, "the first is here").into());
            }
        }
        self.all.push((name, at, value));
        Ok(())
    }

    fn finish(self) -> Dictionary {
        self.all.into_iter().map(|(name, _, value)| (name, value)).collect()
    }
}

fn strided_layout(node: &Node<'_>) -> Read<Attribute> {
    let value = |node: Node<'_>| match node.rule() {
        Rule::dynamic => Ok(DYNAMIC),
        _ => Number::of(&node).signed("a stride or an offset"),
    };
    let [strides] = parts(node);
    let strides = strides.children().map(value).collect::<Read<_>>()?;
    let offset = node.children().nth(1).map_or(Ok(0), value)?;
    Ok(Attribute::new(AttributeKind::Strided { strides, offset }))
}
