//! Experiments for a solution that is correct only up to some size, answer or number of dungeons.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::crash;
use super::dungeons::{self, AXIS_NAMES, along};
use super::finding::{ExperimentResult, Finding, Kind};
use super::state::MAX_DUNGEONS;
use super::tester::{Run, Tester};
use crate::app::io::words::with_commas;
use crate::dungeon::{Dungeon, Position, Size};
use crate::shortest_route;

/// A solution that fails below this value has some other mistake than a limit.
const SMALLEST_LIMIT: usize = 6;

/// The smallest value at which the solution was seen to fail. It passes the value before.
struct Threshold {
    value: usize,
    run: Run,
}

impl Threshold {
    /// `input` has a `{}` for the value.
    fn finding(&self, tester: &Tester<'_, '_>, input: &str, likely_cause: &str) -> Finding {
        let text = format!(
            "The solution is correct for {}. For {} it {}. Look for {likely_cause}.",
            input.replace("{}", &with_commas(self.value - 1)),
            input.replace("{}", &with_commas(self.value)),
            tester.describe(&self.run)
        );
        Kind::Limit.finding(text).at_line(crash::line(&self.run.judgement, tester.source()))
    }
}

/// Finds the longest side, the largest answer or the most open cells that the solution can handle.
pub(super) fn sizes(tester: &mut Tester<'_, '_>) -> ExperimentResult {
    if !tester.simplest.is_correct() {
        return Ok(None);
    }
    let largest = tester.largest();
    let own_routes = tester.file.iter().filter_map(|it| Some((it.size(), shortest_route(it)?)));
    let (size, route) = (own_routes.chain([(largest, dungeons::long_route(largest))]))
        .max_by_key(|(_, route)| route.len())
        .expect("there is at least one");
    let by_side = sides(tester)?;
    // A long side also gives a large answer, so see whether a small answer in a large grid passes.
    if by_side.is_some() && !tester.run_one(&dungeons::corridor(size, &route[..2]))?.is_correct() {
        return Ok(by_side);
    }
    let by_answer = bisect(tester, SMALLEST_LIMIT..=route.len() - 1, |moves| {
        vec![dungeons::corridor(size, &route[..=moves])]
    })?;
    let exceeds_every_side = |it: &Threshold| largest.sides().iter().all(|&side| it.value >= side);
    if by_side.is_some() && by_answer.as_ref().is_none_or(exceeds_every_side) {
        return Ok(by_side);
    }
    // Opening the cells nearest to a corner first gives as many cells as possible for a small answer.
    let distance = |cell: &Position| cell.iter().sum::<usize>();
    let mut cells: Vec<Position> = largest.positions().collect();
    cells.sort_by_key(distance);
    let by_cells = bisect(tester, SMALLEST_LIMIT..=cells.len(), |count| {
        vec![dungeons::corridor(largest, &cells[..count])]
    })?;
    let is_due_to_the_answer = |by_cells: &Threshold| {
        by_answer.as_ref().is_some_and(|it| distance(&cells[by_cells.value - 1]) >= it.value)
    };
    if let Some(by_cells) = by_cells.filter(|it| !is_due_to_the_answer(it)) {
        let cause = "a queue, a stack or an array that is too small";
        return Ok(Some(by_cells.finding(tester, "{} open cells", cause)));
    }
    let cause = "a limit of about that size: a value used as infinity, a small integer type, an array, \
                 or the depth of recursion";
    Ok(by_answer.map(|it| it.finding(tester, "a route of {} minutes", cause)))
}

/// Tries a box that grows along one axis, and then a cube with the start and exit in its last corner.
fn sides(tester: &mut Tester<'_, '_>) -> ExperimentResult {
    const CAUSE: &str = "an array that is too small. It also needs room for any border, and for the \
                         character that ends a string";
    let largest = tester.largest().sides();
    for (axis, name) in AXIS_NAMES.into_iter().enumerate() {
        let thin_box = |side: usize| vec![dungeons::open_box(along(axis, side, 2))];
        if let Some(threshold) = bisect(tester, SMALLEST_LIMIT..=largest[axis], thin_box)? {
            return Ok(Some(threshold.finding(tester, &format!("{{}} {name}s"), CAUSE)));
        }
    }
    let cube = |side: usize| {
        let size = Size::of([side; 3]);
        vec![dungeons::corridor(size, &[[side - 1, side - 1, side - 2], size.last()])]
    };
    let largest_cube = largest.into_iter().min().unwrap_or_default();
    let threshold = bisect(tester, SMALLEST_LIMIT..=largest_cube, cube)?;
    Ok(threshold.map(|threshold| threshold.finding(tester, "a cube of side {}", CAUSE)))
}

/// A long file fails, although each half of it passes.
pub(super) fn dungeon_count(tester: &mut Tester<'_, '_>) -> ExperimentResult {
    let file = tester.file;
    if file.len() <= MAX_DUNGEONS || tester.failure.is_over_a_limit() {
        return Ok(None);
    }
    let Some(threshold) = bisect(tester, 1..=file.len(), |count| file[..count].to_vec())? else {
        return Ok(None);
    };
    let count = threshold.value;
    let is_confirmed = count > MAX_DUNGEONS && tester.run(&file[count / 2..count])?.is_correct();
    let cause =
        "an array with an entry for each dungeon, or a counter or a queue that is never reset";
    Ok(is_confirmed.then(|| threshold.finding(tester, "the first {} dungeons of this file", cause)))
}

/// `None` unless the first value passes and the last fails. Being slow does not count as failing.
fn bisect(
    tester: &mut Tester<'_, '_>,
    values: RangeInclusive<usize>,
    make_file: impl Fn(usize) -> Vec<Dungeon>,
) -> Result<Option<Threshold>> {
    let (mut passing, last) = values.into_inner();
    if passing >= last {
        return Ok(None);
    }
    let run = tester.run(&make_file(last))?;
    if run.is_correct() || run.is_over_a_limit() || !tester.run(&make_file(passing))?.is_correct() {
        return Ok(None);
    }
    let mut failing = Threshold { value: last, run };
    while passing + 1 < failing.value {
        let value = passing.midpoint(failing.value);
        let run = tester.run(&make_file(value))?;
        if run.is_correct() { passing = value } else { failing = Threshold { value, run } }
    }
    Ok(Some(failing))
}
