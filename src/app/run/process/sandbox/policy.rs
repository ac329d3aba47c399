//! What a program in the sandbox may read and write, and the environment that it gets.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::paths;

/// What a confined program may use, besides the system's programs and libraries.
///
/// The paths are `OsString`s because serde refuses a `PathBuf` that is not UTF-8.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sandbox {
    /// These stay unreadable even if they lie inside a readable folder.
    pub(super) secret: Vec<OsString>,
    pub(super) readable: Vec<OsString>,
    /// The folders that come before the system's on its `PATH`.
    search_path: Vec<OsString>,
    /// The only folder that it can write in.
    pub(super) scratch: OsString,
    is_compiler: bool,
}

impl Sandbox {
    /// A sandbox that hides the home folder, the current folder and the temporary folder.
    pub(crate) fn new() -> Self {
        let mut sandbox = Self::default();
        // A submission could also pass by starting our own solver.
        let dungeon = env::current_exe().ok();
        let solver = dungeon.as_ref().map(|path| path.with_file_name("dungeon-solve"));
        let folders = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
        for path in folders.into_iter().chain([dungeon, solver]).flatten() {
            sandbox.hide(&path);
        }
        sandbox
    }

    /// Hides a file or a folder, and also the folder that holds it, where a plan or other
    /// submissions usually lie.
    pub(crate) fn hide_with_neighbours(&mut self, path: &Path) {
        self.hide(path);
        self.hide_folder_of(path);
    }

    /// Hides the folder in which a file really lies, behind any links.
    pub(crate) fn hide_folder_of(&mut self, path: &Path) {
        if let Ok(path) = path.canonicalize() {
            self.hide(path.parent().unwrap_or(&path));
        }
    }

    fn hide(&mut self, path: &Path) {
        add_if_it_exists(&mut self.secret, path);
    }

    pub(crate) fn allow_reading(&mut self, path: &Path) {
        add_if_it_exists(&mut self.readable, path);
    }

    /// Allows a compiler or an interpreter, and the files that were installed with it.
    pub(crate) fn allow_tool(&mut self, tool: &Path) {
        let behind_links = tool.canonicalize().unwrap_or_else(|_| tool.to_owned());
        for program in [tool, &behind_links] {
            for path in paths::installed_with(program, &self.secret) {
                self.allow_reading(&path);
            }
        }
        if let Some(folder) = tool.parent() {
            add_if_it_exists(&mut self.search_path, folder);
        }
    }

    pub(crate) fn for_compiler(&self, scratch: &Path) -> Self {
        Self { scratch: scratch.into(), is_compiler: true, ..self.clone() }
    }

    pub(crate) fn for_solution(&self, scratch: &Path) -> Self {
        Self { scratch: scratch.into(), is_compiler: false, ..self.clone() }
    }

    /// The folder whose files must stay within `SOLUTION_FILE_BYTES` together.
    pub(crate) fn limited_folder(&self) -> Option<&Path> {
        (!self.is_compiler).then_some(Path::new(&self.scratch))
    }

    /// Makes the system stop any file that we or our children write from growing past its limit. A
    /// solution's may get one byte further, so that we see the excess even if it ignores the error.
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    pub(super) fn limit_file_size(&self) -> nix::Result<()> {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};

        use crate::app::run::process::usage::{MIB, SOLUTION_FILE_BYTES};
        /// A precompiled `<bits/stdc++.h>` has about 150 MiB.
        const COMPILER_FILE_BYTES: u64 = 512 * MIB;
        let wanted = if self.is_compiler { COMPILER_FILE_BYTES } else { SOLUTION_FILE_BYTES + 1 };
        let (inherited, _) = getrlimit(Resource::RLIMIT_FSIZE)?;
        setrlimit(Resource::RLIMIT_FSIZE, wanted.min(inherited), wanted.min(inherited))
    }

    /// Replaces the user's environment by one that is the same for every user.
    pub(crate) fn set_environment(&self, command: &mut Command) {
        const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
        let folders = self.search_path.iter().map(PathBuf::from);
        let search_path = env::join_paths(folders.chain(SYSTEM_PATH.map(PathBuf::from)));
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        command.env_clear().env("PATH", search_path.unwrap_or_default()).env("LANG", locale);
        // A solution runs in its scratch folder. The folder's random name would end up on the
        // stack, where a program that reads outside an array could see it.
        let scratch: &Path = if self.is_compiler { self.scratch.as_ref() } else { ".".as_ref() };
        command.env("HOME", scratch).env("TMPDIR", scratch);
    }
}

fn add_if_it_exists(list: &mut Vec<OsString>, path: &Path) {
    if let Ok(path) = path.canonicalize().map(PathBuf::into_os_string)
        && !list.contains(&path)
    {
        list.push(path);
    }
}
