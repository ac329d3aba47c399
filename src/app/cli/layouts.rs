//! Shows which layouts of the input a solution passes.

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

/// Names the layouts on which the solution fails, and shows the smallest input that it failed.
pub(super) fn line(trials: &[Trial]) -> String {
    if trials.is_empty() {
        return "No other layout was tried, because the solution passes no small test in the usual one.\n".into();
    }
    let inputs = trials.iter().filter_map(|trial| Some((trial.input.as_ref()?, trial)));
    let Some((input, Trial { layout, verdict, .. })) = inputs.min_by_key(|(input, _)| input.len())
    else {
        return format!(
            "The solution also passes all {} other layouts of the input.\n",
            trials.len()
        );
    };
    let failed = failed(trials).join(", ");
    let mut text =
        format!("The solution would fail on a judge whose input has these layouts: {failed}.\n");
    if input.len() <= LONGEST_SHOWN {
        text += &format!("The smallest input that fails ({layout}, {verdict}): {input:?}\n");
    }
    text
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
