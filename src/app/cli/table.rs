//! Columns of text, and JSON.

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};

/// Lines with each column as wide as its widest cell. Those in `right` are aligned right.
pub(super) fn columns(rows: &[impl AsRef<[String]>], right: &[usize]) -> String {
    let width = |column: usize| {
        rows.iter().map(|row| measure_text_width(&row.as_ref()[column])).max().unwrap_or(0)
    };
    let widths: Vec<usize> =
        (0..rows.first().map_or(0, |row| row.as_ref().len())).map(width).collect();
    let cell = |(column, text): (usize, &String)| {
        let side = if right.contains(&column) { Alignment::Right } else { Alignment::Left };
        format!("  {}", pad_str(text, widths[column], side, None))
    };
    let lines =
        rows.iter().map(|row| row.as_ref().iter().enumerate().map(cell).collect::<String>());
    lines.map(|line| format!("{}\n", line.trim_end())).collect()
}

pub(super) fn json(value: &impl serde::Serialize) -> Result<String> {
    // JSON must escape the ASCII controls only, but a terminal obeys the later ones too.
    let mut text = String::new();
    for character in serde_json::to_string_pretty(value)?.chars() {
        match character {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(character)),
            _ => text.push(character),
        }
    }
    Ok(text + "\n")
}
