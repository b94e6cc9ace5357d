//! One operation: its result names, the choice between its generic and custom forms, and recovery
//! from its errors.

use std::sync::Arc;

use mlirdb_ir::chunk::{OpSource, RegionId, Regions, ValueId, Values};
use mlirdb_ir::definition::{Definition, Flag, Kind, Section};
use mlirdb_ir::{Attribute, Code, Diagnostic, Fingerprinted, Reading, Signature, Type, default_of};
use mlirdb_syntax::lexical::starts_type;
use mlirdb_syntax::{TextRange, Token, TokenKind, range};
use smallvec::SmallVec;
use smol_str::{SmolStr, format_smolstr};

use crate::builder::{OpParts, ValueUse};
use crate::reader::{Read, Reader};
use crate::variants::needs_trial;

/// The default dialect inside an operation that was not understood: a name without a prefix may be
/// of any dialect.
pub(crate) const ANY_DIALECT: &str = "*";

/// What is known about an operation while it is read. It outlives an error, so that recovery can go
/// on from it.
#[derive(Default)]
pub(crate) struct Pending<'a> {
    pub name: SmolStr,
    pub name_range: TextRange,
    pub definition: Option<Arc<Definition>>,
    /// How many results the text names.
    pub named_results: usize,
    /// The name of the first of them, with its `%`.
    pub first_result: &'a str,
    /// An attribute was made from that name, which a template could not do again.
    pub is_named_by_result: bool,
    /// It does not fit its definition, so that says nothing about its types.
    pub is_of_other_version: bool,
    pub operands: SmallVec<[ValueUse<'a>; 4]>,
    pub successors: Vec<(&'a str, TextRange)>,
    pub regions: Regions,
    pub attribute_ranges: SmallVec<[(SmolStr, TextRange); 2]>,
}

/// Sorts an operation's attributes into inherent and discardable ones.
pub(crate) struct Attributes {
    definition: Option<Arc<Definition>>,
    pub slots: Vec<Option<Attribute>>,
    discardable: Vec<(SmolStr, Attribute)>,
}

/// `%name`, or `%name:2`.
#[derive(Clone, Copy)]
struct ResultName<'a> {
    token: Token<'a>,
    count: u32,
}

type ResultNames<'a> = SmallVec<[ResultName<'a>; 1]>;

/// An operation that is not read exactly has as many results as the text names, up to this many for
/// each name.
const MAX_UNKNOWN_RESULTS: u32 = 1024;

/// A chunk may have this many such results and one for each of its bytes. After that, a name stands
/// for one.
const SPARE_UNKNOWN_RESULTS: usize = 16 * 1024;

impl<'a> Reader<'a> {
    /// Reads an operation into `region`. After an error, it is kept as a broken one and the cursor
    /// is at the next.
    pub fn operation(&mut self, region: RegionId) {
        let start = self.cursor.position();
        let block = self.chunk.last_block(region);
        self.regions.clear();
        let op = self.chunk.start_operation(block);
        let mut names = ResultNames::new();
        let mut pending = Pending { name_range: range(start, start), ..Pending::default() };

        // `%x:4000000000` must not take memory unless the types of those results are written too.
        let has_room = self.unknown_results < SPARE_UNKNOWN_RESULTS + self.cursor.text().len();
        let most_unknown = if has_room { MAX_UNKNOWN_RESULTS } else { 1 };

        let (signature, location) = match self.statement(&mut names, &mut pending, most_unknown) {
            Ok(read) => read,
            Err(failure) => {
                self.report(failure);
                for name in &mut names {
                    name.count = name.count.min(most_unknown);
                }
                pending.named_results = result_count(&names);
                // A template may have read regions that the format then did not get to.
                for region in self.regions.iter().skip(pending.regions.len()) {
                    // Those of an inner operation have their owner.
                    if self.chunk.ir.regions[region.id].owner.is_none() {
                        pending.regions.push(region.id);
                    }
                }
                (Fingerprinted::new(self.recover(start, &mut pending)), None)
            }
        };
        if signature.reading != Reading::Exact {
            self.unknown_results += signature.result_types.len();
        }

        // The operands are resolved before the results are named, which they therefore do not see.
        let parts = OpParts {
            operands: self.chunk.add_operands(pending.operands.iter().copied(), signature.reading),
            successors: self.chunk.add_successors(pending.successors.iter().copied()),
            regions: std::mem::take(&mut pending.regions),
            signature,
            location,
        };
        let source = OpSource { range: self.since(start), name: pending.name_range };
        for (name, range) in &mut pending.attribute_ranges {
            self.chunk.attribute_ranges.push((op, std::mem::take(name), *range));
        }
        let mut first = self.chunk.finish_operation(op, parts, source);
        for &ResultName { token, count } in &names {
            self.chunk.define(token.text, token.range, Values { first, count });
            first = ValueId::from_raw((first.into_raw().into_u32() + count).into());
        }
        debug_assert!(names.is_empty() || first == self.chunk.next_value(), "each result is named");
    }

    /// Reads an operation from the names of its results to its location, which it returns with the
    /// signature.
    fn statement(
        &mut self,
        names: &mut ResultNames<'a>,
        pending: &mut Pending<'a>,
        most_unknown: u32,
    ) -> Read<(Fingerprinted<Signature>, Option<Attribute>)> {
        self.result_names(names)?;
        let counts = names.iter().map(|name| name.count.min(most_unknown) as usize);
        pending.named_results = counts.sum();
        pending.first_result = names.first().map_or("", |name| name.token.text);
        if !names.is_empty() && self.at_operation_without_results() {
            return Err(self.expected("the name of an operation"));
        }
        let signature = self.templated(pending, Self::form)?;

        // An operation that is broken has had its error.
        let is_broken = signature.reading == Reading::Broken;
        let braces = if is_broken { Ok(()) } else { self.expect_no_stray(pending) };
        let failure = match braces.and_then(|()| self.trailing_location()) {
            Ok(location) => match check_result_count(names, &signature).and(self.expect_end()) {
                Ok(()) => return Ok((signature, location)),
                Err(failure) => failure,
            },
            Err(failure) => failure,
        };
        // A template has not filled these in, and recovery needs them.
        pending.name = signature.name.clone();
        pending.definition = signature.definition.clone();
        Err(failure)
    }

    /// Fails if the line goes on with what can be no further operation. The one in hand has then
    /// lost a token, as in `constant 1 index`, and does not mean what it was read as.
    fn expect_end(&mut self) -> Read<()> {
        if self.cursor.at_line_start() {
            return Ok(());
        }
        if let Some(stray) = self.stray_ahead(self.cursor.previous_end()) {
            return Err(self.stray_error(stray));
        }
        let token = self.peek();
        let is_left_over = match token.kind {
            TokenKind::Punctuation => !token.text.contains(['{', '}']),
            TokenKind::Value => !self.looking_ahead(Self::eat_up_to_equals),
            TokenKind::Keyword if starts_type(token.text) && !token.text.contains('.') => {
                let name = self.full_name(token.text);
                let is_open = self.chunk.default_dialect() == ANY_DIALECT
                    || name.contains('.') && !self.memo.registry.would_list_operation(&name);
                !is_open && matches!(self.definition(Kind::Operation, &name, token.range), Ok(None))
            }
            _ => false,
        };
        if is_left_over { Err(self.expected("the end of the operation")) } else { Ok(()) }
    }

    /// Consumes what may be the names of results, and says whether their `=` follows.
    fn eat_up_to_equals(&mut self) -> bool {
        while matches!(self.cursor.byte(), Some(b'%' | b',' | b':' | b'0'..=b'9')) {
            self.bump();
        }
        self.at_byte(b'=')
    }

    /// Whether the next line starts with an operation that never has results. Those before it then
    /// belong to one that is still to be written.
    fn at_operation_without_results(&mut self) -> bool {
        if !self.cursor.at_line_start() {
            return false;
        }
        let token = self.peek();
        if token.kind != TokenKind::Keyword {
            return false;
        }
        let name = self.full_name(token.text);
        let Ok(Some(definition)) = self.definition(Kind::Operation, &name, token.range) else {
            return false;
        };
        let has_none = |it: &Definition| {
            it.results.is_empty() && it.is_readable() && !it.traits.has(Flag::Unregistered)
        };
        has_none(&definition)
            && self.candidates(Kind::Operation, &name, Some(definition)).all(|it| has_none(&it))
    }

    /// `%name` or `%name#2`.
    pub fn value_use(&mut self) -> Read<ValueUse<'a>> {
        let token = self.token(TokenKind::Value, "a value such as `%name`")?;
        let mut number = 0;
        if let [b'#', b'0'..=b'9', ..] = self.cursor.rest().as_bytes() {
            let suffix = self.bump();
            number = suffix.text[1..].parse().map_err(|_| {
                Diagnostic::new(Code::Syntax, suffix.range, "this result number is too large")
            })?;
        }
        Ok(ValueUse { name: token.text, number, range: token.range })
    }

    pub fn successor(&mut self) -> Read<(&'a str, TextRange)> {
        let label = self.token(TokenKind::Block, "a block such as `^name`")?;
        Ok((label.text, label.range))
    }

    /// The full name that an operation written as `written` has here.
    pub fn full_name(&self, written: &str) -> SmolStr {
        match self.chunk.default_dialect().as_str() {
            _ if written.contains('.') => written.into(),
            "" | ANY_DIALECT => written.into(),
            dialect => format_smolstr!("{dialect}.{written}"),
        }
    }

    /// The error for an operation that is `written` at `at`, and whose full name is `name`.
    pub(crate) fn unknown_operation(&self, written: &str, name: &str, at: TextRange) -> Diagnostic {
        let registry = &self.memo.registry;
        if let Some((dialect, mnemonic)) = written.split_once('.') {
            let message = format!("the dialect `{dialect}` has no operation `{mnemonic}`");
            let mut error = Diagnostic::new(Code::UnknownOperation, at, message)
                .suggesting(mnemonic, registry.names(dialect, Section::Ops));
            error.suggestion = error.suggestion.map(|mnemonic| format!("{dialect}.{mnemonic}"));
            return error;
        }

        let message = format!("there is no operation `{written}` here: its dialect is missing");
        let mut error = Diagnostic::new(Code::UnknownOperation, at, message);
        // A slip in a name of the default dialect is likelier than a prefix that was forgotten.
        if let Some((default_dialect, _)) = name.split_once('.') {
            error = error.suggesting(written, registry.names(default_dialect, Section::Ops));
        }
        if error.suggestion.is_none() {
            let has_it =
                |dialect: &&str| registry.names(dialect, Section::Ops).any(|op| op == written);
            let usual = self.syntax().usual_default_dialects.iter().copied();
            let mut dialects = usual.chain(registry.dialects());
            error.suggestion = dialects.find(has_it).map(|dialect| format!("{dialect}.{written}"));
        }
        error
    }

    /// `%a, %b:2 =`, if that comes next.
    fn result_names(&mut self, names: &mut ResultNames<'a>) -> Read<()> {
        if !self.at_byte(b'%') {
            return Ok(());
        }
        loop {
            // The name is defined even if its count has an error.
            let token = self.token(TokenKind::Value, "the name of a result")?;
            let index = names.len();
            names.push(ResultName { token, count: 1 });
            if self.cursor.eat(":") {
                names[index].count = self.group_size()?;
            }
            if self.cursor.eat(",") {
                continue;
            }
            let outcome = self.expect("=");
            // Only a comma is lost, so the names after it are defined too.
            if outcome.is_err() && !self.cursor.at_line_start() && self.at_results() {
                self.result_names(names)?;
            }
            return outcome;
        }
    }

    /// The `2` of `%name:2`.
    fn group_size(&mut self) -> Read<u32> {
        let token = self.token(TokenKind::Integer, "the number of results")?;
        match token.text.parse() {
            Ok(count @ 1..) => Ok(count),
            _ => {
                let message = "a name must stand for at least one result";
                Err(Diagnostic::new(Code::Syntax, token.range, message).into())
            }
        }
    }

    /// Reads an operation from its name up to its location.
    fn form(&mut self, pending: &mut Pending<'a>) -> Read<Fingerprinted<Signature>> {
        let token = self.peek();
        match token.kind {
            TokenKind::String | TokenKind::Keyword => {}
            _ if self.at_stray() => return Err(self.stray_error(token.range.start().into())),
            _ if self.is_missing_brace(token.range.start().into()) => {
                let message = "expected an operation that opens the region below";
                let at = TextRange::empty(token.range.start());
                return Err(Diagnostic::new(Code::Syntax, at, message).into());
            }
            // Whatever starts a statement is at fault itself, not the line before it.
            _ if pending.named_results == 0 && token.kind != TokenKind::Invalid => {
                let message = format!("expected an operation, found `{}`", token.text);
                return Err(Diagnostic::new(Code::Syntax, token.range, message).into());
            }
            _ => return Err(self.expected("the name of an operation")),
        }
        self.cursor.advance(token.text.len());
        pending.name_range = token.range;
        if token.kind == TokenKind::String {
            return self.generic_form(token, pending);
        }

        pending.name = self.full_name(token.text);
        let own = match self.definition(Kind::Operation, &pending.name, token.range) {
            Ok(definition) => definition,
            // A built-in entry may name something of a table that the user has replaced.
            Err(failure) => return self.as_other_version(failure, pending),
        };
        if own.as_deref().is_none_or(needs_trial) {
            if let Some(own) = &own
                && let Some(signature) = self.form_of_own_release(own, pending)
            {
                return Ok(signature);
            }
            pending.definition.clone_from(&own);
            let mut candidates = self.candidates(Kind::Operation, &pending.name, own.clone());
            if let Some(first) = candidates.next() {
                return self.varying_form(first, candidates, pending);
            }
        }
        let read = match own {
            Some(definition) => self.defined_form(definition, pending),
            None => self.unlisted_form(token, pending),
        };
        match read {
            Ok(signature) => Ok(self.shared_signature(Fingerprinted::new(signature), token.range)),
            Err(failure) => self.as_other_version(failure, pending),
        }
    }

    /// Reads what follows a name that no table lists.
    fn unlisted_form(&mut self, token: Token<'a>, pending: &mut Pending<'a>) -> Read<Signature> {
        let name = &pending.name;
        let lacks_dialect = !name.contains('.') && self.chunk.default_dialect() != ANY_DIALECT;
        if lacks_dialect || self.memo.registry.would_list_operation(name) {
            return Err(self.unknown_operation(token.text, name, token.range).into());
        }
        if let Some(error) = self.misspelt_operation(name, token.range) {
            return Err(error.into());
        }
        self.partial_form(pending)
    }

    /// Reads what follows the name, as far as its definition says how.
    pub(crate) fn defined_form(
        &mut self,
        definition: Arc<Definition>,
        pending: &mut Pending<'a>,
    ) -> Read<Signature> {
        pending.definition = Some(definition.clone());
        if definition.syntax.is_none() {
            if definition.traits.has(Flag::Unregistered) {
                pending.definition = None;
                return Ok(self.free_form(pending));
            }
            let name = &pending.name;
            let message =
                format!("`{name}` has no custom form; write it as `\"{name}\"(…) : (…) -> …`");
            return Err(Diagnostic::new(Code::Syntax, pending.name_range, message).into());
        }
        if definition.is_readable() {
            let read = self.unless_guess_fails(|reader| reader.custom_form(definition, pending))?;
            if let Some(signature) = read {
                return Ok(signature);
            }
            self.rewind(pending);
        }
        self.partial_form(pending)
    }
}

impl Pending<'_> {
    /// What is known once the name has been read, for one trial of the rest.
    pub fn before_form(&self) -> Self {
        Self {
            name: self.name.clone(),
            name_range: self.name_range,
            named_results: self.named_results,
            first_result: self.first_result,
            ..Self::default()
        }
    }
}

fn result_count(names: &ResultNames<'_>) -> usize {
    names.iter().map(|name| name.count as usize).sum()
}

/// The text names all results, or none.
fn check_result_count(names: &ResultNames<'_>, signature: &Signature) -> Read<()> {
    let Some(first) = names.first() else { return Ok(()) };
    let named = result_count(names);
    let actual = signature.result_types.len();
    if named == actual {
        return Ok(());
    }
    let message = format!("{named} results are named, but this `{}` has {actual}", signature.name);
    Err(Diagnostic::new(Code::CountMismatch, first.token.range, message).into())
}

impl Attributes {
    pub fn new(definition: Option<Arc<Definition>>) -> Self {
        let count = definition.as_ref().map_or(0, |definition| definition.kept_slots().len());
        Self::with_slots(definition, vec![None; count], Vec::new())
    }

    pub fn with_slots(
        definition: Option<Arc<Definition>>,
        slots: Vec<Option<Attribute>>,
        discardable: Vec<(SmolStr, Attribute)>,
    ) -> Self {
        Self { definition, slots, discardable }
    }

    pub fn add(&mut self, name: &SmolStr, value: &Attribute) {
        match self.definition.as_ref().and_then(|definition| inherent_slot(definition, name)) {
            Some(index) => self.slots[index] = Some(value.clone()),
            None => self.discardable.push((name.clone(), value.clone())),
        }
    }

    /// The same attributes on an operation that has no definition.
    pub fn unregistered(mut self) -> Self {
        if let Some(definition) = &self.definition {
            for (slot, value) in definition.kept_slots().iter().zip(self.slots) {
                if let Some(value) = value {
                    self.discardable.push((slot.name.clone(), value));
                }
            }
        }
        Self::with_slots(None, Vec::new(), self.discardable)
    }

    /// Fills in the defaults that are stored.
    pub fn into_signature(
        mut self,
        name: &str,
        operand_types: Box<[Type]>,
        result_types: Box<[Type]>,
    ) -> Signature {
        let name = match &self.definition {
            Some(definition) => {
                self.slots.truncate(definition.kept_slots().len());
                fill_defaults(definition, &mut self.slots);
                definition.name.clone()
            }
            None => {
                self.slots.clear();
                name.into()
            }
        };
        Signature {
            name,
            definition: self.definition,
            reading: Reading::Exact,
            slots: self.slots.into(),
            opaque_properties: None,
            attributes: self.discardable.into_iter().collect(),
            operand_types,
            result_types,
            memo: Default::default(),
        }
    }
}

fn fill_defaults(definition: &Definition, values: &mut [Option<Attribute>]) {
    for (slot, value) in definition.kept_slots().iter().zip(values) {
        // The default of an optional attribute is looked up when it is asked for.
        if value.is_none() && !slot.optional {
            *value = default_of(slot).cloned();
        }
        if value.is_none() {
            *value = empty_segments(definition, &slot.name);
        }
    }
}

/// Segment sizes that are not written are all zero.
fn empty_segments(definition: &Definition, slot: &str) -> Option<Attribute> {
    let groups = match slot {
        "operandSegmentSizes" => &definition.operands,
        "resultSegmentSizes" => &definition.results,
        _ => return None,
    };
    Some(Attribute::dense_array(Type::integer(32), groups.iter().map(|_| 0)))
}

/// The slot of the inherent attribute with this name, which may be one that older releases wrote.
pub fn inherent_slot(definition: &Definition, name: &str) -> Option<usize> {
    let name = match name {
        "operand_segment_sizes" => "operandSegmentSizes",
        "result_segment_sizes" => "resultSegmentSizes",
        _ => name,
    };
    definition.kept_slots().iter().position(|slot| slot.name == name)
}
