//! What `stress` and `shrink` do with a failure: shrink it, explain it, mend it and save it.

mod folder;
mod page;
mod record;
mod report;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;

pub(super) use report::Report;

use super::outputs::Inputs;
use super::progress::Progress;
use super::{solution, values};
use crate::app::debug::explain::{explain, likely_cause};
use crate::app::debug::stress::{Failure, Reduced, reduce};
use crate::app::debug::suggest::{Mending, Request, mend};
use crate::app::io::interrupt;
use crate::app::run::grade::{Runner, other_dialect};
use crate::app::run::language::Sanitized;
use folder::Folder;

/// Explaining gets what shrinking has left of the time, and at least this.
const LEAST_FOR_EXPLAINING: Duration = Duration::from_secs(2);
/// Shrinking stops after this share, as a finding tells more than its last few cells.
const SHARE_OF_SHRINKING: f64 = 2.0 / 3.0;

#[derive(clap::Args)]
#[group(id = "failure_args")]
pub(super) struct Args {
    /// Where to save a failure [default: dungeon-failure, or dungeon-failure-2 if that exists]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// How long to shrink and explain at most; Ctrl-C also keeps the best so far
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = values::seconds)]
    shrink_time: Duration,
    /// Look for a small edit to a copy of the source that makes it pass
    #[arg(long)]
    suggest: bool,
    /// How long to look for that edit
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = values::seconds, requires = "suggest")]
    suggest_time: Duration,
}

/// The command in which a failure has turned up.
pub(super) struct Occasion<'a> {
    pub(super) solution: &'a solution::Args,
    /// The file that the failure was read from, if it was.
    pub(super) input: Option<&'a Path>,
    pub(super) seed: Option<u64>,
    pub(super) jobs: usize,
}

impl Args {
    /// Fails now, not after a long search, if a failure could not be saved.
    pub(super) fn check(&self, inputs: &Inputs) -> Result<()> {
        folder::check(self.output.as_deref(), inputs)
    }

    /// The files that saving a failure may replace.
    pub(super) fn replaced_files(&self) -> Vec<PathBuf> {
        folder::replaced_files(self.output.as_deref())
    }

    pub(super) fn pursue<'a>(
        &self,
        runner: &mut Runner<'a>,
        sanitized: &mut Sanitized,
        failure: Failure,
        occasion: &Occasion<'_>,
    ) -> Result<Report<'a>> {
        let (began, mut progress) = (Instant::now(), Progress::new());
        let reduced = self.shrink(runner, &failure, &mut progress)?;
        let folder = Folder::new(self.output.as_deref(), runner, occasion)?;
        // Whatever happens in the experiments, the input is safe.
        folder.save_case(&failure, &reduced)?;

        progress.update(|| "explaining; Ctrl-C keeps what is known".into());
        let deadline = (began + self.shrink_time).max(Instant::now() + LEAST_FOR_EXPLAINING);
        let is_late = || Instant::now() >= deadline || interrupt::requested();
        let findings = explain(runner, sanitized, &failure.file, &reduced, &is_late)?;
        let mut report = Report {
            is_explained_in_full: !is_late(),
            other_dialect: other_dialect(runner, Some(deadline))?,
            cause: likely_cause(runner, &failure.file, &reduced, deadline)?,
            mending: None,
            source: runner.solution.source(),
            dialect: runner.rules.dialect.clone(),
            limits: runner.limits,
            is_confined: runner.solution.is_confined(),
            seed: occasion.seed,
            findings,
            failure,
            reduced,
            folder,
        };
        if self.suggest {
            report.mending = Some(self.suggest(runner, &report, occasion, &mut progress)?);
        }
        report.save()?;
        Ok(report)
    }

    fn shrink(
        &self,
        runner: &mut Runner<'_>,
        failure: &Failure,
        progress: &mut Progress,
    ) -> Result<Reduced> {
        let (verdict, mut runs) = (failure.judgement.verdict, 0_u64);
        reduce(runner, failure, self.shrink_time.mul_f64(SHARE_OF_SHRINKING), || {
            runs += 1;
            progress.update(|| {
                format!("{verdict}: shrinking, {runs} runs; Ctrl-C keeps the best so far")
            });
        })
    }

    fn suggest(
        &self,
        runner: &Runner<'_>,
        report: &Report<'_>,
        occasion: &Occasion<'_>,
        progress: &mut Progress,
    ) -> Result<Mending> {
        let request = Request {
            failed: [&report.reduced.file, &report.failure.file],
            judgement: &report.reduced.judgement,
            findings: &report.findings,
            seed: occasion.seed.unwrap_or_default(),
            jobs: occasion.jobs,
            deadline: Instant::now() + self.suggest_time,
        };
        mend(runner, &request, |tried, all| {
            progress.update(|| format!("tried {tried} of {all} edits"))
        })
    }
}
