//! Faults whose answers are right but cost too much time or memory.
//!
//! Each charges [`Run::spend`] what a contestant's program would take, whatever it takes here.

use std::collections::VecDeque;

use super::search::{Quirk, quirk};
use super::{Fault, Halt, Program, Run, VISIT, fault};
use crate::dungeon::{Dungeon, Grid, MAX_CELLS, MOVES, Position};

// Cells and times are `u16`, which is the quickest to read through. `u16::MAX` stands for "not reached".
const _: () = assert!(MAX_CELLS < u16::MAX as usize, "a cell's index and its time must fit");

fn visited_list(dungeon: &Dungeon, run: &mut Run) -> Result<Option<u32>, Halt> {
    let size = dungeon.size();
    // Only the list's length matters to the charge, so a grid stands in for it.
    let (mut is_listed, mut length) = (Grid::new(size, false), 1);
    is_listed[dungeon.start()] = true;
    let mut queue = VecDeque::from([(dungeon.start(), 0)]);
    while let Some((cell, minutes)) = queue.pop_front() {
        if cell == dungeon.exit() {
            return Ok(Some(minutes));
        }
        for next in dungeon.open_neighbours(cell) {
            // A neighbour is at the end of the list or not in it, so the whole list is read.
            run.spend(length)?;
            if !is_listed[next] {
                (is_listed[next], length) = (true, length + 1);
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
    // One cell more stands for all rock. No time improves on its 0.
    let rock = size.cells();
    let ways_from = |cell: Position| {
        let open = |by| size.step(cell, by).filter(|&next| dungeon.is_open(next));
        MOVES.map(|by| open(by).map_or(rock, |next| size.index(next)) as u16)
    };
    let ways: Vec<[u16; MOVES.len()]> = size.positions().map(ways_from).collect();
    let (mut cell, exit) = (size.index(dungeon.start()), size.index(dungeon.exit()));
    // The time of entering each cell. Unless it remembers, only the route in hand has times.
    let mut entered = vec![u16::MAX; rock + 1];
    (entered[cell], entered[rock]) = (0, 0);
    // A bit for each move that may be worth making. To find them all at once spares a branch for each.
    let promising = |entered: &[u16], cell: usize, minutes: u16| {
        let is_better =
            |way: usize| u8::from(minutes < entered[usize::from(ways[cell][way])]) << way;
        (0..MOVES.len()).map(is_better).sum::<u8>()
    };
    let mut frames: Vec<(u16, u8)> = Vec::new();
    let (mut best, mut untried) = (u16::MAX, promising(&entered, cell, 1));
    loop {
        let minutes = frames.len() as u16 + 1;
        if untried == 0 || minutes >= best {
            if !remembers {
                entered[cell] = u16::MAX;
            }
            let Some((before, its_untried)) = frames.pop() else { break };
            (cell, untried) = (before.into(), its_untried);
            continue;
        }
        let next = usize::from(ways[cell][untried.trailing_zeros() as usize]);
        untried &= untried - 1;
        if next == exit {
            best = minutes;
        } else if minutes < entered[next] {
            run.spend(VISIT)?;
            entered[next] = minutes;
            frames.push((cell as u16, untried));
            (cell, untried) = (next, promising(&entered, next, minutes + 1));
        }
    }
    Ok((best < u16::MAX).then_some(best.into()))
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
