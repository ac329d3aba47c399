//! A temporary folder in which one source is built, and the compilers run in it.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fmt, fs};

use anyhow::{Context, Result, bail, ensure};

use super::draft::Shortcut;
use super::solution::Settings;
use super::source::Source;
use crate::app::run::process::{Finished, Launcher, Limits, MIB, Sandbox, USUAL_STACK};

/// Several times what kotlinc needs, the hungriest of them.
const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(90),
    memory: 4096 * MIB,
    output: 8 * MIB,
    stack: USUAL_STACK,
};
/// The folder, inside a workshop's, that holds the copies of the sources. Compilers run in it.
const SOURCES: &str = "source";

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
    pub(super) source: Source,
    pub(super) folder: &'a Path,
    /// The solution's, for runtimes and linkers that size a heap or a stack.
    pub(super) limits: Limits,
    pub(super) sanitize: bool,
    pub(super) has_helpers: bool,
    /// Each tool that is found is added to it.
    pub(super) sandbox: Option<Sandbox>,
    /// What it took to build, beyond the usual command.
    pub(super) concessions: Vec<String>,
    /// The compiler's warnings of undefined behaviour.
    pub(super) warnings: Vec<String>,
    pub(super) shortcut: Shortcut,
    should_stop: &'a dyn Fn() -> bool,
    launcher: Launcher,
}

/// What a tool printed when it was asked where it is installed.
#[derive(Clone)]
pub(super) struct Reply {
    pub(super) stdout: String,
    pub(super) stderr: String,
}

/// One run of a compiler.
pub(super) struct Attempt {
    pub(super) is_built: bool,
    /// What it printed, on both streams.
    pub(super) messages: String,
    compiler: String,
}

impl<'a> Workshop<'a> {
    /// Copies the source and its helpers into `folder`.
    pub(super) fn new(
        source: Source,
        folder: &'a Path,
        limits: Limits,
        settings: &Settings,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Result<Self> {
        let workshop = Self {
            source,
            folder,
            limits,
            sanitize: settings.sanitize,
            has_helpers: settings.has_helpers,
            sandbox: settings.sandbox.clone(),
            concessions: Vec::new(),
            warnings: Vec::new(),
            shortcut: Shortcut::None,
            should_stop,
            launcher: Launcher::default(),
        };
        for (path, bytes) in &workshop.source.helpers {
            workshop.write(Path::new(SOURCES).join(path), bytes)?;
        }
        Ok(workshop)
    }

    /// Writes the copy to build. As on a judge its name is not the user's, which could be that of a
    /// library module or look like an option. It keeps its name only if a helper has taken `name`.
    pub(super) fn copy_as(&mut self, name: &str) -> Result<OsString> {
        let is_taken = self.source.helpers.iter().any(|(path, _)| path == Path::new(name));
        let name: OsString = match self.source.path.file_name() {
            Some(own_name) if is_taken => own_name.into(),
            _ => name.into(),
        };
        self.source.copy = self.write(Path::new(SOURCES).join(&name), &self.source.bytes)?;
        Ok(name)
    }

    /// Like [`Self::copy_as`], for a compiler that refuses other encodings even in comments.
    pub(super) fn copy_in_utf8_as(&mut self, name: &str) -> Result<OsString> {
        let name = self.copy_as(name)?;
        self.write(Path::new(SOURCES).join(&name), self.source.text.as_bytes())?;
        Ok(name)
    }

    /// Finds the first of these programs that is installed, and lets the sandbox use it. `package`
    /// says where to get one.
    pub(super) fn tool(&mut self, names: &[&str], package: &str) -> Result<PathBuf> {
        let tool = find(names, package)?;
        self.allow_tool(&tool);
        Ok(tool)
    }

    /// Runs a program with the user's rights to ask where it is installed, and returns what it
    /// prints. The program on the `PATH` is often only a version manager, such as rustup or pyenv,
    /// which needs the home folder. No solution is involved, and each program is asked only once.
    pub(super) fn ask(
        &mut self,
        names: &[&str],
        package: &str,
        question: &[&str],
    ) -> Result<Reply> {
        static REPLIES: Mutex<BTreeMap<PathBuf, Reply>> = Mutex::new(BTreeMap::new());
        let program = find(names, package)?;
        let mut replies = REPLIES.lock().expect("no thread panics");
        if let Some(reply) = replies.get(&program) {
            return Ok(reply.clone());
        }
        let mut command = Command::new(&program);
        // In a student's folder, a settings file could name another program to start.
        command.args(question).current_dir(self.folder);
        let Finished { usage, stdout, stderr } =
            self.launcher.run(&command, None, COMPILER_LIMITS, None, self.should_stop)?;
        let stdout = String::from_utf8_lossy(&stdout).trim_end().to_owned();
        ensure!(
            usage.crash.is_none() && !(stdout.is_empty() && stderr.is_empty()),
            "{} does not work on this machine. Repair the installation.\n{}",
            program.display(),
            (stderr + &stdout).trim_end()
        );
        Ok(replies.entry(program).or_insert(Reply { stdout, stderr }).clone())
    }

    pub(super) fn allow_tool(&mut self, tool: &Path) {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.allow_tool(tool);
        }
    }

    /// A confined linker cannot change a file's mode itself.
    pub(super) fn make_executable(&self) -> Result<()> {
        #[cfg(unix)]
        fs::set_permissions(self.executable(), std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .map_err(|_| DoesNotBuild("the compiler made no program of it".into()))?;
        Ok(())
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<PathBuf> {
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
        command.current_dir(self.folder.join(SOURCES));
        let sandbox = self.sandbox.as_ref().map(|sandbox| sandbox.for_compiler(self.folder));
        let Finished { usage, stdout, stderr } = self.launcher.run(
            command,
            None,
            COMPILER_LIMITS,
            sandbox.as_ref(),
            self.should_stop,
        )?;
        let compiler = Path::new(command.get_program()).file_stem().unwrap_or_default();
        let compiler = compiler.to_string_lossy().into_owned();
        if let Some(limit) = usage.limit_broken(COMPILER_LIMITS) {
            bail!(DoesNotBuild(format!("{compiler} was ended at its {limit}")));
        }
        let messages = stderr + &String::from_utf8_lossy(&stdout);
        Ok(Attempt { is_built: usage.crash.is_none(), messages, compiler })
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
            let name = self.source.copy.file_name().map(OsStr::to_string_lossy).unwrap_or_default();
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

fn find(names: &[&str], package: &str) -> Result<PathBuf> {
    names.iter().find_map(|name| which::which(name).ok()).with_context(|| {
        format!(
            "{} is not on the PATH. Install {package}, or build the solution yourself and give its \
             command after `--`",
            names[0]
        )
    })
}
