//! Writes parts in a style, and knows the line and column of what it writes.

use super::parts::{LineBreaks, Part};
use super::style::{Style, Variation};

const ODD_BLANKS: [char; 10] = [
    '\t', '\t', '\x0b', '\x0c', '\u{a0}', '\u{2003}', '\u{2007}', '\u{202f}', '\u{2028}',
    '\u{3000}',
];
const BYTE_ORDER_MARK: char = '\u{feff}';
/// One of each length in UTF-8 and UTF-16, and the most common ones.
const INVISIBLES: [char; 8] = [
    '\u{ad}',
    '\u{200b}',
    '\u{200d}',
    '\u{200e}',
    '\u{2060}',
    '\u{fe0f}',
    '\u{e0001}',
    BYTE_ORDER_MARK,
];
/// What to add to an ASCII character for its full-width form.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
const WIDEST_INDENT: usize = 1200;
/// With a side of two digits, this makes the nine that the reader takes.
const MOST_ZEROS: usize = 7;

/// A line and a column, counted from 1.
pub(super) type Place = (u64, u64);

pub(super) struct TextBuilder {
    pub(super) style: Style,
    pub(super) text: String,
    pub(super) place: Place,
    /// Where the part after [`Part::Mark`] was written.
    pub(super) marked: Option<Place>,
    marks_next: bool,
}

impl TextBuilder {
    pub(super) fn new(style: Style) -> Self {
        Self { style, text: String::new(), place: (1, 1), marked: None, marks_next: false }
    }

    pub(super) fn write(&mut self, parts: &[Part], breaks: LineBreaks) {
        use Part::{Break, Cell, LevelEnd, Mark, Number, Separator, Text};
        let is_kept =
            |part: &Part| breaks != LineBreaks::Removed || !matches!(part, Break | LevelEnd);
        let kept: Vec<Part> = parts.iter().copied().filter(is_kept).collect();
        let mut parts = &kept[..];
        let may_space_cells = matches!(breaks, LineBreaks::Lines | LineBreaks::Blanks);
        while let [part, rest @ ..] = parts {
            parts = rest;
            if self.place.1 == 1 && matches!(part, Number(_) | Cell(_)) {
                self.indent();
            }
            match (*part, rest) {
                (Number(value), _) => self.number(value),
                (Separator, _) => self.separator(),
                (Cell('.'), [Cell('.'), Cell('.'), after @ ..])
                    if self.style.applies(Variation::Ellipses) =>
                {
                    self.put('…');
                    parts = after;
                }
                (Cell(symbol), _) if self.style.applies(Variation::LowerCase) => {
                    self.symbol(symbol.to_ascii_lowercase());
                }
                (Cell(symbol), _) => self.symbol(symbol),
                (LevelEnd, _) if self.style.applies(Variation::NoBlankLine) => {}
                (Break | LevelEnd, _) if breaks == LineBreaks::Lines => self.end_line(),
                (Break | LevelEnd, _) => self.put(' '),
                (Text(text), _) => text.chars().for_each(|character| self.put(character)),
                (Mark, _) => self.marks_next = true,
            }
            if let (Cell(_), [Cell(_), ..] | [Mark, Cell(_) | Text(_), ..]) = (part, parts)
                && may_space_cells
            {
                self.blanks_if(Variation::BlanksBetweenCells);
            }
        }
        // A mark with nothing after it is at the end of the file.
        self.resolve_mark();
    }

    fn indent(&mut self) {
        self.blanks_if(Variation::Indent);
        if self.style.applies(Variation::WideIndent) && self.style.random.below(8) == 0 {
            let width = self.style.random.below(WIDEST_INDENT);
            self.text += &" ".repeat(width);
            self.place.1 += width as u64;
        }
    }

    fn number(&mut self, value: usize) {
        let has_zeros = self.style.applies(Variation::LeadingZeros);
        let zeros = if has_zeros { self.style.random.between(1, MOST_ZEROS) } else { 0 };
        for digit in std::iter::repeat_n('0', zeros).chain(value.to_string().chars()) {
            self.symbol(digit);
        }
    }

    fn separator(&mut self) {
        if self.style.applies(Variation::Commas) {
            self.symbol(',')
        } else {
            self.blank()
        }
        self.blanks_if(Variation::BlanksInHeader);
    }

    pub(super) fn end_line(&mut self) {
        self.line_end();
        if self.style.applies(Variation::ExtraBlankLines) {
            for _ in 0..self.style.random.between(1, 3) {
                self.line_end();
            }
        }
    }

    fn line_end(&mut self) {
        self.blanks_if(Variation::TrailingBlanks);
        self.invisibles();
        self.resolve_mark();
        // An LF straight after a CR would make one line end of two.
        self.text += if self.style.applies(Variation::Cr) {
            "\r"
        } else if self.style.applies(Variation::Crlf) || self.text.ends_with('\r') {
            "\r\n"
        } else {
            "\n"
        };
        self.place = (self.place.0 + 1, 1);
    }

    fn blanks_if(&mut self, variation: Variation) {
        if self.style.applies(variation) {
            for _ in 0..self.style.random.between(1, 3) {
                self.blank();
            }
        }
    }

    fn blank(&mut self) {
        self.invisibles();
        let is_odd = self.style.applies(Variation::OddBlanks);
        let blank = if is_odd { self.style.random.pick(&ODD_BLANKS) } else { ' ' };
        self.push(blank);
    }

    fn symbol(&mut self, symbol: char) {
        let offset = if self.style.applies(Variation::FullWidth) { FULL_WIDTH_OFFSET } else { 0 };
        self.put(char::from_u32(u32::from(symbol) + offset).expect("it has a full-width form"));
    }

    /// Writes a character that an error may point at.
    fn put(&mut self, character: char) {
        self.invisibles();
        self.resolve_mark();
        self.push(character);
    }

    fn invisibles(&mut self) {
        if self.style.applies(Variation::Invisibles) {
            let invisible = self.style.random.pick(&INVISIBLES);
            // At the start of a file a byte-order mark is the encoding's, and has no column.
            if invisible != BYTE_ORDER_MARK || !self.text.is_empty() {
                self.push(invisible);
            }
        }
    }

    fn resolve_mark(&mut self) {
        if std::mem::take(&mut self.marks_next) {
            self.marked = Some(self.place);
        }
    }

    pub(super) fn push(&mut self, character: char) {
        self.text.push(character);
        self.place.1 += 1;
    }
}
