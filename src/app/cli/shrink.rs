//! `dungeon shrink`

use std::path::PathBuf;

use anyhow::Result;

use super::exit::Status;
use super::failure::Occasion;
use super::messages::report;
use super::{failure, input, solution, values};
use crate::app::debug::stress::{Failure, REPEATS};
use crate::app::io::files::is_same_file;
use crate::app::run::grade::Runner;

/// Shrink an input that a solution fails
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  dungeon shrink big.in -o found solution.cpp

The solution gets the file in judge format, however it was saved.")]
pub(super) struct Args {
    /// A file of dungeons; - is stdin
    file: PathBuf,
    #[command(flatten)]
    failure: failure::Args,
    #[command(flatten)]
    solution: solution::Args,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let rules = args.solution.running.rules(None)?;
    let file = input::read_all(&args.file, &rules.dialect, &args.failure.replaced_files())?;
    let origin = input::name(&args.file);
    let mut inputs = args.solution.inputs();
    // The answers of a failure's own `minimal.in` are replaced together with it.
    if !args.failure.replaced_files().iter().any(|own| is_same_file(&args.file, own)) {
        inputs.add([&args.file]);
        inputs.add_answers_of(&args.file);
    }
    args.failure.check(&inputs)?;
    let (solution, mut sanitized) = args.solution.build(Some(&args.file))?;
    let mut runner = Runner::new(&solution, &rules)?;
    for passes in 0..=REPEATS {
        let judgement = runner.judge(&file)?;
        if !judgement.is_accepted() {
            let failure = Failure { origin, file, judgement, has_passed: passes > 0 };
            let jobs = values::job_count(None);
            let occasion =
                Occasion { solution: &args.solution, input: Some(&args.file), seed: None, jobs };
            report(&args.failure.pursue(&mut runner, &mut sanitized, failure, &occasion)?.text())?;
            return Ok(Status::AtFault);
        }
    }
    report(&format!(
        "The solution passes {origin} in judge format, {} times over: there is nothing to shrink.\n",
        REPEATS + 1
    ))?;
    Ok(Status::Clean)
}
