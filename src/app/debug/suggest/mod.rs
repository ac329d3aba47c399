//! Looks for a small edit to a copy of the source, after which the solution passes.

mod batch;
mod bench;
mod candidates;
mod edit;
mod names;
mod output;
mod sieve;
mod slips;
mod tokens;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

pub(crate) use edit::Line;

use crate::Dungeon;
use crate::app::debug::explain::Finding;
use crate::app::io::interrupt::{self, Stopped, unless_stopped};
use crate::app::run::grade::{Judgement, Runner};
use crate::app::run::language::{Drafts, Quality};
use batch::Sites;
use bench::Bench;
use edit::Edit;
use sieve::Sieve;

/// Judges take 64 KiB of source, and a solution to this problem has about 2.
const LARGEST_SOURCE_KIB: usize = 64;
const PROGRESS_EVERY: Duration = Duration::from_millis(20);

pub(crate) enum Mending {
    /// The lines of one edit, in order.
    Found(Vec<Line>),
    Nothing {
        tried: usize,
        of: usize,
    },
    /// Why no edit can be tried.
    Impossible(String),
}

pub(crate) struct Request<'a> {
    /// The shrunk input, and the one that it came from.
    pub(crate) failed: [&'a [Dungeon]; 2],
    /// On the shrunk input.
    pub(crate) judgement: &'a Judgement,
    pub(crate) findings: &'a [Finding],
    /// For the random dungeons that an edit must pass.
    pub(crate) seed: u64,
    pub(crate) jobs: usize,
    pub(crate) deadline: Instant,
}

/// `show` is told how many edits of how many have been tried.
pub(crate) fn mend(
    runner: &Runner<'_>,
    request: &Request<'_>,
    mut show: impl FnMut(usize, usize),
) -> Result<Mending> {
    let (Some(source), Some(drafts)) = (runner.solution.source(), Drafts::of(runner.solution)?)
    else {
        return Ok(Mending::Impossible("it needs a source file".into()));
    };
    let (source, rules) = (source.text.as_str(), &runner.rules);
    if source.len() > LARGEST_SOURCE_KIB * 1024 {
        return Ok(Mending::Impossible(format!("the source is over {LARGEST_SOURCE_KIB} KiB")));
    }
    let tokens = tokens::tokens(source, drafts.is_python());
    let edits = candidates::ranked(source, &tokens, &rules.dialect, request.findings);
    let mut bench = Bench {
        source,
        rules,
        drafts: &drafts,
        sites: drafts.switch().map(|switch| Sites::new(source, &tokens, switch)),
        sieve: Sieve::new(rules, request.failed, runner.limits.time, request.seed),
        quality: Quality::Exact,
        tried: 0.into(),
    };
    let is_late = || Instant::now() >= request.deadline || interrupt::requested();
    let prepared = drafts
        .precompile(&is_late)
        .and_then(|()| bench.choose_quality(request.judgement, &is_late));
    let found = match unless_stopped(prepared)? {
        Some(()) => {
            first_mend(&bench, &edits, request.jobs, &is_late, |tried| show(tried, edits.len()))?
        }
        None => None,
    };
    Ok(match found {
        Some(edit) => Mending::Found(bench.trimmed(edit.clone(), &is_late)?.lines(source)),
        None => Mending::Nothing { tried: bench.tried.into_inner(), of: edits.len() },
    })
}

/// The lots are numbered and the first with a mend wins, so that any number of jobs finds the same one.
fn first_mend<'e>(
    bench: &Bench<'_>,
    edits: &'e [Edit],
    jobs: usize,
    is_late: &(dyn Fn() -> bool + Sync),
    mut show: impl FnMut(usize),
) -> Result<Option<&'e Edit>> {
    let lots = bench.lots(edits);
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(lots.len()));
    let work = || -> Result<Option<(usize, &Edit)>> {
        loop {
            let number = next.fetch_add(1, Relaxed);
            let should_stop = || number >= end.load(Relaxed) || is_late();
            let result = if should_stop() {
                Err(Stopped.into())
            } else {
                bench.first_mend(&lots[number], &should_stop)
            };
            match unless_stopped(result).inspect_err(|_| end.store(0, Relaxed))? {
                None => return Ok(None),
                Some(None) => {}
                Some(Some(edit)) => {
                    end.fetch_min(number, Relaxed);
                    return Ok(Some((number, edit)));
                }
            }
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        while !workers.iter().all(|worker| worker.is_finished()) {
            show(bench.tried.load(Relaxed));
            thread::sleep(PROGRESS_EVERY);
        }
        let results = workers.into_iter().map(|worker| worker.join().expect("no thread panics"));
        let found = results.collect::<Result<Vec<Option<(usize, &Edit)>>>>()?;
        Ok(found.into_iter().flatten().min_by_key(|&(number, _)| number).map(|(_, edit)| edit))
    })
}
