//! Resolves paths and checks their extensions.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Result;

/// A path in full and behind any links, as far as it exists. Two names of one place give the same.
pub(crate) fn full_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let resolved = path.ancestors().find_map(|known| {
        let rest = path.strip_prefix(known).ok()?;
        Some(resolve(known).ok()?.iter().chain(rest).collect())
    });
    resolved.unwrap_or(path)
}

/// The full path behind any links. Its last part need not exist yet.
pub(super) fn resolve(path: &Path) -> Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let path = std::path::absolute(path)?;
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
                return Err(error.into());
            };
            match fs::read_link(&path) {
                Ok(link) => resolve(&folder.join(link)),
                Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
            }
        }
        found => Ok(found?),
    }
}

/// Whether the path has one of these extensions, in upper or lower case.
pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
}
