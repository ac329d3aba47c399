//! Rust, Pascal, Go and C#.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::workshop::{Workshop, tool};

pub(super) fn rust(workshop: &mut Workshop<'_>) -> Result<Command> {
    const EDITIONS: [&str; 4] =
        ["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"];
    let rustc = tool(&["rustc"], "Rust")?;
    workshop.first_that_builds(&EDITIONS, |workshop, edition| {
        let mut command = Command::new(&rustc);
        command.args(["-O", edition, "--cfg=ONLINE_JUDGE", "--crate-name=solution", "-o"]);
        workshop.attempt(command.arg(workshop.executable()).arg(&workshop.source))
    })?;
    Ok(Command::new(workshop.executable()))
}

pub(super) fn pascal(workshop: &mut Workshop<'_>) -> Result<Command> {
    // The first two have a 32-bit `integer`. A program for the third's 16 bits is right with
    // either, but not the reverse.
    const MODES: [&str; 3] = ["-Mobjfpc", "-Mdelphi", "-Mfpc"];
    let fpc = tool(&["fpc"], "Free Pascal")?;
    // It writes its files beside the source, under the source's name.
    workshop.copy_as("solution.pas")?;
    workshop.first_that_builds(&MODES, |workshop, mode| {
        let mut command = Command::new(&fpc);
        // Allow `goto` and `+=`; a stack of 64 MiB, its most; only errors, with full paths.
        command.args([mode, "-O2", "-dONLINE_JUDGE", "-Sgic", "-Cs67107839", "-l-", "-v0eb"]);
        workshop.attempt(command.arg(&workshop.source))
    })?;
    Ok(Command::new(workshop.executable()))
}

pub(super) fn go(workshop: &mut Workshop<'_>) -> Result<Command> {
    let mut command = Command::new(tool(&["go"], "Go")?);
    // It passes over names such as `a_test.go`, and would obey a `go.mod` that lies near.
    workshop.copy_as("solution.go")?;
    command.current_dir(workshop.folder).env("GO111MODULE", "off");
    command.args(["build", "-buildmode=exe", "-o"]).arg(workshop.executable());
    workshop.compile(command.arg(&workshop.source))?;
    Ok(Command::new(workshop.executable()))
}

pub(super) fn c_sharp(workshop: &mut Workshop<'_>) -> Result<Command> {
    let mut command = Command::new(tool(&["mcs", "csc"], "Mono")?);
    // Its compilers take `*` and `,` in a file's name as syntax.
    workshop.copy_as("solution.cs")?;
    let assembly = workshop.folder.join("solution.exe");
    command.args(["-optimize+", "-unsafe", "-define:ONLINE_JUDGE;BOJ", "-r:System.Numerics.dll"]);
    workshop.compile(command.arg(joined("-out:", &assembly)).arg(&workshop.source))?;
    if cfg!(windows) {
        return Ok(Command::new(assembly));
    }
    let mut command = Command::new(tool(&["mono"], "Mono")?);
    command.arg(assembly);
    Ok(command)
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}
