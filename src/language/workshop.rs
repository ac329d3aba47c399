//! A temporary folder in which one source is built, and the compilers run in it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fmt, fs};

use anyhow::{Context, Result, bail};

use super::draft::Shortcut;
use crate::files;
use crate::process::{Finished, Launcher, Limits, MIB, USUAL_STACK};

/// Several times what kotlinc needs, the hungriest of them.
const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(90),
    memory: 4096 * MIB,
    output: 8 * MIB,
    stack: USUAL_STACK,
};
/// Judges take 64 KiB or so.
const LARGEST_SOURCE_MIB: u64 = 16;

/// The compiler has refused the source, with these words.
#[derive(Debug)]
pub(crate) struct DoesNotBuild(pub(super) String);

impl fmt::Display for DoesNotBuild {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for DoesNotBuild {}

pub(super) struct Workshop<'a> {
    /// What compilers are given: the user's file or a copy. A full path cannot be taken for an option.
    pub(super) source: PathBuf,
    /// The source as [`files::read_text`] gives it.
    pub(super) text: Vec<u8>,
    pub(super) folder: &'a Path,
    /// The solution's, for runtimes and linkers that size a heap or a stack.
    pub(super) limits: Limits,
    pub(super) sanitize: bool,
    /// What it took to build, beyond the usual command.
    pub(super) concessions: Vec<String>,
    /// The compiler's warnings of undefined behaviour.
    pub(super) warnings: Vec<String>,
    pub(super) shortcut: Shortcut,
    should_stop: &'a dyn Fn() -> bool,
    launcher: Launcher,
}

/// One run of a compiler.
pub(super) struct Attempt {
    pub(super) is_built: bool,
    /// What it printed, on both streams.
    pub(super) messages: String,
    pub(super) stdout: String,
    compiler: String,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(
        source: &Path,
        folder: &'a Path,
        limits: Limits,
        sanitize: bool,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Result<Self> {
        let text = files::read_text(source, LARGEST_SOURCE_MIB)?;
        let mut workshop = Self {
            source: std::path::absolute(source)?,
            text,
            folder,
            limits,
            sanitize,
            concessions: Vec::new(),
            warnings: Vec::new(),
            shortcut: Shortcut::None,
            should_stop,
            launcher: Launcher::default(),
        };
        // A judge gets the text by copy and paste, however the editor saved it.
        if workshop.text != fs::read(source)? {
            let name = source.file_name().unwrap_or_default().to_string_lossy();
            workshop.source = workshop.write(&format!("text/{name}"), &workshop.text)?;
        }
        Ok(workshop)
    }

    /// From now on builds a copy in UTF-8, for compilers that mind a file's name, its neighbours or
    /// the encoding of its comments.
    pub(super) fn copy_as(&mut self, name: &str) -> Result<()> {
        self.source = self.write(name, String::from_utf8_lossy(&self.text).as_bytes())?;
        Ok(())
    }

    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// Where a compiler is to put its program.
    pub(super) fn executable(&self) -> PathBuf {
        self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION)
    }

    /// Runs a compiler. An error means that it has given no opinion of the source.
    pub(super) fn attempt(&mut self, command: &mut Command) -> Result<Attempt> {
        // A compiler that is ended cannot remove its own temporary files. And we read its English.
        command.env("TMPDIR", self.folder).env("LANGUAGE", "en");
        let Finished { usage, stdout, stderr } =
            self.launcher.run(command, None, COMPILER_LIMITS, self.should_stop)?;
        let compiler = Path::new(command.get_program()).file_stem().unwrap_or_default();
        let compiler = compiler.to_string_lossy().into_owned();
        if let Some(limit) = usage.limit_broken(COMPILER_LIMITS) {
            bail!(DoesNotBuild(format!("{compiler} was ended at its {limit}")));
        }
        let stdout = String::from_utf8_lossy(&stdout).into_owned();
        let messages = self.with_full_path(&(stderr + &stdout));
        Ok(Attempt { is_built: usage.crash.is_none(), messages, stdout, compiler })
    }

    /// Some compilers that run in the folder begin a line with only the name of the copy.
    fn with_full_path(&self, messages: &str) -> String {
        let name = self.source.file_name().unwrap_or_default().to_string_lossy();
        let line = |line: &str| match line.trim_start_matches("./").strip_prefix(&*name) {
            Some(rest) => format!("{}{rest}\n", self.source.display()),
            None => format!("{line}\n"),
        };
        messages.lines().map(line).collect()
    }

    /// Runs a compiler, which must succeed.
    pub(super) fn compile(&mut self, command: &mut Command) -> Result<Attempt> {
        let attempt = self.attempt(command)?;
        if attempt.is_built { Ok(attempt) } else { Err(attempt.into_error()) }
    }

    /// Tries versions of a language in order, and returns the first that builds. Any but the usual
    /// one, which comes first, is noted. If none builds, the error is the usual one's.
    pub(super) fn first_that_builds<'v>(
        &mut self,
        versions: &[&'v str],
        mut attempt: impl FnMut(&mut Self, &str) -> Result<Attempt>,
    ) -> Result<&'v str> {
        let mut failures: Vec<(&str, Attempt)> = Vec::new();
        for version in versions {
            let result = attempt(self, version)?;
            if result.is_built {
                self.concessions.splice(0..0, (!failures.is_empty()).then(|| version.to_string()));
                return Ok(version);
            }
            failures.push((version, result));
        }
        // An old compiler may not know the usual version, and then complains of nothing else.
        let is_about_source = |(_, failure): &(&str, Attempt)| {
            let name = self.source.file_name().unwrap_or_default().to_string_lossy();
            failure.messages.contains(&*name)
        };
        let telling = failures.iter().position(is_about_source).unwrap_or(0);
        Err(failures.swap_remove(telling).1.into_error())
    }
}

impl Attempt {
    pub(super) fn into_error(self) -> anyhow::Error {
        const ADVICE: &str =
            "If it needs another compiler or version, give its command after `--`.";
        DoesNotBuild(format!("{} failed\n{}\n{ADVICE}", self.compiler, self.messages.trim_end()))
            .into()
    }
}

/// The first of these programs that is installed. `source` says where to get one.
pub(super) fn tool(names: &[&str], source: &str) -> Result<PathBuf> {
    names.iter().find_map(|name| which::which(name).ok()).with_context(|| {
        format!(
            "{} is not on the PATH. Install {source}, or build the solution yourself and give its \
             command after `--`",
            names[0]
        )
    })
}
