//! `dungeon corpus`

mod build;
mod order;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::exit::{AtFault, Status};
use super::messages::{note, report, warn};
use crate::app::corpus::package::{self, Order};
use crate::app::corpus::plan;
use crate::app::io::escape;
use crate::app::io::files::{Output, STANDARD_STREAM};
use order::OrderArgs;

/// Build or check a test set, or a package for a judge
#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write a commented plan for a test set of your own
    #[command(after_help = "Example:\n  dungeon corpus init\n\nIt never replaces a file.")]
    Init {
        /// Where to write it
        #[arg(default_value = "dungeon.toml")]
        file: PathBuf,
    },
    /// Write the standard test set, or that of a plan
    #[command(after_help = "\
Examples:
  dungeon corpus build tests
  dungeon corpus build dungeon --format icpc --author 'Contest Jury' --time-limit 2
  dungeon corpus build tests --plan dungeon.toml

A new folder gets secret tests, from a fresh seed that is printed. Building into a folder again keeps
its seed, and replaces no file but those of the earlier build.")]
    Build {
        /// The folder to write
        dir: PathBuf,
        #[command(flatten)]
        order: OrderArgs,
    },
    /// Check a built corpus: files, hashes, format, answers, regeneration
    #[command(after_help = "Example:\n  dungeon corpus verify corpus")]
    Verify {
        /// A folder with a manifest.json
        dir: PathBuf,
    },
    /// Print one file of a build
    #[command(after_help = "Example:\n  dungeon corpus print 01-sample.in")]
    Print {
        /// Its path within the build
        file: String,
        #[command(flatten)]
        order: OrderArgs,
    },
}

pub(super) fn run(command: &Command) -> Result<Status> {
    match command {
        Command::Init { file } => init(file)?,
        Command::Build { dir, order } => build::run(dir, order)?,
        Command::Verify { dir } => verify(dir)?,
        Command::Print { file, order } => print(file, &order.for_printing()?)?,
    }
    Ok(Status::Clean)
}

fn init(path: &Path) -> Result<()> {
    let text = plan::template(rand::random());
    if path == Path::new(STANDARD_STREAM) {
        return report(&text);
    }
    let name = escape::path(path);
    Output::save_new(path, text.as_bytes())?;
    let plan = escape::shell_path(path);
    note(format_args!("wrote {name}; edit it, and run: dungeon corpus build tests --plan {plan}"));
    Ok(())
}

fn verify(dir: &Path) -> Result<()> {
    let (findings, dir_name) = (package::verify::verify(dir)?, escape::path(dir));
    if let [first, rest @ ..] = &findings.unchecked[..] {
        let more =
            if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        warn(format_args!("not in the manifest, and not checked: {}{more}", escape::path(first)));
    }
    if !findings.problems.is_empty() {
        let problems = findings.problems.join("\n  ");
        return Err(AtFault(format!("{dir_name} is damaged\n  {problems}")).into());
    }
    report(&format!("{dir_name}: intact\n"))
}

fn print(path: &str, order: &Order) -> Result<()> {
    let built =
        order.make()?.files.into_iter().find(|file| file.path == path).map(|file| file.bytes);
    let bytes = built
        .with_context(|| format!("the build has no file {path}; its manifest.json lists them"))?;
    Output::save(Path::new(STANDARD_STREAM), &bytes)
}
