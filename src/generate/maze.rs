//! A tree of passages that fills the grid, with a few walls knocked through to make loops.
//!
//! A cell is opened only if it touches exactly one open cell, so the passages are connected and
//! close no loop. In such a tree the first route found is the only one, and a wrong search order
//! would pass. The loops give it a longer way to find.
//!
//! The rates of branching and of loops, and how far the exit lies, are arbitrary and frozen.

use super::quarry::{Quarry, Spot, position, spot};
use super::{Outcome, Random, outcome};
use crate::dungeon::{Dungeon, Position, Size};
use crate::solve::distances;

/// A passage is left for an older one once in this many steps, which makes it branch.
const BRANCHING: usize = 16;
/// The exit is among the cells in the last of this many parts of the greatest distance.
const DISTANCE_PARTS: u32 = 4;

pub(crate) fn dungeon(random: &mut Random, size: Size, outcome: Outcome) -> Dungeon {
    loop {
        let start = random.cell(size);
        if let Some(dungeon) = from_start(random, size, start, outcome) {
            return dungeon;
        }
    }
}

/// Fails only where a trap is wanted and every open cell touches the start.
pub(super) fn from_start(
    random: &mut Random,
    size: Size,
    start: Position,
    outcome: Outcome,
) -> Option<Dungeon> {
    let mut quarry = Quarry::new(size);
    let last = grow_tree(random, &mut quarry, spot(start));
    add_loops(random, &mut quarry);

    // `last` stands in as the exit until the distances are known.
    let maze = quarry.dungeon(start, position(last));
    let minutes = distances(&maze, start);
    let farthest = size.positions().filter_map(|cell| minutes[cell]).max()?;
    let far = farthest - farthest / DISTANCE_PARTS;
    let is_far = |&cell: &Position| {
        minutes[cell].is_some_and(|minutes| minutes >= far) && outcome.allows([start, cell])
    };
    let exits: Vec<Position> = size.positions().filter(is_far).collect();
    let exit = *exits.get(random.below(exits.len()))?;
    let mut maze = maze.with_ends(start, exit);
    outcome::force(random, &mut maze, outcome);
    Some(maze)
}

/// Carves every cell that can be carved without closing a loop, and returns the last.
fn grow_tree(random: &mut Random, quarry: &mut Quarry, root: Spot) -> Spot {
    quarry.carve(root);
    let (mut growing, mut last) = (vec![root], root);
    while let Some(newest) = growing.len().checked_sub(1) {
        let chosen =
            if random.below(BRANCHING) == 0 { random.below(growing.len()) } else { newest };
        match quarry.way_on(random, growing[chosen]) {
            Some(next) => {
                quarry.carve(next);
                growing.push(next);
                last = next;
            }
            None => {
                growing.swap_remove(chosen);
            }
        }
    }
    last
}

/// Opens √cells ÷ 2 of the walls that part two open cells of the tree.
fn add_loops(random: &mut Random, quarry: &mut Quarry) {
    let mut walls: Vec<Spot> = quarry
        .size
        .positions()
        .map(spot)
        .filter(|&wall| quarry.is_rock_touching(wall, 2))
        .collect();
    let loops = (quarry.size.cells().isqrt() / 2).min(walls.len());
    for _ in 0..loops {
        quarry.carve(walls.swap_remove(random.below(walls.len())));
    }
}
