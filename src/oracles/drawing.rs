//! What a diagnostic must look like when it is printed.

use crate::Diagnostic;

/// A line is shown whole if it has no more than this many bytes on either side of the place.
const SHOWN_BYTES: usize = 100;

/// `line` is the line of the input that the diagnostic names, without its line end.
pub(super) fn assert_drawn(diagnostic: &Diagnostic, line: &[u8]) {
    let drawn = diagnostic.render("FILE");
    let [message, place, _, excerpt, caret] = drawn.split('\n').collect::<Vec<_>>()[..] else {
        panic!("a diagnostic is not five lines:\n{drawn}");
    };
    let (number, column, dungeon) = (diagnostic.line(), diagnostic.column(), diagnostic.dungeon());
    assert!(!drawn.bytes().any(|byte| byte.is_ascii_control() && byte != b'\n'), "{drawn:?}");
    assert!(message == diagnostic.message() && message.contains(' '), "no cause:\n{drawn}");
    assert!(place.ends_with(&format!("--> FILE:{number}:{column} (dungeon {dungeon})")), "{drawn}");
    let plain = format!("line {number}, column {column} (dungeon {dungeon}): {message}");
    assert_eq!(diagnostic.to_string(), plain);

    let Some(line) = str::from_utf8(line).ok().filter(|line| line.is_ascii()) else {
        return assert!(!excerpt.contains(char::is_control), "{drawn:?}");
    };
    let Some((before, after)) = line.split_at_checked(column as usize - 1) else {
        panic!("the column is beyond the end of its line:\n{drawn}");
    };
    // Of a longer side, one byte more than the limit is shown, and then an ellipsis.
    let cut = |side: &str| if side.len() > SHOWN_BYTES { "…" } else { "" };
    let before = [cut(before), &before[before.len().saturating_sub(SHOWN_BYTES + 1)..]].concat();
    let after = [&after[..after.len().min(SHOWN_BYTES + 1)], cut(after)].concat();
    let expected = format!("{number} | {before}{after}");
    let shown = expected.chars().map(|character| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    assert!(excerpt.chars().eq(shown), "the excerpt is not {expected:?}:\n{drawn}");
    let indent = number.to_string().len() + " | ".len() + before.chars().count();
    assert_eq!(caret.find('^'), Some(indent), "the caret is misplaced:\n{drawn}");
}

/// Line number `number` of a text whose lines end in LF, CR or CRLF.
pub(super) fn nth_line(mut text: &[u8], number: u64) -> &[u8] {
    let length =
        |text: &[u8]| text.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
    for _ in 1..number {
        text = match &text[length(text)..] {
            [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
            [] => panic!("a diagnostic names line {number}, which the input does not have"),
        };
    }
    &text[..length(text)]
}
