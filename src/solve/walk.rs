//! Both ends' search along a corridor, where each frontier is one cell and needs no queue.

use std::hint::select_unpredictable;

use super::board::{Board, LEVEL, WORDS};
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
        let meet = (one_next.0 == other.0) & (one_next.1 & other.1 != 0);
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

/// Marks a row's cells as seen, and returns a way on from them and whether it is the only one.
/// Marking on the way out, not on the way in, keeps the store off the loads' critical path.
#[inline(always)]
fn leave(unseen: &mut Board, (word, cells): (usize, u32)) -> ((usize, u32), bool) {
    let word = word.clamp(LEVEL, WORDS - LEVEL - 1);
    let here = unseen.0[word];
    let (mut next_word, mut next_cells) = (word, here & (cells << 1 | cells >> 1));
    let mut total = u64::from(next_cells);
    for beside in [word - 1, word + 1, word - LEVEL, word + LEVEL] {
        let fresh = unseen.0[beside] & cells;
        next_word = select_unpredictable(fresh != 0, beside, next_word);
        next_cells |= fresh;
        total += u64::from(fresh);
    }
    unseen.0[word] = here & !cells;
    // Two ways on would set two bits, or add the same bit twice.
    ((next_word, next_cells), (next_cells.count_ones() == 1) & (total == u64::from(next_cells)))
}
