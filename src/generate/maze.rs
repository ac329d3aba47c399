//! A tree of passages that fills the grid, with a few walls knocked through to make loops.

use super::quarry::{Quarry, Spot, around, position, spot};
use super::{Outcome, Random, outcome};
use crate::dungeon::{Dungeon, Position, Size};
use crate::solve::distances;

/// A passage is left for an older one once in this many steps, which makes it branch.
const BRANCHING: usize = 16;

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

    let maze = quarry.dungeon(start, position(last));
    let minutes = distances(&maze, start);
    let farthest = size.positions().filter_map(|cell| minutes[cell]).max()?;
    let is_far = |&cell: &Position| {
        minutes[cell] >= Some(farthest - farthest / 4) && outcome.allows([start, cell])
    };
    let exits: Vec<Position> = size.positions().filter(is_far).collect();
    let mut maze = maze.with_ends(start, *exits.get(random.below(exits.len()))?);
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
        match around(growing[chosen], random.below(6))
            .find(|&next| quarry.is_rock_touching(next, 1))
        {
            Some(next) => {
                quarry.carve(next);
                growing.push(next);
                last = next;
            }
            None => _ = growing.swap_remove(chosen),
        }
    }
    last
}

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
