//! Converts a statement from Markdown to LaTeX and to HTML.
//!
//! The setter's text always stays text: raw HTML and LaTeX commands are escaped, and a link shows
//! its address and cannot be clicked.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use crate::app::corpus::plan::is_printable;

pub(super) fn html(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, safe_events(markdown).into_iter());
    html.trim_end().into()
}

pub(super) fn latex(markdown: &str) -> String {
    let mut latex = String::new();
    // For each open list, the number of its next item if it is numbered.
    let mut lists: Vec<Option<u64>> = Vec::new();
    let mut events = safe_events(markdown).into_iter();
    while let Some(event) = events.next() {
        match event {
            Event::Text(text) => push_latex_text(&mut latex, &text),
            Event::Code(code) => latex += &format!("\\texttt{{{}}}", latex_code(&code)),
            Event::SoftBreak => latex += "\n",
            Event::HardBreak => latex += LATEX_LINE_BREAK,
            Event::Rule => latex += "\n\n\\noindent\\hrulefill\n\n",
            Event::Start(Tag::Emphasis) => latex += "\\emph{",
            Event::Start(Tag::Strong) => latex += "\\textbf{",
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => latex += "}",
            Event::Start(Tag::Heading { .. }) => latex += "\\section*{",
            Event::End(TagEnd::Heading(_)) => latex += "}\n\n",
            Event::End(TagEnd::Paragraph) => latex += "\n\n",
            Event::Start(Tag::BlockQuote(_)) => latex += "\\begin{quote}\n",
            Event::End(TagEnd::BlockQuote(_)) => latex += "\\end{quote}\n\n",
            Event::Start(Tag::List(first_number)) => {
                lists.push(first_number);
                latex += "\\begin{itemize}\n";
            }
            Event::End(TagEnd::List(_)) => {
                lists.pop();
                latex += "\\end{itemize}\n\n";
            }
            Event::Start(Tag::Item) => match lists.last_mut() {
                Some(Some(number)) => {
                    latex += &format!("\\item[{number}.] ");
                    *number += 1;
                }
                _ => latex += "\\item{} ",
            },
            Event::End(TagEnd::Item) => latex += "\n",
            // Not `verbatim`, which a line of the code could end.
            Event::Start(Tag::CodeBlock(_)) => {
                let mut code = String::new();
                while let Some(Event::Text(text)) = events.next() {
                    code += &text;
                }
                let lines: Vec<String> = code.lines().map(latex_code).collect();
                let lines = lines.join(LATEX_LINE_BREAK);
                latex += &format!("\\par\\noindent\\texttt{{\\mbox{{}}{lines}}}\n\n");
            }
            _ => {}
        }
    }
    latex.trim_end_matches('\n').to_owned() + "\n"
}

/// The empty box keeps blank lines and leading spaces.
const LATEX_LINE_BREAK: &str = "\\mbox{}\\newline\n\\mbox{}";

/// Parses Markdown, and turns everything that could run code or be lost into plain text.
fn safe_events(markdown: &str) -> Vec<Event<'static>> {
    let source = escape_link_definitions(markdown);
    let text = |text: &str| Event::Text(text.to_owned().into());
    let mut events = Vec::new();
    // What to write at the end of each open link.
    let mut addresses: Vec<String> = Vec::new();
    // Formulas are parsed only so that the `*`, `_` and `\` in them are left alone.
    for (event, range) in Parser::new_ext(&source, Options::ENABLE_MATH).into_offset_iter() {
        let follows_a_word = source[..range.start].ends_with(|c: char| c.is_ascii_alphanumeric());
        events.push(match event {
            Event::Html(raw) | Event::InlineHtml(raw) => text(&raw),
            Event::InlineMath(formula) => text(&format!("${formula}$")),
            Event::DisplayMath(formula) => text(&format!("$${formula}$$")),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            // `&#1;` gives a character that neither XML nor LaTeX can hold.
            Event::Text(decoded) if decoded.contains(is_forbidden) => text(&source[range]),
            // `L*R*C` is a product.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if follows_a_word => {
                text(&source[range][..1])
            }
            // Each row of a table keeps its own line.
            Event::SoftBreak if source[range.end..].starts_with('|') => Event::HardBreak,
            // A judge uses the larger headings for its own page.
            Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
                Event::Start(Tag::Heading { level: HeadingLevel::H3, id, classes, attrs })
                    .into_static()
            }
            Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(HeadingLevel::H3)),
            Event::Start(
                Tag::Link { link_type, dest_url, title, .. }
                | Tag::Image { link_type, dest_url, title, .. },
            ) => {
                let address = format!("{dest_url} {title}").replace(is_forbidden, " ");
                addresses.push(match link_type {
                    LinkType::Autolink | LinkType::Email => String::new(),
                    _ => format!(" ({})", address.trim_end()),
                });
                continue;
            }
            Event::End(TagEnd::Link | TagEnd::Image) => text(&addresses.pop().unwrap_or_default()),
            other => other.into_static(),
        });
    }
    events
}

/// Markdown hides a line such as `[1]: address`. A backslash before it makes it ordinary text.
fn escape_link_definitions(markdown: &str) -> String {
    let mut source = markdown.to_owned();
    loop {
        // The parser lists only the first definition of each label, so this may take several
        // rounds.
        let parser = Parser::new(&source);
        let spans = parser.reference_definitions().iter().map(|(_, link)| link.span.start);
        let mut brackets: Vec<usize> =
            spans.filter_map(|start| Some(start + source[start..].find('[')?)).collect();
        if brackets.is_empty() {
            return source;
        }
        brackets.sort_unstable();
        for &at in brackets.iter().rev() {
            source.insert(at, '\\');
        }
    }
}

fn is_forbidden(character: char) -> bool {
    !is_printable(character) && !matches!(character, '\n' | '\t')
}

/// As the ICPC tools want it. The comment gives problemtools the title without any escapes.
pub(super) fn latex_statement(title: &str, markdown: &str) -> String {
    format!(
        "\\problemname{{{}}}\n%% plainproblemname: {}\n\n{}",
        latex_text(title),
        // TeX reads `^^M` as the end of the line, even in a comment.
        title.replace("^^", "^ ^"),
        latex(without_title(markdown))
    )
}

/// A judge shows the title by itself.
pub(super) fn without_title(markdown: &str) -> &str {
    let rest = markdown.strip_prefix("# ").and_then(|rest| rest.split_once('\n'));
    rest.map_or(markdown, |(_, body)| body.trim_start_matches('\n'))
}

/// Splits a statement at its headings "Input" and "Output". A missing section is empty.
pub(super) fn sections(markdown: &str) -> [&str; 3] {
    let body = without_title(markdown);
    let mut sections = [body, "", ""];
    let mut current = 0;
    let mut section_start = 0;
    for (event, range) in Parser::new(body).into_offset_iter() {
        let Event::Start(Tag::Heading { .. }) = event else { continue };
        let heading = body[range.clone()].trim_matches(['#', '=', '-', ' ', '\n']);
        let next = match heading.to_lowercase().as_str() {
            "input" if current == 0 => 1,
            "output" if current < 2 => 2,
            _ => continue,
        };
        sections[current] = &body[section_start..range.start];
        sections[next] = &body[range.end..];
        current = next;
        section_start = range.end;
    }
    sections
}

/// Escapes a name or a title, so that Markdown shows it unchanged.
pub(super) fn plain(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if "\\`*_[]<>#&$|~".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// Text as inline code in Markdown.
pub(super) fn code(text: &str) -> String {
    let fence = fence(text, 1);
    let padding = if text.contains('`') { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

pub(super) fn code_block(text: &str) -> String {
    let fence = fence(text, 3);
    format!("{fence}\n{text}{fence}\n")
}

/// More backticks than the text has in a row, so that the text cannot close the fence.
fn fence(text: &str, min_length: usize) -> String {
    let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(min_length.max(longest_run + 1))
}

pub(super) fn latex_text(text: &str) -> String {
    let mut latex = String::new();
    push_latex_text(&mut latex, text);
    latex
}

/// In code, every space keeps its width.
fn latex_code(code: &str) -> String {
    latex_text(code).replace(' ', "\\ ")
}

fn push_latex_text(latex: &mut String, text: &str) {
    for character in text.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex.extend(['\\', character]),
            '\\' => *latex += "\\textbackslash{}",
            '^' => *latex += "\\textasciicircum{}",
            '~' => *latex += "\\textasciitilde{}",
            '<' => *latex += "\\textless{}",
            '>' => *latex += "\\textgreater{}",
            '|' => *latex += "\\textbar{}",
            '"' => *latex += "\\textquotedbl{}",
            '`' => *latex += "\\textasciigrave{}",
            // LaTeX would join two hyphens into a dash.
            '-' if latex.ends_with('-') => *latex += "\\/-",
            _ => latex.push(character),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Title\n\n## A & B\n50% of $x_1$ \\input{x} -- **<b>** `a b}`\n\\*\n\n- [one]\n  more\n- two\n\n3. *three*\n4. four\n\n```\n\\end{verbatim}\n\n]]>\n```\n";

    #[test]
    fn text_stays_text_in_latex() {
        let expected = r"\problemname{C\# \textasciicircum{}}
%% plainproblemname: C# ^

\section*{A \& B}

50\% of \$x\_1\$ \textbackslash{}input\{x\} -\/- \textbf{\textless{}b\textgreater{}} \texttt{a\ b\}}
*

\begin{itemize}
\item{} [one]
more
\item{} two
\end{itemize}

\begin{itemize}
\item[3.] \emph{three}
\item[4.] four
\end{itemize}

\par\noindent\texttt{\mbox{}\textbackslash{}end\{verbatim\}\mbox{}\newline
\mbox{}\mbox{}\newline
\mbox{}]]\textgreater{}}
";
        assert_eq!(latex_statement("C# ^", TEXT), expected);
    }

    #[test]
    fn text_stays_text_in_html_and_in_markdown() {
        let page = html(TEXT);
        assert!(page.contains("<strong>&lt;b&gt;</strong> <code>a b}</code>"), "{page}");
        assert!(page.ends_with("]]&gt;\n</code></pre>"), "{page}");
        assert_eq!(html(&plain("*a* `b` \\# <i>")), "<p>*a* `b` \\# &lt;i&gt;</p>");
        assert_eq!(html(&code("`a``")), "<p><code>`a``</code></p>");
    }

    #[test]
    fn nothing_runs_and_nothing_is_dropped() {
        for (markdown, shown) in [
            ("<script>go()</script>", "&lt;script&gt;go()&lt;/script&gt;"),
            ("<!-- note -->", "&lt;!-- note --&gt;"),
            ("[a](javascript:go() 'tip')", "a (javascript:go() tip)"),
            ("<javascript:go()>", "javascript:go()"),
            ("![map](map.png)", "map (map.png)"),
            ("[1]: a\n\n> [1]: b", "[1]: a</p>\n<blockquote>\n<p>[1]: b"),
            ("L*R*C $a *b* \\{$ &#1;", "L*R*C $a *b* \\{$ &amp;#1;"),
            ("|a|\n|-|\n|b|c|", "|a|<br />\n|-|<br />\n|b|c|"),
        ] {
            let page = html(markdown);
            assert!(page.starts_with(&format!("<p>{shown}</p>")), "{markdown}: {page}");
        }
    }

    #[test]
    fn only_real_headings_divide_a_statement() {
        let text = "# T\na\n```\n# Input\n```\n## INPUT\nb\n\nOutput\n---\nc\n# Input\n";
        assert_eq!(sections(text), ["a\n```\n# Input\n```\n", "b\n\n", "c\n# Input\n"]);
    }
}
