//! Hydro: a zip of one problem folder. The cases are listed, as it would misread their names.

use std::path::Path;

use super::{File, Judge, Problem, Takes, archive};
use crate::package::options::seconds;
use crate::package::problem::TITLE;

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "hydro", takes: Takes::Limits, export, warnings };

fn export(problem: &Problem) -> Vec<File> {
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

/// Hydro imports a problem past these limits of its default settings, and then judges nothing.
fn warnings(problem: &Problem, _: &Path) -> Vec<String> {
    const TOTAL_MS: u64 = 60_000;
    const JAVA_FACTOR: u64 = 2;
    const MEMORY_MIB: u64 = 512;
    const CASES: u64 = 100;
    let cases = problem.cases.len() as u64;
    let mut warnings = Vec::new();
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
