//! Shows a judgement, as text and as JSON.

use console::style;
use serde_json::{Value, json};

use super::draw::Drawing;
use crate::Dungeon;
use crate::run::{Judgement, Verdict};

/// A larger drawing would push the verdict off the screen.
const MOST_CELLS_DRAWN: usize = 1500;
const STDERR_LINES: usize = 8;

/// Such as `run-time error (exit status: 1)`.
pub(super) fn headline(judgement: &Judgement) -> String {
    let name = style(judgement.verdict.name());
    let name =
        if judgement.verdict == Verdict::Accepted { name.green() } else { name.red().bold() };
    judgement.detail().map_or_else(|| name.to_string(), |detail| format!("{name} ({detail})"))
}

pub(super) fn drawing(file: &[Dungeon], index: usize) -> String {
    let drawing = Drawing::new(&file[index]);
    let title = format!("Dungeon {} of {}, {}", index + 1, file.len(), drawing.caption());
    if file[index].size().cells() > MOST_CELLS_DRAWN {
        return format!(
            "{title}\n  It is large: `dungeon show FILE --case {}` draws it.\n\n",
            index + 1
        );
    }
    format!("{title}\n\n{}\n\n", drawing.text().trim_end())
}

/// The index of the dungeon whose line is wrong, if the verdict points to one.
pub(super) fn culprit(file: &[Dungeon], judgement: &Judgement) -> Option<usize> {
    let blamed = judgement
        .difference
        .as_ref()
        .map(|difference| difference.line)
        .or((file.len() == 1).then_some(1))?;
    blamed.min(file.len()).checked_sub(1)
}

/// The expected and the actual line, or what a crash left on stderr.
pub(super) fn evidence(judgement: &Judgement) -> String {
    let line = |text: &Option<String>| match text.as_deref() {
        None => "(the end of the output)".into(),
        Some("") => "(a blank line)".into(),
        Some(text) => printable(text),
    };
    match &judgement.difference {
        Some(difference) => format!(
            "Line {}\n  expected: {}\n  actual:   {}\n\n",
            difference.line,
            line(&difference.expected),
            line(&difference.actual)
        ),
        None if judgement.stderr.trim().is_empty() => String::new(),
        None => {
            // A Python traceback has its cause last, and the others have it first.
            let lines: Vec<&str> = judgement
                .stderr
                .lines()
                .filter(|line| !line.trim_matches(['=', ' ']).is_empty())
                .collect();
            let skipped = if judgement.stderr.contains("Traceback (most") {
                lines.len().saturating_sub(STDERR_LINES)
            } else {
                0
            };
            let shown = lines
                .iter()
                .skip(skipped)
                .take(STDERR_LINES)
                .map(|line| format!("  {}\n", printable(line)));
            format!("Its stderr:\n{}\n", shown.collect::<String>())
        }
    }
}

/// Keeps a solution's control characters away from the terminal.
fn printable(text: &str) -> String {
    text.chars()
        .take(200)
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub(super) fn to_json(judgement: &Judgement) -> Value {
    json!({
        "verdict": judgement.verdict,
        "detail": judgement.detail(),
        "cpu_seconds": judgement.usage.cpu.as_secs_f64(),
        "memory_bytes": judgement.usage.memory,
        "difference": judgement.difference,
    })
}
