//! Builds edited copies of a source, faster than the first build was.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::Result;
use tempfile::TempDir;

use super::solution::{Build, Settings, Solution};
use super::source::Source;
use super::workshop::{DoesNotBuild, Workshop};
use super::{c_family, interpreted};
use crate::app::io::files;

/// The variable of the environment that tells a draft with many edits which one to make.
pub(crate) const SWITCH: &str = "DUNGEON_EDIT";
/// No optimiser, no warnings, and no source lines in the errors.
const HASTE: [&str; 3] = ["-O0", "-w", "-fno-diagnostics-show-caret"];
const HEADER: &str = "includes.h";

/// What the first build has found out.
pub(super) enum Shortcut {
    None,
    Compile {
        compiler: PathBuf,
        flags: Vec<OsString>,
        is_cpp: bool,
    },
    /// The interpreter.
    Python(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quality {
    /// Quick to build and to start. Undefined behaviour may turn out otherwise, or a package be missing.
    Rough,
    /// As the original was built.
    Exact,
}

/// How a draft with many edits reads [`SWITCH`].
pub(crate) struct Switch {
    /// Code for its top.
    pub(crate) prelude: &'static str,
    /// An expression that is true for the edit with this number.
    pub(crate) condition: fn(usize) -> String,
    /// Whether a global's first value may depend on that.
    pub(crate) has_live_globals: bool,
}

pub(crate) struct Drafts<'a> {
    build: &'a Build,
    /// The original's, with its toolchain in the sandbox.
    settings: Settings,
    /// Holds the header once it has been precompiled.
    folder: TempDir,
    header: OnceLock<PathBuf>,
}

impl<'a> Drafts<'a> {
    /// `None` if the solution has no source.
    pub(crate) fn of(original: &'a Solution) -> Result<Option<Self>> {
        let Some(build) = &original.build else { return Ok(None) };
        let folder = files::scratch()?;
        let mut settings =
            Settings { sandbox: original.sandbox.clone(), ..original.settings.clone() };
        if let Some(sandbox) = &mut settings.sandbox {
            sandbox.allow_reading(folder.path());
        }
        Ok(Some(Self { build, settings, folder, header: OnceLock::new() }))
    }

    pub(crate) fn is_python(&self) -> bool {
        matches!(self.build.shortcut, Shortcut::Python(_))
    }

    pub(crate) fn switch(&self) -> Option<Switch> {
        match self.build.language.name {
            name @ ("C" | "C++") => Some(Switch {
                prelude: include_str!("include/edit_switch.h"),
                condition: |number| format!("dungeon_edit() == {number}"),
                has_live_globals: name == "C++",
            }),
            "Java" => Some(Switch {
                prelude: "",
                condition: |number| format!(r#""{number}".equals(System.getenv("{SWITCH}"))"#),
                has_live_globals: true,
            }),
            _ => None,
        }
    }

    /// The inner error has the lines of `text` that the compiler objects to.
    pub(crate) fn build(
        &self,
        text: &str,
        quality: Quality,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Result<Solution, Vec<usize>>> {
        let source = self.build.source.edited(text);
        let build = |workshop: &mut Workshop<'_>| self.command(workshop, quality);
        let built =
            Solution::from_source(source, self.build.language, &self.settings, should_stop, build);
        match built.map_err(anyhow::Error::downcast) {
            Ok(solution) => Ok(Ok(solution)),
            Err(Ok(DoesNotBuild(messages))) => {
                // A note points to a declaration, which is not at fault.
                let errors = messages.lines().filter(|line| !line.contains(": note: "));
                Ok(Err(errors.flat_map(|line| self.build.source.lines_named_in(line)).collect()))
            }
            Err(Err(error)) => Err(error),
        }
    }

    /// Reading the library's headers is most of the work on a C++ source. If they cannot be
    /// precompiled, drafts are only slower.
    pub(crate) fn precompile(&self, should_stop: &dyn Fn() -> bool) -> Result<()> {
        let Shortcut::Compile { compiler, flags, is_cpp: true } = &self.build.shortcut else {
            return Ok(());
        };
        let includes =
            Source::new(Path::new(HEADER), leading_includes(&self.build.source.text).into());
        let limits = self.settings.limits(self.build.language.allowance, 0);
        let mut workshop =
            Workshop::new(includes, self.folder.path(), limits, &self.settings, should_stop)?;
        workshop.copy_as(HEADER)?;
        let header = workshop.source.copy.clone();
        let mut command = c_family::compiler_command(compiler);
        // A pardon's prelude would be read twice.
        let flags = flags.iter().take_while(|&flag| flag != "-include");
        command.args(flags).args(HASTE).args(["-x", "c++-header"]).arg(&header);
        if workshop.attempt(command.arg("-o").arg(header.with_extension("h.gch")))?.is_built {
            self.header.get_or_init(|| header);
        }
        Ok(())
    }

    fn command(&self, workshop: &mut Workshop<'_>, quality: Quality) -> Result<Command> {
        match &self.build.shortcut {
            Shortcut::None => (self.build.language.build)(workshop),
            Shortcut::Python(interpreter) => match quality {
                Quality::Rough => interpreted::hasty_python(workshop, interpreter),
                Quality::Exact => interpreted::python_command(workshop, interpreter, &[]),
            },
            Shortcut::Compile { compiler, flags, .. } => {
                let attempt = c_family::link(workshop, compiler, &self.flags(flags, quality))?;
                if attempt.is_built {
                    Ok(c_family::program(workshop))
                } else {
                    Err(attempt.into_error())
                }
            }
        }
    }

    fn flags(&self, original: &[OsString], quality: Quality) -> Vec<OsString> {
        let mut flags: Vec<OsString> = Vec::new();
        // A precompiled header must be the first to be included.
        if let Some(header) = self.header.get().filter(|_| quality == Quality::Rough) {
            flags.extend(["-include".into(), header.into()]);
        }
        flags.extend_from_slice(original);
        if quality == Quality::Rough {
            flags.extend(HASTE.map(OsString::from));
        }
        flags
    }
}

/// The library's headers that come before any macro or condition could change their meaning.
fn leading_includes(text: &str) -> String {
    let directives = text.lines().filter_map(|line| line.trim().strip_prefix('#')).map(str::trim);
    let is_include =
        |line: &&str| line.strip_prefix("include").is_some_and(|it| it.trim().starts_with('<'));
    let includes = directives.filter(|line| !line.starts_with("pragma")).take_while(is_include);
    includes.map(|line| format!("#{line}\n")).collect()
}
