//! Draws the levels side by side as text. The drawing can also be read without its colours.

use console::{Alignment, pad_str, style};

use super::{Drawing, Move};
use crate::Position;

/// The width that is assumed where none is known.
const DEFAULT_WIDTH: usize = 80;
const INDENT: &str = "  ";
/// The spaces between two levels.
const GAP: usize = 3;
/// The most columns that are drawn with a space between cells.
const MAX_SPACED_COLUMNS: usize = 12;
/// The most straight stretches of a route that are spelled out.
const MAX_STRETCHES: usize = 12;
const KEY: [&str; 3] = ["> < ^ v next step", "U up a level", "D down a level"];

impl Drawing<'_> {
    /// Lines that fit the terminal, each with an indent of two.
    pub(crate) fn text(&self) -> String {
        let from_variable = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let from_terminal =
            || console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
        self.text_within(from_variable.or_else(from_terminal).unwrap_or(DEFAULT_WIDTH))
    }

    fn text_within(&self, width: usize) -> String {
        let [levels, rows, columns] = self.dungeon.size().sides();
        // A space between cells makes them square, where there is room for it.
        let spacer = if columns <= MAX_SPACED_COLUMNS && 2 * columns < width { " " } else { "" };
        let panel = (columns + (columns - 1) * spacer.len()).max(format!("level {levels}").len());
        let across = ((width.saturating_sub(INDENT.len()) + GAP) / (panel + GAP)).max(1);

        let mut text = String::new();
        for first in (0..levels).step_by(across) {
            let mut line = |of_level: &dyn Fn(usize) -> String| {
                let panels = (first..levels.min(first + across)).map(|level| {
                    pad_str(&of_level(level), panel + GAP, Alignment::Left, None).into_owned()
                });
                text += &format!("{INDENT}{}\n", panels.collect::<String>().trim_end());
            };
            line(&|level| format!("level {}", level + 1));
            for row in 0..rows {
                line(&|level| {
                    (0..columns)
                        .map(|column| self.symbol([level, row, column]))
                        .collect::<Vec<String>>()
                        .join(spacer)
                });
            }
            text.push('\n');
        }
        text + &self.directions(width)
    }

    fn symbol(&self, cell: Position) -> String {
        let plain = style(self.character(cell));
        let styled = match self.next_move[cell] {
            _ if self.dungeon.is_end(cell) => plain.green().bold(),
            Some(step) if step.changes_level => style(step.symbol).magenta().bold(),
            Some(step) => style(step.symbol).yellow().bold(),
            None if self.dungeon.is_open(cell) => plain,
            None => plain.dim(),
        };
        styled.to_string()
    }

    /// The route in words, and a key if any arrow is drawn.
    fn directions(&self, width: usize) -> String {
        let moves: Vec<Move> = self.moves().collect();
        let mut stretches: Vec<String> =
            moves.chunk_by(Move::eq).map(|run| format!("{} {}", run[0].name, run.len())).collect();
        if stretches.len() > MAX_STRETCHES {
            let more = stretches.len() - MAX_STRETCHES;
            stretches.truncate(MAX_STRETCHES);
            stretches.push(format!("and {more} more"));
        }
        let mut text = wrapped("Route", &stretches, width);
        // The first move leaves S, which is drawn in the place of its arrow.
        if moves.len() > 1 {
            text += &wrapped("Key", &KEY.map(String::from), width);
        }
        text
    }
}

/// A labelled list, in which no phrase is split between lines. An empty list gives no line.
fn wrapped(label: &str, phrases: &[String], width: usize) -> String {
    let Some((first, rest)) = phrases.split_first() else { return String::new() };
    let mut text = String::new();
    let mut line = format!("{INDENT}{label}: {first}");
    for phrase in rest {
        // The line needs room for a comma after the phrase too.
        if line.len() + ", ".len() + phrase.len() < width {
            line += &format!(", {phrase}");
        } else {
            text += &format!("{line},\n");
            line = format!("{INDENT}{INDENT}{phrase}");
        }
    }
    text + &line + "\n"
}
