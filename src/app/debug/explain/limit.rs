//! It is right up to some side, answer, number of cells or number of dungeons.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::crash;
use super::finding::{Finding, Found, Kind, grouped};
use super::lab::{Lab, Run};
use super::shapes::{self, AXIS_NAMES};
use super::state::MOST_DUNGEONS;
use crate::dungeon::{Dungeon, MAX_CELLS, MAX_SIDE, Size};
use crate::shortest_route;

/// A solution that fails below this has another fault than a limit.
const LEAST: usize = 6;

/// The least value at which a family of files was seen to fail. The one before it passes.
struct Edge {
    value: usize,
    run: Run,
}

impl Edge {
    /// `what` has a `{}` for the value.
    fn finding(&self, lab: &Lab<'_, '_>, what: &str, suspect: &str) -> Finding {
        let (right, wrong) = (what.replace("{}", &grouped(self.value - 1)), grouped(self.value));
        let text = format!(
            "It is right for {right}, but for {wrong} it {}. Look for {suspect}.",
            self.run.mishap()
        );
        Kind::Limit.finding(text).at(crash::line(&self.run.judgement, lab.source()))
    }
}

pub(super) fn sizes(lab: &mut Lab<'_, '_>) -> Found {
    if !lab.simplest.is_right() {
        return Ok(None);
    }
    let (cube, mut route) = shapes::long_route();
    let (mut size, own) =
        (cube, lab.file.iter().filter_map(|it| Some((it.size(), shortest_route(it)?))));
    if let Some(longer) =
        own.max_by_key(|(_, own)| own.len()).filter(|(_, own)| own.len() > route.len())
    {
        (size, route) = longer;
    }
    let side = sides(lab)?;
    // A line is also a long answer, so see whether a short one in a large grid passes.
    let is_about_sides = !lab.alone(&shapes::corridor(cube, &route[..2]))?.is_right();
    if side.is_some() && is_about_sides {
        return Ok(side);
    }
    let answer =
        edge(lab, LEAST..=route.len() - 1, |moves| vec![shapes::corridor(size, &route[..=moves])])?;
    if side.is_some() && answer.as_ref().is_none_or(|answer| answer.value >= MAX_SIDE) {
        return Ok(side);
    }
    // The cube's first cells in the order of their distance: as many as can be for a short answer.
    let mut by_distance: Vec<[usize; 3]> = cube.positions().collect();
    by_distance.sort_by_key(|cell| cell.iter().sum::<usize>());
    let cells =
        edge(lab, LEAST..=MAX_CELLS, |count| vec![shapes::corridor(cube, &by_distance[..count])])?;
    let is_by_its_answer = |cells: &Edge| {
        let minutes = by_distance[cells.value - 1].iter().sum::<usize>();
        answer.as_ref().is_some_and(|answer| minutes >= answer.value)
    };
    Ok(match (cells.filter(|cells| !is_by_its_answer(cells)), &answer) {
        (Some(cells), _) => Some(cells.finding(
            lab,
            "{} open cells",
            "a queue, a stack or an array that is too small",
        )),
        (None, Some(answer)) => Some(answer.finding(
            lab,
            "an answer of {}",
            "an infinity, a small type, an array or a depth of recursion of about that size",
        )),
        (None, None) => None,
    })
}

/// A box that grows along one axis, and then a cube with a way along its edges.
fn sides(lab: &mut Lab<'_, '_>) -> Found {
    const SUSPECT: &str = "an array that is too small, counting any border and a string's end";
    for (axis, name) in AXIS_NAMES.into_iter().enumerate() {
        let strip = |side: usize| {
            vec![shapes::open_box([0, 1, 2].map(|other| if other == axis { side } else { 2 }))]
        };
        if let Some(edge) = edge(lab, LEAST..=MAX_SIDE, strip)? {
            return Ok(Some(edge.finding(lab, &format!("{{}} {name}s"), SUSPECT)));
        }
    }
    let far_corner = |side: usize| {
        let size = Size::of([side; 3]);
        vec![shapes::corridor(size, &[[side - 1, side - 1, side - 2], size.last()])]
    };
    Ok(edge(lab, LEAST..=MAX_SIDE, far_corner)?
        .map(|edge| edge.finding(lab, "a cube of side {}", SUSPECT)))
}

/// A long file fails, and each of its halves passes.
pub(super) fn dungeons(lab: &mut Lab<'_, '_>) -> Found {
    let file = lab.file;
    if file.len() <= MOST_DUNGEONS || lab.failure.is_over_a_limit() {
        return Ok(None);
    }
    let Some(edge) = edge(lab, 1..=file.len(), |count| file[..count].to_vec())? else {
        return Ok(None);
    };
    let suspect =
        "an array with a place for each dungeon, or a counter or a queue that is never reset";
    let is_about_number =
        edge.value > MOST_DUNGEONS && lab.run(&file[edge.value / 2..edge.value])?.is_right();
    Ok(is_about_number.then(|| edge.finding(lab, "the first {} dungeons of this file", suspect)))
}

/// Bisects, if the first value passes and the last does not. Being slow is no failure here.
fn edge(
    lab: &mut Lab<'_, '_>,
    values: RangeInclusive<usize>,
    family: impl Fn(usize) -> Vec<Dungeon>,
) -> Result<Option<Edge>> {
    let (mut passed, last) = values.into_inner();
    let mut edge = Edge { value: last, run: lab.run(&family(last))? };
    if edge.run.is_right() || edge.run.is_over_a_limit() || !lab.run(&family(passed))?.is_right() {
        return Ok(None);
    }
    while passed + 1 < edge.value {
        let value = passed.midpoint(edge.value);
        let run = lab.run(&family(value))?;
        if run.is_right() { passed = value } else { edge = Edge { value, run } }
    }
    Ok(Some(edge))
}
