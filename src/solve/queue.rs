//! One end's search while its frontier is thin: a queue of rows, each with its frontier cells.

use super::board::{Board, LEVEL, WORDS};

/// Holds a frontier and the five times larger one that it can become.
const CAPACITY: usize = 1024;
/// The longest frontier that [`Queue::advance`] has room for.
pub(super) const MAX_LEN: usize = CAPACITY / 6;

#[derive(Clone)]
pub(super) struct Queue {
    /// The open cells that this end has not reached.
    pub(super) unseen: Board,
    /// A ring of word numbers in the high half and cells in the low.
    entries: [u64; CAPACITY],
    head: usize,
    tail: usize,
}

impl Queue {
    pub(super) const EMPTY: Self =
        Self { unseen: Board::EMPTY, entries: [0; CAPACITY], head: 0, tail: 0 };

    pub(super) fn len(&self) -> usize {
        self.tail - self.head
    }

    pub(super) fn clear(&mut self) {
        (self.head, self.tail) = (0, 0);
    }

    /// Adds those of `cells` that are unseen. It has no branch, as none could be predicted.
    #[inline(always)]
    pub(super) fn visit(&mut self, word: usize, cells: u32) {
        let unseen = &mut self.unseen.0[word % WORDS];
        let fresh = *unseen & cells;
        *unseen ^= fresh;
        self.entries[self.tail % CAPACITY] = (word as u64) << 32 | u64::from(fresh);
        self.tail += usize::from(fresh != 0);
    }

    pub(super) fn frontier(&self) -> impl Iterator<Item = (usize, u32)> {
        (self.head..self.tail).map(|at| self.entry(at))
    }

    /// Moves the frontier on by a minute, and says whether `other` had reached any of it.
    #[inline(always)]
    pub(super) fn advance(&mut self, other: &Self) -> bool {
        debug_assert!(self.len() <= MAX_LEN);
        let mut shared = 0;
        let end = self.tail;
        for at in self.head..end {
            let (word, cells) = self.entry(at);
            shared |= cells & !other.unseen.0[word % WORDS];
            self.visit(word, cells << 1 | cells >> 1);
            self.visit(word - 1, cells);
            self.visit(word + 1, cells);
            self.visit(word - LEVEL, cells);
            self.visit(word + LEVEL, cells);
        }
        self.head = end;
        shared != 0
    }

    #[inline(always)]
    fn entry(&self, at: usize) -> (usize, u32) {
        let entry = self.entries[at % CAPACITY];
        ((entry >> 32) as usize, entry as u32)
    }
}
