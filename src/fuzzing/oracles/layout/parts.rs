//! A dungeon's text before it has a layout.

use crate::Dungeon;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Number(usize),
    /// What stands between two numbers.
    Separator,
    Cell(char),
    /// The end of a header or a row.
    Break,
    /// The blank line after a level.
    LevelEnd,
    /// Written as it is, in any layout.
    Text(&'static str),
    /// The error must point at the next part.
    Mark,
}

/// What became of a dungeon's line breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LineBreaks {
    Lines,
    Blanks,
    /// Blanks for breaks and nowhere else in a row, so that they show where each row ends.
    OnlyBreaksAsBlanks,
    Removed,
}

/// The parts of a header, of which the last is its break.
pub(super) const HEADER_PARTS: usize = 6;

pub(super) fn header([levels, rows, columns]: [usize; 3]) -> [Part; HEADER_PARTS] {
    use Part::{Break, Number, Separator};
    [Number(levels), Separator, Number(rows), Separator, Number(columns), Break]
}

pub(super) fn parts(dungeon: &Dungeon) -> Vec<Part> {
    let sides @ [_, rows, columns] = dungeon.size().sides();
    let mut parts = header(sides).to_vec();
    for cell @ [_, row, column] in dungeon.size().positions() {
        parts.push(Part::Cell(dungeon.symbol(cell)));
        if column + 1 == columns {
            parts.push(Part::Break);
            parts.extend((row + 1 == rows).then_some(Part::LevelEnd));
        }
    }
    parts
}

/// Where a cell is among the [`parts`].
pub(super) fn index_of(dungeon: &Dungeon, [level, row, column]: crate::Position) -> usize {
    let [_, rows, columns] = dungeon.size().sides();
    HEADER_PARTS + level * (rows * (columns + 1) + 1) + row * (columns + 1) + column
}
