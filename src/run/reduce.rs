//! Confirms a solution's failure and shrinks it.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::stress::Failure;
use super::{Judgement, Runner, Verdict};
use crate::shrink::shrink_until;
use crate::{Dungeon, interrupt};

/// How many more times a file must fail alike for the failure to count as steady.
pub(crate) const REPEATS: usize = 4;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Complete,
    OutOfTime,
    Interrupted,
    /// The same file did not always fail the same way.
    Flaky,
}

pub(crate) struct Reduced {
    pub(crate) file: Vec<Dungeon>,
    pub(crate) judgement: Judgement,
    pub(crate) ending: Ending,
}

pub(crate) fn reduce(
    runner: &mut Runner<'_>,
    failure: &Failure,
    budget: Duration,
    show: impl FnMut(),
) -> Result<Reduced> {
    let mut best = Reduced {
        file: failure.file.clone(),
        judgement: failure.judgement.clone(),
        ending: Ending::Complete,
    };
    if failure.has_passed {
        return Ok(Reduced { ending: Ending::Flaky, ..best });
    }
    match improve(runner, &mut best, Instant::now() + budget, show) {
        Err(_) if interrupt::requested() => Ok(Reduced { ending: Ending::Interrupted, ..best }),
        result => result.map(|ending| Reduced { ending, ..best }),
    }
}

fn improve(
    runner: &mut Runner<'_>,
    best: &mut Reduced,
    deadline: Instant,
    mut show: impl FnMut(),
) -> Result<Ending> {
    if !is_steady(runner, best)? {
        return Ok(Ending::Flaky);
    }
    // Shrinking drives a file to the very edge of the limit. A wider one keeps it clear of ours.
    let limits = runner.limits;
    match best.judgement.verdict {
        Verdict::TimeLimit => runner.limits.time += limits.time / 2,
        Verdict::MemoryLimit => runner.limits.memory += limits.memory / 8,
        _ => {}
    }
    let mut ending = Ok(Ending::Complete);
    let latest: RefCell<Option<Judgement>> = RefCell::new(None);
    let (original, kind) = (best.file.clone(), best.judgement.clone());
    let mut fails = |candidate: &[Dungeon]| {
        let judgement =
            if Instant::now() < deadline { runner.judge(candidate).map(Some) } else { Ok(None) };
        let Ok(Some(judgement)) = judgement else {
            ending = judgement.map(|_| Ending::OutOfTime);
            return None;
        };
        show();
        Some(latest.borrow_mut().insert(judgement).is_like(&kind))
    };
    shrink_until(&original, &mut fails, &mut |kept| {
        best.file = kept.to_vec();
        best.judgement = latest.take().expect("a file is kept straight after its run");
    });
    runner.limits = limits;
    let ending = ending?;
    Ok(if is_steady(runner, best)? { ending } else { Ending::Flaky })
}

fn is_steady(runner: &mut Runner<'_>, failure: &Reduced) -> Result<bool> {
    // Each of these runs takes the whole limit.
    let repeats = if failure.judgement.verdict == Verdict::TimeLimit { 1 } else { REPEATS };
    for _ in 0..repeats {
        if !runner.judge(&failure.file)?.is_like(&failure.judgement) {
            return Ok(false);
        }
    }
    Ok(true)
}
