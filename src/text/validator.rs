//! The strict parser: the judge format and nothing else.

use std::fmt;
use std::io::Read;

use super::ReadError;
use super::archive::refuse_archive;
use super::draft::{Draft, out_of_range};
use super::fast_path::FastPath;
use super::source::{Mark, Source};
use crate::dungeon::{Dungeon, MAX_SIDE, sketch};
use crate::simd::Engine;

const FORMAT: &str = "not in judge format";
/// The digits of the longest side.
const SIDE_DIGITS: u32 = MAX_SIDE.ilog10() + 1;

/// Reads a file only if it is exactly in judge format.
///
/// ```
/// # use dungeon_smith::Validator;
/// assert!(Validator::new(&b"1 1 2\nSE\n\n0 0 0\n"[..]).all(|dungeon| dungeon.is_ok()));
/// assert!(Validator::new(&b"1 1 2\nSE\n0 0 0\n"[..]).any(|dungeon| dungeon.is_err()));
/// ```
pub struct Validator<R> {
    source: Source<R>,
    fast_path: FastPath,
    dungeon: Dungeon,
    done: bool,
}

impl<R: Read> Validator<R> {
    /// Validates `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self::with_engine(input, Engine::best())
    }

    pub(crate) fn with_engine(input: R, engine: Engine) -> Self {
        Self {
            source: Source::new(input),
            fast_path: FastPath::new(engine),
            dungeon: sketch("SE"),
            done: false,
        }
    }

    /// Lends the next dungeon. `None` comes at the end of a valid file, and after an error.
    ///
    /// # Errors
    /// At the first byte that departs from the format, or if the input fails.
    pub fn next_dungeon(&mut self) -> Result<Option<&Dungeon>, ReadError> {
        if self.done {
            return Ok(None);
        }
        // The end of the file and any `?` below leave it so.
        self.done = true;
        if !self.fast_path.take(&mut self.source, &mut self.dungeon)? {
            let Some(dungeon) = self.byte_by_byte()? else { return Ok(None) };
            self.dungeon = dungeon;
        }
        self.source.dungeon_number += 1;
        self.done = false;
        Ok(Some(&self.dungeon))
    }

    fn byte_by_byte(&mut self) -> Result<Option<Dungeon>, ReadError> {
        let is_first = self.source.dungeon_number == 1;
        match self.source.peek()? {
            None if is_first => return Err(self.source.error("the file is empty")),
            None => return Err(self.source.error("the last line, `0 0 0`, is missing")),
            Some(_) if is_first => refuse_archive(&mut self.source)?,
            Some(_) => {}
        }
        let sides = [self.number()?, self.space_and_number()?, self.space_and_number()?];
        let Some(mut draft) = Draft::begin(&mut self.source, sides)? else {
            self.line_end("a line end")?;
            return match self.source.peek()? {
                None => Ok(None),
                Some(_) => Err(self.source.unexpected(FORMAT, "nothing after `0 0 0`")),
            };
        };
        self.line_end("a line end")?;
        let [_, rows_per_level, _] = draft.size().sides();
        for row in 0..draft.size().row_count() {
            self.row(&mut draft, row)?;
            if (row + 1) % rows_per_level == 0 {
                self.line_end("a blank line after the level")?;
            }
        }
        draft.finish().map(Some)
    }

    fn space_and_number(&mut self) -> Result<(usize, Mark), ReadError> {
        if self.source.peek()? != Some(b' ') {
            return Err(self.source.unexpected(FORMAT, "one space"));
        }
        self.source.skip(1, 1);
        self.number()
    }

    fn number(&mut self) -> Result<(usize, Mark), ReadError> {
        let mark = self.source.mark();
        let mut digits = 0;
        let mut value = 0;
        while let Some(digit @ b'0'..=b'9') = self.source.peek()? {
            if digits == 1 && value == 0 {
                return Err(self.source.error_at(mark, format!("{FORMAT}: a leading zero")));
            } else if digits == SIDE_DIGITS {
                return Err(self.source.error_at(mark, out_of_range("each side")));
            }
            value = value * 10 + usize::from(digit - b'0');
            digits += 1;
            self.source.skip(1, 1);
        }
        if digits == 0 {
            return Err(self.source.unexpected(FORMAT, "a number of the header `L R C`"));
        }
        Ok((value, mark))
    }

    fn row(&mut self, draft: &mut Draft, row: usize) -> Result<(), ReadError> {
        for column in 0..draft.columns() {
            match self.source.peek()? {
                Some(symbol @ (b'#' | b'.' | b'S' | b'E')) => {
                    draft.set(&mut self.source, row, column, symbol)?;
                    self.source.skip(1, 1);
                }
                None => return Err(self.source.error(draft.cut_off(row))),
                Some(b'0'..=b'9') if column == 0 => {
                    return Err(self.source.error(draft.cut_off(row)));
                }
                Some(b'\n') => return Err(self.source.error(draft.too_short(column))),
                Some(_) => return Err(self.source.unexpected("unknown cell", "one of # . S E")),
            }
        }
        if let Some(b'#' | b'.' | b'S' | b'E') = self.source.peek()? {
            return Err(self.source.error(draft.too_long()));
        }
        self.line_end("a line end")
    }

    fn line_end(&mut self, wanted: &str) -> Result<(), ReadError> {
        if self.source.peek()? != Some(b'\n') {
            return Err(self.source.unexpected(FORMAT, wanted));
        }
        self.source.skip_lines(1, 1);
        Ok(())
    }
}

impl<R> fmt::Debug for Validator<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.debug_as("Validator", f)
    }
}

impl<R: Read> Iterator for Validator<R> {
    type Item = Result<Dungeon, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_dungeon().map(|dungeon| dungeon.cloned()).transpose()
    }
}
