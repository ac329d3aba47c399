//! C and C++, under whichever standard takes the source.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::draft::Shortcut;
use super::forgive::{self, Pardon};
use super::workshop::{Attempt, Workshop};

/// Old solutions use names that later standards have taken, such as `end`, `data` and `restrict`.
/// The strict `c11` frees the names of POSIX, such as `index`.
const C_STANDARDS: [&str; 5] = ["-std=gnu17", "-std=c11", "-std=gnu2x", "-std=gnu89", "-ansi"];
const CPP_STANDARDS: [&str; 6] = [
    "-std=gnu++20",
    "-std=gnu++17",
    "-std=gnu++14",
    "-std=gnu++11",
    "-std=gnu++98",
    "-std=gnu++2b",
];

const JUDGE_FLAGS: [&str; 3] = ["-O2", "-DONLINE_JUDGE", "-DBOJ"];
/// Each is sure of undefined behaviour, or of a `memset` that misses. GCC and Clang know them all.
const WARNINGS: [&str; 5] = [
    "-Wreturn-type",
    "-Wuninitialized",
    "-Warray-bounds",
    "-Wsizeof-pointer-memaccess",
    "-Wmemset-transposed-args",
];
const SANITIZERS: [&str; 5] = [
    "-O1",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

pub(super) fn c(workshop: &mut Workshop<'_>) -> Result<Command> {
    let compiler = workshop.tool(&["gcc", "clang"], "GCC or Clang")?;
    build(workshop, &compiler, "c", &C_STANDARDS, &Vec::from_iter(forgive::IN_C))
}

pub(super) fn cpp(workshop: &mut Workshop<'_>) -> Result<Command> {
    let compiler = workshop.tool(&["g++", "clang++"], "GCC or Clang")?;
    workshop.write("include/bits/stdc++.h", include_bytes!("include/bits/stdc++.h"))?;
    workshop.write("old/iostream.h", b"#include <iostream>\nusing namespace std;\n")?;
    let mut pardons = Vec::from_iter(forgive::IN_CPP);
    match build(workshop, &compiler, "c++", &CPP_STANDARDS, &pardons) {
        // Only after every standard, as it can change the meaning of what an older one takes.
        Err(error) if error.to_string().contains("[-fpermissive]") => {
            pardons.push(&forgive::PERMISSIVE);
            build(workshop, &compiler, "c++", &CPP_STANDARDS, &pardons)
        }
        result => result,
    }
}

fn build(
    workshop: &mut Workshop<'_>,
    compiler: &Path,
    language: &str,
    standards: &[&str],
    pardons: &[&Pardon],
) -> Result<Command> {
    workshop.first_that_builds(standards, |workshop, standard| {
        forgive::as_needed(workshop, pardons, |workshop, flags| {
            compile(workshop, compiler, &[&["-x", language, standard], flags].concat())
        })
    })?;
    Ok(program(workshop))
}

pub(super) fn program(workshop: &Workshop<'_>) -> Command {
    let mut command = Command::new(workshop.executable());
    // Judges do not mind leaks. A failed assertion of the library names no line without a trace.
    command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    command
}

fn compile(workshop: &mut Workshop<'_>, compiler: &Path, own_flags: &[&str]) -> Result<Attempt> {
    // A warning of `void main` is what `forgive` looks for.
    let mut flags: Vec<OsString> =
        JUDGE_FLAGS.iter().chain(&["-Wmain"]).chain(&WARNINGS).map(OsString::from).collect();
    if workshop.sanitize {
        flags.extend(SANITIZERS.map(OsString::from));
    }
    // Searched last, so our headers serve only where the compiler has none.
    flags.extend(["-idirafter".into(), workshop.folder.join("include").into()]);
    // A pardon names its folder from here.
    flags.extend(["-iprefix".into(), workshop.folder.join("").into()]);
    if workshop.sandbox.is_none() && workshop.has_helpers {
        // Without the sandbox, `#include "../library.h"` works too.
        let source = std::path::absolute(&workshop.source.path)?;
        flags.extend(["-iquote".into(), source.with_file_name("").into()]);
    }
    flags.extend(own_flags.iter().map(OsString::from));
    let attempt = link(workshop, compiler, &flags)?;
    let is_kept = |line: &&str| {
        let name = line.rsplit('[').next().unwrap_or_default();
        let is_asked_for = WARNINGS.iter().any(|flag| name.trim_end_matches([']', '=']) == *flag);
        // An `int` that is only implied draws the same flag, and is harmless.
        is_asked_for && !line.contains("defaults to")
    };
    workshop.warnings = attempt.messages.lines().filter(is_kept).map(String::from).collect();
    let is_cpp = own_flags.contains(&"c++");
    workshop.shortcut = Shortcut::Compile { compiler: compiler.into(), flags, is_cpp };
    Ok(attempt)
}

/// Makes the workshop's executable of its source.
pub(super) fn link(
    workshop: &mut Workshop<'_>,
    compiler: &Path,
    flags: &[OsString],
) -> Result<Attempt> {
    let is_cpp = flags.iter().any(|flag| flag == "c++");
    let source = workshop.copy_as(if is_cpp { "solution.cpp" } else { "solution.c" })?;
    let mut command = compiler_command(compiler);
    command.args(flags);
    if cfg!(windows) {
        // There the stack's size is in the program.
        command.arg(format!("-Wl,--stack,{}", workshop.limits.stack));
    }
    workshop.attempt(command.arg(source).arg("-o").arg(workshop.executable()).arg("-lm"))
}

pub(super) fn compiler_command(compiler: &Path) -> Command {
    let mut command = Command::new(compiler);
    // `forgive` looks for plain quotes in its messages. A cache would be shared between students.
    command.env("LC_ALL", "C").env("CCACHE_DISABLE", "1");
    command
}
