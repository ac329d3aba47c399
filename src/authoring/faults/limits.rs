//! Faults in counting and printing, and numbers or arrays that are too small.

use super::search::{Cell, Findings, Quirk, RIGHT, Search, Sides, line, slot};
use super::{Fault, Program, fault};

const fn prints(print: fn(Findings) -> String) -> Program {
    Program::Search(Search { print, ..RIGHT })
}

const fn ticks(tick: fn(i32) -> Option<i32>) -> Program {
    Program::Search(Search { tick, ..RIGHT })
}

/// A time that is not under `INFINITY` does not improve on an unvisited cell's.
const fn infinity<const INFINITY: i32>() -> Program {
    ticks(|minutes| Some(minutes + 1).filter(|&minutes| minutes < INFINITY))
}

const fn queue(queue_length: usize, quirk: Quirk) -> Program {
    Program::Search(Search { queue_length, quirk, ..RIGHT })
}

/// An index that no array holds stands for the overrun, which is taken to crash.
fn from_one_in_thirty(cell: Cell, _: Sides) -> usize {
    if cell.iter().all(|coordinate| coordinate + 1 < 30) { slot(cell) } else { usize::MAX }
}

fn singular(found: Findings) -> String {
    if found.minutes == Some(1) { "Escaped in 1 minute.".into() } else { line(found.minutes) }
}

fn three_digits(found: Findings) -> String {
    line(found.minutes.map(|minutes| minutes % 1000))
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("counts-cells", "Counts the cells of the route, not its moves",
        "`SE`", prints(|found| line(found.minutes.map(|minutes| minutes + 1)))),
    fault("counts-visits", "Adds a minute for each cell taken from the queue",
        "`.S.E`", prints(|found| line(found.minutes.map(|_| found.visits)))),
    fault("depth-when-trapped", "Prints its search depth when trapped, unless that is 0",
        "`S.#E`", prints(|found| line(found.minutes.or(Some(found.depth).filter(|&depth| depth > 0))))),
    fault("singular-minute", "Drops the \"(s)\" when the answer is 1",
        "`E/S`", prints(singular)),
    fault("one-means-trapped", "Takes an answer that is not over 1 as no answer",
        "`SE`", prints(|found| line(found.minutes.filter(|&minutes| minutes > 1)))),
    fault("prints-three-digits", "Prints the answer with its own code, which stops at three digits",
        "an answer of 1,000 or more", prints(three_digits)),
    fault("distance-in-char", "Keeps distances in a signed byte",
        "an answer over 127", ticks(|minutes| Some((minutes as i8).wrapping_add(1).into()))),
    fault("distance-in-8-bits", "Keeps distances in an unsigned byte",
        "an answer over 255", ticks(|minutes| Some((minutes as u8).wrapping_add(1).into()))),
    fault("infinity-100", "Uses 100 for infinity, as the sides add up to 90",
        "an answer of 100 or more", infinity::<100>()),
    fault("infinity-1000", "Uses 1,000 for infinity",
        "an answer of 1,000 or more", infinity::<1000>()),
    fault("infinity-9003", "Uses 9,003 for infinity",
        "an answer of 9,003 or more", infinity::<9003>()),
    fault("infinity-10000", "Uses 10,000 for infinity",
        "an answer of 10,000 or more", infinity::<10_000>()),
    fault("arrays-of-30", "Counts from 1 in arrays of exactly 30",
        "a route that reaches the far face of a side of 30", Program::Search(Search { mark: Some(from_one_in_thirty), ..RIGHT })),
    fault("queue-of-900", "Sizes the queue for one level",
        "an open cube", queue(900, Quirk::None)),
    fault("queue-of-25000", "Sizes the queue a little under the largest dungeon",
        "a full open cube with the exit farthest from the start", queue(25_000, Quirk::None)),
    fault("ring-of-1000", "Uses a ring of 1,000 entries as its queue",
        "a full open cube, from its centre", queue(1000, Quirk::RingQueue)),
    fault("ring-of-2048", "Uses a ring of 2,048 entries, which is enough for an open cube",
        "a branching tree that starts many fronts at once", queue(2048, Quirk::RingQueue)),
];
