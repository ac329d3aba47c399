//! The standard set's files of full cubes.
//!
//! Every number here is frozen, as is the order of the draws. One without a stated reason is
//! arbitrary.

use super::small::SIDE;
use crate::authoring::test_set::cases::shapes::{
    ALL_ROCK, corners, is_on_path, open, scatter, split,
};
use crate::dungeon::{Dungeon, Orientation, Position, Size, manhattan};
use crate::generate::fan::{CENTRE, fan, farthest_exit};
use crate::generate::{Outcome, Random, corridor, maze};

const LAST: usize = SIDE - 1;

fn cube() -> Size {
    Size::of([SIDE; 3])
}

fn turned(random: &mut Random, dungeon: &Dungeon) -> Dungeon {
    Orientation::nth(random.below(Orientation::COUNT)).dungeon(dungeon)
}

pub(super) fn faces_and_edges(random: &mut Random) -> Vec<Dungeon> {
    let on_face = |cell: Position| cell.contains(&0) || cell.contains(&LAST);
    let [row, column] = [(); 2].map(|()| random.between(5, LAST - 5));
    let shell = Dungeon::from_fn(cube(), [0, row, column], [LAST, column, row], on_face);
    // Seven edges in one line, which touches all six faces and all eight corners.
    let tour: [Position; 8] =
        [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1], [1, 0, 0]]
            .map(|corner| corner.map(|far| far * LAST));
    let edges = Dungeon::from_fn(cube(), tour[0], tour[7], |cell| is_on_path(cell, &tour));
    vec![
        turned(random, &shell),
        edges.with_ends(edges.exit(), edges.start()),
        turned(random, &edges),
    ]
}

pub(super) fn widest_frontier(random: &mut Random) -> Vec<Dungeon> {
    let shapes = [open(cube(), CENTRE, [0; 3]), fan(&[8, 4]), fan(&[8, 4, 2])];
    shapes.iter().map(|shape| turned(random, shape)).collect()
}

pub(super) fn nearly_cubes(random: &mut Random) -> Vec<Dungeon> {
    let sizes =
        [[SIDE - 1, SIDE, SIDE], [SIDE, SIDE - 1, SIDE], [SIDE, SIDE, SIDE - 1], [SIDE - 1; 3]];
    sizes.map(|sides| corners(random, Size::of(sides), 350_000)).into()
}

pub(super) fn traps(random: &mut Random) -> Vec<Dungeon> {
    let sealed = Dungeon::from_fn(cube(), [0; 3], CENTRE, |cell| manhattan(cell, CENTRE) != 1);
    let axis = random.below(3);
    vec![
        turned(random, &sealed),
        split(random, cube(), axis),
        maze::dungeon(random, cube(), Outcome::Trapped),
        scatter(random, cube(), ALL_ROCK, Outcome::Trapped),
    ]
}

pub(super) fn mazes(random: &mut Random) -> Vec<Dungeon> {
    (0..4).map(|_| maze::dungeon(random, cube(), Outcome::Escape)).collect()
}

/// Around 69% of rock, the open cells of a cubic grid stop joining up across it.
pub(super) fn dense(random: &mut Random) -> Vec<Dungeon> {
    [500_000, 600_000, 650_000, 680_000, 720_000]
        .map(|millionths| farthest_exit(&corners(random, cube(), millionths)))
        .into()
}

/// From each corner to the opposite one, then twice with a little rock.
pub(super) fn open_cubes(random: &mut Random) -> Vec<Dungeon> {
    let diagonal = open(cube(), [0; 3], cube().last());
    let first = random.below(Orientation::MIRRORINGS);
    let mirrored = (0..Orientation::MIRRORINGS).map(|step| {
        let mirroring = (first + step) % Orientation::MIRRORINGS;
        Orientation::nth(mirroring * Orientation::ORDERS).dungeon(&diagonal)
    });
    mirrored.chain([10_000, 50_000].map(|millionths| corners(random, cube(), millionths))).collect()
}

pub(super) fn corridors(random: &mut Random) -> Vec<Dungeon> {
    let longest = corridor::longest(random, cube(), Outcome::Escape);
    let mut file = vec![corridor::quick(random, cube(), 12_000, Outcome::Trapped)];
    // At and beside likely values for "infinity".
    for distance in [4095, 4096, 5000, 8192, 9999, 10_000, 10_001] {
        file.push(corridor::quick(random, cube(), distance, Outcome::Escape));
    }
    // Eleven more make 19 cubes, the fewest that pass 512 KiB. As 7 and the number of turns share
    // no factor, no turn comes twice.
    let first = random.below(Orientation::COUNT);
    file.extend(
        (0..11).map(|step| {
            Orientation::nth((first + 7 * step) % Orientation::COUNT).dungeon(&longest)
        }),
    );
    file
}
