//! Sizes, positions and moves.

use std::fmt;

use super::Error;

pub(crate) const MAX_SIDE: usize = 30;

/// A cell's level, row and column, each counted from 0.
pub type Position = [usize; 3];

/// The six moves. Generated dungeons depend on this order.
pub(crate) const MOVES: [[isize; 3]; 6] =
    [[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]];

/// The number of moves between two cells when no rock is in the way.
pub(crate) fn manhattan(from: Position, to: Position) -> usize {
    from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) + from[2].abs_diff(to[2])
}

/// The number of levels, rows and columns of a dungeon. `Display` writes `3x4x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size([usize; 3]);

impl Size {
    /// # Errors
    /// If a side is 0 or longer than the problem allows.
    pub fn new(levels: usize, rows: usize, columns: usize) -> Result<Self, Error> {
        Self::checked([levels, rows, columns])
            .ok_or_else(|| Error::new(format!("each side must be from 1 to {MAX_SIDE}")))
    }

    #[inline]
    pub(crate) fn checked(sides: [usize; 3]) -> Option<Self> {
        sides.iter().all(|side| (1..=MAX_SIDE).contains(side)).then_some(Self(sides))
    }

    /// For sides that are known to be in range.
    pub(crate) fn of(sides: [usize; 3]) -> Self {
        Self::checked(sides).expect("the sides are in range")
    }

    /// Levels, rows and columns.
    pub fn sides(self) -> [usize; 3] {
        self.0
    }

    /// The product of the sides.
    pub fn cells(self) -> usize {
        self.row_count() * self.0[2]
    }

    /// Whether `cell` is inside.
    #[inline]
    pub fn contains(self, cell: Position) -> bool {
        cell[0] < self.0[0] && cell[1] < self.0[1] && cell[2] < self.0[2]
    }

    /// Every cell, in the order of the file.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        let [levels, rows, columns] = self.0;
        std::iter::successors(Some([0; 3]), move |&[level, row, column]| match () {
            () if column + 1 < columns => Some([level, row, column + 1]),
            () if row + 1 < rows => Some([level, row + 1, 0]),
            () => (level + 1 < levels).then_some([level + 1, 0, 0]),
        })
    }

    #[inline]
    pub(crate) fn neighbours(self, cell: Position) -> impl Iterator<Item = Position> {
        MOVES.iter().filter_map(move |&by| self.step(cell, by))
    }

    /// Where a move ends, if that is inside.
    #[inline]
    pub(crate) fn step(self, cell: Position, by: [isize; 3]) -> Option<Position> {
        let next = std::array::from_fn(|axis| cell[axis].wrapping_add_signed(by[axis]));
        self.contains(next).then_some(next)
    }

    /// The corner opposite `[0, 0, 0]`.
    pub(crate) fn last(self) -> Position {
        self.0.map(|side| side - 1)
    }

    /// The rows of all levels together.
    pub(crate) fn row_count(self) -> usize {
        self.0[0] * self.0[1]
    }

    #[inline]
    pub(crate) fn row_of(self, cell: Position) -> usize {
        cell[0] * self.0[1] + cell[1]
    }

    /// A word with one bit set for each column.
    pub(crate) fn row_mask(self) -> u32 {
        (1 << self.0[2]) - 1
    }

    #[inline]
    pub(crate) fn index(self, cell: Position) -> usize {
        self.row_of(cell) * self.0[2] + cell[2]
    }

    pub(crate) fn position(self, index: usize) -> Position {
        let [_, rows, columns] = self.0;
        [index / columns / rows, index / columns % rows, index % columns]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [levels, rows, columns] = self.0;
        write!(f, "{levels}x{rows}x{columns}")
    }
}
