//! Predicts what the C++ solutions in `templates` do with a dungeon, without a compiler.
//!
//! The known faults are similar, but a package needs the verdicts of exactly these programs.

use std::collections::VecDeque;

use crate::dungeon::{Grid, Position};
use crate::solve::distances;
use crate::{Answer, Dungeon};

/// The bugs that constants in `breadth_first.cpp` can switch on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bug {
    LacksUpAndDown,
    AllowsAColumnTooMany,
    TakesTheNewestCell,
    Infinity(u32),
}

/// In the order of `MOVES` in `dungeon.h`, on which the newest cell depends.
const MOVES: [[isize; 3]; 6] =
    [[-1, 0, 0], [0, -1, 0], [0, 0, -1], [0, 0, 1], [0, 1, 0], [1, 0, 0]];

pub(super) fn answer(bug: Bug, dungeon: &Dungeon) -> Answer {
    let [levels, rows, columns] = dungeon.size().sides();
    let is_open = |cell: Position| {
        let is_just_outside = cell[0] < levels && cell[1] < rows && cell[2] == columns;
        dungeon.is_open(cell) || bug == Bug::AllowsAColumnTooMany && is_just_outside
    };
    let index = |[level, row, column]: Position| (level * rows + row) * (columns + 1) + column;
    let mut is_marked = vec![false; levels * rows * (columns + 1)];
    is_marked[index(dungeon.start())] = true;
    let mut waiting = VecDeque::from([(dungeon.start(), 0)]);
    let take =
        if bug == Bug::TakesTheNewestCell { VecDeque::pop_back } else { VecDeque::pop_front };
    while let Some((cell, before)) = take(&mut waiting) {
        let minutes = before + 1;
        if matches!(bug, Bug::Infinity(infinity) if minutes >= infinity) {
            continue;
        }
        for by in MOVES.into_iter().filter(|by| by[0] == 0 || bug != Bug::LacksUpAndDown) {
            let next: Position = [0, 1, 2].map(|axis| cell[axis].wrapping_add_signed(by[axis]));
            if next == dungeon.exit() {
                return Answer::Escaped(minutes);
            } else if is_open(next) && !std::mem::replace(&mut is_marked[index(next)], true) {
                waiting.push_back((next, minutes));
            }
        }
    }
    Answer::Trapped
}

/// A lower bound on the calls that `backtracking.cpp` makes. It walks every route that does not
/// cross itself or the exit, which includes all the shortest routes to each cell.
pub(super) fn min_backtracking_calls(dungeon: &Dungeon) -> u64 {
    let minutes = distances(dungeon, dungeon.start());
    let mut cells: Vec<Position> =
        dungeon.size().positions().filter(|&cell| minutes[cell].is_some()).collect();
    cells.sort_by_key(|&cell| minutes[cell]);
    let mut routes: Grid<u64> = Grid::new(dungeon.size(), 0);
    routes[dungeon.start()] = 1;
    let mut total: u64 = 0;
    for cell in cells.into_iter().filter(|&cell| cell != dungeon.exit()) {
        total = total.saturating_add(routes[cell]);
        for next in dungeon.open_neighbours(cell).filter(|&next| minutes[next] > minutes[cell]) {
            routes[next] = routes[next].saturating_add(routes[cell]);
        }
    }
    total
}
