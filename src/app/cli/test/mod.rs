//! `dungeon test`

mod class;
mod corpus;
mod single;
mod spreadsheet;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::Value;

use super::exit::Status;
use super::messages::{report, warn};
use super::outputs::{Inputs, check_kind};
use super::progress::Progress;
use super::table::json;
use super::{input, solution, values};
use crate::app::io::escape;
use crate::app::io::files::{Output, walk};
use crate::app::io::interrupt::Stopped;
use crate::app::run::grade::class::{Grade, grade};
use crate::app::run::grade::{Grader, Marks};
use crate::app::run::language::{Settings, Solution};
use corpus::Corpus;

/// Judge solutions on a test set, or grade a class
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon test solution.cpp
  dungeon test --corpus tests --time-limit 2 -- ruby solution.rb
  dungeon test --corpus tests --csv grades.csv submissions

A source or an executable runs in a sandbox. A command after -- does not.")]
pub(super) struct Args {
    /// A folder of tests, or one file [default: the 30 public tests]
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// Give a solution each file exactly as it is saved, and not in judge format
    #[arg(long)]
    raw: bool,
    /// Also try CRLF, trailing spaces, other blank lines and no `0 0 0`; the exit status ignores them
    #[arg(long)]
    layouts: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Also write a row for each solution, with its verdicts and its score
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// How many solutions at a time [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = values::jobs())]
    jobs: Option<u16>,
    /// Sources in C, C++, Rust, Pascal, Go, Java, Kotlin, C#, JavaScript or Python, executables, or
    /// folders of them
    #[arg(
        value_name = "SOLUTION",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    solutions: Vec<PathBuf>,
    #[command(flatten)]
    running: solution::Running,
}

/// A solution's name, and how it has done.
type Row = (String, Grade);

pub(super) fn run(args: &Args) -> Result<Status> {
    let Corpus { grader, planned, files: tests } = corpus::load(args)?;
    let set = &grader.set;
    let files = find_solutions(&args.solutions)?;
    let named: Vec<&PathBuf> = args.corpus.iter().chain(&args.solutions).collect();
    // Links may lead from the named folders to anywhere else.
    let found: Vec<&PathBuf> = tests.iter().chain(&files).collect();

    let mut inputs = args.running.inputs();
    inputs.add(named.iter().chain(&found));
    let mut csv = args.csv.as_deref().map(|path| open_csv(path, &inputs)).transpose()?;

    let is_alone = args.solutions.len() < 2 && !args.solutions.iter().any(|path| path.is_dir());
    if !is_alone {
        args.corpus.as_deref().map(corpus::check_has_its_manifest).transpose()?;
    }
    let mut settings = Settings { planned, ..args.running.settings(is_alone)? };
    if let Some(sandbox) = &mut settings.sandbox {
        named.iter().for_each(|path| sandbox.hide_with_neighbours(path));
        found.iter().for_each(|file| sandbox.hide_folder_of(file));
    }
    let (rows, text) = if is_alone {
        judge_one(args, &settings, &grader)?
    } else {
        judge_many(args, &files, &settings, &grader)?
    };

    // With the spreadsheet on stdout there is no room for a report.
    if !args.csv.as_deref().is_some_and(input::is_stdin) {
        report(&text)?;
    }
    if let Some(csv) = &mut csv {
        csv.write_all(&spreadsheet::csv(&rows, set)?)?;
    }
    Output::commit(csv)?;
    let status = |(_, grade): &Row| match grade {
        Grade::Judged(Marks { judgements, .. }) => {
            Status::clean_if(judgements.iter().all(|one| one.is_accepted()))
        }
        Grade::DoesNotBuild(_) => Status::AtFault,
        Grade::NotJudged(_) => Status::NotDone,
    };
    Ok(rows.iter().map(status).max().unwrap_or(Status::Clean))
}

fn judge_one(args: &Args, settings: &Settings, grader: &Grader) -> Result<(Vec<Row>, String)> {
    let file = args.solutions.first().map(PathBuf::as_path);
    let name = file.map_or_else(|| args.running.command_line(), input::raw_name);
    let judge = || {
        let solution = args.running.build(file, settings)?;
        let mut progress = Progress::new();
        let marks = grader.mark(&solution, |test| progress.update(|| test.name().into()))?;
        anyhow::Ok((marks, solution.limits(0)))
    };
    let (marks, limits) = match judge() {
        Err(error) if args.json && !error.is::<Stopped>() => {
            let row = (name, Grade::from_error(&error));
            report(&json_report(class::solution_to_json(&row, grader)?, settings)?)?;
            return Err(error);
        }
        result => result?,
    };
    let text = if args.json {
        json_report(single::to_json(grader, &marks)?, settings)?
    } else {
        single::text(args, grader, &marks, limits)?
    };
    Ok((vec![(name, Grade::Judged(marks))], text))
}

fn json_report(mut value: Value, settings: &Settings) -> Result<String> {
    value["sandbox"] = settings.sandbox.is_some().into();
    json(&value)
}

fn judge_many(
    args: &Args,
    files: &[PathBuf],
    settings: &Settings,
    grader: &Grader,
) -> Result<(Vec<Row>, String)> {
    let build = |place: usize| args.running.build(Some(&files[place]), settings);
    let mut progress = Progress::new();
    let grades = grade(files.len(), &build, grader, values::job_count(args.jobs), |done| {
        progress.update(|| format!("{done} of {} solutions", files.len()));
    })?;
    let rows: Vec<Row> = files.iter().map(|file| input::raw_name(file)).zip(grades).collect();
    let text = if args.json {
        json_report(class::to_json(&rows, grader)?, settings)?
    } else {
        class::text(&rows, &grader.set)
    };
    Ok((rows, text))
}

/// Replaces each folder by the solutions below it, and says what else it holds.
fn find_solutions(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    const NAMED: usize = 10;
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            Solution::check_exists(path)?;
            files.push(path.clone());
            continue;
        }
        let (found, others): (Vec<PathBuf>, Vec<PathBuf>) =
            walk(path, |_| true)?.into_iter().partition(|file| Solution::is_one(file));
        if !others.is_empty() {
            let names: Vec<String> =
                others.iter().take(NAMED).map(|file| escape::path(file)).collect();
            let more = if others.len() > NAMED { ", …" } else { "" };
            let (count, names) = (others.len(), names.join(", "));
            warn(format_args!(
                "{count} file(s) are neither source nor program, and get no row: {names}{more}"
            ));
        }
        ensure!(!found.is_empty(), "there is no solution in {}", escape::path(path));
        files.extend(found);
    }
    Ok(files)
}

/// Fails now, and not after the grading, if the file cannot be written.
fn open_csv(path: &Path, inputs: &Inputs) -> Result<Output> {
    inputs.check_file(path)?;
    check_kind(path, "csv", "\u{feff}\"solution\"")?;
    Output::create(path)
}
