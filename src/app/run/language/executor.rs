//! Runs one solution on one input after another, each time in an empty folder.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::solution::Solution;
use crate::app::io::files;
use crate::app::run::process::{Finished, Launcher, Limits, Sandbox};

// The names in an executor's folder.
const INPUT: &str = "stdin";
const SCRATCH: &str = "work";
const PROGRAM_LINK: &str = "solution";

pub(crate) struct Executor<'a> {
    solution: &'a Solution,
    program: OsString,
    sandbox: Option<Sandbox>,
    // Dropped before the folder, so that nothing runs in it when it is removed.
    launcher: Launcher,
    folder: TempDir,
}

impl<'a> Executor<'a> {
    pub(crate) fn new(solution: &'a Solution) -> Result<Self> {
        let folder = files::temporary_folder()?;
        let scratch = folder.path().join(SCRATCH);
        let program = fs::create_dir(&scratch)
            .and_then(|()| program_name(solution, folder.path()))
            .context("cannot make a temporary folder")?;
        let sandbox = solution.sandbox.as_ref().map(|sandbox| {
            let mut sandbox = sandbox.for_solution(&scratch);
            // To open `/dev/stdin` is to open the input file by its name.
            sandbox.allow_reading(folder.path());
            sandbox
        });
        Ok(Self { solution, program, sandbox, launcher: Launcher::default(), folder })
    }

    /// Runs the solution on `input`, with `variable` added to its environment.
    pub(crate) fn run(
        &mut self,
        input: &[u8],
        limits: Limits,
        variable: Option<(&str, String)>,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        let stdin = self.folder.path().join(INPUT);
        // Writing over a file would make ext4 flush it to disk.
        let _ = fs::remove_file(&stdin);
        fs::write(&stdin, input)
            .with_context(|| format!("cannot write the solution's input {}", stdin.display()))?;

        let scratch = self.folder.path().join(SCRATCH);
        let own = &self.solution.command;
        let mut command = Command::new(&self.program);
        command.args(own.get_args()).env("ONLINE_JUDGE", "1").envs(variable);
        command.envs(own.get_envs().filter_map(|(name, value)| Some((name, value?))));
        if !self.solution.runs_in_current_folder {
            command.current_dir(&scratch);
        }
        let sandbox = self.sandbox.as_ref();
        let finished = self.launcher.run(&command, Some(&stdin), limits, sandbox, should_stop);
        // Nothing that one run has written may change the next.
        remove_contents(&scratch).context("cannot empty the solution's temporary folder")?;
        let mut finished = finished?;
        if let Some(source) = self.solution.source() {
            finished.stderr = source.with_real_name(&finished.stderr);
        }
        Ok(finished)
    }
}

/// A program's path lies at the top of its stack, and its length moves everything below. So a
/// native program is started through a link whose name is always the same.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix makes the link"))]
fn program_name(solution: &Solution, folder: &Path) -> io::Result<OsString> {
    let program = solution.command.get_program();
    if !solution.is_native || !cfg!(unix) {
        return Ok(program.into());
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(program, folder.join(PROGRAM_LINK))?;
    // The program runs in the scratch folder, which is beside the link.
    Ok(Path::new("..").join(PROGRAM_LINK).into())
}

fn remove_contents(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            // A solution can make a folder that even its owner may not list.
            fs::set_permissions(entry.path(), fs::metadata(folder)?.permissions())?;
            remove_contents(&entry.path())?;
            fs::remove_dir(entry.path())?;
        } else {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
