//! Luogu: a flat zip with nothing unrelated in it, and one run of digits in each name.

use std::path::Path;

use super::{File, Judge, Problem, Takes, archive};

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "luogu", takes: Takes::Limits, export, warnings };

fn export(problem: &Problem) -> Vec<File> {
    let count = problem.cases.len();
    let mut config = String::new();
    let mut files: Vec<File> = Vec::new();
    for (number, case) in problem.numbered() {
        let stem = format!("dungeon{number:03}");
        // Whole points that add up to 100.
        let score = 100 * number / count - 100 * (number - 1) / count;
        config += &format!(
            "{stem}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {score}\n",
            problem.time_limit_ms,
            problem.memory_limit_mib * 1024
        );
        files.extend(case.files(&stem, "out"));
    }
    files.push(File::new("config.yml", "The limits and scores", config));
    vec![archive::zip("dungeon.zip", &files), problem.statement("statement.md")]
}

fn warnings(_: &Problem, _: &Path) -> Vec<String> {
    let warning = "Luogu pays for each test passed, so a wrong solution still scores. To pay for all \
                   or nothing, set how the subtask is totalled on the site: config.yml cannot";
    vec![warning.into()]
}
