//! Weeds out edits on a few files, cheapest first, and proves those that remain.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;

use crate::app::debug::explain::survey;
use crate::app::debug::stress::search::Search;
use crate::app::io::interrupt::Stopped;
use crate::app::run::grade::{Judgement, Rules, Runner};
use crate::app::run::language::Solution;
use crate::dungeon::cells_in;
use crate::{Dungeon, TestSet, Verdict};

/// A right solution gets through about this many cells within its limit, even without the optimiser.
const CELLS_IN_THE_LIMIT: f64 = 200_000.0;
/// Setting up for a dungeon costs about as much as this many cells.
const CELLS_OF_A_START: usize = 200;
/// Many edits loop for ever, so beyond its work a run gets only a few start-ups and this.
const SLACK: Duration = Duration::from_millis(20);
const START_UPS: u32 = 4;
const BURST: Duration = Duration::from_millis(500);

pub(super) struct Sieve<'a> {
    rules: &'a Rules,
    standard: TestSet,
    seed: u64,
    /// The shrunk input is first. Each file that has refuted an edit joins them.
    files: Mutex<Vec<Arc<[Dungeon]>>>,
    /// The least time in which a run has ended well.
    start_up: Mutex<Duration>,
}

impl<'a> Sieve<'a> {
    /// `failed` are the shrunk input and the one that it came from. `time` is the solution's limit.
    pub(super) fn new(
        rules: &'a Rules,
        failed: [&[Dungeon]; 2],
        time: Duration,
        seed: u64,
    ) -> Self {
        /// Until a run has ended well, starting is taken to need this part of the limit.
        const FIRST_GUESS: u32 = 20;
        const MOST_FILES: usize = 8;
        let survey = survey();
        let small =
            survey.chunks(rules.dialect.max_dungeons().unwrap_or(usize::MAX)).take(MOST_FILES);
        let files =
            [failed[0]].into_iter().chain(small).chain([failed[1]]).map(Arc::from).collect();
        let standard = TestSet::public(&rules.dialect);
        Self {
            rules,
            standard,
            seed,
            files: Mutex::new(files),
            start_up: Mutex::new(time / FIRST_GUESS),
        }
    }

    /// The judgement on the first file that it fails.
    pub(super) fn first_failure(
        &self,
        runner: &mut Runner<'_>,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Judgement>> {
        let files = self.files.lock().expect("no thread panics").clone();
        for file in &files {
            let start_up = *self.start_up.lock().expect("no thread panics");
            let share =
                (cells_in(file) + CELLS_OF_A_START * file.len()) as f64 / CELLS_IN_THE_LIMIT;
            let judgement = runner.for_a_while(|runner| {
                runner.limits.time =
                    runner.limits.time.mul_f64(share.min(1.0)) + START_UPS * start_up + SLACK;
                runner.judge_until(file, should_stop)
            })?;
            if matches!(judgement.verdict, Verdict::Accepted | Verdict::WrongAnswer)
                && !judgement.stdout.is_empty()
            {
                let mut least = self.start_up.lock().expect("no thread panics");
                *least = judgement.usage.cpu.min(*least);
            }
            if !judgement.is_accepted() {
                return Ok(Some(judgement));
            }
        }
        Ok(None)
    }

    /// Whether it passes every file here, the whole standard set and a burst of random dungeons, within
    /// its real limits.
    pub(super) fn proves(
        &self,
        solution: &Solution,
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<bool> {
        let mut runner = Runner::new(solution, self.rules)?;
        let files = self.files.lock().expect("no thread panics").clone();
        for file in &files {
            if !runner.judge_until(file, should_stop)?.is_accepted() {
                return Ok(false);
            }
        }
        let search = Search {
            fixed: &self.standard,
            seed: self.seed,
            dialect_flag: "",
            random_time: BURST,
            jobs: 1,
            should_stop,
        };
        match search.run(solution, self.rules, |_| ())? {
            (_, Some(failure)) => {
                self.files.lock().expect("no thread panics").push(failure.file.into());
                Ok(false)
            }
            _ if should_stop() => Err(Stopped.into()),
            _ => Ok(true),
        }
    }
}
