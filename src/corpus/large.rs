//! The standard set's files of full cubes.

use super::small::{corners, open, scatter, split};
use crate::dungeon::{Dungeon, Position, Size, Turn, manhattan};
use crate::generate::fan::{CENTRE, fan, farthest_exit};
use crate::generate::{Outcome, Random, corridor, maze};

fn cube() -> Size {
    Size::of([30; 3])
}

fn turned(random: &mut Random, dungeon: &Dungeon) -> Dungeon {
    Turn::nth(random.below(Turn::COUNT)).dungeon(dungeon)
}

pub(super) fn faces_and_edges(random: &mut Random) -> Vec<Dungeon> {
    let faces = |cell: Position| cell.iter().filter(|&&coordinate| coordinate % 29 == 0).count();
    let [row, column] = [(); 2].map(|()| random.between(5, 24));
    let shell =
        Dungeon::from_fn(cube(), [0, row, column], [29, column, row], |cell| faces(cell) >= 1);
    // Seven edges in one line, which touches all six faces and all eight corners.
    let tour: [Position; 8] = [0, 1, 3, 2, 6, 7, 5, 4]
        .map(|corner| [corner / 4, corner / 2 % 2, corner % 2].map(|far| far * 29));
    let on_tour = |cell: Position| {
        tour.windows(2).any(|edge| manhattan(edge[0], cell) + manhattan(cell, edge[1]) == 29)
    };
    let edges = Dungeon::from_fn(cube(), tour[0], tour[7], on_tour);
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
    let sizes = [[29, 30, 30], [30, 29, 30], [30, 30, 29], [29, 29, 29]];
    sizes.map(|sides| corners(random, Size::of(sides), 350_000)).into()
}

pub(super) fn traps(random: &mut Random) -> Vec<Dungeon> {
    let sealed = Dungeon::from_fn(cube(), [0; 3], CENTRE, |cell| manhattan(cell, CENTRE) != 1);
    let axis = random.below(3);
    vec![
        turned(random, &sealed),
        split(random, cube(), axis),
        maze::dungeon(random, cube(), Outcome::Trapped),
        scatter(random, cube(), 1_000_000, Outcome::Trapped),
    ]
}

pub(super) fn mazes(random: &mut Random) -> Vec<Dungeon> {
    (0..4).map(|_| maze::dungeon(random, cube(), Outcome::Escape)).collect()
}

pub(super) fn dense(random: &mut Random) -> Vec<Dungeon> {
    [500_000, 600_000, 650_000, 680_000, 720_000]
        .map(|millionths| farthest_exit(&corners(random, cube(), millionths)))
        .into()
}

/// From each corner to the opposite one, then twice with a little rock.
pub(super) fn open_cubes(random: &mut Random) -> Vec<Dungeon> {
    let diagonal = open(cube(), [0; 3], cube().last());
    let first = random.below(8);
    let mirrored = (first..first + 8).map(|mirrors| Turn::nth(mirrors % 8 * 6).dungeon(&diagonal));
    mirrored.chain([10_000, 50_000].map(|millionths| corners(random, cube(), millionths))).collect()
}

pub(super) fn corridors(random: &mut Random) -> Vec<Dungeon> {
    let longest = corridor::longest(random, cube(), Outcome::Escape);
    let mut file = vec![corridor::quick(random, cube(), 12_000, Outcome::Trapped)];
    for distance in [4095, 4096, 5000, 8192, 9999, 10_000, 10_001] {
        file.push(corridor::quick(random, cube(), distance, Outcome::Escape));
    }
    let first = random.below(Turn::COUNT);
    file.extend((0..11).map(|step| Turn::nth((first + 7 * step) % Turn::COUNT).dungeon(&longest)));
    file
}
