//! A file that is built from choices, together with everything that the reader must make of it.

use super::defect::{DEFECTS, Defect};
use super::frame::{self, ENCODINGS, Encoding, TAILS, Tail};
use super::padding::Padding;
use super::parts::{Flow, Part, parts};
use super::pen::{Pen, Place};
use super::style::{Quirk, Style};
use crate::fuzzing::arbitrary::choices::Choices;
use crate::fuzzing::arbitrary::shapes::scattered;
use crate::fuzzing::arbitrary::sizes::size;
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
enum Lead {
    Nothing,
    BlankLines,
    Title,
    Padding,
}

const LEADS: [(usize, Lead); 4] =
    [(3, Lead::Nothing), (1, Lead::BlankLines), (1, Lead::Title), (3, Lead::Padding)];

impl Case {
    pub(crate) fn from_choices(choices: &mut Choices<'_>) -> Self {
        let mut pen = Pen::new(Style::from_choices(choices));
        let (lead, tail) = (choices.weighted(&LEADS), choices.weighted(&TAILS));
        let mut encoding = choices.weighted(&ENCODINGS);
        if lead == Lead::BlankLines || lead == Lead::Title && choices.one_in(2) {
            pen.end_line();
        }
        let title = (lead == Lead::Title).then(|| frame::title(&mut pen, choices));
        let (dungeons, refusal) = write_dungeons(&mut pen, choices);
        let is_truncated =
            refusal.as_ref().is_some_and(|refusal| refusal.defect == Defect::Truncated);
        let trailing_text = if is_truncated { None } else { tail.write(&mut pen, choices) };
        let trailing_text = trailing_text.filter(|_| refusal.is_none());
        let padding = match lead {
            Lead::Padding => Padding::from_choices(choices, pen.text.len()),
            _ => Padding::default(),
        };
        // Encoding the padding takes far longer than reading it.
        if !choices.affords(padding.text.len() / 8) {
            encoding = Encoding::Utf8;
        }
        Self { padding, text: pen.text, encoding, dungeons, refusal, tail, title, trailing_text }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.encoding.encode(&[self.padding.text.as_str(), &self.text].concat())
    }
}

fn write_dungeons(pen: &mut Pen, choices: &mut Choices<'_>) -> (Vec<Dungeon>, Option<Refusal>) {
    let mut dungeons = Vec::new();
    loop {
        let size = size(choices);
        let dungeon = scattered(choices, size, Outcome::Any);
        let (mut parts, mut flow) = (parts(&dungeon), flow(&mut pen.style));
        let defect = choices.one_in(3).then(|| choices.pick(&DEFECTS));
        let cause =
            defect.and_then(|defect| defect.apply(&dungeon, &mut parts, &mut flow, choices));
        if flow == Flow::Swallowed {
            parts.retain(|part| !matches!(part, Part::Break | Part::LevelEnd));
        }
        pen.write(&parts, flow);
        if let Some((defect, cause)) = defect.zip(cause) {
            let place = pen.marked.expect("every defect has a mark");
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

fn flow(style: &mut Style) -> Flow {
    if style.shows(Quirk::BreaksSwallowed) {
        Flow::Swallowed
    } else if style.shows(Quirk::BreaksAsBlanks) {
        Flow::Blanks
    } else {
        Flow::Lines
    }
}
