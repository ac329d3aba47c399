//! Small sizes and dungeons, listed in full. The standard set depends on the order of both lists.

use super::Dungeon;
use super::size::Size;

/// Every size with exactly this many cells.
pub(crate) fn sizes_with(cells: usize) -> impl Iterator<Item = Size> {
    (1..=cells)
        .flat_map(move |levels| (1..=cells).map(move |rows| [levels, rows, cells / levels / rows]))
        .filter_map(Size::checked)
        .filter(move |size| size.cells() == cells)
}

/// Every dungeon of a size. There are n(n-1)2^(n-2) for n cells, so n must be small.
pub(crate) fn every_dungeon(size: Size) -> impl Iterator<Item = Dungeon> {
    let cells = size.cells();
    assert!(cells < u32::BITS as usize, "the rock is counted through as the bits of one word");
    (0..1_u32 << cells).flat_map(move |rock| {
        let is_open = move |index: usize| (rock >> index) & 1 == 0;
        let open_cells = move || (0..cells).filter(move |&index| is_open(index));
        let ends = open_cells().flat_map(move |start| open_cells().map(move |exit| (start, exit)));
        ends.filter(|(start, exit)| start != exit).map(move |(start, exit)| {
            let (start, exit) = (size.position(start), size.position(exit));
            Dungeon::from_fn(size, start, exit, |cell| is_open(size.index(cell)))
        })
    })
}
