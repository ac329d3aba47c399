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
    Ok(serde_json::to_string_pretty(value)? + "\n")
}
