//! `dungeon completions`

use anyhow::Result;
use clap::{Command, ValueHint};

use super::exit::Status;
use super::messages::report;

/// Print a script that lets a shell complete commands and options with Tab
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(dungeon completions bash)    # in ~/.bashrc")]
pub(super) struct Args {
    /// The shell to write the script for
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args, program: Command) -> Result<Status> {
    // clap_complete panics on a write error, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut with_file_names(program), "dungeon", &mut script);
    report(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}

/// Bash needs the hint `FilePath` to complete names that have spaces, and paths inside folders.
fn with_file_names(command: Command) -> Command {
    command.mut_subcommands(with_file_names).mut_args(|arg| match arg.get_value_hint() {
        ValueHint::AnyPath => arg.value_hint(ValueHint::FilePath),
        _ => arg,
    })
}
