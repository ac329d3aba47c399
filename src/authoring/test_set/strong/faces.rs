//! Scenes that try a search's bounds.
//!
//! A search that steps outside the grid is wrong only if it finds a way there, and that depends on
//! what lies in memory. So these cover a product: each of the six faces, a wall that only a walk
//! outside gets round, a side of 1, the longest and one less, and what came before in the file.

use super::stage::{AXES, Stage, WALLED, walled_axis, with};
use crate::authoring::test_set::shapes::{open, split};
use crate::dungeon::{Dungeon, Position, Size};

/// Three lines, three strips each for the two long sides, and three sheets.
pub(super) const PROBES: usize = 12;
/// A line's length. Its wall lies further from the corner than any other probe is thick.
const LINE: usize = 7;

/// A trap with a wall from face to face. The variants grow and take turns along the axes, so that
/// none writes over the memory outside a later one's wall.
pub(super) fn probe(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let (axis, longest) = (variant % 3, stage.largest().sides());
    let across = (axis + 1) % 3;
    let (sides, wall_axis) = match variant / 3 {
        0 => (with([1; 3], axis, LINE), axis),
        1 => (with(with([1; 3], across, WALLED), axis, longest[axis] - 1), across),
        2 => (with(with([2; 3], across, WALLED), axis, longest[axis]), across),
        _ => (with(longest, axis, 1), across),
    };
    let size = stage.fit(sides);
    // Every other one goes toward the first cell.
    let reversed = |trap: Dungeon| trap.with_ends(trap.exit(), trap.start());
    let trap = walled(size, wall_axis);
    Vec::from_iter(if variant % 2 == 1 { trap.map(reversed) } else { trap })
}

/// The wall is the last slice but one, and the ends are in opposite corners.
fn walled(size: Size, axis: usize) -> Option<Dungeon> {
    let wall = size.sides()[axis].checked_sub(2).filter(|&wall| wall > 0)?;
    Some(Dungeon::from_fn(size, [0; 3], size.last(), |cell| cell[axis] != wall))
}

/// A wall anywhere in a box of three different sides.
pub(super) fn wall(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let size = stage.fit_in_order([4, 5, 6], variant);
    Vec::from_iter(walled_axis(size, variant).map(|axis| split(&mut stage.random, size, axis)))
}

/// A large dungeon that leaves behind open cells that were never visited (0), open cells that were
/// all visited (1), or rock (2).
fn predecessor(stage: &Stage, leftover: usize) -> Dungeon {
    let size = stage.largest();
    let beside: Position = size.neighbours([0; 3]).next().expect("both ends fit");
    match leftover {
        0 => open(size, [0; 3], beside),
        1 => open(size, [0; 3], size.last()),
        _ => Dungeon::from_fn(size, [0; 3], size.last(), |_| false),
    }
}

/// Each leftover, and then the three lines.
pub(super) fn thin_after(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    after(stage, variant, variant, 3)
}

/// Each leftover and then every probe, with each axis coming first in turn.
pub(super) fn all_after(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    after(stage, variant % 3, variant / 3 + variant + 1, PROBES)
}

pub(super) fn after(
    stage: &mut Stage,
    leftover: usize,
    first_axis: usize,
    count: usize,
) -> Vec<Dungeon> {
    let mut file = vec![predecessor(stage, leftover)];
    file.extend(probes(stage, first_axis, count));
    if file.len() > 1 { file } else { Vec::new() }
}

pub(super) fn probes(stage: &mut Stage, first_axis: usize, count: usize) -> Vec<Dungeon> {
    let variant = |number: usize| number / 3 * 3 + (number + first_axis) % 3;
    (0..count).flat_map(|number| probe(stage, variant(number))).collect()
}

/// An exit, and then a trap one slice smaller whose start lies beside where that exit was.
pub(super) fn old_exit(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let inner = stage.fit([WALLED; 3]);
    let outer = stage.fit(inner.sides().map(|side| side + 1));
    let has_grown = |&axis: &usize| outer.sides()[axis] > inner.sides()[axis];
    let Some(axis) = AXES.map(|axis| (axis + variant) % 3).into_iter().find(has_grown) else {
        return Vec::new();
    };
    let Some(trap) = walled_axis(inner, axis + 1).and_then(|across| walled(inner, across)) else {
        return Vec::new();
    };
    let just_outside = with(trap.exit(), axis, inner.sides()[axis]);
    vec![open(outer, [0; 3], just_outside), trap.with_ends(trap.exit(), trap.start())]
}
