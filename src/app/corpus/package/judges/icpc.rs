//! Version 2025-09 of the ICPC format, as BAPCtools reads it.

use anyhow::{Result, ensure};

use super::icpc_shared::{self, folder, identity};
use super::{File, Judge, Lacks, Problem, Subtask, Takes};
use crate::app::corpus::package::jury::limit_words;
use crate::app::corpus::package::problem::yaml_text;

pub(in crate::app::corpus::package) const JUDGE: Judge =
    Judge { name: "icpc", takes: Takes::LimitsAndCredits, export, warnings: icpc_shared::warnings };

const COMPARISON: &str = "output_validator_args: [case_sensitive]\n";

fn export(problem: &Problem) -> Result<Vec<File>> {
    ensure!(
        !problem.has_points(),
        "neither BAPCtools nor problemtools loads an icpc package with points. Use --format \
         icpc-legacy, or take `points` out of the plan"
    );
    // The limit must be a multiple of the resolution, which is 1 unless given.
    let yaml = format!(
        "problem_format_version: 2025-09\ntype: pass-fail\n{}{}\
         limits:\n  time_limit: {seconds}\n  time_resolution: {seconds}\n  memory: {}\n",
        identity(problem),
        problem.author_line("credits"),
        problem.memory_limit_mib,
        seconds = problem.seconds(),
    );
    let (jury, subtasks) = (&problem.jury, problem.subtasks(Lacks::Nothing));
    let mut files = vec![
        File::new("problem.yaml", "The problem's settings", yaml),
        File::new("statement/problem.en.tex", "The statement", &*jury.latex),
        File::new("answer_validators/validate.py", "The answer validator", &*jury.answer_validator),
    ];
    let sample = (!problem.samples().is_empty()).then_some("sample");
    for folder in sample.into_iter().chain(["secret"]) {
        let path = format!("data/{folder}/test_group.yaml");
        files.push(File::new(path, "How output is compared", COMPARISON));
    }
    if problem.is_planned {
        files.extend(subtasks.iter().map(|subtask| settings(problem, subtask)));
    }
    for (name, text) in &jury.invalid_inputs {
        let path = format!("data/invalid_input/{name}.in");
        files.push(File::new(path, "An input that the validator must refuse", &**text));
    }
    let tests = icpc_shared::tests(problem, &subtasks);
    files.extend(icpc_shared::files(problem, &tests));
    files.extend(icpc_shared::descriptions(&tests, "yaml", |purpose| {
        format!("description: {}\n", yaml_text(purpose))
    }));
    Ok(files)
}

fn settings(problem: &Problem, subtask: &Subtask<'_>) -> File {
    let limits = limit_words(subtask.group.bounds).join(", ");
    let yaml = format!("input_validator_args: [{limits}]\n{COMPARISON}");
    let path = format!("data/{}/test_group.yaml", folder(problem, subtask));
    File {
        group: Some(subtask.group.name.clone()),
        ..File::new(path, "The group's settings", yaml)
    }
}
