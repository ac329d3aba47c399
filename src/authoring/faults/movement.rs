//! Faults in the moves, the bounds check and the indexing.

use super::search::{ARRAY_SIDE, Cell, Quirk, RIGHT, Search, Sides, quirk, within};
use super::{Fault, Program, fault};

const UP: Cell = [-1, 0, 0];
const DOWN: Cell = [1, 0, 0];
const NORTH: Cell = [0, -1, 0];
const SOUTH: Cell = [0, 1, 0];
const WEST: Cell = [0, 0, -1];
const EAST: Cell = [0, 0, 1];

const fn moves(moves: &'static [Cell]) -> Program {
    Program::Search(Search { moves, ..RIGHT })
}

const fn bounds(place: fn(Cell, Sides) -> Option<Cell>) -> Program {
    Program::Search(Search { place: Some(place), ..RIGHT })
}

const fn marks(mark: fn(Cell, Sides) -> usize) -> Program {
    Program::Search(Search { mark: Some(mark), ..RIGHT })
}

/// `<=` for `<` on one axis.
pub(super) fn one_past<const AXIS: usize>(cell: Cell, mut sides: Sides) -> Option<Cell> {
    sides[AXIS] += 1;
    within(cell, [0; 3], sides)
}

fn flat_index([level, row, column]: Cell, [levels, rows, columns]: Sides) -> Option<Cell> {
    let index = (level * rows + row) * columns + column;
    (0..levels * rows * columns)
        .contains(&index)
        .then(|| [index / columns / rows, index / columns % rows, index % columns])
}

fn from_the_end(cell: Cell, sides: Sides) -> Option<Cell> {
    within(cell, [-1; 3], sides).map(|_| [0, 1, 2].map(|axis| cell[axis].rem_euclid(sides[axis])))
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("no-move-up", "Lacks the move to the level before",
        "`E//S`", moves(&[DOWN, NORTH, SOUTH, WEST, EAST])),
    fault("no-move-down", "Lacks the move to the next level",
        "`S//E`", moves(&[UP, NORTH, SOUTH, WEST, EAST])),
    fault("no-move-north", "Lacks the move to the row before",
        "`E/S`", moves(&[UP, DOWN, SOUTH, WEST, EAST])),
    fault("no-move-south", "Lacks the move to the next row",
        "`S/E`", moves(&[UP, DOWN, NORTH, WEST, EAST])),
    fault("no-move-west", "Lacks the move to the column before",
        "`ES`", moves(&[UP, DOWN, NORTH, SOUTH, EAST])),
    fault("no-move-east", "Lacks the move to the next column",
        "`SE`", moves(&[UP, DOWN, NORTH, SOUTH, WEST])),
    fault("diagonal-moves", "Also moves diagonally within a level",
        "`S#/#E`", moves(&[UP, DOWN, NORTH, SOUTH, WEST, EAST, [0, 1, 1], [0, 1, -1], [0, -1, 1], [0, -1, -1]])),
    fault("extra-move", "Has a typo in its table of moves that adds a slanted one",
        "`#E//S#`", moves(&[UP, DOWN, NORTH, SOUTH, WEST, EAST, [-1, 0, 1]])),
    fault("column-past-end", "Allows one column too many, and walks along the outside",
        "`S//#//E`", bounds(one_past::<2>)),
    fault("row-past-end", "Allows one row too many, and walks along the outside",
        "`S#E`", bounds(one_past::<1>)),
    fault("level-past-end", "Allows one level too many, and walks over the top",
        "`S/#/E`", bounds(one_past::<0>)),
    fault("border-open", "Counts from 1 but allows index 0, and walks along the outside",
        "`E#S`", bounds(|cell, sides| within(cell, [-1; 3], sides))),
    fault("index-zero-outside", "Treats index 0 as outside",
        "`SE`", bounds(|cell, sides| within(cell, [1; 3], sides))),
    fault("last-level-outside", "Treats the last level as outside",
        "`S//E`", bounds(|cell, [l, r, c]| within(cell, [0; 3], [l - 1, r, c]))),
    fault("negative-index", "Lets index -1 mean the last one, as Python does",
        "`S#E`", bounds(from_the_end)),
    fault("flat-index-wraps", "Checks only a flat index, which wraps to the next row or level",
        "`#S/E#`", bounds(flat_index)),
    fault("rows-columns-swapped", "Checks rows against C and columns against R",
        "`S.E`", bounds(|cell, [l, r, c]| within(cell, [0; 3], [l, c, r]))),
    fault("levels-rows-swapped", "Checks levels against R and rows against L",
        "`S/./E`", bounds(|cell, [l, r, c]| within(cell, [0; 3], [r, l, c]))),
    fault("levels-columns-swapped", "Checks levels against C and columns against L",
        "`S//.//E`", bounds(|cell, [l, r, c]| within(cell, [0; 3], [c, r, l]))),
    fault("wrong-stride", "Multiplies the row by R, not C, to index its visited marks",
        "`S..#/.#.E`", marks(|[z, y, x], [_, r, c]| (z * r * c + y * r + x) as usize)),
    fault("decimal-key", "Keys a visited cell as 100 × level + 10 × row + column",
        "a route that needs a column or row past the tenth", marks(|[z, y, x], _| (z * 100 + y * 10 + x) as usize)),
    fault("four-bit-key", "Packs each coordinate of a visited cell into four bits",
        "`S................E`", marks(|[z, y, x], _| (z % 16 * 256 + y % 16 * 16 + x % 16) as usize)),
    fault("marks-ignore-level", "Keeps visited marks for one level only",
        "`S//.//E`", marks(|[_, y, x], _| (y * ARRAY_SIDE + x) as usize)),
    fault("reads-past-tail", "Reads one entry past the queue's tail: a phantom visit to the first cell",
        "`#S/E#`", quirk(Quirk::ReadsPastTail)),
];
