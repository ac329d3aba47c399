//! Looks for a failing file on several threads, and finds the same one however many there are.
//!
//! The rounds are numbered, the fixed tests first. The failure with the least number wins.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::Failure;
use crate::app::io::interrupt::Stopped;
use crate::app::run::grade::{Rules, Runner};
use crate::app::run::language::Solution;
use crate::{Dungeon, Generator, Kind, Recipe, Test, TestSet, Verdict};

/// About 100,000 cells, so starting the process is a small part of the cost.
const BATCH: u64 = 1000;
/// A batch that breaks a limit is tried again in pieces of this many, as its size may be to blame.
const PIECE: usize = 25;
const PROGRESS_EVERY: Duration = Duration::from_millis(50);

/// What has passed.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Passed {
    pub(crate) standard_tests: usize,
    pub(crate) random_dungeons: u64,
}

pub(crate) struct Search<'a> {
    pub(crate) fixed: &'a TestSet,
    pub(crate) seed: u64,
    /// The `--dialect` flag after a space, for the command that writes a failing file again.
    pub(crate) dialect_flag: &'a str,
    pub(crate) random_time: Duration,
    pub(crate) jobs: usize,
    pub(crate) should_stop: &'a (dyn Fn() -> bool + Sync),
}

struct Hunt<'a> {
    search: &'a Search<'a>,
    solution: &'a Solution,
    rules: &'a Rules,
    fixed: Vec<&'a Test>,
    /// Set by the first random round, as the fixed tests take as long as they take.
    deadline: OnceLock<Instant>,
    next_round: AtomicU64,
    /// No round from this one on is wanted.
    end_round: AtomicU64,
    standard_tests: AtomicUsize,
    random_dungeons: AtomicU64,
}

impl Search<'_> {
    /// Runs every fixed test, and then random dungeons for `random_time`. On Ctrl-C or once `should_stop`
    /// it returns what it has, so no failure means a pass only if there was neither.
    pub(crate) fn run(
        &self,
        solution: &Solution,
        rules: &Rules,
        mut show: impl FnMut(Passed),
    ) -> Result<(Passed, Option<Failure>)> {
        let hunt = &Hunt {
            search: self,
            solution,
            rules,
            fixed: self.fixed.tests().collect(),
            deadline: OnceLock::new(),
            next_round: 0.into(),
            end_round: u64::MAX.into(),
            standard_tests: 0.into(),
            random_dungeons: 0.into(),
        };
        let mut failures: Vec<(u64, Failure)> = Vec::new();
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; self.jobs] {
                scope.spawn(move || sender.send(hunt.work()).ok());
            }
            loop {
                match results.recv_timeout(PROGRESS_EVERY) {
                    Ok(Ok(failure)) => failures.extend(failure),
                    Ok(Err(error)) => {
                        hunt.end_round.store(0, Relaxed);
                        return Err(error);
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => show(hunt.passed()),
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
                }
            }
        })?;
        let first = failures.into_iter().min_by_key(|&(round, _)| round);
        Ok((hunt.passed(), first.map(|(_, failure)| failure)))
    }
}

impl Hunt<'_> {
    /// Takes round after round, and returns the first that fails with its number.
    fn work(&self) -> Result<Option<(u64, Failure)>> {
        let mut runner = Runner::new(self.solution, self.rules)?;
        loop {
            let round = self.next_round.fetch_add(1, Relaxed);
            let result = match round.checked_sub(self.fixed.len() as u64) {
                _ if self.is_unwanted(round) => return Ok(None),
                None => self.fixed_test(&mut runner, round),
                // A round that has begun is finished, or a solution that hangs could outlast it.
                Some(batch) if self.is_time_up() && batch > 0 => return Ok(None),
                Some(batch) => self.random_batch(&mut runner, round, batch * self.batch_length()),
            };
            match result {
                Ok(None) => {}
                Ok(Some(failure)) => {
                    self.end_round.fetch_min(round, Relaxed);
                    return Ok(Some((round, failure)));
                }
                Err(error) if error.is::<Stopped>() => return Ok(None),
                Err(error) => return Err(error),
            }
        }
    }

    fn fixed_test(&self, runner: &mut Runner<'_>, round: u64) -> Result<Option<Failure>> {
        let test = self.fixed[round as usize];
        let origin = format!("the standard test {}", test.name());
        let failure = self.attempt(runner, round, test.dungeons(), origin)?;
        if failure.is_none() {
            self.standard_tests.fetch_add(1, Relaxed);
        }
        Ok(failure)
    }

    /// Tries the dungeons of the `mixed` series from index `first` on.
    fn random_batch(
        &self,
        runner: &mut Runner<'_>,
        round: u64,
        first: u64,
    ) -> Result<Option<Failure>> {
        let generator = Generator::new(Recipe::new(Kind::Mixed), self.search.seed)?;
        let batch: Vec<Dungeon> =
            (first..first + self.batch_length()).map(|at| generator.dungeon(at)).collect();
        let mut attempt = |skip: u64, file: &[Dungeon]| {
            let (seed, count) = (self.search.seed, file.len());
            let dialect = self.search.dialect_flag;
            let origin = format!(
                "`dungeon gen{dialect} --kind mixed --seed {seed} --skip {skip} --count {count}`"
            );
            self.attempt(runner, round, file, origin)
        };
        if let Some(failure) = attempt(first, &batch)? {
            let is_a_limit =
                matches!(failure.judgement.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
            if !is_a_limit || batch.len() <= PIECE {
                return Ok(Some(failure));
            }
            for (skip, piece) in (first..).step_by(PIECE).zip(batch.chunks(PIECE)) {
                if let Some(failure) = attempt(skip, piece)? {
                    return Ok(Some(failure));
                }
            }
        }
        self.random_dungeons.fetch_add(self.batch_length(), Relaxed);
        Ok(None)
    }

    fn attempt(
        &self,
        runner: &mut Runner<'_>,
        round: u64,
        file: &[Dungeon],
        origin: String,
    ) -> Result<Option<Failure>> {
        let judgement = runner.judge_until(file, &|| self.is_unwanted(round))?;
        if judgement.is_accepted() {
            return Ok(None);
        }
        Ok(Some(Failure { origin, file: file.to_vec(), judgement, has_passed: false }))
    }

    fn batch_length(&self) -> u64 {
        self.rules.dialect.max_dungeons().map_or(BATCH, |cap| cap as u64)
    }

    fn is_unwanted(&self, round: u64) -> bool {
        round >= self.end_round.load(Relaxed) || (self.search.should_stop)()
    }

    /// The first call starts the clock.
    fn is_time_up(&self) -> bool {
        let deadline = *self.deadline.get_or_init(|| Instant::now() + self.search.random_time);
        Instant::now() >= deadline
    }

    fn passed(&self) -> Passed {
        Passed {
            standard_tests: self.standard_tests.load(Relaxed),
            random_dungeons: self.random_dungeons.load(Relaxed),
        }
    }
}
