//! A dungeon with a shortest route, drawn as text or as SVG.

mod svg;
mod terminal;

use crate::dungeon::{Grid, MOVES};
use crate::text::dialect::Dialect;
use crate::{Answer, Dungeon, Position, shortest_route};

#[derive(Clone, Copy, PartialEq)]
struct Move {
    name: &'static str,
    symbol: char,
    changes_level: bool,
}

/// In the order of `MOVES`. Level 1 is on top.
const DRAWN_MOVES: [Move; MOVES.len()] = [
    Move { name: "up", symbol: 'U', changes_level: true },
    Move { name: "down", symbol: 'D', changes_level: true },
    Move { name: "north", symbol: '^', changes_level: false },
    Move { name: "south", symbol: 'v', changes_level: false },
    Move { name: "west", symbol: '<', changes_level: false },
    Move { name: "east", symbol: '>', changes_level: false },
];

pub(crate) struct Drawing<'a> {
    dungeon: &'a Dungeon,
    dialect: &'a Dialect,
    /// Empty for a trap.
    route: Vec<Position>,
    /// For each cell of the route but the last, which move leaves it.
    leaves: Grid<Option<Move>>,
}

impl<'a> Drawing<'a> {
    pub(crate) fn new(dungeon: &'a Dungeon, dialect: &'a Dialect) -> Self {
        let (size, route) = (dungeon.size(), shortest_route(dungeon).unwrap_or_default());
        let mut leaves = Grid::new(size, None);
        for pair in route.windows(2) {
            let number = MOVES.iter().position(|&by| size.step(pair[0], by) == Some(pair[1]));
            leaves[pair[0]] = number.map(|number| DRAWN_MOVES[number]);
        }
        Self { dungeon, dialect, route, leaves }
    }

    /// Such as `3x4x5: Trapped!`
    pub(crate) fn caption(&self) -> String {
        let answer = Answer::from(self.route.len().checked_sub(1).map(|minutes| minutes as u32));
        format!("{}: {}", self.dungeon.size(), self.dialect.line(answer))
    }

    /// The cell as the dialect writes it.
    fn letter(&self, cell: Position) -> char {
        self.dialect.spell(self.dungeon.symbol(cell) as u8).into()
    }
}
