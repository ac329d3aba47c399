//! Plain dungeons that several sets are made of. What they draw is frozen.

use crate::dungeon::{Dungeon, Position, Size};
use crate::generate::{Outcome, Random, uniform};

/// As a share of rock, in millionths.
pub(super) const ALL_ROCK: usize = 1_000_000;

pub(super) fn open(size: Size, start: Position, exit: Position) -> Dungeon {
    Dungeon::from_fn(size, start, exit, |_| true)
}

/// Random rock, with a way from one corner to the opposite one.
pub(super) fn corners(random: &mut Random, size: Size, millionths: usize) -> Dungeon {
    let start = size.last().map(|last| random.pick(&[0, last]));
    let exit = [0, 1, 2].map(|axis| size.last()[axis] - start[axis]);
    uniform::dungeon(random, size, [start, exit], millionths, Outcome::Escape)
}

/// Open but for one whole wall across `axis`, with an end on each side.
pub(super) fn split(random: &mut Random, size: Size, axis: usize) -> Dungeon {
    let last = size.last()[axis];
    let wall = random.between(1, last - 1);
    let mut ends = [random.cell(size), random.cell(size)];
    (ends[0][axis], ends[1][axis]) = (random.below(wall), random.between(wall + 1, last));
    let [start, exit] = random.either_order(ends);
    Dungeon::from_fn(size, start, exit, |cell| cell[axis] != wall)
}

/// Random rock and random ends.
pub(super) fn scatter(
    random: &mut Random,
    size: Size,
    millionths: usize,
    outcome: Outcome,
) -> Dungeon {
    let ends = uniform::ends(random, size, outcome);
    uniform::dungeon(random, size, ends, millionths, outcome)
}
