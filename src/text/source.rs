//! Buffers the input in constant memory, and tracks the line and column for error messages.

use std::fmt;
use std::io::{self, Read};

use super::diagnostic::{Diagnostic, ReadError};
use super::excerpt::{Excerpt, SIDE_BYTES, is_line_end};

/// Several of the largest dungeons, and still small enough for the processor's cache.
pub(super) const CAPACITY: usize = 128 << 10;
/// The buffer's size until the input outgrows it. A short input never pays for zeroing the rest.
pub(super) const FIRST_CAPACITY: usize = 1 << 10;
/// The end of the buffer that is never filled, so that a vector load may run past the input.
pub(super) const PADDING: usize = 64;
/// How many bytes back an error can point. It is more than any row or header takes, even with
/// blanks.
const MAX_LOOKBACK: usize = 400;
/// How many of the bytes already read a refill keeps, so that an error can show them.
const HISTORY: usize = MAX_LOOKBACK + SIDE_BYTES;
/// The most that [`Source::fill`] can be asked for.
pub(super) const MAX_LOOKAHEAD: usize = CAPACITY - HISTORY - PADDING;
const MAX_UTF8_BYTES: usize = 4;

/// A place in the input.
#[derive(Clone, Copy)]
pub(super) struct Location {
    offset: u64,
    line: u64,
    column: u64,
}

pub(super) struct Source<R> {
    input: R,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[head..tail]`.
    head: usize,
    tail: usize,
    /// How many bytes of the input came before the buffer's first.
    discarded: u64,
    at_end: bool,
    line: u64,
    column: u64,
    /// The number of the dungeon being read, counted from 1.
    pub(super) dungeon_number: u64,
}

impl<R> Source<R> {
    /// Shows how far the parser called `name` has read. The input need not be `Debug`.
    pub(super) fn fmt_debug(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(name)
            .field("line", &self.line)
            .field("column", &self.column)
            .field("dungeon", &self.dungeon_number)
            .finish_non_exhaustive()
    }
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            buffer: vec![0; FIRST_CAPACITY],
            head: 0,
            tail: 0,
            discarded: 0,
            at_end: false,
            line: 1,
            column: 1,
            dungeon_number: 1,
        }
    }

    /// The unread bytes: at least `wanted` of them, unless the input ends first.
    #[inline]
    pub(super) fn fill(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.tail - self.head < wanted && !self.at_end {
            self.refill(wanted)?;
        }
        Ok(&self.buffer[self.head..self.tail])
    }

    /// Moves what is still needed to the front of the buffer, and reads on behind it.
    #[cold]
    fn refill(&mut self, wanted: usize) -> io::Result<()> {
        debug_assert!(wanted <= MAX_LOOKAHEAD);
        let stale = self.head.saturating_sub(HISTORY);
        self.buffer.copy_within(stale..self.tail, 0);
        self.head -= stale;
        self.tail -= stale;
        self.discarded += stale as u64;
        while self.tail - self.head < wanted && !self.at_end {
            if stale > 0 || self.tail + PADDING == self.buffer.len() {
                self.buffer.resize(CAPACITY, 0);
            }
            let room = self.buffer.len() - PADDING;
            match self.input.read(&mut self.buffer[self.tail..room]) {
                Ok(0) => self.at_end = true,
                Ok(count) => self.tail += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The unread bytes and [`PADDING`] meaningless ones after them.
    #[inline]
    pub(super) fn with_padding(&self) -> &[u8] {
        &self.buffer[self.head..self.tail + PADDING]
    }

    #[inline]
    pub(super) fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.fill(1)?.first().copied())
    }

    /// The next character, or `None` at the end and at bytes that are not UTF-8.
    pub(super) fn peek_char(&mut self) -> io::Result<Option<char>> {
        // In UTF-8 the leading ones of a character's first byte count its bytes, unless it is
        // ASCII.
        let Some(first) = self.peek()? else { return Ok(None) };
        let length = (first.leading_ones() as usize).clamp(1, MAX_UTF8_BYTES);
        let text = self.fill(length)?.get(..length).and_then(|bytes| str::from_utf8(bytes).ok());
        Ok(text.and_then(|text| text.chars().next()))
    }

    /// The unread bytes of this line, or the first `most` of them. Nothing after the line's end is
    /// waited for, as it may not have been typed yet.
    pub(super) fn rest_of_line(&mut self, most: usize) -> io::Result<&[u8]> {
        let mut length = 0;
        while length < most && self.fill(length + 1)?.get(length).is_some_and(|b| !is_line_end(b)) {
            length += 1;
        }
        Ok(&self.buffer[self.head..self.head + length])
    }

    /// Passes over `bytes` that make up `columns` characters of the current line.
    #[inline]
    pub(super) fn skip(&mut self, bytes: usize, columns: usize) {
        self.head += bytes;
        self.column += columns as u64;
    }

    /// Passes over `bytes` that hold `lines` line ends and finish with one.
    #[inline]
    pub(super) fn skip_lines(&mut self, bytes: usize, lines: usize) {
        self.head += bytes;
        self.line += lines as u64;
        self.column = 1;
    }

    pub(super) fn location(&self) -> Location {
        Location { offset: self.discarded + self.head as u64, line: self.line, column: self.column }
    }

    /// Names what comes next, for a message.
    pub(super) fn describe_next(&mut self) -> io::Result<String> {
        Ok(match self.fill(MAX_UTF8_BYTES)? {
            [] => "the end of the file".into(),
            [b'\n', ..] => "the end of the line".into(),
            [b'\r', ..] => "a carriage return (CR or CRLF line ends)".into(),
            [b' ', ..] => "a space".into(),
            // In UTF-8, and in UTF-16 of either byte order.
            [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
                "a byte-order mark".into()
            }
            &[byte, ..] => match self.peek_char()? {
                Some(next) if next.is_ascii() => format!("{next:?}"),
                Some(next) => format!("{next:?} (U+{:04X})", u32::from(next)),
                None => format!("the byte 0x{byte:02X}"),
            },
        })
    }

    /// A message about `location`, or about the current place if `location` is too far back to
    /// show.
    pub(super) fn diagnostic_at(
        &mut self,
        location: Location,
        message: String,
    ) -> io::Result<Diagnostic> {
        let here = self.location();
        let location =
            if here.offset - location.offset <= MAX_LOOKBACK as u64 { location } else { here };
        self.rest_of_line(SIDE_BYTES)?;
        let offset = (location.offset - self.discarded) as usize;
        let excerpt = Excerpt::around(&self.buffer[..self.tail], offset);
        Ok(Diagnostic {
            message,
            line: location.line,
            column: location.column,
            dungeon: self.dungeon_number,
            excerpt,
        })
    }

    #[cold]
    pub(super) fn error_at(&mut self, location: Location, message: impl Into<String>) -> ReadError {
        match self.diagnostic_at(location, message.into()) {
            Ok(diagnostic) => ReadError::Syntax(Box::new(diagnostic)),
            Err(error) => ReadError::Io(error),
        }
    }

    pub(super) fn error(&mut self, message: impl Into<String>) -> ReadError {
        self.error_at(self.location(), message)
    }

    /// The error `PREFIX: expected WANTED, found …` at the current place.
    pub(super) fn unexpected(&mut self, prefix: &str, wanted: &str) -> ReadError {
        match self.describe_next() {
            Ok(found) => self.error(format!("{prefix}: expected {wanted}, found {found}")),
            Err(error) => ReadError::Io(error),
        }
    }
}
