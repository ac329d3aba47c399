//! The fast path: one whole dungeon in judge format, a row per vector compare.
//!
//! It explains nothing. On any deviation it consumes nothing, and the caller's parser takes over.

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
        let Some((size, header)) = header(source.fill(SHORTEST_HEADER)?) else { return Ok(false) };
        let [levels, rows, columns] = size.sides();
        let length = header + levels * (rows * (columns + 1) + 1);
        if source.fill(length)?.len() < length {
            return Ok(false);
        }
        let body = &source.with_slack()[header..];
        let Some(ends) = with_simd!(self.engine, |simd| cells(simd, body, size, &mut self.rows))
        else {
            return Ok(false);
        };
        dungeon.swap_in(size, ends, &mut self.rows);
        source.skip_lines(length, 1 + levels * (rows + 1));
        Ok(true)
    }
}

/// The size, and the length of its line.
#[inline]
fn header(bytes: &[u8]) -> Option<(Size, usize)> {
    let mut sides = [0; 3];
    let mut rest = bytes;
    for (side, end) in sides.iter_mut().zip(*b"  \n") {
        (*side, rest) = match *rest {
            [ones @ b'1'..=b'9', after, ref rest @ ..] if after == end => {
                ((ones - b'0').into(), rest)
            }
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', after, ref rest @ ..] if after == end => {
                (((tens - b'0') * 10 + (ones - b'0')).into(), rest)
            }
            _ => return None,
        };
    }
    Some((Size::checked(sides)?, bytes.len() - rest.len()))
}

/// Fills `words` with the open cells, and returns the start and the exit.
#[inline(always)]
fn cells(simd: impl Simd, body: &[u8], size: Size, words: &mut Vec<u32>) -> Option<[Position; 2]> {
    let [_, rows, columns] = size.sides();
    let mask = size.row_mask();
    words.resize(size.row_count(), 0);
    // The rows with cells that are neither `.` nor `#`, noted without a branch.
    let mut lettered = [(0, 0, 0); 4];
    let mut lettered_rows = 0;
    let mut not_newline = 0;
    let mut at = 0;
    for (level, words) in words.chunks_exact_mut(rows).enumerate() {
        for (row, word) in words.iter_mut().enumerate() {
            let window: &[u8; 32] = body.get(at..)?.first_chunk()?;
            *word = !simd.find(window, b'#') & mask;
            let letters = *word & !simd.find(window, b'.');
            lettered[lettered_rows % 4] = (level, row, letters);
            lettered_rows += usize::from(letters != 0);
            not_newline |= window[columns % 32] ^ b'\n';
            at += columns + 1;
        }
        not_newline |= body[at] ^ b'\n';
        at += 1;
    }

    let (first, last) = (lettered[0], lettered[lettered_rows.wrapping_sub(1) % 4]);
    if not_newline != 0 || !(1..=2).contains(&lettered_rows) {
        return None;
    }
    let letters = first.2.count_ones() + last.2.count_ones() * (lettered_rows as u32 - 1);
    let ends = [
        [first.0, first.1, first.2.trailing_zeros() as usize],
        [last.0, last.1, last.2.ilog2() as usize],
    ];
    let symbols = ends
        .map(|[level, row, column]| body[(level * rows + row) * (columns + 1) + level + column]);
    let start = usize::from(symbols[0] != b'S');
    (letters == 2 && symbols[start] == b'S' && symbols[1 - start] == b'E')
        .then(|| [ends[start], ends[1 - start]])
}
