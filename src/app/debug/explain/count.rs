//! Its number is off by a rule, or it counts something else.

use super::finding::{Found, Kind, listed};
use super::lab::{Lab, Reply};
use super::said::Said;
use super::shapes::{self, AXIS_NAMES};
use crate::dungeon::{Dungeon, sketch};

const LENGTHS: [usize; 4] = [1, 2, 3, 5];

/// It gives one number for every trap, as if that were an answer.
pub(super) fn traps(lab: &mut Lab<'_, '_>) -> Found {
    let traps =
        ["S#E", "S.#/##./#.E", "S#//##//.E", "E###..S"].map(|trap| shapes::buried(&sketch(trap)));
    let numbers: Option<Vec<i64>> =
        lab.ask(&traps)?.iter().map(|reply| reply.said?.minutes()).collect();
    let Some(mut numbers) = numbers else { return Ok(None) };
    // These are their distances through the rock, which `moves` speaks of.
    if numbers == [2, 4, 3, 6] {
        return Ok(None);
    }
    numbers.dedup();
    Kind::Count.found(format!(
        "Where there is no way out it prints {} as the time. Look at how it tells that the exit was never reached.",
        listed(numbers)
    ))
}

/// It miscounts a straight corridor, where there is nothing to search.
pub(super) fn straight_lines(lab: &mut Lab<'_, '_>) -> Found {
    let line = |axis: usize, moves: usize| {
        shapes::buried(&shapes::open_box(
            [0, 1, 2].map(|other| if other == axis { moves + 1 } else { 1 }),
        ))
    };
    let lines: Vec<Dungeon> =
        (0..3).flat_map(|axis| LENGTHS.map(|moves| line(axis, moves))).collect();
    let replies = lab.ask(&lines)?;
    let excesses: Option<Vec<i64>> = replies.iter().map(Reply::excess).collect();
    let Some(excesses) = excesses else { return Ok(None) };
    let Some(first_wrong) = excesses.iter().position(|&excess| excess != 0) else {
        return Ok(None);
    };
    if lab.alone(&lines[first_wrong])?.is_right() {
        return Ok(None);
    }
    if excesses.iter().all(|&excess| excess == excesses[0]) {
        let (by, way) =
            (excesses[0].unsigned_abs(), if excesses[0] > 0 { "large" } else { "small" });
        return Kind::Count.found(format!(
            "Its number is {by} too {way} on every straight corridor. Look at the time that the start gets, \
             and at what is returned at the exit."
        ));
    }
    let (axis, by_axis) = (first_wrong / LENGTHS.len(), excesses.chunks(LENGTHS.len()));
    let is_everywhere = by_axis.clone().all(|own| Some(own) == by_axis.clone().next());
    let way =
        if is_everywhere { String::new() } else { format!(" from {0} to {0}", AXIS_NAMES[axis]) };
    let said =
        replies[axis * LENGTHS.len()..][..LENGTHS.len()].iter().filter_map(|reply| reply.said);
    Kind::Count.found(format!(
        "For straight corridors of {} moves{way} it prints {}. Look at where a minute is added.",
        listed(LENGTHS),
        listed(said.collect::<Vec<Said>>())
    ))
}
