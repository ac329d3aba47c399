//! A file that is built from choices, together with everything that the reader must make of it.

use super::defect::{DEFECTS, Defect};
use super::padding::Padding;
use super::parts::parts;
use super::style::Style;
use super::surroundings::{self, ENCODINGS, Encoding, TAILS, Tail};
use super::text_builder::{Place, TextBuilder};
use crate::fuzzing::arbitrary::choices::Choices;
use crate::fuzzing::arbitrary::shapes::scattered;
use crate::fuzzing::arbitrary::sizes::size;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Outcome};

const MOST_DUNGEONS: usize = 5;

/// Places are within `text`, which comes after the padding.
pub(crate) struct Case {
    pub(crate) padding: Padding,
    pub(crate) text: String,
    pub(crate) encoding: Encoding,
    /// Those that the reader must give, which leaves out one with a defect and all after it.
    pub(crate) dungeons: Vec<Dungeon>,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) tail: Tail,
    pub(super) title: Option<Place>,
    pub(super) trailing_text: Option<Place>,
}

#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) defect: Defect,
    pub(super) place: Place,
    /// The number of the dungeon, counted from 1.
    pub(super) dungeon: usize,
    pub(super) cause: String,
}

/// What comes before the first of a case's own dungeons. A title is only a title at the top.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Nothing,
    BlankLines,
    Title,
    Padding,
}

const OPENINGS: [(usize, Opening); 4] =
    [(3, Opening::Nothing), (1, Opening::BlankLines), (1, Opening::Title), (3, Opening::Padding)];

impl Case {
    pub(crate) fn from_choices(choices: &mut Choices<'_>) -> Self {
        let mut builder = TextBuilder::new(Style::from_choices(choices));
        let opening = choices.weighted(&OPENINGS);
        let tail = choices.weighted(&TAILS);
        let mut encoding = choices.weighted(&ENCODINGS);
        if opening == Opening::BlankLines || opening == Opening::Title && choices.one_in(2) {
            builder.end_line();
        }
        let title = (opening == Opening::Title).then(|| surroundings::title(&mut builder, choices));
        let (dungeons, refusal) = write_dungeons(&mut builder, choices);
        let is_truncated =
            refusal.as_ref().is_some_and(|refusal| refusal.defect == Defect::Truncated);
        let trailing_text = if is_truncated { None } else { tail.write(&mut builder, choices) };
        let trailing_text = trailing_text.filter(|_| refusal.is_none());
        let padding = match opening {
            Opening::Padding => Padding::from_choices(choices, builder.text.len()),
            _ => Padding::default(),
        };
        // Encoding the padding takes far longer than reading it.
        if !choices.affords(padding.text.len() / 8) {
            encoding = Encoding::Utf8;
        }
        Self {
            padding,
            text: builder.text,
            encoding,
            dungeons,
            refusal,
            tail,
            title,
            trailing_text,
        }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.encoding.encode(&[self.padding.text.as_str(), &self.text].concat())
    }
}

fn write_dungeons(
    builder: &mut TextBuilder,
    choices: &mut Choices<'_>,
) -> (Vec<Dungeon>, Option<Refusal>) {
    let mut dungeons = Vec::new();
    loop {
        let size = size(choices);
        let dungeon = scattered(choices, size, Outcome::Any);
        let mut parts = parts(&dungeon);
        let mut breaks = builder.style.line_breaks();
        let defect = choices.one_in(3).then(|| choices.pick(&DEFECTS));
        let cause = defect.and_then(|defect| {
            defect.apply(&dungeon, &mut parts, &mut breaks, choices, &Dialect::default())
        });
        builder.write(&parts, breaks);
        if let Some((defect, cause)) = defect.zip(cause) {
            let place = builder.marked.expect("every defect has a mark");
            let refusal = Refusal { defect, place, dungeon: dungeons.len() + 1, cause };
            // The dungeon is complete before the row that is too many.
            dungeons.extend((defect == Defect::ExtraRow).then_some(dungeon));
            return (dungeons, Some(refusal));
        }
        dungeons.push(dungeon);
        if dungeons.len() == MOST_DUNGEONS || !choices.one_in(2) {
            return (dungeons, None);
        }
    }
}
