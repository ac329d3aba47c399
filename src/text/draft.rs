//! A dungeon being put together cell by cell, and the rules that hold in every layout.

use std::io::Read;

use super::alphabet::Alphabet;
use super::source::{Mark, Source};
use super::{Diagnostic, ReadError};
use crate::dungeon::{Dungeon, MAX_SIDE, Position, Size};

pub(super) fn out_of_range(what: &str) -> String {
    format!("side out of range: {what} must be from 1 to {MAX_SIDE}")
}

const _: () = assert!(MAX_SIDE <= u32::BITS as usize, "a row is one word");

/// Rows are numbered through all levels here, as they come in the file.
pub(super) struct Draft {
    size: Size,
    alphabet: Alphabet,
    rows: Vec<u32>,
    start: Option<Position>,
    exit: Option<Position>,
    /// Kept for a missing end, which shows only when the header has left the buffer.
    header: Diagnostic,
}

impl Draft {
    /// Begins the dungeon that a header announces, or returns `None` for `0 0 0`.
    pub(super) fn begin(
        source: &mut Source<impl Read>,
        sides: [(usize, Mark); 3],
        alphabet: Alphabet,
    ) -> Result<Option<Self>, ReadError> {
        if sides.iter().all(|&(side, _)| side == 0) {
            return Ok(None);
        }
        for ((side, mark), name) in sides.into_iter().zip(["levels", "rows", "columns"]) {
            if !(1..=MAX_SIDE).contains(&side) {
                return Err(source.error_at(mark, out_of_range(name)));
            }
        }
        let size = Size::of(sides.map(|(side, _)| side));
        let [(_, first_number), ..] = sides;
        let header = source.diagnose(first_number, String::new())?;
        let rows = vec![0; size.row_count()];
        Ok(Some(Self { size, alphabet, rows, start: None, exit: None, header }))
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn columns(&self) -> usize {
        let [_, _, columns] = self.size.sides();
        columns
    }

    /// Sets a cell to `symbol`, one of `#.SE`. The source must be at that cell, and stays there.
    #[inline]
    pub(super) fn set(
        &mut self,
        source: &mut Source<impl Read>,
        row: usize,
        column: usize,
        symbol: u8,
    ) -> Result<(), ReadError> {
        self.rows[row] |= u32::from(symbol != b'#') << column;
        let [_, _, start, exit] = self.alphabet.0;
        let (end, spelling) = match symbol {
            b'S' => (&mut self.start, start),
            b'E' => (&mut self.exit, exit),
            _ => return Ok(()),
        };
        if let Some(first) = *end {
            let [level, row, column] = first.map(|coordinate| coordinate + 1);
            let symbol = char::from(spelling);
            return Err(source.error(format!(
                "more than one {symbol}: the first is at level {level}, row {row}, column {column}"
            )));
        }
        let [_, rows_per_level, _] = self.size.sides();
        *end = Some([row / rows_per_level, row % rows_per_level, column]);
        Ok(())
    }

    /// Takes the rock and open cells that come next, and returns the column after them. This only
    /// saves making a token of each cell: it may stop early, as it does where the buffer ends.
    #[inline]
    pub(super) fn take_plain(
        &mut self,
        source: &mut Source<impl Read>,
        row: usize,
        column: usize,
    ) -> Result<usize, ReadError> {
        let [rock_byte, open_byte, ..] = self.alphabet.0;
        let (mut end, mut open) = (column, 0);
        for &byte in source.fill(1)?.iter().take(self.columns() - column) {
            // With `&&` each cell would be a branch on rock or open, which cannot be predicted.
            if (byte != open_byte) & (byte != rock_byte) {
                break;
            }
            open |= u32::from(byte == open_byte) << end;
            end += 1;
        }
        self.rows[row] |= open;
        source.skip(end - column, end - column);
        Ok(end)
    }

    pub(super) fn finish(self) -> Result<Dungeon, ReadError> {
        let [_, _, start, exit] = self.alphabet.0.map(char::from);
        let (missing, spelling) = match (self.start, self.exit) {
            (Some(start), Some(exit)) => {
                return Ok(Dungeon::from_rows(self.size, start, exit, self.rows));
            }
            (None, _) => ("start", start),
            (_, None) => ("exit", exit),
        };
        let message = format!("this dungeon has no {missing}: it needs one {spelling}");
        Err(ReadError::Syntax(Box::new(Diagnostic { message, ..self.header })))
    }

    pub(super) fn too_short(&self, cells: usize) -> String {
        format!("row too short: it has {cells} of the header's {} cells", self.columns())
    }

    pub(super) fn too_long(&self) -> String {
        format!("row too long: the header says {} cell(s)", self.columns())
    }

    pub(super) fn cut_off(&self, rows: usize) -> String {
        format!("dungeon cut off: it has {rows} of the header's {} rows", self.size.row_count())
    }
}
