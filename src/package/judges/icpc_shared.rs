//! What every version of the ICPC package format has.

use std::path::Path;

use super::{File, Problem};
use crate::package::problem::TITLE;

pub(super) const LATEX_STATEMENT: &str = include_str!("../templates/statement.tex");

macro_rules! submissions {
    ($($path:literal),+) => {
        [$(($path, include_str!(concat!("../templates/", $path)))),+]
    };
}

const SUBMISSIONS: [(&str, &str); 7] = submissions![
    "accepted/queue.cpp",
    "accepted/layers.py",
    "wrong_answer/column_past_end.cpp",
    "wrong_answer/first_route.cpp",
    "wrong_answer/infinity_10000.py",
    "time_limit_exceeded/backtracking.cpp",
    "time_limit_exceeded/visited_list.py"
];

/// The tests, the input validator and the submissions.
pub(super) fn files(problem: &Problem) -> Vec<File> {
    let mut files = vec![File::new(
        "input_validators/validate.py",
        "The input validator",
        include_str!("../templates/validate_input.py"),
    )];
    for (number, case) in problem.numbered() {
        files.extend(case.files(&stem(number, &case.name), "ans"));
    }
    for (path, source) in SUBMISSIONS {
        files.push(File::new(
            format!("submissions/{path}"),
            "A solution with the verdict of its folder",
            source,
        ));
    }
    files
}

/// One file beside each test, which says what the test is for.
pub(super) fn descriptions(
    problem: &Problem,
    extension: &str,
    text: fn(&str) -> String,
) -> Vec<File> {
    let path = |number: usize, name: &str| format!("{}.{extension}", stem(number, name));
    problem
        .numbered()
        .map(|(number, case)| {
            File::new(path(number, &case.name), "What the test is for", text(&case.purpose))
        })
        .collect()
}

fn stem(number: usize, name: &str) -> String {
    format!("data/{}/{name}", if number == 1 { "sample" } else { "secret" })
}

/// The keys of `problem.yaml` that have one meaning in every version.
pub(super) fn identity(problem: &Problem) -> String {
    // Nobody owns what is in the public domain, and the tools insist on that.
    let owner = match &*problem.license {
        "public domain" => String::new(),
        _ => format!("rights_owner: {}\n", quoted(&problem.author)),
    };
    format!(
        "name: {TITLE}\nuuid: {}\nsource: dungeon-smith\nlicense: {}\n{owner}",
        problem.uuid, problem.license
    )
}

/// A JSON string is also a YAML string, whatever it holds.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(super) fn warnings(_: &Problem, folder: &Path) -> Vec<String> {
    let folder = folder.canonicalize().unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    if name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        return Vec::new();
    }
    vec!["the ICPC tools take only a-z and 0-9 in a package's name: rename the folder".into()]
}
