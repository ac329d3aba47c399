//! Small dungeons: written on one line, or listed in full.

use super::{Dungeon, Size};

/// Builds a dungeon from a literal such as `S./##//.E/##`: `/` ends a row and `//` a level.
pub(crate) fn sketch(literal: &str) -> Dungeon {
    let levels: Vec<Vec<&str>> = literal.split("//").map(|l| l.split('/').collect()).collect();
    let size = Size::of([levels.len(), levels[0].len(), levels[0][0].len()]);
    let cells = literal.replace('/', "");
    let find = |symbol: char| size.position(cells.find(symbol).expect("a sketch has both ends"));
    Dungeon::from_fn(size, find('S'), find('E'), |cell| cells.as_bytes()[size.index(cell)] != b'#')
}

/// The inverse of [`sketch`].
pub(super) fn sketch_of(dungeon: &Dungeon) -> String {
    let mut text = String::new();
    for cell in dungeon.size().positions() {
        text += match cell {
            [0, 0, 0] => "",
            [_, 0, 0] => "//",
            [_, _, 0] => "/",
            _ => "",
        };
        text.push(dungeon.symbol(cell));
    }
    text
}

/// Every size with exactly this many cells.
pub(crate) fn sizes_with(cells: usize) -> impl Iterator<Item = Size> {
    (1..=cells)
        .flat_map(move |levels| (1..=cells).map(move |rows| [levels, rows, cells / levels / rows]))
        .filter_map(Size::checked)
        .filter(move |size| size.cells() == cells)
}

/// Every dungeon of a size. There are n(n-1)2^(n-2) for n cells.
pub(crate) fn every_dungeon(size: Size) -> impl Iterator<Item = Dungeon> {
    let cells = size.cells();
    let ends = move || (0..cells).flat_map(move |s| (0..cells).map(move |e| (s, e)));
    (0..1_u32 << cells).flat_map(move |rock| {
        let is_open = move |index: usize| rock >> index & 1 == 0;
        ends().filter(move |&(s, e)| s != e && is_open(s) && is_open(e)).map(move |(s, e)| {
            Dungeon::from_fn(size, size.position(s), size.position(e), |c| is_open(size.index(c)))
        })
    })
}
