//! `dungeon show`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::dialect;
use super::exit::Status;
use super::input::{self, STDIN};
use super::messages::report;
use crate::draw::Drawing;
use crate::files::{Output, is_same_file};

/// Draw a dungeon and a shortest route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon show corpus/01-sample.in --case 2
  dungeon gen --seed 1 --kind maze --size 3x9x9 | dungeon show --svg maze.svg")]
pub(super) struct Args {
    /// A file of dungeons; - is stdin
    #[arg(default_value = STDIN)]
    file: PathBuf,
    /// Which dungeon, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    case: u64,
    /// Write a picture to FILE in place of the text
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    dialect: dialect::Args,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    if let Some(svg) = &args.svg {
        let is_the_input = is_same_file(&args.file, svg);
        ensure!(!is_the_input, "{} is the input: give the picture another name", input::name(svg));
    }
    let dialect = args.dialect.get()?;
    let (mut count, mut chosen) = (0, None);
    let result = input::for_each_dungeon(&args.file, &dialect, |dungeon| {
        count += 1;
        if count == args.case {
            chosen = Some(dungeon.clone());
        }
        Ok(())
    });
    // A dungeon before an error is still drawn, as its answer is still printed.
    if let Some(drawing) = chosen.as_ref().map(|dungeon| Drawing::new(dungeon, &dialect)) {
        match &args.svg {
            Some(path) => Output::save(path, drawing.svg().as_bytes())?,
            None => report(&format!(
                "Dungeon {} of {count}, {}\n\n{}",
                args.case,
                drawing.caption(),
                drawing.text()
            ))?,
        }
    }
    result?;
    chosen.with_context(|| {
        format!("there is no dungeon {}: {} has {count}", args.case, input::name(&args.file))
    })?;
    Ok(Status::Clean)
}
