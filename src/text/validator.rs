//! The strict parser: the judge format and nothing else.

use std::fmt;
use std::io::Read;

use super::ReadError;
use super::alphabet::Alphabet;
use super::archive::refuse_archive;
use super::dialect::{BlankLines, Dialect, Framing};
use super::draft::{Draft, out_of_range};
use super::fast_path::FastPath;
use super::quota::{COUNT_DIGITS, COUNT_TOO_LONG, COUNT_WANTED, Quota};
use super::source::{Mark, Source};
use crate::dungeon::{Dungeon, MAX_SIDE, sketch};
use crate::simd::Engine;

const FORMAT: &str = "not in judge format";
/// The digits of the longest side.
const SIDE_DIGITS: usize = MAX_SIDE.ilog10() as usize + 1;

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
    framing: Framing,
    quota: Quota,
    alphabet: Alphabet,
    blank_lines: BlankLines,
    dungeon: Dungeon,
    done: bool,
}

impl<R: Read> Validator<R> {
    /// Validates `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self::with_engine(input, Engine::best())
    }

    pub(crate) fn with_engine(input: R, engine: Engine) -> Self {
        Self::in_dialect_with_engine(input, &Dialect::default(), engine)
    }

    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn in_dialect(input: R, dialect: &Dialect) -> Self {
        Self::in_dialect_with_engine(input, dialect, Engine::best())
    }

    pub(crate) fn in_dialect_with_engine(input: R, dialect: &Dialect, engine: Engine) -> Self {
        Self {
            source: Source::new(input),
            fast_path: FastPath::new(engine, dialect),
            framing: dialect.framing,
            quota: Quota::of(dialect.framing),
            alphabet: Alphabet(dialect.cells()),
            blank_lines: dialect.blank_lines,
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
        if !(self.quota.allows(self.source.dungeon_number)
            && self.fast_path.take(&mut self.source, &mut self.dungeon)?)
        {
            let Some(dungeon) = self.byte_by_byte()? else { return Ok(None) };
            self.dungeon = dungeon;
        }
        self.source.dungeon_number += 1;
        self.done = false;
        Ok(Some(&self.dungeon))
    }

    fn byte_by_byte(&mut self) -> Result<Option<Dungeon>, ReadError> {
        if !self.find_header()? {
            return Ok(None);
        }
        let sides = [self.side()?, self.space_and_side()?, self.space_and_side()?];
        let Some(mut draft) = Draft::begin(&mut self.source, sides, self.alphabet)? else {
            if self.framing != Framing::Zeros {
                let ([(_, mark), ..], framing) = (sides, self.framing.name());
                let message = format!("{FORMAT}: the framing `{framing}` has no `0 0 0`");
                return Err(self.source.error_at(mark, message));
            }
            self.line_end("a line end")?;
            return match self.source.peek()? {
                None => Ok(None),
                Some(_) => Err(self.source.unexpected(FORMAT, "nothing after `0 0 0`")),
            };
        };
        self.line_end("a line end")?;
        let [levels, rows_per_level, _] = draft.size().sides();
        for row in 0..draft.size().row_count() {
            self.row(&mut draft, row)?;
            if (row + 1) % rows_per_level == 0
                && self.blank_lines.follow(row / rows_per_level, levels)
            {
                self.line_end("a blank line after the level")?;
            }
        }
        draft.finish().map(Some)
    }

    /// Moves to where the next header must be, or returns `false` if the file may end here and does.
    fn find_header(&mut self) -> Result<bool, ReadError> {
        let number = self.source.dungeon_number;
        if number == 1 {
            if self.source.peek()?.is_none() {
                return Err(self.source.error("the file is empty"));
            }
            refuse_archive(&mut self.source)?;
            if self.quota == Quota::Unread {
                let (count, _) =
                    self.number(COUNT_WANTED, COUNT_DIGITS, || COUNT_TOO_LONG.into())?;
                self.line_end("a line end after the number of dungeons")?;
                self.quota = Quota::Count(count);
            }
        }
        match self.source.peek()? {
            None if self.framing == Framing::Zeros => {
                Err(self.source.error("the last line, `0 0 0`, is missing"))
            }
            None => self.quota.too_few(number).map_or(Ok(false), |few| Err(self.source.error(few))),
            Some(_) if self.quota.allows(number) => Ok(true),
            Some(b'1'..=b'9') => Err(self.source.error(self.quota.too_many())),
            Some(_) => Err(self.source.unexpected(FORMAT, "nothing after the last dungeon")),
        }
    }

    fn space_and_side(&mut self) -> Result<(usize, Mark), ReadError> {
        if self.source.peek()? != Some(b' ') {
            return Err(self.source.unexpected(FORMAT, "one space"));
        }
        self.source.skip(1, 1);
        self.side()
    }

    fn side(&mut self) -> Result<(usize, Mark), ReadError> {
        let wanted = "a number of the header `L R C`";
        let (side, mark) = self.number(wanted, SIDE_DIGITS, || out_of_range("each side"))?;
        Ok((side as usize, mark))
    }

    fn number(
        &mut self,
        wanted: &str,
        most_digits: usize,
        too_long: fn() -> String,
    ) -> Result<(u64, Mark), ReadError> {
        let mark = self.source.mark();
        let mut digits = 0;
        let mut value = 0;
        while let Some(digit @ b'0'..=b'9') = self.source.peek()? {
            if digits == 1 && value == 0 {
                return Err(self.source.error_at(mark, format!("{FORMAT}: a leading zero")));
            } else if digits == most_digits {
                return Err(self.source.error_at(mark, too_long()));
            }
            value = value * 10 + u64::from(digit - b'0');
            digits += 1;
            self.source.skip(1, 1);
        }
        if digits == 0 {
            return Err(self.source.unexpected(FORMAT, wanted));
        }
        Ok((value, mark))
    }

    fn row(&mut self, draft: &mut Draft, row: usize) -> Result<(), ReadError> {
        for column in 0..draft.columns() {
            let next = self.source.peek()?;
            if let Some(symbol) = next.and_then(|byte| self.alphabet.exact(byte)) {
                draft.set(&mut self.source, row, column, symbol)?;
                self.source.skip(1, 1);
                continue;
            }
            match next {
                None => return Err(self.source.error(draft.cut_off(row))),
                Some(b'0'..=b'9') if column == 0 => {
                    return Err(self.source.error(draft.cut_off(row)));
                }
                Some(b'\n') => return Err(self.source.error(draft.too_short(column))),
                Some(_) => {
                    return Err(self.source.unexpected("unknown cell", &self.alphabet.choice()));
                }
            }
        }
        if self.source.peek()?.is_some_and(|byte| self.alphabet.exact(byte).is_some()) {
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
