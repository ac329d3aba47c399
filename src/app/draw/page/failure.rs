//! The part of a page that describes a solution's failure.

use crate::app::debug::suggest::ChangedLine;
use crate::app::io::escape;

/// Every text is plain, without a terminal's colours, and is escaped here.
#[derive(Default)]
pub(crate) struct FailureSection {
    /// Such as `wrong answer on the standard test 02-one-dungeon`.
    pub(crate) headline: String,
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) excerpt: Option<Excerpt>,
    /// The most useful first.
    pub(crate) findings: Vec<Finding>,
    /// The lines of the suggested fix, if there is one.
    pub(crate) fix: Vec<ChangedLine>,
    pub(crate) replay: String,
}

/// The first line of output that is wrong.
pub(crate) struct Mismatch {
    pub(crate) line: usize,
    pub(crate) expected: String,
    pub(crate) actual: String,
}

/// Lines that the solution printed.
pub(crate) struct Excerpt {
    /// Such as `Its stderr`.
    pub(crate) heading: String,
    pub(crate) lines: Vec<String>,
}

pub(crate) struct Finding {
    pub(crate) kind: String,
    pub(crate) text: String,
    /// The number of a line of the source, and its text.
    pub(crate) source: Option<(usize, String)>,
}

impl FailureSection {
    pub(super) fn html(&self) -> String {
        let mut parts = vec![format!("<h2>Verdict: {}</h2>", text(&self.headline))];
        parts.extend(self.mismatch.as_ref().map(Mismatch::html));
        parts.extend(self.excerpt.as_ref().map(Excerpt::html));
        if !self.findings.is_empty() {
            let items: String = self.findings.iter().map(Finding::html).collect();
            parts.push(format!("<h3>Findings</h3><ul>{items}</ul>"));
        }
        parts.extend(self.fix.iter().map(changed_line));
        if !self.fix.is_empty() {
            parts.push(
                "<p>With this fix, a copy of the solution passes all standard tests and some random dungeons. \
                 That does not prove that it is correct.</p>".into(),
            );
        }
        parts.push(format!("<h3>Replay</h3><pre>{}</pre>", text(&self.replay)));
        format!(r#"<section id="failure" class="card">{}</section>"#, parts.join("\n"))
    }
}

impl Mismatch {
    fn html(&self) -> String {
        format!(
            "<h3>Line {} of the output</h3><dl>{}{}</dl>",
            self.line,
            compared("expected", &self.expected, "right"),
            compared("actual", &self.actual, "wrong")
        )
    }
}

impl Excerpt {
    fn html(&self) -> String {
        let lines: Vec<String> = self.lines.iter().map(|line| text(line)).collect();
        // A browser drops the first line break after `<pre>`, which must not be the solution's.
        format!("<h3>{}</h3><pre>\n{}</pre>", text(&self.heading), lines.join("\n"))
    }
}

impl Finding {
    fn html(&self) -> String {
        let quoted = |(line, source): &(usize, String)| {
            format!("<pre><span>line {line}</span>  {}</pre>", text(source.trim()))
        };
        let source = self.source.as_ref().map(quoted).unwrap_or_default();
        format!("<li><b>{}</b> {}{source}</li>", text(&self.kind), text(&self.text))
    }
}

fn changed_line(ChangedLine { line, before, after }: &ChangedLine) -> String {
    format!(
        "<h3>Suggested fix for line {line}</h3><dl>{}{}</dl>",
        compared("−", before, "wrong"),
        compared("+", after, "right")
    )
}

/// One of two lines that are compared. `class` is `right` or `wrong`.
fn compared(label: &str, line: &str, class: &str) -> String {
    format!(r#"<dt>{label}</dt><dd><samp class="{class}">{}</samp></dd>"#, text(line))
}

/// Escapes text from a user or a solution, for use as the content of an element.
pub(super) fn text(raw: &str) -> String {
    escape::xml(&escape::line(raw))
}
