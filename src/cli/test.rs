//! `dungeon test`

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::exit::{Status, report};
use super::progress::Progress;
use super::table::{columns, json};
use super::{input, solution, verdict};
use crate::Dungeon;
use crate::corpus::standard;
use crate::run::{Judgement, Limits, Runner, Verdict};

/// Judge a solution on a test set
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon test solution.cpp
  dungeon test --corpus tests --time-limit 2 -- node solution.js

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

struct Row {
    name: String,
    file: Vec<Dungeon>,
    judgement: Judgement,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let tests: Vec<(String, Vec<Dungeon>)> = match &args.corpus {
        None => {
            standard::tests(standard::DEFAULT_SEED).map(|test| (test.name, test.dungeons)).collect()
        }
        Some(corpus) => {
            let paths = input::expand(std::slice::from_ref(corpus))?;
            paths
                .iter()
                .map(|path| Ok((input::name(path), input::read_all(path)?)))
                .collect::<Result<_>>()?
        }
    };
    let solution = args.solution.build()?;
    let (mut runner, mut progress) = (Runner::new(&solution)?, Progress::new());
    let mut rows: Vec<Row> = Vec::new();
    for (name, file) in tests {
        progress.update(|| name.clone());
        rows.push(Row { judgement: runner.judge(&file)?, name, file });
    }
    drop(progress);

    let failed = rows.iter().find(|row| row.judgement.verdict != Verdict::Accepted);
    report(&if args.json {
        json(&to_json(&rows, failed))?
    } else {
        text(&rows, failed, solution.limits)
    })?;
    Ok(Status::clean_if(failed.is_none()))
}

fn text(rows: &[Row], failed: Option<&Row>, limits: Limits) -> String {
    let mut table = vec![["test", "CPU s", "MiB", "verdict"].map(String::from)];
    table.extend(rows.iter().map(|Row { name, judgement, .. }| {
        let (seconds, mebibytes) =
            (judgement.usage.cpu.as_secs_f64(), judgement.usage.memory as f64 / f64::from(1 << 20));
        [
            name.clone(),
            format!("{seconds:.3}"),
            format!("{mebibytes:.1}"),
            verdict::headline(judgement),
        ]
    }));
    let mut text = columns(&table, &[1, 2]) + "\n";
    if let Some(Row { name, file, judgement }) = failed {
        text += &format!("First failure: {} on {name}\n\n", verdict::headline(judgement));
        text.extend(verdict::culprit(file, judgement).map(|index| verdict::drawing(file, index)));
        text += &verdict::evidence(judgement);
    }
    let passed = rows.iter().filter(|row| row.judgement.verdict == Verdict::Accepted).count();
    text + &format!(
        "Accepted on {passed} of {} test(s), within {} s and {} MiB.\n",
        rows.len(),
        limits.time.as_secs_f64(),
        limits.memory >> 20
    )
}

fn to_json(rows: &[Row], failed: Option<&Row>) -> Value {
    let test = |row: &Row| {
        let mut value = verdict::to_json(&row.judgement);
        value["name"] = json!(row.name);
        value
    };
    let first_failure = failed.map(|Row { name, file, judgement }| {
        let culprit = verdict::culprit(file, judgement);
        json!({ "test": name, "dungeon": culprit.map(|index| index + 1), "input": culprit.map(|index| crate::to_text(&file[index..=index])) })
    });
    json!({
        "verdict": failed.map_or(Verdict::Accepted, |row| row.judgement.verdict),
        "tests": rows.iter().map(test).collect::<Vec<Value>>(),
        "first_failure": first_failure,
    })
}
