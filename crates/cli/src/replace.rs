//! Replaces the content of a file all at once, or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

/// What the name of an unfinished file starts with. Only a kill leaves one behind.
const UNFINISHED: &str = ".mlirdb-";

/// Replaces the file at `path`, or else makes it and its folder.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::other("it is a folder; name a file"));
    }
    if path.exists() || path.is_symlink() { replace(path, content) } else { create(path, content) }
}

/// Follows symbolic links, and keeps the file's permissions and, where that is allowed, its owner.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let metadata = path.metadata()?;
    let folder = path.parent().filter(|_| metadata.is_file());
    let folder = folder.ok_or_else(|| io::Error::other("it is not a regular file"))?;
    // Renaming needs no right to the file itself, so that is asked for here.
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    OpenOptions::new().write(true).open(&path)?;

    let new = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder)?;
    new.as_file().write_all(content)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only the superuser may give a file away, but others may still keep its group.
        let _ = fchown(&new, Some(metadata.uid()), Some(metadata.gid()))
            .or_else(|_| fchown(&new, None, Some(metadata.gid())));
    }
    new.as_file().set_permissions(metadata.permissions())?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}

/// Puts a new file at `path`, in the place of any file or link that is there, and makes its folder.
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or_else(|| io::Error::other("it is not a file"))?;
    fs::create_dir_all(folder)?;
    // Unlike the usual temporary file, this one is not private to its owner.
    let new =
        tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |it| File::create_new(it))?;
    new.as_file().write_all(content)?;
    // A network disk may say only now that it is full.
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
