//! `NAME.in` and `NAME.ans`, and for a plan its statement.

use anyhow::Result;

use super::{File, Judge, Problem, Takes, no_warnings};

pub(in crate::app::corpus::package) const JUDGE: Judge =
    Judge { name: "plain", takes: Takes::Nothing, export, warnings: no_warnings };

fn export(problem: &Problem) -> Result<Vec<File>> {
    let tests = problem.cases.iter().flat_map(|case| case.files(&case.name, "ans"));
    Ok(tests.chain(problem.is_planned.then(|| problem.statement("statement.md"))).collect())
}
