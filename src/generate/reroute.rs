//! Lengthens a route that never touches itself, by laying short stretches of it again.
//!
//! A new stretch is taken if it is at least as long. Those of equal length shake the route loose.

use super::Random;
use super::quarry::{Quarry, Spot, around, position};
use crate::dungeon::{Size, manhattan};

const LONGEST_STRETCH: usize = 9;
/// How many cells longer than the old stretch a new one may be.
const MOST_GAIN: usize = 4;
/// How many cells one search for a new stretch may try.
const TRIES: usize = 200;

pub(super) struct Route {
    quarry: Quarry,
    pub(super) cells: Vec<Spot>,
}

impl Route {
    pub(super) fn new(size: Size, cells: Vec<Spot>) -> Self {
        let mut quarry = Quarry::new(size);
        cells.iter().for_each(|&cell| quarry.carve(cell));
        Self { quarry, cells }
    }

    /// Makes up to `passes` passes along the route, until it has `wanted` cells.
    pub(super) fn lengthen(&mut self, random: &mut Random, passes: usize, wanted: usize) {
        for _ in 0..passes {
            self.regrow_end(random, wanted);
            if self.cells.len() >= wanted {
                return;
            }
            self.pass(random);
        }
    }

    /// Takes back the last few cells and walks on at random until stuck.
    fn regrow_end(&mut self, random: &mut Random, wanted: usize) {
        let old_length = self.cells.len();
        let kept = old_length - random.below(old_length.min(2 * LONGEST_STRETCH));
        let old_end = self.cells[kept..].to_vec();
        self.truncate(kept);
        while self.cells.len() < wanted
            && let Some(next) = around(self.head(), random.below(6))
                .find(|&next| self.quarry.is_rock_touching(next, 1))
        {
            self.push(next);
        }
        if self.cells.len() < old_length {
            self.truncate(kept);
            old_end.into_iter().for_each(|cell| self.push(cell));
        }
    }

    /// Tries new stretches all along the route, which ends up reversed.
    fn pass(&mut self, random: &mut Random) {
        let mut ahead = std::mem::take(&mut self.cells);
        while let Some(anchor) = ahead.pop() {
            self.cells.push(anchor);
            let length = random.between(1, LONGEST_STRETCH);
            let Some(goal) = ahead.len().checked_sub(length + 1) else { continue };
            let old = &ahead[goal + 1..];
            old.iter().for_each(|&cell| self.quarry.refill(cell));
            let laid = self.cells.len();
            if self.search(random, ahead[goal], laid + length, &mut { TRIES }) {
                ahead.truncate(goal + 1);
                // The first new cell is passed over, or an open space would be filled from one spot.
                ahead.extend(self.cells.drain(laid + 1..).rev());
            } else {
                old.iter().for_each(|&cell| self.quarry.carve(cell));
            }
        }
    }

    /// Carves on to a neighbour of `goal` so that the route has at least `least` cells, or fails
    /// and leaves it as it was.
    fn search(&mut self, random: &mut Random, goal: Spot, least: usize, tries: &mut usize) -> bool {
        let length = self.cells.len() + 1;
        for next in around(self.head(), random.below(6)) {
            if self.quarry.is_rock_touching(next, 2)
                && length >= least
                && around(next, 0).any(|cell| cell == goal)
            {
                self.push(next);
                return true;
            }
            if self.quarry.is_rock_touching(next, 1)
                && *tries > 0
                && length + manhattan(position(next), position(goal)) <= least + MOST_GAIN + 1
            {
                *tries -= 1;
                self.push(next);
                if self.search(random, goal, least, tries) {
                    return true;
                }
                self.truncate(length - 1);
            }
        }
        false
    }

    fn head(&self) -> Spot {
        self.cells[self.cells.len() - 1]
    }

    fn push(&mut self, cell: Spot) {
        self.quarry.carve(cell);
        self.cells.push(cell);
    }

    fn truncate(&mut self, length: usize) {
        self.cells.drain(length..).for_each(|cell| self.quarry.refill(cell));
    }
}
