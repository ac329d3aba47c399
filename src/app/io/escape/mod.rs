//! Other people's text, made safe to show on a terminal or a page, or to paste into a shell.

mod windows;

use std::ffi::OsStr;
use std::path::Path;

/// One line, with every control character but the tab spelled out.
pub(crate) fn line(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && character != '\t' {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Like [`line`], but line ends stay line ends.
pub(crate) fn lines(text: &str) -> String {
    text.lines().map(line).collect::<Vec<String>>().join("\n")
}

pub(crate) fn path(path: &Path) -> String {
    line(&path_as_text(path))
}

/// A path with each byte that is not UTF-8 written as `\xNN`, so that different names stay
/// different.
pub(crate) fn path_as_text(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// For an element or an attribute of XML or HTML.
pub(crate) fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// One argument of a command that we print, for this system's shells.
pub(crate) fn shell_word(word: &OsStr) -> String {
    if cfg!(windows) { windows::word(&word.to_string_lossy()) } else { posix_word(word) }
}

fn posix_word(word: &OsStr) -> String {
    let printable = word.to_str().filter(|text| !text.contains(char::is_control));
    match printable.map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into_owned(),
        // Only `$'…'` can name such bytes without holding them.
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// A path as an argument, which no program can take for an option.
pub(crate) fn shell_path(path: &Path) -> String {
    let looks_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if looks_like_an_option {
        shell_word(Path::new(".").join(path).as_os_str())
    } else {
        shell_word(path.as_os_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tabs_and_wanted_line_ends_get_through() {
        assert_eq!(line("a\tb\n\x1b[2J\u{9b}é"), "a\tb\\n\\u{1b}[2J\\u{9b}é");
        assert_eq!(lines("a\r\nb\rc\n"), "a\nb\\rc");
        assert_eq!(posix_word("it's\x1b".as_ref()), r"$'it\'s\x1b'");
        assert_eq!(posix_word("a b".as_ref()), "'a b'");
    }
}
