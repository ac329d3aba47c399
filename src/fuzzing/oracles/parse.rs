//! The reader and the validator, on any bytes.

use std::io::Read;

use super::drawing::{assert_drawn, nth_line};
use super::judge_format::{self, drain, syntax, validate};
use super::pipe::Pieces;
use crate::simd::Engine;
use crate::{Diagnostic, Dungeon, Reader, to_text};

/// Longer than a row or a header, and prime, so that the cuts fall somewhere else in each.
const LONGEST_PIECE: usize = 61;

/// Checks that the result depends on nothing but the bytes, and that the parsers fit together.
pub fn check(bytes: &[u8]) {
    let [portable, vector] = Engine::pair_for(bytes);
    let (read, validated) = (read(bytes, vector), validate(bytes, vector));
    // Half of all inputs come a byte at a time, which cuts them everywhere.
    let most = if bytes.len().is_multiple_of(2) { 1 } else { 2 + bytes.len() % LONGEST_PIECE };
    let pipe = || Pieces::of(most).pipe(bytes);
    assert_eq!(read, self::read(pipe(), portable), "portable, in reads of {most}: {}", show(bytes));
    assert_eq!(
        validated,
        validate(pipe(), portable),
        "portable, in reads of {most}: {}",
        show(bytes)
    );

    let (valid, refusal) = validated;
    assert_validated(bytes, &valid, refusal.as_ref());
    assert!(read.dungeons.starts_with(&valid), "the reader differs on {}", show(bytes));
    if refusal.is_none() {
        assert_eq!(to_text(&valid).as_bytes(), bytes, "the writer differs on {}", show(bytes));
        let clean = Reading { dungeons: valid, error: None, title: None, trailing_text: None };
        assert_eq!(read, clean, "the reader differs on {}", show(bytes));
    } else if read.dungeons.len() > valid.len() {
        let rewritten = validate(to_text(&read.dungeons).as_bytes(), vector);
        assert_eq!((&rewritten.0, rewritten.1), (&read.dungeons, None), "fmt of {}", show(bytes));
    }
    let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    for diagnostic in read.title.iter().chain(&read.trailing_text).chain(&read.error) {
        assert_drawn(diagnostic, (!is_utf16).then(|| nth_line(text, diagnostic.line())));
    }
    if read.title.is_none() {
        assert_nothing_guessed(text, &read.dungeons);
    }
    super::solve::assert_agreement(&read.dungeons);
}

/// The validator must accept the judge format, and refuse anything else at its first departure.
fn assert_validated(bytes: &[u8], valid: &[Dungeon], refusal: Option<&Diagnostic>) {
    let expected = judge_format::read(bytes);
    assert_eq!(valid, expected.dungeons, "the validator misreads {}", show(bytes));
    let mut place = expected.departure.map(|offset| judge_format::place(bytes, offset));
    if let Some(refusal) = refusal {
        // An archive is refused as a whole.
        if refusal.message().ends_with("unpack it first") {
            place = place.map(|_| (1, 1));
        }
        assert_drawn(refusal, Some(nth_line(bytes, refusal.line())));
        assert_eq!(refusal.dungeon(), valid.len() as u64 + 1, "{refusal}: {}", show(bytes));
    }
    let found = refusal.map(|refusal| (refusal.line(), refusal.column()));
    assert_eq!(found, place, "the line and column at which to refuse {}", show(bytes));
}

/// Layout aside, what was read must be what the text begins with, as far as the text is ASCII.
fn assert_nothing_guessed(text: &[u8], dungeons: &[Dungeon]) {
    // Dropping every zero drops the leading ones. The number of cells still vouches for the sides.
    let matters = |byte: &u8| !char::from(*byte).is_whitespace() && !b",0".contains(byte);
    let ascii = text.iter().copied().take_while(u8::is_ascii);
    let given: Vec<u8> = ascii.filter(matters).map(|byte| byte.to_ascii_uppercase()).collect();
    let read: Vec<u8> = to_text(dungeons).bytes().filter(matters).collect();
    let is_faithful = given.starts_with(&read) || !text.is_ascii() && read.starts_with(&given);
    assert!(is_faithful, "the reader makes {dungeons:?} of {}", show(text));
}

fn show(bytes: &[u8]) -> String {
    format!("\"{}\"", bytes.escape_ascii())
}

#[derive(Debug, PartialEq)]
struct Reading {
    dungeons: Vec<Dungeon>,
    error: Option<Diagnostic>,
    title: Option<Diagnostic>,
    trailing_text: Option<Diagnostic>,
}

fn read(input: impl Read, engine: Engine) -> Reading {
    let (mut reader, mut dungeons) = (Reader::with_engine(input, engine), Vec::new());
    let error = drain(&mut reader, &mut dungeons).map(syntax);
    let trailing_text = reader.trailing_text().expect("memory cannot fail");
    Reading { dungeons, error, title: reader.title().cloned(), trailing_text }
}
