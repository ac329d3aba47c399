//! Dungeons whose ends are close together, while the only route goes as far away as it can. They
//! catch a search that looks only within some distance of its ends.

use super::builder::{CaseBuilder, MIN_SIDE_FOR_WALL, with};
use super::shapes::is_on_path;
use crate::dungeon::{Dungeon, Position};

/// Along each axis, both ways.
pub(crate) const U_TURNS: usize = 6;

/// Two lanes with a wall between them, which ends one cell before the far face.
pub(crate) fn u_turn(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    let along = variant % 3;
    let longest = builder.largest().sides();
    let has_room = |axis: &usize| longest[*axis] >= MIN_SIDE_FOR_WALL;
    let Some(across) = [(along + 1) % 3, (along + 2) % 3].into_iter().find(has_room) else {
        return Vec::new();
    };
    let size = builder.fit(with(with([1; 3], along, longest[along]), across, MIN_SIDE_FOR_WALL));
    let last = size.last()[along];
    let [near, far] = if variant < 3 { [0, last] } else { [last, 0] };
    let lane = |number: usize| with(with([0; 3], along, near), across, number);
    let [start, exit] = builder.random.either_order([lane(0), lane(2)]);
    vec![Dungeon::from_fn(size, start, exit, |cell| cell[across] != 1 || cell[along] == far)]
}

/// Both ends are at one corner of the largest box, and the route goes round the opposite corner.
pub(crate) fn round_the_far_corner(builder: &mut CaseBuilder, _: usize) -> Vec<Dungeon> {
    let size = builder.largest();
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
    vec![
        builder
            .turned(&Dungeon::from_fn(size, stops[0], stops[6], |cell| is_on_path(cell, &stops))),
    ]
}
