//! Python and JavaScript. To build them is to check their syntax.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::draft::Shortcut;
use super::workshop::Workshop;
use crate::app::run::process::MIB;

pub(super) fn python(workshop: &mut Workshop<'_>) -> Result<Command> {
    /// The interpreter, and the installation that a virtual environment was made from.
    const WHERE: &str =
        "import sys; sys.stdout.buffer.write((sys.executable + '\\n' + sys.base_prefix).encode())";
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                         compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    // On Windows `python` is often a stub that opens the store.
    let names: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "pypy3"] };
    let reply = workshop.ask(names, "Python 3", &["-c", WHERE])?.stdout;
    let (interpreter, installation) = reply.split_once('\n').unwrap_or((&reply, ""));
    workshop.allow_tool(interpreter.as_ref());
    workshop.allow_tool(&Path::new(installation).join("bin/python3"));
    workshop.shortcut = Shortcut::Python(interpreter.into());
    let command = python_command(workshop, interpreter, &[])?;
    let mut check = Command::new(interpreter);
    workshop.compile(check.args(["-c", CHECK]).arg(&workshop.source.copy))?;
    Ok(command)
}

pub(super) fn python_command(
    workshop: &mut Workshop<'_>,
    interpreter: &str,
    options: &[&str],
) -> Result<Command> {
    // Python refuses other encodings even in a comment, unless one of two first lines names them.
    if workshop.source.text.lines().take(2).any(|line| line.contains("coding")) {
        workshop.copy_as("solution.py")?;
    } else {
        workshop.copy_in_utf8_as("solution.py")?;
    }
    let mut command = Command::new(interpreter);
    // The order of a set of strings would otherwise change from run to run.
    command.env("PYTHONHASHSEED", "0").env("PYTHONIOENCODING", "utf-8");
    command.arg("-B").args(options).arg(&workshop.source.copy);
    Ok(command)
}

/// Without the search for installed packages, which can be three quarters of a short run.
pub(super) fn hasty_python(workshop: &mut Workshop<'_>, interpreter: &str) -> Result<Command> {
    /// `exit` and `quit` come with that search, and are put back.
    const RUN: &str = "import site, sys; site.setquit(); exec(open(sys.argv.pop(), 'rb').read())";
    python_command(workshop, interpreter, &["-S", "-c", RUN])
}

pub(super) fn javascript(workshop: &mut Workshop<'_>) -> Result<Command> {
    const COMMON_JS: &str = "CommonJS";
    /// Under the 64 MiB that macOS allows a process.
    const MOST_STACK_KIB: u64 = 60_000;
    let node = workshop.ask(&["node", "nodejs"], "Node.js", &["-p", "process.execPath"])?.stdout;
    workshop.allow_tool(node.as_ref());
    // The extension of a copy settles the kind of module, whatever `package.json` lies near.
    workshop.first_that_builds(&[COMMON_JS, "ES modules"], |workshop, kind| {
        workshop.copy_as(if kind == COMMON_JS { "solution.cjs" } else { "solution.mjs" })?;
        workshop.attempt(Command::new(&node).arg("--check").arg(&workshop.source.copy))
    })?;
    let mut command = Command::new(node);
    command.arg("--random-seed=1");
    // Told of the limit, it collects garbage before it gets there.
    command.arg(format!("--max-old-space-size={}", workshop.limits.memory / MIB));
    // A tenth is left to Node itself, so that a deep recursion is an error and not a crash.
    let stack_kib = (workshop.limits.stack / 1024 * 9 / 10).min(MOST_STACK_KIB);
    command.arg(format!("--stack-size={stack_kib}")).arg(&workshop.source.copy);
    Ok(command)
}
