//! `dungeon stress`

use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use super::exit::{Status, report};
use super::failure::Report;
use super::progress::Progress;
use super::{failure, solution, table, values};
use crate::corpus::standard;
use crate::interrupt;
use crate::run::stress::{Checked, search};
use crate::run::{Runner, Verdict};

/// Find an input that a solution fails, and shrink it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon stress solution.cpp
  dungeon stress --sanitize --time 60 solution.cpp
  dungeon stress --seed 1 -o found -- node solution.js

This is no sandbox: the solution can do whatever you can.")]
pub(super) struct Args {
    /// For the random dungeons that follow the standard set [default: a fresh one, printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    time: Duration,
    /// How many runs at a time [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    failure: failure::Args,
    #[command(flatten)]
    solution: solution::Args,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    args.failure.check()?;
    let solution = args.solution.build()?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let jobs = args
        .jobs
        .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from);
    let (began, mut progress) = (Instant::now(), Progress::new());
    let (checked, failure) = search(&solution, seed, args.time, jobs, |checked| {
        progress.update(|| format!("passed {}", amount(checked)))
    })?;
    let seconds = began.elapsed().as_secs_f64();
    drop(progress);

    let verdict = failure.as_ref().map_or(Verdict::Accepted, |failure| failure.judgement.verdict);
    let pursue =
        |failure| args.failure.pursue(&mut Runner::new(&solution)?, failure, &args.solution);
    let found: Option<Report> = failure.map(pursue).transpose()?;
    report(&match &found {
        _ if args.json => table::json(&json!({
            "verdict": verdict,
            "seed": seed.to_string(),
            "seconds": seconds,
            "passed": checked,
            "failure": found.as_ref().map(Report::to_json),
        }))?,
        Some(found) => found.text(),
        None => format!("No failure in {}, in {seconds:.1} s with seed {seed}.\n", amount(checked)),
    })?;
    Ok(if found.is_none() && interrupt::requested() {
        Status::Interrupted
    } else {
        Status::clean_if(found.is_none())
    })
}

fn amount(Checked { standard_tests, random_dungeons }: Checked) -> String {
    format!(
        "{standard_tests} of {} standard tests and {random_dungeons} random dungeons",
        standard::COUNT
    )
}
