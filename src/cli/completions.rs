//! `dungeon completions`

use anyhow::Result;

use super::exit::Status;
use super::messages::report;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  dungeon completions bash > ~/.local/share/bash-completion/completions/dungeon"
)]
pub(super) struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args, mut program: clap::Command) -> Result<Status> {
    // clap_complete panics on a write error, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "dungeon", &mut script);
    report(&String::from_utf8(script)?)?;
    Ok(Status::Clean)
}
