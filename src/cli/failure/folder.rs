//! A failure's folder, with all that someone else needs to replay it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use anyhow::{Context, Result, ensure};

use super::Occasion;
use crate::files::{Output, is_read_only, is_same_file};
use crate::hunt::{Failure, Reduced};
use crate::judge::Runner;
use crate::package::answer_file;
use crate::plan::dialect::to_toml;
use crate::quote;
use crate::text::dialect::Dialect;

const DEFAULT_FOLDER: &str = "dungeon-failure";
const ORIGINAL: &str = "original.in";
const MINIMAL: &str = "minimal.in";
const CASE: [&str; 4] = [ORIGINAL, MINIMAL, "minimal.ans", "minimal.out"];
const REPORTS: [&str; 2] = ["failure.json", "report.txt"];
/// The name of the copies of the source and of the dialect, before the extension.
const COPY: &str = "failed";

pub(super) struct Folder {
    pub(super) path: PathBuf,
    dialect: Dialect,
    /// Names and contents.
    copies: Vec<(PathBuf, String)>,
    keeps_original: bool,
    /// The commands that draw the minimal file, and that judge the user's solution on it.
    pub(super) show: String,
    pub(super) replay: String,
    /// The same from within the folder, with its copies.
    pub(super) replay_within: String,
}

pub(super) fn check(asked: Option<&Path>) -> Result<()> {
    let folder = std::path::absolute(asked.unwrap_or(Path::new(".")))?;
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
    for place in replaced_files(asked).iter().map(PathBuf::as_path).chain([existing]) {
        ensure!(!is_read_only(place), "cannot write {}: it is read-only", quote::path(place));
    }
    tempfile::tempfile_in(existing)
        .with_context(|| format!("cannot write in {}", quote::path(existing)))?;
    Ok(())
}

pub(super) fn replaced_files(asked: Option<&Path>) -> Vec<PathBuf> {
    asked
        .iter()
        .flat_map(|folder| CASE.iter().chain(&REPORTS).map(|name| folder.join(name)))
        .collect()
}

impl Folder {
    pub(super) fn new(
        asked: Option<&Path>,
        runner: &Runner<'_>,
        occasion: &Occasion<'_>,
    ) -> Result<Self> {
        let path = make(asked).context("cannot make a folder for the failure")?;
        let (dialect, minimal) = (runner.rules.dialect.clone(), path.join(MINIMAL));
        let copy_of =
            |file: &Path| Path::new(COPY).with_extension(file.extension().unwrap_or_default());
        let source = runner.solution.source().map(|source| (copy_of(&source.path), source));
        let dialect_file =
            (dialect != Dialect::default()).then(|| Path::new(COPY).with_extension("toml"));
        let replay_within = occasion.solution.replay_with(
            Path::new(MINIMAL),
            source.as_ref().map(|(name, _)| name.as_path()),
            dialect_file.as_deref(),
        );
        // The user may be working on those very copies.
        let is_theirs = |name: &Path| {
            occasion.solution.files().any(|file| is_same_file(file, &path.join(name)))
        };
        let copies = source.map(|(name, source)| (name, source.text.clone())).into_iter();
        let copies = copies.chain(dialect_file.map(|name| (name, to_toml(&dialect))));
        // To shrink a folder's failure further is no reason to lose its original.
        let is_continued = occasion.input.is_some_and(|input| is_same_file(input, &minimal));
        Ok(Self {
            copies: copies.filter(|(name, _)| !is_theirs(name)).collect(),
            keeps_original: is_continued && path.join(ORIGINAL).is_file(),
            show: format!(
                "dungeon show{} {}",
                occasion.solution.running.dialect.flag(),
                quote::shell_path(&minimal)
            ),
            replay: occasion.solution.replay(&minimal),
            replay_within,
            dialect,
            path,
        })
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Path> {
        CASE.iter()
            .chain(&REPORTS)
            .map(Path::new)
            .chain(self.copies.iter().map(|(name, _)| name.as_path()))
    }

    pub(super) fn save_case(&self, failure: &Failure, reduced: &Reduced) -> Result<()> {
        let dialect = &self.dialect;
        let texts = [
            dialect.file(&failure.file),
            dialect.file(&reduced.file),
            answer_file(&reduced.file, dialect)?,
        ];
        let contents = texts.iter().map(String::as_bytes).chain([&reduced.judgement.stdout[..]]);
        let case = CASE.iter().map(Path::new).zip(contents).skip(self.keeps_original.into());
        self.save(
            case.chain(self.copies.iter().map(|(name, text)| (name.as_path(), text.as_bytes()))),
        )
    }

    /// In the order of [`REPORTS`].
    pub(super) fn save_reports(&self, texts: &[String; REPORTS.len()]) -> Result<()> {
        self.save(REPORTS.iter().map(Path::new).zip(texts.iter().map(String::as_bytes)))
    }

    fn save<'a>(&self, files: impl Iterator<Item = (&'a Path, &'a [u8])>) -> Result<()> {
        let mut outputs: Vec<Output> = Vec::new();
        for (name, bytes) in files {
            let mut output = Output::create(&self.path.join(name))?;
            output.write_all(bytes)?;
            outputs.push(output);
        }
        Output::commit(outputs)
    }
}

fn make(asked: Option<&Path>) -> io::Result<PathBuf> {
    if let Some(folder) = asked {
        return fs::create_dir_all(folder).map(|()| folder.into());
    }
    let numbered = (2..).map(|number: u64| format!("{DEFAULT_FOLDER}-{number}"));
    let mut names = iter::once(DEFAULT_FOLDER.into()).chain(numbered).map(PathBuf::from);
    // Making it is the test, so that two runs at once never get the same one.
    let claim = |name: PathBuf| match fs::create_dir(&name) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => None,
        result => Some(result.map(|()| name)),
    };
    names.find_map(claim).expect("the numbers do not run out")
}
