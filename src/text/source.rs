//! A fixed buffer over the input that knows the line and column.

use std::fmt;
use std::io::{self, Read};

use super::unicode::is_invisible;
use super::{Diagnostic, ReadError};

/// Several of the largest dungeons, and still small enough for the processor's cache.
pub(super) const CAPACITY: usize = 128 << 10;
/// The buffer's size until the input outgrows it. A short input never pays for zeroing the rest.
pub(super) const FIRST_CAPACITY: usize = 1 << 10;
/// The end of the buffer that is never filled, so that a vector load may run past the input.
pub(super) const SLACK: usize = 64;
/// The most bytes of a line that are shown on each side of a place. One more is looked at, to
/// tell whether the line goes on.
const EXCERPT: usize = 100;
/// How far back a mark can still be shown: more than any row or header, with blanks to spare.
const RECALL: usize = 400;
/// The bytes already read that a refill keeps, for the excerpt before the oldest mark.
const HISTORY: usize = RECALL + EXCERPT + 1;
/// The most that [`Source::fill`] can be asked for.
pub(super) const MAX_LOOKAHEAD: usize = CAPACITY - HISTORY - SLACK;
const MAX_UTF8_BYTES: usize = 4;

/// A place in the input.
#[derive(Clone, Copy)]
pub(super) struct Mark {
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
    pub(super) fn debug_as(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
            if stale > 0 || self.tail + SLACK == self.buffer.len() {
                self.buffer.resize(CAPACITY, 0);
            }
            let room = self.buffer.len() - SLACK;
            match self.input.read(&mut self.buffer[self.tail..room]) {
                Ok(0) => self.at_end = true,
                Ok(count) => self.tail += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The unread bytes and [`SLACK`] meaningless ones after them.
    #[inline]
    pub(super) fn with_slack(&self) -> &[u8] {
        &self.buffer[self.head..self.tail + SLACK]
    }

    #[inline]
    pub(super) fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.fill(1)?.first().copied())
    }

    /// The next character, or `None` at the end and at bytes that are not UTF-8.
    pub(super) fn peek_char(&mut self) -> io::Result<Option<char>> {
        // In UTF-8 the leading ones of a character's first byte count its bytes, unless it is ASCII.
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

    pub(super) fn mark(&self) -> Mark {
        Mark { offset: self.discarded + self.head as u64, line: self.line, column: self.column }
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

    /// A message about `mark`, or about the current place if `mark` is too far back to show.
    pub(super) fn diagnose(&mut self, mark: Mark, message: String) -> io::Result<Diagnostic> {
        let here = self.mark();
        let mark = if here.offset - mark.offset <= RECALL as u64 { mark } else { here };
        self.rest_of_line(EXCERPT + 1)?;
        let (before, after) =
            self.buffer[..self.tail].split_at((mark.offset - self.discarded) as usize);
        let kept_before = excerpt_length(before.iter().rev());
        let kept_after = excerpt_length(after.iter());
        let cut = |kept: usize| if kept > EXCERPT { "…" } else { "" };
        let excerpt = [
            format!("{}{}", cut(kept_before), printable(&before[before.len() - kept_before..])),
            format!("{}{}", printable(&after[..kept_after]), cut(kept_after)),
        ];
        Ok(Diagnostic {
            message,
            line: mark.line,
            column: mark.column,
            dungeon: self.dungeon_number,
            excerpt,
        })
    }

    #[cold]
    pub(super) fn error_at(&mut self, mark: Mark, message: impl Into<String>) -> ReadError {
        match self.diagnose(mark, message.into()) {
            Ok(diagnostic) => ReadError::Syntax(Box::new(diagnostic)),
            Err(error) => ReadError::Io(error),
        }
    }

    pub(super) fn error(&mut self, message: impl Into<String>) -> ReadError {
        self.error_at(self.mark(), message)
    }

    /// The error `PREFIX: expected WANTED, found …` at the current place.
    pub(super) fn unexpected(&mut self, prefix: &str, wanted: &str) -> ReadError {
        match self.describe_next() {
            Ok(found) => self.error(format!("{prefix}: expected {wanted}, found {found}")),
            Err(error) => ReadError::Io(error),
        }
    }
}

/// How many of the bytes, which lead away from a place, are shown.
fn excerpt_length<'a>(bytes: impl Iterator<Item = &'a u8>) -> usize {
    bytes.take(EXCERPT + 1).take_while(|byte| !is_line_end(byte)).count()
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Keeps a file's control characters away from the terminal, and shows its invisible ones.
fn printable(bytes: &[u8]) -> String {
    let visible = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() || is_invisible(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    String::from_utf8_lossy(bytes).chars().map(visible).collect()
}
