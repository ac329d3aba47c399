//! Dungeons in judge format that go before a case, to move it far into a file or onto the edge of
//! the reader's buffer.

use std::io::{self, Read};
use std::sync::LazyLock;

use crate::fuzzing::arbitrary::choices::Choices;
use crate::fuzzing::oracles::judge_format;
use crate::{Dungeon, Reader, Size};

/// The lengths of the small fillers: one row of 2 to 9 cells.
const SHORTEST: usize = "1 1 2\nSE\n\n".len();
const LONGEST: usize = "1 1 9\nS.......E\n\n".len();
/// The first buffer, the full one, and the full one after it has been refilled.
const EDGE_COUNT: usize = 3;
/// Enough large fillers to pass the last of those.
const PROBE_FILLERS: usize = 600;
/// Just over what 8 and 16 bits can count.
const COUNTS: [usize; 2] = [300, 66_000];
/// The fast path reads this many bytes in the time that it takes to check a cell of a case.
const BYTES_PER_CELL: usize = 200;

struct Filler {
    dungeon: Dungeon,
    text: String,
}

impl Filler {
    fn new(sides: [usize; 3]) -> Self {
        let size = Size::of(sides);
        let is_open = |cell| !size.index(cell).is_multiple_of(7);
        let dungeon = Dungeon::from_fn(size, [0; 3], size.last(), is_open);
        Self { text: judge_format::write(&dungeon), dungeon }
    }
}

static LARGE: LazyLock<Filler> = LazyLock::new(|| Filler::new([1, 30, 30]));
/// In order of length, from [`SHORTEST`] to [`LONGEST`].
static SMALL: LazyLock<Vec<Filler>> =
    LazyLock::new(|| (2..=9).map(|columns| Filler::new([1, 1, columns])).collect());

/// The offsets at which the reader's buffer is full, in a file that begins with large fillers. They
/// are found by watching its reads, so they follow any change to it.
pub(crate) static EDGES: LazyLock<Vec<usize>> = LazyLock::new(|| {
    let mut edges = ends_of_reads(LARGE.text.repeat(PROBE_FILLERS).as_bytes());
    // The first few bytes are read alone, to look for a byte-order mark.
    edges.retain(|&edge| edge > LONGEST);
    edges.truncate(EDGE_COUNT);
    edges
});

/// The offsets in `text` at which the reader's reads end.
pub(crate) fn ends_of_reads(text: &[u8]) -> Vec<usize> {
    struct Watched<'a>(io::Cursor<&'a [u8]>, Vec<usize>);
    impl Read for Watched<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.0.read(buffer)?;
            self.1.push(self.0.position() as usize);
            Ok(count)
        }
    }
    let mut watched = Watched(io::Cursor::new(text), Vec::new());
    Reader::new(&mut watched).for_each(drop);
    watched.1
}

#[derive(Default)]
pub(crate) struct Padding {
    pub(super) dungeons: Vec<&'static Dungeon>,
    pub(crate) text: String,
    pub(super) lines: u64,
    /// The offset in the file that was to be the first after a full buffer.
    pub(crate) edge: Option<usize>,
}

impl Padding {
    /// Padding for a case of `length` bytes, or none if the input cannot afford what it chose.
    pub(super) fn from_choices(choices: &mut Choices<'_>, length: usize) -> Self {
        let mut padding = Self::default();
        if choices.one_in(4) {
            let count = choices.pick(&COUNTS);
            if choices.affords(count) {
                SMALL.iter().cycle().take(count).for_each(|filler| padding.push(filler));
            }
            return padding;
        }
        let edge = choices.pick(&EDGES);
        let bytes_before_edge = choices.between(0, length);
        let wanted = edge.saturating_sub(bytes_before_edge);
        // From twice the shortest filler on, small ones can make up any length.
        if wanted >= 2 * SHORTEST && choices.affords(wanted / BYTES_PER_CELL) {
            for _ in 0..(wanted - 2 * SHORTEST) / LARGE.text.len() {
                padding.push(&LARGE);
            }
            let fillers = (wanted - padding.text.len()).div_ceil(LONGEST);
            for left in (1..=fillers).rev() {
                padding.push(&SMALL[(wanted - padding.text.len()) / left - SHORTEST]);
            }
            padding.edge = Some(edge);
        }
        padding
    }

    fn push(&mut self, filler: &'static Filler) {
        let [levels, rows, _] = filler.dungeon.size().sides();
        self.dungeons.push(&filler.dungeon);
        self.text += &filler.text;
        self.lines += (1 + levels * (rows + 1)) as u64;
    }
}
