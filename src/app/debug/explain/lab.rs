//! Runs the solution for the experiments, briefly and within the time allowed.

use std::time::Duration;

use anyhow::Result;

use super::said::{Said, answers_in};
use super::shapes;
use crate::app::run::grade::{Judgement, Runner};
use crate::app::run::language::Source;
use crate::app::run::process::{Limits, MIB};
use crate::dungeon::cells_in;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Verdict};

/// A right solution gets through about this many cells within its time limit.
const CELLS_IN_THE_LIMIT: f64 = 100_000.0;
/// The least share of its limit that a run gets, beyond the time to start.
const LEAST_SHARE: f64 = 0.1;
/// How many times its usual start-up a run may take, as that varies.
const START_UPS: u32 = 3;
/// Where a file gives no answers, so many of its dungeons are run alone.
const MOST_ALONE: usize = 32;

pub(super) struct Lab<'a, 'b> {
    runner: &'a mut Runner<'b>,
    should_stop: &'a dyn Fn() -> bool,
    /// The least file that is known to fail, and how.
    pub(super) file: &'a [Dungeon],
    pub(super) failure: Run,
    /// On the simplest dungeon.
    pub(super) simplest: Run,
}

#[derive(Clone)]
pub(super) struct Run {
    pub(super) judgement: Judgement,
    pub(super) said: Vec<Said>,
    pub(super) right: Vec<Said>,
}

impl Run {
    fn new(judgement: Judgement, file: &[Dungeon], dialect: &Dialect) -> Self {
        let said = answers_in(&String::from_utf8_lossy(&judgement.stdout), dialect, file.len());
        Self { judgement, said, right: Said::right_for(file) }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    pub(super) fn has_finished(&self) -> bool {
        matches!(self.verdict(), Verdict::Accepted | Verdict::WrongAnswer)
    }

    pub(super) fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// Whether it has given one answer for each dungeon.
    pub(super) fn has_answered(&self) -> bool {
        self.has_finished() && self.said.len() == self.right.len()
    }

    /// Whatever the wording.
    pub(super) fn is_right(&self) -> bool {
        self.has_finished() && self.said == self.right
    }

    /// Completes "it …", for the first dungeon that goes wrong.
    pub(super) fn mishap(&self) -> String {
        let pair = self.said.iter().zip(&self.right).find(|(said, right)| said != right);
        match (self.verdict(), pair) {
            (Verdict::RunTimeError, _) => "crashes".into(),
            (Verdict::TimeLimit, _) => "does not finish in time".into(),
            (Verdict::MemoryLimit, _) => "runs out of memory".into(),
            (Verdict::OutputLimit, _) => "prints without end".into(),
            (_, Some((said, right))) if self.has_answered() => {
                format!("answers {said} where {right} is right")
            }
            _ => format!("gives {} answer(s) for {} dungeon(s)", self.said.len(), self.right.len()),
        }
    }
}

/// What a solution has said of one dungeon.
pub(super) struct Reply {
    /// `None` if it has given no one answer.
    pub(super) said: Option<Said>,
    pub(super) right: Said,
}

impl Reply {
    pub(super) fn is_right(&self) -> bool {
        self.said == Some(self.right)
    }

    /// By how much its number is too large, if both are numbers.
    pub(super) fn excess(&self) -> Option<i64> {
        Some(self.said?.minutes()?.saturating_sub(self.right.minutes()?))
    }
}

impl<'a, 'b> Lab<'a, 'b> {
    pub(super) fn new(
        runner: &'a mut Runner<'b>,
        file: &'a [Dungeon],
        judgement: &Judgement,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Result<Self> {
        let failure = Run::new(judgement.clone(), file, &runner.rules.dialect);
        let simplest = [shapes::simplest()];
        let simplest = if file == simplest {
            failure.clone()
        } else {
            Run::new(runner.judge_until(&simplest, should_stop)?, &simplest, &runner.rules.dialect)
        };
        Ok(Self { runner, should_stop, file, failure, simplest })
    }

    pub(super) fn dialect(&self) -> &Dialect {
        &self.runner.rules.dialect
    }

    pub(super) fn source(&self) -> Option<&'b Source> {
        self.runner.solution.source()
    }

    pub(super) fn limits(&self) -> Limits {
        self.runner.limits
    }

    pub(super) fn has_single_files(&self) -> bool {
        self.dialect().max_dungeons() == Some(1)
    }

    pub(super) fn start_up(&self) -> Duration {
        let has_stalled =
            !self.simplest.has_finished() && self.simplest.verdict() != Verdict::RunTimeError;
        if has_stalled { self.limits().time / 20 } else { self.simplest.judgement.usage.cpu }
    }

    pub(super) fn run(&mut self, file: &[Dungeon]) -> Result<Run> {
        self.run_text(&self.dialect().file(file), file)
    }

    pub(super) fn alone(&mut self, dungeon: &Dungeon) -> Result<Run> {
        self.run(std::slice::from_ref(dungeon))
    }

    /// The solution is given `text` for these dungeons.
    pub(super) fn run_text(&mut self, text: &str, file: &[Dungeon]) -> Result<Run> {
        self.run_within(text, file, (cells_in(file) as f64 / CELLS_IN_THE_LIMIT).max(LEAST_SHARE))
    }

    /// It gets this share of its time limit, so that a loop without end costs little.
    pub(super) fn run_within(&mut self, text: &str, file: &[Dungeon], share: f64) -> Result<Run> {
        let Limits { time, .. } = self.limits();
        let time = time.min(time.mul_f64(share.min(1.0)) + START_UPS * self.start_up());
        let judgement = self.runner.for_a_while(|runner| {
            runner.limits.time = time;
            runner.judge_text(text.as_bytes(), file, self.should_stop)
        })?;
        Ok(Run::new(judgement, file, self.dialect()))
    }

    /// Whether it is right on all these dungeons, in a text that `write` makes of them.
    pub(super) fn passes(
        &mut self,
        dungeons: &[Dungeon],
        write: impl Fn(&Dialect, &[Dungeon]) -> String,
    ) -> Result<bool> {
        let length = if self.has_single_files() { 1 } else { dungeons.len().max(1) };
        for file in dungeons.chunks(length).take(MOST_ALONE) {
            if !self.run_text(&write(self.dialect(), file), file)?.is_right() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What it says of each dungeon, or at least of the first [`MOST_ALONE`].
    pub(super) fn ask(&mut self, dungeons: &[Dungeon]) -> Result<Vec<Reply>> {
        if !self.has_single_files() {
            let run = self.run(dungeons)?;
            if run.has_answered() {
                let reply = |(said, right): (Said, Said)| Reply { said: Some(said), right };
                return Ok(run.said.into_iter().zip(run.right).map(reply).collect());
            }
        }
        let reply =
            |run: Run| Reply { said: run.has_answered().then(|| run.said[0]), right: run.right[0] };
        dungeons.iter().take(MOST_ALONE).map(|dungeon| self.alone(dungeon).map(reply)).collect()
    }
}

/// The memory of a run, in MiB.
pub(super) fn mebibytes(run: &Run) -> u64 {
    run.judgement.usage.memory / MIB
}
