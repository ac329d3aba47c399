//! The standard set's files of small and middling dungeons.

use std::collections::HashSet;

use crate::dungeon::{Dungeon, Position, Size, Turn, every_dungeon, sizes_with, sketch};
use crate::generate::{Outcome, Random, SizeRange, corridor, maze, uniform};

pub(super) fn sample(_: &mut Random) -> Vec<Dungeon> {
    ["S..../.###./.##../###.#//#####/#####/##.##/##...//#####/#####/#.###/####E", "S##/#E#/###"]
        .map(sketch)
        .into()
}

pub(super) fn one_dungeon(random: &mut Random) -> Vec<Dungeon> {
    vec![scatter(random, Size::of([4, 5, 6]), 200_000, Outcome::Trapped)]
}

pub(super) fn two_and_three_cells(random: &mut Random) -> Vec<Dungeon> {
    [2, 3].into_iter().flat_map(|cells| every_one(random, cells)).collect()
}

pub(super) fn four_cells(random: &mut Random) -> Vec<Dungeon> {
    every_one(random, 4)
}

/// The sizes only grow, so the memory just outside each dungeon has never been written.
pub(super) fn outside<const AXIS: usize>(random: &mut Random) -> Vec<Dungeon> {
    let turn = Turn::nth([0, 2, 1][AXIS]);
    let sizes =
        [[1, 2, 3], [1, 3, 3], [1, 3, 4], [1, 4, 4], [1, 4, 5], [2, 4, 5], [3, 4, 5], [30, 4, 5]];
    let splits = sizes.into_iter().flat_map(|sides| [1, 2].map(|axis| (Size::of(sides), axis)));
    splits
        .filter(|(size, axis)| size.sides()[*axis] >= 3)
        .map(|(size, axis)| turn.dungeon(&split(random, size, axis)))
        .collect()
}

pub(super) fn detours_and_gaps(random: &mut Random) -> Vec<Dungeon> {
    let shapes = [
        "S#E/.#./...",
        "S.#/.#E",
        "S#/##//##/#E",
        "##S/E##",
        "##/#S//E#/##",
        "S.#/..#/##E",
        "E.S/#..",
        "S../.#./E..",
    ];
    let turned = shapes
        .map(sketch)
        .into_iter()
        .flat_map(|shape| (0..Turn::COUNT).map(move |turn| Turn::nth(turn).dungeon(&shape)));
    shuffled(random, turned.collect())
}

pub(super) fn lines(random: &mut Random) -> Vec<Dungeon> {
    let mut lines = Vec::new();
    for (length, axis) in (5..=30).flat_map(|length| (0..3).map(move |axis| (length, axis))) {
        let size = Turn::nth(axis).size(Size::of([length, 1, 1]));
        let line = open(size, [0; 3], size.last());
        let back = line.with_ends(line.exit(), line.start());
        let blocked = scatter(random, size, 0, Outcome::Trapped);
        lines.extend([line, back, blocked]);
    }
    shuffled(random, lines)
}

/// Before each small dungeon, one that leaves open cells, an exit or rock just outside it.
pub(super) fn shrinking(random: &mut Random) -> Vec<Dungeon> {
    let mut file = Vec::new();
    for round in 0..18 {
        let (axis, inner) = (round % 3, between(random, 3, 5));
        let outer = Size::of(inner.sides().map(|side| side + 1));
        let trap = split(random, inner, (axis + 1) % 3);
        let mut start = trap.start();
        start[axis] = inner.last()[axis];
        let mut just_outside = start;
        just_outside[axis] += 1;
        file.extend(match round / 3 % 3 {
            0 => [open(outer, [0; 3], outer.last()), trap],
            1 => [open(outer, outer.last(), just_outside), trap.with_ends(start, trap.exit())],
            _ => [scatter(random, outer, 1_000_000, Outcome::Any), corners(random, inner, 0)],
        });
    }
    file
}

pub(super) fn same_size(random: &mut Random) -> Vec<Dungeon> {
    let mut file = Vec::new();
    for _ in 0..10 {
        let size = between(random, 4, 6);
        let far = corners(random, size, 200_000);
        let beside = far.open_neighbours(far.start()).last().expect("there is a way out");
        let early = far.with_ends(far.start(), beside);
        let back = far.with_ends(far.exit(), far.start());
        let trap = scatter(random, size, 200_000, Outcome::Trapped);
        let early_again = early.with_ends(early.exit(), early.start());
        file.extend([early, far, back, early_again, trap]);
    }
    file
}

pub(super) fn axis_orders(random: &mut Random) -> Vec<Dungeon> {
    let sizes = [[1, 4, 9], [2, 5, 11], [3, 4, 30]]
        .into_iter()
        .flat_map(|sides| (0..6).map(move |turn| Turn::nth(turn).size(Size::of(sides))));
    sizes
        .flat_map(|size| {
            [corners(random, size, 300_000), maze::dungeon(random, size, Outcome::Escape)]
        })
        .collect()
}

pub(super) fn traps(random: &mut Random) -> Vec<Dungeon> {
    let trap = |number: usize| {
        let size = between(random, 3, 9);
        match number % 4 {
            0 => maze::dungeon(random, size, Outcome::Trapped),
            1 => corridor::quick(random, size, size.cells() / 3, Outcome::Trapped),
            2 => split(random, size, number % 3),
            _ => scatter(random, size, 250_000, Outcome::Trapped),
        }
    };
    (0..64).map(trap).collect()
}

pub(super) fn flat(random: &mut Random) -> Vec<Dungeon> {
    let four = |axis: usize| {
        let size = Turn::nth(axis).size(Size::of([1, 30, 30]));
        let long_axis = usize::from(size.sides()[0] == 1);
        [
            corners(random, size, 0),
            split(random, size, long_axis),
            maze::dungeon(random, size, Outcome::Escape),
            corridor::quick(random, size, 900, Outcome::Escape),
        ]
    };
    (0..3).flat_map(four).collect()
}

pub(super) fn mazes(random: &mut Random) -> Vec<Dungeon> {
    let maze = |_: usize| {
        let size = between(random, 2, 11);
        maze::dungeon(random, size, Outcome::Escape)
    };
    (0..80).map(maze).collect()
}

pub(super) fn exact_answers(random: &mut Random) -> Vec<Dungeon> {
    let corridor = |distance: usize| {
        let side = (3..).find(|side| side * side * side * 2 / 5 > distance).expect("cubes grow");
        corridor::quick(random, Size::of([side; 3]), distance, Outcome::Escape)
    };
    let round = [10, 32, 64, 100, 128, 256, 512, 1000, 1024];
    round
        .into_iter()
        .flat_map(|round| [round - 1, round, round + 1])
        .chain([900, 2048])
        .map(corridor)
        .collect()
}

pub(super) fn many(random: &mut Random) -> Vec<Dungeon> {
    let tiny = |number: usize| {
        let size = Turn::nth(number % 6).size(Size::of([random.between(1, 2), 3, 4]));
        scatter(random, size, 400_000, Outcome::Any)
    };
    let mut file = distinct((0..2200).map(tiny).collect());
    // Cells that nothing touches for exactly 256 dungeons, after which a mark in one byte repeats.
    for at in (255..file.len()).step_by(256) {
        file[at] = corners(random, Size::of([5; 3]), 200_000);
    }
    file
}

pub(super) fn scattered(random: &mut Random) -> Vec<Dungeon> {
    let dungeon = |number: usize| {
        let size = between(random, 4, 16);
        corners(random, size, 200_000 + number * 8000)
    };
    (0..60).map(dungeon).collect()
}

pub(super) fn open(size: Size, start: Position, exit: Position) -> Dungeon {
    Dungeon::from_fn(size, start, exit, |_| true)
}

/// Random rock, with a way from one corner to the opposite one.
pub(super) fn corners(random: &mut Random, size: Size, millionths: usize) -> Dungeon {
    let start = size.last().map(|last| random.pick(&[0, last]));
    let exit = [0, 1, 2].map(|axis| size.last()[axis] - start[axis]);
    uniform::dungeon(random, size, [start, exit], millionths, Outcome::Escape)
}

/// Open but for one whole wall across `axis`, with an end on each side.
pub(super) fn split(random: &mut Random, size: Size, axis: usize) -> Dungeon {
    let last = size.last()[axis];
    let wall = random.between(1, last - 1);
    let mut ends = [random.cell(size), random.cell(size)];
    (ends[0][axis], ends[1][axis]) = (random.below(wall), random.between(wall + 1, last));
    ends.rotate_left(random.below(2));
    Dungeon::from_fn(size, ends[0], ends[1], |cell| cell[axis] != wall)
}

pub(super) fn scatter(
    random: &mut Random,
    size: Size,
    millionths: usize,
    outcome: Outcome,
) -> Dungeon {
    let ends = uniform::ends(random, size, outcome);
    uniform::dungeon(random, size, ends, millionths, outcome)
}

pub(super) fn distinct(mut dungeons: Vec<Dungeon>) -> Vec<Dungeon> {
    let mut seen: HashSet<Dungeon> = HashSet::new();
    dungeons.retain(|dungeon| seen.insert(dungeon.clone()));
    dungeons
}

fn between(random: &mut Random, low: usize, high: usize) -> Size {
    SizeRange { smallest: Size::of([low; 3]), largest: Size::of([high; 3]) }.draw(random)
}

fn every_one(random: &mut Random, cells: usize) -> Vec<Dungeon> {
    shuffled(random, sizes_with(cells).flat_map(every_dungeon).collect())
}

fn shuffled(random: &mut Random, mut dungeons: Vec<Dungeon>) -> Vec<Dungeon> {
    for last in (1..dungeons.len()).rev() {
        dungeons.swap(last, random.below(last + 1));
    }
    dungeons
}
