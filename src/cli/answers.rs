//! Checks a test set's own answer files.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::cli::input;
use crate::judge::compare::{Difference, Rules};
use crate::text::dialect::Dialect;
use crate::{Dungeon, Solver, files, quote};

/// Ten million answers.
const LARGEST_MIB: u64 = 256;
/// What DOS tools leave at the end of a file.
const CTRL_Z: char = '\x1a';

#[derive(Serialize)]
pub(super) struct Wrong {
    file: String,
    #[serde(flatten)]
    difference: Difference,
    /// A dialect in which it is right.
    other_dialect: Option<&'static str>,
}

/// `None` if the file holds the right answers, however it was saved.
pub(super) fn check(path: &Path, dungeons: &[Dungeon], dialect: &Dialect) -> Result<Option<Wrong>> {
    let bytes = files::read_text(path, LARGEST_MIB);
    let bytes = bytes.with_context(|| format!("cannot read {}", quote::path(path)))?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let (text, answers) = (text.trim_end_matches(CTRL_Z), Solver::new().solve_all(dungeons));
    let compare =
        |dialect: Dialect| Rules { dialect, is_strict: false }.first_difference(text, &answers);
    Ok(compare(dialect.clone()).map(|difference| {
        let other = Dialect::all_named().find(|(_, other)| compare(other.clone()).is_none());
        Wrong {
            file: input::raw_name(path),
            difference,
            other_dialect: other.map(|(name, _)| name),
        }
    }))
}

pub(super) fn text(checked: usize, wrong: &[Wrong]) -> String {
    if wrong.is_empty() {
        return if checked == 0 {
            String::new()
        } else {
            format!("Its {checked} answer file(s) are right.\n")
        };
    }
    let shown = |line: &Option<String>| {
        line.as_deref().map_or("nothing".into(), |line| format!("{line:?}"))
    };
    let line = |Wrong { file, difference, other_dialect }: &Wrong| {
        let (file, found, right) =
            (quote::line(file), shown(&difference.actual), shown(&difference.expected));
        let wording = match other_dialect {
            Some(name) => &format!(" (it is right with --dialect {name})"),
            None if difference.only_wording => " (only the wording is off)",
            None => "",
        };
        format!("  {file}:{}: it has {found}, and should have {right}{wording}\n", difference.line)
    };
    format!(
        "{} of its {checked} answer file(s) are wrong:\n{}",
        wrong.len(),
        wrong.iter().map(line).collect::<String>()
    )
}
