//! `dungeon completions`

use anyhow::Result;
use clap::CommandFactory;

use super::exit::{Status, report};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  dungeon completions bash > ~/.local/share/bash-completion/completions/dungeon"
)]
pub(super) struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    // clap_complete panics on a write error, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Command::command(), "dungeon", &mut script);
    report(&String::from_utf8(script)?)?;
    Ok(Status::Clean)
}
