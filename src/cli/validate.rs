//! `dungeon validate`

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::exit::{Status, complain};
use super::input::{self, STDIN};
use super::messages::report;
use super::progress::Progress;
use crate::Validator;

/// Accept exactly the judge format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon validate corpus
  dungeon gen --seed 1 | dungeon validate

`dungeon fmt` mends line ends, spacing and a missing `0 0 0`.")]
pub(super) struct Args {
    /// Files, or folders to search for tests; - is stdin
    #[arg(value_name = "PATH", default_value = STDIN)]
    paths: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let mut status = Status::Clean;
    for path in input::expand(&args.paths)? {
        match count_dungeons(&path) {
            Ok(count) => report(&format!("{}: valid, {count} dungeon(s)\n", input::name(&path)))?,
            Err(error) => status = status.max(complain(&error)),
        }
    }
    Ok(status)
}

fn count_dungeons(path: &Path) -> Result<u64> {
    let mut validator = Validator::new(input::open(path)?);
    let mut progress = Progress::new();
    let mut count = 0;
    while validator.next_dungeon().map_err(|error| input::explain(error, path))?.is_some() {
        count += 1;
        progress.update(|| format!("{count} dungeons"));
    }
    Ok(count)
}
