//! More test cases for a search's bounds check. Most of them depend on the dungeon before.

use crate::authoring::test_set::cases::builder::{
    AXES, CaseBuilder, MIN_SIDE_FOR_WALL, walled_axis, with,
};
use crate::authoring::test_set::cases::shapes::{open, split};
use crate::authoring::test_set::cases::walls::{Leftover, WALL_TRAPS, traps_after, walled};
use crate::dungeon::Dungeon;

const LEFTOVERS: [Leftover; 3] = [Leftover::UnvisitedCells, Leftover::VisitedCells, Leftover::Rock];

/// A wall anywhere in a box of three different sides.
pub(super) fn wall(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let size = builder.fit_in_order([4, 5, 6], variant);
    Vec::from_iter(walled_axis(size, variant).map(|axis| split(&mut builder.random, size, axis)))
}

/// A large dungeon, followed by the three traps that are lines.
pub(super) fn thin_after(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    traps_after(builder, LEFTOVERS[variant], variant, 3)
}

/// A large dungeon, followed by every wall trap. The axes take turns to come first.
pub(super) fn all_after(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    traps_after(builder, LEFTOVERS[variant % 3], variant / 3 + variant + 1, WALL_TRAPS)
}

/// An exit, and then a trap one slice smaller whose start lies beside where that exit was.
pub(super) fn old_exit(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let inner = builder.fit([MIN_SIDE_FOR_WALL; 3]);
    let outer = builder.fit(inner.sides().map(|side| side + 1));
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
