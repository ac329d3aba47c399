//! Reads the input line by line as a contestant would, and then runs a correct search.

use super::{Halt, Run};
use crate::dungeon::{Dungeon, Position, Size};
use crate::solve::{Answer, Solver};
use crate::text::to_text;

/// Each decision of the program. [`CORRECT`] makes them all correctly.
#[derive(Clone, Copy)]
pub(super) struct Parser {
    /// How many bytes of the file it reads.
    pub(super) buffer: usize,
    /// The longest piece of a line that one read returns.
    pub(super) line_length: usize,
    /// Whether a line counts as blank.
    pub(super) skips: fn(&str) -> bool,
    /// Whether a header ends the file.
    pub(super) is_end: fn(&str) -> bool,
    pub(super) sides: fn(&str) -> Option<[usize; 3]>,
    /// The columns of `S` and `E` in a row.
    pub(super) ends: fn(&str) -> [Option<usize>; 2],
    /// How many answers its array holds.
    pub(super) answer_slots: usize,
    /// How many dungeons its loop reads.
    pub(super) dungeons_read: usize,
}

pub(super) const CORRECT: Parser = Parser {
    buffer: usize::MAX,
    line_length: usize::MAX,
    skips: str::is_empty,
    is_end: |header| header == "0 0 0",
    sides,
    ends: |row| [row.find('S'), row.find('E')],
    answer_slots: usize::MAX,
    dungeons_read: usize::MAX,
};

pub(super) fn sides(header: &str) -> Option<[usize; 3]> {
    let mut numbers = header.split(' ').map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

impl Parser {
    pub(super) fn run(self, file: &[Dungeon], run: &mut Run) -> Result<(), Halt> {
        let text = to_text(file);
        let read = &text[..self.buffer.min(text.len())];
        let pieces = read.lines().flat_map(|line| {
            let (piece, rest) = line.split_at(self.line_length.min(line.len()));
            [piece, rest]
        });
        // This also drops the empty rest of a line that was read whole.
        let mut lines = pieces.filter(|line| !(self.skips)(line));
        let mut solver = Solver::new();
        while let Some(header) = lines.next() {
            if (self.is_end)(header) || run.lines.len() >= self.dungeons_read {
                break;
            }
            let size = (self.sides)(header).and_then(Size::checked).ok_or(Halt::Crash)?;
            let rows: Vec<&str> = lines.by_ref().take(size.row_count()).collect();
            if rows.len() < size.row_count() || run.lines.len() == self.answer_slots {
                return Err(Halt::Crash);
            }
            run.lines.push(self.answer(size, &rows, &mut solver).to_string());
        }
        Ok(())
    }

    /// If the parser misses S or E, that position stays at the first cell, as a zeroed global
    /// variable would.
    fn answer(self, size: Size, rows: &[&str], solver: &mut Solver) -> Answer {
        let rows_per_level = size.sides()[1];
        let mut ends: [Position; 2] = [[0; 3]; 2];
        for (number, row) in rows.iter().enumerate() {
            for (end, column) in ends.iter_mut().zip((self.ends)(row)) {
                if let Some(column) = column {
                    *end = [number / rows_per_level, number % rows_per_level, column];
                }
            }
        }
        let is_open = |cell: Position| {
            rows[size.row_of(cell)].as_bytes().get(cell[2]).is_some_and(|&byte| byte != b'#')
        };
        match Dungeon::new(size, ends[0], ends[1], is_open) {
            Ok(dungeon) => solver.solve(&dungeon),
            Err(_) if ends[0] == ends[1] => Answer::Escaped(0),
            Err(_) => Answer::Trapped,
        }
    }
}
