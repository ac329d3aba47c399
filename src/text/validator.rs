//! The strict parser: the judge format and nothing else.

use std::io::Read;

use super::ReadError;
use super::archive::refuse_archive;
use super::draft::{Draft, out_of_range};
use super::exact::Exact;
use super::source::{Mark, Source};
use crate::dungeon::{Dungeon, sketch};
use crate::simd::Engine;

const FORMAT: &str = "not in judge format";

/// Reads a file only if it is exactly in judge format.
///
/// ```
/// # use dungeon_smith::Validator;
/// assert!(Validator::new(&b"1 1 2\nSE\n\n0 0 0\n"[..]).all(|dungeon| dungeon.is_ok()));
/// assert!(Validator::new(&b"1 1 2\nSE\n0 0 0\n"[..]).any(|dungeon| dungeon.is_err()));
/// ```
pub struct Validator<R> {
    source: Source<R>,
    exact: Exact,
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
            exact: Exact::new(engine),
            dungeon: sketch("SE"),
            done: false,
        }
    }

    /// Lends the next dungeon. `None` comes at the end of a valid file, and after an error.
    ///
    /// # Errors
    /// At the first byte that departs from the format, or if the input fails.
    pub fn next_dungeon(&mut self) -> Result<Option<&Dungeon>, ReadError> {
        if std::mem::replace(&mut self.done, true) {
            return Ok(None);
        }
        if !self.exact.take(&mut self.source, &mut self.dungeon)? {
            let Some(dungeon) = self.byte_by_byte()? else { return Ok(None) };
            self.dungeon = dungeon;
        }
        self.source.dungeon += 1;
        self.done = false;
        Ok(Some(&self.dungeon))
    }

    fn byte_by_byte(&mut self) -> Result<Option<Dungeon>, ReadError> {
        if self.source.peek()?.is_none() {
            let empty = self.source.dungeon == 1;
            return Err(self.source.error(if empty {
                "the file is empty"
            } else {
                "the last line, `0 0 0`, is missing"
            }));
        }
        if self.source.dungeon == 1 {
            refuse_archive(&mut self.source)?;
        }
        let sides = [self.number(false)?, self.number(true)?, self.number(true)?];
        let Some(mut draft) = Draft::begin(&mut self.source, sides)? else {
            self.line_end("a line end")?;
            return match self.source.peek()? {
                None => Ok(None),
                Some(_) => Err(self.source.unexpected(FORMAT, "nothing after `0 0 0`")),
            };
        };
        self.line_end("a line end")?;
        let rows = draft.size().sides()[1];
        for row in 0..draft.size().row_count() {
            self.row(&mut draft, row)?;
            if (row + 1) % rows == 0 {
                self.line_end("a blank line after the level")?;
            }
        }
        draft.finish().map(Some)
    }

    fn number(&mut self, after_space: bool) -> Result<(usize, Mark), ReadError> {
        if after_space {
            if self.source.peek()? != Some(b' ') {
                return Err(self.source.unexpected(FORMAT, "one space"));
            }
            self.source.skip(1, 1);
        }
        let mark = self.source.mark();
        let mut digits = 0;
        let mut value = 0;
        while let Some(digit @ b'0'..=b'9') = self.source.peek()? {
            if digits == 1 && value == 0 {
                return Err(self.source.error_at(mark, format!("{FORMAT}: a leading zero")));
            } else if digits == 2 {
                return Err(self.source.error_at(mark, out_of_range("each side")));
            }
            (digits, value) = (digits + 1, value * 10 + usize::from(digit - b'0'));
            self.source.skip(1, 1);
        }
        if digits == 0 {
            return Err(self.source.unexpected(FORMAT, "a number of the header `L R C`"));
        }
        Ok((value, mark))
    }

    fn row(&mut self, draft: &mut Draft, row: usize) -> Result<(), ReadError> {
        for column in 0..draft.size().sides()[2] {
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

impl<R: Read> Iterator for Validator<R> {
    type Item = Result<Dungeon, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_dungeon().map(|dungeon| dungeon.cloned()).transpose()
    }
}
