//! DOMjudge: a legacy ICPC package at the root of a zip, whose name becomes the problem's ID.

use super::{File, Judge, Problem, Takes, archive, icpc_legacy, no_warnings};

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "domjudge", takes: Takes::LimitsAndCredits, export, warnings: no_warnings };

fn export(problem: &Problem) -> Vec<File> {
    let mut files = icpc_legacy::export(problem);
    let ini = format!("timelimit = {}\n", problem.seconds());
    files.push(File::new("domjudge-problem.ini", "The time limit", ini));
    // DOMjudge does not build LaTeX.
    files.push(problem.statement("problem.txt"));
    vec![archive::zip("dungeon.zip", &files)]
}
