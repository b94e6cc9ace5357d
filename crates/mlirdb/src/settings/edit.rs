//! Changes the recipes in the text of a settings file.
//!
//! Writing the file out from its values would lose the user's comments and layout. So only the
//! lines of the recipes that change are replaced, and the comments among them stay.

use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use mlirdb_tables::inline::scalar;
use serde_json::Value;

use crate::ImportRecipe;

const KEY: &str = "imports:";

/// `text`, which has the recipes `old`, with `new` instead. A recipe that changes is expected at
/// its old place in the list.
pub(super) fn with_imports(text: &str, old: &[ImportRecipe], new: &[ImportRecipe]) -> String {
    if old == new {
        return text.to_owned();
    }
    let mut lines = text.lines().collect_vec();
    if !lines.iter().any(|line| line.starts_with(KEY)) {
        lines.push(KEY);
    }
    let section = section(&lines);
    let edited = edit_section(&lines[section.clone()], old, new);

    let has_crlf = text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
    let line_ending = if has_crlf { "\r\n" } else { "\n" };
    lines.splice(section, edited.iter().map(String::as_str));
    lines.join(line_ending) + line_ending
}

/// The lines from the key to the end of its value. Comments after that belong to what follows.
fn section(lines: &[&str]) -> Range<usize> {
    let start = lines.iter().position(|line| line.starts_with(KEY)).expect("the key was added");
    let mut end = start + 1;
    for (index, line) in lines.iter().enumerate().skip(end) {
        if is_blank_or_comment(line) {
            continue;
        }
        // The items of a list need not be indented, nor a closing bracket.
        if !line.starts_with([' ', '-', ']']) {
            break;
        }
        end = index + 1;
    }
    start..end
}

fn edit_section(section: &[&str], old: &[ImportRecipe], new: &[ImportRecipe]) -> Vec<String> {
    let (indent, mut starts) = items(section);
    // A list in brackets is written anew.
    if starts.len() != old.len() {
        starts.clear();
    }
    let head = &section[..starts.first().copied().unwrap_or(section.len())];
    let mut edited = Vec::new();
    if starts.is_empty() {
        edited.push(KEY.to_owned());
        edited.extend(comments(head, indent));
    } else {
        edited.extend(head.iter().map(ToString::to_string));
    }

    let mut wanted = new.iter().peekable();
    let bounds = starts.iter().copied().chain([section.len()]).tuple_windows();
    for ((start, end), recipe) in bounds.zip(old) {
        // Comments just above the next item are about that one, so they keep their place.
        let between = section[..end].iter().rev().take_while(|line| is_blank_or_comment(line));
        let (item, following) = section[start..end].split_at(end - start - between.count());
        if wanted.next_if_eq(&recipe).is_some() {
            edited.extend(item.iter().map(ToString::to_string));
        } else {
            edited.extend(comments(item, indent));
            if let Some(changed) = wanted.next_if(|next| !old.contains(next)) {
                edited.extend(write_recipe(changed, indent));
            }
        }
        edited.extend(following.iter().map(ToString::to_string));
    }
    edited.extend(wanted.flat_map(|recipe| write_recipe(recipe, indent)));
    edited
}

/// The indentation of the list's dashes, and the line that each of its items starts on.
fn items<'a>(section: &[&'a str]) -> (&'a str, Vec<usize>) {
    let indent_of_dash = |line: &'a str| {
        let (indent, _) = line.split_once('-')?;
        indent.trim().is_empty().then_some(indent)
    };
    let indent = section.iter().find_map(|line| indent_of_dash(line)).unwrap_or("  ");
    (indent, section.iter().positions(|line| indent_of_dash(line) == Some(indent)).collect())
}

fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.is_empty() || line.starts_with('#')
}

/// The comments in `lines`, each as a line of its own.
fn comments(lines: &[&str], indent: &str) -> Vec<String> {
    let meaning = |lines: &[&str]| mlirdb_tables::read_yaml::<Value>(&lines.join("\n"));
    let whole = meaning(lines);
    let mut found = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        // A `#` may also be part of a path. It starts a comment if the rest means nothing.
        let starts_comment = |&at: &usize| {
            if whole.is_err() {
                // Lines with an alias cannot be read alone, so their look must decide.
                return looks_like_comment(line, at);
            }
            let mut shortened = lines.to_vec();
            shortened[index] = &line[..at];
            meaning(&shortened) == whole
        };
        if let Some(at) = line.match_indices('#').map(|(at, _)| at).find(starts_comment) {
            found.push(format!("{indent}{}", &line[at..]));
        }
    }
    found
}

/// Whether the `#` at `at` starts a word, and stands outside quotes.
fn looks_like_comment(line: &str, at: usize) -> bool {
    let before = &line[..at];
    let mut open_quote = None;
    for quote in before.matches(['"', '\'']) {
        match open_quote {
            None => open_quote = Some(quote),
            Some(open) if open == quote => open_quote = None,
            Some(_) => {}
        }
    }
    open_quote.is_none() && (before.is_empty() || before.ends_with([' ', '\t']))
}

/// A path has a line of its own, so that version control shows which one changed.
fn write_recipe(recipe: &ImportRecipe, indent: &str) -> Vec<String> {
    let ImportRecipe { dialects, files, includes, tblgen, whole, builtin_overlays } = recipe;
    let path = |path: &Path| scalar(&path.to_string_lossy(), false);
    let list = |key: &str, paths: &[PathBuf]| {
        let items = paths.iter().map(|each| format!("  - {}", path(each)));
        [format!("{key}:")].into_iter().chain(items).collect_vec()
    };

    let mut lines = Vec::new();
    if !dialects.is_empty() {
        lines.push(format!(
            "dialects: [{}]",
            dialects.iter().map(|name| scalar(name, true)).join(", ")
        ));
    }
    lines.extend(list("files", files));
    if !includes.is_empty() {
        lines.extend(list("includes", includes));
    }
    if let Some(program) = tblgen {
        lines.push(format!("tblgen: {}", path(program)));
    }
    if *whole {
        lines.push("whole: true".to_owned());
    }
    if *builtin_overlays {
        lines.push("builtin_overlays: true".to_owned());
    }
    for (index, line) in lines.iter_mut().enumerate() {
        let dash = if index == 0 { '-' } else { ' ' };
        *line = format!("{indent}{dash} {line}");
    }
    lines
}
