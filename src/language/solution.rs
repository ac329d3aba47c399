//! Turns a source file, an executable or a command into something to run, with its limits.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::draft::Shortcut;
use super::interpreter;
use super::source::Source;
use super::table::{self, Allowance, Language, NATIVE, SANITIZED};
use super::workshop::{DoesNotBuild, Workshop};
use crate::process::{Limits, MIB, USUAL_STACK};
use crate::{files, quote};

const ONLY_C: &str = "--sanitize needs a C or C++ source file";
/// As Kattis allows.
const USUAL_OUTPUT: u64 = 8 * MIB;

/// What the user asked for, in place of the defaults.
#[derive(Clone, Copy)]
pub(crate) struct Overrides {
    pub(crate) time: Option<Duration>,
    pub(crate) memory_mib: Option<u64>,
    pub(crate) output_mib: Option<u64>,
    pub(crate) stack_mib: Option<u64>,
    pub(crate) sanitize: bool,
    pub(crate) planned: Planned,
}

/// The limits of the plan that the tests come from. They replace a compiled language's, and can only
/// raise a slower one's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Planned {
    pub(crate) time: Option<Duration>,
    pub(crate) memory_mib: Option<u64>,
}

impl Overrides {
    pub(super) fn limits(self, allowance: Allowance, answer_bytes: u64) -> Limits {
        let time = by_plan(self.planned.time, Duration::from_secs(allowance.seconds), allowance);
        let memory_mib = by_plan(self.planned.memory_mib, allowance.mebibytes, allowance);
        // Twice the answer leaves room for CRLF and trailing spaces.
        let output = USUAL_OUTPUT.max(2 * answer_bytes);
        Limits {
            time: self.time.unwrap_or(time),
            memory: self.memory_mib.unwrap_or(memory_mib) * MIB,
            output: self.output_mib.map_or(output, |mib| mib * MIB),
            stack: self.stack_mib.map_or(USUAL_STACK, |mib| mib * MIB),
        }
    }
}

fn by_plan<T: Ord>(planned: Option<T>, usual: T, allowance: Allowance) -> T {
    match planned {
        Some(planned) if allowance == NATIVE || planned > usual => planned,
        _ => usual,
    }
}

pub(crate) struct Solution {
    command: Command,
    /// A command runs in the user's folder, as its arguments may name files there.
    runs_here: bool,
    allowance: Allowance,
    pub(super) asked: Overrides,
    /// What it took to build, beyond the usual command.
    pub(crate) concessions: Vec<String>,
    /// The compiler's warnings of undefined behaviour.
    pub(crate) warnings: Vec<String>,
    pub(super) build: Option<Build>,
}

pub(super) struct Build {
    _folder: TempDir,
    pub(super) language: &'static Language,
    pub(super) source: Source,
    pub(super) shortcut: Shortcut,
}

impl Solution {
    pub(crate) fn from_command(words: &[OsString], asked: Overrides) -> Result<Self> {
        ensure!(!asked.sanitize, ONLY_C);
        let [program, args @ ..] = words else { bail!("the command is empty") };
        let mut command = Command::new(program);
        command.args(args);
        if let Some(mib) = asked.stack_mib {
            // A JVM has a stack of its own, which `java` also takes from here.
            command.env("JDK_JAVA_OPTIONS", format!("-Xss{mib}m"));
        }
        let words: Vec<Cow<'_, str>> = words.iter().map(|word| word.to_string_lossy()).collect();
        let words: Vec<&str> = words.iter().map(Cow::as_ref).collect();
        let allowance = interpreter::allowance(&words).unwrap_or(NATIVE);
        Ok(Self {
            command,
            runs_here: true,
            allowance,
            asked,
            concessions: vec![],
            warnings: vec![],
            build: None,
        })
    }

    pub(crate) fn check_exists(file: &Path) -> Result<()> {
        let name = quote::path(file);
        ensure!(file.is_file(), "there is no file {name}; to run a command, put `--` before it");
        Ok(())
    }

    /// Whether a file that is found in a folder is a source, a script or a program.
    pub(crate) fn is_one(file: &Path) -> bool {
        /// A script; Linux; Windows; macOS on 64 bits. Some disks mark every file as executable.
        const BEGINNINGS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe"];
        let begins_so = |head: Vec<u8>| BEGINNINGS.iter().any(|start| head.starts_with(start));
        file.is_file()
            && (table::of_source(file).is_some()
                || !files::has_extension(file, &["o", "so", "dll"])
                    && interpreter::head(file).is_ok_and(begins_so))
    }

    /// Builds in a temporary folder, and leaves the user's alone.
    pub(crate) fn from_file(file: &Path, asked: Overrides) -> Result<Self> {
        let name = quote::path(file);
        Self::check_exists(file)?;
        if let Some(language) = table::of_source(file) {
            ensure!(!asked.sanitize || language.has_sanitizers, ONLY_C);
            let failed = || format!("cannot build {name} as {}", language.name);
            return Self::from_source(file, language, asked, &|| false, language.build)
                .with_context(failed);
        }
        check_executable(file).with_context(|| format!("cannot start {name}"))?;
        let command = Self::from_command(&[std::path::absolute(file)?.into()], asked)?;
        Ok(Self { runs_here: false, ..command })
    }

    pub(super) fn from_source(
        file: &Path,
        language: &'static Language,
        asked: Overrides,
        should_stop: &dyn Fn() -> bool,
        build: impl FnOnce(&mut Workshop<'_>) -> Result<Command>,
    ) -> Result<Self> {
        let allowance = if asked.sanitize { SANITIZED } else { language.allowance };
        let (folder, limits) = (files::scratch()?, asked.limits(allowance, 0));
        let mut workshop = Workshop::new(file, folder.path(), limits, asked.sanitize, should_stop)?;
        let command = build(&mut workshop);
        let Workshop { source, text, concessions, warnings, shortcut, .. } = workshop;
        let source = Source::new(file, &text, source);
        let command = command.map_err(|mut error| {
            if let Some(DoesNotBuild(messages)) = error.downcast_mut() {
                *messages = source.with_their_name(messages);
            }
            error
        })?;
        let warnings = warnings.iter().map(|line| source.with_their_name(line)).collect();
        let build = Some(Build { _folder: folder, language, source, shortcut });
        Ok(Self { command, runs_here: false, allowance, asked, concessions, warnings, build })
    }

    /// `scratch` is where it runs, unless it must run in the user's folder.
    pub(crate) fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(self.command.get_program());
        command.args(self.command.get_args()).env("ONLINE_JUDGE", "1");
        command.envs(self.command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        if !self.runs_here {
            command.current_dir(scratch);
        }
        command
    }

    /// The limits for a file whose right answer has this many bytes.
    pub(crate) fn limits(&self, answer_bytes: u64) -> Limits {
        self.asked.limits(self.allowance, answer_bytes)
    }

    /// `None` for a command or an executable.
    pub(crate) fn source(&self) -> Option<&Source> {
        self.build.as_ref().map(|build| &build.source)
    }

    /// The warnings of a missing `return`. Old compilers let that pass, and in C++ new ones make a
    /// crash or a loop of it.
    pub(crate) fn cautions(&self) -> impl Iterator<Item = &String> {
        self.warnings.iter().filter(|warning| warning.contains("non-void"))
    }

    /// A traceback that names the user's source, and not our copy.
    pub(crate) fn with_real_name(&self, stderr: String) -> String {
        match &self.build {
            Some(build) => build.source.with_their_name(&stderr),
            None => stderr,
        }
    }
}

/// Says what to do about a file that the system would refuse to start.
fn check_executable(file: &Path) -> Result<()> {
    let head = interpreter::head(file)?;
    let text = String::from_utf8_lossy(&head);
    let first_line = text.strip_prefix("#!").and_then(|script| script.split('\n').next());
    let is_executable = which::which(std::path::absolute(file)?).is_ok();
    let is_program = head.contains(&0) || cfg!(windows) && is_executable;
    let path = quote::shell_path(file);
    ensure!(
        is_program || first_line.is_some(),
        "it is neither a program nor a source that we can build ({}). Give the command that runs \
         it after `--`, as in `-- ruby {path}`",
        table::usual_extensions()
    );
    ensure!(is_executable, "it is not executable. If it is a program, run `chmod +x {path}`");
    if let Some(line) = first_line {
        ensure!(!line.ends_with('\r'), "its `#!` line ends in CR. Save it with LF line ends");
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        // `env` would start, fail to find the interpreter, and look like a crash.
        let is_interpreter = |word: &&str| !word.starts_with('-') && !word.contains('=');
        let behind_env = words.next().filter(is_interpreter).filter(|_| program.ends_with("/env"));
        for needed in [program].into_iter().chain(behind_env) {
            ensure!(which::which(needed).is_ok(), "its `#!` line needs {needed}: install that");
        }
    }
    Ok(())
}
