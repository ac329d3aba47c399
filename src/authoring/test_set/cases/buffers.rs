//! Places dungeons so that a reader's buffer ends in the middle of a number, a row or a line end.
//!
//! The offsets are those of the standard dialect. In another dialect the dungeons are the same, and
//! the boundaries fall where they may.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::builder::CaseBuilder;
use super::shapes::open;
use crate::dungeon::{Dungeon, Size};
use crate::to_text;

pub(crate) const LARGEST_BUFFER: usize = 1 << 20;
/// The sizes that people give a buffer. Some read one byte less, to leave room for a zero.
#[rustfmt::skip]
const BUFFERS: [usize; 23] = [
    256, 512, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15, 1 << 16, 1 << 17, 1 << 18, 1 << 19,
    LARGEST_BUFFER, 1000, 10_000, 50_000, 100_000, 500_000, 1_000_000, 1023, 4095, 8191, 65_535,
];
/// Reaching one boundary takes up to two dungeons, and a third lies across it.
const PLACES_NEEDED: usize = 3;

/// A place in a dungeon's text at which some buffer must still be made to end.
#[derive(Clone, Copy)]
struct Wanted {
    buffer: usize,
    /// Which of the cuts is to fall on it.
    cut: usize,
}

pub(crate) struct Boundaries {
    /// The dungeon that lies across each boundary. It is all open, so every cell counts.
    target: Dungeon,
    /// Offsets in the target's text, with the one that breaks the most readers first.
    cuts: Vec<usize>,
    wanted: Vec<Wanted>,
    /// A size for each number of bytes that a dungeon can have.
    size_with_bytes: BTreeMap<usize, Size>,
}

impl Boundaries {
    pub(crate) fn new(builder: &CaseBuilder, most_dungeons: usize) -> Self {
        let size = builder.fit([1, 2, 10]);
        let target = open(size, [0; 3], size.last());
        let cuts = cuts_in(&target);
        // A file with few dungeons does not spend them on small buffers. The end of a large buffer
        // is usually the end of a small one too.
        let reach =
            LARGEST_BUFFER.min(most_dungeons.saturating_mul(builder.largest().text_bytes()));
        let smallest_buffer = PLACES_NEEDED * reach / most_dungeons / 2;
        let wanted = BUFFERS
            .into_iter()
            .filter(|&buffer| buffer >= smallest_buffer)
            .flat_map(|buffer| (0..cuts.len()).map(move |cut| Wanted { buffer, cut }))
            .collect();
        let sizes = builder.largest().positions().map(|last| builder.fit(last.map(|at| at + 1)));
        let size_with_bytes = sizes.map(|size| (size.text_bytes(), size)).collect();
        Self { target, cuts, wanted, size_with_bytes }
    }

    /// If a dungeon of size `next` would come too close to a boundary, returns the dungeons to write
    /// in its place. The file has `offset` bytes so far.
    pub(crate) fn align(
        &mut self,
        offset: usize,
        next: Size,
        free_places: usize,
    ) -> Option<Vec<Dungeon>> {
        // From this far before a boundary, two dungeons can make up nearly any number of bytes.
        let margin = 2 * self.target.size().text_bytes();
        let boundary_of = |wanted: &Wanted| (offset + 1).next_multiple_of(wanted.buffer);
        let nearest = self.wanted.iter().map(boundary_of).min()?;
        if free_places < PLACES_NEEDED || nearest >= offset + next.text_bytes() + margin {
            return None;
        }
        // Only one of the boundaries that are this close together can get a dungeon.
        let competing =
            self.wanted.iter().filter(|wanted| boundary_of(wanted) < nearest + 2 * margin);
        let chosen = *competing.min_by_key(|wanted| (wanted.cut, Reverse(wanted.buffer)))?;
        let boundary = boundary_of(&chosen);
        let gap = boundary.checked_sub(offset + self.cuts[chosen.cut])?;
        let mut dungeons: Vec<Dungeon> =
            self.sizes_that_fill(gap)?.into_iter().map(solid).collect();
        dungeons.push(self.target.clone());
        self.wanted
            .retain(|other| other.cut != chosen.cut || !boundary.is_multiple_of(other.buffer));
        Some(dungeons)
    }

    /// Up to two sizes whose dungeons have exactly this many bytes together.
    fn sizes_that_fill(&self, bytes: usize) -> Option<Vec<Size>> {
        if bytes == 0 {
            return Some(Vec::new());
        } else if let Some(&size) = self.size_with_bytes.get(&bytes) {
            return Some(vec![size]);
        }
        self.size_with_bytes.range(..bytes).find_map(|(first_bytes, &first)| {
            Some(vec![first, *self.size_with_bytes.get(&(bytes - first_bytes))?])
        })
    }
}

/// The places at which a buffer can end in a dungeon's text.
fn cuts_in(dungeon: &Dungeon) -> Vec<usize> {
    let text = to_text(std::slice::from_ref(dungeon));
    let header_end = text.find('\n').expect("a dungeon has a header");
    let columns = dungeon.size().sides()[2];
    let first_row = header_end + 1;
    let dungeon_end = dungeon.size().text_bytes();
    vec![
        header_end - 1,          // Before the last digit, which splits a number of two digits
        first_row + columns / 2, // Inside a row
        first_row + columns,     // Between a row and its line end
        dungeon_end - 1,         // Between the last line end and the blank line
        header_end,              // Between a number and its line end
        first_row,               // Between a line end and a row
        0,                       // Between two dungeons
    ]
}

/// A search visits only its first cell, so it leaves the marks of earlier dungeons alone.
fn solid(size: Size) -> Dungeon {
    Dungeon::from_fn(size, [0; 3], size.last(), |_| false)
}
