//! Version 2025-09 of the ICPC format, as BAPCtools reads it.

use std::path::Path;

use anyhow::Result;

use super::icpc_shared::{self, folder, identity};
use super::{File, Judge, Lacks, Problem, Subtask, Takes};
use crate::package::jury::limit_words;
use crate::package::problem::yaml_text;

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "icpc", takes: Takes::LimitsAndCredits, export, warnings };

const COMPARISON: &str = "output_validator_args: [case_sensitive]\n";

fn export(problem: &Problem) -> Result<Vec<File>> {
    // The limit must be a multiple of the resolution, which is 1 unless given.
    let yaml = format!(
        "problem_format_version: 2025-09\ntype: {}\n{}credits: {}\n\
         limits:\n  time_limit: {seconds}\n  time_resolution: {seconds}\n  memory: {}\n",
        if problem.has_points() { "scoring" } else { "pass-fail" },
        identity(problem),
        yaml_text(&problem.author),
        problem.memory_limit_mib,
        seconds = problem.seconds(),
    );
    let (jury, subtasks) = (&problem.jury, problem.subtasks(Lacks::Nothing));
    let mut files = vec![
        File::new("problem.yaml", "The problem's settings", yaml),
        File::new("statement/problem.en.tex", "The statement", &*jury.latex),
        File::new("answer_validators/validate.py", "The answer validator", &*jury.answer_validator),
    ];
    let total =
        problem.has_points().then(|| format!("max_score: {}\n", problem.set.scoring().total()));
    let sample = (!problem.samples().is_empty()).then_some(("sample", String::new()));
    for (folder, score) in sample.into_iter().chain([("secret", total.unwrap_or_default())]) {
        let path = format!("data/{folder}/test_group.yaml");
        files.push(File::new(path, "How output is compared", score + COMPARISON));
    }
    if problem.is_planned {
        files.extend(subtasks.iter().map(|subtask| settings(problem, subtask, &subtasks)));
    }
    for (name, text) in &jury.invalid_inputs {
        let path = format!("data/invalid_input/{name}.in");
        files.push(File::new(path, "An input that the validator must refuse", &**text));
    }
    let tests = icpc_shared::tests(problem, &subtasks);
    // This version's `wrong_answer` asks only for one wrong answer, whatever the score.
    files.extend(icpc_shared::files(problem, &tests, "wrong_answer"));
    files.extend(icpc_shared::descriptions(&tests, "yaml", |purpose| {
        format!("description: {}\n", yaml_text(purpose))
    }));
    Ok(files)
}

fn settings(problem: &Problem, subtask: &Subtask<'_>, all: &[Subtask<'_>]) -> File {
    let limits = limit_words(subtask.group.bounds).join(", ");
    let mut yaml = format!("input_validator_args: [{limits}]\n{COMPARISON}");
    if problem.has_points() {
        yaml += &format!("max_score: {}\nscore_aggregation: pass-fail\n", subtask.points);
    }
    if !subtask.requires.is_empty() {
        let folders = subtask.requires.iter().map(|number| folder(problem, &all[number - 1]));
        yaml += &format!("require_pass: [{}]\n", folders.collect::<Vec<String>>().join(", "));
    }
    let path = format!("data/{}/test_group.yaml", folder(problem, subtask));
    File {
        group: Some(subtask.group.name.clone()),
        ..File::new(path, "The group's settings", yaml)
    }
}

fn warnings(problem: &Problem, folder: &Path) -> Vec<String> {
    let mut warnings = icpc_shared::warnings(problem, folder);
    if problem.has_points() {
        let warning = "this format has points, but BAPCtools refuses them. Take `points` out of the \
                       plan for it, or use --format icpc-legacy with Kattis's tools";
        warnings.push(warning.into());
    }
    warnings
}
