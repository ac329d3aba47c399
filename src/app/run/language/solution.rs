//! Turns a source file, an executable or a command into something to run, with its limits.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::draft::Shortcut;
use super::source::Source;
use super::table::{self, Allowance, Language, NATIVE, SANITIZED};
use super::workshop::{DoesNotBuild, Workshop};
use super::{interpreter, machine};
use crate::app::io::escape;
use crate::app::io::files;
use crate::app::run::process::{Limits, MIB, Sandbox, USUAL_STACK};

const ONLY_C: &str = "--sanitize needs a C or C++ source file";
/// As Kattis allows.
const USUAL_OUTPUT: u64 = 8 * MIB;

/// How to build and run a solution. A limit that is `None` has its language's default.
#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) time: Option<Duration>,
    pub(crate) memory_mib: Option<u64>,
    pub(crate) output_mib: Option<u64>,
    pub(crate) stack_mib: Option<u64>,
    pub(crate) sanitize: bool,
    pub(crate) planned: Planned,
    /// `None` runs it with the user's own rights.
    pub(crate) sandbox: Option<Sandbox>,
    /// Whether it may use the source files beside it. In a class those are other students'.
    pub(crate) has_helpers: bool,
}

/// The limits that the statement of the tests gives. They replace a compiled language's, and can only
/// raise a slower one's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Planned {
    pub(crate) time: Option<Duration>,
    pub(crate) memory_mib: Option<u64>,
}

impl Settings {
    pub(super) fn limits(&self, allowance: Allowance, answer_bytes: u64) -> Limits {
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

    pub(super) fn helper_extensions(&self, language: &Language) -> &'static [&'static str] {
        if self.has_helpers { language.helper_extensions } else { &[] }
    }
}

fn by_plan<T: Ord>(planned: Option<T>, usual: T, allowance: Allowance) -> T {
    match planned {
        Some(planned) if allowance == NATIVE || planned > usual => planned,
        _ => usual,
    }
}

pub(crate) struct Solution {
    pub(super) command: Command,
    /// A command runs in the user's folder, as its arguments may name files there.
    pub(super) runs_in_current_folder: bool,
    /// Whether it is machine code that we have compiled, with no runtime to start it.
    pub(super) is_native: bool,
    /// With its toolchain and its own files added.
    pub(super) sandbox: Option<Sandbox>,
    allowance: Allowance,
    pub(super) settings: Settings,
    /// What it took to build, beyond the usual command.
    pub(crate) concessions: Vec<String>,
    /// The compiler's warnings of undefined behaviour.
    pub(crate) warnings: Vec<String>,
    pub(super) build: Option<Build>,
    /// Whether a crash should still make us check that its language works on this machine.
    needs_toolchain_check: AtomicBool,
}

pub(super) struct Build {
    _folder: TempDir,
    pub(super) language: &'static Language,
    pub(super) source: Source,
    pub(super) shortcut: Shortcut,
}

impl Solution {
    /// A command is the user's own, and is never confined.
    pub(crate) fn from_command(words: &[OsString], settings: &Settings) -> Result<Self> {
        ensure!(!settings.sanitize, ONLY_C);
        let [program, args @ ..] = words else { bail!("the command is empty") };
        let mut command = Command::new(program);
        command.args(args);
        if let Some(mib) = settings.stack_mib {
            // A JVM has a stack of its own, which `java` also takes from here.
            command.env("JDK_JAVA_OPTIONS", format!("-Xss{mib}m"));
        }
        let words: Vec<Cow<'_, str>> = words.iter().map(|word| word.to_string_lossy()).collect();
        let words: Vec<&str> = words.iter().map(Cow::as_ref).collect();
        Ok(Self {
            command,
            runs_in_current_folder: true,
            is_native: false,
            sandbox: None,
            allowance: interpreter::allowance(&words).unwrap_or(NATIVE),
            settings: settings.clone(),
            concessions: Vec::new(),
            warnings: Vec::new(),
            build: None,
            needs_toolchain_check: false.into(),
        })
    }

    pub(crate) fn check_exists(file: &Path) -> Result<()> {
        let name = escape::path(file);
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

    /// Builds a source from a private copy, or takes an executable as it is. The error is a
    /// [`DoesNotBuild`] only if the source is to blame.
    pub(crate) fn from_file(file: &Path, settings: &Settings) -> Result<Self> {
        let name = escape::path(file);
        Self::check_exists(file)?;
        let Some(language) = table::of_source(file) else {
            return Self::from_executable(file, settings)
                .with_context(|| format!("cannot start {name}"));
        };
        ensure!(!settings.sanitize || language.has_sanitizers, ONLY_C);
        // A compile error would quote whatever the link leads to, such as the seed in a plan.
        ensure!(
            table::of_source(&file.canonicalize()?).is_some(),
            "{name} is a link to a file that is not a source file"
        );
        let source = Source::read(file, settings.helper_extensions(language))?;
        let built = Self::from_source(source, language, settings, &|| false, language.build);
        if built.as_ref().is_err_and(anyhow::Error::is::<DoesNotBuild>) {
            machine::check_room()?;
            machine::check_toolchain(language, settings)?;
        }
        let solution =
            built.with_context(|| format!("cannot build {name} as {}", language.name))?;
        Ok(Self { needs_toolchain_check: true.into(), ..solution })
    }

    fn from_executable(file: &Path, settings: &Settings) -> Result<Self> {
        let interpreter = check_executable(file)?;
        let mut sandbox = settings.sandbox.clone();
        if let Some(sandbox) = &mut sandbox {
            sandbox.allow_reading(file);
            if let Some(interpreter) = interpreter.as_deref().and_then(interpreter::installed) {
                sandbox.allow_tool(&interpreter);
            }
        }
        let command = Self::from_command(&[std::path::absolute(file)?.into()], settings)?;
        Ok(Self { runs_in_current_folder: false, sandbox, ..command })
    }

    pub(super) fn from_source(
        source: Source,
        language: &'static Language,
        settings: &Settings,
        should_stop: &dyn Fn() -> bool,
        build: impl FnOnce(&mut Workshop<'_>) -> Result<Command>,
    ) -> Result<Self> {
        let allowance = if settings.sanitize { SANITIZED } else { language.allowance };
        let folder = files::scratch()?;
        let limits = settings.limits(allowance, 0);
        let mut workshop = Workshop::new(source, folder.path(), limits, settings, should_stop)?;
        let command = build(&mut workshop).map_err(|mut error| {
            if let Some(DoesNotBuild(messages)) = error.downcast_mut() {
                *messages = workshop.source.with_real_name(messages);
            }
            error
        })?;
        let is_native = command.get_program() == workshop.executable();
        if is_native {
            workshop.make_executable()?;
        }
        let Workshop { source, concessions, warnings, shortcut, mut sandbox, .. } = workshop;
        if let Some(sandbox) = &mut sandbox {
            sandbox.allow_reading(folder.path());
        }
        Ok(Self {
            command,
            runs_in_current_folder: false,
            is_native,
            sandbox,
            allowance,
            settings: settings.clone(),
            concessions,
            warnings: warnings.iter().map(|line| source.with_real_name(line)).collect(),
            build: Some(Build { _folder: folder, language, source, shortcut }),
            needs_toolchain_check: false.into(),
        })
    }

    /// After a crash: fails if no program in its language can run here.
    pub(crate) fn check_crash_is_its_own(&self) -> Result<()> {
        if let Some(build) =
            self.build.as_ref().filter(|_| self.needs_toolchain_check.load(Relaxed))
        {
            machine::check_toolchain(build.language, &self.settings)?;
            self.needs_toolchain_check.store(false, Relaxed);
        }
        Ok(())
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.sandbox.is_some()
    }

    /// Whether its time limit is only our default, which neither the user nor a statement has set.
    pub(crate) fn has_default_time_limit(&self) -> bool {
        self.settings.time.is_none() && self.settings.planned.time.is_none()
    }

    /// The limits for a file whose right answer has this many bytes.
    pub(crate) fn limits(&self, answer_bytes: u64) -> Limits {
        self.settings.limits(self.allowance, answer_bytes)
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
}

/// Says what to do about a file that the system would refuse to start. Returns the interpreter
/// that a script names.
fn check_executable(file: &Path) -> Result<Option<String>> {
    let head = interpreter::head(file)?;
    let text = String::from_utf8_lossy(&head);
    let first_line = text.strip_prefix("#!").and_then(|script| script.split('\n').next());
    let is_executable = which::which(std::path::absolute(file)?).is_ok();
    let is_program = head.contains(&0) || cfg!(windows) && is_executable;
    let path = escape::shell_path(file);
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
        return Ok(Some(behind_env.unwrap_or(program).into()));
    }
    Ok(None)
}
