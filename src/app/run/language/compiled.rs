//! Rust, Pascal, Go and C#.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::workshop::Workshop;

pub(super) fn rust(workshop: &mut Workshop<'_>) -> Result<Command> {
    const EDITIONS: [&str; 4] =
        ["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"];
    let sysroot = workshop.ask(&["rustc"], "Rust", &["--print", "sysroot"])?.stdout;
    let rustc = Path::new(&sysroot).join("bin").join("rustc");
    workshop.allow_tool(&rustc);
    let source = workshop.copy_as("solution.rs")?;
    workshop.first_that_builds(&EDITIONS, |workshop, edition| {
        let mut command = Command::new(&rustc);
        command.args(["-O", edition, "--cfg=ONLINE_JUDGE", "--crate-name=solution", "-o"]);
        workshop.attempt(command.arg(workshop.executable()).arg(&source))
    })?;
    Ok(Command::new(workshop.executable()))
}

pub(super) fn pascal(workshop: &mut Workshop<'_>) -> Result<Command> {
    // The first two have a 32-bit `integer`. A program for the third's 16 bits is right with
    // either, but not the reverse.
    const MODES: [&str; 3] = ["-Mobjfpc", "-Mdelphi", "-Mfpc"];
    let fpc = workshop.tool(&["fpc"], "Free Pascal")?;
    let source = workshop.copy_as("solution.pas")?;
    workshop.first_that_builds(&MODES, |workshop, mode| {
        let mut command = Command::new(&fpc);
        // Allow `goto` and `+=`; a stack of 64 MiB, its most; only errors.
        command.args([mode, "-O2", "-dONLINE_JUDGE", "-Sgic", "-Cs67107839", "-l-", "-v0e"]);
        command.arg(joined("-o", &workshop.executable()));
        workshop.attempt(command.arg(&source))
    })?;
    Ok(Command::new(workshop.executable()))
}

pub(super) fn go(workshop: &mut Workshop<'_>) -> Result<Command> {
    let root = workshop.ask(&["go"], "Go", &["env", "GOROOT"])?.stdout;
    let go = Path::new(&root).join("bin").join("go");
    workshop.allow_tool(&go);
    let source = workshop.copy_in_utf8_as("solution.go")?;
    let mut command = Command::new(go);
    command.env("GOROOT", root).env("GO111MODULE", "off").env("CGO_ENABLED", "0");
    // On a machine with many cores it would start more threads than the sandbox allows.
    command.env("GOMAXPROCS", "4");
    command.args(["build", "-buildmode=exe", "-o"]).arg(workshop.executable());
    workshop.compile(command.arg(&source))?;
    let mut program = Command::new(workshop.executable());
    // Its collector's CPU time would otherwise depend on the number of cores.
    program.env("GOMAXPROCS", "1");
    Ok(program)
}

pub(super) fn c_sharp(workshop: &mut Workshop<'_>) -> Result<Command> {
    let mut command = Command::new(workshop.tool(&["mcs", "csc"], "Mono")?);
    let source = workshop.copy_in_utf8_as("solution.cs")?;
    let assembly = workshop.folder.join("solution.exe");
    command.args(["-optimize+", "-unsafe", "-define:ONLINE_JUDGE;BOJ", "-r:System.Numerics.dll"]);
    workshop.compile(command.arg(joined("-out:", &assembly)).arg(&source))?;
    if cfg!(windows) {
        return Ok(Command::new(assembly));
    }
    let mut command = Command::new(workshop.tool(&["mono"], "Mono")?);
    command.arg(assembly);
    Ok(command)
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}
