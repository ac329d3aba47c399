//! The legacy ICPC format, as Kattis and problemtools read it.

use super::icpc_shared::{self, LATEX_STATEMENT, identity, quoted};
use super::{File, Judge, Problem, Takes};

pub(in crate::package) const JUDGE: Judge = Judge {
    name: "icpc-legacy",
    takes: Takes::LimitsAndCredits,
    export,
    warnings: icpc_shared::warnings,
};

pub(super) fn export(problem: &Problem) -> Vec<File> {
    let yaml = format!(
        "{}author: {}\nvalidator_flags: case_sensitive\nlimits:\n  memory: {}\n",
        identity(problem),
        quoted(&problem.author),
        problem.memory_limit_mib
    );
    let mut files = vec![
        File::new("problem.yaml", "The problem's settings", yaml),
        // This version's `problem.yaml` may not hold a time limit.
        File::new(".timelimit", "The time limit in seconds", problem.seconds() + "\n"),
        File::new("problem_statement/problem.en.tex", "The statement", LATEX_STATEMENT),
    ];
    files.extend(icpc_shared::files(problem));
    files.extend(icpc_shared::descriptions(problem, "desc", |purpose| format!("{purpose}\n")));
    files
}
