//! The fast path: one whole dungeon in judge format, a row per vector compare.
//!
//! The plain way to read a dungeon is to look at each byte and decide what it is. But in judge
//! format the header says where every later byte must be, so there is little to decide:
//!
//! ```text
//! for each row, at the place that the header gives it:
//!     open cells = the bytes that are not `#`
//!     letters    = the open cells that are not `.`
//!     a line end must follow, and another after a level's last row
//! there must be two letters in all, an `S` and an `E`
//! ```
//!
//! Three things make that fast.
//!
//! 1. A row fits in a window of 32 bytes. One compare of the window with `#` gives a bit for each
//!    byte, which inverted is the word that [`Dungeon`] stores. The window also covers bytes after
//!    the row, and the row's mask drops their bits. After the input's last row those bytes are the
//!    source's slack, so they can be loaded but never count.
//! 2. The loop does not look at letters. It counts the rows that have any, and keeps the last two.
//!    A valid dungeon has one or two such rows, so if there are no more, those two hold every byte
//!    that is not `#` or `.`, and checking them afterwards checks the whole dungeon.
//! 3. Nothing is explained. On any deviation nothing is consumed, and the caller's own parser
//!    reads the same bytes again. So the loop only has to note that something was wrong.
//!
//! A dialect changes only the four bytes and which levels have a blank line after them.

use std::hint::select_unpredictable;
use std::io::{self, Read};

use super::dialect::{BlankLines, Dialect, STANDARD_CELLS};
use super::source::{MAX_LOOKAHEAD, SLACK, Source};
use crate::dungeon::{Dungeon, MAX_SIDE, Position, Size};
use crate::simd::{Engine, Simd, with_simd};

const LF: [u8; 1] = *b"\n";
const CRLF: [u8; 2] = *b"\r\n";

/// The bytes that one [`Simd::find`] compares.
const WINDOW: usize = 32;
/// Waiting for more than this would hang at a terminal.
const SHORTEST_HEADER: usize = "0 0 0\n".len();

const _: () = {
    assert!(MAX_SIDE <= 99, "a side has at most two digits");
    assert!(MAX_SIDE + CRLF.len() <= WINDOW, "a window holds a row and its line end");
    assert!(WINDOW <= SLACK, "a window that begins in the input ends in the buffer");
    let longest = "99 99 99\r\n".len() + Format::STANDARD.body_bytes([MAX_SIDE; 3], CRLF.len());
    assert!(longest <= MAX_LOOKAHEAD, "the buffer holds a whole dungeon");
};

/// What a dialect says of the text of one dungeon.
#[derive(Clone, Copy)]
struct Format {
    cells: [u8; 4],
    blank_lines: BlankLines,
}

impl Format {
    const STANDARD: Self = Self { cells: STANDARD_CELLS, blank_lines: BlankLines::After };

    #[inline(always)]
    const fn blank_line_count(self, levels: usize) -> usize {
        match self.blank_lines {
            BlankLines::After => levels,
            BlankLines::Between => levels - 1,
            BlankLines::None => 0,
        }
    }

    /// The length of a dungeon's text after its header.
    #[inline(always)]
    const fn body_bytes(self, [levels, rows, columns]: [usize; 3], line_end: usize) -> usize {
        levels * rows * (columns + line_end) + self.blank_line_count(levels) * line_end
    }
}

pub(super) struct FastPath {
    /// `None` for the standard one, which is compiled by itself so that it is all constants.
    format: Option<Format>,
    engine: Engine,
    /// Filled first and then swapped with the dungeon's rows, which a failure thus leaves alone.
    rows: Vec<u32>,
}

impl FastPath {
    pub(super) fn new(engine: Engine, dialect: &Dialect) -> Self {
        let (cells, blank_lines) = (dialect.cells(), dialect.blank_lines);
        let is_standard = (cells, blank_lines) == (STANDARD_CELLS, BlankLines::After);
        Self {
            format: (!is_standard).then_some(Format { cells, blank_lines }),
            engine,
            rows: Vec::new(),
        }
    }

    /// Reads the next dungeon into `dungeon` if it is exactly in judge format.
    #[inline]
    pub(super) fn take(
        &mut self,
        source: &mut Source<impl Read>,
        dungeon: &mut Dungeon,
    ) -> io::Result<bool> {
        self.take_with(LF, source, dungeon)
    }

    /// The same with CRLF for every line end, as Windows saves it. Only the reader calls this.
    pub(super) fn take_crlf(
        &mut self,
        source: &mut Source<impl Read>,
        dungeon: &mut Dungeon,
    ) -> io::Result<bool> {
        self.take_with(CRLF, source, dungeon)
    }

    #[inline]
    fn take_with<const N: usize>(
        &mut self,
        line_end: [u8; N],
        source: &mut Source<impl Read>,
        dungeon: &mut Dungeon,
    ) -> io::Result<bool> {
        match self.format {
            None => self.take_in(|| Format::STANDARD, line_end, source, dungeon),
            Some(format) => self.take_in(|| format, line_end, source, dungeon),
        }
    }

    /// `format` is a function so that a constant stays one inside the engine's code.
    #[inline]
    fn take_in<const N: usize>(
        &mut self,
        format: impl Fn() -> Format,
        line_end: [u8; N],
        source: &mut Source<impl Read>,
        dungeon: &mut Dungeon,
    ) -> io::Result<bool> {
        let Some((size, header_bytes)) = header(source.fill(SHORTEST_HEADER)?, line_end) else {
            return Ok(false);
        };
        let length = header_bytes + format().body_bytes(size.sides(), N);
        if source.fill(length)?.len() < length {
            return Ok(false);
        }
        let body = &source.with_slack()[header_bytes..];
        let ends = with_simd!(self.engine, |simd| cells(
            simd,
            body,
            format(),
            line_end,
            size,
            &mut self.rows
        ));
        let Some(ends) = ends else { return Ok(false) };
        dungeon.swap_in(size, ends, &mut self.rows);
        let [levels, rows, _] = size.sides();
        source.skip_lines(length, 1 + levels * rows + format().blank_line_count(levels));
        Ok(true)
    }
}

/// The size, and the length of its line.
#[inline(always)]
fn header<const N: usize>(bytes: &[u8], line_end: [u8; N]) -> Option<(Size, usize)> {
    let (levels, rest) = side(bytes)?;
    let (rows, rest) = side(rest.strip_prefix(b" ")?)?;
    let (columns, rest) = side(rest.strip_prefix(b" ")?)?;
    let rest = rest.strip_prefix(&line_end)?;
    Some((Size::checked([levels, rows, columns])?, bytes.len() - rest.len()))
}

/// A number of one or two digits without a leading zero, and the bytes after it.
#[inline]
fn side(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let value = |digit: &u8| usize::from(digit - b'0');
    match bytes {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
            Some((value(tens) * 10 + value(ones), rest))
        }
        [ones @ b'1'..=b'9', rest @ ..] => Some((value(ones), rest)),
        _ => None,
    }
}

/// Fills `words` with the open cells, and returns the start and the exit.
#[inline(always)]
fn cells<const N: usize>(
    simd: impl Simd,
    body: &[u8],
    format: Format,
    line_end: [u8; N],
    size: Size,
    words: &mut Vec<u32>,
) -> Option<[Position; 2]> {
    let [levels, rows, columns] = size.sides();
    let [rock_byte, open_byte, start_byte, exit_byte] = format.cells;
    let (mask, row_bytes) = (size.row_mask(), columns + N);
    words.resize(size.row_count(), 0);
    // Where the last two rows with letters begin. They may be any rows, so a branch on that would
    // be mispredicted twice in every dungeon.
    let (mut earlier, mut latest) = (0, 0);
    let mut lettered_rows = 0;
    let mut lacks_a_line_end = false;
    let mut at = 0;
    for (number, level) in words.chunks_exact_mut(rows).enumerate() {
        for word in level {
            let window: &[u8; WINDOW] = body.get(at..at + WINDOW)?.first_chunk()?;
            *word = !simd.find(window, rock_byte) & mask;
            let has_letter = (*word & !simd.find(window, open_byte)) != 0;
            earlier = select_unpredictable(has_letter, latest, earlier);
            latest = select_unpredictable(has_letter, at, latest);
            lettered_rows += usize::from(has_letter);
            lacks_a_line_end |= !window[columns..].starts_with(&line_end);
            at += row_bytes;
        }
        if format.blank_lines.follow(number, levels) {
            lacks_a_line_end |= !body[at..].starts_with(&line_end);
            at += N;
        }
    }
    if lacks_a_line_end || !(1..=2).contains(&lettered_rows) {
        return None;
    }

    let level_bytes = rows * row_bytes + if format.blank_lines == BlankLines::None { 0 } else { N };
    // The two rows side by side, a bit for each byte: `earlier` in the low half of a `u64` and
    // `latest` in the high. If one row has both letters it is both, and the high half is left out.
    // It is multiplied by 0 or 1: with a select instead, reading takes 5% more instructions.
    let earlier = select_unpredictable(lettered_rows == 2, earlier, latest);
    let high_half = u64::from(mask) * (lettered_rows as u64 - 1);
    let in_rows = u64::from(mask) | (high_half << WINDOW);
    let windows = [body[earlier..].first_chunk()?, body[latest..].first_chunk()?];
    let start = find_in_both(simd, windows, start_byte) & in_rows;
    let exit = find_in_both(simd, windows, exit_byte) & in_rows;
    let dots_and_rock =
        find_in_both(simd, windows, open_byte) | find_in_both(simd, windows, rock_byte);
    let letters = in_rows & !dots_and_rock;
    // Two letters, of which one is an S and one an E, leave room for no other byte.
    if letters.count_ones() != 2 || start == 0 || exit == 0 {
        return None;
    }

    let position = |letter: u64| {
        let bit = letter.trailing_zeros() as usize;
        let row_start = select_unpredictable(bit < WINDOW, earlier, latest);
        [row_start / level_bytes, row_start % level_bytes / row_bytes, bit % WINDOW]
    };
    Some([position(start), position(exit)])
}

#[inline(always)]
fn find_in_both(simd: impl Simd, [low, high]: [&[u8; WINDOW]; 2], byte: u8) -> u64 {
    u64::from(simd.find(low, byte)) | (u64::from(simd.find(high, byte)) << WINDOW)
}
