//! A set of cells, one word per row, with a margin so that no move needs a bounds check.

use crate::dungeon::{Dungeon, Position};

/// Words from one level to the next. The two after the last row are margin.
pub(super) const LEVEL: usize = 32;
/// Thirty levels, and one of margin on each side.
pub(super) const WORDS: usize = 32 * LEVEL;

#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Board(pub(super) [u32; WORDS]);

impl Board {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    /// Becomes the open cells. Levels beyond the margin keep what they held, and are never read.
    #[inline(always)]
    pub(super) fn load(&mut self, dungeon: &Dungeon) {
        let [levels, rows, _] = dungeon.size().sides();
        self.0[..used_words(levels)].fill(0);
        let targets = self.0[LEVEL..].chunks_exact_mut(LEVEL);
        for (target, level) in targets.zip(dungeon.rows().chunks_exact(rows)) {
            target[..rows].copy_from_slice(level);
        }
    }
}

/// How much of a board a dungeon with this many levels takes, margin included.
pub(super) fn used_words(levels: usize) -> usize {
    (levels + 2) * LEVEL
}

pub(super) fn word_of([level, row, _]: Position) -> usize {
    (level + 1) * LEVEL + row
}

/// The black cells of a word when the grid is coloured like a chessboard.
pub(super) const fn black(word: usize) -> u32 {
    0x5555_5555 << ((word + word / LEVEL) % 2)
}
