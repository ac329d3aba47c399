//! Turns a source file, an executable or a command into something to run, with its limits.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::{Limits, java};
use crate::interrupt;

const SANITIZERS: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
const ONLY_C: &str = "--sanitize needs a C or C++ source file";

/// What the user asked for, in place of the defaults.
#[derive(Clone, Copy)]
pub(crate) struct Overrides {
    pub(crate) time: Option<Duration>,
    pub(crate) memory_mib: Option<u64>,
    pub(crate) output_mib: Option<u64>,
    pub(crate) sanitize: bool,
}

pub(crate) struct Solution {
    pub(super) command: Vec<OsString>,
    /// A command runs in the user's folder, as its arguments may name files there.
    pub(super) runs_here: bool,
    pub(crate) limits: Limits,
    _build: Option<TempDir>,
}

#[derive(Clone, Copy, PartialEq)]
enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    Executable,
}

impl Language {
    fn of(file: &Path) -> Self {
        match file.extension().and_then(OsStr::to_str).unwrap_or_default() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" | "C" | "CPP" => Self::Cpp,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            _ => Self::Executable,
        }
    }

    fn limits(self, asked: Overrides) -> Limits {
        let (seconds, memory_mib) = match self {
            _ if asked.sanitize => (10, 1024),
            Self::Java => (3, 512),
            Self::Python => (10, 512),
            _ => (1, 64),
        };
        Limits {
            time: asked.time.unwrap_or(Duration::from_secs(seconds)),
            memory: asked.memory_mib.unwrap_or(memory_mib) << 20,
            output: asked.output_mib.unwrap_or(8) << 20,
        }
    }
}

impl Solution {
    pub(crate) fn from_command(command: &[OsString], asked: Overrides) -> Result<Self> {
        ensure!(!asked.sanitize, ONLY_C);
        interrupt::catch();
        let program =
            command.first().map(Path::new).and_then(Path::file_stem).and_then(OsStr::to_str);
        let language = match program.unwrap_or_default() {
            "java" => Language::Java,
            name if name.starts_with("python") || name.starts_with("pypy") => Language::Python,
            _ => Language::Executable,
        };
        Ok(Self {
            command: command.to_vec(),
            runs_here: true,
            limits: language.limits(asked),
            _build: None,
        })
    }

    /// Builds in a temporary folder, and leaves the user's alone.
    pub(crate) fn from_file(file: &Path, asked: Overrides) -> Result<Self> {
        ensure!(
            file.is_file(),
            "there is no file {}; to run a command, put `--` before it",
            file.display()
        );
        let language = Language::of(file);
        ensure!(!asked.sanitize || matches!(language, Language::C | Language::Cpp), ONLY_C);
        interrupt::catch();
        // A full path cannot be taken for an option.
        let source = &std::path::absolute(file)?;
        let (folder, limits) = (scratch()?, language.limits(asked));
        let program =
            folder.path().join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let gcc = |compiler: &str, standard: &str| {
            let mut command = Command::new(compiler);
            command
                .args([standard, "-O2", "-DONLINE_JUDGE"])
                .args(SANITIZERS.iter().filter(|_| asked.sanitize));
            command.args(cfg!(windows).then_some("-Wl,--stack,268435456"));
            build(command.arg(source).arg("-o").arg(&program).arg("-lm"))
                .map(|_| vec![program.clone().into()])
        };
        let command = match language {
            Language::C => gcc("gcc", "-std=gnu17"),
            // Many solutions to this old problem use `gets`, or names that the library has since taken.
            Language::Cpp => gcc("g++", "-std=gnu++20")
                .or_else(|error| gcc("g++", "-std=gnu++11").map_err(|_| error)),
            Language::Rust => {
                let flags = ["-O", "--edition=2021", "--crate-name=solution", "-o"];
                build(Command::new("rustc").args(flags).arg(&program).arg(source))
                    .map(|_| vec![program.into()])
            }
            Language::Java => java::command(source, folder.path(), limits.memory),
            Language::Python => python(source),
            Language::Executable => Ok(vec![source.into()]),
        };
        let command = command.with_context(|| format!("cannot build {}", file.display()))?;
        Ok(Self { command, runs_here: false, limits, _build: Some(folder) })
    }
}

/// Checks the syntax, and finds the interpreter behind any slow wrapper such as pyenv's.
fn python(source: &Path) -> Result<Vec<OsString>> {
    const CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
                         sys.stdout.buffer.write(sys.executable.encode())";
    let name = if cfg!(windows) { "python" } else { "python3" };
    let interpreter = build(Command::new(name).args(["-c", CHECK]).arg(source))?;
    Ok(vec![interpreter.into(), "-B".into(), source.into()])
}

/// Runs a compiler, and returns its stdout or fails with its stderr.
pub(super) fn build(command: &mut Command) -> Result<String> {
    interrupt::check()?;
    let output = command
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    if !output.status.success() {
        bail!(
            "{} failed\n{}",
            command.get_program().display(),
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

pub(super) fn scratch() -> Result<TempDir> {
    tempfile::Builder::new().prefix("dungeon-").tempdir().context("cannot make a temporary folder")
}
