//! Reads a file into one chunk.
//!
//! An attribute or type is decoded when the first operation needs it, and a signature is made once
//! for all operations that have the same indices.

mod affine;
mod attributes;
mod budget;
mod container;
mod cursor;
mod elements;
mod entries;
mod fields;
mod locations;
mod operations;
mod properties;
mod regions;
mod resources;
mod signatures;
mod types;
mod untried;

use std::rc::Rc;
use std::sync::Arc;

use mlirdb_ir::chunk::{Chunk, OpId, SourceMap};
use mlirdb_ir::verifier::{Anchor, Finding};
use mlirdb_ir::{
    Attribute, ChunkId, ChunkTree, Code, Fingerprinted, Module, Ref, SharedBytes, Signature, Type,
};
use mlirdb_lower::{Dialects, MAX_NESTING, Memo};
use mlirdb_syntax::Placement;
use mlirdb_tables::{BASE_RELEASE, ReleaseSpan};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use self::budget::Budget;
use self::container::Container;
pub use self::fields::Fields;
use crate::error::Cause;
use crate::{Encodings, Error, FindEncodings, Read, Upgrade};

#[derive(Clone, Copy)]
pub struct ReadOptions {
    pub encodings: FindEncodings,
    /// Whether the dialects that have an [`Upgrade`] get it.
    pub upgrades: bool,
    /// Whether an operation is verified as it is read, to find the release's definition that it
    /// fits. Without that, it gets the first that its properties can be decoded with. If the
    /// verifier then finds nothing, the result is the same, and the work has been shared out.
    pub makes_trials: bool,
}

/// A file that has been read, and not yet verified.
pub struct Decoded {
    /// All its ranges are empty.
    pub module: Module,
    pub findings: Vec<Finding>,
    /// The dialects of which something is kept as bytes, each with the first operation that has it.
    pub unexplained: Vec<(SmolStr, Anchor)>,
    /// The size of its dense elements and blobs. A mask counts as much as it takes in text.
    pub data_size: usize,
    /// The release of MLIR that has written it, if its header says.
    pub release: Option<u32>,
}

/// What there is to say about the operation in hand.
type Note = (Code, String);

struct Reader<'a> {
    file: &'a SharedBytes,
    container: &'a Container<'a>,
    dialects: &'a Dialects,
    memo: &'a mut Memo,
    /// For each of the container's dialects.
    encodings: Vec<Option<&'static Encodings>>,
    /// Some dialect of the file is being upgraded.
    upgrades: bool,

    /// The container's entries, as far as they have been decoded.
    attributes: Vec<Option<Attribute>>,
    types: Vec<Option<Type>>,
    /// The keys of the dialects' resources, which attributes refer to by their places.
    resource_keys: Vec<SmolStr>,
    signatures: signatures::Known,
    on_signature: &'a mut dyn FnMut(&Fingerprinted<Signature>),
    /// For each name of an operation, unless trials are made.
    plans: Vec<Option<Rc<untried::Plan>>>,

    notes: Vec<Note>,
    findings: Vec<Finding>,
    /// The dialects in `unexplained`, and those in `newly_unexplained`.
    reported: FxHashSet<&'a str>,
    newly_unexplained: Vec<&'a str>,
    unexplained: Vec<(SmolStr, Anchor)>,
    data_size: usize,

    budget: Budget,
    /// How many regions are open.
    region_depth: u32,
    /// How many attributes, types and affine operators are open.
    depth: u32,
}

/// `memo` must be one of `dialects`. `on_signature` is shown each signature as soon as it is made.
pub fn read(
    file: &SharedBytes,
    dialects: &Dialects,
    memo: &mut Memo,
    options: ReadOptions,
    on_signature: &mut dyn FnMut(&Fingerprinted<Signature>),
) -> Read<Decoded> {
    let mut budget = Budget::for_file(file.len());
    let container = Container::read(file, &mut budget)?;
    let encodings: Vec<_> = container.dialects.iter().map(|it| (options.encodings)(it)).collect();
    let mut reader = Reader {
        file,
        container: &container,
        dialects,
        memo,
        upgrades: options.upgrades && encodings.iter().flatten().any(|it| it.upgrade.is_some()),
        encodings,
        attributes: vec![None; container.attributes.len()],
        types: vec![None; container.types.len()],
        resource_keys: Vec::new(),
        signatures: signatures::Known::for_file(&container),
        on_signature,
        plans: Vec::new(),
        notes: Vec::new(),
        findings: Vec::new(),
        reported: FxHashSet::default(),
        newly_unexplained: Vec::new(),
        unexplained: Vec::new(),
        data_size: 0,
        budget,
        region_depth: 0,
        depth: 0,
    };
    if !options.makes_trials {
        reader.plans = container.names.iter().map(|name| reader.plan(name).map(Rc::new)).collect();
    }
    let source = SourceMap { resources: reader.resources()?, ..SourceMap::default() };
    let chunk = regions::Builder::new(&mut reader).top_level()?;
    let Reader { findings, unexplained, data_size, .. } = reader;
    let module = link(chunk, source, dialects, memo);
    Ok(Decoded { module, findings, unexplained, data_size, release: container.producer.release })
}

/// The chunk is the top level, inside the implicit module as that of a text is.
fn link(chunk: Chunk, source: SourceMap, dialects: &Dialects, memo: &mut Memo) -> Module {
    let tree = |ir, source, holes| ChunkTree { ir, source, placement: Placement::at(0), holes };
    let top_level = tree(Arc::new(chunk), Arc::new(source), Vec::new());
    let wrapper = mlirdb_lower::lower_wrapper(memo);
    let whole = tree(wrapper.ir, wrapper.source, vec![vec![top_level]]);
    Module::link(whole, dialects.registry()).expect("bytecode has no names to guess wrong about")
}

impl<'a> Reader<'a> {
    /// Reads an attribute or a type, which may hold more of its kind.
    fn nested<T>(&mut self, offset: usize, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        self.descend(offset)?;
        let outcome = mlirdb_ir::with_stack(|| read(self));
        self.depth -= 1;
        outcome
    }

    fn descend(&mut self, offset: usize) -> Read<()> {
        // As in text, the innermost one is no further level.
        if self.depth > MAX_NESTING {
            let message =
                format!("this nests more than {MAX_NESTING} levels deep, or holds itself");
            return Err(Error::new(Cause::Limit, offset, message));
        }
        self.depth += 1;
        Ok(())
    }

    fn upgrade_of(&self, dialect: usize) -> Option<&'static Upgrade> {
        self.encodings[dialect]?.upgrade.as_ref().filter(|_| self.upgrades)
    }

    /// Whether our tables are those that the producer had for this dialect. If they are, what does
    /// not fit them is damaged. If not, it is only of another version.
    fn has_tables_of_producer(&self, dialect: &str) -> bool {
        let producer = self.container.producer;
        // The tables of later releases are not made from their definitions.
        let from_headers = ReleaseSpan::KNOWN.first..=BASE_RELEASE;
        producer.is_exact
            && producer.release.is_some_and(|release| from_headers.contains(&release))
            && self.dialects.has_built_in_table(dialect)
            && self.dialects.follows(dialect).is_none()
    }

    /// Warns, once for each dialect, that what has given this error is kept as bytes. Fails instead
    /// if the file is at fault.
    fn keep_as_bytes(&mut self, dialect: &'a str, error: Box<Error>) -> Read<()> {
        let is_damaged = error.cause == Cause::Malformed && self.has_tables_of_producer(dialect);
        if is_damaged || error.cause == Cause::Limit {
            return Err(error);
        }
        if self.reported.insert(dialect) {
            let mut message = format!(
                "no table explains how `{dialect}` stores this, so it is kept as bytes ({error})"
            );
            if self.dialects.has_built_in_table(dialect) {
                message += "; the file is of another version, or damaged";
            }
            self.notes.push((Code::MissingTable, message));
            self.newly_unexplained.push(dialect);
        }
        Ok(())
    }

    /// Gives an operation the notes that have been made since the last one.
    #[inline]
    fn blame(&mut self, id: OpId) {
        if self.notes.is_empty() {
            return;
        }
        // The first chunk is that of the implicit module.
        let anchor = Anchor::Op(Ref { chunk: ChunkId::from_raw(1.into()), id });
        for (code, message) in self.notes.drain(..) {
            self.findings.push(Finding { code, message, anchor, notes: Vec::new() });
        }
        self.unexplained.extend(self.newly_unexplained.drain(..).map(|it| (it.into(), anchor)));
    }
}
