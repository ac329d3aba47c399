//! The variations in layout that the reader accepts, and how often a file uses each.

use super::parts::LineBreaks;
use crate::fuzzing::arbitrary::choices::Choices;
use crate::generate::Random;
use crate::simd::Engine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Variation {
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
    BreaksRemoved,
    BreaksAsBlanks,
}

pub(crate) const VARIATIONS: [Variation; 18] = {
    use Variation::*;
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
        BreaksRemoved,
        BreaksAsBlanks,
    ]
};

/// Most files have few variations, because only a file with none, or with CRLF, stays on the fast
/// path.
const VARIATION_COUNTS: [usize; 8] = [0, 1, 1, 1, 2, 3, 5, 12];
/// A variation is used everywhere, in half of the places, or so rarely that the reader keeps
/// switching between its fast and slow paths.
const RARITIES: [usize; 4] = [1, 1, 2, 24];

pub(crate) struct Style {
    /// For each variation, `n` means that it is used in one place out of `n`.
    pub(crate) rarities: [Option<usize>; VARIATIONS.len()],
    /// For details that are too many to spend a byte of the input on each.
    pub(super) random: Random,
}

impl Style {
    pub(crate) fn from_choices(choices: &mut Choices<'_>) -> Self {
        let mut rarities = [None; VARIATIONS.len()];
        for _ in 0..choices.pick(&VARIATION_COUNTS) {
            let variation = choices.pick(&VARIATIONS);
            rarities[variation as usize] = Some(choices.pick(&RARITIES));
        }
        Self { rarities, random: Random::new(choices.byte().into(), 0, Engine::Portable) }
    }

    /// Chooses how the line breaks of the next dungeon are written.
    pub(super) fn line_breaks(&mut self) -> LineBreaks {
        if self.applies(Variation::BreaksRemoved) {
            LineBreaks::Removed
        } else if self.applies(Variation::BreaksAsBlanks) {
            LineBreaks::Blanks
        } else {
            LineBreaks::Lines
        }
    }

    /// Decides whether to use the variation at the current place.
    pub(super) fn applies(&mut self, variation: Variation) -> bool {
        self.rarities[variation as usize]
            .is_some_and(|rarity| rarity == 1 || self.random.below(rarity) == 0)
    }
}
