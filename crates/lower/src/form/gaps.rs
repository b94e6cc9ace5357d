//! Reads around the gaps of a table.
//!
//! Where a format needs syntax that no table gives, the reader goes on as well as it can, and notes
//! that it is guessing. If the guess fails, that is no mistake in the text: an operation is then
//! read as without a table, and an attribute or type is kept as text.

use mlirdb_ir::chunk::{AliasPlace, AliasUse};
use mlirdb_ir::definition::{Constraint, Expr, Kind, Reference};
use mlirdb_ir::expr::{ExprValue, aliases_in, mnemonic_of};
use mlirdb_ir::{Attribute, AttributeKind, Type, TypeKind};
use mlirdb_syntax::{Rule, TextRange, range};
use mlirdb_typing::{Verdict, lacks_type, meets};

use super::Form;
use crate::Alias;
use crate::reader::{Read, Reader};

/// Aliases that each use the last twice would otherwise grow without bound. Past this many bytes,
/// an alias keeps its name.
const MAX_EXPANSION: usize = 32 * 1024;

impl Reader<'_> {
    /// Runs `read`. `None` if it failed after a guess; the aliases that it used are then forgotten,
    /// since its text will be read again.
    pub(crate) fn unless_guess_fails<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<Option<T>> {
        let alias_uses = self.chunk.source.alias_uses.len();
        let regions = self.regions.len();
        let outer = std::mem::replace(&mut self.is_guessing, false);
        let outcome = read(self);
        let has_guessed = std::mem::replace(&mut self.is_guessing, outer);
        if outcome.is_ok() || !has_guessed {
            return outcome.map(Some);
        }
        // A region is never read twice, so its uses must stay.
        if self.regions.len() == regions {
            self.chunk.source.alias_uses.truncate(alias_uses);
        }
        Ok(None)
    }

    /// Whether the attribute or type may be next without its name, in a syntax that no table gives.
    /// From then on, the reader is guessing.
    pub(super) fn meets_gap(&mut self, reference: &Reference) -> bool {
        let is_gap = !self.cursor.rest().starts_with(reference.kind.sigil())
            && !reference.definition().is_some_and(|definition| definition.is_readable());
        self.is_guessing |= is_gap;
        is_gap
    }

    /// Whether an attribute or type that is kept as text may be this one. A name that the table
    /// does not list may be another spelling of it.
    pub(super) fn may_be(&self, value: &Attribute, reference: &Reference) -> bool {
        let (dialect, body) = match value.kind() {
            AttributeKind::Opaque { dialect, body, .. } => (dialect, body),
            AttributeKind::Type(ty) if let TypeKind::Opaque { dialect, body, .. } = ty.kind() => {
                (dialect, body)
            }
            _ => return false,
        };
        let Some((own_dialect, own_mnemonic)) = reference.name.split_once('.') else { return true };
        let mnemonic = mnemonic_of(body);
        let is_listed = self.dialects().has_entry(reference.kind.section(), dialect, mnemonic);
        &**dialect == own_dialect && (mnemonic == own_mnemonic || !is_listed)
    }

    /// Keeps `<…>` as the text of this attribute or type. Of any other syntax, the end is unknown.
    pub(super) fn unparsed_body(&mut self, reference: &Reference) -> Read<Attribute> {
        let start = self.cursor.position();
        self.parse(Rule::dialect_body)?;
        let (dialect, mnemonic) = reference.name.split_once('.').unwrap_or((&reference.name, ""));
        let body = format!("{mnemonic}{}", self.with_aliases_expanded(self.since(start))?);
        Ok(opaque(reference.kind, dialect, body, true, None))
    }

    /// The text `within`, with what each alias stands for in its place. So it can be printed
    /// without the definitions of the aliases.
    pub(crate) fn with_aliases_expanded(&mut self, within: TextRange) -> Read<String> {
        let text = self.text(within);
        let offset = usize::from(within.start());
        let mut expanded = String::new();
        let mut copied = 0;
        for name in aliases_in(text) {
            let at = range(offset + name.start, offset + name.end);
            // The `!b` of `a & !b` is no alias, and a location may be defined later.
            if matches!(self.aliases.get(self.text(at)), None | Some(Alias::Location)) {
                let used = AliasUse { range: at, place: AliasPlace::InText };
                self.chunk.source.alias_uses.push(used);
                continue;
            }
            let value = self.alias(at)?;
            let room = MAX_EXPANSION.saturating_sub(expanded.len());
            let meaning = format!("{value:.room$}");
            if meaning.len() < room && can_stand_in_text(&meaning) {
                expanded += &text[copied..name.start];
                expanded += &meaning;
                copied = name.end;
            }
        }
        Ok(expanded + &text[copied..])
    }
}

/// Whether the text of a value means the same inside unparsed text. The `>=` of an integer set
/// would close a bracket, and a distinct attribute or a resource depends on the document.
fn can_stand_in_text(meaning: &str) -> bool {
    [">=", "distinct[", "dense_resource<"].iter().all(|piece| !meaning.contains(piece))
}

/// An attribute or type that is kept as text. A type is held as an attribute.
pub(crate) fn opaque(
    kind: Kind,
    dialect: &str,
    body: String,
    has_table: bool,
    own_type: Option<Type>,
) -> Attribute {
    let (dialect, body) = (dialect.into(), body.into());
    if kind == Kind::Type {
        return Type::new(TypeKind::Opaque { dialect, body, has_table }).into();
    }
    let ty = own_type.filter(|ty| *ty.kind() != TypeKind::None);
    Attribute::new(AttributeKind::Opaque { dialect, body, ty, has_table })
}

impl Form<'_, '_> {
    /// No attribute or type starts with `<`, unless its name is left out. That may be so for a
    /// class that only C++ knows, which shows as a constraint with something unknown in it.
    pub(super) fn note_unknown_class(&mut self, constraint: &Constraint) {
        if self.reader.at_byte(b'<') && has_unknown(&constraint.expr) {
            self.reader.is_guessing = true;
        }
    }

    /// A guess that leaves some of the operation's text over was wrong.
    pub(super) fn check_guess(&mut self) -> Read<()> {
        let reader = &mut *self.reader;
        if !reader.is_guessing {
            return Ok(());
        }
        let is_at_end = matches!(reader.cursor.byte(), None | Some(b'}' | b'%' | b'"'))
            || reader.cursor.at("loc")
            || reader.cursor.at_line_start();
        if is_at_end { Ok(()) } else { Err(reader.expected("the end of the operation")) }
    }

    /// Whether a type is missing that may follow from an unparsed type, or from an attribute whose
    /// type only C++ knows.
    pub(super) fn lacks_type_for_a_gap(&self) -> bool {
        let definition = self.definition;
        if !definition.value_vars().any(|var| lacks_type(definition, self, var)) {
            return false;
        }
        for var in definition.value_vars() {
            let Some(group) = definition.group(var) else { continue };
            for ty in self.draft.get(var).types.iter().flatten() {
                // One that is not allowed there is a mistake, whatever it holds.
                if matches!(ty.element_or_self().kind(), TypeKind::Opaque { .. })
                    && !matches!(meets(&group.constraint, &ExprValue::of_type(ty)), Verdict::No(_))
                {
                    return true;
                }
            }
        }
        self.draft.slots.iter().flatten().any(has_unknown_type)
    }
}

fn has_unknown_type(attribute: &Attribute) -> bool {
    let Some(instance) = attribute.as_instance() else { return attribute.is_unparsed() };
    instance.definition().traits.contains("TypedAttrInterface") && instance.own_type().is_none()
}

fn has_unknown(expr: &Expr) -> bool {
    matches!(expr, Expr::Unknown) || expr.parts().any(has_unknown)
}
