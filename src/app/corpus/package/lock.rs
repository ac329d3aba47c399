//! Lets only one build at a time write into a folder.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::app::io::escape;
use crate::app::io::files::is_read_only;
use crate::app::io::interrupt;

const FILE_NAME: &str = ".dungeon-lock";
const POLL: Duration = Duration::from_millis(20);

/// The system releases the lock when the process ends, however that happens.
pub(crate) struct FolderLock {
    path: PathBuf,
    _file: File,
    /// The folders that were made for it, the innermost first.
    new_folders: Vec<PathBuf>,
}

impl FolderLock {
    /// Makes the folder if need be, and waits for any other build in it to finish.
    pub(crate) fn wait_for(folder: &Path) -> Result<Self> {
        let name = escape::path(folder);
        ensure!(!is_read_only(folder), "{name} is read-only. Make it writable, or build elsewhere");
        interrupt::catch();
        let is_new = |place: &&Path| !place.as_os_str().is_empty() && !place.exists();
        let new_folders = folder.ancestors().take_while(is_new).map(PathBuf::from).collect();
        let path = folder.join(FILE_NAME);
        loop {
            if let Some(file) =
                try_to_lock(&path).with_context(|| format!("cannot write {name}"))?
            {
                return Ok(Self { path, _file: file, new_folders });
            }
            interrupt::check()?;
            thread::sleep(POLL);
        }
    }
}

fn try_to_lock(path: &Path) -> Result<Option<File>> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    ensure!(!path.is_symlink(), "{FILE_NAME} is a link");
    let file = match File::options().append(true).read(true).create(true).open(path) {
        // Another build has failed, and has just removed its empty folder.
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        result => result?,
    };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        result => result?,
    }
    // The last build removes the file before it unlocks, and a removed file locks nobody out.
    let is_still_there =
        Handle::from_path(path).ok() == Some(Handle::from_file(file.try_clone()?)?);
    Ok(is_still_there.then_some(file))
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        // These are empty only if the build has failed.
        let _ = self.new_folders.iter().try_for_each(fs::remove_dir);
    }
}
