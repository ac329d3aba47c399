//! Python and JavaScript. To build them is to check their syntax.

use std::process::Command;

use anyhow::Result;

use super::draft::Shortcut;
use super::workshop::{Workshop, tool};
use crate::process::MIB;

pub(super) fn python(workshop: &mut Workshop<'_>) -> Result<Command> {
    /// Also finds the interpreter behind any slow wrapper, such as pyenv's.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                         compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
                         sys.stdout.buffer.write(sys.executable.encode())";
    // On Windows `python3` is often a stub that opens the store.
    let names: &[&str] = if cfg!(windows) { &["python", "py"] } else { &["python3", "pypy3"] };
    let mut check = Command::new(tool(names, "Python 3")?);
    let interpreter = workshop.compile(check.args(["-c", CHECK]).arg(&workshop.source))?.stdout;
    workshop.shortcut = Shortcut::Python(interpreter.clone());
    Ok(python_command(workshop, &interpreter))
}

pub(super) fn python_command(workshop: &Workshop<'_>, interpreter: &str) -> Command {
    let mut command = Command::new(interpreter);
    // No `__pycache__` in the user's folder.
    command.arg("-B").arg(&workshop.source);
    command
}

/// Without the search for installed packages, which can be three quarters of a short run.
pub(super) fn hasty_python(workshop: &Workshop<'_>, interpreter: &str) -> Command {
    /// `exit` and `quit` come with that search, and are put back.
    const RUN: &str = "import site, sys; site.setquit(); exec(open(sys.argv.pop(), 'rb').read())";
    let mut command = Command::new(interpreter);
    command.args(["-B", "-S", "-c", RUN]).arg(&workshop.source);
    command
}

pub(super) fn javascript(workshop: &mut Workshop<'_>) -> Result<Command> {
    const COMMON_JS: &str = "CommonJS";
    /// Under the 64 MiB that macOS allows a process.
    const MOST_STACK_KIB: u64 = 60_000;
    let node = tool(&["node", "nodejs"], "Node.js")?;
    // The extension of a copy settles the kind of module, whatever `package.json` lies near.
    workshop.first_that_builds(&[COMMON_JS, "ES modules"], |workshop, kind| {
        workshop.copy_as(if kind == COMMON_JS { "solution.cjs" } else { "solution.mjs" })?;
        workshop.attempt(Command::new(&node).arg("--check").arg(&workshop.source))
    })?;
    let mut command = Command::new(node);
    // Told of the limit, it collects garbage before it gets there.
    command.arg(format!("--max-old-space-size={}", workshop.limits.memory / MIB));
    // A tenth is left to Node itself, so that a deep recursion is an error and not a crash.
    let stack_kib = (workshop.limits.stack / 1024 * 9 / 10).min(MOST_STACK_KIB);
    command.arg(format!("--stack-size={stack_kib}")).arg(&workshop.source);
    Ok(command)
}
