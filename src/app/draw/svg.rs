//! Draws the levels side by side as an SVG picture.

use super::Drawing;
use crate::app::io::escape;
use crate::{Position, Size};

// Lengths are in pixels. They and the small offsets below are matters of taste.
const MARGIN: usize = 20;
/// The height of a line of text.
const LABEL: usize = 22;
const LARGE_CELL: usize = 28;
const SMALL_CELL: usize = 12;
/// The most rows or columns that are drawn with large cells.
const MAX_LARGE_CELLS: usize = 12;
/// Room for a level's label.
const MIN_LEVEL_WIDTH: usize = 60;
/// Room for the caption and the key.
const MIN_WIDTH: usize = 400;
/// The levels of one row fit a common screen.
const MAX_WIDTH: usize = 1920;
/// This many levels go side by side if they fit. Many more make a grid that is nearly square.
const MIN_ACROSS: usize = 5;
/// Room for the letter of the start or the exit.
const MIN_END_RADIUS: usize = 8;

const START_COLOUR: &str = "#2b8a3e";
const EXIT_COLOUR: &str = "#1864ab";
const KEY: &str = "▲ up a level   ▼ down a level   ○ arrives here";
const STYLE: &str = "text{font:14px sans-serif;fill:#222;white-space:pre}\
    .floor{fill:#fff;stroke:#3d4450}.rock{fill:#aab1bd}\
    .route{fill:none;stroke:#e8590c;stroke-linecap:round;stroke-linejoin:round}\
    .climb{fill:#862e9c}.arrival{fill:#fff;stroke:#862e9c}\
    .end{fill:#fff;font-weight:bold;text-anchor:middle}";

/// Where the levels go: each in a panel with its label, and the panels in rows under the caption.
struct Layout {
    cell: usize,
    panel_width: usize,
    panel_height: usize,
    /// How many panels a row has.
    across: usize,
}

impl Layout {
    fn new(size: Size) -> Self {
        let [levels, rows, columns] = size.sides();
        let cell = if rows.max(columns) <= MAX_LARGE_CELLS { LARGE_CELL } else { SMALL_CELL };
        let panel_width = (columns * cell).max(MIN_LEVEL_WIDTH) + MARGIN;
        let panel_height = rows * cell + LABEL + MARGIN / 2;
        let wanted = (levels.isqrt() + 1).max(MIN_ACROSS);
        let across = wanted.min(MAX_WIDTH / panel_width).min(levels);
        Self { cell, panel_width, panel_height, across }
    }

    /// The top left corner of a cell.
    fn corner(&self, [level, row, column]: Position) -> (usize, usize) {
        let left = MARGIN + level % self.across * self.panel_width;
        let top = MARGIN + 2 * LABEL + level / self.across * self.panel_height;
        (left + column * self.cell, top + row * self.cell)
    }

    fn centre(&self, cell: Position) -> (usize, usize) {
        let (x, y) = self.corner(cell);
        (x + self.cell / 2, y + self.cell / 2)
    }
}

impl Drawing<'_> {
    pub(crate) fn svg(&self) -> String {
        let levels = self.dungeon.size().sides()[0];
        let layout = Layout::new(self.dungeon.size());
        let width = (MARGIN + layout.across * layout.panel_width).max(MIN_WIDTH);
        let height = 2 * MARGIN + LABEL + levels.div_ceil(layout.across) * layout.panel_height;

        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
            ),
            format!(r##"<style>{STYLE}</style><rect width="100%" height="100%" fill="#f4f4f2"/>"##),
            format!(
                r#"<text x="{MARGIN}" y="{}" style="font-weight:bold">{}</text>"#,
                MARGIN + 8,
                escape::xml(&self.caption())
            ),
        ];
        parts.extend((0..levels).map(|level| self.level(&layout, level)));
        parts.extend(
            self.route
                .chunk_by(|one, next| one[0] == next[0])
                .map(|part| route_line(&layout, part)),
        );
        parts.push(self.end(&layout, self.dungeon.start(), START_COLOUR));
        parts.push(self.end(&layout, self.dungeon.exit(), EXIT_COLOUR));
        let climbs: Vec<&[Position]> =
            self.route.windows(2).filter(|pair| pair[0][0] != pair[1][0]).collect();
        parts.extend(climbs.iter().map(|pair| self.climb(&layout, pair[0], pair[1])));
        if !climbs.is_empty() {
            parts.push(format!(
                r#"<text x="{MARGIN}" y="{}" xml:space="preserve">{KEY}</text>"#,
                height - MARGIN / 2 - 2
            ));
        }
        parts.join("\n") + "\n</svg>\n"
    }

    fn level(&self, layout: &Layout, level: usize) -> String {
        let [_, rows, columns] = self.dungeon.size().sides();
        let cell = layout.cell;
        // One rectangle for each run of rock in a row keeps the file small.
        let mut rock = String::new();
        for row in 0..rows {
            let cells: Vec<Position> = (0..columns)
                .map(|column| [level, row, column])
                .filter(|&at| !self.dungeon.is_open(at))
                .collect();
            for run in cells.chunk_by(|one, next| one[2] + 1 == next[2]) {
                let (x, y) = layout.corner(run[0]);
                let length = run.len() * cell;
                rock += &format!("M{x} {y}h{length}v{cell}h-{length}z");
            }
        }
        let (x, y) = layout.corner([level, 0, 0]);
        let [width, height] = [columns, rows].map(|count| count * cell);
        format!(
            r#"<text x="{x}" y="{}">level {}</text><rect class="floor" x="{x}" y="{y}" width="{width}" height="{height}"/><path class="rock" d="{rock}"/>"#,
            y - 6,
            level + 1
        )
    }

    fn end(&self, layout: &Layout, end: Position, colour: &str) -> String {
        let (x, y) = layout.centre(end);
        let radius = (layout.cell / 2 - 2).max(MIN_END_RADIUS);
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/><text class="end" x="{x}" y="{}">{}</text>"#,
            y + 5,
            escape::xml(&self.character(end).to_string())
        )
    }

    /// A triangle where the route leaves a level, and a ring where it goes on in the next.
    fn climb(&self, layout: &Layout, from: Position, to: Position) -> String {
        let (mut x, y) = layout.centre(from);
        let mut half = layout.cell * 3 / 8;
        // Beside the letter and smaller, so that both can be read.
        if self.dungeon.is_end(from) {
            x += layout.cell / 2;
            half = half * 2 / 3 + 1;
        }
        let (tip, base) = if to[0] < from[0] { (y - half, y + half) } else { (y + half, y - half) };
        let mut marks =
            format!(r#"<path class="climb" d="M{x} {tip}L{} {base}H{}z"/>"#, x - half, x + half);
        if self.next_move[to].is_some_and(|step| !step.changes_level) {
            let (x, y) = layout.centre(to);
            marks += &format!(
                r#"<circle class="arrival" cx="{x}" cy="{y}" r="{}" stroke-width="2"/>"#,
                layout.cell / 4
            );
        }
        marks
    }
}

/// The part of the route on one level.
fn route_line(layout: &Layout, part: &[Position]) -> String {
    let points: Vec<String> =
        part.iter().map(|&cell| layout.centre(cell)).map(|(x, y)| format!("{x},{y}")).collect();
    format!(
        r#"<polyline class="route" stroke-width="{}" points="{}"/>"#,
        layout.cell / 4,
        points.join(" ")
    )
}
