//! Faults in reading a valid file.

use super::scan::{RIGHT, Scan, sides};
use super::{Fault, Program, fault};

fn one_digit_each(header: &str) -> Option<[usize; 3]> {
    let digit = |at: usize| header.get(at..=at)?.parse().ok();
    Some([digit(0)?, digit(2)?, digit(4)?])
}

fn one_end_a_row(row: &str) -> [Option<usize>; 2] {
    match row.find('S') {
        Some(column) => [Some(column), None],
        None => [None, row.find('E')],
    }
}

fn after_first_column(row: &str) -> [Option<usize>; 2] {
    ['S', 'E'].map(|end| row.find(end).filter(|&column| column > 0))
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("one-digit-header", "Reads each side as one character",
        "`S........E`", Program::Scan(Scan { sides: one_digit_each, ..RIGHT })),
    fault("header-reversed", "Reads the header as C R L",
        "`SE`", Program::Scan(Scan { sides: |header| sides(header).map(|[l, r, c]| [c, r, l]), ..RIGHT })),
    fault("stops-at-zero", "Takes any header that ends in 0 for the last line",
        "`S........E`", Program::Scan(Scan { is_end: |header| header.ends_with('0'), ..RIGHT })),
    fault("stops-at-equal-sides", "Ends when L, R and C are equal, and does not check that they are 0",
        "`S./..//../.E`", Program::Scan(Scan { is_end: |header| sides(header).is_some_and(|[l, r, c]| l == r && r == c), ..RIGHT })),
    fault("skips-short-lines", "Takes a line of one character for a blank one",
        "`S/E`", Program::Scan(Scan { skips: |line| line.len() <= 1, ..RIGHT })),
    fault("row-buffer-of-30", "Reads lines into 30 bytes, so a full row comes in two pieces",
        "a dungeon of 30 columns and several rows", Program::Scan(Scan { line_length: 29, ..RIGHT })),
    fault("one-end-a-row", "Looks for E only in rows without S",
        "`..SE`", Program::Scan(Scan { ends: one_end_a_row, ..RIGHT })),
    fault("misses-first-column", "Tests find() > 0, and so misses an end in the first column",
        "`../SE`", Program::Scan(Scan { ends: after_first_column, ..RIGHT })),
    fault("first-dungeon-only", "Answers only the first dungeon",
        "`SE ES`", Program::Scan(Scan { rounds: 1, ..RIGHT })),
    fault("answers-for-100", "Collects its answers in an array of 100",
        "more than 100 dungeons in a file", Program::Scan(Scan { answer_slots: 100, ..RIGHT })),
    fault("answers-for-1000", "Collects its answers in an array of 1,000",
        "more than 1,000 dungeons in a file", Program::Scan(Scan { answer_slots: 1000, ..RIGHT })),
    fault("buffer-of-64k", "Reads the file with one read of 64 KiB",
        "three full cubes in a file", Program::Scan(Scan { buffer: 1 << 16, ..RIGHT })),
];
