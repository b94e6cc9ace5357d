//! Does some work again whenever its inputs, their tables or their settings change.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Context, ensure};
use ignore::WalkBuilder;
use mlirdb::Dialects;
use mlirdb_folders::IGNORE_FILES;
use notify::event::{CreateKind, EventKind, ModifyKind, RemoveKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::input::Input;
use crate::{Status, output};

/// Saving a file makes several events, so the work waits for a pause this long.
const PAUSE: Duration = Duration::from_millis(50);

/// Links may lead in a circle. Linux gives up after as many.
const MOST_LINKS: usize = 40;

/// Runs `work` now and after each change, until the process is stopped or its output is closed.
pub fn repeat(
    paths: &[PathBuf],
    table_folders: &[PathBuf],
    work: impl Fn() -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    ensure!(
        paths.iter().all(|path| Input::new(path) != Input::Stdin),
        "standard input cannot be watched"
    );
    let named = [paths, table_folders].concat();
    for path in &named {
        path.metadata().with_context(|| format!("cannot watch {}", path.display()))?;
    }

    let (sender, changes) = mpsc::channel();
    loop {
        // A folder or a link may be another one by now, so each run gets a new watcher.
        let _watcher = watch(places(&named)?, sender.clone())?;
        if io::stdout().is_terminal() {
            write!(io::stdout(), "\x1b[2J\x1b[H")?;
            io::stdout().flush()?;
        }
        match work() {
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => output::complain(&error),
            Ok(_) => {}
        }
        changes.recv()?;
        while changes.recv_timeout(PAUSE).is_ok() {}
    }
}

/// The files and folders that the work reads, or would read if they existed.
fn places(named: &[PathBuf]) -> io::Result<BTreeSet<PathBuf>> {
    let project = Path::new(Dialects::PROJECT_FOLDER).parent().unwrap_or(Path::new(""));
    let mut places = BTreeSet::new();
    for path in named {
        let path = path::absolute(path)?;
        let spellings = [real(&path), in_real_folder(&path)];
        for top in spellings.iter().flat_map(|spelling| spelling.ancestors().skip(1)) {
            places.extend(way_to(&top.join(project)));
            places.extend(IGNORE_FILES.map(|name| top.join(name)));
        }
        places.extend(way_to(&path));
    }
    let unlinked = places.iter().filter(|place| !place.is_symlink());
    let entries = unlinked.flat_map(|place| WalkBuilder::new(place).build().flatten());
    let links = entries.filter(|entry| entry.path().is_symlink());
    let ways: Vec<_> = links.flat_map(|link| way_to(link.path())).collect();
    places.extend(ways);
    Ok(places)
}

/// Each link that an absolute path leads through, since it may come to lead elsewhere; and then
/// where the path ends, which need not exist.
fn way_to(path: &Path) -> Vec<PathBuf> {
    let mut way = Vec::new();
    let mut path = path.to_owned();
    while way.len() < MOST_LINKS
        && let Some(link) = path.ancestors().filter(|it| it.is_symlink()).last()
        && let (Ok(target), Ok(rest)) = (link.read_link(), path.strip_prefix(link))
    {
        way.push(in_real_folder(link));
        path = link.with_file_name(target).components().chain(rest.components()).collect();
    }
    way.push(real(&path));
    way
}

/// The path with no link or `..` in the part of it that exists.
fn real(path: &Path) -> PathBuf {
    let resolved = path.ancestors().find_map(|existing| {
        let rest = path.strip_prefix(existing).ok()?;
        Some(existing.canonicalize().ok()?.components().chain(rest.components()).collect())
    });
    resolved.unwrap_or_else(|| path.to_owned())
}

/// The path as events spell it: with no link or `..` before its last name.
fn in_real_folder(path: &Path) -> PathBuf {
    match path.parent().zip(path.file_name()) {
        Some((folder, name)) => real(folder).join(name),
        None => real(path),
    }
}

fn watch(places: BTreeSet<PathBuf>, changes: Sender<()>) -> notify::Result<RecommendedWatcher> {
    let concerned = places.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| matters(&event, &concerned)) {
            let _ = changes.send(());
        }
    })?;
    // Only the folder around something sees it created, moved, or replaced by an editor.
    let around: BTreeSet<_> = places.iter().flat_map(|place| place.ancestors().skip(1)).collect();
    for folder in around {
        // It may not exist yet, or be another user's.
        let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
    }
    for folder in places.iter().filter(|place| place.is_dir() && !place.is_symlink()) {
        match watcher.watch(folder, RecursiveMode::Recursive) {
            // What has just been removed makes an event in the folder around it.
            Err(error) if matches!(error.kind, notify::ErrorKind::PathNotFound) => {}
            outcome => outcome?,
        }
    }
    Ok(watcher)
}

/// Whether an event may change the outcome. Reading a file is an event too, and so is writing the
/// output to one.
fn matters(event: &Event, places: &BTreeSet<PathBuf>) -> bool {
    let is_of_folder = |path: &Path| match event.kind {
        EventKind::Create(CreateKind::Folder) | EventKind::Remove(RemoveKind::Folder) => true,
        // What has been moved away cannot be asked, but folders seldom have an ending.
        EventKind::Modify(ModifyKind::Name(_)) => path.is_dir() || path.extension().is_none(),
        _ => false,
    };
    let is_read = |path: &Path| {
        let is_yaml = path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
        let names_ignored = IGNORE_FILES.iter().any(|name| path.ends_with(name));
        is_yaml || names_ignored || mlirdb_folders::has_mlir_extension(path)
    };
    let is_concerned = |path: &PathBuf| {
        places.iter().any(|place| {
            place.starts_with(path)
                || path.starts_with(place) && (is_read(path) || is_of_folder(path))
        })
    };
    event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_concerned)
}
