//! Reads each piece of a log as an edit of the one before, so that a dump costs what has changed.

use mlirdb_syntax::Change;

use super::pieces::Piece;
use crate::analysis::diff::hunks::{self, Hunk};
use crate::{FileId, Host, HostError, Options, Source};

pub(super) struct Reader {
    pub options: Options,
    host: Host,
    /// The host's one file, and its text.
    file: Option<(FileId, String)>,
}

/// With more places that differ, one pass over the whole text is quicker than one for each.
const MOST_EDITS: usize = 6;

impl Reader {
    pub fn new(options: &Options) -> Self {
        let options = options.clone().split(true);
        Self { host: Host::new(&options), options, file: None }
    }

    /// Each call gives documents of their own, even for the same text.
    pub fn read(&mut self, piece: Piece) -> Source {
        let source = match String::from_utf8(piece.bytes) {
            Ok(text) => self.edit_to(text).expect("the text fits, and only this changes the host"),
            // This way says where the bytes are no text.
            Err(error) => Source::from_bytes(error.into_bytes(), &self.options),
        };
        source.into_dump(piece.number, piece.lines.start)
    }

    /// For a piece that is the only one to be read.
    pub fn read_alone(self, piece: Piece) -> Source {
        Source::from_bytes(piece.bytes, &self.options).into_dump(piece.number, piece.lines.start)
    }

    fn edit_to(&mut self, new: String) -> Result<Source, HostError> {
        let (file, old) = match self.file.take() {
            Some(known) => known,
            None => (self.host.add_file("")?, String::new()),
        };
        let mut source = None;
        // From the last to the first, so that the ranges of the others stay as they are.
        for hunk in edits(&old, &new).into_iter().rev() {
            // An edit of a whole line would touch what starts on the next, such as a dump.
            let (start, lines) = (hunk.old.start, &new[hunk.new]);
            let change = Change::between(&old[hunk.old], lines);
            let range = start + change.start..start + change.old_end;
            self.host.edit(file, range, &lines[change.start..change.new_end])?;
            // Edits that are not analysed in between count as one, from the first to the last.
            source = Some(self.host.snapshot().source(file)?);
        }
        self.file = Some((file, new));
        Ok(source.expect("there is at least one edit"))
    }
}

fn edits(old: &str, new: &str) -> Vec<Hunk> {
    let hunks = hunks::between(old, new);
    let (Some(first), Some(last)) = (hunks.first(), hunks.last()) else {
        return vec![Hunk { old: 0..0, new: 0..0 }];
    };
    // The text between two edits is analysed too, so each must leave its braces in order.
    if hunks.len() <= MOST_EDITS && hunks.iter().all(|hunk| hunk.is_local(old, new)) {
        return hunks;
    }
    vec![Hunk { old: first.old.start..last.old.end, new: first.new.start..last.new.end }]
}
