//! Shows a judgement, as text and as JSON.

use console::style;
use serde_json::{Value, json};

use crate::draw::Drawing;
use crate::judge::Judgement;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Verdict, quote};

/// A larger drawing would push the verdict off the screen.
const MOST_CELLS_DRAWN: usize = 1500;

/// Such as `run-time error (exit status: 1)`.
pub(super) fn headline(judgement: &Judgement) -> String {
    let name = style(judgement.verdict);
    let name = if judgement.is_accepted() { name.green() } else { name.red().bold() };
    judgement.detail().map_or_else(|| name.to_string(), |detail| format!("{name} ({detail})"))
}

/// `show` is a command that draws the file's first dungeon.
pub(super) fn drawing(file: &[Dungeon], index: usize, dialect: &Dialect, show: &str) -> String {
    let (drawing, number) = (Drawing::new(&file[index], dialect), index + 1);
    let title = format!("Dungeon {number} of {}, {}", file.len(), drawing.caption());
    if file[index].size().cells() > MOST_CELLS_DRAWN {
        return format!("{title}\n  It is large: `{show} --case {number}` draws it.\n\n");
    }
    format!("{title}\n\n{}\n\n", drawing.text().trim_end())
}

/// The index of the dungeon whose line is wrong, if the verdict points to one.
pub(super) fn culprit(file: &[Dungeon], judgement: &Judgement) -> Option<usize> {
    match &judgement.difference {
        // A line too many is blamed on the last dungeon.
        Some(difference) => difference.line.min(file.len()).checked_sub(1),
        None => (file.len() == 1).then_some(0),
    }
}

/// The expected and the actual line, or what a crash left on stderr.
pub(super) fn evidence(judgement: &Judgement) -> String {
    let line = |text: &Option<String>| match text.as_deref() {
        None => "(the end of the output)".into(),
        Some("") => "(a blank line)".into(),
        Some(text) if text.trim_end() != text => format!("{text:?}"),
        Some(text) => quote::line(text),
    };
    if let Some(difference) = &judgement.difference {
        let (expected, actual) = (line(&difference.expected), line(&difference.actual));
        let lack = if expected == actual { " (with no line end)" } else { "" };
        return format!(
            "Line {}\n  expected: {expected}\n  actual:   {actual}{lack}\n\n",
            difference.line
        );
    }
    let words = judgement.last_words();
    let shown: String = words.iter().map(|line| format!("  {}\n", quote::line(line))).collect();
    if shown.is_empty() { shown } else { format!("Its stderr:\n{shown}\n") }
}

/// A verdict in JSON, such as `run_time_error`.
pub(super) fn key(verdict: Verdict) -> String {
    verdict.to_string().replace([' ', '-'], "_")
}

pub(super) fn to_json(judgement: &Judgement) -> Value {
    json!({
        "verdict": key(judgement.verdict),
        "detail": judgement.detail(),
        "cpu_seconds": judgement.usage.cpu.as_secs_f64(),
        "memory_bytes": judgement.usage.memory,
        "difference": judgement.difference,
    })
}
