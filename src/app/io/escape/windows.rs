//! An argument for Windows, where we cannot know whether the shell is cmd or PowerShell.

/// Neither shell gives these a meaning in an argument.
const PLAIN: &str = r"\/:._-+";
/// Between double quotes one of the shells still acts on these. PowerShell takes curly quotes for
/// straight ones.
const SPECIAL_IN_QUOTES: &str = "\"$`%“”„";

/// Both shells read it alike, unless it holds something that only PowerShell can write.
pub(super) fn word(text: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || PLAIN.contains(character);
    // PowerShell splits `-Dname.part` in two.
    let may_split = text.starts_with('-') && text.contains(['.', ':']);
    if !text.is_empty() && !may_split && text.chars().all(is_plain) {
        return text.into();
    }
    let is_special =
        |character: char| character.is_control() || SPECIAL_IN_QUOTES.contains(character);
    if !text.contains(is_special) {
        // The program would take a last backslash and the quote for a quote, unless it is doubled.
        let backslashes = &text[text.trim_end_matches('\\').len()..];
        return format!("\"{text}{backslashes}\"");
    }
    // Each is written by its number, so cmd, which cannot read this, sees no end of the quotes and
    // no variable, and runs nothing by mistake.
    let spell = |character: char| {
        if is_special(character) {
            format!("$([char]{})", u32::from(character))
        } else {
            character.into()
        }
    };
    format!("\"{}\"", text.chars().map(spell).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::word;

    #[test]
    fn a_word_is_quoted_no_more_than_both_shells_need() {
        for (text, quoted) in [
            (r"C:\found-2\迷宫.cpp", r"C:\found-2\迷宫.cpp"),
            ("--fast", "--fast"),
            ("-Dname.part", r#""-Dname.part""#),
            ("", r#""""#),
            (r"Ann's files\a&b (1).cpp", r#""Ann's files\a&b (1).cpp""#),
            (r"my tests\", r#""my tests\\""#),
            ("$a%\"&\x1b", r#""$([char]36)a$([char]37)$([char]34)&$([char]27)""#),
        ] {
            assert_eq!(word(text), quoted);
        }
    }
}
