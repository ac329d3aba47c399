//! Says why a solution fails, from experiments on the solution itself.
//!
//! Each experiment changes one thing about the input, and reports only what it has seen.

mod bounds;
mod cause;
mod count;
mod crash;
mod finding;
mod format;
mod lab;
mod limit;
mod moves;
mod reading;
mod routes;
mod said;
mod shapes;
mod slow;
mod state;
mod undefined;

use anyhow::Result;

pub(crate) use cause::likely_cause;
pub(crate) use finding::{Finding, Kind};
pub(crate) use format::opens_a_file;
pub(crate) use shapes::survey;
pub(crate) use undefined::{Sanitizing, sanitize};

use crate::app::debug::stress::{Reduced, Shrinking};
use crate::app::io::interrupt::unless_stopped;
use crate::app::run::grade::Runner;
use crate::app::run::language::Sanitized;
use crate::{Dungeon, Verdict};
use finding::Found;
use lab::Lab;

const MOST_FINDINGS: usize = 3;

type Experiment = fn(&mut Lab<'_, '_>) -> Found;

/// Each relies on what those before it have ruled out: moves mean nothing in a grid that is misread,
/// and a limit means nothing where the smallest dungeons fail. So the first finding ends them.
const EXPERIMENTS: [Experiment; 17] = [
    format::wording,
    format::silence,
    slow::explosion,
    reading::other_layout,
    reading::stumble,
    format::lines_for_each,
    limit::dungeons,
    reading::miscount,
    state::leftovers,
    bounds::walls,
    slow::growth,
    count::traps,
    moves::single_steps,
    count::straight_lines,
    routes::choices,
    limit::sizes,
    moves::turns,
];

/// The findings, most telling first. Once `should_stop`, they are those made so far.
pub(crate) fn explain(
    runner: &mut Runner<'_>,
    sanitized: &mut Sanitized,
    original: &[Dungeon],
    reduced: &Reduced,
    should_stop: &dyn Fn() -> bool,
) -> Result<Vec<Finding>> {
    let mut findings: Vec<Finding> = Vec::new();
    // A time that is close to the limit can be studied, but answers that change cannot.
    if reduced.shrinking != Shrinking::Flaky || reduced.judgement.verdict == Verdict::TimeLimit {
        unless_stopped(experiment(runner, reduced, should_stop, &mut findings))?;
    }
    // A slow solution would be slower still, and its cause is known.
    let is_slow = findings.first().is_some_and(|first| first.kind == Kind::Slow)
        && reduced.judgement.verdict != Verdict::RunTimeError;
    let mut is_reported = false;
    if let Some(sanitized) = (!is_slow).then(|| sanitized.wait(should_stop)).flatten() {
        let report = |files: &[&[Dungeon]]| {
            sanitize(sanitized, &runner.rules, files.iter().copied(), should_stop)
        };
        if let Sanitizing::Reported(undefined) = report(&[&reduced.file, original])? {
            // A look past the grid before the check of the bounds happens on any input, and seldom does harm.
            let is_routine = reduced.judgement.verdict == Verdict::WrongAnswer
                && report(&[&[shapes::simplest()]])?.finding().is_some();
            place(undefined, is_routine, &mut findings);
            is_reported = true;
        }
    }
    let crash =
        crash::finding(&reduced.judgement, runner.solution.source()).filter(|_| !is_reported);
    for finding in crash.into_iter().chain(undefined::warnings(runner.solution)) {
        let is_said = |known: &Finding| known.kind == Kind::Memory && known.line == finding.line;
        if !findings.iter().any(is_said) {
            findings.push(finding);
        }
    }
    findings.truncate(MOST_FINDINGS);
    Ok(findings)
}

/// A sanitizer's report comes first only where it fits what was observed.
fn place(undefined: Finding, is_routine: bool, findings: &mut Vec<Finding>) {
    let is_the_cause = match findings.first() {
        _ if undefined::explains_anything(&undefined) => {
            findings.retain(|finding| finding.kind == Kind::Format);
            true
        }
        None => true,
        Some(first) => match first.kind {
            Kind::Bounds => true,
            Kind::Format | Kind::Reading | Kind::Limit | Kind::Slow => false,
            _ => state::is_about_bounds(first) || !is_routine,
        },
    };
    findings.insert(usize::from(!is_the_cause), undefined);
}

fn experiment(
    runner: &mut Runner<'_>,
    reduced: &Reduced,
    should_stop: &dyn Fn() -> bool,
    findings: &mut Vec<Finding>,
) -> Result<()> {
    let mut lab = Lab::new(runner, &reduced.file, &reduced.judgement, should_stop)?;
    let first = EXPERIMENTS.iter().find_map(|experiment| experiment(&mut lab).transpose());
    findings.extend(first.transpose()?);
    if findings.iter().all(|finding| finding.kind != Kind::Format) {
        findings.extend(format::other_wording(&mut lab)?);
    }
    Ok(())
}
