//! After each edit, a host says the same about a file as reading its text afresh does.
//!
//! An input is a text and then edits, each `OFFSET LENGTH REPLACEMENT`. A tab stands for a long comment, so that a short
//! input is cut into several chunks.

#![no_main]

use std::ops::Range;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mlirdb::{Host, PrintOptions, Source};
use mlirdb_fuzz::{SEPARATOR, mutate, options};

const MAX_COMMENTS: usize = 12;

fuzz_target!(|input: &str| {
    if input.matches('\t').count() > MAX_COMMENTS || input.contains('\u{feff}') {
        return;
    }
    let mut parts = input.split(SEPARATOR);
    let mut text = parts.next().unwrap_or_default().to_owned();
    let mut host = Host::new(&options());
    let file = host.add_file(padded(&text)).unwrap();
    host.snapshot().source(file).unwrap();

    for (range, replacement) in parts.filter_map(edit) {
        let [start, end] = [range.start, range.end].map(|offset| text.floor_char_boundary(offset));
        host.edit(file, padded(&text[..start]).len()..padded(&text[..end]).len(), &padded(replacement)).unwrap();
        text.replace_range(start..end, replacement);
        let edited = host.snapshot().source(file).unwrap();
        assert_eq!(observe(&edited), observe(&Source::parse(padded(&text), &options())));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| { mutate(data, size, max_size, seed) });

fn edit(part: &str) -> Option<(Range<usize>, &str)> {
    let (offset, rest) = part.split_once(' ')?;
    let (length, replacement) = rest.split_once(' ')?;
    let offset: usize = offset.parse().ok()?;
    Some((offset..offset.checked_add(length.parse().ok()?)?, replacement))
}

fn padded(text: &str) -> String {
    text.replace('\t', &format!(" //{}", "x".repeat(20_000)))
}

fn observe(source: &Source) -> Vec<String> {
    let observations = source.documents().iter().map(|document| {
        let operations: Vec<_> = document.operations().map(|op| (op.name(), op.range())).collect();
        format!("{document:?} {operations:?} {:?}", document.print(&PrintOptions::generic()))
    });
    observations.collect()
}
