//! Which files of somebody's test set are inputs, and which holds each one's answers.
//!
//! A path is cut into words and numbers. Words such as `in` and `output` give its role, and the
//! rest is its key. So `1.in` goes with `1.out`, and `input/input1.txt` with `OUTPUT/OUTPUT1.TXT`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::paths::has_extension;
use super::walk::walk;
use crate::app::io::escape;

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_WORDS: [&str; 7] =
    ["ans", "answer", "answers", "out", "output", "outputs", "expected"];
/// The most reliable comes first: a `.out` beside a `.ans` is what some solution has printed.
const ANSWER_EXTENSIONS: [&str; 5] = ["ans", "a", "ok", "sol", "out"];
/// These say nothing of a role.
const PLAIN_EXTENSIONS: [&str; 3] = ["", "txt", "dat"];

pub(crate) struct TestPaths {
    pub(crate) input: PathBuf,
    pub(crate) answers: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// By its extension.
    Input,
    /// By a word in its path.
    NamedInput,
    /// Such as Polygon's `01`.
    Unknown,
    Answers,
}

/// The tests below a folder, in order of name. There is at least one.
pub(crate) fn tests_in(folder: &Path) -> Result<Vec<TestPaths>> {
    let is_wanted = |path: &Path| {
        let inner = path.strip_prefix(folder).unwrap_or(path);
        // An ICPC package keeps files that are meant to be refused there.
        let is_invalid = inner.iter().any(|part| part == "invalid_input");
        !is_invalid
            && classify(inner).is_some_and(|(role, _)| role == Role::Input || path.is_file())
    };
    let pairs = pair_up(folder, walk(folder, is_wanted)?);
    let has_in_files = pairs.iter().any(|(role, _)| *role == Role::Input);
    // Beside real tests, an `input.txt` without answers is somebody's scratch file.
    let is_a_test = |(role, pair): &(Role, TestPaths)| match role {
        Role::Input => true,
        Role::NamedInput => pair.answers.is_some() || !has_in_files,
        _ => pair.answers.is_some(),
    };
    let tests: Vec<TestPaths> = pairs.into_iter().filter(is_a_test).map(|(_, pair)| pair).collect();
    ensure!(
        !tests.is_empty(),
        "no tests were found in {}: it has no .in file, and no file with a name such as input1.txt",
        escape::path(folder)
    );
    Ok(tests)
}

/// Finds the answers beside files that are named one by one, and lists each folder once.
#[derive(Default)]
pub(crate) struct AnswerFinder(HashMap<PathBuf, Vec<(Role, TestPaths)>>);

impl AnswerFinder {
    pub(crate) fn answers_of(&mut self, input: &Path) -> Option<PathBuf> {
        let folder = input.parent()?;
        let pairs = self.0.entry(folder.into()).or_insert_with(|| {
            let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
            let mut files: Vec<PathBuf> =
                entries.map(|entry| folder.join(entry.file_name())).collect();
            files.retain(|path| path.is_file());
            files.sort();
            pair_up(folder, files)
        });
        pairs.iter().find(|(_, pair)| pair.input == input)?.1.answers.clone()
    }
}

/// Every file that may be an input, with its answers.
fn pair_up(folder: &Path, files: Vec<PathBuf>) -> Vec<(Role, TestPaths)> {
    let mut inputs: Vec<(Role, Vec<String>, PathBuf)> = Vec::new();
    let mut answers: HashMap<Vec<String>, Vec<PathBuf>> = HashMap::new();
    for path in files {
        match classify(path.strip_prefix(folder).unwrap_or(&path)) {
            Some((Role::Answers, key)) => answers.entry(key).or_default().push(path),
            Some((role, key)) => inputs.push((role, key, path)),
            None => {}
        }
    }
    let mut roles_by_key: HashMap<&[String], Vec<Role>> = HashMap::new();
    for (role, key, _) in &inputs {
        roles_by_key.entry(key).or_default().push(*role);
    }
    let pair = |(role, key, input): &(Role, Vec<String>, PathBuf)| {
        let has_same_stem = |path: &Path| path.with_extension("") == input.with_extension("");
        let rank = |path: &&PathBuf| {
            let place = ANSWER_EXTENSIONS.iter().position(|&known| has_extension(path, &[known]));
            (!has_same_stem(path), place.unwrap_or(usize::MAX))
        };
        // Where several inputs have one key, only the very same name settles whose answers they
        // are.
        let roles = &roles_by_key[&key[..]];
        let is_alone =
            roles.iter().filter(|&&other| other == *role || other == Role::Input).count() == 1;
        let is_outranked = *role != Role::Input && roles.contains(&Role::Input);
        let is_its_own = |path: &&PathBuf| !is_outranked && (is_alone || has_same_stem(path));
        let found = answers.get(key).into_iter().flatten().filter(is_its_own).min_by_key(rank);
        (*role, TestPaths { input: input.clone(), answers: found.cloned() })
    };
    inputs.iter().map(pair).collect()
}

/// A file's role and key. `None` if its extension rules it out.
fn classify(inner: &Path) -> Option<(Role, Vec<String>)> {
    let extension = inner.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_numbered = !extension.is_empty() && extension.bytes().all(|byte| byte.is_ascii_digit());
    let mut key = words(if is_numbered { inner.into() } else { inner.with_extension("") });
    let role_of = |word: &String| {
        let input = INPUT_WORDS.contains(&word.as_str()).then_some(Role::NamedInput);
        input.or(ANSWER_WORDS.contains(&word.as_str()).then_some(Role::Answers))
    };
    let role = match extension.as_str() {
        "in" => Role::Input,
        known if ANSWER_EXTENSIONS.contains(&known) => Role::Answers,
        plain if is_numbered || PLAIN_EXTENSIONS.contains(&plain) => {
            key.iter().rev().find_map(role_of).unwrap_or(Role::Unknown)
        }
        _ => return None,
    };
    key.retain(|word| role_of(word).is_none());
    Some((role, key))
}

/// The runs of letters and of digits, in lower case.
fn words(path: PathBuf) -> Vec<String> {
    let characters: Vec<char> = path.to_string_lossy().to_lowercase().chars().collect();
    let kind = |character: &char| (character.is_alphabetic(), character.is_numeric());
    let runs = characters.chunk_by(|one, other| kind(one) == kind(other));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_layouts_are_paired_and_other_files_left_alone() {
        for (files, expected) in [
            ("1.in 1.out 10.IN 10.OUT 2.in", "1.in=1.out 10.IN=10.OUT 2.in="),
            ("a.in a.out a.ans a.txt input.txt notes.txt in.cpp", "a.in=a.ans"),
            ("input1.txt output1.txt input2.txt", "input1.txt=output1.txt input2.txt="),
            ("input/input00.txt output/output00.txt", "input/input00.txt=output/output00.txt"),
            ("in/1.in out/1.out INPUT/2 OUTPUT/2", "INPUT/2=OUTPUT/2 in/1.in=out/1.out"),
            ("tests/01 tests/01.a README", "tests/01=tests/01.a"),
            ("d.in.1 d.out.1 1.in.txt 1.ans.txt", "1.in.txt=1.ans.txt d.in.1=d.out.1"),
            ("way.in way.ans way-out.in", "way-out.in= way.in=way.ans"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            for name in files.split(' ').map(|name| folder.path().join(name)) {
                fs::create_dir_all(name.parent().unwrap()).unwrap();
                fs::write(name, "").unwrap();
            }
            let inner = |path: &Path| {
                let inner = path.strip_prefix(folder.path()).unwrap();
                inner.to_str().unwrap().replace('\\', "/")
            };
            let shown = |pair: TestPaths| {
                format!(
                    "{}={}",
                    inner(&pair.input),
                    pair.answers.as_deref().map(inner).unwrap_or_default()
                )
            };
            let found: Vec<_> = tests_in(folder.path()).unwrap().into_iter().map(shown).collect();
            assert_eq!(found.join(" "), expected);
        }
    }
}
