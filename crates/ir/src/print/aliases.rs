//! Chooses the aliases of a module, such as `#map1`, and the order of their definitions.
//!
//! MLIR numbers them by how deeply other aliases nest inside them, and then in the order in which
//! it meets them. That is not the order of the text: it looks at an operation's regions, then its
//! types, then its attributes.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

use super::attributes::Elision;
use super::{Forms, Options, Piece, Printer};
use crate::expr::fact;
use crate::{
    Attribute, AttributeKind, Fingerprint, Instance, Module, Op, Type, TypeKind, with_stack,
};

/// A tuple with more members than this gets an alias.
const LONGEST_INLINE_TUPLE: usize = 16;

/// What may have an alias.
#[derive(Debug, Clone)]
pub(super) enum Item {
    Type(Type),
    Attribute(Attribute, Elision),
}

pub(super) struct Aliases {
    /// In the order of their definitions.
    all: Vec<Alias>,
    index: FxHashMap<Key, usize>,
    /// What has more parts than the output may have bytes.
    oversized: FxHashSet<Key>,
}

struct Alias {
    /// With its sigil.
    name: SmolStr,
    item: Item,
    is_deferred: bool,
}

/// Whether it is a type, and its fingerprint.
type Key = (bool, Fingerprint);

impl Aliases {
    pub fn of(module: &Module, forms: &Forms, options: &Options<'_>) -> Self {
        let mut survey = Survey {
            forms,
            options,
            printer: Printer::for_module(module, None, 0),
            met: Vec::new(),
            index: FxHashMap::default(),
            signatures: FxHashSet::default(),
            seen_forms: FxHashSet::default(),
        };
        survey.operation(module.root());

        let oversized = survey
            .met
            .iter()
            .filter(|met| met.size > options.limit)
            .map(|met| met.item.key())
            .collect();
        let mut named: Vec<_> =
            survey.met.into_iter().filter_map(|met| Some((met.item.prefix()?, met))).collect();
        named.sort_by(|(a_prefix, a), (b_prefix, b)| {
            (a.depth, !a.item.is_type(), a_prefix).cmp(&(b.depth, !b.item.is_type(), b_prefix))
        });
        let mut names = Names::default();
        let name = |(prefix, Met { item, is_deferred, .. }): (SmolStr, Met)| {
            let sigil = if item.is_type() { '!' } else { '#' };
            Alias { name: format_smolstr!("{sigil}{}", names.fresh(prefix)), item, is_deferred }
        };
        let all: Vec<Alias> = named.into_iter().map(name).collect();
        let index =
            all.iter().enumerate().map(|(index, alias)| (alias.item.key(), index)).collect();
        Self { all, index, oversized }
    }

    pub fn is_oversized(&self, item: &Item) -> bool {
        self.oversized.contains(&item.key())
    }

    pub fn name(&self, item: &Item) -> Option<&str> {
        self.index.get(&item.key()).map(|&index| self.all[index].name.as_str())
    }

    /// Writes the definitions that come after the module if `deferred`, and otherwise those before
    /// it.
    pub fn define(&self, printer: &mut Printer<'_>, deferred: bool) {
        for alias in self.all.iter().filter(|alias| alias.is_deferred == deferred) {
            printer.push(&alias.name);
            printer.push(" = ");
            match &alias.item {
                Item::Type(ty) => printer.type_itself(ty),
                Item::Attribute(attribute, _) => {
                    printer.attribute_itself(attribute, Elision::Never)
                }
            }
            printer.push("\n");
        }
    }
}

impl Item {
    pub fn fingerprint(&self) -> Fingerprint {
        match self {
            Self::Type(ty) => ty.fingerprint(),
            Self::Attribute(attribute, _) => attribute.fingerprint(),
        }
    }

    /// The item as an attribute, if it may have an alias, has an identity that text does not carry,
    /// or is bulk data.
    pub fn abbreviated(&self) -> Option<Attribute> {
        match self {
            Self::Type(ty) => self.prefix().map(|_| ty.clone().into()),
            Self::Attribute(attribute, _) => match attribute.kind() {
                AttributeKind::Distinct { .. } | AttributeKind::DenseElements(_) => {
                    Some(attribute.clone())
                }
                _ => self.prefix().map(|_| attribute.clone()),
            },
        }
    }

    /// The item as an attribute, unless its type is left out here: an alias would bring one.
    pub fn aliasable(&self) -> Option<Attribute> {
        match self {
            Self::Type(ty) => Some(ty.clone().into()),
            Self::Attribute(attribute, Elision::Always) if attribute.ty().is_some() => None,
            Self::Attribute(attribute, _) => Some(attribute.clone()),
        }
    }

    pub fn is_type(&self) -> bool {
        matches!(self, Self::Type(_))
    }

    fn key(&self) -> Key {
        (self.is_type(), self.fingerprint())
    }

    /// The name of its alias, without a number.
    fn prefix(&self) -> Option<SmolStr> {
        let builtin = match self {
            Self::Type(ty) => match ty.kind() {
                TypeKind::Tuple(members) if members.len() > LONGEST_INLINE_TUPLE => "tuple",
                TypeKind::Dialect(instance) => return prefix_of(instance),
                _ => return None,
            },
            Self::Attribute(attribute, _) => match attribute.kind() {
                AttributeKind::AffineMap(_) => "map",
                AttributeKind::IntegerSet(_) => "set",
                AttributeKind::Location(_) => "loc",
                AttributeKind::Distinct { referenced, .. }
                    if *referenced.kind() != AttributeKind::Unit =>
                {
                    "distinct"
                }
                AttributeKind::Dialect(instance) => return prefix_of(instance),
                _ => return None,
            },
        };
        Some(SmolStr::new_static(builtin))
    }
}

/// The fact `alias` goes before the table's fixed prefix, if it gives a name.
fn prefix_of(instance: &Instance) -> Option<SmolStr> {
    let computed = fact(instance, "alias");
    match computed.as_ref().and_then(|value| value.str()) {
        Some(name) if is_alias_name(name) => Some(name.into()),
        _ => instance.definition().alias.clone(),
    }
}

fn is_alias_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// The names that aliases have been given.
#[derive(Default)]
struct Names {
    taken: FxHashSet<SmolStr>,
    /// The last number after each prefix.
    numbers: FxHashMap<SmolStr, usize>,
}

impl Names {
    /// One prefix may be another with a number, so counting alone could give a name twice.
    fn fresh(&mut self, prefix: SmolStr) -> SmolStr {
        let gap = if prefix.ends_with(|last: char| last.is_ascii_digit()) { "_" } else { "" };
        let number = self.numbers.entry(prefix.clone()).or_default();
        let mut name = prefix.clone();
        while !self.taken.insert(name.clone()) {
            *number += 1;
            name = format_smolstr!("{prefix}{gap}{number}");
        }
        name
    }
}

/// A walk over everything that the module's text will hold.
struct Survey<'a> {
    forms: &'a Forms,
    options: &'a Options<'a>,
    printer: Printer<'a>,
    met: Vec<Met>,
    index: FxHashMap<Key, usize>,
    signatures: FxHashSet<Fingerprint>,
    seen_forms: FxHashSet<*const Piece>,
}

struct Met {
    item: Item,
    /// The levels from here down to the deepest alias inside, counting both; 0 if there is none.
    depth: usize,
    /// Only the locations of operations need it, so it can be defined after the module.
    is_deferred: bool,
    parts: Vec<usize>,
    /// How many things are written for it, at any depth, where an alias counts as one.
    size: usize,
}

impl Survey<'_> {
    fn operation(&mut self, op: Op<'_>) {
        if let Some(source) = self.options.locations {
            let location = source.of_operation(op, &mut self.printer);
            self.visit(Item::Attribute(location, Elision::Never), true);
        }
        let form = self.forms.of(op);
        if let Some(form) = form.filter(|form| self.seen_forms.insert(form.as_ptr())) {
            self.visit_parts(|printer| {
                for piece in form.iter() {
                    if let Piece::Fixed(piece) = piece {
                        printer.fixed(piece);
                    }
                }
            });
        }
        for block in op.regions().flat_map(|region| region.blocks()) {
            for argument in block.arguments() {
                self.visit(Item::Type(argument.ty().clone()), false);
                if let Some(source) = self.options.locations {
                    let location = source.of_argument(argument, &mut self.printer);
                    self.visit(Item::Attribute(location, Elision::Never), false);
                }
            }
            with_stack(|| block.operations().for_each(|inner| self.operation(inner)));
        }
        let signature = op.signature();
        if form.is_some() || !self.signatures.insert(signature.fingerprint()) {
            return;
        }
        // The properties of an operation without a definition are not looked at.
        let discardable = signature.attributes.entries().iter().map(|(name, value)| (name, value));
        let attributes = signature.properties().chain(discardable).sorted_by_key(|&(name, _)| name);
        self.visit_parts(|printer| {
            printer.function_type(&signature.operand_types, &signature.result_types);
            attributes.for_each(|(_, value)| printer.attribute(value));
        });
    }

    fn visit_parts(&mut self, write: impl FnOnce(&mut Printer<'_>)) {
        for part in self.printer.parts_of(write) {
            self.visit(part, false);
        }
    }

    /// Returns the item's index in `met`.
    fn visit(&mut self, item: Item, is_deferred: bool) -> usize {
        if let Some(&index) = self.index.get(&item.key()) {
            if !is_deferred {
                self.define_early(index);
            }
            return index;
        }
        let index = self.met.len();
        self.index.insert(item.key(), index);
        let parts = self.printer.parts_of(|printer| match &item {
            Item::Type(ty) => printer.type_itself(ty),
            Item::Attribute(attribute, elision) => printer.attribute_itself(attribute, *elision),
        });
        self.met.push(Met {
            depth: item.prefix().is_some().into(),
            item,
            is_deferred,
            parts: Vec::new(),
            size: 1,
        });
        let parts: Vec<usize> =
            with_stack(|| parts.into_iter().map(|part| self.visit(part, is_deferred)).collect());
        if let Some(deepest @ 1..) = parts.iter().map(|&part| self.met[part].depth).max() {
            self.met[index].depth = deepest + 1;
        }
        if self.met[index].item.prefix().is_none() {
            self.met[index].size =
                parts.iter().fold(1, |size, &part| self.met[part].size.saturating_add(size));
        }
        self.met[index].parts = parts;
        index
    }

    fn define_early(&mut self, index: usize) {
        if std::mem::take(&mut self.met[index].is_deferred) {
            for part in std::mem::take(&mut self.met[index].parts) {
                with_stack(|| self.define_early(part));
            }
        }
    }
}
