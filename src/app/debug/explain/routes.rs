//! What a solution makes of bends, of dead ends and of a choice of routes.

use super::finding::{Found, Kind};
use super::lab::{Lab, Reply};
use super::shapes;
use crate::Dungeon;
use crate::dungeon::cells_in;

/// Closing cells of a larger dungeon would also cure an array that is too small.
const MOST_CELLS: usize = 1000;

/// Goes from corridors, to mazes with one route, to the failure. The first that is wrong tells.
pub(super) fn choices(lab: &mut Lab<'_, '_>) -> Found {
    let [dungeon] = lab.file else { return Ok(None) };
    let Some(own_route) = shapes::only_route(dungeon) else { return Ok(None) };
    if !lab.failure.has_answered() || cells_in(lab.file) > MOST_CELLS {
        return Ok(None);
    }
    let failure = Reply { said: lab.failure.said.first().copied(), right: lab.failure.right[0] };
    let trees = shapes::trees();
    let corridors: Vec<Dungeon> =
        [own_route].into_iter().chain(trees.iter().filter_map(shapes::only_route)).collect();
    if !lab.ask(&corridors)?.iter().all(Reply::is_right) {
        return Ok(None);
    }
    let (mishap, replies) = (lab.failure.mishap(), lab.ask(&trees)?);
    let wrong: Vec<&Reply> = replies.iter().filter(|reply| !reply.is_right()).collect();
    match failure.excess() {
        Some(1..) if wrong.is_empty() => Kind::Order.found(format!(
            "It finds a way out, but not the shortest: it {mishap}, and is right wherever there is only \
             one route. Look at the order in which cells are taken: the oldest must come first, as from a queue."
        )),
        Some(_) if wrong.iter().all(|reply| reply.excess().is_some()) => Kind::Count.found(format!(
            "It {mishap}, and is right once the cells off the route are rock. It counts cells that are \
             not on the way: each cell needs its own time, one more than that of the cell before it."
        )),
        None if wrong.iter().all(|reply| reply.excess().is_none()) => Kind::Moves.found(
            "It follows every corridor, but can miss the exit where the way forks. Look for a `return`, \
             `break` or `else` that keeps it from trying all six neighbours, and at which cell it marks.",
        ),
        _ => Ok(None),
    }
}
