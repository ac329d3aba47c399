//! Shows which layouts of the input a solution survives.

use serde_json::{Value, json};

use super::judgement::key;
use super::table::columns;
use crate::Verdict;
use crate::app::run::grade::layouts::Trial;

/// A longer file is one of the tests, and would not fit on the line.
const LONGEST_SHOWN: usize = 120;

pub(super) fn table(trials: &[Trial]) -> String {
    let row = |trial: &Trial| [trial.layout.to_owned(), trial.verdict.to_string()];
    let rows: Vec<[String; 2]> = trials.iter().map(row).collect();
    format!("Other layouts of the input\n{}{}\n", columns(&rows, &[]), line(trials))
}

/// Those that it would not survive, with the least file that shows one of them.
pub(super) fn line(trials: &[Trial]) -> String {
    let inputs = trials.iter().filter_map(|trial| Some((trial.input.as_ref()?, trial)));
    let Some((input, trial)) = inputs.min_by_key(|(input, _)| input.len()) else {
        return match trials.len() {
            0 => "No layout was tried, as it passes no small file in the usual one.\n".into(),
            count => format!("It also survives all {count} other layouts of the input.\n"),
        };
    };
    let least = format!(" The least file ({}, {}): {input:?}", trial.layout, trial.verdict);
    let least = if input.len() <= LONGEST_SHOWN { &least } else { "" };
    format!("It would fail on a judge whose input has: {}.{least}\n", failed(trials).join(", "))
}

pub(super) fn failed(trials: &[Trial]) -> Vec<&str> {
    trials
        .iter()
        .filter(|trial| trial.verdict != Verdict::Accepted)
        .map(|trial| trial.layout)
        .collect()
}

pub(super) fn to_json(trials: &[Trial]) -> Value {
    let trial = |trial: &Trial| json!({ "name": trial.layout, "verdict": key(trial.verdict), "input": trial.input });
    trials.iter().map(trial).collect()
}
