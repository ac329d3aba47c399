//! Columns of text, and JSON.

use anyhow::Result;

/// Lines with each column as wide as its widest cell. Those in `right` are aligned right.
pub(super) fn columns<const N: usize>(rows: &[[String; N]], right: &[usize]) -> String {
    let width = |column: usize| {
        rows.iter().map(|row| console::measure_text_width(&row[column])).max().unwrap_or(0)
    };
    let widths: [usize; N] = std::array::from_fn(width);
    let line = |row: &[String; N]| {
        let padded = (0..N).map(|column| {
            let side = if right.contains(&column) {
                console::Alignment::Right
            } else {
                console::Alignment::Left
            };
            format!("  {}", console::pad_str(&row[column], widths[column], side, None))
        });
        format!("{}\n", padded.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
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
