//! Faults whose answers are right but cost too much time or memory.
//!
//! Each charges [`Run::spend`] what a contestant's program would take, whatever it takes here.

use std::collections::VecDeque;

use super::{Fault, Halt, Program, Run, VISIT, fault};
use crate::dungeon::{Dungeon, Grid, MAX_CELLS, MOVES, Position};
use crate::solve::distances;

/// A judge's 64 MB of memory, in queue entries of four `int`s.
const MOST_WAITING: usize = (64 << 20) / size_of::<[i32; 4]>();

fn visited_list(dungeon: &Dungeon, run: &mut Run) -> Result<Option<u32>, Halt> {
    // Only the list's length matters to the charge, so a grid stands in for it.
    let (mut is_listed, mut length) = (Grid::new(dungeon.size(), false), 1);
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

/// In a trap it scans for each time that a cell has, and once more to find that none has the next.
fn rescan(dungeon: &Dungeon, run: &mut Run) -> Result<Option<u32>, Halt> {
    let (size, minutes) = (dungeon.size(), distances(dungeon, dungeon.start()));
    let in_a_trap = || size.positions().filter_map(|cell| minutes[cell]).max().unwrap_or(0) + 2;
    let scans = minutes[dungeon.exit()].unwrap_or_else(in_a_trap);
    run.spend(u64::from(scans) * size.cells() as u64)?;
    Ok(minutes[dungeon.exit()])
}

/// Breadth-first search in which a cell can join the queue many times. It `marks` a cell as that
/// leaves the queue, or never.
fn flood(dungeon: &Dungeon, run: &mut Run, marks: bool) -> Result<Option<u32>, Halt> {
    let Ways { ways, start, exit, rock } = Ways::of(dungeon);
    let mut is_closed = vec![false; rock + 1];
    is_closed[rock] = true;
    let (mut frontier, mut next): (Vec<u16>, Vec<u16>) = (vec![start as u16], Vec::new());
    let mut minutes = 1;
    while !frontier.is_empty() {
        for (left, &cell) in (0..frontier.len()).rev().zip(&frontier) {
            run.spend(VISIT)?;
            is_closed[usize::from(cell)] = marks;
            for way in ways[usize::from(cell)] {
                if usize::from(way) == exit {
                    return Ok(Some(minutes));
                } else if !is_closed[usize::from(way)] {
                    if left + next.len() == MOST_WAITING {
                        return Err(Halt::OutOfMemory);
                    }
                    next.push(way);
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
        next.clear();
        minutes += 1;
    }
    Ok(None)
}

/// Depth-first search of all routes. If it `remembers`, it enters a cell only to improve on it.
fn all_routes(dungeon: &Dungeon, run: &mut Run, remembers: bool) -> Result<Option<u32>, Halt> {
    let Ways { ways, start: mut cell, exit, rock } = Ways::of(dungeon);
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

/// A dungeon by the indexes of its cells, for searches that come to each very many times.
struct Ways {
    /// Where each move leads from each cell.
    ways: Vec<[u16; MOVES.len()]>,
    start: usize,
    exit: usize,
    /// The index after the last, which stands for all rock and for the outside.
    rock: usize,
}

const _: () = assert!(MAX_CELLS < u16::MAX as usize, "a cell's index and its time must fit");

impl Ways {
    fn of(dungeon: &Dungeon) -> Self {
        let (size, rock) = (dungeon.size(), dungeon.size().cells());
        let ways_from = |cell: Position| {
            let open = |by| size.step(cell, by).filter(|&next| dungeon.is_open(next));
            MOVES.map(|by| open(by).map_or(rock, |next| size.index(next)) as u16)
        };
        let ways = size.positions().map(ways_from).collect();
        Self { ways, start: size.index(dungeon.start()), exit: size.index(dungeon.exit()), rock }
    }
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("marks-on-leaving", "Marks a cell only when it leaves the queue",
        "a large open dungeon", Program::Each(|dungeon, run| flood(dungeon, run, true))),
    fault("never-marks", "Never marks a cell as visited",
        "a large open dungeon, or a trap with room to move", Program::Each(|dungeon, run| flood(dungeon, run, false))),
    fault("visited-list", "Keeps the visited cells in a list",
        "full open cubes, corner to corner", Program::Each(visited_list)),
    fault("rescans", "Scans the whole grid for each minute",
        "several long corridors in one file", Program::Each(rescan)),
    fault("backtracking", "Tries every route that could still be the shortest",
        "a large open dungeon", Program::Each(|dungeon, run| all_routes(dungeon, run, false))),
    fault("depth-first-relaxing", "Searches depth first, and again from each cell whose time improves",
        "full open cubes", Program::Each(|dungeon, run| all_routes(dungeon, run, true))),
];
