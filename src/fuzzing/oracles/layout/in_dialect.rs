//! An untidy file in any dialect, with at most one defect, and what the reader must make of it.

use super::defect::{DEFECTS, Defect};
use super::parts::{LineBreaks, Part, parts};
use super::style::{Style, Variation};
use super::surroundings::{ENCODINGS, Tail};
use super::text_builder::{Place, TextBuilder};
use crate::fuzzing::arbitrary::choices::Choices;
use crate::fuzzing::arbitrary::shapes::scattered;
use crate::fuzzing::arbitrary::sizes::size;
use crate::text::dialect::{Dialect, Framing};
use crate::{Diagnostic, Dungeon, Outcome};

const MOST_DUNGEONS: usize = 3;
const TAILS: [Tail; 4] = [Tail::NoLastLine, Tail::LastLine, Tail::NoFinalNewline, Tail::CtrlZ];
/// Words from each message with which the reader may refuse an ambiguous layout.
const AMBIGUITY_MESSAGES: [&str; 3] = ["line breaks back", "no row", "comma may be"];

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    InLastDungeon,
    OneTooMany,
    OneTooFew,
}

pub(crate) struct Case {
    pub(crate) bytes: Vec<u8>,
    /// The dungeons before the defect.
    pub(crate) dungeons: Vec<Dungeon>,
    /// Words that the error must contain, and its place if only one place is correct.
    refusal: Option<(String, Option<Place>)>,
    is_ambiguous: bool,
}

impl Case {
    pub(crate) fn from_choices(choices: &mut Choices<'_>, dialect: &Dialect) -> Self {
        use Flaw::{InLastDungeon, OneTooFew, OneTooMany};
        let flaw =
            match choices.pick(&[Flaw::None, Flaw::None, InLastDungeon, OneTooMany, OneTooFew]) {
                OneTooMany if dialect.framing == Framing::Single => OneTooMany,
                OneTooMany | OneTooFew if dialect.framing != Framing::Count => InLastDungeon,
                flaw => flaw,
            };
        let mut builder = TextBuilder::new(style(choices, dialect, flaw));
        let has_numeric_cells = has_digits(dialect) || dialect.cells().contains(&b',');
        let mut case =
            Self { bytes: Vec::new(), dungeons: Vec::new(), refusal: None, is_ambiguous: false };
        case.is_ambiguous = has_digits(dialect)
            && builder.style.rarities[Variation::BlanksBetweenCells as usize].is_some();
        if choices.one_in(4) {
            builder.write(&[Part::Text("Sample Input"), Part::Break], LineBreaks::Lines);
        }
        let count = choices.between(1, dialect.max_dungeons().unwrap_or(MOST_DUNGEONS));
        if dialect.framing == Framing::Count {
            let stated = count + usize::from(flaw == OneTooFew);
            builder.write(&[Part::Number(stated), Part::Break], LineBreaks::Lines);
        }
        let mut is_truncated = false;
        for number in 1..=count + usize::from(flaw == OneTooMany) {
            let size = size(choices);
            let dungeon = scattered(choices, size, Outcome::Any);
            let mut parts = parts(&dungeon);
            let mut breaks = builder.style.line_breaks();
            case.is_ambiguous |= has_numeric_cells && breaks != LineBreaks::Lines;
            let mut cause = None;
            let mut defect = None;
            if number > count {
                parts.insert(0, Part::Mark);
                cause = Some("too many dungeons".into());
            } else if number == count && flaw == InLastDungeon {
                let picked = choices.pick(&DEFECTS);
                cause = add_defect(picked, &dungeon, &mut parts, &mut breaks, choices, dialect);
                defect = cause.is_some().then_some(picked);
            }
            builder.write(&spelled(&parts, dialect, size.sides()[0]), breaks);
            is_truncated = defect == Some(Defect::Truncated);
            if cause.is_none() || defect == Some(Defect::ExtraRow) {
                case.dungeons.push(dungeon);
            }
            case.refusal = match defect {
                // The `0 0 0` after it is first tried as a row, which can fail in many ways.
                Some(Defect::MissingRows) if has_digits(dialect) => Some((String::new(), None)),
                _ => cause.map(|cause| (cause, builder.marked)),
            };
        }
        if flaw == OneTooFew {
            case.refusal = Some(("too few dungeons".into(), None));
        }
        if !is_truncated {
            choices.pick(&TAILS).write(&mut builder, choices);
        }
        case.bytes = choices.weighted(&ENCODINGS).encode(&builder.text);
        case
    }

    pub(crate) fn assert_read_as(
        &self,
        read: &[Dungeon],
        error: Option<&Diagnostic>,
        dialect: &Dialect,
    ) {
        let is_right = match (error, &self.refusal) {
            (None, None) => read == self.dungeons,
            (None, Some(_)) => false,
            (Some(error), None) => {
                self.is_ambiguous
                    && self.dungeons.starts_with(read)
                    && AMBIGUITY_MESSAGES.iter().any(|words| error.message().contains(words))
            }
            (Some(error), Some((cause, place))) => {
                read == self.dungeons
                    && error.message().contains(cause)
                    && place.is_none_or(|place| place == (error.line(), error.column()))
            }
        };
        assert!(
            is_right,
            "the reader gives {read:?} and {error:?}, not {:?} and {:?}, for\n{:?}\nin {dialect:?}",
            self.dungeons,
            self.refusal,
            String::from_utf8_lossy(&self.bytes)
        );
    }
}

fn has_digits(dialect: &Dialect) -> bool {
    dialect.cells().iter().any(u8::is_ascii_digit)
}

/// Leaves out the variations that would change a cell, or give a flaw more than one correct
/// message.
fn style(choices: &mut Choices<'_>, dialect: &Dialect, flaw: Flaw) -> Style {
    use Variation::{BlanksBetweenCells, BreaksAsBlanks, BreaksRemoved, Commas, LowerCase};
    let mut style = Style::from_choices(choices);
    let cells = dialect.cells();
    let mut forbid = |variations: &[Variation]| {
        variations.iter().for_each(|&it| style.rarities[it as usize] = None)
    };
    if cells
        .iter()
        .any(|cell| cell.is_ascii_uppercase() && cells.contains(&cell.to_ascii_lowercase()))
    {
        forbid(&[LowerCase]);
    }
    if flaw != Flaw::None && (has_digits(dialect) || cells.contains(&b',')) {
        forbid(&[BlanksBetweenCells, BreaksAsBlanks, BreaksRemoved, Commas]);
    }
    style
}

/// [`Defect::apply`], unless the dialect could take the defect's own text for something else.
fn add_defect(
    defect: Defect,
    dungeon: &Dungeon,
    parts: &mut Vec<Part>,
    breaks: &mut LineBreaks,
    choices: &mut Choices<'_>,
    dialect: &Dialect,
) -> Option<String> {
    let mut changed = parts.clone();
    let cause = defect.apply(dungeon, &mut changed, breaks, choices, dialect)?;
    let is_cell_text = |text: &str| {
        dialect.cells().iter().any(|&cell| text.as_bytes().eq_ignore_ascii_case(&[cell]))
    };
    let is_a_cell = |part: &Part| matches!(part, Part::Text(text) if is_cell_text(text));
    let is_like_a_row = defect == Defect::MissingSide && has_digits(dialect);
    if defect == Defect::StrayLine || is_like_a_row || changed.iter().any(is_a_cell) {
        return None;
    }
    *parts = changed;
    Some(cause)
}

/// The parts with the dialect's cells and blank lines.
fn spelled(parts: &[Part], dialect: &Dialect, levels: usize) -> Vec<Part> {
    let mut level = 0;
    let spell = |&part: &Part| match part {
        Part::Cell(symbol) => Some(Part::Cell(dialect.spell(symbol as u8).into())),
        Part::LevelEnd => {
            level += 1;
            dialect.blank_lines.follow(level - 1, levels).then_some(part)
        }
        _ => Some(part),
    };
    parts.iter().filter_map(spell).collect()
}
