//! The symbols of the files that the client has not opened.
//!
//! A file is read when a search first comes to it, and again when it or its tables have changed.
//! Only its symbols are kept.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use lsp_types::{Location, Position, Range, SymbolInformation};
use mlirdb::{Dialects, Options, Settings, Source};

use crate::lines::Encoding;
use crate::requests::symbols::information;
use crate::uri;

/// A larger file is a dump, and reading it would hold up the search for seconds.
const MAX_FILE_SIZE: u64 = 32 << 20;

pub struct Index {
    encoding: Encoding,
    files: HashMap<PathBuf, Entry>,
    /// The tables of each folder that the present search has come to.
    tables: HashMap<PathBuf, Dialects>,
}

struct Entry {
    stamp: Stamp,
    symbols: Vec<SymbolInformation>,
}

/// What the symbols of a file depend on.
#[derive(PartialEq)]
struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    tables: Dialects,
}

impl Index {
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, files: HashMap::new(), tables: HashMap::new() }
    }

    /// Starts a search through these files, and forgets all others.
    pub fn start_search(&mut self, files: &BTreeSet<PathBuf>) {
        self.files.retain(|path, _| files.contains(path));
        self.tables.clear();
    }

    /// The symbols of a file as it is now. One that cannot be read has none.
    pub fn symbols(&mut self, path: &Path) -> &[SymbolInformation] {
        let Some(stamp) = self.stamp(path) else { return &[] };
        if stamp.size > MAX_FILE_SIZE {
            return &[];
        }
        if self.files.get(path).is_none_or(|entry| entry.stamp != stamp) {
            let Some(symbols) = read(path, &stamp.tables, self.encoding) else { return &[] };
            self.files.insert(path.to_owned(), Entry { stamp, symbols });
        }
        &self.files[path].symbols
    }

    fn stamp(&mut self, path: &Path) -> Option<Stamp> {
        let metadata = path.metadata().ok()?;
        // Faults in tables and settings are shown once a file of their project is opened.
        let tables = self.tables.entry(path.parent()?.to_owned()).or_insert_with(|| {
            let tables = Dialects::for_path(path).unwrap_or_else(|_| Dialects::builtin());
            tables.under(&Settings::for_path(path).unwrap_or_default())
        });
        let modified = metadata.modified().ok();
        Some(Stamp { size: metadata.len(), modified, tables: tables.clone() })
    }
}

fn read(path: &Path, tables: &Dialects, encoding: Encoding) -> Option<Vec<SymbolInformation>> {
    let uri = uri::of_path(path)?;
    let source = Source::from_path(path, &Options::new().dialects(tables.clone())).ok()?;
    // Its ranges are those of a printed text, which the editor would not open.
    if source.is_bytecode() {
        return Some(Vec::new());
    }
    let symbols: Vec<_> = source.symbols().collect();
    let ranges = symbols.iter().map(|symbol| symbol.operation().range());
    let offsets = ranges.flat_map(|range| [range.start, range.end]).collect();
    let positions = positions(source.text(), offsets, encoding);

    let mut found = Vec::new();
    for symbol in symbols {
        let bytes = symbol.operation().range();
        let range = Range::new(positions[&bytes.start], positions[&bytes.end]);
        found.push(information(symbol, Location::new(uri.clone(), range)));
    }
    Some(found)
}

/// The positions of these offsets, found in one pass over the text.
fn positions(
    text: &str,
    offsets: BTreeSet<usize>,
    encoding: Encoding,
) -> BTreeMap<usize, Position> {
    let mut positions = BTreeMap::new();
    let mut position = Position::default();
    let mut previous = 0;
    for offset in offsets {
        let mut passed = text.get(previous..offset).unwrap_or_default();
        if let Some((_, last_line)) = passed.rsplit_once('\n') {
            position = Position::new(position.line + passed.matches('\n').count() as u32, 0);
            passed = last_line;
        }
        position.character += encoding.width(passed);
        positions.insert(offset, position);
        previous = offset;
    }
    positions
}
