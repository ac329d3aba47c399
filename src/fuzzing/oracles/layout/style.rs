//! Which of the things that the reader forgives a file has, and how often.

use crate::fuzzing::arbitrary::choices::Choices;
use crate::generate::Random;
use crate::simd::Engine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quirk {
    Crlf,
    Cr,
    Indent,
    /// Longer than the part of a line that a diagnostic shows, or remembers.
    WideIndent,
    TrailingBlanks,
    BlanksBetweenCells,
    BlanksInHeader,
    /// Blanks other than the space.
    OddBlanks,
    Commas,
    LeadingZeros,
    NoBlankLine,
    ExtraBlankLines,
    LowerCase,
    FullWidth,
    Ellipses,
    Invisibles,
    BreaksSwallowed,
    BreaksAsBlanks,
}

pub(crate) const QUIRKS: [Quirk; 18] = {
    use Quirk::*;
    [
        Crlf,
        Cr,
        Indent,
        WideIndent,
        TrailingBlanks,
        BlanksBetweenCells,
        BlanksInHeader,
        OddBlanks,
        Commas,
        LeadingZeros,
        NoBlankLine,
        ExtraBlankLines,
        LowerCase,
        FullWidth,
        Ellipses,
        Invisibles,
        BreaksSwallowed,
        BreaksAsBlanks,
    ]
};

/// Few quirks are the likeliest, as only a file with none or with CRLF stays on the fast path.
const QUIRK_COUNTS: [usize; 8] = [0, 1, 1, 1, 2, 3, 5, 12];
/// A quirk shows at every chance, at half of them, or so seldom that the parsers take turns.
const RARITIES: [usize; 4] = [1, 1, 2, 24];

pub(crate) struct Style {
    /// For each quirk, one in how many chances it takes.
    pub(crate) rarities: [Option<usize>; QUIRKS.len()],
    /// For details that are too many to spend a byte of the input on each.
    pub(super) random: Random,
}

impl Style {
    pub(crate) fn from_choices(choices: &mut Choices<'_>) -> Self {
        let mut rarities = [None; QUIRKS.len()];
        for _ in 0..choices.pick(&QUIRK_COUNTS) {
            let quirk = choices.pick(&QUIRKS);
            rarities[quirk as usize] = Some(choices.pick(&RARITIES));
        }
        Self { rarities, random: Random::new(choices.byte().into(), 0, Engine::Portable) }
    }

    /// Whether the quirk takes this chance.
    pub(super) fn shows(&mut self, quirk: Quirk) -> bool {
        self.rarities[quirk as usize]
            .is_some_and(|rarity| rarity == 1 || self.random.below(rarity) == 0)
    }
}
