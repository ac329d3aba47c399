//! `dungeon validate`

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::dialect;
use super::exit::{AtFault, Status, complain};
use super::input::{self, STDIN};
use super::messages::report;
use super::progress::Progress;
use crate::text::dialect::Dialect;
use crate::{ReadError, Validator};

/// A file that is refused is tried in the other dialects, as far as this. It is several dungeons.
const REMEMBERED: usize = 256 << 10;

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
    #[command(flatten)]
    dialect: dialect::Args,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let mut status = Status::Clean;
    for (pair, dialect) in input::tests(&args.paths, &args.dialect)? {
        let name = input::name(&pair.input);
        match count_dungeons(&pair.input, &dialect) {
            Ok(count) => report(&format!("{name}: valid, {count} dungeon(s)\n"))?,
            Err(error) => status = status.max(complain(&error)),
        }
    }
    Ok(status)
}

fn count_dungeons(path: &Path, dialect: &Dialect) -> Result<u64> {
    let mut input = Remembering { input: input::open(path)?, beginning: Vec::new() };
    let mut validator = Validator::in_dialect(&mut input, dialect);
    let mut progress = Progress::new();
    let mut count = 0;
    let refusal = loop {
        match validator.next_dungeon() {
            Ok(Some(_)) => count += 1,
            Ok(None) => return Ok(count),
            Err(error) => break input::explain(error, path),
        }
        progress.update(|| format!("{count} dungeons"));
    };
    let may_fit_another = refusal.is::<AtFault>() && !input::is_typed(path);
    match may_fit_another.then(|| input.fitting_dialect(dialect)).flatten() {
        Some(name) => {
            Err(AtFault(format!("{refusal}\nIt fits another dialect: add --dialect {name}")).into())
        }
        None => Err(refusal),
    }
}

/// Keeps the beginning of an input, which may be a pipe.
struct Remembering<R> {
    input: R,
    beginning: Vec<u8>,
}

impl<R: Read> Read for Remembering<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.beginning.extend(&buffer[..count.min(REMEMBERED - self.beginning.len())]);
        Ok(count)
    }
}

impl<R: Read> Remembering<R> {
    /// A named dialect in which the beginning is valid, if it is not in `own`.
    fn fitting_dialect(mut self, own: &Dialect) -> Option<&'static str> {
        let missing = (REMEMBERED - self.beginning.len()) as u64;
        self.input.take(missing).read_to_end(&mut self.beginning).ok()?;
        let (text, is_cut) = (&self.beginning[..], self.beginning.len() == REMEMBERED);
        let last_line = text.iter().filter(|&&byte| byte == b'\n').count() as u64;
        let fits =
            |dialect: &Dialect| match Validator::in_dialect(text, dialect).find_map(Result::err) {
                Some(ReadError::Syntax(place)) => is_cut && place.line() > last_line,
                other => other.is_none(),
            };
        Dialect::all_named()
            .find(|(_, dialect)| fits(dialect))
            .filter(|_| !fits(own))
            .map(|(name, _)| name)
    }
}
