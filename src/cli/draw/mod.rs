//! A dungeon with a shortest route, drawn as text or as SVG.

mod svg;
mod terminal;

use crate::dungeon::{Grid, MOVES};
use crate::{Answer, Dungeon, Position, shortest_route};

/// The names of the moves, in the order of `MOVES`. Level 1 is on top.
const MOVE_NAMES: [&str; 6] = ["up", "down", "north", "south", "west", "east"];

pub(super) struct Drawing<'a> {
    dungeon: &'a Dungeon,
    /// Empty for a trap.
    route: Vec<Position>,
    /// For each cell of the route but the last, which move leaves it.
    leaves: Grid<Option<usize>>,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(dungeon: &'a Dungeon) -> Self {
        let (size, route) = (dungeon.size(), shortest_route(dungeon).unwrap_or_default());
        let mut leaves = Grid::new(size, None);
        for pair in route.windows(2) {
            leaves[pair[0]] = MOVES.iter().position(|&by| size.step(pair[0], by) == Some(pair[1]));
        }
        Self { dungeon, route, leaves }
    }

    /// Such as `3x4x5: Trapped!`
    pub(super) fn caption(&self) -> String {
        let answer = Answer::from(self.route.len().checked_sub(1).map(|minutes| minutes as u32));
        format!("{}: {answer}", self.dungeon.size())
    }
}
