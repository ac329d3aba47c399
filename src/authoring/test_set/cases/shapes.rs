//! Simple dungeons that several test sets use.

use crate::dungeon::{Dungeon, Position, Size, manhattan};
use crate::generate::{Outcome, Random, uniform};

/// As a share of rock, in millionths.
pub(crate) const ALL_ROCK: usize = 1_000_000;

pub(crate) fn open(size: Size, start: Position, exit: Position) -> Dungeon {
    Dungeon::from_fn(size, start, exit, |_| true)
}

/// Whether the cell is on one of the straight lines that join each stop to the next.
pub(crate) fn is_on_path(cell: Position, stops: &[Position]) -> bool {
    // Going through a cell on the line adds nothing to the distance between the two stops.
    stops.windows(2).any(|line| {
        manhattan(line[0], cell) + manhattan(cell, line[1]) == manhattan(line[0], line[1])
    })
}

/// Random rock, with a way from one corner to the opposite one.
pub(crate) fn corners(random: &mut Random, size: Size, millionths: usize) -> Dungeon {
    let start = size.last().map(|last| random.pick(&[0, last]));
    let exit = [0, 1, 2].map(|axis| size.last()[axis] - start[axis]);
    uniform::dungeon(random, size, [start, exit], millionths, Outcome::Escape)
}

/// Open but for one whole wall across `axis`, with an end on each side.
pub(crate) fn split(random: &mut Random, size: Size, axis: usize) -> Dungeon {
    let last = size.last()[axis];
    let wall = random.between(1, last - 1);
    let mut ends = [random.cell(size), random.cell(size)];
    (ends[0][axis], ends[1][axis]) = (random.below(wall), random.between(wall + 1, last));
    let [start, exit] = random.either_order(ends);
    Dungeon::from_fn(size, start, exit, |cell| cell[axis] != wall)
}

/// Random rock and random ends.
pub(crate) fn scatter(
    random: &mut Random,
    size: Size,
    millionths: usize,
    outcome: Outcome,
) -> Dungeon {
    let ends = uniform::ends(random, size, outcome);
    uniform::dungeon(random, size, ends, millionths, outcome)
}
