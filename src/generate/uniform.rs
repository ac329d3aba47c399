//! Dungeons in which each cell is rock independently, with the same chance.

use super::biased_bits;
use super::force_outcome::force_outcome;
use super::random::{Random, until};
use super::recipe::Outcome;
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

/// Draws one bit for each cell in the order of the file, so that each row is a run of those bits.
pub(crate) fn dungeon(
    random: &mut Random,
    size: Size,
    [start, exit]: [Position; 2],
    millionths: usize,
    outcome: Outcome,
) -> Dungeon {
    let rock = biased_bits::draw(random, size.cells(), millionths);
    let columns = size.sides()[2];
    let mask = size.row_mask();
    let rows =
        (0..size.row_count()).map(|row| !biased_bits::bits_at(&rock, row * columns) as u32 & mask);
    let mut dungeon = Dungeon::from_rows(size, start, exit, rows.collect());
    force_outcome(random, &mut dungeon, outcome);
    dungeon
}
