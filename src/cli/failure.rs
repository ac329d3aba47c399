//! What `stress` and `shrink` do with a failure: shrink it, save it and explain it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::progress::Progress;
use super::{solution, values, verdict};
use crate::corpus::standard;
use crate::output::Output;
use crate::run::reduce::{Ending, Reduced, reduce};
use crate::run::stress::Failure;
use crate::run::{Runner, cause};
use crate::{Dungeon, Fault, interrupt, to_text};

const FILES: [&str; 4] = ["original.in", "minimal.in", "minimal.ans", "minimal.out"];
const DEFAULT_FOLDER: &str = "dungeon-failure";
const MOST_DRAWN: usize = 4;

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
    folder: PathBuf,
    replay: String,
}

impl Args {
    /// Fails now, not after a long search, if a failure could not be saved.
    pub(super) fn check(&self) -> Result<()> {
        let folder = std::path::absolute(self.output.as_deref().unwrap_or(Path::new(".")))?;
        let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
        tempfile::tempfile_in(existing)
            .with_context(|| format!("cannot write in {}", existing.display()))?;
        Ok(())
    }

    pub(super) fn pursue(
        &self,
        runner: &mut Runner<'_>,
        failure: Failure,
        solution: &solution::Args,
    ) -> Result<Report> {
        let mut progress = Progress::new();
        let mut runs: u64 = 0;
        let reduced = reduce(runner, &failure, self.shrink_time, || {
            runs += 1;
            progress.update(|| {
                format!(
                    "{}: shrinking, {runs} runs; Ctrl-C keeps the best so far",
                    failure.judgement.verdict.name()
                )
            });
        })?;
        let folder = self.output.clone().unwrap_or_else(unused_folder);
        save(&folder, &failure, &reduced)?;
        let cause = cause::likely(runner, &failure.file, &reduced)
            .or_else(|error| if interrupt::requested() { Ok(None) } else { Err(error) })?;
        Ok(Report {
            replay: solution.replay(&folder.join(FILES[1])),
            failure,
            reduced,
            cause,
            folder,
        })
    }
}

fn unused_folder() -> PathBuf {
    let numbered = (2..).map(|number: u64| format!("{DEFAULT_FOLDER}-{number}"));
    let mut names = std::iter::once(DEFAULT_FOLDER.into()).chain(numbered).map(PathBuf::from);
    names.find(|name| name.symlink_metadata().is_err()).expect("the numbers do not run out")
}

fn save(folder: &Path, failure: &Failure, reduced: &Reduced) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;
    let texts = [to_text(&failure.file), to_text(&reduced.file), standard::answers(&reduced.file)?];
    let contents = texts.iter().map(String::as_bytes).chain([&reduced.judgement.stdout[..]]);
    let mut outputs: Vec<Output> = Vec::new();
    for (name, bytes) in FILES.iter().zip(contents) {
        let mut output = Output::create(&folder.join(name))?;
        output.write_all(bytes)?;
        outputs.push(output);
    }
    Output::commit(outputs)
}

fn cells(file: &[Dungeon]) -> usize {
    file.iter().map(|dungeon| dungeon.size().cells()).sum()
}

impl Report {
    pub(super) fn text(&self) -> String {
        let Self { failure, reduced: Reduced { file, judgement, ending }, cause, folder, replay } =
            self;
        let measure =
            |file: &[Dungeon]| format!("{} dungeon(s) of {} cells", file.len(), cells(file));
        let mut text = format!("Verdict: {} on {}\n", verdict::headline(judgement), failure.origin);
        if *file != failure.file {
            text += &format!("Shrunk from {} to {}.\n", measure(&failure.file), measure(file));
        }
        text += match ending {
            Ending::Complete if file.len() > 1 => {
                "It takes more than one dungeon in a file: is something left over from one to the next?\n"
            }
            Ending::Complete => "",
            Ending::OutOfTime => "Shrinking ran out of time; --shrink-time gives it more.\n",
            Ending::Interrupted => "Shrinking was interrupted; this is the best so far.\n",
            Ending::Flaky => {
                "The failure is flaky: the same input does not always fail this way. Look for memory \
                 that is never set\n(--sanitize helps), for randomness, or for a run close to a limit.\n"
            }
        };
        text.push('\n');
        if file.len() <= MOST_DRAWN {
            text.extend((0..file.len()).map(|index| verdict::drawing(file, index)));
        } else {
            text.extend(
                verdict::culprit(file, judgement).map(|index| verdict::drawing(file, index)),
            );
        }
        text += &verdict::evidence(judgement);
        text.extend(
            cause
                .map(|fault| format!("Likely cause: {}\n  {}.\n\n", fault.name(), fault.mistake())),
        );
        text + &format!("Saved in {}: {}\nReplay: {replay}\n", folder.display(), FILES.join(", "))
    }

    pub(super) fn to_json(&self) -> Value {
        let Self { failure, reduced, cause, folder, replay } = self;
        let mut value = verdict::to_json(&reduced.judgement);
        value["origin"] = json!(failure.origin);
        value["shrinking"] = json!(reduced.ending);
        value["minimal"] = json!({ "input": to_text(&reduced.file), "dungeons": reduced.file.len(), "cells": cells(&reduced.file) });
        value["likely_cause"] =
            json!(cause.map(|fault| json!({ "name": fault.name(), "mistake": fault.mistake() })));
        value["files"] = json!(FILES.map(|name| folder.join(name).display().to_string()));
        value["replay"] = json!(replay);
        value
    }
}
