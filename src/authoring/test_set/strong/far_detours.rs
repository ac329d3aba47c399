//! Dungeons whose ends are close together, while the only route goes as far away as it can. They
//! catch a search that looks only within some distance of its ends.

use super::stage::{Stage, WALLED, with};
use crate::dungeon::{Dungeon, Position, manhattan};

/// Along each axis, both ways.
pub(super) const HAIRPINS: usize = 6;

/// Two lanes with a wall between them, which ends one cell before the far face.
pub(super) fn hairpin(stage: &mut Stage, variant: usize) -> Vec<Dungeon> {
    let along = variant % 3;
    let longest = stage.largest().sides();
    let has_room = |axis: &usize| longest[*axis] >= WALLED;
    let Some(across) = [(along + 1) % 3, (along + 2) % 3].into_iter().find(has_room) else {
        return Vec::new();
    };
    let size = stage.fit(with(with([1; 3], along, longest[along]), across, WALLED));
    let last = size.last()[along];
    let [near, far] = if variant < 3 { [0, last] } else { [last, 0] };
    let lane = |number: usize| with(with([0; 3], along, near), across, number);
    let [start, exit] = stage.random.either_order([lane(0), lane(2)]);
    vec![Dungeon::from_fn(size, start, exit, |cell| cell[across] != 1 || cell[along] == far)]
}

/// Both ends are at one corner of the largest box, and the route goes round the opposite corner.
pub(super) fn round_the_far_corner(stage: &mut Stage, _: usize) -> Vec<Dungeon> {
    let size = stage.largest();
    let [level, row, column] = size.last();
    if column < 2 {
        return Vec::new();
    }
    let stops: [Position; 7] = [
        [0, 0, 0],
        [level, 0, 0],
        [level, row, 0],
        [level, row, column],
        [0, row, column],
        [0, 0, column],
        [0, 0, 2],
    ];
    let is_on_the_route = |cell: Position| {
        let is_between = |leg: &[Position]| {
            manhattan(leg[0], cell) + manhattan(cell, leg[1]) == manhattan(leg[0], leg[1])
        };
        stops.windows(2).any(is_between)
    };
    vec![stage.turned(&Dungeon::from_fn(size, stops[0], stops[6], is_on_the_route))]
}
