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

    /// Adds cells that are not yet in the frontier, and marks them as seen.
    pub(super) fn add(&mut self, word: usize, cells: u32) {
        self.unseen.0[word] &= !cells;
        self.tail = self.push(self.tail, word, cells);
    }

    /// Makes one row the whole frontier.
    pub(super) fn replace(&mut self, (word, cells): (usize, u32)) {
        self.clear();
        self.add(word, cells);
    }

    /// Returns the tail after `cells`, if any. It has no branch, as none could be predicted.
    #[inline(always)]
    fn push(&mut self, tail: usize, word: usize, cells: u32) -> usize {
        self.entries[tail % CAPACITY] = (word as u64) << 32 | u64::from(cells);
        tail + usize::from(cells != 0)
    }

    pub(super) fn front(&self) -> (usize, u32) {
        self.entry(self.head)
    }

    pub(super) fn frontier(&self) -> impl Iterator<Item = (usize, u32)> {
        (self.head..self.tail).map(|at| self.entry(at))
    }

    /// Moves the frontier on by a minute, and says whether `other` had reached any of it.
    #[inline(always)]
    pub(super) fn advance(&mut self, other: &Self) -> bool {
        debug_assert!(self.len() <= MAX_LEN);
        let mut shared = 0;
        let mut tail = self.tail;
        for at in self.head..self.tail {
            let (word, cells) = self.entry(at);
            let word = word.clamp(LEVEL, WORDS - LEVEL - 1);
            shared |= cells & !other.unseen.0[word];
            let words = [word, word - 1, word + 1, word - LEVEL, word + LEVEL];
            let moved = [cells << 1 | cells >> 1, cells, cells, cells, cells];
            // All loads come first: one that follows a store to the tail may have to wait for it.
            let unseen: [u32; 5] = std::array::from_fn(|way| self.unseen.0[words[way]]);
            for way in 0..5 {
                self.unseen.0[words[way]] = unseen[way] & !moved[way];
                tail = self.push(tail, words[way], unseen[way] & moved[way]);
            }
        }
        (self.head, self.tail) = (self.tail, tail);
        shared != 0
    }

    #[inline(always)]
    fn entry(&self, at: usize) -> (usize, u32) {
        let entry = self.entries[at % CAPACITY];
        ((entry >> 32) as usize, entry as u32)
    }
}
