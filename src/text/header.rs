//! How the forgiving reader takes a header and the count, and tells where they end.

use std::io::Read;

use super::dialect::Framing;
use super::digit_rows::{self, LOST_BREAKS};
use super::draft::{Draft, out_of_range};
use super::quota::{COUNT_DIGITS, COUNT_TOO_LONG, COUNT_WANTED};
use super::source::Mark;
use super::tokens::{Token, Tokens};
use super::{ReadError, prose, rows};
use crate::dungeon::{Dungeon, MAX_SIDE};

/// Leading zeros included. Nine digits cannot overflow.
const MAX_DIGITS: usize = 9;

pub(super) const HOW_TO_JOIN: &str = "join files with `dungeon fmt A B`, or delete that `0 0 0`";
const COMMA_IN_DOUBT: &str =
    "bad header: this comma may be a cell or part of the header; write `L R C` with spaces";

/// The number of dungeons. It may share its line only with a whole header.
pub(super) fn count(tokens: &mut Tokens<impl Read>) -> Result<u64, ReadError> {
    if !matches!(tokens.skip_separators()?, Token::Digit(_)) {
        return Err(tokens.source.unexpected("bad count", COUNT_WANTED));
    }
    let (mark, numbers) = (tokens.source.mark(), prose::leading_numbers(&tokens.line_ahead()?));
    let count = tokens.digits(COUNT_DIGITS)?;
    let count = count.ok_or_else(|| tokens.source.error_at(mark, COUNT_TOO_LONG))?;
    if numbers > prose::SIDES || matches!(tokens.skip_separators()?, Token::LineEnd | Token::End) {
        return Ok(count);
    }
    let message = format!("bad count: the framing `count` needs {COUNT_WANTED}, alone");
    Err(tokens.source.error_at(mark, message))
}

/// Reads a header and the rows that it announces, or returns `None` for `0 0 0`.
#[inline]
pub(super) fn dungeon(
    tokens: &mut Tokens<impl Read>,
    framing: Framing,
) -> Result<Option<Dungeon>, ReadError> {
    let alphabet = tokens.alphabet;
    let has_commas = alphabet.exact(b',').is_some() && prose::has_commas(&tokens.line_ahead()?);
    let Some(mut draft) = begin(tokens)? else { return Ok(None) };
    let touches_header = alphabet.has_digits() && tokens.peek()? != Token::Blank;
    let next = match alphabet.exact(b',') {
        Some(_) => tokens.skip_blanks()?,
        None => tokens.skip_separators()?,
    };
    match next {
        Token::LineEnd | Token::End if alphabet.has_digits() => {
            digit_rows::on_lines(tokens, &mut draft, framing)?;
        }
        Token::LineEnd | Token::End => rows::on_lines(tokens, &mut draft)?,
        Token::Comma if has_commas => return Err(tokens.source.error(COMMA_IN_DOUBT)),
        _ if tokens.cell(next).is_none() => {
            return Err(tokens.source.unexpected("bad header", "a line end after `L R C`"));
        }
        _ if touches_header => return Err(tokens.source.error(LOST_BREAKS)),
        _ if alphabet.has_digits() => digit_rows::joined(tokens, &mut draft)?,
        _ => rows::joined(tokens, &mut draft)?,
    }
    draft.finish().map(Some)
}

/// Reads a header, or returns `None` for `0 0 0`.
pub(super) fn begin(tokens: &mut Tokens<impl Read>) -> Result<Option<Draft>, ReadError> {
    let sides = [side(tokens, false)?, side(tokens, false)?, side(tokens, true)?];
    // What `cat` makes of a file without a final newline: `0 0 03 4 5`.
    if let [(0, mark), (0, _), (1.., _)] = sides
        && let Token::Digit(_) = tokens.skip_separators()?
    {
        let message = format!("bad header: `0 0 0` runs into another header: {HOW_TO_JOIN}");
        return Err(tokens.source.error_at(mark, message));
    }
    Draft::begin(&mut tokens.source, sides, tokens.alphabet)
}

/// One number of a header, after any separators.
#[inline]
fn side(tokens: &mut Tokens<impl Read>, is_last: bool) -> Result<(usize, Mark), ReadError> {
    if !matches!(tokens.skip_separators()?, Token::Digit(_)) {
        return Err(tokens.source.unexpected("bad header", "three numbers `L R C`"));
    }
    let mark = tokens.source.mark();
    let side = tokens.digits(MAX_DIGITS)?.map(|side| side as usize);
    if side.is_none_or(|side| side > MAX_SIDE) && is_last && tokens.alphabet.has_digits() {
        let message = format!("{}; if a row follows, {LOST_BREAKS}", out_of_range("columns"));
        return Err(tokens.source.error_at(mark, message));
    }
    let side = side.ok_or_else(|| tokens.source.error_at(mark, out_of_range("each side")))?;
    Ok((side, mark))
}
