//! Faults in reading a valid file.

use super::CaughtBy::{Description, Example};
use super::parser::{CORRECT, Parser, sides};
use super::{Fault, Needs, Program, fault};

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
    fault("one-digit-header", "Reads only one digit of each of L, R and C",
        Example("`S........E`"), Program::Parser(Parser { sides: one_digit_each, ..CORRECT })),
    fault("header-reversed", "Reads the sizes in the order C R L instead of L R C",
        Example("`SE`"),
        Program::Parser(Parser { sides: |header| sides(header).map(|[l, r, c]| [c, r, l]), ..CORRECT })),
    fault("stops-at-zero", "Stops at any line of sizes that ends in 0, such as 1 1 10",
        Example("`S........E`"),
        Program::Parser(Parser { is_end: |header| header.ends_with('0'), ..CORRECT })).needs(Needs::FinalZeros),
    fault("stops-at-equal-sides", "Stops when L, R and C are equal, without checking that they are 0",
        Example("`S./..//../.E`"),
        Program::Parser(Parser { is_end: |header| sides(header).is_some_and(|[l, r, c]| l == r && r == c), ..CORRECT })).needs(Needs::FinalZeros),
    fault("skips-short-lines", "Skips a line of one character as if it were blank",
        Example("`S/E`"), Program::Parser(Parser { skips: |line| line.len() <= 1, ..CORRECT })).needs(Needs::BlankLines),
    fault("row-buffer-of-30", "Reads lines into a buffer of 30 bytes, which splits a row of 30 cells in two",
        Description("a dungeon of 30 columns and several rows"),
        Program::Parser(Parser { line_length: 29, ..CORRECT })),
    fault("one-end-a-row", "Looks for E only in rows that have no S",
        Example("`..SE`"), Program::Parser(Parser { ends: one_end_a_row, ..CORRECT })),
    fault("misses-first-column", "Tests find() > 0, so it misses an S or E in the first column",
        Example("`../SE`"), Program::Parser(Parser { ends: after_first_column, ..CORRECT })),
    fault("first-dungeon-only", "Answers only the first dungeon",
        Example("`SE ES`"), Program::Parser(Parser { dungeons_read: 1, ..CORRECT })).needs(Needs::SeveralDungeons),
    fault("answers-for-100", "Stores its answers in an array of only 100 elements",
        Description("more than 100 dungeons in a file"),
        Program::Parser(Parser { answer_slots: 100, ..CORRECT })).needs(Needs::SeveralDungeons),
    fault("answers-for-1000", "Stores its answers in an array of only 1,000 elements",
        Description("more than 1,000 dungeons in a file"),
        Program::Parser(Parser { answer_slots: 1000, ..CORRECT })).needs(Needs::SeveralDungeons),
    fault("buffer-of-64k", "Reads only the first 64 KiB of the input",
        Description("three 30×30×30 cubes in one file"),
        Program::Parser(Parser { buffer: 1 << 16, ..CORRECT })).needs(Needs::SeveralDungeons),
];
