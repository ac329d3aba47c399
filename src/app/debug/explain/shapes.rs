//! The dungeons that experiments are made with.

use crate::dungeon::{Dungeon, MOVES, Position, Size, sketch};
use crate::generate::{Outcome, Random, uniform};
use crate::shortest_route;
use crate::simd::Engine;

pub(super) const AXIS_NAMES: [&str; 3] = ["level", "row", "column"];
/// Enough for a fault that shows in one small dungeon in twenty to be seen several times.
const SURVEYED: usize = 120;
const TREES: usize = 30;
const LONGEST_SIDE: usize = 5;

pub(super) fn simplest() -> Dungeon {
    sketch("SE")
}

pub(super) fn random() -> Random {
    Random::new(0, 0, Engine::best())
}

fn small_size(random: &mut Random, least_side: usize) -> Size {
    Size::of([(); 3].map(|()| random.between(least_side, LONGEST_SIDE)))
}

/// Small dungeons of every shape and density.
pub(crate) fn survey() -> Vec<Dungeon> {
    let random = &mut random();
    let mut survey: Vec<Dungeon> = Vec::new();
    while survey.len() < SURVEYED {
        let (size, millionths) = (small_size(random, 1), random.pick(&[100_000, 350_000, 600_000]));
        if size.cells() > 1 {
            let ends = uniform::ends(random, size, Outcome::Any);
            survey.push(uniform::dungeon(random, size, ends, millionths, Outcome::Any));
        }
    }
    survey
}

/// Each has dead ends, and one route.
pub(super) fn trees() -> Vec<Dungeon> {
    let random = &mut random();
    let tree = |_| {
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
    (0..TREES).map(tree).collect()
}

/// Rock but for these cells, from the first to the last.
pub(super) fn corridor(size: Size, route: &[Position]) -> Dungeon {
    let mut dungeon = Dungeon::from_fn(size, route[0], route[route.len() - 1], |_| false);
    route.iter().for_each(|&cell| dungeon.set_open(cell, true));
    dungeon
}

/// With only a shortest route left open. `None` for a trap.
pub(super) fn only_route(dungeon: &Dungeon) -> Option<Dungeon> {
    Some(corridor(dungeon.size(), &shortest_route(dungeon)?))
}

/// A route of over 10,000 moves through the full cube, which never touches itself.
pub(super) fn long_route() -> (Size, Vec<Position>) {
    let cube = Size::of([crate::dungeon::MAX_SIDE; 3]);
    let dungeon =
        crate::generate::corridor::quick(&mut random(), cube, cube.cells(), Outcome::Escape);
    (cube, shortest_route(&dungeon).expect("it was asked to have a way out"))
}

/// Without rock, from a corner to the opposite one.
pub(super) fn open_box(sides: [usize; 3]) -> Dungeon {
    let size = Size::of(sides);
    Dungeon::from_fn(size, [0; 3], size.last(), |_| true)
}

/// With so many slices of rock before and after it along each axis, if there is room.
pub(super) fn walled(dungeon: &Dungeon, before: [usize; 3], after: [usize; 3]) -> Option<Dungeon> {
    let sides = dungeon.size().sides();
    let size = Size::checked([0, 1, 2].map(|axis| before[axis] + sides[axis] + after[axis]))?;
    let moved = |cell: Position| [0, 1, 2].map(|axis| cell[axis] + before[axis]);
    // Inside the first wall this wraps to a cell that is outside, and so is rock.
    let origin = |cell: Position| [0, 1, 2].map(|axis| cell[axis].wrapping_sub(before[axis]));
    let is_open = |cell: Position| dungeon.is_open(origin(cell));
    Some(Dungeon::from_fn(size, moved(dungeon.start()), moved(dungeon.exit()), is_open))
}

/// In the middle of rock, where no fault of the bounds can show.
pub(super) fn buried(dungeon: &Dungeon) -> Dungeon {
    walled(dungeon, [1; 3], [1; 3]).unwrap_or_else(|| dungeon.clone())
}
