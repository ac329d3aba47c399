//! The part of a page that tells of a solution's failure.

use super::text;

/// Every text is plain, without a terminal's colours, and is escaped here.
#[derive(Default)]
pub(crate) struct Account {
    /// Such as `wrong answer on the standard test 02-one-dungeon`.
    pub(crate) headline: String,
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) excerpt: Option<Excerpt>,
    /// The most telling first.
    pub(crate) findings: Vec<Finding>,
    /// The lines of one suggestion.
    pub(crate) edits: Vec<Edit>,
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
    /// The number of a line of the source, and what stands there.
    pub(crate) source: Option<(usize, String)>,
}

/// A change to one line of the source.
pub(crate) struct Edit {
    pub(crate) line: usize,
    pub(crate) before: String,
    pub(crate) after: String,
}

impl Account {
    pub(super) fn html(&self) -> String {
        let mut parts = vec![format!("<h2>Verdict: {}</h2>", text(&self.headline))];
        parts.extend(self.mismatch.as_ref().map(Mismatch::html));
        parts.extend(self.excerpt.as_ref().map(Excerpt::html));
        if !self.findings.is_empty() {
            let items: String = self.findings.iter().map(Finding::html).collect();
            parts.push(format!("<h3>Findings</h3><ul>{items}</ul>"));
        }
        parts.extend(self.edits.iter().map(Edit::html));
        if !self.edits.is_empty() {
            parts.push(
                "<p>With it, a copy passes our tests. That is evidence, not proof.</p>".into(),
            );
        }
        parts.push(format!("<h3>Replay</h3><pre>{}</pre>", text(&self.replay)));
        format!(r#"<section id="account" class="card">{}</section>"#, parts.join("\n"))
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
        // A browser drops the first line end after `<pre>`, which must not be the solution's.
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

impl Edit {
    fn html(&self) -> String {
        format!(
            "<h3>Suggested edit to line {}</h3><dl>{}{}</dl>",
            self.line,
            compared("−", &self.before, "wrong"),
            compared("+", &self.after, "right")
        )
    }
}

/// One of two lines that are compared. `standing` is the class `right` or `wrong`.
fn compared(label: &str, line: &str, standing: &str) -> String {
    format!(r#"<dt>{label}</dt><dd><samp class="{standing}">{}</samp></dd>"#, text(line))
}
