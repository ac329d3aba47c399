//! Confirms a solution's failure and shrinks it.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::Failure;
use crate::interrupt::{self, Stopped};
use crate::judge::{Judgement, Runner};
use crate::shrink::shrink_stepwise;
use crate::{Dungeon, Verdict};

/// How many more times a file must fail alike for the failure to count as steady.
pub(crate) const REPEATS: usize = 4;
/// A run that takes this much CPU time is repeated only once, to leave time for shrinking.
const LONG_RUN: Duration = Duration::from_millis(500);
/// How long the result may be confirmed for, once the time for shrinking is up.
const GRACE: Duration = Duration::from_secs(1);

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

/// Gives the best so far at the deadline or on Ctrl-C. `on_run` is called after each candidate.
pub(crate) fn reduce(
    runner: &mut Runner<'_>,
    failure: &Failure,
    deadline: Instant,
    on_run: impl FnMut(),
) -> Result<Reduced> {
    let (file, judgement) = (failure.file.clone(), failure.judgement.clone());
    let mut best = Reduced { file, judgement, shrinking: Shrinking::Flaky };
    if !failure.has_passed {
        best.shrinking = match confirm_and_shrink(runner, &mut best, deadline, on_run) {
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
    deadline: Instant,
    on_run: impl FnMut(),
) -> Result<Shrinking> {
    if !is_steady(runner, best, deadline)? {
        return Ok(Shrinking::Flaky);
    }
    let shrunk = runner.for_a_while(|runner| {
        // Shrinking drives a file to the very edge of the limit. A wider one keeps it clear of ours.
        match best.judgement.verdict {
            Verdict::TimeLimit => runner.limits.time += runner.limits.time / 2,
            Verdict::MemoryLimit => runner.limits.memory += runner.limits.memory / 8,
            _ => {}
        }
        shrink(runner, best, deadline, on_run)
    });
    if !is_steady(runner, best, deadline + GRACE)? {
        return Ok(Shrinking::Flaky);
    }
    shrunk.map(|()| Shrinking::Complete)
}

fn shrink(
    runner: &mut Runner<'_>,
    best: &mut Reduced,
    deadline: Instant,
    mut on_run: impl FnMut(),
) -> Result<()> {
    let (original, kind) = (best.file.clone(), best.judgement.clone());
    let is_late = || Instant::now() >= deadline;
    let latest: RefCell<Option<Judgement>> = RefCell::new(None);
    let (mut error, has_erred) = (None, Cell::new(false));
    let is_complete = shrink_stepwise(
        &original,
        runner.rules.dialect.max_dungeons() == Some(1),
        &mut |candidate| match runner.judge_until(candidate, &is_late) {
            Ok(judgement) => {
                on_run();
                latest.borrow_mut().insert(judgement).is_like(&kind)
            }
            Err(cause) => {
                error = Some(cause);
                has_erred.set(true);
                false
            }
        },
        &mut || has_erred.get() || is_late() || interrupt::requested(),
        &mut |kept| {
            best.file = kept.to_vec();
            best.judgement = latest.take().expect("a file is kept straight after its run");
        },
    );
    match error {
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
