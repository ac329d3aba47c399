//! Experiments for a solution that counts the minutes wrongly.

use super::dungeons::{self, AXIS_NAMES, along, inside_rock};
use super::finding::{ExperimentResult, Kind};
use super::tester::{Reply, Tester};
use crate::app::io::words::listed;
use crate::dungeon::{Dungeon, from_one_line};

const CORRIDOR_LENGTHS: [usize; 4] = [1, 2, 3, 5];

/// The solution prints a time even though the exit cannot be reached.
pub(super) fn no_route(tester: &mut Tester<'_, '_>) -> ExperimentResult {
    let trapped =
        ["S#E", "S.#/##./#.E", "S#//##//.E", "E###..S"].map(|it| inside_rock(&from_one_line(it)));
    let numbers: Option<Vec<i64>> =
        tester.replies(&trapped)?.iter().map(|reply| reply.printed?.minutes()).collect();
    let Some(mut numbers) = numbers else { return Ok(None) };
    // These are the distances straight through the rock, which `moves` reports.
    if numbers == [2, 4, 3, 6] {
        return Ok(None);
    }
    numbers.dedup();
    Kind::Count.found(format!(
        "When the exit cannot be reached, the solution still prints a number of minutes ({}). Check how \
         it detects that the search never reached the exit.",
        listed(numbers)
    ))
}

/// The solution miscounts a straight corridor, where there is nothing to search.
pub(super) fn straight_corridors(tester: &mut Tester<'_, '_>) -> ExperimentResult {
    let corridor = |axis, moves: usize| inside_rock(&dungeons::open_box(along(axis, moves + 1, 1)));
    let corridors: Vec<Dungeon> =
        (0..3).flat_map(|axis| CORRIDOR_LENGTHS.map(|moves| corridor(axis, moves))).collect();
    let replies = tester.replies(&corridors)?;
    let excesses: Option<Vec<i64>> = replies.iter().map(Reply::excess).collect();
    let Some(excesses) = excesses else { return Ok(None) };
    let Some(first_wrong) = excesses.iter().position(|&excess| excess != 0) else {
        return Ok(None);
    };
    if tester.run_one(&corridors[first_wrong])?.is_correct() {
        return Ok(None);
    }
    if excesses.iter().all(|&excess| excess == excesses[0]) {
        return Kind::Count.found(format!(
            "The solution's answer is {} too {} on every straight corridor. Check that the start cell has \
             the distance 0, and check the value that is returned at the exit.",
            excesses[0].unsigned_abs(),
            if excesses[0] > 0 { "large" } else { "small" }
        ));
    }
    let per_axis = CORRIDOR_LENGTHS.len();
    let axis = first_wrong / per_axis;
    let direction = match excesses.chunks(per_axis).all(|own| own == &excesses[..per_axis]) {
        true => String::new(),
        false => format!(" from {0} to {0}", AXIS_NAMES[axis]),
    };
    let printed =
        replies[axis * per_axis..][..per_axis].iter().filter_map(|it| it.printed?.minutes());
    Kind::Count.found(format!(
        "For straight corridors{direction} that take {} minutes, the solution prints {}. Check where it \
         adds a minute.",
        listed(CORRIDOR_LENGTHS),
        listed(printed)
    ))
}
