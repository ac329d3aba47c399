//! `dungeon validate`

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::dialect;
use super::exit::{CheckFailed, Status, report_error};
use super::input::{self, STDIN};
use super::messages::report;
use super::progress::Progress;
use crate::text::dialect::Dialect;
use crate::{ReadError, Validator};

/// How much of an invalid file is tried in the other dialects. It holds several full dungeons.
const PREFIX_BYTES: usize = 256 << 10;

/// Check that input files have exactly the problem's format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon validate corpus
  dungeon gen --seed 1 | dungeon validate

`dungeon fmt` can fix line ends, spacing and a missing `0 0 0`.")]
pub(super) struct Args {
    /// Files, or folders to search for tests. Use - for stdin
    #[arg(value_name = "PATH", default_value = STDIN)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    dialect: dialect::Args,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let mut status = Status::Success;
    for (pair, dialect) in input::tests(&args.paths, &args.dialect)? {
        let name = input::name(&pair.input);
        match count_dungeons(&pair.input, &dialect) {
            Ok(1) => report(&format!("{name}: valid, 1 dungeon\n"))?,
            Ok(count) => report(&format!("{name}: valid, {count} dungeons\n"))?,
            Err(error) => status = status.max(report_error(&error)),
        }
    }
    Ok(status)
}

fn count_dungeons(path: &Path, dialect: &Dialect) -> Result<u64> {
    let mut input = PrefixRecorder { input: input::open(path)?, prefix: Vec::new() };
    let mut validator = Validator::in_dialect(&mut input, dialect);
    let mut progress = Progress::new();
    let mut count = 0;
    let error = loop {
        match validator.next_dungeon() {
            Ok(Some(_)) => count += 1,
            Ok(None) => return Ok(count),
            Err(error) => break input::describe_error(error, path),
        }
        progress.update(|| format!("{count} dungeons"));
    };
    let may_fit_another = error.is::<CheckFailed>() && !input::is_typed(path);
    match may_fit_another.then(|| input.matching_dialect(dialect)).flatten() {
        Some(name) => {
            let hint = "The file is in another judge's format. To check it in that format, add";
            Err(CheckFailed(format!("{error}\n{hint} --dialect {name}")).into())
        }
        None if may_fit_another => {
            let hint =
                "If only the spacing or the line ends are wrong, `dungeon fmt` corrects them.";
            Err(CheckFailed(format!("{error}\n{hint}")).into())
        }
        None => Err(error),
    }
}

/// Keeps a copy of the beginning of an input, since a pipe cannot be read twice.
struct PrefixRecorder<R> {
    input: R,
    prefix: Vec<u8>,
}

impl<R: Read> Read for PrefixRecorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.prefix.extend(&buffer[..count.min(PREFIX_BYTES - self.prefix.len())]);
        Ok(count)
    }
}

impl<R: Read> PrefixRecorder<R> {
    /// A named dialect in which the beginning is valid, unless it is valid in `own` too.
    fn matching_dialect(mut self, own: &Dialect) -> Option<&'static str> {
        let missing = (PREFIX_BYTES - self.prefix.len()) as u64;
        self.input.take(missing).read_to_end(&mut self.prefix).ok()?;
        let text = &self.prefix[..];
        let is_cut = self.prefix.len() == PREFIX_BYTES;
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
