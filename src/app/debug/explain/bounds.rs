//! Experiments for a solution that leaves the grid, wraps around, or skips cells at the edge.

use anyhow::Result;

use super::dungeons::{self, AXIS_NAMES, along, padded};
use super::finding::{Defect, ExperimentResult, Kind};
use super::printed_answer::PrintedAnswer;
use super::tester::Tester;
use crate::dungeon::{Dungeon, cells_in};
use crate::text::dialect::Dialect;

/// Adding rock around a dungeon changes no answer. If it makes the solution pass, the mistake is at
/// that edge of the grid.
pub(super) fn added_rock(tester: &mut Tester<'_, '_>) -> ExperimentResult {
    let text = match rock_on_a_face(tester)? {
        Some(text) => Some(text),
        None => rock_that_makes_a_cube(tester)?,
    };
    let finding = text.map(|text| Kind::Bounds.finding(text).at_line(tester.crash_line()));
    Ok(finding.map(|finding| finding.caused_by(Some(Defect::GridBounds))))
}

fn rock_on_a_face(tester: &mut Tester<'_, '_>) -> Result<Option<String>> {
    /// A mistake at an edge shows within this many cells, or on small random dungeons. Otherwise added
    /// rock helps only by luck, because it changes every coordinate.
    const FEW_CELLS: usize = 64;
    if !passes_with_rock(tester, [1; 3], [1; 3])?
        || cells_in(tester.file) > FEW_CELLS && passes_small_dungeons(tester)?
    {
        return Ok(None);
    }
    for Padding { before, after, place, check } in paddings() {
        if passes_with_rock(tester, before, after)? {
            // Rock on either of two opposite faces blocks only a step from one to the other.
            let advice = if before != after && passes_with_rock(tester, after, before)? {
                ", or on the opposite side. So the search wraps around the edge of the grid. Look for an \
                 index of -1, or an index that runs into the next row"
                    .into()
            } else {
                format!(". Check {check}, both in the search and where the input is read")
            };
            return Ok(Some(format!(
                "The solution {}. The answer is correct when a wall of rock is added {place}{advice}.",
                symptom(tester)
            )));
        }
    }
    Ok(None)
}

/// One side may have been used in place of another, which makes no difference in a cube.
fn rock_that_makes_a_cube(tester: &mut Tester<'_, '_>) -> Result<Option<String>> {
    let cube = |dungeon: &Dungeon| {
        let sides = dungeon.size().sides();
        let longest = sides.into_iter().max()?;
        padded(dungeon, [0; 3], sides.map(|side| longest - side))
    };
    let text = "The answer is correct when rock is added to make all three sides equal. Look for a \
                bounds check or an index that uses the wrong one of L, R and C.";
    // Such a mistake shows on small dungeons too. If it does not, the cube has passed by luck.
    let is_confirmed = passes_when_changed(tester, cube)? && !passes_small_dungeons(tester)?;
    Ok(is_confirmed.then(|| text.into()))
}

/// How many layers of rock to add along each axis, with the words for the finding.
struct Padding {
    before: [usize; 3],
    after: [usize; 3],
    place: String,
    check: String,
}

/// Each single face first, and all six last.
fn paddings() -> Vec<Padding> {
    let axes = AXIS_NAMES.into_iter().enumerate().map(|(axis, name)| (along(axis, 1, 0), name));
    let mut paddings: Vec<Padding> = Vec::new();
    for (layers, name) in axes.chain([([1; 3], "level, row and column")]) {
        for (before, after, place, bound) in [
            ([0; 3], layers, "after the last", "upper"),
            (layers, [0; 3], "before the first", "lower"),
        ] {
            let check = format!("the {bound} bound of the {name} index");
            paddings.push(Padding { before, after, place: format!("{place} {name}"), check });
        }
    }
    let place = "on all six sides".into();
    paddings.push(Padding { before: [1; 3], after: [1; 3], place, check: "all the bounds".into() });
    paddings
}

fn passes_with_rock(
    tester: &mut Tester<'_, '_>,
    before: [usize; 3],
    after: [usize; 3],
) -> Result<bool> {
    passes_when_changed(tester, |dungeon| padded(dungeon, before, after))
}

fn passes_small_dungeons(tester: &mut Tester<'_, '_>) -> Result<bool> {
    tester.passes(&dungeons::small_random(), Dialect::file)
}

/// One file may pass by luck, so small random dungeons with the same change must pass too.
fn passes_when_changed(
    tester: &mut Tester<'_, '_>,
    change: impl Fn(&Dungeon) -> Option<Dungeon>,
) -> Result<bool> {
    // A dungeon that is too large to change is kept: it may matter only for the data it leaves behind.
    let largest = tester.largest();
    let fits = |dungeon: &Dungeon| largest.contains(dungeon.size().last());
    let changed = |file: &[Dungeon]| -> Vec<Dungeon> {
        file.iter().map(|one| change(one).filter(fits).unwrap_or_else(|| one.clone())).collect()
    };
    let file = changed(tester.file);
    Ok(file != tester.file
        && tester.passes(&file, Dialect::file)?
        && tester.passes(&changed(&dungeons::small_random()), Dialect::file)?)
}

fn symptom(tester: &Tester<'_, '_>) -> String {
    let time = |answer: PrintedAnswer| answer.minutes().unwrap_or(i64::MAX);
    match tester.failure.first_wrong_answer() {
        Some((printed, expected)) if time(printed) < time(expected) => {
            "finds a route that goes outside the grid".into()
        }
        Some(_) => "misses a route along the edge of the grid".into(),
        None => tester.describe(&tester.failure),
    }
}
