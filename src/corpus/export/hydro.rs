//! Hydro: a zip of one problem folder. The cases are listed, as it would misread their names.

use super::problem::TITLE;
use super::{File, Problem, archive};

pub(super) fn export(problem: &Problem) -> Vec<File> {
    let mut config = format!(
        "type: default\ntime: {}ms\nmemory: {}m\nchecker_type: default\n\
         subtasks:\n- id: 1\n  score: 100\n  type: min\n  cases:\n",
        problem.time_limit_ms, problem.memory_limit_mib
    );
    let mut files = vec![
        File::new("dungeon/problem.yaml", "The title", format!("title: {TITLE}\n")),
        problem.statement("dungeon/problem.md"),
    ];
    for case in &problem.cases {
        config += &format!("  - {{input: {0}.in, output: {0}.out}}\n", case.name);
        files.extend(case.files(&format!("dungeon/testdata/{}", case.name), "out"));
    }
    files.push(File::new(
        "dungeon/testdata/config.yaml",
        "The limits and the list of tests",
        config,
    ));
    vec![archive::zip("dungeon.zip", &files)]
}
