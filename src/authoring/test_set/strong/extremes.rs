//! Scenes at the largest size or in the greatest number. They try arrays, queues, counters and time.

use super::stage::{AXES, Stage, with};
use crate::authoring::test_set::shapes::{corners, open, scatter};
use crate::dungeon::{Dungeon, Position, Size, manhattan};
use crate::generate::fan::{fan, farthest_exit};
use crate::generate::{Outcome, corridor, maze};

/// How many of the largest dungeons hold as many cells as this many cubes. One is one.
fn as_much_as(cubes: usize, stage: &Stage) -> usize {
    const CUBE: usize = 27_000;
    /// Beyond this, dungeons are so small that no number of them takes long.
    const MOST: usize = 400;
    if cubes == 1 { 1 } else { (cubes * CUBE / stage.largest().cells()).min(MOST) }
}

/// One search for a long route, and turns of it. Any slip in an index cuts or shortens a corridor.
pub(super) fn longest_corridors(stage: &mut Stage, cubes: usize) -> Vec<Dungeon> {
    let size = stage.largest();
    let longest = corridor::longest(&mut stage.random, size, Outcome::Escape);
    (0..as_much_as(cubes, stage)).map(|_| stage.turned(&longest)).collect()
}

/// From a corner to the opposite one, which is the last cell to be reached.
pub(super) fn open_boxes(stage: &mut Stage, cubes: usize) -> Vec<Dungeon> {
    let size = stage.largest();
    (0..as_much_as(cubes, stage)).map(|_| corners(&mut stage.random, size, 0)).collect()
}

/// Tiny dungeons. Every 256th is larger, so that some cells lie untouched until a mark that is kept
/// in one byte comes round again.
pub(super) fn many(stage: &mut Stage, count: usize) -> Vec<Dungeon> {
    const BYTE_VALUES: usize = 256;
    let dungeon = |number: usize| {
        if number.is_multiple_of(BYTE_VALUES) {
            let size = stage.fit([5; 3]);
            return corners(&mut stage.random, size, 0);
        }
        let size = stage.between(1, 4);
        scatter(&mut stage.random, size, 350_000, Outcome::Any)
    };
    (1..=count).map(dungeon).collect()
}

/// Every fourth variant is a trap.
pub(super) fn maze(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let size = stage.largest();
    let is_trap = variant % 4 == 3 && size.cells() > 2;
    vec![maze::dungeon(
        &mut stage.random,
        size,
        if is_trap { Outcome::Trapped } else { Outcome::Escape },
    )]
}

/// Open but for the rock round an exit in a corner, so a search fills its queue and finds nothing.
pub(super) fn sealed_exit(stage: &mut Stage, _: usize) -> Vec<Dungeon> {
    let size = stage.largest();
    let is_open = |cell: Position| manhattan(cell, size.last()) != 1;
    vec![stage.turned(&Dungeon::from_fn(size, [0; 3], size.last(), is_open))]
}

/// Shares of rock around 0.69, at which the open cells of a cube cease to connect.
pub(super) fn dense(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let millionths = [600_000, 350_000, 680_000, 500_000, 720_000][variant];
    let size = stage.largest();
    vec![farthest_exit(&corners(&mut stage.random, size, millionths))]
}

/// The last variant is an open box from its centre. The fans are wider, but need a full cube.
pub(super) fn wide_frontier(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let reaches: Option<&[usize]> = [Some(&[8, 4, 2][..]), Some(&[8, 4]), None][variant];
    let size = stage.largest();
    let fan = reaches.map(fan).filter(|fan| fan.size() == size);
    let dungeon = fan.unwrap_or_else(|| open(size, size.sides().map(|side| side / 2), [0; 3]));
    vec![stage.turned(&dungeon)]
}

/// Only three edges are open, which lead from a corner to the opposite one over all six faces.
/// The variants go opposite ways.
pub(super) fn edges(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let (size, last) = (stage.largest(), stage.largest().last());
    let stops: [Position; 4] = [[0; 3], [0, 0, last[2]], [0, last[1], last[2]], last];
    let is_on_the_way = |cell: Position| {
        let is_between =
            |a: Position, b: Position| manhattan(a, cell) + manhattan(cell, b) == manhattan(a, b);
        stops.windows(2).any(|edge| is_between(edge[0], edge[1]))
    };
    let [start, exit] = if variant == 0 { [last, [0; 3]] } else { [[0; 3], last] };
    vec![Dungeon::from_fn(size, start, exit, is_on_the_way)]
}

/// One side is a cell short, so that the three cannot stand in for each other.
pub(super) fn nearly_largest(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let (axis, sides) = (AXES[variant], stage.largest().sides());
    let size: Size = stage.fit(with(sides, axis, sides[axis] - 1));
    vec![corners(&mut stage.random, size, 450_000)]
}
