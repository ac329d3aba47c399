//! A file that is written under a temporary name, and then takes the place of another.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempPath;

use crate::app::io::interrupt;

/// It is removed on drop, unless it has been put in place.
pub(crate) struct Staged {
    temporary: TempPath,
    target: PathBuf,
}

impl Staged {
    /// Makes an empty file in `folder`, with the mode, owner and group that `target` has now.
    pub(crate) fn create(folder: &Path, target: PathBuf) -> Result<(Self, File)> {
        ensure!(!is_read_only(&target), "the file is read-only");
        interrupt::catch();
        let old = fs::metadata(&target).ok();
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".dungeon-")
            .make_in(folder, |path| create_like(path, old.as_ref()))?
            .into_parts();
        Ok((Self { temporary, target }, file))
    }

    pub(crate) fn target(&self) -> &Path {
        &self.target
    }

    pub(super) fn temporary_path(&self) -> &Path {
        &self.temporary
    }

    /// Replaces the target in one atomic rename.
    pub(crate) fn put_in_place(self) -> io::Result<()> {
        Ok(self.temporary.persist(self.target)?)
    }
}

/// Also true for root, who could write there but should respect the owner's choice. On Windows the
/// read-only flag of a folder does not forbid writing, so it is ignored.
pub(crate) fn is_read_only(path: &Path) -> bool {
    let is_meant = |found: &Metadata| cfg!(unix) || !found.is_dir();
    fs::metadata(path).is_ok_and(|found| is_meant(&found) && found.permissions().readonly())
}

#[cfg(unix)]
fn create_like(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    let Some(old) = old else { return File::create_new(path) };
    // Private at first, as the old file may be, and whoever has opened a file can go on reading it.
    let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    // Only root may give a file away, and only a member may give it to a group.
    let _ = fchown(&file, Some(old.uid()), None);
    let _ = fchown(&file, None, Some(old.gid()));
    file.set_permissions(old.permissions())?;
    Ok(file)
}

#[cfg(not(unix))]
fn create_like(path: &Path, _: Option<&Metadata>) -> io::Result<File> {
    File::create_new(path)
}
