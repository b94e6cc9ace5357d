//! The generic form: `"name"(operands) [successors] <properties> (regions) {attributes} : type`.

use std::sync::Arc;

use mlirdb_ir::definition::{Definition, Flag, Kind};
use mlirdb_ir::{Attribute, Code, Diagnostic, Fingerprinted, Signature, Type};
use mlirdb_syntax::{TextRange, Token, unquote};
use smol_str::SmolStr;

use crate::BodyContext;
use crate::operation::{Attributes, Pending, inherent_slot};
use crate::reader::{Read, Reader};
use crate::variants::{Fit, needs_trial};

impl<'a> Reader<'a> {
    /// Reads what follows the quoted `name`.
    pub(crate) fn generic_form(
        &mut self,
        name: Token<'a>,
        pending: &mut Pending<'a>,
    ) -> Read<Fingerprinted<Signature>> {
        let candidates = self.generic_name(name, pending)?;
        // Operands and regions go to `pending` one by one, so that recovery has those before an
        // error.
        self.delimited("(", ")", |reader| {
            pending.operands.push(reader.value_use()?);
            Ok(())
        })?;
        if self.cursor.at("[") {
            pending.successors = self.delimited("[", "]", Self::successor)?;
        }
        let properties = self.properties(pending)?;
        if self.cursor.at("(") {
            let context = BodyContext::of_region(self.chunk.default_dialect().clone(), None);
            self.delimited("(", ")", |reader| {
                pending.regions.push(reader.region(&[], context.clone())?);
                Ok(())
            })?;
        }
        let mut dictionary = None;
        if self.cursor.at("{") {
            dictionary = Some(self.dictionary()?);
            pending.attribute_ranges.extend(self.entries.drain(..));
        }

        self.expect(":")?;
        let start = self.cursor.position();
        let (inputs, results) = self.function_type()?;
        if inputs.len() != pending.operands.len() {
            let message =
                format!("{} operands have {} types", pending.operands.len(), inputs.len());
            return Err(Diagnostic::new(Code::CountMismatch, self.since(start), message).into());
        }

        let parts = GenericParts {
            name: &pending.name,
            at: name.range,
            properties,
            dictionary,
            inputs,
            results,
            regions: pending.regions.len(),
            successors: pending.successors.len(),
        };
        match candidates {
            Some(candidates) => self.choose_definition(candidates, parts),
            None => {
                let signature = parts.into_signature(pending.definition.as_ref())?;
                Ok(self.shared_signature(signature, name.range))
            }
        }
    }

    /// The signature under the definition that suits it best.
    pub(crate) fn choose_definition(
        &mut self,
        candidates: impl Iterator<Item = Arc<Definition>>,
        parts: GenericParts<'_>,
    ) -> Read<Fingerprinted<Signature>> {
        let mut fitting = None;
        let best = self.best_fit(candidates, |reader, definition| {
            let signature = match parts.clone().into_signature(Some(definition)) {
                Ok(signature) => reader.shared_signature(signature, parts.at),
                Err(failure) => return Fit::Unread(failure),
            };
            let fit = match parts.wrong_count(definition) {
                Some(error) => Fit::Invalid { error, is_as_declared: false },
                None => reader.fit_of(&signature, parts.at),
            };
            let is_valid = matches!(fit, Fit::Whole);
            if parts.undeclared_property(definition).is_some() {
                return Fit::Lossy { is_valid };
            }
            if is_valid {
                fitting = Some(signature);
            }
            fit
        });
        if let Some(signature) = fitting {
            return Ok(self.translated(signature));
        }

        let (definition, fit) = best.expect("the first candidate is always judged");
        let failure = match fit {
            Fit::Invalid { error, .. } => error.into(),
            Fit::Unread(failure) => failure,
            Fit::Whole | Fit::Gap | Fit::Lossy { .. } => {
                let property = parts.undeclared_property(&definition).map_or("", SmolStr::as_str);
                let message = format!("`{}` has no property `{property}`", parts.name);
                Diagnostic::new(Code::InvalidAttribute, parts.at, message).into()
            }
        };
        let is_excused = self.excuse(&definition.dialect, failure).is_ok();
        parts.into_signature(if is_excused { None } else { Some(&definition) })
    }

    /// What `<…>` holds, if that comes next.
    fn properties(&mut self, pending: &mut Pending<'a>) -> Read<Option<Attribute>> {
        if !self.cursor.eat("<") {
            return Ok(None);
        }
        self.entries.clear();
        let value = if self.at_byte(b'{') { self.dictionary()? } else { self.attribute(None)? };
        pending.attribute_ranges.extend(self.entries.drain(..));
        self.expect(">")?;
        Ok(Some(value))
    }

    /// Gives `pending` the name in the quotes, and its definition. If that needs a trial, this
    /// returns all that it may have.
    fn generic_name(
        &mut self,
        token: Token<'a>,
        pending: &mut Pending<'a>,
    ) -> Read<Option<impl Iterator<Item = Arc<Definition>> + use<>>> {
        let bytes = unquote(token.text);
        let name = match str::from_utf8(&bytes) {
            Ok(name) if !name.is_empty() && !name.contains('\0') => name,
            _ => {
                let message = "this cannot be the name of an operation";
                return Err(Diagnostic::new(Code::Syntax, token.range, message).into());
            }
        };
        self.generic_definitions(name, token.range, pending)
    }

    /// Likewise, for a name that is written at `at`.
    pub(crate) fn generic_definitions(
        &mut self,
        name: &str,
        at: TextRange,
        pending: &mut Pending<'a>,
    ) -> Read<Option<impl Iterator<Item = Arc<Definition>> + use<>>> {
        pending.name = name.into();
        if self.is_unregistered_in_release(Kind::Operation, name) {
            return Ok(None);
        }

        let dialect = name.split('.').next().unwrap_or_default();
        let definition = match self.definition(Kind::Operation, name, at) {
            Ok(definition) => definition,
            Err(failure) => return self.excuse(dialect, failure).map(|()| None),
        };
        let mut candidates = None;
        if definition.as_deref().is_none_or(needs_trial) {
            let all = self.candidates(Kind::Operation, name, definition.clone());
            let mut registered = all.filter(|it| !it.traits.has(Flag::Unregistered)).peekable();
            if registered.peek().is_some() {
                candidates = Some(registered);
            }
        }
        let is_listed = definition.is_some() || candidates.is_some();
        if !is_listed
            && (self.memo.registry.would_list_operation(name) || self.is_misspelt_extension(name))
        {
            let mut error = self.unknown_operation(name, name, at);
            // A suggestion replaces the whole token, quotes included.
            error.suggestion = error.suggestion.map(|name| format!("\"{name}\""));
            self.excuse(dialect, error.into())?;
        }
        pending.definition =
            definition.filter(|definition| !definition.traits.has(Flag::Unregistered));
        Ok(candidates)
    }
}

/// What the text says about an operation's signature, before a definition gives it meaning.
#[derive(Clone)]
pub struct GenericParts<'p> {
    pub name: &'p str,
    /// Where an error goes.
    pub at: TextRange,
    pub properties: Option<Attribute>,
    pub dictionary: Option<Attribute>,
    pub inputs: Vec<Type>,
    pub results: Vec<Type>,
    pub regions: usize,
    pub successors: usize,
}

impl GenericParts<'_> {
    pub(crate) fn into_signature(
        mut self,
        definition: Option<&Arc<Definition>>,
    ) -> Read<Fingerprinted<Signature>> {
        let mut attributes = Attributes::new(definition.cloned());
        for (name, value) in entries(self.dictionary.as_ref()) {
            attributes.add(name, value);
        }
        // Properties win over attributes of the same name. Without a definition they stay opaque.
        if let Some(definition) = definition
            && let Some(properties) = self.properties.take()
        {
            add_properties(&mut attributes, definition, &properties, self.at)?;
        }
        Ok(Fingerprinted::new(Signature {
            opaque_properties: self.properties,
            ..attributes.into_signature(self.name, self.inputs.into(), self.results.into())
        }))
    }

    /// The error if the definition does not allow as many regions and successors.
    fn wrong_count(&self, definition: &Definition) -> Option<Diagnostic> {
        let regions = definition.regions.iter().map(|region| region.variadic);
        let successors = definition.successors.iter().map(|successor| successor.variadic);
        let what = if !allows_count(regions, self.regions) {
            format!("{} regions", self.regions)
        } else if !allows_count(successors, self.successors) {
            format!("{} successors", self.successors)
        } else {
            return None;
        };
        let message = format!("`{}` cannot have {what}", self.name);
        Some(Diagnostic::new(Code::CountMismatch, self.at, message))
    }

    fn undeclared_property(&self, definition: &Definition) -> Option<&SmolStr> {
        let mut names = entries(self.properties.as_ref()).iter().map(|(name, _)| name);
        names.find(|name| inherent_slot(definition, name).is_none())
    }
}

/// `are_variadic` has one answer for each part that is declared.
fn allows_count(are_variadic: impl ExactSizeIterator<Item = bool>, count: usize) -> bool {
    let declared = are_variadic.len();
    let single = are_variadic.filter(|is_variadic| !is_variadic).count();
    count == single || count > single && declared > single
}

fn entries(dictionary: Option<&Attribute>) -> &[(SmolStr, Attribute)] {
    dictionary.and_then(Attribute::as_dictionary).map_or(&[], |dictionary| dictionary.entries())
}

/// Puts the entries of `<{…}>` into their slots. An error goes to `at`.
fn add_properties(
    attributes: &mut Attributes,
    definition: &Definition,
    properties: &Attribute,
    at: TextRange,
) -> Read<()> {
    let dictionary = match properties.as_dictionary() {
        Some(dictionary) if !definition.kept_slots().is_empty() => dictionary,
        _ => {
            let name = &definition.name;
            let message = format!("`{name}` cannot have the properties `{properties}`");
            return Err(Diagnostic::new(Code::InvalidAttribute, at, message).into());
        }
    };
    for (name, value) in dictionary.entries() {
        // As upstream does, this drops the entries that are no property.
        let is_of_symbol =
            name.starts_with("sym_") && definition.traits.contains("UnwrittenSymbolName");
        if inherent_slot(definition, name).is_some() || is_of_symbol {
            attributes.add(name, value);
        }
    }
    Ok(())
}
