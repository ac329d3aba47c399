//! Names the catalogue fault that a solution behaves like.

use anyhow::Result;

use super::reduce::{Ending, Reduced};
use super::verdict::lines;
use super::{Runner, Verdict};
use crate::corpus::standard;
use crate::dungeon::Turn;
use crate::{Dungeon, Fault};

/// The standard tests that are small enough to ask of any solution.
const SMALL_TESTS: usize = 16;
/// On how many different files the two must be wrong alike.
const EVIDENCE: usize = 3;

/// The one fault that prints what the solution prints on every file tried, if there is one.
///
/// Only wrong answers tell faults apart: one crash or timeout looks like another.
pub(crate) fn likely(
    runner: &mut Runner<'_>,
    original: &[Dungeon],
    reduced: &Reduced,
) -> Result<Option<Fault>> {
    if reduced.judgement.verdict != Verdict::WrongAnswer
        || matches!(reduced.ending, Ending::Flaky | Ending::Interrupted)
    {
        return Ok(None);
    }
    let turned = (0..Turn::COUNT)
        .step_by(5)
        .map(|turn| reduced.file.iter().map(|dungeon| Turn::nth(turn).dungeon(dungeon)).collect());
    let small_tests =
        standard::tests(standard::DEFAULT_SEED).take(SMALL_TESTS).map(|test| test.dungeons);

    let mut suspects: Vec<Fault> = Fault::all().filter(|fault| !fault.is_slow()).collect();
    let (mut tried, mut evidence): (Vec<Vec<Dungeon>>, usize) = (Vec::new(), 0);
    for file in turned.chain([original.to_vec()]).chain(small_tests) {
        if tried.contains(&file) {
            continue;
        }
        let judgement = runner.judge(&file)?;
        let output = String::from_utf8_lossy(&judgement.stdout);
        let has_finished = matches!(judgement.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        suspects.retain(|fault| {
            let run = fault.run(&file);
            if run.halt.is_some() {
                !has_finished
            } else {
                has_finished && lines(&output).eq(&run.lines)
            }
        });
        if suspects.is_empty() {
            return Ok(None);
        }
        evidence += usize::from(judgement.verdict == Verdict::WrongAnswer);
        tried.push(file);
    }
    Ok(Some(suspects[0]).filter(|_| suspects.len() == 1 && evidence >= EVIDENCE))
}
