//! Levels side by side in plain characters. Colour only repeats what they say.

use console::{Alignment, pad_str, style};

use super::{Drawing, MOVE_NAMES};
use crate::Position;

const MOVE_SYMBOLS: [char; 6] = ['U', 'D', '^', 'v', '<', '>'];
const GAP: usize = 3;
/// The most straight stretches of a route that are spelled out.
const STRETCHES: usize = 12;

impl Drawing<'_> {
    /// Lines that fit the terminal, each with an indent of two.
    pub(in crate::cli) fn text(&self) -> String {
        let from_variable = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let from_terminal =
            || console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
        self.text_within(from_variable.or_else(from_terminal).unwrap_or(80))
    }

    fn text_within(&self, width: usize) -> String {
        let [levels, rows, columns] = self.dungeon.size().sides();
        // A space between cells makes them square, where there is room for it.
        let spacer = if columns <= 12 && 2 * columns < width { " " } else { "" };
        let panel = (columns + (columns - 1) * spacer.len()).max(format!("level {levels}").len());
        let across = ((width.saturating_sub(2) + GAP) / (panel + GAP)).max(1);

        let mut text = String::new();
        for first in (0..levels).step_by(across) {
            let mut line = |of_level: &dyn Fn(usize) -> String| {
                let panels = (first..levels.min(first + across)).map(|level| {
                    pad_str(&of_level(level), panel + GAP, Alignment::Left, None).into_owned()
                });
                text += &format!("  {}\n", panels.collect::<String>().trim_end());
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
        text + &wrapped(&self.directions(), width)
    }

    fn symbol(&self, cell: Position) -> String {
        let plain = style(self.dungeon.symbol(cell));
        let styled = match self.leaves[cell] {
            _ if self.dungeon.is_end(cell) => plain.green().bold(),
            Some(climb @ (0 | 1)) => style(MOVE_SYMBOLS[climb]).magenta().bold(),
            Some(step) => style(MOVE_SYMBOLS[step]).yellow().bold(),
            None if self.dungeon.is_open(cell) => plain,
            None => plain.dim(),
        };
        styled.to_string()
    }

    /// The route in words, and a key if any arrow is drawn. No phrase is split between lines.
    fn directions(&self) -> Vec<Vec<String>> {
        let moves: Vec<usize> = self.route.iter().filter_map(|&cell| self.leaves[cell]).collect();
        let mut stretches: Vec<String> = moves
            .chunk_by(usize::eq)
            .map(|run| format!("{} {}", MOVE_NAMES[run[0]], run.len()))
            .collect();
        if stretches.len() > STRETCHES {
            let more = stretches.drain(STRETCHES..).count();
            stretches.push(format!("and {more} more"));
        }
        let key = ["> < ^ v next step", "U up a level", "D down a level"].map(String::from);
        let mut paragraphs = vec![stretches, key.into()];
        paragraphs.truncate(moves.len());
        for (paragraph, label) in paragraphs.iter_mut().zip(["Route: ", "Key: "]) {
            paragraph[0].insert_str(0, label);
        }
        paragraphs
    }
}

fn wrapped(paragraphs: &[Vec<String>], width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (number, phrase) in paragraphs.iter().flat_map(|phrases| phrases.iter().enumerate()) {
        match lines.last_mut().filter(|_| number > 0) {
            Some(line) if line.len() + phrase.len() + 3 <= width => *line += &format!(", {phrase}"),
            Some(line) => {
                line.push(',');
                lines.push(format!("    {phrase}"));
            }
            None => lines.push(format!("  {phrase}")),
        }
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}
