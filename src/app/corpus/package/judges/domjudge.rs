//! DOMjudge: a legacy ICPC package at the root of a zip, whose name becomes the problem's ID.

use std::path::Path;

use anyhow::Result;

use super::{File, Judge, Problem, Takes, archive, icpc_legacy};

pub(in crate::app::corpus::package) const JUDGE: Judge =
    Judge { name: "domjudge", takes: Takes::LimitsAndCredits, export, warnings };

fn export(problem: &Problem) -> Result<Vec<File>> {
    let mut files = icpc_legacy::export(problem)?;
    let ini = format!("timelimit = {}\n", problem.seconds());
    files.push(File::new("domjudge-problem.ini", "The time limit", ini));
    // DOMjudge does not build LaTeX.
    files.push(problem.statement("problem.txt"));
    Ok(vec![archive::zip("dungeon.zip", &files)?])
}

fn warnings(problem: &Problem, _: &Path) -> Vec<String> {
    let warning = "points need DOMjudge 10 or later, and a contest whose scoreboard is by score";
    Vec::from_iter(problem.has_points().then(|| warning.into()))
}
