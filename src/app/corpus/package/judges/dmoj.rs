//! DMOJ: `init.yml` beside `data.zip`. The limits are set on the site.

use std::path::Path;

use anyhow::Result;

use super::{Case, File, Judge, Lacks, Problem, Takes, archive, listed};

pub(in crate::app::corpus::package) const JUDGE: Judge =
    Judge { name: "dmoj", takes: Takes::Limits, export, warnings };

/// Failing a case or a batch of no points skips all that follow. That suits the samples of a problem
/// that is pass or fail. With points they are left out, as failing one must cost nothing.
fn export(problem: &Problem) -> Result<Vec<File>> {
    let pair = |case: &Case| format!("in: {0}.in, out: {0}.out", case.name);
    let mut init = String::from("archive: data.zip\ntest_cases:\n");
    if !problem.has_points() {
        init.extend(
            problem.samples().iter().map(|case| format!("- {{{}, points: 0}}\n", pair(case))),
        );
    }
    for subtask in problem.scored(Lacks::FreeSubtasks, problem.secret()) {
        init += &format!("- points: {}\n", subtask.points);
        if !subtask.requires.is_empty() {
            init += &format!("  dependencies: [{}]\n", listed(&subtask.requires));
        }
        init += "  batched:\n";
        init.extend(subtask.cases.iter().map(|case| format!("  - {{{}}}\n", pair(case))));
    }
    let data: Vec<File> =
        problem.cases.iter().flat_map(|case| case.files(&case.name, "out")).collect();
    Ok(vec![
        File::new("init.yml", "The list of tests", init),
        archive::zip("data.zip", &data)?,
        problem.statement("statement.md"),
    ])
}

fn warnings(problem: &Problem, _: &Path) -> Vec<String> {
    let mut warnings = problem.dropped_groups("DMOJ");
    if problem.has_points() {
        warnings
            .push("DMOJ pays for subtasks only if partial points are allowed on the site".into());
    }
    warnings
}
