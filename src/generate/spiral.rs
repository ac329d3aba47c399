//! A route through almost half of all cells.
//!
//! The textbook serpentine leaves every other level as rock, and so opens a quarter of the cells.
//! But the wall of a spiral is itself a spiral. So the levels take the two in turn, and no open
//! cell lies above another except where the route goes down a level:
//!
//! ```text
//! outer     inner
//! .......   #######
//! ######.   ......#
//! .....#.   #####.#
//! .###.#.   #...#.#
//! .#...#.   #.###.#
//! .#####.   #.....#
//! .......   #######
//! ```

use super::quarry::{DOWN, EAST, NORTH, Quarry, SOUTH, Spot, WEST, around, position, spot, spots};
use crate::dungeon::{Size, Turn};

const CLOCKWISE: [i16; 4] = [EAST, SOUTH, WEST, NORTH];
const ONE_LEVEL: Spot = DOWN as Spot;

/// The route whose spirals are stacked along the first axis of `turn`.
pub(super) fn route(size: Size, turn: Turn) -> Vec<Spot> {
    let stacked = stack(turn.size(size));
    stacked.into_iter().map(|cell| spot(turn.origin(size, position(cell)))).collect()
}

/// The route from the top level to the bottom one.
fn stack(size: Size) -> Vec<Spot> {
    let [levels, rows, columns] = size.sides();
    let floor = Size::of([1, rows, columns]);
    let mut outer = wind(floor, spot([0, 0, 0]), &[]);
    let inner = wind(floor, spot([0, 1, 0]), &outer);
    // One must run outward, to begin near where the other ends. If that were `inner`, the join
    // would skip the whole outermost ring.
    outer.reverse();

    let mut quarry = Quarry::new(size);
    let mut route: Vec<Spot> = Vec::new();
    for level in 0..levels as Spot {
        let spiral = if level % 2 == 0 { &outer } else { &inner };
        let plan = spiral.iter().map(|cell| cell + level * ONE_LEVEL);
        let landing = route.last().map_or(outer[0], |above| above + ONE_LEVEL);
        quarry.carve(landing);
        route.push(landing);
        // Joining at the last cell beside the landing leaves no later one to touch it.
        let is_beside_landing = |cell: Spot| around(landing, 0).any(|next| next == cell);
        let Some(joined) = plan.clone().rposition(is_beside_landing) else { continue };
        for cell in plan.skip(joined) {
            if !quarry.is_rock_touching(cell, 1) {
                break;
            }
            quarry.carve(cell);
            route.push(cell);
        }
    }
    route
}

/// Walks inward from `start`, turning right wherever it would touch itself or enter `avoided`.
/// It is empty if `start` is outside or avoided.
fn wind(floor: Size, start: Spot, avoided: &[Spot]) -> Vec<Spot> {
    let mut quarry = Quarry::new(floor);
    let mut is_avoided = vec![false; spots(floor)];
    for &cell in avoided {
        is_avoided[usize::from(cell)] = true;
    }
    let mut spiral: Vec<Spot> = Vec::new();
    let can_start = quarry.is_rock_touching(start, 0) && !is_avoided[usize::from(start)];
    let mut next = can_start.then_some((start, 0));
    while let Some((cell, heading)) = next {
        quarry.carve(cell);
        spiral.push(cell);
        let to_the_right = (heading + 1) % CLOCKWISE.len();
        next = [heading, to_the_right]
            .map(|heading| (cell.wrapping_add_signed(CLOCKWISE[heading]), heading))
            .into_iter()
            .find(|&(cell, _)| quarry.is_rock_touching(cell, 1) && !is_avoided[usize::from(cell)]);
    }
    spiral
}
