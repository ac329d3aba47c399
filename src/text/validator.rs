//! The strict parser: the judge format and nothing else.

use std::fmt;
use std::io::Read;

use super::alphabet::Alphabet;
use super::archive::refuse_archive;
use super::builder::{DungeonBuilder, out_of_range};
use super::diagnostic::ReadError;
use super::dialect::{Dialect, Framing};
use super::expected_count::{COUNT_DIGITS, COUNT_TOO_LONG, COUNT_WANTED, ExpectedCount};
use super::fast_path::FastPath;
use super::source::{Location, Source};
use crate::dungeon::{Dungeon, MAX_SIDE, from_one_line};
use crate::simd::Engine;

const WRONG_FORMAT: &str = "wrong format";
/// The digits of the longest side that can be stored.
const SIDE_DIGITS: usize = MAX_SIDE.ilog10() as usize + 1;

/// Reads a file only if it has exactly the layout in the problem's statement, the *judge format*.
///
/// ```
/// # use dungeon_smith::Validator;
/// assert!(Validator::new(&b"1 1 2\nSE\n\n0 0 0\n"[..]).all(|dungeon| dungeon.is_ok()));
/// assert!(Validator::new(&b"1 1 2\nSE\n0 0 0\n"[..]).any(|dungeon| dungeon.is_err()));
/// ```
pub struct Validator<R> {
    source: Source<R>,
    fast_path: FastPath,
    dialect: Dialect,
    expected_count: ExpectedCount,
    alphabet: Alphabet,
    dungeon: Dungeon,
    done: bool,
}

impl<R: Read> Validator<R> {
    /// Validates `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self::in_dialect(input, &Dialect::default())
    }

    #[cfg(any(test, feature = "internal-oracles"))]
    pub(crate) fn with_engine(input: R, engine: Engine) -> Self {
        Self::in_dialect_with_engine(input, &Dialect::default(), engine)
    }

    pub(crate) fn in_dialect(input: R, dialect: &Dialect) -> Self {
        Self::in_dialect_with_engine(input, dialect, Engine::best())
    }

    pub(crate) fn in_dialect_with_engine(input: R, dialect: &Dialect, engine: Engine) -> Self {
        Self {
            source: Source::new(input),
            fast_path: FastPath::new(engine, dialect),
            dialect: dialect.clone(),
            expected_count: ExpectedCount::of(dialect),
            alphabet: Alphabet(dialect.cells()),
            dungeon: from_one_line("SE"),
            done: false,
        }
    }

    /// Borrows the next dungeon. Returns `None` at the end of a valid file, and after an error.
    ///
    /// # Errors
    /// At the first byte that departs from the format, or if the input fails.
    pub fn next_dungeon(&mut self) -> Result<Option<&Dungeon>, ReadError> {
        if self.done {
            return Ok(None);
        }
        // This stays if the file ends or a `?` below returns early.
        self.done = true;
        if !(self.expected_count.allows(self.source.dungeon_number)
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
        let sides = [self.side(0)?, self.side(1)?, self.side(2)?];
        let Some(mut builder) =
            DungeonBuilder::begin(&mut self.source, sides, self.alphabet, self.dialect.sizes)?
        else {
            if self.dialect.framing != Framing::Zeros {
                let [(_, location), ..] = sides;
                let framing = self.dialect.framing.name();
                let message = format!(
                    "{WRONG_FORMAT}: this dialect (framing `{framing}`) has no `0 0 0` line"
                );
                return Err(self.source.error_at(location, message));
            }
            self.line_end("a line end")?;
            return match self.source.peek()? {
                None => Ok(None),
                Some(_) => Err(self.source.unexpected(WRONG_FORMAT, "nothing after `0 0 0`")),
            };
        };
        self.line_end("a line end")?;
        let [levels, rows_per_level, _] = builder.size().sides();
        for row in 0..builder.size().row_count() {
            self.row(&mut builder, row)?;
            if (row + 1) % rows_per_level == 0
                && self.dialect.blank_lines.follow(row / rows_per_level, levels)
            {
                self.line_end("a blank line after the level")?;
            }
        }
        builder.finish().map(Some)
    }

    /// Moves to where the next header must be, or returns `false` if the file may end here and
    /// does.
    fn find_header(&mut self) -> Result<bool, ReadError> {
        let number = self.source.dungeon_number;
        if number == 1 {
            if self.source.peek()?.is_none() {
                return Err(self.source.error("the file is empty"));
            }
            refuse_archive(&mut self.source)?;
            if self.expected_count == ExpectedCount::Unread {
                let (count, _) =
                    self.number(COUNT_WANTED, COUNT_DIGITS, || COUNT_TOO_LONG.into())?;
                self.line_end("a line end after the number of dungeons")?;
                self.expected_count = ExpectedCount::Count(count);
            }
        }
        match self.source.peek()? {
            None if self.dialect.framing == Framing::Zeros => {
                Err(self.source.error("the last line, `0 0 0`, is missing"))
            }
            None => self
                .expected_count
                .too_few(number)
                .map_or(Ok(false), |few| Err(self.source.error(few))),
            Some(_) if self.expected_count.allows(number) => Ok(true),
            Some(b'1'..=b'9') => Err(self.source.error(self.expected_count.too_many())),
            Some(_) => Err(self.source.unexpected(WRONG_FORMAT, "nothing after the last dungeon")),
        }
    }

    /// Reads one number of a header, and the space before it.
    fn side(&mut self, axis: usize) -> Result<(usize, Location), ReadError> {
        if axis > 0 {
            if self.source.peek()? != Some(b' ') {
                return Err(self.source.unexpected(WRONG_FORMAT, "one space"));
            }
            self.source.skip(1, 1);
        }
        let sizes = self.dialect.sizes;
        let wanted = "a number of the header (levels, rows, columns)";
        let (side, location) = self.number(wanted, SIDE_DIGITS, || out_of_range(sizes, axis))?;
        Ok((side as usize, location))
    }

    fn number(
        &mut self,
        wanted: &str,
        most_digits: usize,
        too_long: impl Fn() -> String,
    ) -> Result<(u64, Location), ReadError> {
        let location = self.source.location();
        let mut digits = 0;
        let mut value = 0;
        while let Some(digit @ b'0'..=b'9') = self.source.peek()? {
            if digits == 1 && value == 0 {
                return Err(self.source.error_at(
                    location,
                    format!("{WRONG_FORMAT}: this number has a leading zero"),
                ));
            } else if digits == most_digits {
                return Err(self.source.error_at(location, too_long()));
            }
            value = value * 10 + u64::from(digit - b'0');
            digits += 1;
            self.source.skip(1, 1);
        }
        if digits == 0 {
            return Err(self.source.unexpected(WRONG_FORMAT, wanted));
        }
        Ok((value, location))
    }

    fn row(&mut self, builder: &mut DungeonBuilder, row: usize) -> Result<(), ReadError> {
        for column in 0..builder.columns() {
            let next = self.source.peek()?;
            if let Some(symbol) = next.and_then(|byte| self.alphabet.exact(byte)) {
                builder.set(&mut self.source, row, column, symbol)?;
                self.source.skip(1, 1);
                continue;
            }
            match next {
                None => return Err(self.source.error(builder.cut_off(row))),
                Some(b'0'..=b'9') if column == 0 => {
                    return Err(self.source.error(builder.cut_off(row)));
                }
                Some(b'\n') => return Err(self.source.error(builder.too_short(column))),
                Some(_) => {
                    return Err(self.source.unexpected("unknown cell", &self.alphabet.describe()));
                }
            }
        }
        if self.source.peek()?.is_some_and(|byte| self.alphabet.exact(byte).is_some()) {
            return Err(self.source.error(builder.too_long()));
        }
        self.line_end("a line end")
    }

    fn line_end(&mut self, wanted: &str) -> Result<(), ReadError> {
        if self.source.peek()? != Some(b'\n') {
            return Err(self.source.unexpected(WRONG_FORMAT, wanted));
        }
        self.source.skip_lines(1, 1);
        Ok(())
    }
}

impl<R> fmt::Debug for Validator<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.fmt_debug("Validator", f)
    }
}

impl<R: Read> Iterator for Validator<R> {
    type Item = Result<Dungeon, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_dungeon().map(|dungeon| dungeon.cloned()).transpose()
    }
}
