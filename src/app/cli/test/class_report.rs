//! The report on several solutions.

use std::collections::BTreeSet;

use console::style;

use super::row::Row;
use crate::app::cli::table::columns;
use crate::app::cli::{judgement, layouts};
use crate::app::io::escape;
use crate::app::run::grade::class::Grade;
use crate::app::run::grade::{Judgement, TestResults};
use crate::{TestSet, Verdict};

/// Explains [`letters`].
const LEGEND: &str = "\
Each character is one test: . accepted, W wrong answer, R run-time error,
T time limit, M memory limit, O output limit.";
/// How much of a compiler's line fits in the table.
const LONGEST_COMPILE_ERROR: usize = 110;

pub(super) fn text(rows: &[Row], set: &TestSet) -> String {
    let mut text = format!("{}\n{LEGEND}\n\n", score_table(rows, set));

    let line =
        |(test, names): (&str, Vec<&str>)| [escape::line(test), escape::line(&names.join(", "))];
    let table: Vec<[String; 2]> = only_failures(rows, set).into_iter().map(line).collect();
    if !table.is_empty() {
        text +=
            &format!("Tests that were the only one a student failed\n{}\n", columns(&table, &[]));
    }

    let not_judged: Vec<&String> = rows
        .iter()
        .filter_map(|row| match &row.grade {
            Grade::NotJudged(reason) => Some(reason),
            _ => None,
        })
        .collect();
    // The table has room for only the first line of each reason.
    let long_reasons: BTreeSet<_> =
        not_judged.iter().filter(|reason| reason.contains('\n')).collect();
    text.extend(long_reasons.iter().map(|reason| escape::lines(reason) + "\n\n"));

    let total = set.scoring().total();
    let full = rows.iter().filter(|row| row.grade.score(set) == Some(total)).count();
    text += &format!("Solutions with the full {total} points: {full} of {}.\n", rows.len());
    if !not_judged.is_empty() {
        text += &format!(
            "Solutions that could not be judged: {}. They have no score yet. Fix the problem shown \
             above, and run the command again.\n",
            not_judged.len()
        );
    }
    text
}

fn score_table(rows: &[Row], set: &TestSet) -> String {
    let has_samples = !set.samples().is_empty();
    let mut header = vec!["solution".to_owned()];
    header.extend(has_samples.then(|| "sample".into()));
    header.extend(set.groups.iter().map(|group| escape::line(&group.name)));
    let score_column = header.len();
    header.extend(["score".into(), "first failure".into()]);

    let line = |Row { name, grade }: &Row| {
        let mut cells = vec![escape::line(name)];
        if let Grade::Judged(TestResults { judgements, .. }) = grade {
            cells.extend(has_samples.then(|| letters(&judgements[..set.samples().len()])));
            cells.extend(set.scoring().by_group(judgements).map(letters));
        }
        cells.resize(score_column, String::new());
        cells.push(grade.score(set).map_or("?".into(), |score| score.to_string()));
        cells.push(remark(grade, set));
        cells
    };
    let table: Vec<Vec<String>> = [header].into_iter().chain(rows.iter().map(line)).collect();
    columns(&table, &[score_column])
}

/// A character for each test.
fn letters(judgements: &[Judgement]) -> String {
    let letter = |judgement: &Judgement| match judgement.verdict {
        Verdict::Accepted => style('.'),
        Verdict::WrongAnswer => style('W').red(),
        Verdict::RunTimeError => style('R').red(),
        Verdict::TimeLimit => style('T').red(),
        Verdict::MemoryLimit => style('M').red(),
        Verdict::OutputLimit => style('O').red(),
    };
    judgements.iter().map(|judgement| letter(judgement).to_string()).collect()
}

/// The last column of the table.
fn remark(grade: &Grade, set: &TestSet) -> String {
    match grade {
        Grade::Judged(results) => {
            let failure = results.first_failure(set).map(|(test, judgement)| {
                format!("{} on {}", judgement::headline(judgement), escape::line(test.name()))
            });
            let hint = results
                .other_dialect
                .map(|name| format!("passes the sample with --dialect {name}"));
            let failed =
                results.layouts.as_deref().map(layouts::failed).filter(|failed| !failed.is_empty());
            let layouts =
                failed.map(|failed| format!("fails on other input layouts: {}", failed.join(", ")));
            [failure, hint, layouts].into_iter().flatten().collect::<Vec<String>>().join("; ")
        }
        Grade::CompileError { summary, .. } => {
            let start: String = summary.chars().take(LONGEST_COMPILE_ERROR).collect();
            format!("compile error: {}", escape::line(&start))
        }
        Grade::NotJudged(reason) => {
            format!("not judged: {}", escape::line(reason.lines().next().unwrap_or_default()))
        }
    }
}

/// Each test that is the only one that some solutions fail, with the names of those solutions.
pub(super) fn only_failures<'a>(rows: &'a [Row], set: &'a TestSet) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut tests: Vec<(&str, Vec<&str>)> = set.tests().map(|test| (test.name(), vec![])).collect();
    for Row { name, grade } in rows {
        let Grade::Judged(TestResults { judgements, .. }) = grade else { continue };
        let mut failed = (0..judgements.len()).filter(|&at| !judgements[at].is_accepted());
        if let (Some(only), None) = (failed.next(), failed.next()) {
            tests[only].1.push(name);
        }
    }
    tests.retain(|(_, names)| !names.is_empty());
    tests
}
