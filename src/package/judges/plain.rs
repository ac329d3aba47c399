//! `NAME.in` and `NAME.ans`.

use super::{File, Judge, Problem, Takes, no_warnings};

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "plain", takes: Takes::Nothing, export, warnings: no_warnings };

fn export(problem: &Problem) -> Vec<File> {
    problem.cases.iter().flat_map(|case| case.files(&case.name, "ans")).collect()
}
