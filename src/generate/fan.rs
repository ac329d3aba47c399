//! Full cubes whose frontier is far wider than an open cube's.

use crate::dungeon::{Dungeon, Position, Size};
use crate::solve::distances;

pub(crate) const CENTRE: Position = [15; 3];

/// Walled passages fork at each of `reaches` along each axis, so that all their mouths open into
/// the cube in the same minute. The reaches must add up to less than 15.
pub(crate) fn fan(reaches: &[usize]) -> Dungeon {
    let cube = Size::of([30; 3]);
    let mut passages: Vec<Position> = Vec::new();
    let mut mouths = vec![CENTRE];
    for (&reach, axis) in reaches.iter().flat_map(|reach| (0..3).map(move |axis| (reach, axis))) {
        for fork in std::mem::take(&mut mouths) {
            let at = |coordinate: usize| {
                [0, 1, 2].map(|other| if other == axis { coordinate } else { fork[other] })
            };
            passages.extend((fork[axis] - reach + 1..fork[axis] + reach).map(at));
            mouths.extend([at(fork[axis] - reach), at(fork[axis] + reach)]);
        }
    }
    let mut dungeon = Dungeon::from_fn(cube, CENTRE, mouths[0], |_| true);
    passages
        .iter()
        .flat_map(|&cell| cube.neighbours(cell))
        .for_each(|wall| dungeon.set_open(wall, false));
    passages.iter().chain(&mouths).for_each(|&cell| dungeon.set_open(cell, true));
    farthest_exit(&dungeon)
}

/// Moves the exit to the last cell to be reached. The start must have an open neighbour.
pub(crate) fn farthest_exit(dungeon: &Dungeon) -> Dungeon {
    let minutes = distances(dungeon, dungeon.start());
    let exit =
        dungeon.size().positions().max_by_key(|&cell| minutes[cell]).expect("there are cells");
    dungeon.with_ends(dungeon.start(), exit)
}
