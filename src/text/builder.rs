//! Builds a dungeon cell by cell, and checks the rules that the reader and the validator share.

use std::io::Read;

use super::alphabet::Alphabet;
use super::diagnostic::{Diagnostic, ReadError};
use super::source::{Location, Source};
use crate::dungeon::{Dungeon, MAX_SIDE, Position, Size, SizeRange};

/// The message for a number of the header that is outside the problem's limits.
pub(super) fn out_of_range(sizes: SizeRange, axis: usize) -> String {
    let name = ["levels", "rows", "columns"][axis];
    let (low, high) = sizes.side_range(axis).into_inner();
    format!("bad header: the number of {name} must be from {low} to {high}")
}

const _: () = assert!(MAX_SIDE <= u32::BITS as usize, "a row is one word");

/// Rows are numbered through all levels here, as they come in the file.
pub(super) struct DungeonBuilder {
    size: Size,
    alphabet: Alphabet,
    rows: Vec<u32>,
    start: Option<Position>,
    exit: Option<Position>,
    /// Where to point if the start or exit is missing. By then the header has left the buffer.
    header: Diagnostic,
}

impl DungeonBuilder {
    /// Begins the dungeon that a header announces, or returns `None` for `0 0 0`.
    pub(super) fn begin(
        source: &mut Source<impl Read>,
        sides: [(usize, Location); 3],
        alphabet: Alphabet,
        sizes: SizeRange,
    ) -> Result<Option<Self>, ReadError> {
        if sides.iter().all(|&(side, _)| side == 0) {
            return Ok(None);
        }
        for (axis, (side, location)) in sides.into_iter().enumerate() {
            if !sizes.side_range(axis).contains(&side) {
                return Err(source.error_at(location, out_of_range(sizes, axis)));
            }
        }
        let size = Size::of(sides.map(|(side, _)| side));
        let [(_, first_number), ..] = sides;
        let header = source.diagnostic_at(first_number, String::new())?;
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
    pub(super) fn read_rock_and_open(
        &mut self,
        source: &mut Source<impl Read>,
        row: usize,
        column: usize,
    ) -> Result<usize, ReadError> {
        let [rock_byte, open_byte, ..] = self.alphabet.0;
        let mut end = column;
        let mut open = 0;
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
        let columns = self.columns();
        let cells = if columns == 1 { "cell" } else { "cells" };
        format!("row too long: the header says {columns} {cells}")
    }

    pub(super) fn cut_off(&self, rows: usize) -> String {
        format!("dungeon cut off: it has {rows} of the header's {} rows", self.size.row_count())
    }
}
