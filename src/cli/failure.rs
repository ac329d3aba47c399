//! What `stress` and `shrink` do with a failure: shrink it, save it and explain it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, iter};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::progress::Progress;
use super::{dialect, judgement, solution, values};
use crate::dungeon::cells_in;
use crate::explain::likely_cause;
use crate::files::{Output, is_read_only, is_same_file};
use crate::hunt::{Failure, Reduced, Shrinking, reduce};
use crate::judge::{Runner, other_dialect};
use crate::package::answer_file;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Fault, quote};

const ORIGINAL: &str = "original.in";
const MINIMAL: &str = "minimal.in";
const FILES: [&str; 4] = [ORIGINAL, MINIMAL, "minimal.ans", "minimal.out"];
const DEFAULT_FOLDER: &str = "dungeon-failure";
const MOST_DRAWN: usize = 4;
/// The search for a cause gets what shrinking has left of its time, and at least this.
const LEAST_FOR_CAUSE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[group(id = "failure_args")]
pub(super) struct Args {
    /// Where to save a failure [default: dungeon-failure, or dungeon-failure-2 if that exists]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// How long to shrink at most; Ctrl-C also keeps the best so far
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = values::seconds)]
    shrink_time: Duration,
}

pub(super) struct Report {
    failure: Failure,
    reduced: Reduced,
    cause: Option<Fault>,
    dialect: Dialect,
    /// A dialect that the solution seems to be written for.
    other_dialect: Option<&'static str>,
    folder: PathBuf,
    /// The commands that draw the minimal file, and that judge the solution on it.
    show: String,
    replay: String,
}

impl Args {
    /// Fails now, not after a long search, if a failure could not be saved.
    pub(super) fn check(&self) -> Result<()> {
        let folder = std::path::absolute(self.output.as_deref().unwrap_or(Path::new(".")))?;
        let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
        for place in self.replaced_files().iter().map(PathBuf::as_path).chain([existing]) {
            ensure!(!is_read_only(place), "cannot write {}: it is read-only", quote::path(place));
        }
        tempfile::tempfile_in(existing)
            .with_context(|| format!("cannot write in {}", quote::path(existing)))?;
        Ok(())
    }

    /// The files that saving a failure may replace.
    pub(super) fn replaced_files(&self) -> Vec<PathBuf> {
        self.output.iter().flat_map(|folder| FILES.map(|name| folder.join(name))).collect()
    }

    /// `input` is the file that the failure was read from, if it was.
    pub(super) fn pursue(
        &self,
        runner: &mut Runner<'_>,
        failure: Failure,
        input: Option<&Path>,
        solution: &solution::Args,
    ) -> Result<Report> {
        let deadline = Instant::now() + self.shrink_time;
        let (mut progress, verdict) = (Progress::new(), failure.judgement.verdict);
        let mut runs: u64 = 0;
        let reduced = reduce(runner, &failure, deadline, || {
            runs += 1;
            progress.update(|| {
                format!("{verdict}: shrinking, {runs} runs; Ctrl-C keeps the best so far")
            });
        })?;
        let folder = self.make_folder().context("cannot make a folder for the failure")?;
        let dialect = runner.rules.dialect.clone();
        save(&folder, &dialect, &failure, &reduced, input)?;
        let deadline = deadline.max(Instant::now() + LEAST_FOR_CAUSE);
        let other_dialect = other_dialect(runner, Some(deadline))?;
        let cause = likely_cause(runner, &failure.file, &reduced, deadline)?;
        let replay = solution.replay(&folder.join(MINIMAL));
        let minimal = quote::shell_path(&folder.join(MINIMAL));
        let show = format!("dungeon show{} {minimal}", solution.running.dialect.flag());
        Ok(Report { failure, reduced, cause, dialect, other_dialect, folder, show, replay })
    }

    fn make_folder(&self) -> io::Result<PathBuf> {
        if let Some(folder) = &self.output {
            return fs::create_dir_all(folder).map(|()| folder.clone());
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
}

fn save(
    folder: &Path,
    dialect: &Dialect,
    failure: &Failure,
    reduced: &Reduced,
    input: Option<&Path>,
) -> Result<()> {
    let texts = [
        dialect.file(&failure.file),
        dialect.file(&reduced.file),
        answer_file(&reduced.file, dialect)?,
    ];
    let contents = texts.iter().map(String::as_bytes).chain([&reduced.judgement.stdout[..]]);
    let mut outputs: Vec<Output> = Vec::new();
    // To shrink a folder's failure further is no reason to lose its original.
    let is_continued = input.is_some_and(|input| is_same_file(input, &folder.join(MINIMAL)));
    let keeps_original = is_continued && folder.join(ORIGINAL).is_file();
    for (name, bytes) in FILES.iter().zip(contents).skip(keeps_original.into()) {
        let mut output = Output::create(&folder.join(name))?;
        output.write_all(bytes)?;
        outputs.push(output);
    }
    Output::commit(outputs)
}

impl Report {
    pub(super) fn text(&self) -> String {
        let Self { failure, reduced, cause, dialect, other_dialect, folder, show, replay } = self;
        let Reduced { file, judgement, shrinking } = reduced;
        let measure =
            |file: &[Dungeon]| format!("{} dungeon(s) of {} cells", file.len(), cells_in(file));
        let origin = quote::line(&failure.origin);
        let mut text = format!("Verdict: {} on {origin}\n", judgement::headline(judgement));
        if *file != failure.file {
            text += &format!("Shrunk from {} to {}.\n", measure(&failure.file), measure(file));
        }
        text += match shrinking {
            Shrinking::Complete if file.len() > 1 => {
                "It takes more than one dungeon in a file: is something left over from one to the next?\n"
            }
            Shrinking::Complete => "",
            Shrinking::OutOfTime => "Shrinking ran out of time; --shrink-time gives it more.\n",
            Shrinking::Interrupted => "Shrinking was interrupted; this is the best so far.\n",
            Shrinking::Flaky => {
                "The failure is flaky: the same input does not always fail this way. Look for memory \
                 that is never set\n(--sanitize helps), for randomness, or for a run close to a limit.\n"
            }
        };
        text.push('\n');
        let drawn: Vec<usize> = if file.len() <= MOST_DRAWN {
            (0..file.len()).collect()
        } else {
            judgement::culprit(file, judgement).into_iter().collect()
        };
        text.extend(drawn.into_iter().map(|index| judgement::drawing(file, index, dialect, show)));
        text += &judgement::evidence(judgement);
        text.extend(other_dialect.map(|name| dialect::hint(name) + "\n\n"));
        if let Some(fault) = cause {
            text += &format!("Likely cause: {}\n  {}.\n\n", fault.name(), fault.mistake());
        }
        text + &format!(
            "Saved in {}: {}\nReplay: {replay}\n",
            quote::path(folder),
            FILES.join(", ")
        )
    }

    pub(super) fn to_json(&self) -> Value {
        let Self { failure, reduced, cause, dialect, other_dialect, folder, replay, .. } = self;
        let file = &reduced.file;
        let mut value = judgement::to_json(&reduced.judgement);
        value["origin"] = json!(failure.origin);
        value["shrinking"] = json!(reduced.shrinking);
        value["minimal"] =
            json!({ "input": dialect.file(file), "dungeons": file.len(), "cells": cells_in(file) });
        value["likely_cause"] =
            json!(cause.map(|fault| json!({ "name": fault.name(), "mistake": fault.mistake() })));
        value["files"] = json!(FILES.map(|name| folder.join(name).display().to_string()));
        value["other_dialect"] = json!(other_dialect);
        value["replay"] = json!(replay);
        value
    }
}
