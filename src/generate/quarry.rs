//! Solid rock to carve, which knows how many open cells each cell touches.

use crate::dungeon::{Dungeon, Position, Size};

/// A cell as five bits for each coordinate, with a margin all round.
pub(super) type Spot = u16;

/// What a move adds to a [`Spot`], in the order of `MOVES`.
pub(super) const STEPS: [i16; 6] = [-1024, 1024, -32, 32, -1, 1];

const OPEN: u8 = 8;
const OUTSIDE: u8 = 16;

pub(super) fn spot([level, row, column]: Position) -> Spot {
    ((level + 1) << 10 | (row + 1) << 5 | (column + 1)) as Spot
}

pub(super) fn position(spot: Spot) -> Position {
    [spot >> 10, spot >> 5 & 31, spot & 31].map(|coordinate| usize::from(coordinate) - 1)
}

/// The six neighbours, beginning with number `first`.
#[inline]
pub(super) fn around(spot: Spot, first: usize) -> impl Iterator<Item = Spot> {
    (first..first + 6).map(move |number| spot.wrapping_add_signed(STEPS[number % 6]))
}

pub(super) struct Quarry {
    pub(super) size: Size,
    /// The number of open neighbours, plus a flag if the cell is not rock.
    cells: Vec<u8>,
}

impl Quarry {
    pub(super) fn new(size: Size) -> Self {
        let [levels, rows, columns] = size.sides();
        let mut cells = vec![OUTSIDE; (levels + 2) << 10];
        for row in 0..size.row_count() {
            cells[spot([row / rows, row % rows, 0]).into()..][..columns].fill(0);
        }
        Self { size, cells }
    }

    /// Whether `spot` is rock inside the dungeon and touches exactly `count` open cells.
    #[inline]
    pub(super) fn is_rock_touching(&self, spot: Spot, count: u8) -> bool {
        self.cells[usize::from(spot)] == count
    }

    #[inline]
    pub(super) fn carve(&mut self, spot: Spot) {
        self.cells[usize::from(spot)] += OPEN;
        around(spot, 0).for_each(|next| self.cells[usize::from(next)] += 1);
    }

    #[inline]
    pub(super) fn refill(&mut self, spot: Spot) {
        self.cells[usize::from(spot)] -= OPEN;
        around(spot, 0).for_each(|next| self.cells[usize::from(next)] -= 1);
    }

    pub(super) fn dungeon(&self, start: Position, exit: Position) -> Dungeon {
        Dungeon::from_fn(self.size, start, exit, |cell| {
            self.cells[usize::from(spot(cell))] & OPEN != 0
        })
    }
}
