//! How the forgiving reader takes the rows of a dungeon.

use std::io::Read;

use super::ReadError;
use super::draft::Draft;
use super::source::Mark;
use super::tokens::{Token, Tokens};

/// The first blank between the cells of a row.
pub(super) struct Gap {
    pub(super) mark: Mark,
    cells_before: usize,
}

/// Each row has a line of its own.
pub(super) fn on_lines(tokens: &mut Tokens<impl Read>, draft: &mut Draft) -> Result<(), ReadError> {
    for row in 0..draft.size().row_count() {
        find(tokens, draft, row)?;
        on_its_line(tokens, draft, row)?;
    }
    Ok(())
}

/// Reads a row up to its line end, and returns whether there are blanks between its cells.
#[inline(always)]
pub(super) fn on_its_line(
    tokens: &mut Tokens<impl Read>,
    draft: &mut Draft,
    row: usize,
) -> Result<bool, ReadError> {
    let gap = cells(tokens, draft, row)?;
    match tokens.skip_blanks()? {
        Token::LineEnd | Token::End => Ok(gap.is_some()),
        token if tokens.cell(token).is_some() => Err(tokens.source.error(draft.too_long())),
        _ => Err(tokens.source.unexpected("unknown cell", "the end of the row")),
    }
}

/// The rows follow the header on its line, because the line breaks were lost.
///
/// Where blanks stand for the lost breaks, they still show a row of the wrong length: a row that
/// has a blank inside it, and none between it and a neighbour, was not cut where the file cuts it.
pub(super) fn joined(tokens: &mut Tokens<impl Read>, draft: &mut Draft) -> Result<(), ReadError> {
    let row_count = draft.size().row_count();
    let mut touches_previous = false;
    for row in 0..row_count {
        find(tokens, draft, row)?;
        let gap = cells(tokens, draft, row)?;
        let next = tokens.peek()?;
        let touches_next = tokens.cell(next).is_some();
        if touches_next && row + 1 == row_count {
            return Err(tokens.source.error(draft.too_long()));
        }
        if let Some(Gap { mark, cells_before }) = gap {
            if touches_previous {
                return Err(tokens.source.error_at(mark, draft.too_long()));
            } else if touches_next {
                return Err(tokens.source.error_at(mark, draft.too_short(cells_before)));
            }
        }
        touches_previous = touches_next;
    }
    Ok(())
}

/// Moves to where a row begins.
#[inline(always)]
pub(super) fn find(
    tokens: &mut Tokens<impl Read>,
    draft: &Draft,
    row: usize,
) -> Result<(), ReadError> {
    let previous_row_end = tokens.source.mark();
    match tokens.skip_blank_lines()? {
        Token::End => Err(tokens.source.error_at(previous_row_end, draft.cut_off(row))),
        digit @ Token::Digit(_) if tokens.cell(digit).is_none() => {
            Err(tokens.source.error(draft.cut_off(row)))
        }
        _ => Ok(()),
    }
}

/// Reads the cells of one row, and stops straight after the last.
#[inline(always)]
pub(super) fn cells(
    tokens: &mut Tokens<impl Read>,
    draft: &mut Draft,
    row: usize,
) -> Result<Option<Gap>, ReadError> {
    let mut gap = None;
    let mut column = draft.take_plain(&mut tokens.source, row, 0)?;
    while column < draft.columns() {
        match tokens.peek()? {
            Token::Blank => {
                gap.get_or_insert(Gap { mark: tokens.source.mark(), cells_before: column });
                tokens.skip_blanks()?;
            }
            Token::End if row + 1 < draft.size().row_count() => {
                return Err(tokens.source.error(draft.cut_off(row)));
            }
            Token::LineEnd | Token::End => {
                return Err(tokens.source.error(draft.too_short(column)));
            }
            token => {
                let Some(symbol) = tokens.cell(token) else {
                    return Err(tokens
                        .source
                        .unexpected("unknown cell", &tokens.alphabet.choice()));
                };
                draft.set(&mut tokens.source, row, column, symbol)?;
                tokens.skip_cell();
                column += 1;
            }
        }
        column = draft.take_plain(&mut tokens.source, row, column)?;
    }
    Ok(gap)
}
