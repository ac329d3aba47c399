//! Version 2025-09 of the ICPC format, as BAPCtools reads it.

use super::icpc_shared::{self, LATEX_STATEMENT, identity, quoted};
use super::{File, Judge, Problem, Takes};

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "icpc", takes: Takes::LimitsAndCredits, export, warnings: icpc_shared::warnings };

const INVALID_INPUTS: [(&str, &str); 12] = [
    ("crlf", "1 1 2\r\nSE\r\n\r\n0 0 0\r\n"),
    ("leading-zero", "01 1 2\nSE\n\n0 0 0\n"),
    ("no-blank-line", "1 1 2\nSE\n0 0 0\n"),
    ("no-exit", "1 1 2\nS.\n\n0 0 0\n"),
    ("no-last-line", "1 1 2\nSE\n\n"),
    ("rows-cancel-out", "1 2 2\nS\n..E\n\n0 0 0\n"),
    ("side-of-0", "1 0 2\n\n0 0 0\n"),
    ("side-of-31", "1 1 31\nS.............................E\n\n0 0 0\n"),
    ("text-after-end", "1 1 2\nSE\n\n0 0 0\n\n"),
    ("trailing-space", "1 1 2\nSE \n\n0 0 0\n"),
    ("two-starts", "1 1 3\nSES\n\n0 0 0\n"),
    ("unknown-cell", "1 1 3\nS*E\n\n0 0 0\n"),
];

fn export(problem: &Problem) -> Vec<File> {
    // The limit must be a multiple of the resolution, which is 1 unless given.
    let yaml = format!(
        "problem_format_version: 2025-09\ntype: pass-fail\n{}credits: {}\n\
         limits:\n  time_limit: {seconds}\n  time_resolution: {seconds}\n  memory: {}\n",
        identity(problem),
        quoted(&problem.author),
        problem.memory_limit_mib,
        seconds = problem.seconds(),
    );
    let mut files = vec![
        File::new("problem.yaml", "The problem's settings", yaml),
        File::new("statement/problem.en.tex", "The statement", LATEX_STATEMENT),
        File::new(
            "answer_validators/validate.py",
            "The answer validator",
            include_str!("../templates/validate_answer.py"),
        ),
    ];
    files.extend(["sample", "secret"].map(|group| {
        File::new(
            format!("data/{group}/test_group.yaml"),
            "How output is compared",
            "output_validator_args: [case_sensitive]\n",
        )
    }));
    files.extend(INVALID_INPUTS.map(|(name, text)| {
        File::new(
            format!("data/invalid_input/{name}.in"),
            "An input that the validator must refuse",
            text,
        )
    }));
    files.extend(icpc_shared::files(problem));
    files.extend(icpc_shared::descriptions(problem, "yaml", |purpose| {
        format!("description: {}\n", quoted(purpose))
    }));
    files
}
