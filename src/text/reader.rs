//! The forgiving parser: what people really save and paste. `docs/input.md` lists what it takes.

use std::fmt;
use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::archive::refuse_archive;
use super::draft::Draft;
use super::fast_path::FastPath;
use super::prose::{self, Line};
use super::source::MAX_LOOKAHEAD;
use super::tokens::{Token, Tokens};
use super::{Diagnostic, ReadError, rows};
use crate::dungeon::{Dungeon, sketch};
use crate::simd::Engine;

/// A page's heading is short. Beyond these limits, the file is likelier to be the wrong one.
const MAX_TITLE_LINES: usize = 10;
const MAX_TITLE_BYTES: usize = 200;
/// How much of the text after `0 0 0` is looked through. It may be endless.
const MAX_TRAILING_BYTES: usize = 64 << 10;
const _: () = assert!(MAX_TRAILING_BYTES <= MAX_LOOKAHEAD);

const HOW_TO_JOIN: &str = "join files with `dungeon fmt A B`, or delete that `0 0 0`";
const TITLE_WITH_DUNGEON: &str =
    "bad header: this line has a dungeon after other text; put that text on a line of its own";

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
    tokens: Tokens<DecodeReaderBytes<R, Vec<u8>>>,
    fast_path: FastPath,
    /// The one that is lent, whose memory the next reuses.
    dungeon: Dungeon,
    title: Option<Diagnostic>,
    has_ignored_dungeons: bool,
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
            tokens: Tokens::new(text),
            fast_path: FastPath::new(engine),
            dungeon: sketch("SE"),
            title: None,
            has_ignored_dungeons: false,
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
        // Any `?` below leaves it so.
        self.state = State::Failed;
        if !self.fast_path.take(&mut self.tokens.source, &mut self.dungeon)?
            && !self.token_by_token()?
        {
            self.state = State::Finished;
            return Ok(None);
        }
        self.tokens.source.dungeon_number += 1;
        self.state = State::Reading;
        Ok(Some(&self.dungeon))
    }

    /// A warning if a title above the first header was skipped.
    pub fn title(&self) -> Option<&Diagnostic> {
        self.title.as_ref()
    }

    /// After the last dungeon, reads on and gives a warning if there is text after `0 0 0`. The
    /// warning says whether that text holds more dungeons.
    ///
    /// # Errors
    /// If the input fails.
    pub fn trailing_text(&mut self) -> Result<Option<Diagnostic>, ReadError> {
        if self.state != State::Finished {
            return Ok(None);
        }
        let rest = self.tokens.source.fill(MAX_TRAILING_BYTES)?;
        let is_too_long = rest.len() >= MAX_TRAILING_BYTES;
        let has_dungeons = prose::holds_dungeons(&rest[..rest.len().min(MAX_TRAILING_BYTES)]);
        match self.tokens.skip_blank_lines_up_to(MAX_TRAILING_BYTES) {
            Ok(Token::End) => return Ok(None),
            Err(ReadError::Io(error)) => return Err(error.into()),
            // An endless line is trailing text like any other.
            Ok(_) | Err(ReadError::Syntax(_)) => {}
        }
        self.has_ignored_dungeons = has_dungeons || is_too_long;
        let message = if has_dungeons {
            format!("more dungeons follow `0 0 0`, and are ignored: {HOW_TO_JOIN}")
        } else if is_too_long {
            format!("the long text after `0 0 0` is ignored, and may hold dungeons: {HOW_TO_JOIN}")
        } else {
            "the text after `0 0 0` is ignored".into()
        };
        let mark = self.tokens.source.mark();
        Ok(Some(self.tokens.source.diagnose(mark, message)?))
    }

    /// Whether [`Self::trailing_text`] found dungeons, or more text than it could look through.
    #[allow(dead_code, reason = "only the programs call it")]
    pub(crate) fn has_ignored_dungeons(&self) -> bool {
        self.has_ignored_dungeons
    }

    /// Reads one dungeon, or returns `false` if there are no more.
    fn token_by_token(&mut self) -> Result<bool, ReadError> {
        if !self.find_header()? {
            return Ok(false);
        }
        let Self { tokens, fast_path, dungeon, .. } = self;
        // Without this, one stray blank line would keep every later dungeon off the fast path.
        let source = &mut tokens.source;
        if fast_path.take(source, dungeon)? || fast_path.take_crlf(source, dungeon)? {
            return Ok(true);
        }
        let sides = [tokens.number()?, tokens.number()?, tokens.number()?];
        // What `cat` makes of a file without a final newline: `0 0 03 4 5`.
        if let [(0, mark), (0, _), (1.., _)] = sides
            && let Token::Digit(_) = tokens.skip_separators()?
        {
            let message = format!("bad header: `0 0 0` runs into another header: {HOW_TO_JOIN}");
            return Err(tokens.source.error_at(mark, message));
        }
        let Some(mut draft) = Draft::begin(&mut tokens.source, sides)? else { return Ok(false) };
        match tokens.skip_separators()? {
            Token::Cell(_) => rows::joined(tokens, &mut draft)?,
            Token::LineEnd | Token::End => rows::on_lines(tokens, &mut draft)?,
            _ => return Err(tokens.source.unexpected("bad header", "a line end after `L R C`")),
        }
        *dungeon = draft.finish()?;
        Ok(true)
    }

    /// Moves to where the next header must be, or returns `false` if the file may end here and does.
    fn find_header(&mut self) -> Result<bool, ReadError> {
        let is_first = self.tokens.source.dungeon_number == 1;
        if is_first {
            refuse_archive(&mut self.tokens.source)?;
            self.skip_titles()?;
        }
        match self.tokens.skip_blank_lines()? {
            Token::End if is_first => Err(self.no_dungeon()),
            Token::End => Ok(false),
            Token::Cell(_) if !is_first && self.tokens.is_row_next()? => {
                // The row is one too many for the dungeon before.
                let source = &mut self.tokens.source;
                source.dungeon_number -= 1;
                Err(source.error("too many rows: the dungeon has all that its header says"))
            }
            _ => Ok(true),
        }
    }

    fn skip_titles(&mut self) -> Result<(), ReadError> {
        for _ in 0..MAX_TITLE_LINES {
            if self.tokens.skip_blank_lines()? == Token::End {
                break;
            }
            let line = self.tokens.source.rest_of_line(MAX_TITLE_BYTES + 1)?;
            let length = line.len();
            match prose::classify(line) {
                Line::TitleWithDungeon => return Err(self.tokens.source.error(TITLE_WITH_DUNGEON)),
                Line::Title if length <= MAX_TITLE_BYTES => {}
                Line::Title | Line::Data => break,
            }
            let mark = self.tokens.source.mark();
            if self.title.is_none() {
                let message = "the title above the first header is ignored".into();
                self.title = Some(self.tokens.source.diagnose(mark, message)?);
            }
            // The line ends here, so no place will need its column.
            self.tokens.source.skip(length, length);
        }
        Ok(())
    }

    fn no_dungeon(&mut self) -> ReadError {
        let Some(title) = self.title.take() else {
            return self.tokens.source.error("the file is empty");
        };
        let message = "no dungeon here: expected a header `L R C`".into();
        ReadError::Syntax(Box::new(Diagnostic { message, ..title }))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tokens.source.debug_as("Reader", f)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Dungeon, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_dungeon().map(|dungeon| dungeon.cloned()).transpose()
    }
}
