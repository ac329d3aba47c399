//! Maps the characters that web pages, word processors and input methods put in a file to ASCII.

use unicode_normalization::char::decompose_compatible;

/// The no-break space of Windows' own code pages. In UTF-8 no character begins with this byte.
pub(super) const LEGACY_NO_BREAK_SPACE: u8 = 0xA0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    /// Another form of this ASCII character, as `＃` is of `#`.
    Ascii(u8),
    /// This many dots in one character, as in `…`.
    Dots(usize),
    Invisible,
    Other,
}

/// Follows Unicode's compatibility decomposition. That does not cover every blank or invisible
/// character, so they are tested first.
pub(super) fn meaning(character: char) -> Meaning {
    if is_invisible(character) {
        return Meaning::Invisible;
    }
    if character.is_whitespace() && !character.is_ascii() {
        return Meaning::Ascii(b' ');
    }
    let mut parts = 0;
    let mut dots = 0;
    let mut last = character;
    decompose_compatible(character, |part| {
        parts += 1;
        dots += usize::from(part == '.');
        last = part;
    });
    if parts == 1 && last.is_ascii() {
        Meaning::Ascii(last as u8)
    } else if parts == dots {
        Meaning::Dots(dots)
    } else {
        Meaning::Other
    }
}

/// Unicode's property `Default_Ignorable_Code_Point`: zero-width spaces and joiners, the soft
/// hyphen, marks of direction, variation selectors, fillers and the byte-order mark.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x34F
            | 0x61C
            | 0x115F..=0x1160
            | 0x17B4..=0x17B5
            | 0x180B..=0x180F
            | 0x200B..=0x200F
            | 0x202A..=0x202E
            | 0x2060..=0x206F
            | 0x3164
            | 0xFE00..=0xFE0F
            | 0xFEFF
            | 0xFFA0
            | 0xFFF0..=0xFFF8
            | 0x1BCA0..=0x1BCA3
            | 0x1D173..=0x1D17A
            | 0xE0000..=0xE0FFF
    )
}

/// The text with each character replaced by the ASCII that it stands for. Other bytes stay as they
/// are, so the text may be in any encoding that extends ASCII.
pub(super) fn to_ascii_forms(text: &[u8]) -> Vec<u8> {
    let mut simple = Vec::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match meaning(character) {
                Meaning::Ascii(byte) => simple.push(byte),
                Meaning::Dots(dots) => simple.resize(simple.len() + dots, b'.'),
                Meaning::Invisible => {}
                Meaning::Other => simple.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        for &byte in chunk.invalid() {
            simple.push(if byte == LEGACY_NO_BREAK_SPACE { b' ' } else { byte });
        }
    }
    simple
}
