//! The scenes, the most telling first.
//!
//! The order matters when files are few or capped. It opens with one dungeon for each way in which
//! a search can be stretched: length, a trap, area, nearness and choice. Then it repeats those along
//! each axis, and adds what one dungeon leaves for the next. Bulk comes last.

use std::ops::Range;

use super::stage::Stage;
use super::{extremes, faces, far_detours, near_copies, routes};
use crate::dungeon::Dungeon;
use crate::generate::SizeRange;

/// The version of the plan that asks for the files.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Version {
    One,
    /// Adds a long file, and the rows of [`ADDED_IN_VERSION_2`].
    Two,
}

/// Where a scene does its work.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Anywhere,
    /// At the start of a file, where the memory around a dungeon has never been written.
    First,
    /// In a file of its own, as it strains a whole file. Only where files are many.
    OwnFile,
    /// Stands in for those where files are few. It is of no use unless it fits whole.
    Squeezed,
}

pub(crate) struct Scene {
    pub(super) purpose: &'static str,
    pub(super) place: Place,
    pub(crate) dungeons: Vec<Dungeon>,
}

/// Makes one variant of a scene. It is empty if the sizes do not allow it.
type Make = fn(&mut Stage, usize) -> Vec<Dungeon>;

type Row = (&'static str, Place, Make, Range<usize>);

use Place::{Anywhere, First, OwnFile, Squeezed};

/// A row gives a scene for each of its variants. Their counts are a matter of budget.
#[rustfmt::skip]
const SCRIPT: &[Row] = &[
    ("the longest answers, over and over", OwnFile, extremes::longest_corridors, 19..20),
    ("every cell visited, over and over", OwnFile, extremes::open_boxes, 10..11),
    ("thousands of tiny dungeons", OwnFile, extremes::many, 2200..2201),
    ("a single dungeon, which is trapped", OwnFile, routes::roomy_trap, 3..4),

    ("the longest answer", Anywhere, extremes::longest_corridors, 1..2),
    ("a wall, with room on both hands", First, faces::wall, 0..1),
    ("every cell visited", Anywhere, extremes::open_boxes, 1..2),
    ("ends that touch", Anywhere, routes::next_door, 0..1),
    ("a maze with three different sides", Anywhere, routes::uneven_maze, 0..1),
    ("scattered rock with three different sides", Anywhere, routes::uneven_rock, 5..6),
    ("a wall that only a walk outside gets round", First, faces::probe, 0..3),
    ("an exit that is reached from every side", Anywhere, routes::crossroads, 0..1),
    ("the largest maze", Anywhere, extremes::maze, 0..1),
    ("a trap that takes in every cell", Anywhere, extremes::sealed_exit, 0..1),
    ("the largest size in dense rock", Anywhere, extremes::dense, 0..1),
    ("a route that leaves the box of its ends", Anywhere, routes::detour, 0..3),
    ("the widest frontier", Anywhere, extremes::wide_frontier, 0..1),
    ("a route along the edges", Anywhere, extremes::edges, 0..1),
    ("an early escape, and the same rock again", Anywhere, routes::same_rock, 0..1),
    ("an exit left just outside the next dungeon", Anywhere, faces::old_exit, 0..1),
    ("thin walls after a large dungeon", Anywhere, faces::thin_after, 0..3),
    ("a maze with three different sides", Anywhere, routes::uneven_maze, 1..4),
    ("ends that touch", Anywhere, routes::next_door, 1..6),
    ("a corridor in a thin slab", Anywhere, routes::slab, 0..3),
    ("a trap in which both ends can move", Anywhere, routes::roomy_trap, 0..3),
    ("scattered rock with three different sides", Anywhere, routes::uneven_rock, 0..5),
    ("a gap that only a wrong move gets through", Anywhere, routes::gap, 0..6),
    ("the longest answers, over and over", Squeezed, extremes::longest_corridors, 3..4),
    ("every cell visited, over and over", Squeezed, extremes::open_boxes, 4..5),
    ("over a thousand tiny dungeons", Squeezed, extremes::many, 1100..1101),
    ("a wall that only a walk outside gets round", First, faces::probe, 3..faces::PROBES),
    ("a wall, with room on both hands", First, faces::wall, 1..3),
    ("an exit left just outside the next dungeon", Anywhere, faces::old_exit, 1..3),
    ("a straight line", Anywhere, routes::line, 0..12),
    ("a small maze with loops", Anywhere, routes::small_maze, 0..8),
    ("scattered rock", Anywhere, routes::scattered, 0..8),
    ("walls on every face after a large dungeon", Anywhere, faces::all_after, 0..9),
    ("an answer at a power of two or ten", Anywhere, routes::exact_answer, 0..routes::EXACT_ANSWERS),
    ("a side just under the longest", Anywhere, extremes::nearly_largest, 0..3),
    ("the widest frontier", Anywhere, extremes::wide_frontier, 1..3),
    ("a route along the edges", Anywhere, extremes::edges, 1..2),
    ("the largest maze", Anywhere, extremes::maze, 1..4),
    ("the largest size in dense rock", Anywhere, extremes::dense, 1..5),

    ("an early escape, and the same rock again", Anywhere, routes::same_rock, 1..10),
    ("a route that leaves the box of its ends", Anywhere, routes::detour, 3..24),
    ("a gap that only a wrong move gets through", Anywhere, routes::gap, 6..routes::GAPS),
    ("a corridor in a thin slab", Anywhere, routes::slab, 3..12),
    ("a maze with three different sides", Anywhere, routes::uneven_maze, 4..12),
    ("a trap in which both ends can move", Anywhere, routes::roomy_trap, 4..64),
    ("a small maze with loops", Anywhere, routes::small_maze, 8..80),
    ("scattered rock", Anywhere, routes::scattered, 8..80),
    ("a straight line", Anywhere, routes::line, 12..routes::LINES),
    ("every dungeon of up to four cells", Anywhere, routes::every_tiny_one, 0..routes::TINY_SIZES),
];

/// Each row with the number of the row of [`SCRIPT`] that it goes before.
#[rustfmt::skip]
const ADDED_IN_VERSION_2: &[(usize, Row)] = &[
    (18, ("a route round the corner furthest from both ends", Anywhere, far_detours::round_the_far_corner, 0..1)),
    (21, ("a route from the first slice to the last", Anywhere, routes::full_length, 0..12)),
    (21, ("a route that goes far from both ends", Anywhere, far_detours::hairpin, 0..far_detours::HAIRPINS)),
    (21, ("a near-copy of the dungeon before", Anywhere, near_copies::small_pair, 0..7)),
    (30, ("a near-copy of the dungeon before", Anywhere, near_copies::large_pair, 0..1)),
    (31, ("a route from the first slice to the last", Anywhere, routes::full_length, 12..routes::FULL_LENGTHS)),
    (43, ("a near-copy of the dungeon before", Anywhere, near_copies::small_pair, 7..near_copies::SMALL_PAIRS)),
];

/// The rows in order, each with its own stream of random numbers.
fn rows(version: Version) -> Vec<(u64, &'static Row)> {
    let mut rows: Vec<(usize, &Row)> = Vec::new();
    if version == Version::Two {
        rows.extend(ADDED_IN_VERSION_2.iter().map(|(before, row)| (*before, row)));
    }
    let first_stream = SCRIPT.len() as u64;
    let added = (first_stream..).zip(rows);
    let mut all: Vec<(u64, (usize, &Row))> =
        added.chain((0..).zip(SCRIPT.iter().enumerate())).collect();
    all.sort_by_key(|&(_, (place, _))| place);
    all.into_iter().map(|(stream, (_, row))| (stream, row)).collect()
}

/// Each scene is made only when the iterator reaches it, and only if its place `is_wanted`.
pub(super) fn play(
    version: Version,
    seed: u64,
    sizes: SizeRange,
    is_wanted: impl Fn(Place) -> bool,
) -> impl Iterator<Item = Scene> {
    let rows = rows(version).into_iter().filter(move |(_, row)| is_wanted(row.1));
    let scenes = rows.flat_map(move |(stream, (purpose, place, make, variants))| {
        let mut stage = Stage::new(seed, stream, sizes);
        let scene =
            move |variant| Scene { purpose, place: *place, dungeons: make(&mut stage, variant) };
        variants.clone().map(scene)
    });
    scenes.filter(|scene| !scene.dungeons.is_empty())
}

/// Every scene that these sizes allow.
pub(crate) fn scenes(seed: u64, sizes: SizeRange) -> impl Iterator<Item = Scene> {
    play(Version::Two, seed, sizes, |_| true)
}
