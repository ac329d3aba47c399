//! Files that have been through a web page, a word processor, an archiver or `cat`.

use super::*;

const INVISIBLE: &str = "\u{200b}\u{200d}\u{200e}\u{202c}\u{2060}\u{ad}\u{fe0f}\u{feff}\u{e0001}";

pub(super) fn full_width(text: &str) -> String {
    let widen = |narrow: char| match narrow {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(narrow) - u32::from('!') + u32::from('！')).unwrap(),
        _ => narrow,
    };
    text.chars().map(widen).collect()
}

#[test]
fn other_forms_of_a_character_are_read_as_it() {
    let blanks = "\u{3000}\u{2003}\u{2009}\u{1680}\u{2028}\u{85}\x0b\x0c".chars();
    let mut forms: Vec<_> = blanks.map(|blank| CLEAN.replace(' ', &blank.to_string())).collect();
    forms.extend([
        full_width(CLEAN),
        full_width(&CLEAN.replace(' ', ",").to_lowercase()),
        full_width(&CLEAN.replace('\n', "")),
        full_width(&format!("Sample Input 1\n{CLEAN}")),
        CLEAN.replace('\n', "\u{2028}"),
    ]);
    for form in forms {
        assert_eq!(read(&form).unwrap(), clean(), "{form:?}");
        assert!(validate(&form).is_err(), "{form:?}");
    }
}

#[test]
fn an_ellipsis_is_three_cells_even_across_rows() {
    for (text, cells) in [
        ("1 1 5\nS…E\n", "S...E"),
        ("1 1 11\nS…….‥E\n", "S.........E"),
        ("1 3 2S….E0 0 0", "S./../.E"),
        ("1 5 1S…E", "S/./././E"),
    ] {
        assert_eq!(read(text).unwrap(), [from_one_line(cells)], "{text}");
    }
}

#[test]
fn an_invisible_character_changes_nothing_wherever_it_is() {
    let text = "Input\r\n1 2 10\r\nS........#\r\n#########E\r\n\r\n1 1 2 SE\n0 0 0\n";
    for (at, invisible) in (0..=text.len()).flat_map(|at| INVISIBLE.chars().map(move |c| (at, c))) {
        let pasted = format!("{}{invisible}{}", &text[..at], &text[at..]);
        let mut reader = Reader::new(pasted.as_bytes());
        let dungeons: Vec<_> = reader.by_ref().map(Result::unwrap).collect();
        assert_eq!(
            dungeons,
            [from_one_line("S........#/#########E"), from_one_line("SE")],
            "{pasted:?}"
        );
        assert_eq!(reader.trailing_text().unwrap(), None, "{pasted:?}");
    }
    let endless = diagnostic(read("\u{200b}".repeat(5000)));
    assert!(endless.message().starts_with("line too long"), "{endless}");
}

#[test]
fn columns_count_the_files_own_characters() {
    for (text, place, cause) in [
        ("1 1 6\nS…?E\n", (2, 3), "found '?'"),
        ("1 1 3\nS…E\n", (2, 2), "too long"),
        ("1 1 6\nS…E\n", (2, 4), "too short"),
        ("1 1 3\n\u{200b}Ｓ\u{feff}Ｓ\n", (2, 4), "more than one S"),
        ("１　１　\u{200b}３１\n", (1, 6), "columns must be"),
        ("1 1 3\nS⒈E\n", (2, 2), "U+2488"),
        ("1 1 3\nS。E\n", (2, 2), "U+3002"),
    ] {
        let found = diagnostic(read(text));
        assert_eq!((found.line(), found.column()), place, "{text:?}: {found}");
        assert!(found.message().contains(cause), "{text:?}: {found}");
    }
    let drawn = diagnostic(read("1 1 3\nＳ\u{202e}?E\n")).render("a.in");
    assert!(drawn.ends_with("2 | Ｓ\u{fffd}?E\n  |    ^"), "{drawn}");
}

#[test]
fn a_title_is_skipped_in_any_encoding() {
    let titles: [&[u8]; 8] = [
        b"\xca\xe4\xc8\xeb #1",         // GBK
        b"\xd1\xf9\xc0\xfd 2026-01-02", // GBK
        b"\xbf\xe9\xa4\x4a 1",          // Big5
        b"\x93\xfc\x97\xcd\x97\xe1 1",  // Shift JIS
        b"\xbf\xb9\xc1\xa6 1",          // EUC-KR
        b"\xcf\xf0\xe8\xec\xe5\xf0 1",  // Windows-1251
        "例1".as_bytes(),
        b"Set 1 of 2, 2020: see the tests",
    ];
    for title in titles {
        assert_eq!(
            read([title, b"\r\n", CLEAN.as_bytes()].concat()).unwrap(),
            clean(),
            "{title:?}"
        );
    }
}

#[test]
fn a_title_has_up_to_ten_lines_of_two_hundred_bytes() {
    let titled = |lines, bytes| read(format!("{}\n", "x".repeat(bytes)).repeat(lines) + CLEAN);
    assert_eq!(titled(10, 200).unwrap(), clean());
    assert_eq!(diagnostic(titled(11, 1)).line(), 11);
    assert_eq!(diagnostic(titled(1, 201)).line(), 1);
}

#[test]
fn a_line_with_a_dungeon_is_never_a_title() {
    for line in [
        "Input: 1 1 2 SE",
        "Input: 1 1 2 se",
        "Case 7: 1,2,1 E S (easy)",
        "Input1 1 3S.EOutput",
        "Input: 1 1 3 S..",
        "输入：１ １ ５ Ｓ…Ｅ输出",
        "text = \"1 1 2\\nSE\\n\"",
        "Input<br>1 1 2<br>SE<br>",
    ] {
        let found = diagnostic(read(format!("Title\n{line}\n{CLEAN}")));
        assert_eq!(found.line(), 2, "{line}");
        assert!(found.message().contains("a dungeon after other text"), "{line}: {found}");
    }
}

#[test]
fn an_archive_must_be_unpacked() {
    let tar = [&b"1.in"[..], &[0; 253], b"ustar\0"].concat();
    let starts: [(&[u8], _); 8] = [
        (b"PK\x03\x04\x0a\0", "zip"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"BZh91AY&SY", "bzip2"),
        (b"\xfd7zXZ\0", "xz"),
        (b"\x28\xb5\x2f\xfd", "zstd"),
        (b"7z\xbc\xaf\x27\x1c", "7z"),
        (b"Rar!\x1a\x07\x01\0", "rar"),
        (&tar, "tar"),
    ];
    for (start, name) in starts {
        // A file that is stored without compression can be seen in the archive.
        let archive = [start, b"\n", CLEAN.as_bytes()].concat();
        for found in [diagnostic(read(&archive)), diagnostic(validate(&archive))] {
            assert_eq!(found.message(), format!("this is a {name} archive: unpack it first"));
        }
    }
}

/// The warning about what follows a clean file, and whether that counts as dungeons.
fn after_the_end(rest: impl Read) -> (String, bool) {
    let mut reader = Reader::new(CLEAN.as_bytes().chain(rest));
    assert_eq!(reader.by_ref().map(Result::unwrap).collect::<Vec<_>>(), clean());
    let warning = reader.trailing_text().unwrap().unwrap();
    (warning.message().into(), reader.has_ignored_dungeons())
}

#[test]
fn dungeons_after_the_end_are_reported_as_such() {
    let mut joined = untidy_forms();
    let answers = "Escaped in 1 minute(s).\n".repeat(1000);
    joined.extend(
        [CLEAN, &full_width(CLEAN), &format!("{answers}{CLEAN}"), "\x1a1 1 2se", "3 4 5", "#S.\n"]
            .map(Vec::from),
    );
    for rest in joined {
        let (warning, has_dungeons) = after_the_end(rest.as_slice());
        assert!(has_dungeons && warning.starts_with("more dungeons follow"), "{rest:?}");
        assert!(warning.contains("`dungeon fmt A B`"));
    }
}

#[test]
fn a_join_without_a_line_end_is_named() {
    let found = diagnostic(read(format!("{}{CLEAN}", CLEAN.trim_end())));
    assert_eq!((found.line(), found.column()), (13, 1));
    assert!(found.message().contains("`0 0 0` runs into another header"), "{found}");
}

#[test]
fn answers_after_the_end_are_only_text() {
    let answers = "Escaped in 11 minute(s).\nTrapped!\n".repeat(5);
    for rest in [&format!("## Sample Output\n{answers}Source\nUlm Local 1997\n...\n"), "0 0 0\n"] {
        let expected = ("the text after `0 0 0` is ignored".into(), false);
        assert_eq!(after_the_end(rest.as_bytes()), expected);
    }
}

#[test]
fn endless_text_after_the_end_may_hold_dungeons() {
    for byte in *b"\n\r x0\0\x1a\xa0" {
        let (warning, has_dungeons) = after_the_end(io::repeat(byte));
        assert!(has_dungeons && warning.contains("may hold dungeons"), "{byte}: {warning}");
    }
}
