//! One end's search while its frontier is thin: a queue of rows, each with its frontier cells.
//!
//! This is the textbook search with a row in the place of a cell. Each row taken from the queue
//! reaches into five: itself, the rows on either side, and the rows above and below. Those in
//! which it finds unseen cells join the queue. A row may be in the queue twice, but a cell is not.

use super::cell_set::{CellSet, LEVEL, Row};

/// How many rows one row reaches into.
const WAYS: usize = 5;
/// A power of two, so that wrapping round is a mask. Any that leaves `MAX_LEN` large enough for
/// the solver's tuning would do.
const CAPACITY: usize = 1024;
/// The longest frontier that [`Queue::advance`] has room for. The ring holds it, all that it can
/// reach, and the spare entry that [`Queue::push`] writes.
pub(super) const MAX_LEN: usize = (CAPACITY - 1) / (1 + WAYS);

#[derive(Clone)]
pub(super) struct Queue {
    /// The open cells that this end has not reached.
    pub(super) unseen: CellSet,
    /// A ring of rows. Each has `word` in the high half and `cells` in the low, to be one store.
    entries: [u64; CAPACITY],
    /// These two only grow, and are wrapped where they are used.
    head: usize,
    tail: usize,
}

impl Queue {
    pub(super) const EMPTY: Self =
        Self { unseen: CellSet::EMPTY, entries: [0; CAPACITY], head: 0, tail: 0 };

    pub(super) fn len(&self) -> usize {
        self.tail - self.head
    }

    pub(super) fn clear(&mut self) {
        (self.head, self.tail) = (0, 0);
    }

    /// Adds cells that are not yet in the frontier, and marks them as seen.
    pub(super) fn add(&mut self, row: Row) {
        self.unseen.0[row.word] &= !row.cells;
        self.tail = self.push(self.tail, row);
    }

    /// Makes one row the whole frontier.
    pub(super) fn replace(&mut self, row: Row) {
        self.clear();
        self.add(row);
    }

    pub(super) fn front(&self) -> Row {
        self.entry(self.head)
    }

    pub(super) fn frontier(&self) -> impl Iterator<Item = Row> {
        (self.head..self.tail).map(|at| self.entry(at))
    }

    /// Moves the frontier on by a minute, and says whether `other` had reached any of the old one.
    #[inline(always)]
    pub(super) fn advance(&mut self, other: &Self) -> bool {
        debug_assert!(self.len() <= MAX_LEN);
        let mut shared = 0;
        let mut tail = self.tail;
        for at in self.head..self.tail {
            let row = self.entry(at).bounded();
            let Row { word, cells } = row;
            // These cells are open, so `other` has seen those that it does not list as unseen.
            shared |= cells & !other.unseen.0[word];
            let words = [word, word - 1, word + 1, word - LEVEL, word + LEVEL];
            let moved = [row.sideways(), cells, cells, cells, cells];
            // All loads come first: one that follows a store to the tail may have to wait for it.
            let unseen: [u32; WAYS] = std::array::from_fn(|way| self.unseen.0[words[way]]);
            for way in 0..WAYS {
                self.unseen.0[words[way]] = unseen[way] & !moved[way];
                tail = self.push(tail, Row { word: words[way], cells: unseen[way] & moved[way] });
            }
        }
        (self.head, self.tail) = (self.tail, tail);
        shared != 0
    }

    /// Appends `row` unless it is empty, and returns the new tail.
    ///
    /// Whether it is empty cannot be predicted, so there is no branch. The row is always written,
    /// and an empty one stays past the tail, for the next to overwrite.
    #[inline(always)]
    fn push(&mut self, tail: usize, row: Row) -> usize {
        self.entries[tail % CAPACITY] = ((row.word as u64) << u32::BITS) | u64::from(row.cells);
        tail + usize::from(row.cells != 0)
    }

    #[inline(always)]
    fn entry(&self, at: usize) -> Row {
        let entry = self.entries[at % CAPACITY];
        Row { word: (entry >> u32::BITS) as usize, cells: entry as u32 }
    }
}
