//! The fast path: one whole dungeon in judge format, a row per vector compare.
//!
//! It explains nothing. On any deviation it consumes nothing, and the caller's parser takes over.

use std::hint::select_unpredictable;
use std::io::{self, Read};

use super::source::Source;
use crate::dungeon::{Dungeon, Position, Size};
use crate::simd::{Engine, Simd, with_simd};

/// `0 0 0` and its line end. Waiting for more would hang at a terminal.
const SHORTEST_HEADER: usize = 6;

pub(super) struct Exact {
    engine: Engine,
    rows: Vec<u32>,
}

impl Exact {
    pub(super) fn new(engine: Engine) -> Self {
        Self { engine, rows: Vec::new() }
    }

    /// Reads the next dungeon into `dungeon` if it is exactly in judge format.
    #[inline]
    pub(super) fn take(
        &mut self,
        source: &mut Source<impl Read>,
        dungeon: &mut Dungeon,
    ) -> io::Result<bool> {
        self.take_with(*b"\n", source, dungeon)
    }

    /// The same with CRLF for every line end, as Windows saves it. Only the reader calls this.
    pub(super) fn take_crlf(
        &mut self,
        source: &mut Source<impl Read>,
        dungeon: &mut Dungeon,
    ) -> io::Result<bool> {
        self.take_with(*b"\r\n", source, dungeon)
    }

    #[inline]
    fn take_with<const N: usize>(
        &mut self,
        line_end: [u8; N],
        source: &mut Source<impl Read>,
        dungeon: &mut Dungeon,
    ) -> io::Result<bool> {
        let Some((size, header)) = header(source.fill(SHORTEST_HEADER)?, line_end) else {
            return Ok(false);
        };
        let [levels, rows, columns] = size.sides();
        let length = header + levels * (rows * (columns + N) + N);
        if source.fill(length)?.len() < length {
            return Ok(false);
        }
        let body = &source.with_slack()[header..];
        let ends =
            with_simd!(self.engine, |simd| cells(simd, body, line_end, size, &mut self.rows));
        let Some(ends) = ends else { return Ok(false) };
        dungeon.swap_in(size, ends, &mut self.rows);
        source.skip_lines(length, 1 + levels * (rows + 1));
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
    line_end: [u8; N],
    size: Size,
    words: &mut Vec<u32>,
) -> Option<[Position; 2]> {
    let [_, rows, columns] = size.sides();
    let (mask, row_bytes) = (size.row_mask(), columns + N);
    words.resize(size.row_count(), 0);
    // Where the last two rows with cells other than `.` and `#` begin, noted without a branch.
    let (mut latest, mut earlier) = (0, 0);
    let mut lettered_rows = 0;
    let mut misplaced = false;
    let mut at = 0;
    for level in words.chunks_exact_mut(rows) {
        for word in level {
            let window: &[u8; 32] = body.get(at..at + 32)?.first_chunk()?;
            *word = !simd.find(window, b'#') & mask;
            let has_letter = *word & !simd.find(window, b'.') != 0;
            earlier = select_unpredictable(has_letter, latest, earlier);
            latest = select_unpredictable(has_letter, at, latest);
            lettered_rows += usize::from(has_letter);
            misplaced |= !window[columns..].starts_with(&line_end);
            at += row_bytes;
        }
        misplaced |= !body[at..].starts_with(&line_end);
        at += N;
    }
    if misplaced || !(1..=2).contains(&lettered_rows) {
        return None;
    }

    let level_bytes = rows * row_bytes + N;
    let earlier = select_unpredictable(lettered_rows == 2, earlier, latest);
    let windows: [&[u8; 32]; 2] = [body[earlier..].first_chunk()?, body[latest..].first_chunk()?];
    // A row that is there twice counts once.
    let both_masks = u64::from(mask) | (u64::from(mask) * (lettered_rows as u64 - 1)) << 32;
    let [start, exit] = [
        find_in_both(simd, windows, b'S') & both_masks,
        find_in_both(simd, windows, b'E') & both_masks,
    ];
    let letters =
        both_masks & !(find_in_both(simd, windows, b'.') | find_in_both(simd, windows, b'#'));
    let position = |letter: u64| {
        let at = select_unpredictable(letter >> 32 == 0, earlier, latest);
        [at / level_bytes, at % level_bytes / row_bytes, letter.trailing_zeros() as usize % 32]
    };
    (letters.count_ones() == 2 && start != 0 && exit != 0)
        .then(|| [position(start), position(exit)])
}

#[inline(always)]
fn find_in_both(simd: impl Simd, windows: [&[u8; 32]; 2], byte: u8) -> u64 {
    u64::from(simd.find(windows[0], byte)) | u64::from(simd.find(windows[1], byte)) << 32
}
