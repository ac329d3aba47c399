//! What the forgiving reader takes as a cell, a blank, a line end and a number.

use std::io::{self, Read};

use super::ReadError;
use super::draft::out_of_range;
use super::source::{Mark, Source};
use super::unicode::{LEGACY_NO_BREAK_SPACE, Meaning, meaning};

/// More blanks or invisible characters in a row than this make an endless line.
const MAX_BLANKS: usize = 4096;
/// Leading zeros included. Nine digits cannot overflow.
const MAX_DIGITS: usize = 9;
/// A word processor's line break.
const VERTICAL_TAB: u8 = 0x0B;
/// A page break in text from a PDF.
const FORM_FEED: u8 = 0x0C;
const CTRL_Z: u8 = 0x1A;
/// DOS tools pad a file's last 128-byte record with Ctrl-Z. This leaves room for line ends too.
const MAX_PADDING: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    /// One of `#.SE`.
    Cell(u8),
    Digit(u8),
    Blank,
    /// LF, CR or CRLF.
    LineEnd,
    Comma,
    End,
    Other,
}

impl Token {
    const fn of_ascii(byte: u8) -> Self {
        match byte {
            b'#' | b'.' | b'S' | b'E' | b's' | b'e' => Self::Cell(byte.to_ascii_uppercase()),
            b'0'..=b'9' => Self::Digit(byte - b'0'),
            b',' => Self::Comma,
            b'\n' | b'\r' => Self::LineEnd,
            b' ' | b'\t' | VERTICAL_TAB | FORM_FEED => Self::Blank,
            _ => Self::Other,
        }
    }
}

/// The token of each byte that is one whatever follows it. Nearly all bytes of any file are.
static ONE_BYTE_TOKENS: [Option<Token>; 256] = {
    let mut table = [None; 256];
    let mut byte: u8 = 0;
    while byte.is_ascii() {
        if byte != b'\r' && byte != CTRL_Z {
            table[byte as usize] = Some(Token::of_ascii(byte));
        }
        byte += 1;
    }
    table
};

/// The input as tokens. The bytes are never rewritten, so places and excerpts are the file's own.
pub(super) struct Tokens<R> {
    pub(super) source: Source<R>,
    /// The bytes of the token that was last peeked. An ellipsis is three tokens, and only the last
    /// has any bytes: a row may end in the middle of one if the line breaks were lost.
    peeked_bytes: usize,
    /// How many dots of the ellipsis that comes next have been taken.
    dots_taken: usize,
}

impl<R: Read> Tokens<R> {
    pub(super) fn new(input: R) -> Self {
        Self { source: Source::new(input), peeked_bytes: 0, dots_taken: 0 }
    }

    /// The next token. Only the invisible characters before it are consumed.
    #[inline(always)]
    pub(super) fn peek(&mut self) -> Result<Token, ReadError> {
        match self.source.peek()?.and_then(|byte| ONE_BYTE_TOKENS[usize::from(byte)]) {
            Some(token) => {
                self.peeked_bytes = 1;
                Ok(token)
            }
            None => self.peek_further(),
        }
    }

    /// [`Self::peek`] for any token, however many bytes it takes to tell.
    fn peek_further(&mut self) -> Result<Token, ReadError> {
        for _ in 0..MAX_BLANKS {
            let (token, bytes) = match self.source.peek()? {
                None => (Token::End, 0),
                Some(CTRL_Z) if self.only_padding_left()? => (Token::End, 0),
                Some(b'\r') if self.source.fill(2)?.starts_with(b"\r\n") => (Token::LineEnd, 2),
                Some(LEGACY_NO_BREAK_SPACE) => (Token::Blank, 1),
                Some(byte) if byte.is_ascii() => (Token::of_ascii(byte), 1),
                Some(_) => {
                    let Some(character) = self.source.peek_char()? else { return Ok(Token::Other) };
                    let bytes = character.len_utf8();
                    match meaning(character) {
                        Meaning::Ascii(byte) => (Token::of_ascii(byte), bytes),
                        Meaning::Dots(dots) if self.dots_taken + 1 < dots => (Token::Cell(b'.'), 0),
                        Meaning::Dots(_) => (Token::Cell(b'.'), bytes),
                        Meaning::Foreign => (Token::Other, bytes),
                        Meaning::Invisible => {
                            self.source.skip(bytes, 1);
                            continue;
                        }
                    }
                }
            };
            self.peeked_bytes = bytes;
            return Ok(token);
        }
        Err(self.source.error(format!("line too long: {MAX_BLANKS} invisible characters in a row")))
    }

    fn only_padding_left(&mut self) -> io::Result<bool> {
        let rest = self.source.fill(MAX_PADDING)?;
        let is_padding = |&byte: &u8| byte == CTRL_Z || byte.is_ascii_whitespace();
        Ok(rest.len() < MAX_PADDING && rest.iter().all(is_padding))
    }

    /// Consumes the cell that was last peeked.
    #[inline]
    pub(super) fn skip_cell(&mut self) {
        if self.peeked_bytes == 0 {
            self.dots_taken += 1;
        } else {
            self.dots_taken = 0;
            self.source.skip(self.peeked_bytes, 1);
        }
    }

    /// Skips blanks, and returns the token after them.
    #[inline]
    pub(super) fn skip_blanks(&mut self) -> Result<Token, ReadError> {
        self.skip_while(|token| token == Token::Blank)
    }

    /// Skips what may stand between the numbers of a header, and returns the token after it.
    #[inline]
    pub(super) fn skip_separators(&mut self) -> Result<Token, ReadError> {
        self.skip_while(|token| matches!(token, Token::Blank | Token::Comma))
    }

    #[inline(always)]
    fn skip_while(&mut self, is_skipped: impl Fn(Token) -> bool) -> Result<Token, ReadError> {
        for _ in 0..MAX_BLANKS {
            let token = self.peek()?;
            if !is_skipped(token) {
                return Ok(token);
            }
            self.source.skip(self.peeked_bytes, 1);
        }
        Err(self.source.error(format!("line too long: {MAX_BLANKS} blanks in a row")))
    }

    /// Skips blanks and line ends, and returns the token after them.
    #[inline]
    pub(super) fn skip_blank_lines(&mut self) -> Result<Token, ReadError> {
        self.skip_blank_lines_up_to(usize::MAX)
    }

    /// The same, but gives up with [`Token::LineEnd`] after so many lines.
    #[inline]
    pub(super) fn skip_blank_lines_up_to(&mut self, lines: usize) -> Result<Token, ReadError> {
        for _ in 0..lines {
            match self.skip_blanks()? {
                Token::LineEnd => self.source.skip_lines(self.peeked_bytes, 1),
                token => return Ok(token),
            }
        }
        Ok(Token::LineEnd)
    }

    /// One number of a header, after any separators.
    pub(super) fn number(&mut self) -> Result<(usize, Mark), ReadError> {
        if !matches!(self.skip_separators()?, Token::Digit(_)) {
            return Err(self.source.unexpected("bad header", "three numbers `L R C`"));
        }
        let mark = self.source.mark();
        let (mut value, mut digits) = (0, 0);
        while let Token::Digit(digit) = self.peek()? {
            if digits == MAX_DIGITS {
                return Err(self.source.error_at(mark, out_of_range("each side")));
            }
            value = value * 10 + usize::from(digit);
            digits += 1;
            self.source.skip(self.peeked_bytes, 1);
        }
        Ok((value, mark))
    }

    /// Whether the cell that comes next begins a row, and not a word such as `Sample`.
    pub(super) fn is_row_next(&mut self) -> io::Result<bool> {
        let second = self.source.fill(2)?.get(1);
        Ok(second.is_none_or(|byte| !byte.is_ascii_alphabetic() || b"SEse".contains(byte)))
    }
}
