//! What a diagnostic must look like when it is printed.

use crate::Diagnostic;

/// A line is shown whole if it has no more than this many bytes on either side of the place.
const SHOWN_BYTES: usize = 100;

/// `line` is the line of the input that the diagnostic names, without its line end, if known.
pub(super) fn assert_rendered(diagnostic: &Diagnostic, line: Option<&[u8]>) {
    let rendered = diagnostic.render("FILE");
    let [message, place, _, excerpt, caret] = rendered.split('\n').collect::<Vec<_>>()[..] else {
        panic!("a diagnostic is not five lines:\n{rendered}");
    };
    let number = diagnostic.line();
    let column = diagnostic.column();
    let dungeon = diagnostic.dungeon();
    assert!(message == diagnostic.message() && message.contains(' '), "no cause:\n{rendered}");
    assert!(
        place.ends_with(&format!("--> FILE:{number}:{column} (dungeon {dungeon})")),
        "{rendered}"
    );
    let plain = format!("line {number}, column {column} (dungeon {dungeon}): {message}");
    assert_eq!(diagnostic.to_string(), plain);

    assert!(
        rendered.chars().all(|character| is_safe(character) || character == '\n'),
        "{rendered:?}"
    );

    let Some(line) = line.and_then(|line| str::from_utf8(line).ok()) else { return };
    let mut places = line.char_indices().map(|(at, _)| at).chain([line.len()]);
    let Some((before, after)) = places.nth(column as usize - 1).map(|at| line.split_at(at)) else {
        panic!("the column is beyond the end of its line:\n{rendered}");
    };
    // Of a longer side, one byte more than the limit is shown, and then an ellipsis. That may cut
    // a character in two.
    let cut = |side: &str| if side.len() > SHOWN_BYTES { "…" } else { "" };
    let kept_before = before.get(before.len().saturating_sub(SHOWN_BYTES + 1)..);
    let kept_after = after.get(..after.len().min(SHOWN_BYTES + 1));
    let Some((kept_before, kept_after)) = kept_before.zip(kept_after) else { return };
    let left = format!("{number} | {}{kept_before}", cut(before));
    let expected = [&left, kept_after, cut(after)].concat();
    let is_shown = |(shown, given): (char, char)| match given {
        '\t' => shown == ' ',
        ' '..='~' | '…' | '！'..='～' => shown == given,
        _ => shown == given || shown == char::REPLACEMENT_CHARACTER,
    };
    assert!(
        excerpt.chars().count() == expected.chars().count()
            && excerpt.chars().zip(expected.chars()).all(is_shown),
        "the excerpt is not {expected:?}:\n{rendered}"
    );
    if let Some(indent) = left.chars().map(width).sum::<Option<usize>>() {
        assert_eq!(caret.find('^'), Some(indent), "the caret is misplaced:\n{rendered}");
    }
}

/// Whether a terminal shows the character, and does not obey it or turn the line round.
fn is_safe(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
}

/// The columns that a terminal gives to a character, for those that a file is likely to have.
fn width(character: char) -> Option<usize> {
    match character {
        ..='\u{ff}' | '\u{2000}'..='\u{206f}' => Some(1),
        '\u{3000}' | '！'..='～' => Some(2),
        _ => None,
    }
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
