//! Finds every fault of a set of tables.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use mlirdb_ir::definition::{
    Definition, Edition, Element, Expr, Kind, Literal, Reference, Registry, Section, Spelling,
};
use mlirdb_tables::BASE_RELEASE;
use mlirdb_typing::{constraint_kind_faults, kind_faults};
use smol_str::SmolStr;

use crate::dialects::KINDS;
use crate::gaps::UNWRITTEN;
use crate::{Dialects, Table, TableError, data_loss};

impl Dialects {
    /// Every fault that `tables` have when they follow the built-in ones.
    ///
    /// Beside those that [`with_tables`](Self::with_tables) refuses, these are the functions,
    /// directives, literals, attributes and types that an entry names but that do not exist, and
    /// the calls whose arguments certainly do not fit their function. In use, each silently counts
    /// as unknown or false. A key that is written twice or holds a no-break space, and a format
    /// that would lose data when printed, are faults too.
    /// [`TableError::is_gap`] tells what is only not written yet from mistakes.
    pub fn faults(tables: &[Table]) -> Vec<TableError> {
        let registry =
            mlirdb_dialects::with_tables(tables.iter().map(|table| table.0.clone()).collect());
        let mut faults = Vec::new();
        for table in tables.iter().map(|table| &table.0) {
            for doubtful in &table.doubtful_keys {
                let (key, message) = (doubtful.path.clone(), doubtful.reason.to_owned());
                let file = table.file.to_string();
                faults.push(TableError::new(mlirdb_tables::TableError { file, key, message }));
            }
        }
        // A table is judged as part of the release that it describes.
        for release in tables.iter().map(|table| table.0.release).sorted().dedup() {
            let own =
                tables.iter().filter(|table| table.0.release == release).cloned().collect_vec();
            let release = release.unwrap_or(BASE_RELEASE);
            let registry = registry.in_edition(Edition { release, ..Edition::default() });
            faults.extend(faults_in(&registry, &own));
        }
        faults.into_iter().unique_by(ToString::to_string).collect()
    }
}

fn faults_in(registry: &Registry, tables: &[Table]) -> Vec<TableError> {
    let mut faults = Vec::new();
    for dialect in tables.iter().map(Table::dialect).unique() {
        faults.extend(registry.check(dialect).into_iter().map(TableError::new));
    }
    for entry in entries(tables) {
        for name in missing_syntax(registry, &entry) {
            let undefined = entry.error(format!("there is no directive or build `{name}`"));
            if name == UNWRITTEN {
                faults.push(entry.error("its syntax is not written yet".to_owned()).into_gap());
            } else if is_left_to_overlay(tables, entry.dialect, &name) {
                faults.push(undefined.into_gap());
            } else {
                faults.push(undefined);
            }
        }
        for message in silent_faults(registry, &entry).into_iter().unique() {
            faults.push(entry.error(message));
        }
    }
    faults
}

/// A constraint, operation, attribute or type in a table.
struct Entry<'a> {
    file: &'a str,
    dialect: &'a str,
    section: Section,
    name: &'a str,
}

impl Entry<'_> {
    /// `None` for a constraint, and for an entry that cannot be compiled.
    fn definition(&self, registry: &Registry) -> Option<Arc<Definition>> {
        let kind = KINDS.into_iter().find(|kind| kind.section() == self.section)?;
        registry.definition(kind, &format!("{}.{}", self.dialect, self.name)).ok()?
    }

    fn error(&self, message: String) -> TableError {
        let key = format!("{}.{}", self.section, self.name);
        TableError::new(mlirdb_tables::TableError { file: self.file.to_owned(), key, message })
    }
}

/// Each entry once, in the last file that touches it, which gets the blame.
fn entries(tables: &[Table]) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for table in tables {
        for section in [Section::Constraints].into_iter().chain(KINDS.map(Kind::section)) {
            for name in table.0.names(section) {
                entries.push(Entry {
                    file: &table.0.file,
                    dialect: table.dialect(),
                    section,
                    name,
                });
            }
        }
    }
    let mut seen = HashSet::new();
    entries.reverse();
    entries.retain(|entry| seen.insert((entry.dialect, entry.section, entry.name)));
    entries.reverse();
    entries
}

/// The directives and the `build` that an entry names, but that do not exist.
fn missing_syntax(registry: &Registry, entry: &Entry<'_>) -> Vec<SmolStr> {
    let Some(definition) = entry.definition(registry) else { return Vec::new() };
    definition.missing_syntax_hooks().into_iter().unique().collect()
}

/// An import names the directives that C++ defines. Where only a person names one that does not
/// exist, it is a slip.
fn is_left_to_overlay(tables: &[Table], dialect: &str, directive: &str) -> bool {
    let mention = format!("custom<{directive}>");
    tables.iter().any(|table| {
        table.is_imported() && table.dialect() == dialect && table.0.text.contains(&mention)
    })
}

/// The other faults that do not keep an entry from being compiled. One that is not compiled has
/// none.
fn silent_faults(registry: &Registry, entry: &Entry<'_>) -> Vec<String> {
    if entry.section == Section::Constraints {
        let Some(constraint) = registry.constraint(entry.dialect, entry.name) else {
            return Vec::new();
        };
        let mut search = MissingNames { registry, messages: Vec::new() };
        search.expression(&constraint.expr);
        search.messages.extend(constraint_kind_faults(&constraint));
        return search.messages;
    }
    let Some(definition) = entry.definition(registry) else { return Vec::new() };
    let mut messages = MissingNames::find(registry, &definition);
    messages.extend(kind_faults(&definition));
    messages.extend(data_loss::find(&definition));
    for path in registry.idle_drops(entry.section, entry.dialect, entry.name) {
        messages.push(format!("drop: there is no `{path}` to drop"));
    }
    messages
}

/// Looks through a definition for names that stand for nothing.
struct MissingNames<'a> {
    registry: &'a Registry,
    messages: Vec<String>,
}

impl<'a> MissingNames<'a> {
    fn find(registry: &'a Registry, definition: &Definition) -> Vec<String> {
        let mut search = Self { registry, messages: Vec::new() };
        for name in definition.missing_functions() {
            search.messages.push(format!("there is no function or constraint `{name}`"));
        }
        for expr in definition.expressions() {
            search.expression(expr);
        }
        for slot in &definition.slots {
            search.spelling(&slot.spelling);
            if let Some(default) = &slot.default {
                search.literal(default);
            }
        }
        if let Some(format) = &definition.syntax {
            format.walk(|element| {
                if let Element::Slot { spelling, .. } = element {
                    search.spelling(spelling);
                }
            });
        }
        search.messages
    }

    fn expression(&mut self, expr: &Expr) {
        expr.walk(&mut |expr| match expr {
            Expr::Literal(literal) => self.literal(literal),
            Expr::IsA(reference) | Expr::Make(reference, _) => self.reference(reference),
            _ => {}
        });
    }

    fn spelling(&mut self, spelling: &Spelling) {
        match spelling {
            Spelling::Typed(ty) | Spelling::Dense(ty) | Spelling::Elements(ty) => self.literal(ty),
            Spelling::Int(Some(ty)) | Spelling::Float(Some(ty)) => self.literal(ty),
            Spelling::Stripped(reference) => self.reference(reference),
            Spelling::Wrapped(inner, reference) => {
                self.spelling(inner);
                self.reference(reference);
            }
            Spelling::List { item, .. } | Spelling::Maybe { item, .. } => self.spelling(item),
            _ => {}
        }
    }

    fn literal(&mut self, literal: &Literal) {
        if literal.value().is_none() {
            self.messages.push(format!("`{}` is not a valid type or attribute", literal.text));
        }
    }

    fn reference(&mut self, reference: &Reference) {
        let Reference { kind, name, .. } = reference;
        // Nothing can be said about a member of a dialect without a table.
        if let Some((dialect, _)) = name.split_once('.')
            && !self.registry.has_dialect(dialect)
        {
            return;
        }
        if reference.definition().is_none() {
            let what = if *kind == Kind::Type { "type" } else { "attribute" };
            self.messages.push(format!("there is no {what} `{}{name}`", kind.sigil()));
        }
    }
}
