//! Luogu: a flat zip with nothing unrelated in it, and one run of digits in each name.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{Case, File, Judge, Problem, Takes, archive};

pub(in crate::app::corpus::package) const JUDGE: Judge =
    Judge { name: "luogu", takes: Takes::Limits, export, warnings };

/// Of the zip, which we do not compress.
const LARGEST_MB: usize = 50;

fn export(problem: &Problem) -> Result<Vec<File>> {
    let (mut config, mut files) = (String::new(), Vec::new());
    for (number, (case, scoring)) in (1..).zip(scored_cases(problem)?) {
        let stem = format!("dungeon{number:03}");
        let (time, memory) = (problem.time_limit_ms, problem.memory_limit_mib * 1024);
        config += &format!("{stem}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n{scoring}");
        files.extend(case.files(&stem, "out"));
    }
    files.push(File::new("config.yml", "The limits and scores", config));
    let zip = archive::zip("dungeon.zip", &files)?;
    ensure!(
        zip.bytes.len() <= LARGEST_MB * 1_000_000,
        "Luogu takes at most {LARGEST_MB} MB of tests"
    );
    Ok([zip, problem.statement("statement.md")]
        .into_iter()
        .chain(problem.unjudged_samples())
        .collect())
}

/// Each case with its lines on scoring.
fn scored_cases(problem: &Problem) -> Result<Vec<(&Case, String)>> {
    if !problem.has_points() {
        // Whole points that add up to 100.
        let up_to = |cases: usize| 100 * cases / problem.cases.len();
        let line = |at: usize| format!("  score: {}\n", up_to(at + 1) - up_to(at));
        return Ok(problem.cases.iter().zip((0..).map(line)).collect());
    }
    let mut cases = Vec::new();
    for subtask in problem.subtasks_with_repeats()? {
        let lines = format!("  score: {}\n  subtaskId: {}\n", subtask.points, subtask.number);
        cases.extend(subtask.cases.into_iter().map(|case| (case, lines.clone())));
    }
    Ok(cases)
}

fn warnings(problem: &Problem, _: &Path) -> Vec<String> {
    let warning = if problem.has_points() {
        "on the site, set each subtask's score to the minimum of its tests, and the total to the sum \
         of the subtasks: Luogu's config.yml cannot"
    } else {
        "Luogu pays for each test passed, so a wrong solution still scores. To pay for all or \
         nothing, set how the subtask is totalled on the site: config.yml cannot"
    };
    vec![warning.into()]
}
