//! Looks for a failing file on several threads, and finds the same one however many there are.
//!
//! The rounds are numbered, the standard tests first. The failure with the least number wins.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::{Judgement, Runner, Solution, Verdict};
use crate::corpus::standard;
use crate::{Dungeon, Generator, Kind, Recipe, interrupt};

/// About 100,000 cells, so starting the process is a small part of the cost.
const BATCH: u64 = 1000;
/// A batch that breaks a limit is tried again in pieces of this many, as its size may be to blame.
const PIECE: usize = 25;

pub(crate) struct Failure {
    /// Where the file came from.
    pub(crate) origin: String,
    pub(crate) file: Vec<Dungeon>,
    pub(crate) judgement: Judgement,
    /// Whether the solution has also been seen to pass this file.
    pub(crate) has_passed: bool,
}

/// What has passed.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Checked {
    pub(crate) standard_tests: usize,
    pub(crate) random_dungeons: u64,
}

struct Search<'a> {
    solution: &'a Solution,
    seed: u64,
    deadline: Instant,
    next_round: AtomicU64,
    /// No round from this one on is wanted.
    end_round: AtomicU64,
    checked: Mutex<Checked>,
}

pub(crate) fn search(
    solution: &Solution,
    seed: u64,
    time: Duration,
    jobs: usize,
    mut show: impl FnMut(Checked),
) -> Result<(Checked, Option<Failure>)> {
    let search = Search {
        solution,
        seed,
        deadline: Instant::now() + time,
        next_round: 0.into(),
        end_round: u64::MAX.into(),
        checked: Mutex::default(),
    };
    let results: Vec<Result<Option<(u64, Failure)>>> = thread::scope(|scope| {
        let work = || search.work().inspect_err(|_| search.end_round.store(0, Relaxed));
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        while !workers.iter().all(|worker| worker.is_finished()) {
            show(search.tally(|_| {}));
            thread::sleep(Duration::from_millis(5));
        }
        workers.into_iter().map(|worker| worker.join().expect("a worker does not panic")).collect()
    });
    let failures = results.into_iter().collect::<Result<Vec<Option<(u64, Failure)>>>>()?;
    let first = failures.into_iter().flatten().min_by_key(|&(round, _)| round);
    Ok((search.tally(|_| {}), first.map(|(_, failure)| failure)))
}

impl Search<'_> {
    fn work(&self) -> Result<Option<(u64, Failure)>> {
        let mut runner = Runner::new(self.solution)?;
        // A round that has begun is finished, or a solution that hangs could outlast the search.
        while Instant::now() < self.deadline {
            let round = self.next_round.fetch_add(1, Relaxed);
            let is_cancelled = || round >= self.end_round.load(Relaxed) || interrupt::requested();
            if is_cancelled() {
                break;
            }
            match self.play(round, &mut |file| runner.judge_unless(file, &is_cancelled)) {
                Ok(None) => {}
                Ok(Some(failure)) => {
                    self.end_round.fetch_min(round, Relaxed);
                    return Ok(Some((round, failure)));
                }
                Err(_) if is_cancelled() => break,
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    fn play(
        &self,
        round: u64,
        judge: &mut dyn FnMut(&[Dungeon]) -> Result<Judgement>,
    ) -> Result<Option<Failure>> {
        let mut attempt = |file: &[Dungeon], origin: &dyn Fn() -> String| {
            let judgement = judge(file)?;
            anyhow::Ok((judgement.verdict != Verdict::Accepted).then(|| Failure {
                origin: origin(),
                file: file.to_vec(),
                judgement,
                has_passed: false,
            }))
        };
        let Some(batch) = round.checked_sub(standard::COUNT as u64) else {
            let test = standard::test(standard::DEFAULT_SEED, round as usize);
            let failure = attempt(&test.dungeons, &|| format!("the standard test {}", test.name))?;
            self.tally(|checked| checked.standard_tests += usize::from(failure.is_none()));
            return Ok(failure);
        };

        let generator = Generator::new(Recipe::new(Kind::Mixed), self.seed)?;
        let file: Vec<Dungeon> =
            (batch * BATCH..(batch + 1) * BATCH).map(|index| generator.dungeon(index)).collect();
        let mut attempt_from = |skip: u64, file: &[Dungeon]| {
            attempt(file, &|| {
                format!(
                    "`dungeon gen --kind mixed --seed {} --skip {skip} --count {}`",
                    self.seed,
                    file.len()
                )
            })
        };
        let mut failure = attempt_from(batch * BATCH, &file)?;
        if failure.as_ref().is_some_and(|failure| {
            matches!(failure.judgement.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        }) {
            let mut pieces = (batch * BATCH..).step_by(PIECE).zip(file.chunks(PIECE));
            failure = pieces
                .find_map(|(skip, piece)| attempt_from(skip, piece).transpose())
                .transpose()?;
        }
        self.tally(|checked| checked.random_dungeons += BATCH * u64::from(failure.is_none()));
        Ok(failure)
    }

    fn tally(&self, change: impl FnOnce(&mut Checked)) -> Checked {
        let mut checked = self.checked.lock().expect("nothing panics while it holds the lock");
        change(&mut checked);
        *checked
    }
}
