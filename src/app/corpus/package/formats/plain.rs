//! `NAME.in` and `NAME.ans`, and for a plan its statement.

use anyhow::Result;

use crate::app::corpus::package::file::File;
use crate::app::corpus::package::format::{Format, SupportedOptions, no_warnings};
use crate::app::corpus::package::problem::Problem;

pub(super) const FORMAT: Format =
    Format { name: "plain", options: SupportedOptions::Nothing, export, warnings: no_warnings };

fn export(problem: &Problem) -> Result<Vec<File>> {
    let tests = problem.cases.iter().flat_map(|case| case.files(&case.name, "ans"));
    Ok(tests.chain(problem.is_planned.then(|| problem.statement("statement.md"))).collect())
}
