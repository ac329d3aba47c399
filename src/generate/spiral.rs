//! A route through almost half of all cells.
//!
//! The wall of a spiral is itself a spiral. So the levels take the two in turn, and no open cell
//! lies above another except where the route climbs.

use super::quarry::{Quarry, STEPS, Spot, around, position, spot};
use crate::dungeon::{Size, Turn};

const UP: Spot = STEPS[1] as Spot;
const CLOCKWISE: [i16; 4] = [STEPS[5], STEPS[3], STEPS[4], STEPS[2]];

/// The route that climbs along the first axis of `turn`.
pub(super) fn route(size: Size, turn: Turn) -> Vec<Spot> {
    let stacked = stack(turn.size(size));
    stacked.into_iter().map(|cell| spot(turn.origin(size, position(cell)))).collect()
}

fn stack(size: Size) -> Vec<Spot> {
    let [levels, rows, columns] = size.sides();
    let floor = Size::of([1, rows, columns]);
    let mut outer = wind(floor, spot([0, 0, 0]), &[]);
    let inner = wind(floor, spot([0, 1, 0]), &outer);
    // Joining the other way round would skip the whole outermost ring.
    outer.reverse();

    let mut quarry = Quarry::new(size);
    let mut route: Vec<Spot> = Vec::new();
    for (level, plan) in (0..levels as Spot).zip([&outer, &inner].into_iter().cycle()) {
        let landing =
            route.last().map_or(plan.first().copied().unwrap_or_default(), |below| below + UP);
        quarry.carve(landing);
        route.push(landing);
        let plan = plan.iter().map(|cell| cell + level * UP);
        let joined = plan.clone().rposition(|cell| around(landing, 0).any(|next| next == cell));
        for cell in plan.skip(joined.unwrap_or(usize::MAX)) {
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
fn wind(floor: Size, start: Spot, avoided: &[Spot]) -> Vec<Spot> {
    let mut quarry = Quarry::new(floor);
    let mut is_avoided = vec![false; 3 * usize::from(UP)];
    avoided.iter().for_each(|&cell| is_avoided[usize::from(cell)] = true);
    let mut spiral: Vec<Spot> = Vec::new();
    let mut next = Some((start, 0))
        .filter(|_| quarry.is_rock_touching(start, 0) && !is_avoided[usize::from(start)]);
    while let Some((cell, heading)) = next {
        quarry.carve(cell);
        spiral.push(cell);
        next = [heading, (heading + 1) % 4]
            .map(|heading| (cell.wrapping_add_signed(CLOCKWISE[heading]), heading))
            .into_iter()
            .find(|&(cell, _)| quarry.is_rock_touching(cell, 1) && !is_avoided[usize::from(cell)]);
    }
    spiral
}
