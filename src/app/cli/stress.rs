//! `dungeon stress`

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use super::exit::Status;
use super::failure::{Occasion, Report};
use super::messages::report;
use super::progress::Progress;
use super::{failure, judgement, layouts, sanitizers, solution, table, values};
use crate::app::debug::explain::{Sanitizing, sanitize};
use crate::app::debug::stress::search::{Passed, Search};
use crate::app::io::interrupt;
use crate::app::io::interrupt::unless_stopped;
use crate::app::run::grade::Runner;
use crate::app::run::grade::layouts::{Trial, try_layouts};
use crate::{Test, TestSet, Verdict};

/// Find an input that a solution fails, and shrink it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon stress solution.cpp
  dungeon stress --suggest solution.py
  dungeon stress --sanitize --time 60 solution.cpp
  dungeon stress --seed 1 -o found -- ruby solution.rb

A source or an executable runs in a sandbox. A command after -- does not.")]
pub(super) struct Args {
    /// For the random dungeons that follow the standard set [default: a fresh one, printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to try random dungeons, once the standard set has passed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    time: Duration,
    /// How many runs at a time [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = values::jobs())]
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
    args.failure.check(&args.solution.inputs())?;
    let rules = args.solution.running.rules(None)?;
    let (solution, mut sanitized) = args.solution.build(None)?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let jobs = values::job_count(args.jobs);
    let fixed = TestSet::public(&rules.dialect);
    let amount = |Passed { standard_tests, random_dungeons }: Passed| {
        let all = fixed.tests().count();
        format!("{standard_tests} of {all} standard tests and {random_dungeons} random dungeons")
    };
    let (began, mut progress) = (Instant::now(), Progress::new());
    let dialect_flag = &args.solution.running.dialect.flag();
    let search = Search {
        fixed: &fixed,
        seed,
        dialect_flag,
        random_time: args.time,
        jobs,
        should_stop: &|| false,
    };
    let (passed, failure) = search.run(&solution, &rules, |passed| {
        progress.update(|| format!("passed {}", amount(passed)));
    })?;
    let seconds = began.elapsed().as_secs_f64();
    drop(progress);

    let (status, verdict, outcome) = match &failure {
        Some(failure) => (Status::AtFault, judgement::key(failure.judgement.verdict), ""),
        None if interrupt::requested() => {
            (Status::Interrupted, "interrupted".into(), "Interrupted, with no verdict, after")
        }
        None => (Status::Clean, judgement::key(Verdict::Accepted), "No failure in"),
    };
    let mut runner = Runner::new(&solution, &rules)?;
    let (mut trials, mut sanitizing): (Option<Vec<Trial>>, Option<Sanitizing>) = (None, None);
    // The verdict stands without these two.
    if status == Status::Clean {
        trials = unless_stopped(try_layouts(&mut runner, &[]))?;
        let (files, should_stop) = (fixed.tests().map(Test::dungeons), &interrupt::requested);
        let check = |sanitized| sanitize(sanitized, &rules, files, should_stop);
        sanitizing = sanitized.wait(should_stop).map(check).transpose()?;
    }
    let occasion = Occasion { solution: &args.solution, input: None, seed: Some(seed), jobs };
    let pursue = |failure| args.failure.pursue(&mut runner, &mut sanitized, failure, &occasion);
    let found: Option<Report<'_>> = failure.map(pursue).transpose()?;
    report(&match &found {
        _ if args.json => table::json(&json!({
            "verdict": verdict,
            "seed": seed.to_string(),
            "seconds": seconds,
            "passed": passed,
            "layouts": trials.as_deref().map(layouts::to_json),
            "sanitizers": sanitizing.as_ref().map(sanitizers::to_json),
            "sandbox": solution.is_confined(),
            "failure": found.as_ref().map(Report::to_json),
        }))?,
        Some(found) => found.text(),
        None => {
            let layouts = trials.as_deref().map(layouts::line).unwrap_or_default();
            let sanitizers = sanitizing
                .map(|result| sanitizers::text(&result, solution.source()))
                .unwrap_or_default();
            format!(
                "{outcome} {}, in {seconds:.1} s with seed {seed}.\n{sanitizers}{layouts}",
                amount(passed)
            )
        }
    })?;
    Ok(status)
}
