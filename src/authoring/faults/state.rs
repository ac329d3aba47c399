//! Faults that carry something from one dungeon to the next. Each passes a dungeon alone.

use super::movement::one_past;
use super::search::{Quirk, RIGHT, Search, quirk};
use super::{Fault, Program, fault};

/// Only what a dungeon once wrote can be walked on, so the bound matters only after a larger one.
const fn stale<const AXIS: usize>() -> Program {
    let is_open = |byte: u8| byte == b'.';
    Program::Search(Search {
        place: Some(one_past::<AXIS>),
        is_open,
        reads_strings: false,
        ..RIGHT
    })
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("stale-level", "Allows one level too many, where an earlier dungeon's cells still lie",
        "`S.E//... S#E`", stale::<0>()),
    fault("stale-row", "Allows one row too many, where an earlier dungeon's cells still lie",
        "`S.E/... S#E`", stale::<1>()),
    fault("stale-column", "Allows one column too many, where an earlier dungeon's cells still lie",
        "`S./../E. S/#/E`", stale::<2>()),
    fault("stale-exit", "Looks for E before it checks the bounds, and finds an earlier dungeon's",
        "`###//#ES ./E//S/.`",
        Program::Search(Search { quirk: Quirk::ExitBeforeBounds, reads_strings: false, ..RIGHT })),
    fault("marks-left-over", "Does not clear its visited marks",
        "`S.E E.S`", Program::Search(Search { stamp: |_| 1, ..RIGHT })),
    fault("stamp-in-8-bits", "Marks cells with the dungeon's number, kept in a byte",
        "a 256th dungeon that is larger than those before it", Program::Search(Search { stamp: |number| number as u32 % 256, ..RIGHT })),
    fault("queue-left-over", "Does not empty its queue after an escape",
        "`.SE S.E`", quirk(Quirk::QueueNotEmptied)),
    fault("queue-not-rewound", "Empties its queue of 100,000 but never goes back to its first entry",
        "four full open cubes in a file",
        Program::Search(Search { quirk: Quirk::QueueNotRewound, queue_length: 100_000, ..RIGHT })),
    fault("answer-left-over", "Prints the last answer again when trapped",
        "`SE S#E`", quirk(Quirk::AnswerNotReset)),
    fault("best-left-over", "Keeps its best time from one dungeon to the next",
        "`SE S.E`", quirk(Quirk::BestNotReset)),
];
