//! `NAME.in` and `NAME.ans`.

use super::{File, Problem};

pub(super) fn export(problem: &Problem) -> Vec<File> {
    problem.cases.iter().flat_map(|case| case.files(&case.name, "ans")).collect()
}
