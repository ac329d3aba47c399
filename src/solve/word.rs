//! The search for a dungeon that fits one word: a minute is six shifts.

use super::Answer;
use crate::dungeon::{Dungeon, Position};

pub(super) const MAX_CELLS: usize = u128::BITS as usize;

/// `EVERY[n]` has every nth bit set.
static EVERY: [u128; MAX_CELLS + 1] = {
    let mut table = [1_u128; MAX_CELLS + 1];
    let mut period = 1;
    while period < MAX_CELLS {
        while table[period].leading_zeros() as usize >= period {
            table[period] = table[period] << period | 1;
        }
        period += 1;
    }
    table
};

#[inline(always)]
pub(super) fn solve(dungeon: &Dungeon) -> Answer {
    let size = dungeon.size();
    let [levels, rows, columns] = size.sides();
    let level_cells = rows * columns;
    let open = dungeon
        .rows()
        .iter()
        .rev()
        .fold(0, |open: u128, &row| open << (columns % 32) | u128::from(row));
    let first_columns = EVERY[columns];
    let first_rows = EVERY[level_cells].wrapping_mul(size.row_mask().into());
    // A lone level may fill the word, and no shift may be as wide as that.
    let level_shift = level_cells * usize::from(levels > 1);

    let bit = |cell: Position| 1_u128 << size.index(cell);
    let exit = bit(dungeon.exit());
    let mut reached = bit(dungeon.start());
    let mut minutes = 0;
    loop {
        // The masks stop a move from wrapping round to the next row or level.
        let along =
            |shift: usize, first: u128| reached << shift & !first | (reached & !first) >> shift;
        let moved =
            along(1, first_columns) | along(columns % 32, first_rows) | along(level_shift, 0);
        let fresh = moved & open & !reached;
        minutes += 1;
        if (fresh == 0) | (fresh & exit != 0) {
            return (fresh != 0).then_some(minutes).into();
        }
        reached |= fresh;
    }
}
