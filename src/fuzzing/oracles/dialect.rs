//! The reader, the validator and the writer in a dialect that is drawn from the first bytes.

use std::io::Read;

use super::drawing::{assert_drawn, nth_line};
use super::judge_format::{self, LAST_LINE, drain, syntax};
use super::layout::in_dialect::Case;
use super::pipe::Pieces;
use crate::fuzzing::arbitrary::choices::Choices;
use crate::simd::Engine;
use crate::text::dialect::{BlankLines, Dialect, Framing};
use crate::{Diagnostic, Dungeon, Reader, Validator};

/// Digits, commas, both cases of a letter, and the standard cells in other roles.
const CELLS: [&str; 8] = ["#.SE", "0123", "#.IS", "10SE", "xXoO", ".#ES", "1,0e", "SE.,"];

/// Checks a file that is built from the bytes, or else the bytes themselves as a file.
pub fn check(bytes: &[u8]) {
    let choices = &mut Choices::new(bytes);
    let is_raw = choices.one_in(2);
    let dialect = dialect(choices);
    let pieces = Pieces::of(choices.pick(&[usize::MAX, 1, 3, 64]));
    if is_raw {
        assert_parsers_agree(&dialect, &bytes[bytes.len() - choices.bytes_left()..], pieces);
        return;
    }
    let case = Case::from_choices(choices, &dialect);
    let reading = assert_parsers_agree(&dialect, &case.bytes, pieces);
    case.assert_read_as(&reading.dungeons, reading.error.as_ref(), &dialect);
    if !case.dungeons.is_empty() {
        let clean = plainly_written(&dialect, &case.dungeons);
        let validated = validate(&dialect, clean.as_bytes(), Engine::best());
        assert_eq!(validated, (case.dungeons, None), "{dialect:?}\n{clean}");
        assert_parsers_agree(&dialect, clean.as_bytes(), pieces);
    }
}

fn dialect(choices: &mut Choices<'_>) -> Dialect {
    let ((framing, _), (blank_lines, _)) =
        (choices.pick(&Framing::ALL), choices.pick(&BlankLines::ALL));
    let cells: String = match CELLS.get(choices.below(CELLS.len() + 2)) {
        Some(&cells) => cells.into(),
        None => {
            (0..4).map(|_| char::from(choices.between(b'!'.into(), b'~'.into()) as u8)).collect()
        }
    };
    let mut dialect = Dialect::default().with_cells(&cells).unwrap_or_default();
    (dialect.framing, dialect.blank_lines) = (framing, blank_lines);
    dialect
}

/// The file as the manual states it, made without `text`.
fn plainly_written(dialect: &Dialect, dungeons: &[Dungeon]) -> String {
    let spell = |symbol: char| "#.SE".find(symbol).map_or(symbol, |at| dialect.cells()[at].into());
    let one = |dungeon| {
        let text: String = judge_format::write(dungeon).chars().map(spell).collect();
        match dialect.blank_lines {
            BlankLines::After => text,
            BlankLines::Between => format!("{}\n", text.trim_end()),
            BlankLines::None => text.replace("\n\n", "\n"),
        }
    };
    let body: String = dungeons.iter().map(one).collect();
    match dialect.framing {
        Framing::Zeros => body + LAST_LINE,
        Framing::Count => format!("{}\n{body}", dungeons.len()),
        Framing::Eof | Framing::Single => body,
    }
}

fn assert_parsers_agree(dialect: &Dialect, bytes: &[u8], pieces: Pieces) -> Reading {
    let shown = || format!("\"{}\" in {dialect:?}", bytes.escape_ascii());
    let [portable, vector] = Engine::pair_for(bytes);
    let (reading, validated) = (read(dialect, bytes, vector), validate(dialect, bytes, vector));
    assert_eq!(reading, read(dialect, pieces.pipe(bytes), portable), "{pieces}: {}", shown());
    assert_eq!(validated, validate(dialect, pieces.pipe(bytes), portable), "{pieces}: {}", shown());

    let (valid, refusal) = validated;
    assert!(reading.dungeons.starts_with(&valid), "the reader differs on {}", shown());
    if let Some(refusal) = refusal {
        assert_drawn(&refusal, Some(nth_line(bytes, refusal.line())));
    } else {
        assert!(valid.len() <= dialect.max_dungeons().unwrap_or(usize::MAX), "{}", shown());
        for written in [dialect.file(&valid), plainly_written(dialect, &valid)] {
            assert!(written.as_bytes() == bytes, "{written:?} is written for {}", shown());
        }
        let clean = Reading { dungeons: valid, error: None, warnings: Vec::new() };
        assert_eq!(reading, clean, "the reader differs on {}", shown());
    }
    reading
}

#[derive(Debug, PartialEq)]
struct Reading {
    dungeons: Vec<Dungeon>,
    error: Option<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

fn read(dialect: &Dialect, input: impl Read, engine: Engine) -> Reading {
    let (mut reader, mut dungeons) =
        (Reader::in_dialect_with_engine(input, dialect, engine), Vec::new());
    let error = drain(&mut reader, &mut dungeons).map(syntax);
    let trailing = reader.trailing_text().expect("memory cannot fail");
    let warnings = reader.title().cloned().into_iter().chain(trailing).collect();
    Reading { dungeons, error, warnings }
}

fn validate(
    dialect: &Dialect,
    input: impl Read,
    engine: Engine,
) -> (Vec<Dungeon>, Option<Diagnostic>) {
    let mut dungeons = Vec::new();
    let error = drain(Validator::in_dialect_with_engine(input, dialect, engine), &mut dungeons);
    (dungeons, error.map(syntax))
}
