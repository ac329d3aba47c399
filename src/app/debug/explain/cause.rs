//! Names the catalogue fault that a solution behaves like.

use std::time::Instant;

use anyhow::Result;

use crate::app::debug::stress::{Reduced, Shrinking};
use crate::app::io::interrupt::{self, unless_stopped};
use crate::app::run::grade::{Judgement, Runner, compare};
use crate::authoring::audit::showing::can_show;
use crate::dungeon::{Turn, cells_in};
use crate::text::dialect::Dialect;
use crate::{Answer, Dungeon, Fault, TestSet, Verdict};

/// The standard tests that are small enough to ask of any solution.
const SMALL_TESTS: usize = 16;
/// On how many different files the two must be wrong alike.
const EVIDENCE: usize = 3;
/// Every fifth turn gives ten, among them each order of the axes and each mirror.
const TURN_STEP: usize = 5;
/// A fault cannot be stopped within a file, so it gets none much larger than a standard test.
const MOST_CELLS: usize = 600_000;

/// The one fault that prints what the solution prints on every file tried, if there is one and the
/// comparison is finished by the deadline.
pub(crate) fn likely_cause(
    runner: &mut Runner<'_>,
    original: &[Dungeon],
    reduced: &Reduced,
    deadline: Instant,
) -> Result<Option<Fault>> {
    // Only wrong answers tell faults apart: one crash or timeout looks like another.
    if reduced.judgement.verdict != Verdict::WrongAnswer
        || reduced.shrinking == Shrinking::Flaky
        || !is_small(&reduced.file)
    {
        return Ok(None);
    }
    let turned = (0..Turn::COUNT)
        .step_by(TURN_STEP)
        .map(|turn| reduced.file.iter().map(|dungeon| Turn::nth(turn).dungeon(dungeon)).collect());
    let original = is_small(original).then(|| original.to_vec());
    let set = TestSet::public(&runner.rules.dialect);
    // Where each has one dungeon, all are small, and it takes them all to tell the faults apart.
    let count = runner.rules.dialect.max_dungeons().map_or(SMALL_TESTS, |_| usize::MAX);
    let small_tests = set.tests().take(count).map(|test| test.dungeons().to_vec());
    let should_stop = || Instant::now() >= deadline || interrupt::requested();
    let files = turned.chain(original).chain(small_tests);
    Ok(unless_stopped(only_match(runner, files, &should_stop))?.flatten())
}

fn is_small(file: &[Dungeon]) -> bool {
    cells_in(file) <= MOST_CELLS
}

fn only_match(
    runner: &mut Runner<'_>,
    files: impl Iterator<Item = Vec<Dungeon>>,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<Fault>> {
    let dialect = runner.rules.dialect.clone();
    let mut suspects: Vec<Fault> =
        Fault::all().filter(|&fault| !fault.is_slow() && can_show(fault, &dialect)).collect();
    let (mut tried, mut evidence): (Vec<Vec<Dungeon>>, usize) = (Vec::new(), 0);
    for file in files {
        if tried.contains(&file) {
            continue;
        }
        let judgement = runner.judge_until(&file, should_stop)?;
        suspects
            .retain(|fault| !should_stop() && behaves_alike(fault, &dialect, &file, &judgement));
        if suspects.is_empty() || should_stop() {
            return Ok(None);
        }
        evidence += usize::from(judgement.verdict == Verdict::WrongAnswer);
        tried.push(file);
    }
    Ok((suspects.len() == 1 && evidence >= EVIDENCE).then(|| suspects[0]))
}

fn behaves_alike(
    fault: &Fault,
    dialect: &Dialect,
    file: &[Dungeon],
    judgement: &Judgement,
) -> bool {
    let has_finished = matches!(judgement.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    let run = fault.run(file);
    if run.halt.is_some() {
        return !has_finished;
    }
    let lines = run.lines.iter().map(|line| reworded(line, dialect));
    has_finished && lines.eq(compare::lines(&String::from_utf8_lossy(&judgement.stdout)))
}

/// The faults print in the standard wording, and their numbers may be anything.
fn reworded(line: &str, dialect: &Dialect) -> String {
    let rest = line.strip_prefix(Answer::BEFORE_MINUTES);
    match rest.and_then(|rest| rest.strip_suffix(Answer::AFTER_MINUTES)) {
        Some(minutes) => dialect.escaped(minutes),
        None if line == Answer::TRAPPED_LINE => dialect.line(Answer::Trapped),
        None => line.into(),
    }
}
