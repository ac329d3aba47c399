//! Where cells are digits, a row with blanks in it can look like a header. Taking a header for a
//! row would make up cells for a dungeon that was cut off.

use std::io::Read;

use super::dialect::Framing;
use super::draft::Draft;
use super::tokens::{Token, Tokens};
use super::{Diagnostic, ReadError, prose, rows};

pub(super) const LOST_BREAKS: &str =
    "cells can be digits here, so rows cannot be told from headers: put the line breaks back";

/// [`rows::on_lines`], where a line of three numbers is a row only if every row has blanks in it.
pub(super) fn on_lines(
    tokens: &mut Tokens<impl Read>,
    draft: &mut Draft,
    framing: Framing,
) -> Result<(), ReadError> {
    let mut first_doubt: Option<Diagnostic> = None;
    let mut has_tight_row = false;
    for row in 0..draft.size().row_count() {
        rows::find(tokens, draft, row)?;
        let line = tokens.line_ahead()?;
        let mut last_line = None;
        if prose::is_spaced_header(&line) {
            let message = format!("{}, if this line is no row", draft.cut_off(row));
            let doubt = tokens.source.diagnose(tokens.source.mark(), message)?;
            let is_last_row = row + 1 == draft.size().row_count();
            if is_last_row && framing == Framing::Zeros && prose::is_terminator(&line) {
                last_line = Some(doubt.clone());
            }
            let doubt = first_doubt.get_or_insert(doubt);
            if has_tight_row {
                return Err(refusal(doubt));
            }
        }
        has_tight_row |= !rows::on_its_line(tokens, draft, row)?;
        if let Some(doubt) = first_doubt.as_ref().filter(|_| has_tight_row) {
            return Err(refusal(doubt));
        }
        // Unless a header follows, this `0 0 0` may as well be the one that ends the file.
        if let Some(doubt) = last_line
            && !matches!(tokens.skip_blank_lines()?, Token::Digit(_))
        {
            return Err(refusal(&doubt));
        }
    }
    Ok(())
}

fn refusal(doubt: &Diagnostic) -> ReadError {
    ReadError::Syntax(Box::new(doubt.clone()))
}

/// [`rows::joined`], where only whole rows of several cells differ from the numbers of a header.
pub(super) fn joined(tokens: &mut Tokens<impl Read>, draft: &mut Draft) -> Result<(), ReadError> {
    if draft.columns() == 1 {
        return Err(tokens.source.error(LOST_BREAKS));
    }
    for row in 0..draft.size().row_count() {
        rows::find(tokens, draft, row)?;
        if let Some(gap) = rows::cells(tokens, draft, row)? {
            return Err(tokens.source.error_at(gap.mark, LOST_BREAKS));
        }
    }
    match tokens.peek()? {
        Token::Digit(_) => Err(tokens.source.error(LOST_BREAKS)),
        token if tokens.cell(token).is_some() => Err(tokens.source.error(draft.too_long())),
        _ => Ok(()),
    }
}
