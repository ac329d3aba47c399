//! Hydro: a zip of one problem folder. The cases are listed, as it would misread their names.

use std::path::Path;

use anyhow::Result;

use super::{File, Judge, Lacks, Problem, Subtask, Takes, archive, listed};
use crate::package::options::seconds;

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "hydro", takes: Takes::Limits, export, warnings };

/// A score of 0 means "a share of what is left", so there are no subtasks without points.
fn subtasks(problem: &Problem) -> Vec<Subtask<'_>> {
    problem.scored(Lacks::FreeSubtasks, &problem.cases)
}

fn export(problem: &Problem) -> Result<Vec<File>> {
    let mut config = format!(
        "type: default\ntime: {}ms\nmemory: {}m\nchecker_type: default\nsubtasks:\n",
        problem.time_limit_ms, problem.memory_limit_mib
    );
    for Subtask { number, points, requires, cases, .. } in subtasks(problem) {
        config += &format!("- id: {number}\n  score: {points}\n  type: min\n");
        if !requires.is_empty() {
            config += &format!("  if: [{}]\n", listed(&requires));
        }
        config += "  cases:\n";
        for case in cases {
            config += &format!("  - {{input: {0}.in, output: {0}.out}}\n", case.name);
        }
    }
    let mut files = vec![
        File::new(
            "dungeon/problem.yaml",
            "The title",
            format!("title: {}\n", problem.yaml_title()),
        ),
        problem.statement("dungeon/problem.md"),
    ];
    for case in &problem.cases {
        files.extend(case.files(&format!("dungeon/testdata/{}", case.name), "out"));
    }
    let purpose = "The limits and the list of tests";
    files.push(File::new("dungeon/testdata/config.yaml", purpose, config));
    Ok(vec![archive::zip("dungeon.zip", &files)?])
}

/// Hydro imports a problem past these limits of its default settings, and then judges nothing.
fn warnings(problem: &Problem, _: &Path) -> Vec<String> {
    const TOTAL_MS: u64 = 60_000;
    const JAVA_FACTOR: u64 = 2;
    const MEMORY_MIB: u64 = 512;
    const CASES: u64 = 100;
    let cases = subtasks(problem).iter().map(|subtask| subtask.cases.len() as u64).sum::<u64>();
    let mut warnings = problem.dropped_groups("Hydro");
    if cases * problem.time_limit_ms * JAVA_FACTOR > TOTAL_MS {
        let is_too_much_for_all = cases * problem.time_limit_ms > TOTAL_MS;
        warnings.push(format!(
            "Hydro will not judge {}: the time limits of the {cases} tests, doubled for Java, may \
             add up to 60 s. Use --time-limit {} or less, or raise total_time_limit on the judge",
            if is_too_much_for_all { "any language" } else { "Java or Kotlin" },
            seconds(TOTAL_MS / JAVA_FACTOR / cases)
        ));
    }
    if problem.memory_limit_mib > MEMORY_MIB {
        warnings.push(format!(
            "Hydro will not judge with over {MEMORY_MIB} MiB: lower --memory-limit, or raise \
             memoryMax on the judge"
        ));
    }
    if cases > CASES {
        warnings.push(format!(
            "Hydro will not judge over {CASES} tests: have fewer, or raise testcases_max on the judge"
        ));
    }
    warnings
}
