//! Runs a program and takes its CPU time from the kernel.

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// Other work on the machine only adds time, so the least of several runs is the best estimate.
const ROUNDS: usize = 7;
/// A program gets no further round once it has used this many milliseconds.
const ENOUGH: f64 = 2000.0;

#[derive(Debug)]
pub struct Program {
    path: PathBuf,
    args: Vec<String>,
    portable: bool,
}

impl Program {
    pub fn new(path: impl AsRef<OsStr>) -> Self {
        Self { path: path.as_ref().into(), args: Vec::new(), portable: false }
    }

    pub fn args(self, args: &[&str]) -> Self {
        Self { args: args.iter().map(|&arg| arg.into()).collect(), ..self }
    }

    pub fn portable(self) -> Self {
        Self { portable: true, ..self }
    }

    pub fn output(&self, input: &Path) -> Result<Vec<u8>> {
        let output = self.command().stdin(File::open(input)?).output()?;
        ensure!(output.status.success(), "{self:?} failed");
        Ok(output.stdout)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        // On a terminal ours would show progress.
        command.stderr(Stdio::null()).args(&self.args);
        if self.portable {
            command.env("DUNGEON_PORTABLE", "1");
        } else {
            command.env_remove("DUNGEON_PORTABLE");
        }
        command
    }
}

/// User plus system milliseconds, and peak megabytes.
fn usage(mut child: Child) -> Result<(f64, f64)> {
    let wait4::ResUse { status, rusage } = child.wait4()?;
    ensure!(status.success(), "a measured program failed");
    Ok(((rusage.utime + rusage.stime).as_secs_f64() * 1e3, rusage.maxrss as f64 / 1e6))
}

/// Each program's least CPU time. They take turns, so that a busy spell hits them alike.
pub fn least_cpu<const N: usize>(programs: &[Program; N], input: &Path) -> Result<[f64; N]> {
    let (mut least, mut spent) = ([f64::INFINITY; N], [0.0; N]);
    for at in (0..ROUNDS).flat_map(|_| 0..N) {
        if spent[at] < ENOUGH {
            let child =
                programs[at].command().stdin(File::open(input)?).stdout(Stdio::null()).spawn()?;
            let (milliseconds, _) = usage(child)?;
            least[at] = least[at].min(milliseconds);
            spent[at] += milliseconds;
        }
    }
    Ok(least)
}

/// The milliseconds and megabytes of both sides of `from | to`.
pub fn pipeline(from: &Program, to: &Program) -> Result<[(f64, f64); 2]> {
    let mut writer = from.command().stdout(Stdio::piped()).spawn()?;
    let pipe = writer.stdout.take().context("no pipe")?;
    let reader = to.command().stdin(pipe).stdout(Stdio::null()).spawn()?;
    Ok([usage(writer)?, usage(reader)?])
}
