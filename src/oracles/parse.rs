//! The reader and the validator, on any bytes.

use std::io::{self, Read};

use crate::simd::Engine;
use crate::{Diagnostic, Dungeon, ReadError, Reader, Validator, to_text};

/// Checks that the result depends on nothing but the bytes, and that the parsers fit together.
pub fn parse(bytes: &[u8]) {
    let [portable, vector] = Engine::all();
    let (read, validated) = (read(bytes, vector), validate(bytes, vector));
    assert_eq!(read, self::read(bytes, portable), "the portable reader differs");
    assert_eq!(validated, validate(bytes, portable), "the portable validator differs");
    for most in [1, 2 + bytes.len() % 61] {
        assert_eq!(read, self::read(Trickle { bytes, most }, vector), "reads of {most} differ");
        assert_eq!(validated, validate(Trickle { bytes, most }, vector), "reads of {most} differ");
    }

    // Even of a file that it refuses later, the validator passes on only what the writer writes.
    let strict = to_text(&validated.dungeons);
    assert!(
        bytes.starts_with(&strict.as_bytes()[..strict.len() - "0 0 0\n".len()]),
        "the validator let something through"
    );
    assert!(read.dungeons.starts_with(&validated.dungeons), "the reader and the validator differ");
    if validated.error.is_none() {
        assert_eq!(strict.as_bytes(), bytes, "the validator let something through");
        assert_eq!(read, validated, "the reader and the validator differ");
    }
    let rewritten = validate(to_text(&read.dungeons).as_bytes(), vector);
    assert_eq!((&rewritten.dungeons, rewritten.error), (&read.dungeons, None), "fmt is not valid");
    for diagnostic in read.warnings.iter().chain(&read.error).chain(&validated.error) {
        assert!(!diagnostic.render("").contains(|c: char| c.is_control() && c != '\n'));
    }
    super::solve::assert_agreement(&read.dungeons);
}

#[derive(Debug, Default, PartialEq)]
struct Parsed {
    dungeons: Vec<Dungeon>,
    error: Option<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

fn collect(results: impl Iterator<Item = Result<Dungeon, ReadError>>) -> Parsed {
    let mut parsed = Parsed::default();
    for result in results {
        assert!(parsed.error.is_none(), "it went on after an error");
        match result {
            Ok(dungeon) => parsed.dungeons.push(dungeon),
            Err(ReadError::Syntax(diagnostic)) => parsed.error = Some(*diagnostic),
            Err(ReadError::Io(error)) => panic!("memory cannot fail: {error}"),
        }
    }
    parsed
}

fn read(input: impl Read, engine: Engine) -> Parsed {
    let mut reader = Reader::with_engine(input, engine);
    let parsed = collect(&mut reader);
    let trailing = reader.trailing_text().expect("memory cannot fail");
    Parsed { warnings: reader.title().cloned().into_iter().chain(trailing).collect(), ..parsed }
}

fn validate(input: impl Read, engine: Engine) -> Parsed {
    collect(Validator::with_engine(input, engine))
}

/// Gives at most `most` bytes to a read, as a pipe may.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.most);
        self.bytes.read(&mut buffer[..length])
    }
}
