//! Confirms a solution's failure and shrinks it.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::Failure;
use crate::app::io::interrupt::{self, Stopped};
use crate::app::run::grade::{Judgement, Runner};
use crate::dungeon::cells_in;
use crate::shrink::shrink_stepwise;
use crate::{Dungeon, Verdict};

/// How many more times a file must fail alike for the failure to count as steady.
pub(crate) const REPEATS: usize = 4;
/// A run that takes this much CPU time is repeated only once, to leave time for shrinking.
const LONG_RUN: Duration = Duration::from_millis(500);
/// How long the result may be confirmed for, once the time for shrinking is up.
const GRACE: Duration = Duration::from_secs(1);
/// A file of so few cells is read at a glance, and a smaller one is not worth a long wait.
pub(crate) const FEW_CELLS: usize = 16;
/// That wait is this part of the time allowed.
const PARTS_OF_PATIENCE: u32 = 10;

#[derive(Clone, Copy)]
struct Budget {
    deadline: Instant,
    /// The CPU time that the solution may use without a gain, once the file has [`FEW_CELLS`].
    patience: Duration,
}

/// How shrinking has ended.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shrinking {
    Complete,
    OutOfTime,
    Interrupted,
    /// The same file did not always fail the same way.
    Flaky,
}

pub(crate) struct Reduced {
    pub(crate) file: Vec<Dungeon>,
    pub(crate) judgement: Judgement,
    pub(crate) shrinking: Shrinking,
}

/// Gives the best so far after `time` or on Ctrl-C. `on_run` is called after each candidate.
pub(crate) fn reduce(
    runner: &mut Runner<'_>,
    failure: &Failure,
    time: Duration,
    on_run: impl FnMut(),
) -> Result<Reduced> {
    let (file, judgement) = (failure.file.clone(), failure.judgement.clone());
    let mut best = Reduced { file, judgement, shrinking: Shrinking::Flaky };
    let budget = Budget { deadline: Instant::now() + time, patience: time / PARTS_OF_PATIENCE };
    if !failure.has_passed {
        best.shrinking = match confirm_and_shrink(runner, &mut best, budget, on_run) {
            Err(_) if interrupt::requested() => Shrinking::Interrupted,
            Err(error) if error.is::<Stopped>() => Shrinking::OutOfTime,
            result => result?,
        };
    }
    Ok(best)
}

fn confirm_and_shrink(
    runner: &mut Runner<'_>,
    best: &mut Reduced,
    budget: Budget,
    on_run: impl FnMut(),
) -> Result<Shrinking> {
    if !is_steady(runner, best, budget.deadline)? {
        return Ok(Shrinking::Flaky);
    }
    let shrunk = runner.for_a_while(|runner| {
        // Shrinking drives a file to the very edge of the limit. A wider one keeps it clear of ours.
        match best.judgement.verdict {
            Verdict::TimeLimit => {
                runner.limits.time += runner.limits.time / 2;
                return shrink_a_slow_one(runner, best, budget, on_run);
            }
            Verdict::MemoryLimit => runner.limits.memory += runner.limits.memory / 8,
            _ => {}
        }
        let (file, kind) = (best.file.clone(), best.judgement.clone());
        shrink(runner, &file, &kind, budget, on_run, |file, judgement| {
            (best.file, best.judgement) = (file.to_vec(), judgement);
        })
    });
    if !is_steady(runner, best, budget.deadline + GRACE)? {
        return Ok(Shrinking::Flaky);
    }
    shrunk.map(|()| Shrinking::Complete)
}

/// Each step would wait out the time limit. So the steps are taken under a far shorter one, and then
/// retraced to a file that breaks the real one.
fn shrink_a_slow_one(
    runner: &mut Runner<'_>,
    best: &mut Reduced,
    budget: Budget,
    on_run: impl FnMut(),
) -> Result<()> {
    /// The shorter limit is this part of the real one. Any runtime starts within that.
    const PARTS: u32 = 15;
    let halfway = budget.deadline - budget.deadline.saturating_duration_since(Instant::now()) / 2;
    let mut trail: Vec<Vec<Dungeon>> = Vec::new();
    let shrunk = runner.for_a_while(|runner| {
        runner.limits.time /= PARTS;
        let budget = Budget { deadline: halfway, ..budget };
        shrink(runner, &best.file, &best.judgement, budget, on_run, |file, _| {
            // A step that gains less than a tenth gives way to the next, which bounds the memory.
            if let [.., earlier, last] = &trail[..]
                && 10 * cells_in(last) > 9 * cells_in(earlier)
            {
                trail.pop();
            }
            trail.push(file.to_vec());
        })
    });
    for file in retraced(trail.len()).map(|step| &trail[step]) {
        let judgement = runner.judge_until(file, &|| Instant::now() >= budget.deadline)?;
        if judgement.is_like(&best.judgement) {
            (best.file, best.judgement) = (file.clone(), judgement);
            break;
        }
    }
    shrunk
}

/// Some of so many steps, from the last to the first. They lie closest at the two ends: a search that
/// explodes is slow to the last, and one that is slow in proportion only in the first few.
fn retraced(steps: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(steps.checked_sub(1), move |&step| {
        let twice_as_far_back = (2 * step).saturating_sub(steps);
        (step > 0).then_some(twice_as_far_back.max(step / 2))
    })
}

/// Passes each smaller file that fails as `kind` does to `keep`.
fn shrink(
    runner: &mut Runner<'_>,
    file: &[Dungeon],
    kind: &Judgement,
    budget: Budget,
    mut on_run: impl FnMut(),
    mut keep: impl FnMut(&[Dungeon], Judgement),
) -> Result<()> {
    let is_late = || Instant::now() >= budget.deadline;
    let latest: RefCell<Option<Judgement>> = RefCell::new(None);
    let error: RefCell<Option<anyhow::Error>> = RefCell::new(None);
    let (cells, spent_in_vain) = (Cell::new(cells_in(file)), Cell::new(Duration::ZERO));
    let is_futile = || cells.get() <= FEW_CELLS && spent_in_vain.get() > budget.patience;
    let is_complete = shrink_stepwise(
        file,
        runner.rules.dialect.max_dungeons() == Some(1),
        &mut |candidate| match runner.judge_until(candidate, &is_late) {
            Ok(judgement) => {
                on_run();
                spent_in_vain.set(spent_in_vain.get() + judgement.usage.cpu);
                latest.borrow_mut().insert(judgement).is_like(kind)
            }
            Err(cause) => {
                error.replace(Some(cause));
                false
            }
        },
        &mut || error.borrow().is_some() || is_late() || is_futile() || interrupt::requested(),
        &mut |kept| {
            cells.set(cells_in(kept));
            spent_in_vain.take();
            keep(kept, latest.take().expect("a file is kept straight after its run"));
        },
    );
    match error.into_inner() {
        Some(error) => Err(error),
        None if is_complete => Ok(()),
        None => Err(Stopped.into()),
    }
}

fn is_steady(runner: &mut Runner<'_>, failure: &Reduced, deadline: Instant) -> Result<bool> {
    let Judgement { verdict, usage, .. } = &failure.judgement;
    let is_long = *verdict == Verdict::TimeLimit || usage.cpu >= LONG_RUN;
    for _ in 0..if is_long { 1 } else { REPEATS } {
        let again = runner.judge_until(&failure.file, &|| Instant::now() >= deadline)?;
        if !again.is_like(&failure.judgement) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_trail_is_retraced_to_its_first_step() {
        let retraced = |steps| super::retraced(steps).collect::<Vec<_>>();
        assert_eq!(retraced(15), [14, 13, 11, 7, 3, 1, 0]);
        assert_eq!(retraced(1), [0]);
        assert!(retraced(0).is_empty());
    }
}
