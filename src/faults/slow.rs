//! Faults whose answers are right but cost too much time or memory.
//!
//! Each charges [`Run::spend`] what a contestant's program would take, whatever it takes here.

use std::collections::VecDeque;

use super::search::{Quirk, quirk};
use super::{Fault, Halt, Program, Run, VISIT, fault};
use crate::dungeon::{Dungeon, MAX_CELLS, Position};

// A list of `u16` is the quickest to read through, and `u16::MAX` stands for "not reached".
const _: () = assert!(MAX_CELLS < u16::MAX as usize, "a cell's index and its time must fit");

fn visited_list(dungeon: &Dungeon, run: &mut Run) -> Result<Option<u32>, Halt> {
    let size = dungeon.size();
    let mut visited = vec![size.index(dungeon.start()) as u16];
    let mut queue = VecDeque::from([(dungeon.start(), 0)]);
    while let Some((cell, minutes)) = queue.pop_front() {
        if cell == dungeon.exit() {
            return Ok(Some(minutes));
        }
        for next in dungeon.open_neighbours(cell) {
            // A neighbour is at the end of the list or not in it, so the whole list is read.
            run.spend(visited.len() as u64)?;
            let index = size.index(next) as u16;
            if !visited.contains(&index) {
                visited.push(index);
                queue.push_back((next, minutes + 1));
            }
        }
    }
    Ok(None)
}

fn rescan(dungeon: &Dungeon, run: &mut Run) -> Result<Option<u32>, Halt> {
    // Chunks only spare our own time, as `contains` is vectorised. Any length gives the same.
    const CHUNK: usize = 256;
    let size = dungeon.size();
    let mut times = vec![u16::MAX; size.cells()];
    times[size.index(dungeon.start())] = 0;
    let mut minutes = 0;
    while times[size.index(dungeon.exit())] == u16::MAX {
        run.spend(times.len() as u64)?;
        let chunks = times.chunks(CHUNK).enumerate().filter(|(_, chunk)| chunk.contains(&minutes));
        let near = chunks.flat_map(|(number, chunk)| number * CHUNK..number * CHUNK + chunk.len());
        let frontier: Vec<usize> = near.filter(|&index| times[index] == minutes).collect();
        if frontier.is_empty() {
            return Ok(None);
        }
        minutes += 1;
        for next in frontier.iter().flat_map(|&index| dungeon.open_neighbours(size.position(index)))
        {
            times[size.index(next)] = times[size.index(next)].min(minutes);
        }
    }
    Ok(Some(minutes.into()))
}

/// Depth-first search of all routes. If it `remembers`, it enters a cell only to improve on it.
fn all_routes(dungeon: &Dungeon, run: &mut Run, remembers: bool) -> Result<Option<u32>, Halt> {
    let size = dungeon.size();
    let ways_from =
        |cell: Position| dungeon.open_neighbours(cell).map(|next| size.index(next)).collect();
    let ways: Vec<Vec<usize>> = size.positions().map(ways_from).collect();
    let (start, exit) = (size.index(dungeon.start()), size.index(dungeon.exit()));
    // The time of entering each cell. Unless it remembers, only the route in hand has times.
    let mut entered = vec![u32::MAX; size.cells()];
    entered[start] = 0;
    let mut frames = vec![(start, ways[start].iter())];
    let mut best = u32::MAX;
    loop {
        let minutes = frames.len() as u32;
        let Some((cell, untried)) = frames.last_mut() else { break };
        match untried.find(|&&next| minutes < entered[next].min(best)) {
            Some(&next) if next == exit => best = minutes,
            Some(&next) => {
                run.spend(VISIT)?;
                entered[next] = minutes;
                frames.push((next, ways[next].iter()));
            }
            None => {
                if !remembers {
                    entered[*cell] = u32::MAX;
                }
                frames.pop();
            }
        }
    }
    Ok((best < u32::MAX).then_some(best))
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("marks-on-leaving", "Marks a cell only when it leaves the queue",
        "a large open dungeon", quirk(Quirk::MarksOnLeaving)),
    fault("never-marks", "Never marks a cell as visited",
        "a large open dungeon, or a trap with room to move", quirk(Quirk::NeverMarks)),
    fault("visited-list", "Keeps the visited cells in a list",
        "full open cubes, corner to corner", Program::Each(visited_list)),
    fault("rescans", "Scans the whole grid for each minute",
        "several long corridors in one file", Program::Each(rescan)),
    fault("backtracking", "Tries every route that could still be the shortest",
        "a large open dungeon", Program::Each(|dungeon, run| all_routes(dungeon, run, false))),
    fault("depth-first-relaxing", "Searches depth first, and again from each cell whose time improves",
        "full open cubes", Program::Each(|dungeon, run| all_routes(dungeon, run, true))),
];
