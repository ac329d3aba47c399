//! `dungeon test`

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};

use super::exit::Status;
use super::messages::report;
use super::progress::Progress;
use super::table::{columns, json};
use super::{input, judgement, solution};
use crate::judge::{Judgement, Runner};
use crate::process::{Limits, MIB};
use crate::testset::standard;
use crate::{Test, TestSet, Verdict, quote, to_text};

/// Judge a solution on a test set
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon test solution.cpp
  dungeon test --corpus tests --time-limit 2 -- ruby solution.rb

This is no sandbox: the solution can do whatever you can.")]
pub(super) struct Args {
    /// A folder to search for .in files, or one file [default: the standard set]
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    solution: solution::Args,
}

struct Row<'a> {
    test: &'a Test,
    judgement: Judgement,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let set: TestSet = match &args.corpus {
        None => TestSet::standard(standard::DEFAULT_SEED),
        Some(corpus) => {
            let paths = input::expand(std::slice::from_ref(corpus))?;
            paths.iter().map(|path| input::read_test(path)).collect::<Result<TestSet>>()?
        }
    };
    let solution = args.solution.build()?;
    let (mut runner, mut progress) = (Runner::new(&solution)?, Progress::new());
    let mut rows: Vec<Row<'_>> = Vec::new();
    for test in set.tests() {
        progress.update(|| test.name().into());
        rows.push(Row { test, judgement: runner.judge(test.dungeons())? });
    }
    drop(progress);

    let failed = rows.iter().find(|row| !row.judgement.is_accepted());
    report(&if args.json {
        json(&to_json(&rows, failed))?
    } else {
        text(args, &rows, failed, solution.limits(0))
    })?;
    Ok(Status::clean_if(failed.is_none()))
}

fn text(args: &Args, rows: &[Row<'_>], failed: Option<&Row<'_>>, limits: Limits) -> String {
    let mut table = vec![["test", "CPU s", "MiB", "verdict"].map(String::from)];
    table.extend(rows.iter().map(|Row { test, judgement }| {
        [
            quote::line(test.name()),
            format!("{:.3}", judgement.usage.cpu.as_secs_f64()),
            format!("{:.1}", judgement.usage.mebibytes()),
            judgement::headline(judgement),
        ]
    }));
    let mut text = columns(&table, &[1, 2]) + "\n";
    if let Some(Row { test, judgement }) = failed {
        let (name, file) = (quote::line(test.name()), test.dungeons());
        text += &format!("First failure: {} on {name}\n\n", judgement::headline(judgement));
        if let Some(index) = judgement::culprit(file, judgement) {
            text += &judgement::drawing(file, index, &show_command(args, test));
        }
        text += &judgement::evidence(judgement);
    }
    let passed = rows.iter().filter(|row| row.judgement.is_accepted()).count();
    text + &format!(
        "Accepted on {passed} of {} test(s), within {} s and {} MiB.\n",
        rows.len(),
        limits.time.as_secs_f64(),
        limits.memory / MIB
    )
}

fn show_command(args: &Args, test: &Test) -> String {
    match &args.corpus {
        None => format!("dungeon corpus print {}.in | dungeon show", test.name()),
        Some(corpus) if input::is_stdin(corpus) => "dungeon show -".into(),
        Some(_) => format!("dungeon show {}", quote::shell_path(Path::new(test.name()))),
    }
}

fn to_json(rows: &[Row<'_>], failed: Option<&Row<'_>>) -> Value {
    let test = |row: &Row<'_>| {
        let mut value = judgement::to_json(&row.judgement);
        value["name"] = json!(row.test.name());
        value
    };
    let first_failure = failed.map(|Row { test, judgement }| {
        let culprit = judgement::culprit(test.dungeons(), judgement);
        json!({
            "test": test.name(),
            "dungeon": culprit.map(|index| index + 1),
            "input": culprit.map(|index| to_text(&test.dungeons()[index..=index])),
        })
    });
    json!({
        "verdict": judgement::key(failed.map_or(Verdict::Accepted, |row| row.judgement.verdict)),
        "tests": rows.iter().map(test).collect::<Vec<Value>>(),
        "first_failure": first_failure,
    })
}
