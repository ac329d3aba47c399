//! Gets from a file to its TOML.

use std::path::Path;

use anyhow::{Result, anyhow};
use toml::Spanned;
use toml::de::DeTable;

use super::keys::{Checked, Mistake};
use crate::app::io::files;

/// For a plan, a dialect and a statement.
const LARGEST_MIB: u64 = 1;

pub(super) fn parse_toml(text: &str) -> Checked<Spanned<DeTable<'_>>> {
    DeTable::parse(text).map_err(|error| not_toml(text, &error))
}

/// With LF for every line end.
pub(super) fn read_utf8(path: &Path) -> Result<String> {
    let text = String::from_utf8(files::read_text(path, LARGEST_MIB)?).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("line {line} is not in UTF-8: save the file with that encoding")
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The parser's words, with the line's key and the slips that people make most.
fn not_toml(text: &str, error: &toml::de::Error) -> Mistake {
    let at = error.span().map_or(0, |span| span.start);
    let (before, after) = text.split_at_checked(at).unwrap_or((text, ""));
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let advice = if line.contains(['“', '”', '‘', '’']) {
        "; use straight quotes"
    } else if line.contains('\\') {
        "; write a path with /"
    } else if line.starts_with("```") {
        "; take out the fences of Markdown"
    } else if line.trim_start().starts_with("[group]") {
        "; write `[[group]]`"
    } else if line.contains('=') && !line.contains(['"', '\'', '[', '{']) && line.is_ascii() {
        "; all but a plain number goes in quotes"
    } else if let Some(odd) = after.chars().next().filter(|&c| !c.is_ascii()) {
        &format!("; the character here is U+{:04X}", u32::from(odd))
    } else {
        ""
    };
    let key = line.split_once('=').map(|(key, _)| format!("`{}`: ", key.trim()));
    Mistake {
        at,
        message: format!("{}not TOML: {}{advice}", key.unwrap_or_default(), error.message()),
    }
}
