//! The title above the dungeons, the text below them, and the encoding of the file.

use super::parts::{LineBreaks, Part, header};
use super::text_builder::{Place, TextBuilder};
use crate::fuzzing::arbitrary::choices::Choices;

const MOST_TITLE_LINES: usize = 10;
const MOST_TITLE_BYTES: usize = 200;
pub(super) const OVERLONG_TITLE: &str = match str::from_utf8(&[b'x'; MOST_TITLE_BYTES + 1]) {
    Ok(text) => text,
    Err(_) => unreachable!(),
};
/// In [`Encoding::Legacy`] this stands for a word in GBK.
const CHINESE_WORD: &str = "输入";
const TITLES: [&str; 10] = [
    "Sample Input",
    "输入 #1",
    "Input 1",
    "======",
    "532 - Dungeon Master",
    "From S to E",
    "# Set 1 of 2, 2020",
    "Exported 2026-01-02 (see the tests).",
    "No 1",
    OVERLONG_TITLE.split_at(MOST_TITLE_BYTES).0,
];
/// A second `0 0 0` is no dungeon either.
const ANSWERS: &str = "Sample Output\nEscaped in 1 minute(s).\nEscaped in 2 minute(s).\n\
                       Escaped in 11 minute(s).\nTrapped!\n0 0 0\n";
/// How far the reader reads on after `0 0 0`.
pub(super) const TRAILING_BYTES_SEEN: usize = 64 << 10;
/// Copies of [`ANSWERS`] that all but fill that. The rest is room for blank lines before them.
const JUST_SEEN: usize = (TRAILING_BYTES_SEEN - 1024) / ANSWERS.len() - 1;
/// Whole files in several layouts, and pieces of one.
const MORE_DUNGEONS: [&str; 6] = [
    "1 1 2\nSE\n\n0 0 0\n",
    "Input: 1,1,2 se",
    "Input\r\n１ １ ５\r\nＳ…Ｅ",
    "Input: 1 1 3 S..",
    "3, 4, 5",
    "#S.#",
];

/// Writes some lines of a title, and returns the place of the first.
pub(super) fn title(builder: &mut TextBuilder, choices: &mut Choices<'_>) -> Place {
    let place = builder.place;
    for _ in 0..choices.pick(&[1, 1, 2, MOST_TITLE_LINES]) {
        let title = choices.pick(&TITLES);
        title.chars().for_each(|character| builder.push(character));
        if title.len() == MOST_TITLE_BYTES {
            // A blank at its end would make it too long.
            builder.text.push('\n');
            builder.place = (builder.place.0 + 1, 1);
        } else {
            builder.end_line();
        }
    }
    place
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tail {
    LastLine,
    NoFinalNewline,
    NoLastLine,
    CtrlZ,
    Answers,
    MoreDungeons,
}

pub(crate) const TAILS: [(usize, Tail); 6] = [
    (3, Tail::LastLine),
    (1, Tail::NoFinalNewline),
    (1, Tail::NoLastLine),
    (1, Tail::CtrlZ),
    (1, Tail::Answers),
    (1, Tail::MoreDungeons),
];

impl Tail {
    /// Ends the file, and returns the place of any text after `0 0 0`.
    pub(super) fn write(
        self,
        builder: &mut TextBuilder,
        choices: &mut Choices<'_>,
    ) -> Option<Place> {
        /// A DOS record, less the one byte of text that it must have.
        const MOST_CTRL_Z: usize = 127;
        let [numbers @ .., _] = header([0; 3]);
        if self != Self::NoLastLine && !(self == Self::CtrlZ && choices.one_in(2)) {
            builder.write(&numbers, LineBreaks::Lines);
            if self != Self::NoFinalNewline {
                builder.write(&[Part::Break], LineBreaks::Lines);
            }
        }
        let text = match self {
            Self::Answers => ANSWERS,
            Self::MoreDungeons => choices.pick(&MORE_DUNGEONS),
            Self::CtrlZ => {
                builder.text += &"\x1a".repeat(choices.between(1, MOST_CTRL_Z));
                return None;
            }
            Self::LastLine | Self::NoFinalNewline | Self::NoLastLine => return None,
        };
        // Dungeons count as more even where they lie beyond what the reader looks through.
        let answers = choices.pick(&[
            0,
            0,
            0,
            1,
            20,
            if self == Self::Answers { JUST_SEEN } else { 2 * JUST_SEEN },
        ]);
        if choices.affords(answers * ANSWERS.len() / 4) {
            builder.text += &ANSWERS.repeat(answers);
        }
        builder.text += text;
        Some(builder.place)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    /// UTF-8, but for the no-break space of Windows-1252 and a title in GBK.
    Legacy,
}

pub(crate) const ENCODINGS: [(usize, Encoding); 5] = [
    (8, Encoding::Utf8),
    (1, Encoding::Utf8WithBom),
    (1, Encoding::Utf16Le),
    (1, Encoding::Utf16Be),
    (1, Encoding::Legacy),
];

impl Encoding {
    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let with_bom = || ["\u{feff}", text].concat();
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithBom => with_bom().into(),
            Self::Utf16Le => with_bom().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => with_bom().encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Legacy => {
                let between_words = text.split(CHINESE_WORD).map(|text| {
                    text.split('\u{a0}').map(str::as_bytes).collect::<Vec<_>>().join(&0xA0)
                });
                between_words.collect::<Vec<_>>().join(&b"\xca\xe4\xc8\xeb"[..])
            }
        }
    }
}
