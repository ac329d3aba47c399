//! The search for a dungeon that fits one word: a minute is six shifts.

use super::Answer;
use crate::dungeon::{Dungeon, Position};

pub(super) const MAX_CELLS: usize = u128::BITS as usize;

#[inline(always)]
pub(super) fn solve(dungeon: &Dungeon) -> Answer {
    let size = dungeon.size();
    let [levels, rows, columns] = size.sides();
    let level_cells = rows * columns;
    let (mut open, mut first_columns, mut first_rows) = (0_u128, 0_u128, 0_u128);
    for &row in dungeon.rows().iter().rev() {
        open = open << (columns % 32) | u128::from(row);
        first_columns = first_columns << (columns % 32) | 1;
    }
    // A lone level may fill the word, and no shift may be as wide as that.
    let level_shift = if levels > 1 { level_cells } else { 0 };
    for _ in 0..levels {
        first_rows = first_rows << level_shift | u128::from(size.row_mask());
    }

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
