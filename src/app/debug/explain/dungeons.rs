//! The dungeons that the experiments use.

use crate::dungeon::{Dungeon, MOVES, Position, Size, from_one_line};
use crate::generate::{Outcome, Random, uniform};
use crate::shortest_route;
use crate::simd::Engine;

pub(super) const AXIS_NAMES: [&str; 3] = ["level", "row", "column"];
/// Enough for a mistake that shows in one small dungeon in twenty to be seen several times.
const SMALL_RANDOM_COUNT: usize = 120;
const MAZE_COUNT: usize = 30;
const SMALL_SIDE: usize = 5;

pub(super) fn simplest() -> Dungeon {
    from_one_line("SE")
}

fn random() -> Random {
    Random::new(0, 0, Engine::best())
}

fn small_size(random: &mut Random, min_side: usize) -> Size {
    Size::of([(); 3].map(|()| random.between(min_side, SMALL_SIDE)))
}

/// Small dungeons of every shape and density.
pub(crate) fn small_random() -> Vec<Dungeon> {
    let random = &mut random();
    let mut dungeons: Vec<Dungeon> = Vec::new();
    while dungeons.len() < SMALL_RANDOM_COUNT {
        let size = small_size(random, 1);
        let millionths = random.pick(&[100_000, 350_000, 600_000]);
        if size.cells() > 1 {
            let ends = uniform::ends(random, size, Outcome::Any);
            dungeons.push(uniform::dungeon(random, size, ends, millionths, Outcome::Any));
        }
    }
    dungeons
}

/// Small mazes with dead ends and no loops.
pub(super) fn single_route_mazes() -> Vec<Dungeon> {
    let random = &mut random();
    let maze = |_| {
        let size = small_size(random, 2);
        let mut open: Vec<Position> = vec![random.cell(size)];
        // A cell that touches only one open cell closes no loop.
        for _ in 0..size.cells() * size.cells() {
            let cell = random.cell(size);
            let touched = MOVES
                .iter()
                .filter_map(|&by| size.step(cell, by))
                .filter(|next| open.contains(next));
            if touched.count() == 1 && !open.contains(&cell) {
                open.push(cell);
            }
        }
        corridor(size, &open)
    };
    (0..MAZE_COUNT).map(maze).collect()
}

/// Only these cells are open. The first is the start, and the last is the exit.
pub(super) fn corridor(size: Size, route: &[Position]) -> Dungeon {
    let mut dungeon = Dungeon::from_fn(size, route[0], route[route.len() - 1], |_| false);
    route.iter().for_each(|&cell| dungeon.set_open(cell, true));
    dungeon
}

/// The dungeon with only a shortest route left open. `None` if it has no route.
pub(super) fn only_route(dungeon: &Dungeon) -> Option<Dungeon> {
    Some(corridor(dungeon.size(), &shortest_route(dungeon)?))
}

/// A winding route that never touches itself. In a cube of side 30 it has over 10,000 moves.
pub(super) fn long_route(size: Size) -> Vec<Position> {
    let dungeon =
        crate::generate::corridor::quick(&mut random(), size, size.cells(), Outcome::Escape);
    shortest_route(&dungeon).expect("it was asked to have a way out")
}

/// Three numbers: `value` for this axis, and `others` for the other two.
pub(super) fn along(axis: usize, value: usize, others: usize) -> [usize; 3] {
    [0, 1, 2].map(|each| if each == axis { value } else { others })
}

/// A dungeon without rock, with the start and the exit in opposite corners.
pub(super) fn open_box(sides: [usize; 3]) -> Dungeon {
    let size = Size::of(sides);
    Dungeon::from_fn(size, [0; 3], size.last(), |_| true)
}

/// The dungeon with this many layers of rock before and after it along each axis, if there is room.
pub(super) fn padded(dungeon: &Dungeon, before: [usize; 3], after: [usize; 3]) -> Option<Dungeon> {
    let sides = dungeon.size().sides();
    let size = Size::checked([0, 1, 2].map(|axis| before[axis] + sides[axis] + after[axis]))?;
    let moved = |cell: Position| [0, 1, 2].map(|axis| cell[axis] + before[axis]);
    // Inside the first wall this wraps to a cell that is outside, and so is rock.
    let origin = |cell: Position| [0, 1, 2].map(|axis| cell[axis].wrapping_sub(before[axis]));
    let is_open = |cell: Position| dungeon.is_open(origin(cell));
    Some(Dungeon::from_fn(size, moved(dungeon.start()), moved(dungeon.exit()), is_open))
}

/// The dungeon surrounded by rock, so that a wrong bounds check has no effect.
pub(super) fn inside_rock(dungeon: &Dungeon) -> Dungeon {
    padded(dungeon, [1; 3], [1; 3]).unwrap_or_else(|| dungeon.clone())
}
