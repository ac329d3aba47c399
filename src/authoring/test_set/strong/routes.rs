//! Test cases of small and medium size. They test a search's moves, its order and its counting.
//!
//! A size or a share of rock is arbitrary unless a comment gives a reason.

use crate::authoring::test_set::cases::builder::{CaseBuilder, MIN_SIDE_FOR_WALL, with};
use crate::authoring::test_set::cases::shapes::{corners, open, scatter};
use crate::dungeon::{Dungeon, Orientation, Size, every_dungeon, from_one_line, sizes_with};
use crate::generate::{Outcome, corridor, maze, uniform};
use crate::solve::solve_reference;

/// An answer of 1, in each direction.
pub(super) fn adjacent_ends(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let size = builder.fit(with([1; 3], 2 - variant % 3, 2));
    let beside = size.neighbours([0; 3]).last().expect("both ends fit");
    let [start, exit] = if variant < 3 { [[0; 3], beside] } else { [beside, [0; 3]] };
    vec![open(size, start, exit)]
}

/// The exit is in the middle of an open box, so that longer routes arrive after the shortest.
pub(super) fn exit_in_the_middle(builder: &mut CaseBuilder, _: usize) -> Vec<Dungeon> {
    let size = builder.fit([3, 4, 5]);
    vec![builder.turned(&open(size, [0; 3], size.sides().map(|side| side / 2)))]
}

/// Three different sides in each order: of one and two digits, and past 16, where the limit allows.
fn uneven(builder: &CaseBuilder, order: usize) -> Size {
    let longest = builder.largest().sides().into_iter().max().expect("there are sides");
    let sides = if longest >= 20 { [7, 10, 20] } else { [longest / 2, longest * 3 / 4, longest] };
    builder.fit_in_order(sides.map(|side| side.max(1)), order)
}

pub(super) fn uneven_maze(builder: &mut CaseBuilder, order: usize) -> Vec<Dungeon> {
    let size = uneven(builder, order);
    vec![maze::dungeon(&mut builder.random, size, Outcome::Escape)]
}

pub(super) fn uneven_rock(builder: &mut CaseBuilder, order: usize) -> Vec<Dungeon> {
    let size = uneven(builder, order);
    vec![corners(&mut builder.random, size, 400_000)]
}

pub(super) fn small_maze(builder: &mut CaseBuilder, _: usize) -> Vec<Dungeon> {
    let size = builder.between(3, 11);
    vec![maze::dungeon(&mut builder.random, size, Outcome::Escape)]
}

/// From 20% of rock to 60%, and from 12% to 40% in a flat dungeon, where rock blocks more.
pub(super) fn scattered(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let size = builder.between(4, 16);
    let step = variant % 8;
    let is_flat = size.sides().contains(&1);
    let millionths = if is_flat { 120_000 + step * 40_000 } else { 200_000 + step * 57_000 };
    vec![corners(&mut builder.random, size, millionths)]
}

pub(super) fn roomy_trap(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let size = builder.between(3, 9);
    let random = &mut builder.random;
    Vec::from_iter((size.cells() > 2).then(|| match variant % 3 {
        0 => scatter(random, size, 250_000, Outcome::Trapped),
        1 => maze::dungeon(random, size, Outcome::Trapped),
        _ => corridor::quick(random, size, size.cells() / 3 + 2, Outcome::Trapped),
    }))
}

/// A corridor with the longest sides on two axes, and 1 to 4 cells on the third. It tests those two
/// axes as well as a full cube does, in far fewer bytes.
pub(super) fn slab(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let thickness = [2, 1, 3, 4][variant / 3];
    let size = builder.fit(with(builder.largest().sides(), variant % 3, thickness));
    vec![corridor::quick(&mut builder.random, size, size.cells(), Outcome::Escape)]
}

/// Along each axis: dense rock, a trap and sparse rock, each both ways, and all of that twice.
pub(super) const FULL_LENGTHS: usize = 3 * 3 * 2 * 2;

/// One side is the longest and the others are short, with an end in the first slice and in the last.
/// In an array that is one too small, the last slice shares its memory with something else.
pub(super) fn full_length(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let axis = variant % 3;
    let short = builder.between(3, 5).sides();
    let size = builder.fit(with(short, axis, builder.largest().sides()[axis]));
    let first = with(builder.random.cell(size), axis, 0);
    let last = with(builder.random.cell(size), axis, size.last()[axis]);
    if size.sides()[axis] < MIN_SIDE_FOR_WALL {
        return Vec::new();
    }
    let ends = if (variant / 3).is_multiple_of(2) { [last, first] } else { [first, last] };
    let (millionths, outcome) = match variant / 6 % 3 {
        0 => (600_000, Outcome::Escape),
        1 => (300_000, Outcome::Trapped),
        _ => (100_000, Outcome::Escape),
    };
    vec![uniform::dungeon(&mut builder.random, size, ends, millionths, outcome)]
}

/// The pattern, with rock added if it is smaller than the sizes allow. `None` if it is too large.
fn padded(builder: &CaseBuilder, pattern: &Dungeon) -> Option<Dungeon> {
    let size = builder.fit(pattern.size().sides());
    size.contains(pattern.size().last()).then(|| {
        Dungeon::from_fn(size, pattern.start(), pattern.exit(), |cell| pattern.is_open(cell))
    })
}

/// The only route first leads away from the exit, past each face of the ends' box in turn.
pub(super) fn detour(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    // The order of the axes changes fastest, and the first three mirror nothing.
    let turn = Orientation::nth(variant + variant / Orientation::ORDERS * Orientation::ORDERS);
    Vec::from_iter(padded(builder, &turn.dungeon(&from_one_line("S#E/.#./..."))))
}

/// Ends that touch at an edge, at a corner, or where one row ends and the next begins; a wall with a
/// diagonal gap; and loops whose first way round is not the shorter.
const PATTERNS: [&str; 7] =
    ["##S/E##", "S.#/.#E", "S#/##//##/#E", "##/#S//E#/##", "S.#/..#/##E", "E.S/#..", "S../.#./E.."];
pub(super) const GAPS: usize = PATTERNS.len() * Orientation::COUNT;

pub(super) fn gap(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let pattern = from_one_line(PATTERNS[variant % PATTERNS.len()]);
    Vec::from_iter(padded(builder, &Orientation::nth(variant / PATTERNS.len()).dungeon(&pattern)))
}

/// An escape that leaves a full queue, a long way through the same cells, the way back, and a trap.
pub(super) fn same_rock(builder: &mut CaseBuilder, _: usize) -> Vec<Dungeon> {
    let size = builder.between(4, 6);
    let far = corners(&mut builder.random, size, 100_000);
    let beside = far.open_neighbours(far.start()).last().expect("there is a way out");
    let next = far.open_neighbours(beside).filter(|&cell| cell != far.start()).last();
    let early = far.with_ends(far.start(), next.unwrap_or(beside));
    let back = far.with_ends(far.exit(), far.start());
    let trap =
        (size.cells() > 2).then(|| scatter(&mut builder.random, size, 100_000, Outcome::Trapped));
    [early, far, back].into_iter().chain(trap).collect()
}

/// The longest line.
const LENGTHS: usize = 30;
pub(super) const LINES: usize = 6 * (2 + LENGTHS);

/// Along each axis, both ways: the longest, the first with two digits, and then every length.
pub(super) fn line(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let length = match variant / 6 {
        0 => LENGTHS,
        1 => 10,
        later => later - 1,
    };
    let size = builder.fit(with([1; 3], variant % 3, length));
    let [start, exit] = if variant % 6 < 3 { [[0; 3], size.last()] } else { [size.last(), [0; 3]] };
    vec![open(size, start, exit)]
}

/// Where a counter, a marker such as `0x3f`, or a printed number changes its length.
const ROUND_ANSWERS: [usize; 9] = [256, 128, 100, 1000, 64, 10, 32, 512, 1024];
pub(super) const EXACT_ANSWERS: usize = 3 * ROUND_ANSWERS.len();

/// Each round answer and its two neighbours, in the least cube that holds it.
pub(super) fn exact_answer(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let minutes = ROUND_ANSWERS[variant / 3] - 1 + variant % 3;
    // A quick corridor opens at least two cells in five.
    let mut sizes = (2..=LENGTHS).map(|side| builder.fit([side; 3]));
    let size = sizes.find(|size| size.cells() * 2 / 5 > minutes).unwrap_or(builder.largest());
    let dungeon = corridor::quick(&mut builder.random, size, minutes, Outcome::Escape);
    Vec::from_iter((solve_reference(&dungeon).minutes() == Some(minutes as u32)).then_some(dungeon))
}

/// How many sizes have two, three or four cells.
pub(super) const TINY_SIZES: usize = 12;

pub(super) fn every_tiny_one(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let size = (2..=4).flat_map(sizes_with).nth(variant).expect("there are as many sizes");
    if builder.allows(size) { every_dungeon(size).collect() } else { Vec::new() }
}

/// A maze or scattered rock of any size.
pub(super) fn any(builder: &mut CaseBuilder) -> Dungeon {
    let drawn = builder.sizes.draw(&mut builder.random);
    let size = builder.fit(drawn.sides());
    match builder.random.below(3) {
        0 => maze::dungeon(&mut builder.random, size, Outcome::Escape),
        thirds => scatter(&mut builder.random, size, thirds * 300_000, Outcome::Any),
    }
}
