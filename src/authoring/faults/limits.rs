//! Faults in counting and printing, and numbers or arrays that are too small.

use super::CaughtBy::{Description, Example};
use super::search::{CORRECT, Cell, LoopMistake, Search, SearchResult, Sides, line, slot};
use super::{Fault, Needs, Program, fault};

const fn prints(print: fn(SearchResult) -> String) -> Program {
    Program::Search(Search { print, ..CORRECT })
}

const fn counts_time(next_time: fn(i32) -> Option<i32>) -> Program {
    Program::Search(Search { next_time, ..CORRECT })
}

/// A time that is not under `INFINITY` does not improve on an unvisited cell's.
const fn infinity<const INFINITY: i32>() -> Program {
    counts_time(|minutes| Some(minutes + 1).filter(|&minutes| minutes < INFINITY))
}

const fn queue(queue_length: usize, loop_mistake: LoopMistake) -> Program {
    Program::Search(Search { queue_length, loop_mistake, ..CORRECT })
}

/// Writing past the array is assumed to crash, so it gives an index that no array has.
fn from_one_in_thirty(cell: Cell, _: Sides) -> usize {
    if cell.iter().all(|coordinate| coordinate + 1 < 30) { slot(cell) } else { usize::MAX }
}

fn singular(found: SearchResult) -> String {
    if found.minutes == Some(1) { "Escaped in 1 minute.".into() } else { line(found.minutes) }
}

fn three_digits(found: SearchResult) -> String {
    line(found.minutes.map(|minutes| minutes % 1000))
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("counts-cells", "Counts the cells of the route instead of the moves",
        Example("`SE`"), prints(|found| line(found.minutes.map(|minutes| minutes + 1)))),
    fault("counts-visits", "Adds a minute for each cell that it takes from the queue",
        Example("`.S.E`"), prints(|found| line(found.minutes.map(|_| found.visits)))),
    fault("depth-when-trapped", "Prints how far it searched when there is no way out, unless it could not move at all",
        Example("`S.#E`"),
        prints(|found| line(found.minutes.or(Some(found.depth).filter(|&depth| depth > 0))))),
    fault("singular-minute", "Leaves out the \"(s)\" when the answer is 1",
        Example("`E/S`"), prints(singular)).needs(Needs::PluralInAnswer),
    fault("one-means-trapped", "Treats an answer of 1 as no way out",
        Example("`SE`"), prints(|found| line(found.minutes.filter(|&minutes| minutes > 1)))),
    fault("prints-three-digits", "Prints only the last three digits of the answer",
        Description("an answer of 1,000 or more"), prints(three_digits)),
    fault("distance-in-char", "Stores distances in a signed byte, which overflows",
        Description("an answer over 127"),
        counts_time(|minutes| Some((minutes as i8).wrapping_add(1).into()))),
    fault("distance-in-8-bits", "Stores distances in an unsigned byte, which overflows",
        Description("an answer over 255"),
        counts_time(|minutes| Some((minutes as u8).wrapping_add(1).into()))),
    fault("infinity-100", "Uses 100 for infinity, although a route can be longer",
        Description("an answer of 100 or more"), infinity::<100>()),
    fault("infinity-1000", "Uses 1,000 for infinity, although a route can be longer",
        Description("an answer of 1,000 or more"), infinity::<1000>()),
    fault("infinity-9003", "Uses 9,003 for infinity, although a route can be longer",
        Description("an answer of 9,003 or more"), infinity::<9003>()),
    fault("infinity-10000", "Uses 10,000 for infinity, although a route can be longer",
        Description("an answer of 10,000 or more"), infinity::<10_000>()),
    fault("arrays-of-30", "Counts from 1 in arrays that have only 30 elements",
        Description("a route that reaches the 30th level, row or column"),
        Program::Search(Search { mark: Some(from_one_in_thirty), ..CORRECT })),
    fault("queue-of-900", "Has a queue of 900 entries, which is enough for only one level",
        Description("a cube without rock"), queue(900, LoopMistake::None)),
    fault("queue-of-25000", "Has a queue of 25,000 entries, although a dungeon can have 27,000 cells",
        Description("a 30×30×30 cube without rock, with the exit as far as possible from the start"),
        queue(25_000, LoopMistake::None)),
    fault("ring-of-1000", "Has a circular queue of only 1,000 entries",
        Description("a 30×30×30 cube without rock, with the start in the centre"),
        queue(1000, LoopMistake::RingQueue)),
    fault("ring-of-2048", "Has a circular queue of 2,048 entries, which is enough only for simple dungeons",
        Description("passages that branch many times, so that many cells are in the queue at once"),
        queue(2048, LoopMistake::RingQueue)),
];
