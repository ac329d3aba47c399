//! Both ends' search along a corridor, where each frontier is one cell and needs no queue.
//!
//! The plain idea is to step to the one unseen neighbour, again and again. A fork, a dead end and
//! a meeting are all handled alike: the walk stops before that round, and the queues play it. So
//! the loop has a single branch, which goes the same way however the corridor turns.

use std::hint::select_unpredictable;

use super::board::{Board, LEVEL, Row};
use super::queue::Queue;

/// Plays the rounds in which each end has exactly one way on and they do not meet, and returns
/// how many there were. Each queue must hold one row.
#[inline(always)]
pub(super) fn along(first: &mut Queue, second: &mut Queue) -> u32 {
    let (mut one, mut other) = (first.front(), second.front());
    let mut rounds = 0;
    // The two ends do not wait for each other, so the processor overlaps them.
    loop {
        let (one_next, one_is_sure) = leave(&mut first.unseen, one);
        let (other_next, other_is_sure) = leave(&mut second.unseen, other);
        // If the ends are neighbours and `one` has a single way on, that way is on to `other`.
        let meet = (one_next.word == other.word) & (one_next.cells & other.cells != 0);
        if meet | !one_is_sure | !other_is_sure {
            break;
        }
        (one, other) = (one_next, other_next);
        rounds += 1;
    }
    first.replace(one);
    second.replace(other);
    rounds
}

/// Marks a row's cells as seen, and returns the way on from them and whether there is exactly one.
/// If there is not, the row that it returns means nothing.
///
/// Marking on the way out, not on the way in, keeps the store off the loads' critical path. It
/// also leaves nothing to undo when the step is not taken.
#[inline(always)]
fn leave(unseen: &mut Board, row: Row) -> (Row, bool) {
    let Row { word, cells } = row.bounded();
    let here = unseen.0[word];
    let mut next = Row { word, cells: here & row.sideways() };
    let mut sum = u64::from(next.cells);
    for beside in [word - 1, word + 1, word - LEVEL, word + LEVEL] {
        let fresh = unseen.0[beside] & cells;
        next.word = select_unpredictable(fresh != 0, beside, next.word);
        next.cells |= fresh;
        sum += u64::from(fresh);
    }
    unseen.0[word] = here & !cells;
    // Ways on in two columns set two bits. Two in one column set one bit, but add it twice.
    (next, (next.cells.count_ones() == 1) & (sum == u64::from(next.cells)))
}
