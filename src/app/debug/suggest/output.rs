//! Edits to what a solution prints, and where to.

use regex_lite::Regex;

use super::edit::{Edit, Rarity};
use super::tokens::{Class, Token};
use crate::app::debug::explain::Kind::Format;
use crate::app::debug::explain::opens_a_file;
use crate::text::dialect::Dialect;

/// How a line that only prints begins.
const PRINTING: [&str; 7] = ["print", "printf", "puts", "putchar", "cout", "std", "System"];
/// A text with this share of the right characters was meant for the wording.
const LIKENESS: f64 = 0.5;
const LINE_END: &str = "\\n";

pub(super) fn edits(source: &str, tokens: &[Token<'_>], dialect: &Dialect) -> Vec<Edit> {
    let placeholder = Regex::new(r"%l*[dius]|\{[^}]*\}").expect("it is valid");
    let (mut edits, mut corrections): (Vec<Edit>, Vec<Edit>) = (Vec::new(), Vec::new());
    for token in tokens.iter().filter(|token| token.class == Class::Quoted) {
        let (quote, inside) = (&token.text[..1], &token.text[1..token.text.len() - 1]);
        let words = inside.trim_end_matches(LINE_END);
        let Some(meant) = meant(words, &placeholder, dialect) else { continue };
        let edit = |words: &str, end: &str, rarity| {
            let escaped = words.replace('\\', "\\\\").replace(quote, &format!("\\{quote}"));
            Edit::of(token, format!("{quote}{escaped}{end}{quote}"), rarity, &[Format])
        };
        let (end, other_end) = if words == inside { ("", LINE_END) } else { (LINE_END, "") };
        corrections.push(edit(&meant, end, Rarity::Common));
        // Python's `print` puts the spaces in itself.
        edits.extend([
            edit(&meant, other_end, Rarity::Occasional),
            edit(meant.trim(), end, Rarity::Occasional),
        ]);
    }
    edits.extend(Edit::joined(&corrections.iter().collect::<Vec<&Edit>>(), Rarity::Occasional));
    corrections.into_iter().chain(edits).chain(removals(source, tokens)).collect()
}

/// The piece of the dialect's wording that these words resemble.
fn meant(words: &str, placeholder: &Regex, dialect: &Dialect) -> Option<String> {
    let whole = placeholder.find(words).map(|found| dialect.escaped(found.as_str()));
    let pieces = dialect.wording().map(String::from).into_iter().chain(whole);
    let likeness = |piece: &String| {
        strsim::normalized_levenshtein(&piece.to_lowercase(), &words.to_lowercase())
    };
    pieces
        .filter(|piece| !piece.is_empty() && likeness(piece) >= LIKENESS)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// Takes out a line that prints or opens a file, and all that open one.
fn removals(source: &str, tokens: &[Token<'_>]) -> Vec<Edit> {
    let (mut prints, mut opens): (Vec<Edit>, Vec<Edit>) = (Vec::new(), Vec::new());
    for line in tokens.chunk_by(|one, next| one.line == next.line) {
        let (first, end) = (&line[0], line[line.len() - 1].range.end);
        let text = &source[first.range.start..end];
        let count = |bracket: &str| line.iter().filter(|token| token.text == bracket).count();
        let is_whole = count("(") == count(")") && count("{") == count("}");
        let removal = |rarity| Edit::of(first, "", rarity, &[Format]).up_to(end);
        if is_whole && opens_a_file(text) {
            opens.push(removal(Rarity::Common));
        } else if is_whole && PRINTING.contains(&first.text) {
            prints.push(removal(Rarity::Rare));
        }
    }
    prints.extend(Edit::joined(&opens.iter().collect::<Vec<&Edit>>(), Rarity::Occasional));
    opens.into_iter().chain(prints).collect()
}
