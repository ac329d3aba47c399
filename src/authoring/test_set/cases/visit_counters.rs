//! Dungeons that catch a visit counter which overflows.
//!
//! To avoid clearing its array, a solution may mark each visited cell with the dungeon's number,
//! which we call the stamp. A stamp of 8 or 16 bits starts again from 0 after a fixed period. Then
//! a cell that was never visited looks visited when the stamp is 0. So does a cell that was last
//! visited exactly one period ago.

use std::collections::BTreeMap;

use super::builder::{AXES, CaseBuilder, with};
use crate::dungeon::{Dungeon, Position, Size};

/// After how many dungeons a stamp repeats: with 8 bits, with 16 bits and a sign, and with 16 bits.
const PERIODS: [usize; 3] = [1 << 8, 1 << 15, 1 << 16];
/// A period is left out if even the smallest dungeons need more bytes than this to fill it.
const MOST_BYTES: usize = 1_500_000;

/// The dungeons that must stand at certain places of a file, counted from 0. The other places up to
/// the last of these must hold [`tiny`] dungeons, or others that visit only their first cells.
pub(crate) fn reserved_places(
    builder: &CaseBuilder,
    most_dungeons: usize,
) -> BTreeMap<usize, Dungeon> {
    // The first marks come a little way into the file, so that small buffers end before them.
    // For 16 bits, 1/160 of the period is 409 tiny dungeons, which is just over 4,096 bytes.
    let last_place = |period: usize| period + period / 160;
    let tiny_bytes = builder.fit([1, 1, 3]).text_bytes();
    let fits =
        |&period: &usize| last_place(period) < most_dungeons && period * tiny_bytes <= MOST_BYTES;
    let periods: Vec<usize> = PERIODS.into_iter().filter(fits).collect();
    let end = periods.last().map_or(0, |&longest| last_place(longest));

    let mut places: BTreeMap<usize, Dungeon> = BTreeMap::new();
    for (number, &period) in periods.iter().enumerate() {
        // Counting may begin at 0, 1 or 2, so any of three dungeons can have the stamp 0.
        for step in 0..3 {
            places.insert(period - 2 + step, with_an_untouched_exit(builder, 3 * number + step));
        }
        // A line is walked, and then half of it. The last walk meets the stamps of the first one a
        // period later, or those of the second one if the solution skips the stamp 0.
        // The longest period has only one place for its first walk. The others begin a third of the
        // way into their spare room, so that no large dungeon covers the end of a usual buffer.
        let spare = end - period;
        let first = if period == periods[periods.len() - 1] { spare } else { spare / 3 };
        if let Some([whole, half]) = far_line(builder, number) {
            places.extend([(first, whole.clone()), (first + 1, half), (first + period, whole)]);
        }
    }
    places
}

/// A dungeon whose input and output are as short as possible. Most have no way out. A few do, so
/// that the lines of the output differ in length.
pub(crate) fn tiny(builder: &mut CaseBuilder, place: usize) -> Dungeon {
    const ESCAPE_EVERY: usize = 23;
    let size = builder.fit(if place.is_multiple_of(ESCAPE_EVERY) { [1, 1, 2] } else { [1, 1, 3] });
    let [start, exit] = builder.random.either_order([[0; 3], size.last()]);
    Dungeon::from_fn(size, start, exit, |_| false)
}

/// Rock, but for a short way to the last cell. Each variant is longer, so its exit is a new cell.
fn with_an_untouched_exit(builder: &CaseBuilder, variant: usize) -> Dungeon {
    let size = builder.fit([2, 4, 4 + variant]);
    let beside = size.neighbours(size.last()).last().expect("both ends fit");
    Dungeon::from_fn(size, beside, size.last(), |_| false)
}

/// The largest dungeon with one open line, walked to its end and walked halfway. The line is near
/// the end of a solution's array, which a clearing that stops short does not reach. Each variant has
/// a line of its own.
fn far_line(builder: &CaseBuilder, variant: usize) -> Option<[Dungeon; 2]> {
    let size: Size = builder.largest();
    let mut axes = AXES;
    axes.sort_by_key(|&axis| size.sides()[axis]);
    let [_, across, along] = axes;
    let end: Position = with(size.last(), across, size.last()[across].checked_sub(variant)?);
    let middle = Some(end[along] / 2).filter(|&middle| middle > 0)?;
    let is_on_the_line = |cell: Position| with(cell, along, end[along]) == end;
    let whole = Dungeon::from_fn(size, with(end, along, 0), end, is_on_the_line);
    let half = whole.with_ends(whole.start(), with(end, along, middle));
    Some([whole, half])
}
