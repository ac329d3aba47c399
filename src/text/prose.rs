//! Tells the text around the dungeons from the dungeons themselves.
//!
//! Everything here works on bytes that [`simplify`] has been through. Nothing else is decoded: a
//! byte outside ASCII counts as a letter, whatever the encoding.

use super::unicode::simplify;

/// The numbers of a header.
const SIDES: usize = 3;

/// What a line above the first header is.
#[derive(Debug, PartialEq)]
pub(super) enum Line {
    Title,
    /// Such as `Input: 1 1 2 SE`. Skipping it would lose a dungeon.
    TitleWithDungeon,
    /// A header or a row, perhaps a damaged one.
    Data,
}

/// The more numbers a line has, the likelier it is a damaged header, so the more words it needs.
pub(super) fn classify(line: &[u8]) -> Line {
    let line = simplify(line);
    let letters = line.iter().filter(|byte| is_letter(byte) && !is_cell(byte)).count();
    let begins_with_a_word = line.first().is_some_and(|first| is_letter(first) || *first == b'#');
    let is_title = match numbers(&line).count() {
        0 => !is_row(&line),
        1..SIDES => letters >= 2,
        _ => letters >= 3 && begins_with_a_word,
    };
    if !is_title {
        Line::Data
    } else if has_cells_after_a_header(&line) {
        Line::TitleWithDungeon
    } else {
        Line::Title
    }
}

/// Whether the text holds a dungeon or a piece of one. It errs on the side of yes.
pub(super) fn holds_dungeons(text: &[u8]) -> bool {
    let mut text = simplify(text);
    // UTF-16 that was appended to another file is ASCII with a zero byte beside each character.
    text.retain(|&byte| byte != 0);
    let is_a_piece = |line: &[u8]| is_header(line) || is_row(line) && line.iter().any(is_end);
    has_cells_after_a_header(&text) || text.split(|byte| b"\r\n".contains(byte)).any(is_a_piece)
}

/// Whether three numbers are followed, however much later, by cells that are no part of a word.
fn has_cells_after_a_header(text: &[u8]) -> bool {
    let mut numbers = 0;
    let mut cells = Vec::new();
    let mut is_escaped = false;
    let same_class = |a: &u8, b: &u8| {
        a.is_ascii_digit() && b.is_ascii_digit()
            || a.is_ascii_alphabetic() && b.is_ascii_alphabetic()
    };
    for run in text.chunk_by(same_class) {
        // In a string that was copied from a program, the `n` of `\n` begins no word.
        let word = &run[usize::from(is_escaped)..];
        is_escaped = run == b"\\";
        if run[0].is_ascii_digit() {
            numbers += 1;
        } else if numbers >= SIDES && word.len() <= "SE".len() && word.iter().all(is_cell) {
            cells.extend_from_slice(word);
        }
    }
    let has = |any_of: &[u8]| cells.iter().any(|cell| any_of.contains(cell));
    // One end will do for a damaged dungeon, but not in lower case: `minute(s).` has that.
    has(b"Ss") && has(b"Ee") || has(b"SE") && has(b"#.")
}

/// Three numbers other than `0 0 0`, and nothing else.
fn is_header(line: &[u8]) -> bool {
    line.iter().all(|byte| byte.is_ascii_digit() || is_blank(byte) || *byte == b',')
        && numbers(line).count() == SIDES
        && line.iter().any(|byte| (b'1'..=b'9').contains(byte))
}

fn is_row(line: &[u8]) -> bool {
    line.iter().all(|byte| is_cell(byte) || is_blank(byte))
}

fn numbers(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

fn is_letter(byte: &u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

fn is_cell(byte: &u8) -> bool {
    b"#.".contains(byte) || is_end(byte)
}

fn is_end(byte: &u8) -> bool {
    b"SEse".contains(byte)
}

fn is_blank(byte: &u8) -> bool {
    byte.is_ascii() && char::from(*byte).is_whitespace()
}
