//! How the reader parses a dungeon's header, and the number of dungeons at the top of a file.

use std::io::Read;

use super::builder::{DungeonBuilder, out_of_range};
use super::diagnostic::ReadError;
use super::dialect::Dialect;
use super::digit_rows::{self, LINE_BREAKS_NEEDED};
use super::expected_count::{COUNT_DIGITS, COUNT_TOO_LONG, COUNT_WANTED};
use super::source::Location;
use super::tokens::{Token, Tokens};
use super::{classify, rows};
use crate::dungeon::{Dungeon, SizeRange};

/// Leading zeros included. Nine digits cannot overflow.
const MAX_DIGITS: usize = 9;

pub(super) const HOW_TO_JOIN: &str = "join files with `dungeon fmt A B`, or delete that `0 0 0`";
const AMBIGUOUS_COMMA: &str =
    "bad header: this comma may be a cell or part of the header; separate the numbers with spaces";

/// Reads the number of dungeons. It may share its line only with a whole header.
pub(super) fn read_count(tokens: &mut Tokens<impl Read>) -> Result<u64, ReadError> {
    if !matches!(tokens.skip_separators()?, Token::Digit(_)) {
        return Err(tokens.source.unexpected("bad count", COUNT_WANTED));
    }
    let location = tokens.source.location();
    let numbers = classify::leading_numbers(&tokens.line_ahead()?);
    let count = tokens.digits(COUNT_DIGITS)?;
    let count = count.ok_or_else(|| tokens.source.error_at(location, COUNT_TOO_LONG))?;
    if numbers > classify::SIDES || matches!(tokens.skip_separators()?, Token::LineEnd | Token::End)
    {
        return Ok(count);
    }
    let message = format!("bad count: this dialect needs {COUNT_WANTED}, with nothing after it");
    Err(tokens.source.error_at(location, message))
}

/// Reads a header and the rows that it announces, or returns `None` for `0 0 0`.
#[inline]
pub(super) fn read_dungeon(
    tokens: &mut Tokens<impl Read>,
    dialect: &Dialect,
) -> Result<Option<Dungeon>, ReadError> {
    let alphabet = tokens.alphabet;
    let has_commas = alphabet.exact(b',').is_some() && classify::has_commas(&tokens.line_ahead()?);
    let Some(mut builder) = read_header(tokens, dialect.sizes)? else { return Ok(None) };
    let touches_header = alphabet.has_digits() && tokens.peek()? != Token::Blank;
    let next = match alphabet.exact(b',') {
        Some(_) => tokens.skip_blanks()?,
        None => tokens.skip_separators()?,
    };
    match next {
        Token::LineEnd | Token::End if alphabet.has_digits() => {
            digit_rows::read_separate_lines(tokens, &mut builder, dialect.framing)?;
        }
        Token::LineEnd | Token::End => rows::read_separate_lines(tokens, &mut builder)?,
        Token::Comma if has_commas => return Err(tokens.source.error(AMBIGUOUS_COMMA)),
        _ if tokens.cell(next).is_none() => {
            return Err(tokens
                .source
                .unexpected("bad header", "a line end after the three numbers"));
        }
        _ if touches_header => return Err(tokens.source.error(LINE_BREAKS_NEEDED)),
        _ if alphabet.has_digits() => digit_rows::read_joined(tokens, &mut builder)?,
        _ => rows::read_joined(tokens, &mut builder)?,
    }
    builder.finish().map(Some)
}

/// Reads a header, or returns `None` for `0 0 0`.
pub(super) fn read_header(
    tokens: &mut Tokens<impl Read>,
    sizes: SizeRange,
) -> Result<Option<DungeonBuilder>, ReadError> {
    let sides = [side(tokens, sizes, 0)?, side(tokens, sizes, 1)?, side(tokens, sizes, 2)?];
    // What `cat` makes of a file without a final newline: `0 0 03 4 5`.
    if let [(0, location), (0, _), (1.., _)] = sides
        && let Token::Digit(_) = tokens.skip_separators()?
    {
        let message = format!("bad header: `0 0 0` runs into another header: {HOW_TO_JOIN}");
        return Err(tokens.source.error_at(location, message));
    }
    DungeonBuilder::begin(&mut tokens.source, sides, tokens.alphabet, sizes)
}

/// Reads one number of a header, after any separators.
#[inline]
fn side(
    tokens: &mut Tokens<impl Read>,
    sizes: SizeRange,
    axis: usize,
) -> Result<(usize, Location), ReadError> {
    if !matches!(tokens.skip_separators()?, Token::Digit(_)) {
        return Err(tokens
            .source
            .unexpected("bad header", "three numbers (levels, rows, columns)"));
    }
    let location = tokens.source.location();
    let side = tokens.digits(MAX_DIGITS)?.map(|side| side as usize);
    // Where cells are digits, the first row may have run into the header's last number.
    let is_too_large = side.is_none_or(|side| side > *sizes.side_range(axis).end());
    if is_too_large && axis == 2 && tokens.alphabet.has_digits() {
        let message = format!(
            "{}. If a row follows, note that {LINE_BREAKS_NEEDED}",
            out_of_range(sizes, axis)
        );
        return Err(tokens.source.error_at(location, message));
    }
    let side = side.ok_or_else(|| tokens.source.error_at(location, out_of_range(sizes, axis)))?;
    Ok((side, location))
}
