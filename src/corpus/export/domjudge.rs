//! DOMjudge: a legacy ICPC package at the root of a zip, whose name becomes the problem's ID.

use super::{File, Problem, archive, icpc_legacy};

pub(super) fn export(problem: &Problem) -> Vec<File> {
    let mut files = icpc_legacy::export(problem);
    let ini = format!("timelimit = {}\n", problem.seconds());
    files.push(File::new("domjudge-problem.ini", "The time limit", ini));
    // DOMjudge does not build LaTeX.
    files.push(problem.statement("problem.txt"));
    vec![archive::zip("dungeon.zip", &files)]
}
