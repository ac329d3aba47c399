//! Grades as CSV that a spreadsheet opens correctly.

use anyhow::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::row::Row;
use crate::TestSet;
use crate::app::io::escape;
use crate::app::run::grade::TestResults;
use crate::app::run::grade::class::Grade;

/// Without it Excel reads the file in a local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn csv(rows: &[Row], set: &TestSet) -> Result<Vec<u8>> {
    let mut builder = WriterBuilder::new();
    builder.terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    let tests = set.tests().map(|test| as_text(test.name()));
    writer.write_record(["solution".into()].into_iter().chain(tests).chain(["score".into()]))?;
    for Row { name, grade } in rows {
        let verdicts: Vec<String> = match grade {
            Grade::Judged(TestResults { judgements, .. }) => {
                judgements.iter().map(|one| one.verdict.to_string()).collect()
            }
            Grade::CompileError { .. } => set.tests().map(|_| "compile error".into()).collect(),
            Grade::NotJudged(_) => set.tests().map(|_| "not judged".into()).collect(),
        };
        let score = grade.score(set).map_or_else(String::new, |score| score.to_string());
        writer.write_record([as_text(name)].into_iter().chain(verdicts).chain([score]))?;
    }
    Ok(writer.into_inner()?)
}

/// An apostrophe in front keeps a name from being taken for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_a_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_a_value = name.parse::<f64>().is_ok() || !name.contains(char::is_alphabetic);
    format!("{}{}", if is_a_formula || is_a_value { "'" } else { "" }, escape::line(name))
}
