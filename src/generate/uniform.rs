//! Each cell is rock by itself, with one chance for all.

use super::random::until;
use super::{Outcome, Random, coins, outcome};
use crate::dungeon::{Dungeon, Position, Size};

/// Any two cells that `outcome` allows as the start and the exit, with equal chances.
pub(crate) fn ends(random: &mut Random, size: Size, outcome: Outcome) -> [Position; 2] {
    let cells = size.cells();
    let draw = || {
        let start = random.below(cells);
        // Counting on from the start reaches every other cell, and never the start itself.
        let exit = (start + 1 + random.below(cells - 1)) % cells;
        [size.position(start), size.position(exit)]
    };
    until(draw, |&ends| outcome.allows(ends))
}

/// Flips a coin for each cell in the order of the file, so that a row is a run of their bits.
pub(crate) fn dungeon(
    random: &mut Random,
    size: Size,
    [start, exit]: [Position; 2],
    millionths: usize,
    outcome: Outcome,
) -> Dungeon {
    let rock = coins::flip(random, size.cells(), millionths);
    let (columns, mask) = (size.sides()[2], size.row_mask());
    let rows = (0..size.row_count()).map(|row| !coins::bits_at(&rock, row * columns) as u32 & mask);
    let mut dungeon = Dungeon::from_rows(size, start, exit, rows.collect());
    outcome::force(random, &mut dungeon, outcome);
    dungeon
}
