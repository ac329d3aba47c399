//! Lists the files in a folder and its subfolders.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::app::io::escape;

/// The wanted files below `folder`, in order of name. Links are followed, and hidden files and
/// folders are left out. What cannot be read is an error, as it may be or hold a wanted file.
pub(crate) fn walk(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() || !is_wanted(entry.path()) => {}
            Ok(entry) => {
                let path = escape::path(entry.path());
                ensure!(entry.file_type().is_file(), "{path} is not an ordinary file");
                files.push(entry.into_path());
            }
            // The folder that it leads back to is being searched already.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                // A broken link. Without an extension it may have led to a folder.
                let is_harmless = path.is_symlink()
                    && !path.exists()
                    && (is_hidden(&path) || path.extension().is_some() && !is_wanted(&path));
                if !is_harmless {
                    let cause = error.into_io_error().context("it cannot be searched")?;
                    Err(cause).with_context(|| format!("cannot read {}", escape::path(&path)))?;
                }
            }
        }
    }
    Ok(files)
}
