//! Gives a dungeon the outcome asked for by changing few cells, and none if it has it already.

use std::collections::VecDeque;

use super::{Outcome, Random};
use crate::dungeon::{Dungeon, Grid, Position};
use crate::solve::{Answer, Solver};

/// The range of cells that each end of a forced trap keeps, where the dungeon has them.
const ROOM: (usize, usize) = (4, 12);

/// For [`Outcome::Trapped`] the two ends must not be neighbours.
pub(super) fn force(random: &mut Random, dungeon: &mut Dungeon, outcome: Outcome) {
    thread_local!(static SOLVER: std::cell::RefCell<Solver> = Solver::new().into());
    let is_trapped = || SOLVER.with_borrow_mut(|solver| solver.solve(dungeon)) == Answer::Trapped;
    match outcome {
        Outcome::Escape if is_trapped() => dig(dungeon),
        Outcome::Trapped if !is_trapped() => wall_off(random, dungeon),
        _ => {}
    }
}

/// Opens the fewest rock cells that join the ends: a search in which only rock costs.
fn dig(dungeon: &mut Dungeon) {
    let (size, start) = (dungeon.size(), dungeon.start());
    let mut came_from: Grid<Option<Position>> = Grid::new(size, None);
    came_from[start] = Some(start);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != dungeon.exit()) {
        for next in size.neighbours(cell) {
            if came_from[next].is_none() {
                came_from[next] = Some(cell);
                if dungeon.is_open(next) { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
    let mut cell = dungeon.exit();
    while let Some(before) = came_from[cell].filter(|_| cell != start) {
        dungeon.set_open(before, true);
        cell = before;
    }
}

/// Floods out from one end's room, and turns the flood's edge to rock where it was shortest.
fn wall_off(random: &mut Random, dungeon: &mut Dungeon) {
    let mut ends = [dungeon.start(), dungeon.exit()];
    ends.rotate_left(random.below(2));
    let wanted = random.between(ROOM.0, ROOM.1).min(dungeon.size().cells() / 8 + 2);
    let [mut flood, far_room] = rooms(dungeon, ends, wanted);
    let room = flood.len();

    let mut seen = Grid::new(dungeon.size(), false);
    let mut by_far_room = Grid::new(dungeon.size(), false);
    flood.iter().for_each(|&cell| seen[cell] = true);
    far_room
        .iter()
        .flat_map(|&cell| dungeon.open_neighbours(cell))
        .for_each(|cell| by_far_room[cell] = true);

    // The edge is the cells not yet flooded from, and those stopped beside the far room.
    let mut stopped: Vec<Position> = Vec::new();
    let mut shortest = (usize::MAX, 0..0, 0);
    let mut done = 0;
    while let Some(&cell) = flood.get(done) {
        for next in dungeon.open_neighbours(cell) {
            if !std::mem::replace(&mut seen[next], true) {
                if by_far_room[next] { &mut stopped } else { &mut flood }.push(next);
            }
        }
        done += 1;
        let edge = flood.len() - done + stopped.len();
        if done >= room && edge < shortest.0 {
            shortest = (edge, done..flood.len(), stopped.len());
        }
    }
    let (_, waiting, stopped_count) = shortest;
    for &cell in flood[waiting].iter().chain(&stopped[..stopped_count]) {
        dungeon.set_open(cell, false);
    }
}

/// Grows two rooms in turn, to `wanted` cells each or as far as they go without touching.
fn rooms(dungeon: &Dungeon, ends: [Position; 2], wanted: usize) -> [Vec<Position>; 2] {
    let mut rooms = ends.map(|end| vec![end]);
    for own in (0..2 * (wanted - 1)).map(|turn| turn % 2) {
        let is_free = |&cell: &Position| {
            !rooms[own].contains(&cell)
                && !dungeon.open_neighbours(cell).any(|next| rooms[1 - own].contains(&next))
        };
        let next = rooms[own].iter().flat_map(|&cell| dungeon.open_neighbours(cell)).find(is_free);
        rooms[own].extend(next);
    }
    rooms
}
