//! What the forgiving reader takes as a blank, a line end, a number and a title.

use std::io::{self, Read};

use super::ReadError;
use super::draft::out_of_range;
use super::source::{Mark, Source};

/// More blanks in a row than this make an endless line.
const MAX_BLANKS: usize = 4096;
const MAX_DIGITS: usize = 9;
const MAX_TITLE_BYTES: usize = 200;
const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    /// One of `#.SE`.
    Cell(u8),
    Digit(u8),
    /// A space, tab or no-break space of this many bytes.
    Blank(usize),
    /// LF, CR or CRLF: this many bytes.
    LineEnd(usize),
    Comma,
    End,
    Other,
}

/// The next token, which is not consumed.
#[inline]
pub(super) fn peek(source: &mut Source<impl Read>) -> io::Result<Token> {
    let Some(byte) = source.peek()? else { return Ok(Token::End) };
    Ok(match byte {
        b'#' | b'.' | b'S' | b'E' | b's' | b'e' => Token::Cell(byte.to_ascii_uppercase()),
        b'0'..=b'9' => Token::Digit(byte - b'0'),
        b',' => Token::Comma,
        b'\n' => Token::LineEnd(1),
        b'\r' => Token::LineEnd(if source.fill(2)?.starts_with(b"\r\n") { 2 } else { 1 }),
        // 0xA0 alone is the no-break space of Windows' own code pages.
        b' ' | b'\t' | 0xA0 => Token::Blank(1),
        CTRL_Z if only_padding_left(source)? => Token::End,
        _ => match source.fill(3)? {
            [0xC2, 0xA0, ..] => Token::Blank(2),
            [0xE2, 0x80, 0x87 | 0xAF, ..] => Token::Blank(3),
            _ => Token::Other,
        },
    })
}

/// DOS tools pad a file's last 128-byte record with Ctrl-Z.
fn only_padding_left(source: &mut Source<impl Read>) -> io::Result<bool> {
    let rest = source.fill(256)?;
    Ok(rest.len() < 256 && rest.iter().all(|&byte| byte == CTRL_Z || byte.is_ascii_whitespace()))
}

/// Skips blanks, and commas too if `commas`, and returns the token after them.
#[inline]
pub(super) fn skip_blanks(
    source: &mut Source<impl Read>,
    commas: bool,
) -> Result<Token, ReadError> {
    for _ in 0..MAX_BLANKS {
        match peek(source)? {
            Token::Blank(bytes) => source.skip(bytes, 1),
            Token::Comma if commas => source.skip(1, 1),
            token => return Ok(token),
        }
    }
    Err(source.error(format!("line too long: {MAX_BLANKS} blanks in a row")))
}

/// Skips blanks and line ends, and returns the token after them.
#[inline]
pub(super) fn skip_blank_lines(source: &mut Source<impl Read>) -> Result<Token, ReadError> {
    loop {
        match skip_blanks(source, false)? {
            Token::LineEnd(bytes) => source.skip_lines(bytes, 1),
            token => return Ok(token),
        }
    }
}

/// One number of a header, after any separators.
pub(super) fn number(source: &mut Source<impl Read>) -> Result<(usize, Mark), ReadError> {
    if !matches!(skip_blanks(source, true)?, Token::Digit(_)) {
        return Err(source.unexpected("bad header", "three numbers `L R C`"));
    }
    let mark = source.mark();
    let mut value = 0;
    for _ in 0..=MAX_DIGITS {
        let Token::Digit(digit) = peek(source)? else { return Ok((value, mark)) };
        value = usize::saturating_mul(value, 10).saturating_add(digit.into());
        source.skip(1, 1);
    }
    Err(source.error_at(mark, out_of_range("each side")))
}

/// Whether the cell that comes next begins a row, and not a word such as `Sample`.
pub(super) fn is_row_next(source: &mut Source<impl Read>) -> io::Result<bool> {
    Ok(source
        .fill(2)?
        .get(1)
        .is_none_or(|byte| !byte.is_ascii_alphabetic() || b"SEse".contains(byte)))
}

/// Skips the rest of the line if it is a title. A damaged header or a row is not one.
pub(super) fn skip_title(source: &mut Source<impl Read>) -> io::Result<bool> {
    let mut length = 0;
    while source.fill(length + 1)?.get(length).is_some_and(|byte| !b"\r\n".contains(byte)) {
        length += 1;
        if length > MAX_TITLE_BYTES {
            return Ok(false);
        }
    }
    let line = String::from_utf8_lossy(&source.fill(length)?[..length]).into_owned();
    let is_title = is_title(&line);
    if is_title {
        source.skip(length, line.chars().count());
    }
    Ok(is_title)
}

fn is_title(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let letters = line.chars().filter(|&c| c.is_alphabetic() && !"SEse".contains(c)).count();
    let begins_with_a_word = line.starts_with(|c: char| c.is_alphabetic() || c == '#');
    let holds_a_dungeon = line.contains('S') && line.contains('E') && line.ends_with('0');
    match numbers {
        0 => !line.chars().all(|c| c.is_whitespace() || "#.SEse".contains(c)),
        1 | 2 => letters >= 2,
        _ => letters >= 3 && begins_with_a_word && !holds_a_dungeon,
    }
}
