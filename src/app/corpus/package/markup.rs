//! A statement's Markdown as LaTeX and as HTML, in which the setter's text stays text.
//!
//! It knows headings, paragraphs, lists, fenced code, `code` and **bold**.

use crate::app::io::escape;

enum Block<'a> {
    Heading(&'a str),
    Paragraph(Vec<&'a str>),
    /// The lines of each item.
    List(Vec<Vec<&'a str>>),
    Code(Vec<&'a str>),
}

/// How one language writes each thing. A pair goes before and after it.
struct Target {
    escape: fn(&str) -> String,
    heading: [&'static str; 2],
    paragraph: [&'static str; 2],
    list: [&'static str; 2],
    item: [&'static str; 2],
    bold: [&'static str; 2],
    code: [&'static str; 2],
    code_block: [&'static str; 2],
    /// Between the lines of a code block.
    code_break: &'static str,
    /// A space in code, which must keep its width.
    code_space: &'static str,
    between_blocks: &'static str,
}

const LATEX: Target = Target {
    escape: latex_text,
    heading: ["\\section*{", "}"],
    paragraph: ["", ""],
    list: ["\\begin{itemize}\n", "\\end{itemize}"],
    item: ["\\item{} ", "\n"],
    bold: ["\\textbf{", "}"],
    code: ["\\texttt{", "}"],
    // Not `verbatim`, which a line of the text could end.
    code_block: ["\\noindent\\texttt{\\mbox{}", "}"],
    code_break: "\\newline\n\\mbox{}",
    code_space: "\\ ",
    between_blocks: "\n\n",
};

const HTML: Target = Target {
    escape: escape::xml,
    heading: ["<h3>", "</h3>"],
    paragraph: ["<p>", "</p>"],
    list: ["<ul>", "</ul>"],
    item: ["<li>", "</li>"],
    bold: ["<b>", "</b>"],
    code: ["<code>", "</code>"],
    code_block: ["<pre>", "</pre>"],
    code_break: "\n",
    code_space: " ",
    between_blocks: "\n",
};

pub(super) fn html(markdown: &str) -> String {
    HTML.render(markdown)
}

pub(super) fn latex(markdown: &str) -> String {
    LATEX.render(markdown) + "\n"
}

/// As the ICPC tools want it. The comment gives problemtools the title as it is.
pub(super) fn latex_statement(title: &str, markdown: &str) -> String {
    let (name, body) = (latex_text(title), latex(without_title(markdown)));
    format!(
        "\\problemname{{{name}}}\n%% plainproblemname: {}\n\n{body}",
        title.replace("^^", "^ ^")
    )
}

/// A judge shows the title by itself.
pub(super) fn without_title(markdown: &str) -> &str {
    let rest = markdown.strip_prefix("# ").and_then(|rest| rest.split_once('\n'));
    rest.map_or(markdown, |(_, body)| body.trim_start_matches('\n'))
}

/// The text before the heading "Input", that up to "Output", and the rest. A missing one is empty.
pub(super) fn sections(markdown: &str) -> [String; 3] {
    let mut sections: [String; 3] = Default::default();
    let (mut current, mut is_in_code) = (0, false);
    for line in without_title(markdown).lines() {
        is_in_code ^= is_fence(line);
        match heading(line).filter(|_| !is_in_code).map(str::to_lowercase).as_deref() {
            Some("input") if current == 0 => current = 1,
            Some("output") if current < 2 => current = 2,
            _ => sections[current] += &format!("{line}\n"),
        }
    }
    sections
}

/// A name or a title as Markdown that shows just that.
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

/// Text as Markdown's code, where that can hold it.
pub(super) fn code(text: &str) -> String {
    if text.contains('`') { format!("\"{}\"", plain(text)) } else { format!("`{text}`") }
}

/// A block of Markdown's code, with a fence that none of its lines can close.
pub(super) fn code_block(text: &str) -> String {
    let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}\n{text}{fence}\n")
}

pub(super) fn latex_text(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', character]),
            '\\' => escaped += "\\textbackslash{}",
            '^' => escaped += "\\textasciicircum{}",
            '~' => escaped += "\\textasciitilde{}",
            '<' => escaped += "\\textless{}",
            '>' => escaped += "\\textgreater{}",
            '|' => escaped += "\\textbar{}",
            '"' => escaped += "\\textquotedbl{}",
            '`' => escaped += "\\textasciigrave{}",
            // Or two would join in a dash.
            '-' if escaped.ends_with('-') => escaped += "\\/-",
            _ => escaped.push(character),
        }
    }
    escaped
}

impl Target {
    fn render(&self, markdown: &str) -> String {
        let block = |block: &Block<'_>| match block {
            Block::Heading(text) => within(self.heading, &self.inline(text)),
            Block::Paragraph(lines) => within(self.paragraph, &self.inline(&lines.join("\n"))),
            Block::List(items) => {
                let item = |lines: &Vec<&str>| within(self.item, &self.inline(&lines.join("\n")));
                within(self.list, &items.iter().map(item).collect::<String>())
            }
            Block::Code(lines) => {
                let lines: Vec<String> = lines.iter().map(|line| self.verbatim(line)).collect();
                within(self.code_block, &lines.join(self.code_break))
            }
        };
        blocks(markdown).iter().map(block).collect::<Vec<String>>().join(self.between_blocks)
    }

    fn inline(&self, text: &str) -> String {
        let (mut written, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let enclosed = |mark: &str| {
                rest.strip_prefix(mark)?.split_once(mark).filter(|(inside, _)| !inside.is_empty())
            };
            let after = &rest[first.len_utf8()..];
            rest = if let Some((code, rest)) = enclosed("`") {
                written += &within(self.code, &self.verbatim(code));
                rest
            } else if let Some((bold, rest)) = enclosed("**") {
                written += &within(self.bold, &self.inline(bold));
                rest
            } else if first == '\\' && after.starts_with(|c: char| c.is_ascii_punctuation()) {
                written += &(self.escape)(&after[..1]);
                &after[1..]
            } else {
                // A run of hyphens goes together, for the sake of LaTeX's dashes.
                let run = if first == '-' { rest.trim_start_matches('-') } else { after };
                written += &(self.escape)(&rest[..rest.len() - run.len()]);
                run
            };
        }
        written
    }

    fn verbatim(&self, code: &str) -> String {
        (self.escape)(code).replace(' ', self.code_space)
    }
}

fn within([before, after]: [&str; 2], text: &str) -> String {
    format!("{before}{text}{after}")
}

fn blocks(markdown: &str) -> Vec<Block<'_>> {
    let (mut blocks, mut lines) = (Vec::new(), markdown.lines());
    let mut follows_text = false;
    while let Some(line) = lines.next() {
        let item = ["- ", "* ", "+ "].iter().find_map(|mark| line.trim_start().strip_prefix(mark));
        match (blocks.last_mut(), item) {
            _ if line.trim().is_empty() => {}
            _ if is_fence(line) => {
                blocks
                    .push(Block::Code(lines.by_ref().take_while(|line| !is_fence(line)).collect()));
            }
            _ if heading(line).is_some() => blocks.extend(heading(line).map(Block::Heading)),
            (Some(Block::List(items)), Some(item)) => items.push(vec![item]),
            (_, Some(item)) => blocks.push(Block::List(vec![vec![item]])),
            (Some(Block::List(items)), None) if follows_text => {
                items.last_mut().expect("a list has an item").push(line);
            }
            // A row of a table or a numbered item keeps its own line.
            (Some(Block::Paragraph(lines)), None) if follows_text && !begins_a_line(line) => {
                lines.push(line);
            }
            _ => blocks.push(Block::Paragraph(vec![line])),
        }
        follows_text = !line.trim().is_empty();
    }
    blocks
}

fn begins_a_line(line: &str) -> bool {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    line.starts_with('|') || after_digits.len() < line.len() && after_digits.starts_with(". ")
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

fn heading(line: &str) -> Option<&str> {
    let text = line.strip_prefix('#')?.trim_start_matches('#');
    text.strip_prefix(' ').map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Title\n\n## A & B\n50% of $x_1$ \\input{x} -- **<b>** `a b}`\n\\*\n\n- [one]\n  more\n- two\n\n```\n\\end{verbatim}\n\n]]>\n```\n";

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

\noindent\texttt{\mbox{}\textbackslash{}end\{verbatim\}\newline
\mbox{}\newline
\mbox{}]]\textgreater{}}
";
        assert_eq!(latex_statement("C# ^", TEXT), expected);
    }

    #[test]
    fn text_stays_text_in_html_and_in_markdown() {
        let page = html(TEXT);
        assert!(
            page.contains("<b>&lt;b&gt;</b> <code>a b}</code>") && page.ends_with("]]&gt;</pre>")
        );
        assert_eq!(html(&plain("- *a* `b` \\# <i>")[2..]), "<p>*a* `b` \\# &lt;i&gt;</p>");
    }
}
