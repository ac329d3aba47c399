//! Works out which paths a confined program may read.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Folders that many unrelated programs are installed in, and that may hold other files too.
const SHARED_PREFIXES: [&str; 3] = ["usr", "local", ".local"];
/// The parts of such a folder that a toolchain needs. The last marks a virtual environment.
const TOOLCHAIN_PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

/// The files and folders that belong to a program such as `/opt/jdk/bin/javac`.
pub(super) fn installed_with(program: &Path, secret: &[OsString]) -> Vec<PathBuf> {
    let holds_a_secret = |folder: &Path| {
        let folder = folder.canonicalize().unwrap_or_default();
        secret.iter().map(Path::new).any(|path| path.starts_with(&folder) && path.is_dir())
    };
    let Some(folder) = program.parent().filter(|folder| !holds_a_secret(folder)) else {
        return vec![program.into()];
    };
    // Version managers such as pyenv keep their programs in `shims`.
    let has_prefix = folder.ends_with("bin") || folder.ends_with("shims");
    let Some(prefix) = folder.parent().filter(|_| has_prefix) else {
        return vec![folder.into()];
    };
    if holds_a_secret(prefix) || SHARED_PREFIXES.iter().any(|name| prefix.ends_with(name)) {
        TOOLCHAIN_PARTS.map(|part| prefix.join(part)).into()
    } else {
        vec![prefix.into()]
    }
}

/// Paths that cover all of `path` except the secrets inside it.
///
/// Landlock can only allow a folder as a whole. So a folder that holds a secret is replaced by its
/// other entries. Links are left out, as one could lead back to the secret.
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub(super) fn without_secrets(path: &Path, secret: &[OsString]) -> Vec<PathBuf> {
    let is_inside = |other: &OsString| path != other && Path::new(other).starts_with(path);
    if !secret.iter().any(is_inside) {
        return vec![path.into()];
    }
    let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    entries
        .filter(|entry| !entry.is_symlink() && !secret.iter().any(|other| other == entry))
        .flat_map(|entry| without_secrets(&entry, secret))
        .collect()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_secret_is_cut_out_of_a_readable_folder() {
        let top = tempfile::tempdir().unwrap();
        let path = |name| top.path().join(name);
        for name in ["lib", "share/go", "share/course/tests"] {
            fs::create_dir_all(path(name)).unwrap();
        }
        std::os::unix::fs::symlink(path("share/course"), path("share/link")).unwrap();
        let mut allowed = without_secrets(top.path(), &[path("share/course").into()]);
        allowed.sort();
        assert_eq!(allowed, [path("lib"), path("share/go")]);
    }

    #[test]
    fn a_tool_in_the_home_folder_does_not_open_that_folder() {
        let home = tempfile::tempdir().unwrap();
        let path = |name| home.path().canonicalize().unwrap().join(name);
        for name in ["bin", ".local/bin", ".jdk/bin"] {
            fs::create_dir_all(path(name)).unwrap();
        }
        let allowed = |name| installed_with(&path(name), &[path("").into()]);
        assert_eq!(allowed(".jdk/bin/javac"), [path(".jdk")]);
        assert_eq!(allowed("g++"), [path("g++")]);
        assert_eq!(allowed("bin/g++"), TOOLCHAIN_PARTS.map(path));
        assert!(!allowed(".local/bin/g++").contains(&path(".local")));
    }
}
