//! Shows findings, each with its line of the source.

use console::style;
use textwrap::{Options, WordSplitter};

use crate::app::debug::explain::Finding;
use crate::app::io::escape;
use crate::app::run::language::Source;

const WIDTH: usize = 100;
/// A longer line of the source is cut.
const MAX_QUOTE_LENGTH: usize = 200;

/// Empty if there are no findings.
pub(super) fn section(heading: &str, findings: &[Finding], source: Option<&Source>) -> String {
    let one = |finding: &Finding| {
        let text = format!("{}: {}", finding.kind.name(), escape::line(&finding.text));
        let quoted = |(number, line): (usize, String)| {
            format!("    {}  {line}\n", style(format!("line {number}")).cyan())
        };
        wrapped(&text, "  ", "    ") + &source_line(finding, source).map(quoted).unwrap_or_default()
    };
    let lines: String = findings.iter().map(one).collect();
    if lines.is_empty() { lines } else { format!("{heading}\n{lines}\n") }
}

pub(super) fn source_line(finding: &Finding, source: Option<&Source>) -> Option<(usize, String)> {
    let line: String = source?.line(finding.line?)?.trim().chars().take(MAX_QUOTE_LENGTH).collect();
    Some((finding.line?, escape::line(&line)))
}

/// A paragraph, with one indent for its first line and one for the others.
pub(super) fn wrapped(text: &str, first: &str, others: &str) -> String {
    let options = Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(first).subsequent_indent(others)) + "\n"
}
