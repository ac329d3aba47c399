//! The forgiving parser: what people really save and paste. `docs/input.md` lists what it takes.

use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::draft::Draft;
use super::exact::Exact;
use super::source::{Mark, Source};
use super::tokens::{self, Token};
use super::{Diagnostic, ReadError};
use crate::dungeon::{Dungeon, sketch};
use crate::simd::Engine;

const MAX_TITLE_LINES: usize = 10;

/// Reads dungeons in constant memory, forgiving layout and encoding but guessing no cell.
///
/// ```
/// # use dungeon_smith::Reader;
/// let pasted = "Sample Input\r\n1, 1, 3\r\n s . e";
/// let dungeon = Reader::new(pasted.as_bytes()).next().unwrap()?;
/// assert_eq!(dungeon.to_string(), "1 1 3\nS.E\n\n");
/// # Ok::<(), dungeon_smith::ReadError>(())
/// ```
pub struct Reader<R> {
    source: Source<DecodeReaderBytes<R, Vec<u8>>>,
    exact: Exact,
    dungeon: Dungeon,
    title: Option<Diagnostic>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Reading,
    Finished,
    Failed,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self::with_engine(input, Engine::best())
    }

    pub(crate) fn with_engine(input: R, engine: Engine) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self {
            source: Source::new(text),
            exact: Exact::new(engine),
            dungeon: sketch("SE"),
            title: None,
            state: State::Reading,
        }
    }

    /// Lends the next dungeon, which is faster than iterating. `None` comes at `0 0 0`, at the
    /// end of the input, and after an error.
    ///
    /// # Errors
    /// If the text is not a dungeon, or the input fails.
    #[inline]
    pub fn next_dungeon(&mut self) -> Result<Option<&Dungeon>, ReadError> {
        if self.state != State::Reading {
            return Ok(None);
        }
        self.state = State::Failed;
        if !self.exact.take(&mut self.source, &mut self.dungeon)? && !self.token_by_token()? {
            self.state = State::Finished;
            return Ok(None);
        }
        self.source.dungeon += 1;
        self.state = State::Reading;
        Ok(Some(&self.dungeon))
    }

    /// A warning if a title above the first header was skipped.
    pub fn title(&self) -> Option<&Diagnostic> {
        self.title.as_ref()
    }

    /// After the last dungeon, reads on and gives a warning if there is text after `0 0 0`.
    ///
    /// # Errors
    /// If the input fails.
    pub fn trailing_text(&mut self) -> Result<Option<Diagnostic>, ReadError> {
        if self.state != State::Finished {
            return Ok(None);
        }
        match tokens::skip_blank_lines(&mut self.source) {
            Ok(Token::End) => Ok(None),
            Err(ReadError::Io(error)) => Err(error.into()),
            _ => {
                let message = "the text after `0 0 0` is ignored".into();
                Ok(Some(self.source.diagnose(self.source.mark(), message)?))
            }
        }
    }

    /// Reads one dungeon, or returns `false` if there are no more.
    fn token_by_token(&mut self) -> Result<bool, ReadError> {
        let first = self.source.dungeon == 1;
        if first {
            self.skip_titles()?;
        }
        match tokens::skip_blank_lines(&mut self.source)? {
            Token::End if self.title.is_some() && first => return Err(self.no_header()),
            Token::End if first => return Err(self.source.error("the file is empty")),
            Token::End => return Ok(false),
            Token::Cell(_) if !first && tokens::is_row_next(&mut self.source)? => {
                self.source.dungeon -= 1;
                return Err(self
                    .source
                    .error("too many rows: the dungeon has all that its header says"));
            }
            _ => {}
        }
        // Without this, one stray blank line would keep every later dungeon off the fast path.
        let Self { source, exact, dungeon, .. } = self;
        if exact.take(source, dungeon)? || exact.take_crlf(source, dungeon)? {
            return Ok(true);
        }
        let sides = [tokens::number(source)?, tokens::number(source)?, tokens::number(source)?];
        let Some(mut draft) = Draft::begin(source, sides)? else { return Ok(false) };
        match tokens::skip_blanks(source, true)? {
            Token::Cell(_) => self.joined_rows(&mut draft)?,
            Token::LineEnd(_) | Token::End => self.rows_on_lines(&mut draft)?,
            _ => return Err(source.unexpected("bad header", "a line end after `L R C`")),
        }
        self.dungeon = draft.finish()?;
        Ok(true)
    }

    fn skip_titles(&mut self) -> Result<(), ReadError> {
        for _ in 0..MAX_TITLE_LINES {
            if tokens::skip_blank_lines(&mut self.source)? == Token::End {
                break;
            }
            let mark = self.source.mark();
            if !tokens::skip_title(&mut self.source)? {
                break;
            } else if self.title.is_none() {
                let message = "the title above the first header is ignored".into();
                self.title = Some(self.source.diagnose(mark, message)?);
            }
        }
        Ok(())
    }

    fn no_header(&mut self) -> ReadError {
        let title = self.title.take().expect("the caller saw a title");
        let message = "no dungeon here: expected a header `L R C`".into();
        ReadError::Syntax(Box::new(Diagnostic { message, ..title }))
    }

    fn rows_on_lines(&mut self, draft: &mut Draft) -> Result<(), ReadError> {
        for row in 0..draft.size().row_count() {
            self.row(draft, row)?;
            match tokens::skip_blanks(&mut self.source, false)? {
                Token::LineEnd(_) | Token::End => {}
                Token::Cell(_) => return Err(self.source.error(draft.too_long())),
                _ => return Err(self.source.unexpected("unknown cell", "the end of the row")),
            }
        }
        Ok(())
    }

    /// The rows follow the header on its line, because the line breaks were lost.
    fn joined_rows(&mut self, draft: &mut Draft) -> Result<(), ReadError> {
        // Where blanks stand for the lost breaks, they still show a row of the wrong length.
        let mut runs_on = false;
        for row in 0..draft.size().row_count() {
            let gap = self.row(draft, row)?;
            let ran_on = runs_on;
            runs_on = matches!(tokens::peek(&mut self.source)?, Token::Cell(_));
            if runs_on && row + 1 == draft.size().row_count() {
                return Err(self.source.error(draft.too_long()));
            } else if let Some((mark, column)) = gap.filter(|_| ran_on || runs_on) {
                let message = if ran_on { draft.too_long() } else { draft.too_short(column) };
                return Err(self.source.error_at(mark, message));
            }
        }
        Ok(())
    }

    /// Reads a row's cells, and returns the first blank between them with its column.
    #[inline]
    fn row(&mut self, draft: &mut Draft, row: usize) -> Result<Option<(Mark, usize)>, ReadError> {
        let source = &mut self.source;
        let last_row_end = source.mark();
        match tokens::skip_blank_lines(source)? {
            Token::End => return Err(source.error_at(last_row_end, draft.cut_off(row))),
            Token::Digit(_) => return Err(source.error(draft.cut_off(row))),
            _ => {}
        }
        let mut gap = None;
        let mut column = draft.take_plain(source, row, 0)?;
        while column < draft.size().sides()[2] {
            match tokens::peek(source)? {
                Token::Cell(symbol) => {
                    draft.take(source, row, column, symbol)?;
                    column += 1;
                }
                Token::Blank(_) => {
                    gap.get_or_insert((source.mark(), column));
                    tokens::skip_blanks(source, false)?;
                }
                Token::End if row + 1 < draft.size().row_count() => {
                    return Err(source.error(draft.cut_off(row)));
                }
                Token::LineEnd(_) | Token::End => return Err(source.error(draft.too_short(column))),
                _ => return Err(source.unexpected("unknown cell", "one of # . S E")),
            }
            column = draft.take_plain(source, row, column)?;
        }
        Ok(gap)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Dungeon, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_dungeon().map(|dungeon| dungeon.cloned()).transpose()
    }
}
