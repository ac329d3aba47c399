//! Puts a build's files in a folder without harming anyone else's, or the old ones on failure.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::export::File;
use super::manifest::{self, Manifest, sha256};
use crate::interrupt;

const STAGING_PREFIX: &str = ".dungeon-staging-";

/// `files` must end with the manifest.
pub(crate) fn install(folder: &Path, files: &[File]) -> Result<()> {
    let ours = written_before(folder)?;
    for file in files {
        let path = folder.join(&file.path);
        let is_free = ours.contains(Path::new(&file.path)) || path.symlink_metadata().is_err();
        if !is_free && !holds(&path, &sha256(&file.bytes)) {
            bail!(
                "{} was not written by `corpus build`, or has been changed since: move it away, or build elsewhere",
                path.display()
            );
        }
    }
    interrupt::catch();
    let is_new = !folder.exists();
    let result = stage_and_replace(folder, files, &ours);
    if result.is_err() && is_new {
        let _ = fs::remove_dir(folder);
    }
    result.with_context(|| format!("cannot write {}", folder.display()))
}

/// The files that an earlier build wrote and nobody has changed.
fn written_before(folder: &Path) -> Result<HashSet<PathBuf>> {
    let path = folder.join(manifest::FILE_NAME);
    let Ok(bytes) = fs::read(&path) else { return Ok(HashSet::new()) };
    let old = Manifest::parse(&bytes).with_context(|| {
        format!("{} is in the way: move it, or build elsewhere", path.display())
    })?;
    let intact =
        old.files.into_iter().filter(|entry| holds(&folder.join(&entry.path), &entry.sha256));
    Ok(intact.map(|entry| entry.path.into()).chain([manifest::FILE_NAME.into()]).collect())
}

fn holds(path: &Path, hash: &str) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_file())
        && fs::read(path).is_ok_and(|bytes| sha256(&bytes) == hash)
}

fn stage_and_replace(folder: &Path, files: &[File], ours: &HashSet<PathBuf>) -> Result<()> {
    fs::create_dir_all(folder)?;
    let folder = &fs::canonicalize(folder)?;
    // A shell that stands in the folder would be left in the old one.
    let is_in_use = std::env::current_dir().is_ok_and(|current| current.starts_with(folder));
    let beside = folder.parent().filter(|_| !is_in_use && has_only(folder, Path::new(""), ours));
    if let Some(Ok(staging)) = beside.map(|parent| stage(parent, files)) {
        fs::set_permissions(&staging, fs::metadata(folder)?.permissions())?;
        if exchange(staging.path(), folder).is_ok() {
            return Ok(());
        }
    }
    let staging = stage(folder, files)?;
    for file in files {
        create_parent(&folder.join(&file.path))?;
    }
    for file in files {
        fs::rename(staging.path().join(&file.path), folder.join(&file.path))?;
    }
    for outdated in ours.iter().filter(|&old| files.iter().all(|file| Path::new(&file.path) != old))
    {
        fs::remove_file(folder.join(outdated))?;
        // This stops at the first folder that is not empty.
        let _ =
            outdated.ancestors().skip(1).try_for_each(|parent| fs::remove_dir(folder.join(parent)));
    }
    Ok(())
}

fn has_only(folder: &Path, inner: &Path, ours: &HashSet<PathBuf>) -> bool {
    let is_ours = |entry: io::Result<fs::DirEntry>| {
        entry.is_ok_and(|entry| {
            let path = inner.join(entry.file_name());
            let is_our_folder = || {
                entry.file_type().is_ok_and(|kind| kind.is_dir())
                    && ours.iter().any(|file| file.starts_with(&path))
            };
            ours.contains(&path) || is_our_folder() && has_only(folder, &path, ours)
        })
    };
    fs::read_dir(folder.join(inner)).is_ok_and(|mut entries| entries.all(is_ours))
}

/// Writes everything to disk in a folder that is removed on drop.
fn stage(parent: &Path, files: &[File]) -> Result<tempfile::TempDir> {
    let staging = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(parent)?;
    for file in files {
        interrupt::check()?;
        let path = staging.path().join(&file.path);
        create_parent(&path)?;
        let mut written = fs::File::create_new(path)?;
        written.write_all(&file.bytes)?;
        written.sync_all()?;
    }
    Ok(staging)
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Swaps two folders in one step, which not even `kill -9` can split.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(one: &Path, other: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
