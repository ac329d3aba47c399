//! The same drawing as a picture. It holds no text from the user.

use super::Drawing;
use crate::Position;

const MARGIN: usize = 20;
const LABEL: usize = 22;
const KEY: &str = "▲ up a level   ▼ down a level   ○ arrives here";
const STYLE: &str = "text{font:14px sans-serif;fill:#222;white-space:pre}\
    .floor{fill:#fff;stroke:#3d4450}.rock{fill:#aab1bd}\
    .route{fill:none;stroke:#e8590c;stroke-linecap:round;stroke-linejoin:round}\
    .climb{fill:#862e9c}.arrival{fill:#fff;stroke:#862e9c}\
    .end{fill:#fff;font-weight:bold;text-anchor:middle}";

/// In pixels, but for `across`.
struct Layout {
    cell: usize,
    panel: [usize; 2],
    across: usize,
}

impl Layout {
    fn corner(&self, [level, row, column]: Position) -> (usize, usize) {
        let x = MARGIN + level % self.across * self.panel[0] + column * self.cell;
        (x, MARGIN + 2 * LABEL + level / self.across * self.panel[1] + row * self.cell)
    }

    fn centre(&self, cell: Position) -> (usize, usize) {
        let (x, y) = self.corner(cell);
        (x + self.cell / 2, y + self.cell / 2)
    }
}

impl Drawing<'_> {
    pub(in crate::cli) fn svg(&self) -> String {
        let [levels, rows, columns] = self.dungeon.size().sides();
        let cell = if rows.max(columns) <= 12 { 28 } else { 12 };
        let panel = [(columns * cell).max(60) + MARGIN, rows * cell + LABEL + MARGIN / 2];
        let layout = Layout {
            cell,
            panel,
            across: (1920 / panel[0]).min(levels.isqrt().max(4) + 1).min(levels),
        };
        let width = (MARGIN + layout.across * panel[0]).max(400);
        let height = 2 * MARGIN + LABEL + levels.div_ceil(layout.across) * panel[1];

        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
            ),
            format!(r##"<style>{STYLE}</style><rect width="100%" height="100%" fill="#f4f4f2"/>"##),
            format!(
                r#"<text x="{MARGIN}" y="{}" style="font-weight:bold">{}</text>"#,
                MARGIN + 8,
                self.caption()
            ),
        ];
        parts.extend((0..levels).map(|level| self.level(&layout, level)));
        parts.extend(
            self.route.chunk_by(|one, next| one[0] == next[0]).map(|leg| leg_line(&layout, leg)),
        );
        parts.extend(
            [(self.dungeon.start(), "#2b8a3e"), (self.dungeon.exit(), "#1864ab")]
                .map(|(end, colour)| self.end(&layout, end, colour)),
        );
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
        let ([_, rows, columns], cell) = (self.dungeon.size().sides(), layout.cell);
        let mut rock = String::new();
        for row in 0..rows {
            let cells: Vec<Position> = (0..columns)
                .map(|column| [level, row, column])
                .filter(|&at| !self.dungeon.is_open(at))
                .collect();
            for run in cells.chunk_by(|one, next| one[2] + 1 == next[2]) {
                let ((x, y), length) = (layout.corner(run[0]), run.len() * cell);
                rock += &format!("M{x} {y}h{length}v{cell}h-{length}z");
            }
        }
        let ((x, y), width, height) = (layout.corner([level, 0, 0]), columns * cell, rows * cell);
        format!(
            r#"<text x="{x}" y="{}">level {}</text><rect class="floor" x="{x}" y="{y}" width="{width}" height="{height}"/><path class="rock" d="{rock}"/>"#,
            y - 6,
            level + 1
        )
    }

    fn end(&self, layout: &Layout, end: Position, colour: &str) -> String {
        let ((x, y), radius) = (layout.centre(end), (layout.cell / 2 - 2).max(8));
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/><text class="end" x="{x}" y="{}">{}</text>"#,
            y + 5,
            self.dungeon.symbol(end)
        )
    }

    /// A triangle where the route leaves a level, and a ring where it goes on in the next.
    fn climb(&self, layout: &Layout, from: Position, to: Position) -> String {
        let ((mut x, y), mut half) = (layout.centre(from), layout.cell * 3 / 8);
        if self.dungeon.is_end(from) {
            (x, half) = (x + layout.cell / 2, half * 2 / 3 + 1);
        }
        let (tip, base) = if to[0] < from[0] { (y - half, y + half) } else { (y + half, y - half) };
        let mut marks =
            format!(r#"<path class="climb" d="M{x} {tip}L{} {base}H{}z"/>"#, x - half, x + half);
        if self.leaves[to].is_some_and(|step| step >= 2) {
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
fn leg_line(layout: &Layout, leg: &[Position]) -> String {
    let points: Vec<String> =
        leg.iter().map(|&cell| layout.centre(cell)).map(|(x, y)| format!("{x},{y}")).collect();
    format!(
        r#"<polyline class="route" stroke-width="{}" points="{}"/>"#,
        layout.cell / 4,
        points.join(" ")
    )
}
