//! `dungeon fmt`

use std::path::PathBuf;

use anyhow::Result;

use super::exit::Status;
use super::input::{self, STDIN};
use super::progress::Progress;
use crate::files::Output;
use crate::{Dungeon, Writer, interrupt};

/// Rewrite anything that `solve` reads in judge format, and join files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon fmt pasted.txt -o clean.in
  dungeon fmt a.in b.in -o both.in
  echo '1 3 3S###E####0 0 0' | dungeon fmt")]
pub(super) struct Args {
    /// Files of dungeons, to be joined in this order; - is stdin
    #[arg(value_name = "FILE", default_value = STDIN)]
    files: Vec<PathBuf>,
    /// Write to FILE, which may be an input: it is replaced only once it is complete
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let output = Output::create(&args.output)?;
    Output::abandon_on_interrupt([&output]);
    let mut writer = Writer::new(output);
    let mut progress = Progress::beside_data();
    let mut count: u64 = 0;
    let mut copy = |dungeon: &Dungeon| {
        interrupt::check()?;
        count += 1;
        progress.update(|| format!("{count} dungeons"));
        Ok(writer.write(dungeon)?)
    };
    let outputs = std::slice::from_ref(&args.output);
    let result = args
        .files
        .iter()
        .try_for_each(|file| input::for_each_before_writing(file, outputs, &mut copy));
    // After an error the earlier dungeons are printed, but no `0 0 0` calls them a whole file.
    writer.drain()?;
    result?;
    interrupt::check()?;
    Output::commit([writer.finish()?])?;
    Ok(Status::Clean)
}
