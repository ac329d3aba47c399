//! A grid that starts as solid rock, and counts the open neighbours of each cell as cells are
//! opened.
//!
//! A maze or a corridor grows by opening a cell that touches just one open cell. The plain test
//! looks at six neighbours and the bounds. Here each cell keeps the count, with flags above it for
//! a cell that is open or outside, so the whole test is one comparison.

use super::Random;
use crate::dungeon::{Dungeon, MAX_SIDE, Position, Size};

/// A cell's three coordinates in one number, so that a move is an addition. Each is counted from
/// 1, which leaves a margin all round for a move to end in.
pub(super) type PackedCell = u16;

const COORDINATE_BITS: u32 = 5;
const _: () = assert!(MAX_SIDE + 2 <= 1 << COORDINATE_BITS, "a side and its margins must fit");
const _: () = assert!(3 * COORDINATE_BITS <= PackedCell::BITS);

// What each move adds to a `PackedCell`.
pub(super) const EAST: i16 = 1;
pub(super) const SOUTH: i16 = EAST << COORDINATE_BITS;
pub(super) const DOWN: i16 = SOUTH << COORDINATE_BITS;
pub(super) const WEST: i16 = -EAST;
pub(super) const NORTH: i16 = -SOUTH;
const UP: i16 = -DOWN;
/// In the order of `MOVES`.
const STEPS: [i16; 6] = [UP, DOWN, NORTH, SOUTH, WEST, EAST];

// Flags, in the bits above a count of at most 6.
const OPEN: u8 = 1 << 3;
const OUTSIDE: u8 = 1 << 4;

pub(super) fn pack([level, row, column]: Position) -> PackedCell {
    (((level + 1) << (2 * COORDINATE_BITS)) | ((row + 1) << COORDINATE_BITS) | (column + 1))
        as PackedCell
}

pub(super) fn unpack(cell: PackedCell) -> Position {
    let mask = (1 << COORDINATE_BITS) - 1;
    [cell >> (2 * COORDINATE_BITS), (cell >> COORDINATE_BITS) & mask, cell & mask]
        .map(|coordinate| usize::from(coordinate) - 1)
}

/// The length of a table that has every cell of `size` and of its margin.
pub(super) fn table_length(size: Size) -> usize {
    (size.sides()[0] + 2) << (2 * COORDINATE_BITS)
}

/// The six neighbours, beginning with number `first`.
#[inline]
pub(super) fn neighbours(cell: PackedCell, first: usize) -> impl Iterator<Item = PackedCell> {
    (first..first + 6).map(move |number| cell.wrapping_add_signed(STEPS[number % 6]))
}

pub(super) struct RockGrid {
    pub(super) size: Size,
    /// The number of open neighbours, plus a flag if the cell is not rock.
    cells: Vec<u8>,
}

impl RockGrid {
    pub(super) fn new(size: Size) -> Self {
        let [_, rows, columns] = size.sides();
        let mut cells = vec![OUTSIDE; table_length(size)];
        for row in 0..size.row_count() {
            let first = usize::from(pack([row / rows, row % rows, 0]));
            cells[first..first + columns].fill(0);
        }
        Self { size, cells }
    }

    /// Whether `cell` is rock inside the dungeon and touches exactly `count` open cells.
    #[inline]
    pub(super) fn is_rock_touching(&self, cell: PackedCell, count: u8) -> bool {
        self.cells[usize::from(cell)] == count
    }

    /// Opens a cell, which must be rock.
    #[inline]
    pub(super) fn open(&mut self, cell: PackedCell) {
        self.cells[usize::from(cell)] += OPEN;
        neighbours(cell, 0).for_each(|next| self.cells[usize::from(next)] += 1);
    }

    /// Undoes [`Self::open`].
    #[inline]
    pub(super) fn fill(&mut self, cell: PackedCell) {
        self.cells[usize::from(cell)] -= OPEN;
        neighbours(cell, 0).for_each(|next| self.cells[usize::from(next)] -= 1);
    }

    /// A neighbour of the open cell `from` that touches no other, so that opening it closes no
    /// loop. The neighbours are tried from a random one on.
    #[inline]
    pub(super) fn next_cell_to_open(
        &self,
        random: &mut Random,
        from: PackedCell,
    ) -> Option<PackedCell> {
        neighbours(from, random.below(6)).find(|&next| self.is_rock_touching(next, 1))
    }

    pub(super) fn dungeon(&self, start: Position, exit: Position) -> Dungeon {
        Dungeon::from_fn(self.size, start, exit, |cell| {
            self.cells[usize::from(pack(cell))] & OPEN != 0
        })
    }
}
