//! C and C++, under whichever standard takes the source.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::forgive::{self, Pardon};
use super::workshop::{Attempt, Workshop, tool};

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
const SANITIZERS: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

pub(super) fn c(workshop: &mut Workshop<'_>) -> Result<Command> {
    let compiler = tool(&["gcc", "clang"], "GCC or Clang")?;
    build(workshop, &compiler, "c", &C_STANDARDS, &Vec::from_iter(forgive::IN_C))
}

pub(super) fn cpp(workshop: &mut Workshop<'_>) -> Result<Command> {
    let compiler = tool(&["g++", "clang++"], "GCC or Clang")?;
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
    let mut command = Command::new(workshop.executable());
    // Judges do not mind leaks.
    command.env("ASAN_OPTIONS", "detect_leaks=0");
    Ok(command)
}

fn compile(workshop: &mut Workshop<'_>, compiler: &Path, flags: &[&str]) -> Result<Attempt> {
    let mut command = Command::new(compiler);
    // Plain quotes in its messages, and a warning of `void main`, are what `forgive` looks for.
    command.env("LC_ALL", "C").args(JUDGE_FLAGS).arg("-Wmain");
    if workshop.sanitize {
        command.args(SANITIZERS);
    }
    if cfg!(windows) {
        // There the stack's size is in the program.
        command.arg(format!("-Wl,--stack,{}", workshop.limits.stack));
    }
    // Searched last, so our headers serve only where the compiler has none.
    command.arg("-idirafter").arg(workshop.folder.join("include"));
    // A pardon names its folder from here.
    command.arg("-iprefix").arg(workshop.folder.join(""));
    command.args(flags).arg(&workshop.source).arg("-o").arg(workshop.executable()).arg("-lm");
    let attempt = workshop.attempt(&mut command)?;
    // Old compilers let a missing `return` pass. In C++ new ones make a crash or a loop of it.
    let warnings = attempt.messages.lines().filter(|line| line.ends_with("[-Wreturn-type]"));
    workshop.cautions =
        warnings.filter(|line| line.contains("non-void")).map(String::from).collect();
    Ok(attempt)
}
