//! Reads a file as TOML, and explains syntax errors.

use std::path::Path;

use anyhow::{Result, anyhow};
use toml::Spanned;
use toml::de::DeTable;

use super::keys::{PlanError, PlanResult};
use crate::app::io::files;

/// For a plan, a dialect and a statement.
const LARGEST_MIB: u64 = 1;

pub(super) fn parse_toml(text: &str) -> PlanResult<Spanned<DeTable<'_>>> {
    DeTable::parse(text).map_err(|error| syntax_error(text, &error))
}

/// With LF for every line end.
pub(super) fn read_utf8(path: &Path) -> Result<String> {
    let text = String::from_utf8(files::read_text(path, LARGEST_MIB)?).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("line {line} is not valid UTF-8. Save the file with the encoding UTF-8")
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The parser's message, with the line's key and advice on the most common errors.
fn syntax_error(text: &str, error: &toml::de::Error) -> PlanError {
    let at = error.span().map_or(0, |span| span.start);
    let (before, after) = text.split_at_checked(at).unwrap_or((text, ""));
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let advice = if line.contains(['“', '”', '‘', '’']) {
        ". Use straight quotes (\") instead of curly ones"
    } else if line.contains('\\') {
        ". In a path, write / instead of \\"
    } else if line.starts_with("```") {
        ". Remove the lines that start with ```"
    } else if line.trim_start().starts_with("[group]") {
        ". Write `[[group]]`, with double brackets"
    } else if line.contains('=') && !line.contains(['"', '\'', '[', '{']) && line.is_ascii() {
        ". Put the value in quotes, unless it is a plain number"
    } else if let Some(odd) = after.chars().next().filter(|&c| !c.is_ascii()) {
        &format!(". The character at this position is U+{:04X}", u32::from(odd))
    } else {
        ""
    };
    let key = line.split_once('=').map(|(key, _)| format!("`{}`: ", key.trim()));
    PlanError {
        at,
        message: format!(
            "{}this is not valid TOML: {}{advice}",
            key.unwrap_or_default(),
            error.message()
        ),
    }
}
