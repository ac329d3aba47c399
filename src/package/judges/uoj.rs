//! UOJ: flat files numbered from 1 without padding. The sample is the one extra test.

use std::path::Path;

use super::{File, Judge, Problem, Takes, archive};
use crate::package::problem::Edition;

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "uoj", takes: Takes::WholeSeconds, export, warnings };

fn export(problem: &Problem) -> Vec<File> {
    let checker = match problem.edition {
        // It ignores line breaks, and so passes a solution that prints none.
        Edition::First => "wcmp",
        Edition::Corrected => "lcmp",
    };
    let conf = format!(
        "use_builtin_judger on\nuse_builtin_checker {checker}\n\
         n_tests {tests}\nn_ex_tests 1\nn_sample_tests 1\n\
         input_pre dungeon\ninput_suf in\noutput_pre dungeon\noutput_suf out\n\
         time_limit {}\nmemory_limit {}\noutput_limit 64\n\
         n_subtasks 1\nsubtask_end_1 {tests}\nsubtask_score_1 100\n",
        problem.seconds(),
        problem.memory_limit_mib,
        tests = problem.cases.len() - 1,
    );
    let mut files = vec![File::new("problem.conf", "The problem's settings", conf)];
    files.extend(problem.cases[0].files("ex_dungeon1", "out"));
    for (case, number) in problem.cases[1..].iter().zip(1..) {
        files.extend(case.files(&format!("dungeon{number}"), "out"));
    }
    files.extend([archive::zip("dungeon.zip", &files), problem.statement("statement.md")]);
    files
}

fn warnings(_: &Problem, _: &Path) -> Vec<String> {
    vec!["UOJ runs the sample as an extra test: failing that alone costs only 3 points".into()]
}
