//! Test cases of the largest size, or with very many dungeons. They test arrays, queues, counters
//! and running time.

use crate::authoring::test_set::cases::builder::{AXES, CaseBuilder, with};
use crate::authoring::test_set::cases::shapes::{corners, is_on_path, open, scatter};
use crate::dungeon::{Dungeon, Position, Size, manhattan};
use crate::generate::fan::{fan, farthest_exit};
use crate::generate::{Outcome, corridor, maze};

/// How many dungeons of the largest allowed size have as many cells as `cubes` full cubes. One cube
/// always gives one dungeon.
fn as_much_as(cubes: usize, builder: &CaseBuilder) -> usize {
    const CUBE: usize = 27_000;
    /// Beyond this, dungeons are so small that no number of them takes long.
    const MOST: usize = 400;
    if cubes == 1 { 1 } else { (cubes * CUBE / builder.largest().cells()).min(MOST) }
}

/// One long corridor, rotated and mirrored. Any wrong index blocks it or gives a short cut.
pub(super) fn longest_corridors(builder: &mut CaseBuilder, cubes: usize) -> Vec<Dungeon> {
    let size = builder.largest();
    let longest = corridor::longest(&mut builder.random, size, Outcome::Escape);
    (0..as_much_as(cubes, builder)).map(|_| builder.turned(&longest)).collect()
}

/// From a corner to the opposite one, which is the last cell to be reached.
pub(super) fn open_boxes(builder: &mut CaseBuilder, cubes: usize) -> Vec<Dungeon> {
    let size = builder.largest();
    (0..as_much_as(cubes, builder)).map(|_| corners(&mut builder.random, size, 0)).collect()
}

/// Tiny dungeons. Every 256th is larger, so that some cells stay unvisited until a visit counter of
/// one byte repeats.
pub(super) fn many(builder: &mut CaseBuilder, count: usize) -> Vec<Dungeon> {
    const BYTE_VALUES: usize = 256;
    let dungeon = |number: usize| {
        if number.is_multiple_of(BYTE_VALUES) {
            let size = builder.fit([5; 3]);
            return corners(&mut builder.random, size, 0);
        }
        let size = builder.between(1, 4);
        scatter(&mut builder.random, size, 350_000, Outcome::Any)
    };
    (1..=count).map(dungeon).collect()
}

/// Every fourth variant is a trap.
pub(super) fn maze(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let size = builder.largest();
    let is_trap = variant % 4 == 3 && size.cells() > 2;
    vec![maze::dungeon(
        &mut builder.random,
        size,
        if is_trap { Outcome::Trapped } else { Outcome::Escape },
    )]
}

/// Open but for the rock round an exit in a corner, so a search fills its queue and finds nothing.
pub(super) fn sealed_exit(builder: &mut CaseBuilder, _: usize) -> Vec<Dungeon> {
    let size = builder.largest();
    let is_open = |cell: Position| manhattan(cell, size.last()) != 1;
    vec![builder.turned(&Dungeon::from_fn(size, [0; 3], size.last(), is_open))]
}

/// Shares of rock around 0.69, at which the open cells of a cube cease to connect.
pub(super) fn dense(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let millionths = [600_000, 350_000, 680_000, 500_000, 720_000][variant];
    let size = builder.largest();
    vec![farthest_exit(&corners(&mut builder.random, size, millionths))]
}

/// The last variant is an open box from its centre. The fans are wider, but need a full cube.
pub(super) fn wide_frontier(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let reaches: Option<&[usize]> = [Some(&[8, 4, 2][..]), Some(&[8, 4]), None][variant];
    let size = builder.largest();
    let fan = reaches.map(fan).filter(|fan| fan.size() == size);
    let dungeon = fan.unwrap_or_else(|| open(size, size.sides().map(|side| side / 2), [0; 3]));
    vec![builder.turned(&dungeon)]
}

/// Only three edges are open, which lead from a corner to the opposite one over all six faces.
/// The variants go opposite ways.
pub(super) fn edges(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let size = builder.largest();
    let last = builder.largest().last();
    let stops: [Position; 4] = [[0; 3], [0, 0, last[2]], [0, last[1], last[2]], last];
    let [start, exit] = if variant == 0 { [last, [0; 3]] } else { [[0; 3], last] };
    vec![Dungeon::from_fn(size, start, exit, |cell| is_on_path(cell, &stops))]
}

/// One side is a cell shorter than the others, which catches a solution that mixes up the sides.
pub(super) fn nearly_largest(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let axis = AXES[variant];
    let sides = builder.largest().sides();
    let size: Size = builder.fit(with(sides, axis, sides[axis] - 1));
    vec![corners(&mut builder.random, size, 450_000)]
}
