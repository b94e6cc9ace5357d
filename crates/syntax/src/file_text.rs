//! The text of a file, which may be edited without being copied.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use mlirdb_lines::LineIndex;
use ropey::{LineType, Rope};

use crate::SharedText;

/// It is held in one piece, in a rope, or both. Each is made from the other when first needed, so
/// a file that is read once never has a rope, and one that is edited is seldom in one piece. Clones
/// share everything.
#[derive(Clone)]
pub struct FileText {
    forms: Arc<Forms>,
    /// If it is only a part of a file, such as one dump of a log, how many lines come before it.
    pub lines_before: usize,
}

#[derive(Default)]
struct Forms {
    whole: OnceLock<SharedText>,
    /// Gives `whole`, if the text is made only when it is asked for.
    make: Option<Box<dyn Fn() -> SharedText + Send + Sync>>,
    rope: OnceLock<Rope>,
    /// Without a rope, this finds the lines.
    lines: OnceLock<LineIndex>,
    /// If so, the rope is not needed to count characters.
    is_ascii: OnceLock<bool>,
    /// The words that have been searched for, and whether it [contains](FileText::contains) each.
    words: Mutex<Vec<(&'static str, bool)>>,
}

/// If `make` panics, `whole` only stays empty.
impl RefUnwindSafe for Forms {}

impl FileText {
    /// A text that is made when it is first needed.
    pub fn deferred(make: impl Fn() -> SharedText + Send + Sync + 'static) -> Self {
        Self::of(Forms { make: Some(Box::new(make)), ..Forms::default() })
    }

    /// All of it. After an edit, the first call makes a copy.
    pub fn whole(&self) -> &SharedText {
        self.flat()
            .unwrap_or_else(|| self.forms.whole.get_or_init(|| String::from(self.rope()).into()))
    }

    /// Makes the rope now, so that the first edit need not.
    pub fn prepare_for_edits(&self) {
        self.rope();
    }

    /// The text with `range` replaced, which must lie on character boundaries.
    #[must_use]
    pub fn edited(&self, range: Range<usize>, replacement: &str) -> Self {
        let mut rope = self.rope().clone();
        rope.remove(range.clone());
        rope.insert(range.start, replacement);
        let edited = Self::of(Forms { rope: rope.into(), ..Forms::default() });

        let lines = edited.part(edited.lines_around(range.start..range.start + replacement.len()));
        let stays_absent = |&&(word, is_there): &&(&str, bool)| !is_there && !lines.contains(word);
        edited.words().extend(self.words().iter().filter(stays_absent));
        edited
    }

    /// Whether a word without a line break is anywhere in it. Once it has not been found, only the
    /// lines that are edited are searched for it.
    pub fn contains(&self, word: &'static str) -> bool {
        let mut words = self.words();
        if let Some(&(_, is_there)) = words.iter().find(|(known, _)| *known == word) {
            return is_there;
        }
        let is_there = self.whole().contains(word);
        words.push((word, is_there));
        is_there
    }

    pub fn len(&self) -> usize {
        self.flat().map_or_else(|| self.rope().len(), |whole| whole.len())
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The nearest start of a character, or the end of the text, that is not after `offset`.
    pub fn floor_char_boundary(&self, offset: usize) -> usize {
        match self.flat() {
            Some(whole) => whole.floor_char_boundary(offset),
            None => self.rope().floor_char_boundary(offset.min(self.len())),
        }
    }

    /// A part, which must lie on character boundaries. It takes time for that part alone.
    pub fn part(&self, range: Range<usize>) -> Cow<'_, str> {
        match self.flat() {
            Some(whole) => Cow::Borrowed(&whole[range]),
            None => self.rope().slice(range).into(),
        }
    }

    /// The same, for keeping.
    pub fn slice(&self, range: Range<usize>) -> SharedText {
        if self.flat().is_some() || range.len() == self.len() {
            return self.whole().slice(range);
        }
        self.part(range).into_owned().into()
    }

    /// The line that holds `offset`, from 0, and where that line starts. Only `\n` ends a line, as
    /// `mlir-opt` counts.
    pub fn line_of(&self, offset: usize) -> (usize, usize) {
        if let Some(rope) = self.forms.rope.get() {
            let line = rope.byte_to_line_idx(offset, LineType::LF);
            return (line, rope.line_to_byte_idx(line, LineType::LF));
        }
        let lines = self.forms.lines.get_or_init(|| LineIndex::new(self.whole()));
        let (line, column) = lines.line_and_column(offset);
        (line, offset - column)
    }

    /// From the start of the line in which `range` starts to the end of the one in which it ends,
    /// with its `\n`.
    pub fn lines_around(&self, range: Range<usize>) -> Range<usize> {
        if let Some(whole) = self.flat() {
            let bytes = whole.as_bytes();
            let end = mlirdb_lines::next_line_start(bytes, range.end);
            return mlirdb_lines::line_start(bytes, range.start)..end;
        }
        let (last_line, _) = self.line_of(range.end);
        self.line_of(range.start).1..self.rope().line_to_byte_idx(last_line + 1, LineType::LF)
    }

    /// The line that holds `offset`, without its `\n`, and where it starts. An offset past the end
    /// counts as the end.
    pub fn line_at(&self, offset: usize) -> (Cow<'_, str>, usize) {
        let offset = offset.min(self.len());
        let Range { start, end } = self.lines_around(offset..offset);
        let has_break = end > offset && self.part(self.floor_char_boundary(end - 1)..end) == "\n";
        (self.part(start..end - usize::from(has_break)), start)
    }

    /// The line that holds `offset` as editors count, for whom a lone `\r` ends one too.
    pub fn editor_line_of(&self, offset: usize) -> usize {
        self.rope().byte_to_line_idx(offset, LineType::LF_CR)
    }

    /// Where such a line starts, if the text has that many.
    pub fn editor_line_start(&self, line: usize) -> Option<usize> {
        let rope = self.rope();
        if line >= rope.len_lines(LineType::LF_CR) {
            return None;
        }
        Some(rope.line_to_byte_idx(line, LineType::LF_CR))
    }

    /// How many characters end at or before `offset`.
    pub fn characters_before(&self, offset: usize) -> usize {
        let offset = self.floor_char_boundary(offset);
        if self.is_known_ascii() { offset } else { self.rope().byte_to_char_idx(offset) }
    }

    /// Where the character with this index starts, or else the end of the text.
    pub fn start_of_character(&self, index: usize) -> usize {
        if self.is_known_ascii() {
            return index.min(self.len());
        }
        self.rope().char_to_byte_idx(index.min(self.rope().len_chars()))
    }

    fn is_known_ascii(&self) -> bool {
        self.flat().is_some_and(|whole| *self.forms.is_ascii.get_or_init(|| whole.is_ascii()))
    }

    fn of(forms: Forms) -> Self {
        Self { forms: Arc::new(forms), lines_before: 0 }
    }

    /// The text in one piece, unless that would be a copy of the rope.
    fn flat(&self) -> Option<&SharedText> {
        match &self.forms.make {
            Some(make) => Some(self.forms.whole.get_or_init(make)),
            None => self.forms.whole.get(),
        }
    }

    fn words(&self) -> MutexGuard<'_, Vec<(&'static str, bool)>> {
        self.forms.words.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rope(&self) -> &Rope {
        let whole = || self.flat().expect("a text has one of its two forms");
        self.forms.rope.get_or_init(|| Rope::from_str(whole()))
    }
}

impl From<SharedText> for FileText {
    fn from(text: SharedText) -> Self {
        Self::of(Forms { whole: text.into(), ..Forms::default() })
    }
}

impl fmt::Debug for FileText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.whole().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const PIECES: &str = "[aé\r\n]{0,6}";

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn an_edited_text_answers_as_a_new_one([before, old, new, after] in [PIECES; 4]) {
            let of = |text: String| FileText::from(SharedText::from(text));
            let earlier = of(format!("{before}{old}{after}"));
            earlier.contains("aa");
            let edited = earlier.edited(before.len()..before.len() + old.len(), &new);
            let fresh = of(format!("{before}{new}{after}"));
            let range = before.len()..before.len() + new.len();
            prop_assert_eq!(edited.part(range.clone()), new);
            let line = mlirdb_lines::line_at(fresh.whole(), range.end);
            prop_assert_eq!(edited.line_at(range.end), (fresh.part(line.clone()), line.start));
            prop_assert_eq!(edited.line_of(range.end), fresh.line_of(range.end));
            prop_assert_eq!(edited.lines_around(range.clone()), fresh.lines_around(range));
            let index = before.chars().count();
            for text in [&edited, &fresh] {
                prop_assert_eq!(text.characters_before(before.len()), index);
                prop_assert_eq!(text.start_of_character(index), before.len());
                prop_assert_eq!(text.start_of_character(usize::MAX), fresh.len());
            }
            prop_assert_eq!(edited.contains("aa"), fresh.contains("aa"));
            prop_assert_eq!(edited.whole(), fresh.whole());
        }
    }
}
