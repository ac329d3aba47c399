mod dialects;
mod pasted;

use std::io::{self, Read};

use super::dialect::Dialect;
use super::*;
use crate::dungeon::{Dungeon, from_one_line};
use crate::simd::Engine;
use crate::{Generator, Kind, Recipe};

const CLEAN: &str = "2 2 3\nS.#\n#..\n\n###\n#E.\n\n1 3 3\nS##\n#E#\n###\n\n0 0 0\n";

fn clean() -> Vec<Dungeon> {
    vec![from_one_line("S.#/#..//###/#E."), from_one_line("S##/#E#/###")]
}

fn read(text: impl AsRef<[u8]>) -> Result<Vec<Dungeon>, ReadError> {
    Reader::new(text.as_ref()).collect()
}

fn validate(text: impl AsRef<[u8]>) -> Result<Vec<Dungeon>, ReadError> {
    Validator::new(text.as_ref()).collect()
}

fn diagnostic(result: Result<Vec<Dungeon>, ReadError>) -> Diagnostic {
    match result {
        Err(ReadError::Syntax(diagnostic)) => *diagnostic,
        other => panic!("not a syntax error: {other:?}"),
    }
}

fn untidy_forms() -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let spaced = CLEAN.replace('#', "# ").replace('.', ".\t").replace('S', "S\u{a0}");
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}"),
        format!("{CLEAN}\x1a"),
        CLEAN.replace("\n\n0 0 0\n", "\x1a\x1a"),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', " \t\n\u{202f} "),
        spaced,
        CLEAN.replace(' ', ", "),
        CLEAN.replace(' ', ","),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace("2 2 3", "02 2 003"),
        CLEAN.replace("\n\n", "\n"),
        format!("\n{}", CLEAN.replace('\n', "\n\n")),
        CLEAN.to_lowercase(),
        CLEAN.replace("0 0 0\n", ""),
        CLEAN.replace("\n\n0 0 0\n", ""),
        format!("Sample Input\n{CLEAN}"),
        format!("532 - Dungeon Master\n======\n\n样例输入 #1\n{CLEAN}"),
        format!("Exported 2026-01-02\n{CLEAN}"),
        format!("# Set 1 of 2, 2020\nExported 2026-01-10\n{CLEAN}"),
        format!("{CLEAN}Sample Output\n"),
        CLEAN.replace('\n', ""),
        CLEAN.replace('\n', " "),
    ];
    let latin1 = CLEAN.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect();
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1])
        .collect()
}

#[test]
fn the_judge_format_is_read_and_written() {
    assert_eq!(to_text(&clean()), CLEAN);
    assert_eq!(validate(CLEAN).unwrap(), clean());
    assert_eq!(read(CLEAN).unwrap(), clean());
    assert_eq!(validate("0 0 0\n").unwrap(), []);
}

#[test]
fn untidy_files_are_read_like_the_clean_one_and_never_validate() {
    for form in untidy_forms() {
        let shown = String::from_utf8_lossy(&form);
        assert_eq!(read(&form).map_err(|error| error.to_string()), Ok(clean()), "{shown:?}");
        assert!(validate(&form).is_err(), "{shown:?}");
    }
}

#[test]
fn no_change_of_one_byte_validates_unless_it_is_what_the_writer_writes() {
    let mut valid_changes = 0;
    for (at, byte) in (0..=CLEAN.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let (before, after) = CLEAN.as_bytes().split_at(at);
        let rest = after.get(1..).unwrap_or_default();
        for text in [
            [before, &[byte], after].concat(),
            [before, &[byte], rest].concat(),
            [before, rest].concat(),
        ] {
            if let Ok(dungeons) = validate(&text) {
                valid_changes += usize::from(text != CLEAN.as_bytes());
                assert_eq!(to_text(&dungeons).as_bytes(), text);
            }
        }
    }
    assert_eq!(valid_changes, CLEAN.matches(['#', '.']).count());
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let cases = [
        ("1 2 3\nS.\n..E.\n\n", (2, 3, 1), "too short: it has 2 of the header's 3"),
        ("1 2 3\nS...\n.E\n\n", (2, 4, 1), "too long: the header says 3"),
        (
            "1 1 2\nSE\n\n1 1 3\nS?E\n\n",
            (5, 2, 2),
            "unknown cell: expected one of # . S E, found '?'",
        ),
        ("1 1 3\nS1E\n\n", (2, 2, 1), "found '1'"),
        ("1 1 3\nS·E\n\n", (2, 2, 1), "found '·' (U+00B7)"),
        ("2 1 2\nSE\n\n0 0 0\n", (4, 1, 1), "cut off: it has 1 of the header's 2 rows"),
        ("1 3 2\nSE\n.", (3, 2, 1), "cut off: it has 1 of"),
        ("1 1 2\n.E\n\n", (1, 1, 1), "no start"),
        ("1 1 2\nSE\n\n1 1 2\nS#\n\n", (4, 1, 2), "no exit"),
        (
            "2 2 3\n..#\n...\n\n..S\nE.S\n\n",
            (6, 3, 1),
            "more than one S: the first is at level 2, row 1, column 3",
        ),
        ("1 1 3\nESE\n\n", (2, 3, 1), "more than one E"),
        ("1 0 3\n", (1, 3, 1), "rows must be from 1 to 30"),
        ("1 1 31\n", (1, 5, 1), "columns must be from 1 to 30"),
        ("99999999999999999999999 1 1\n", (1, 1, 1), "levels must be from 1 to 30"),
        ("1 1 99999999999\n", (1, 5, 1), "columns must be from 1 to 30"),
        ("1 1 1\nSE\n", (2, 2, 1), "the header says 1 cell"),
        ("-1 1 2\nSE\n", (1, 1, 1), "found '-'"),
        ("1 2\nSE\n", (1, 4, 1), "found the end of the line"),
        ("SE\n", (1, 1, 1), "found 'S'"),
        ("", (1, 1, 1), "empty"),
    ];
    for (text, place, cause) in cases {
        for found in [diagnostic(read(text)), diagnostic(validate(text))] {
            assert_eq!((found.line(), found.column(), found.dungeon()), place, "{text:?}: {found}");
            assert!(found.message().contains(cause), "{text:?}: {found}");
        }
    }
}

#[test]
fn the_reader_guesses_nothing_else() {
    let cases = [
        ("1 2 2\nSE\n.", "3, column 2 (dungeon 1): row too short"),
        ("1 1 2\n,SE\n", "2, column 1 (dungeon 1): unknown cell"),
        ("1 2 2\nS..E\n", "2, column 3 (dungeon 1): row too long"),
        ("1 2 3 S. ..E. 0 0 0", "1, column 9 (dungeon 1): row too short"),
        ("1 2 3 S... .E 0 0 0", "1, column 11 (dungeon 1): row too long"),
        ("1 1 2SE.0 0 0", "1, column 8 (dungeon 1): row too long"),
        ("1 1 2\nSE\n..\n", "3, column 1 (dungeon 1): too many rows"),
        ("1 2 2\r\nSE\r\n\r\n", "2, column 3 (dungeon 1): dungeon cut off"),
        ("1 1 2 3\nSE\n", "1, column 7 (dungeon 1): bad header"),
        ("1 1 2\nSE\nSample Output\n", "3, column 1 (dungeon 2): bad header"),
        ("1 1 2\nS,E\n", "2, column 2 (dungeon 1): unknown cell"),
        ("1 1 2\nSE!\n", "2, column 3 (dungeon 1): unknown cell"),
        ("1 1 2\nSE\n\x1a1 1 2\nSE\n", "3, column 1 (dungeon 2): bad header"),
        ("1 1 2 cubes\n1 1 2\nSE\n", "1, column 7 (dungeon 1): bad header"),
        ("Hello\nworld\n", "1, column 1 (dungeon 1): no dungeon here"),
        ("Input1 1 2SE0 0 0\n1 1 2\nSE\n", "1, column 1 (dungeon 1): bad header"),
        (" \n", "2, column 1 (dungeon 1): the file is empty"),
    ];
    for (text, expected) in cases {
        let found = diagnostic(read(text)).to_string();
        assert!(found.starts_with(&format!("line {expected}")), "{text:?}: {found}");
    }
}

#[test]
fn an_error_is_drawn_like_a_compilers() {
    let expected = "unknown cell: expected one of # . S E, found '\\u{1b}'\n \
                    --> a.in:2:3 (dungeon 1)\n  |\n2 | S \u{fffd}E\n  |   ^";
    assert_eq!(diagnostic(read("1 1 3\nS\t\x1bE\n")).render("a.in"), expected);
    let long = diagnostic(read(format!("{}?{}", "1 1 2SE".repeat(500), "#".repeat(500))));
    assert_eq!((long.column(), long.dungeon()), (3501, 501));
    assert_eq!(
        [long.excerpt.before, long.excerpt.after],
        [format!("…2SE{}", "1 1 2SE".repeat(14)), format!("?{}…", "#".repeat(100))]
    );
}

#[test]
fn a_place_behind_the_cursor_is_shown_wherever_the_buffer_was_refilled() {
    for dungeons in 40..120 {
        let text = format!(
            "{}1 2 2\n{}SE{}",
            "1 1 2\nSE\n\n".repeat(dungeons),
            " ".repeat(150),
            "\n".repeat(390)
        );
        let found = diagnostic(read(text));
        assert_eq!((found.line(), found.column()), (3 * dungeons as u64 + 2, 153));
        assert_eq!(
            [found.excerpt.before, found.excerpt.after],
            [format!("…{}SE", " ".repeat(99)), String::new()]
        );
    }
}

#[test]
fn ignored_text_is_reported() {
    let warnings = |text: &str| {
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(reader.by_ref().count(), 2);
        (
            reader.title().map(Diagnostic::line),
            reader.trailing_text().unwrap().map(|text| text.line()),
        )
    };
    assert_eq!(warnings(&format!("\nInput\n{CLEAN}\nOutput")), (Some(2), Some(17)));
    assert_eq!(warnings(&format!("{CLEAN} \r\n\x1a")), (None, None));
}

#[test]
fn endless_lines_are_refused() {
    for prefix in ["", "1 ", "1 1 2", "1 1 2\n", "1 1 2\nSE", "1 1 2\nSE\n\n"] {
        for byte in *b".S09x ,\0\x1a" {
            let endless = || prefix.as_bytes().chain(io::repeat(byte));
            assert!(Reader::new(endless()).any(|result| result.is_err()));
            assert!(Validator::new(endless()).any(|result| result.is_err()));
        }
    }
}

#[test]
fn a_long_file_round_trips_on_every_engine_and_keeps_its_line_count() {
    let generator = Generator::new(Recipe::new(Kind::Uniform), 1).unwrap();
    let dungeons: Vec<_> = (0..300).map(|index| generator.dungeon(index)).collect();
    let mut writer = Writer::new(Vec::new());
    dungeons.iter().for_each(|dungeon| writer.write(dungeon).unwrap());
    let text = String::from_utf8(writer.finish().unwrap()).unwrap();
    for engine in Engine::all() {
        let validated: Result<Vec<_>, _> =
            Validator::with_engine(text.as_bytes(), engine).collect();
        assert!(validated.unwrap() == dungeons);
    }
    assert!(read(text.replace('\n', "\r\n")).unwrap() == dungeons);
    let last = diagnostic(read(text.replace("\n0 0 0", "\n0 0 1")));
    assert_eq!((last.line(), last.dungeon()), (text.lines().count() as u64, 301));
    assert_eq!([last.excerpt.before, last.excerpt.after], ["", "0 0 1"]);
}

#[test]
fn the_fast_path_takes_every_well_formed_dungeon() {
    let generator = Generator::new(Recipe::new(Kind::Mixed), 1).unwrap();
    for (index, engine) in (0..2000).zip(Engine::all().into_iter().cycle()) {
        let dungeon = generator.dungeon(index);
        let mut fast_path = fast_path::FastPath::new(engine, &Dialect::default());
        let text = format!("{dungeon}{}", dungeon.to_string().replace('\n', "\r\n"));
        let source = &mut source::Source::new(text.as_bytes());
        let mut read = [from_one_line("SE"), from_one_line("SE")];
        assert!(
            fast_path.take(source, &mut read[0]).unwrap()
                && !fast_path.take(source, &mut read[1]).unwrap()
        );
        assert!(
            fast_path.take_crlf(source, &mut read[1]).unwrap()
                && read.iter().all(|read| *read == dungeon)
        );
    }
}

#[test]
fn bytes_left_in_the_buffer_never_complete_a_cut_off_dungeon() {
    let text = "1 1 2\nSE\n\n".repeat(300);
    for length in (6..text.len()).step_by(10) {
        let cut = &text[..length];
        assert!(diagnostic(read(cut)).message().contains("cut off"), "{length}");
    }
}

#[test]
fn a_header_split_between_reads_changes_nothing() {
    let dungeon = from_one_line("#.S........#/E##.#.#..#..");
    let text = to_text(std::slice::from_ref(&dungeon));
    for (before, after) in (0..text.len()).map(|at| text.as_bytes().split_at(at)) {
        assert_eq!(Validator::new(before.chain(after)).next().unwrap().unwrap(), dungeon);
    }
}

#[test]
fn debug_shows_the_progress_of_any_input_or_output() {
    let mut reader = Reader::new(CLEAN.as_bytes().chain(FailsOnce(None)));
    let mut validator = Validator::new(CLEAN.as_bytes().chain(FailsOnce(None)));
    let mut writer = Writer::new(Box::new(io::sink()) as Box<dyn io::Write>);
    writer.write(&reader.next().unwrap().unwrap()).unwrap();
    validator.next();
    assert_eq!(format!("{reader:?}"), "Reader { line: 8, column: 1, dungeon: 2, .. }");
    assert_eq!(format!("{validator:?}"), "Validator { line: 8, column: 1, dungeon: 2, .. }");
    assert_eq!(format!("{writer:?}"), "Writer { buffered_bytes: 24, .. }");
}

struct FailsOnce(Option<io::ErrorKind>);
impl Read for FailsOnce {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn nothing_is_read_beyond_the_line_that_decides() {
    let then_failing =
        |text: &'static str| text.as_bytes().chain(FailsOnce(Some(io::ErrorKind::Other)));
    assert!(
        diagnostic(Reader::new(then_failing("1 1 2\nS????\n")).collect())
            .message()
            .contains("unknown cell")
    );
    let mut reader = Reader::new(then_failing(CLEAN));
    assert_eq!(reader.by_ref().map(Result::unwrap).count(), 2);
    assert!(matches!(reader.trailing_text(), Err(ReadError::Io(_))));
}

#[test]
fn a_failing_input_is_an_io_error_and_an_interrupted_one_is_retried() {
    for (before, after) in (0..CLEAN.len()).map(|at| CLEAN.as_bytes().split_at(at)) {
        let input = |kind| before.chain(FailsOnce(Some(kind))).chain(after);
        assert!(
            Validator::new(input(io::ErrorKind::Other))
                .any(|result| matches!(result, Err(ReadError::Io(_))))
        );
        assert!(
            Reader::new(input(io::ErrorKind::Other))
                .any(|result| matches!(result, Err(ReadError::Io(_))))
        );
        let interrupted = || input(io::ErrorKind::Interrupted);
        assert_eq!(Validator::new(interrupted()).map(Result::unwrap).collect::<Vec<_>>(), clean());
        assert_eq!(Reader::new(interrupted()).map(Result::unwrap).collect::<Vec<_>>(), clean());
    }
}
