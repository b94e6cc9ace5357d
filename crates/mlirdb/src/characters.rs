//! Offsets in characters, for callers whose strings are not indexed by bytes.

use mlirdb_syntax::FileText;

use crate::{Document, FileId, Host, HostError, Source};

/// Converts between the byte offsets of a text, which all ranges are, and the indices of its
/// characters. A place past the end counts as the end.
///
/// ```
/// let characters = mlirdb::Document::parse("// π ≈ 3").characters();
/// assert_eq!(characters.count(), 8);
/// assert_eq!((characters.offset_of(7), characters.index_of(10)), (10, 7));
/// ```
#[derive(Debug, Clone)]
pub struct Characters(FileText);

impl Characters {
    /// How many the text has.
    pub fn count(&self) -> usize {
        self.index_of(self.0.len())
    }

    /// The index of the character that holds the byte at `offset`.
    pub fn index_of(&self, offset: usize) -> usize {
        self.0.characters_before(offset)
    }

    /// The byte offset at which the character with this index starts.
    pub fn offset_of(&self, index: usize) -> usize {
        self.0.start_of_character(index)
    }
}

impl Source {
    /// The characters of its [text](Self::text).
    pub fn characters(&self) -> Characters {
        Characters(self.text.clone())
    }
}

impl Document {
    /// The characters of its [file's text](Self::source_text).
    pub fn characters(&self) -> Characters {
        Characters(self.text.clone())
    }
}

impl Host {
    /// The characters of a file's [text](Self::text), as it is now.
    pub fn characters(&self, file: FileId) -> Result<Characters, HostError> {
        self.file_text(file).cloned().map(Characters)
    }
}
