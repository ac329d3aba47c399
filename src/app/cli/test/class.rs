//! The report on several solutions.

use std::collections::BTreeSet;

use anyhow::Result;
use console::style;
use serde_json::{Value, json};

use super::{Row, single};
use crate::app::cli::table::columns;
use crate::app::cli::{judgement, layouts};
use crate::app::io::escape;
use crate::app::run::grade::class::Grade;
use crate::app::run::grade::{Grader, Judgement, Marks};
use crate::{TestSet, Verdict};

const KEY: &str =
    "Key: . accepted, W wrong answer, R run-time error, T time, M memory, O output limit";
/// How much of a compiler's line fits in the table.
const LONGEST_REASON: usize = 110;

pub(super) fn text(rows: &[Row], set: &TestSet) -> String {
    let has_samples = !set.samples().is_empty();
    let mut header = vec!["solution".to_owned()];
    header.extend(has_samples.then(|| "sample".into()));
    header.extend(set.groups.iter().map(|group| escape::line(&group.name)));
    let marks_end = header.len();
    header.extend(["score".into(), "first failure".into()]);

    let line = |(name, grade): &Row| {
        let mut cells = vec![escape::line(name)];
        if let Grade::Judged(Marks { judgements, .. }) = grade {
            cells.extend(has_samples.then(|| marks(&judgements[..set.samples().len()])));
            cells.extend(set.scoring().by_group(judgements).map(marks));
        }
        cells.resize(marks_end, String::new());
        cells.push(score(grade, set).map_or("?".into(), |score| score.to_string()));
        cells.push(remark(grade, set));
        cells
    };
    let table: Vec<Vec<String>> = [header].into_iter().chain(rows.iter().map(line)).collect();
    let mut text = format!("{}  {KEY}\n\n", columns(&table, &[marks_end]));

    let lone = lone_catches(rows, set);
    if !lone.is_empty() {
        let line = |(test, names): &(&str, Vec<&str>)| {
            vec![escape::line(test), escape::line(&names.join(", "))]
        };
        let table: Vec<Vec<String>> = lone.iter().map(line).collect();
        text += &format!("The only test to catch somebody\n{}\n", columns(&table, &[]));
    }
    // The table has room for only the first line of each.
    let reasons: BTreeSet<&String> = rows
        .iter()
        .filter_map(|(_, grade)| match grade {
            Grade::NotJudged(why) if why.contains('\n') => Some(why),
            _ => None,
        })
        .collect();
    text.extend(reasons.iter().map(|why| escape::lines(why) + "\n\n"));
    let total = set.scoring().total();
    let full = rows.iter().filter(|(_, grade)| score(grade, set) == Some(total)).count();
    text += &format!("{full} of {} solution(s) have the full {total} points.\n", rows.len());
    match rows.iter().filter(|(_, grade)| matches!(grade, Grade::NotJudged(_))).count() {
        0 => text,
        count => text + &format!("{count} could not be judged, and got no score.\n"),
    }
}

pub(super) fn solution_to_json((name, grade): &Row, grader: &Grader) -> Result<Value> {
    let mut value = match grade {
        Grade::Judged(marks) => single::to_json(grader, marks)?,
        Grade::DoesNotBuild(why) => {
            json!({ "verdict": "compile_error", "tests": [], "message": why })
        }
        Grade::NotJudged(why) => json!({ "verdict": "not_judged", "tests": [], "message": why }),
    };
    value["name"] = json!(name);
    value["score"] = json!(score(grade, &grader.set));
    Ok(value)
}

pub(super) fn to_json(rows: &[Row], grader: &Grader) -> Result<Value> {
    let set = &grader.set;
    let lone = |(test, names): (&str, Vec<&str>)| json!({ "test": test, "solutions": names });
    Ok(json!({
        "solutions": rows.iter().map(|row| solution_to_json(row, grader)).collect::<Result<Vec<Value>>>()?,
        "full_score": set.scoring().total(),
        "only_catches": lone_catches(rows, set).into_iter().map(lone).collect::<Vec<Value>>(),
    }))
}

/// `None` for a solution that has not been judged, which is not the same as 0.
pub(super) fn score(grade: &Grade, set: &TestSet) -> Option<u32> {
    match grade {
        Grade::Judged(Marks { judgements, .. }) => Some(single::score(set, judgements)),
        Grade::DoesNotBuild(_) => Some(0),
        Grade::NotJudged(_) => None,
    }
}

/// A character for each test.
fn marks(judgements: &[Judgement]) -> String {
    let mark = |judgement: &Judgement| match judgement.verdict {
        Verdict::Accepted => ".".to_owned(),
        other => style(other.to_string()[..1].to_uppercase()).red().to_string(),
    };
    judgements.iter().map(mark).collect()
}

fn remark(grade: &Grade, set: &TestSet) -> String {
    let short = |text: &str| escape::line(&text.chars().take(LONGEST_REASON).collect::<String>());
    match grade {
        Grade::Judged(Marks { judgements, other_dialect, layouts }) => {
            let failure = single::first_failure(set, judgements).map(|(test, judgement)| {
                format!("{} on {}", judgement::headline(judgement), escape::line(test.name()))
            });
            let hint = other_dialect.map(|name| format!("passes the sample with --dialect {name}"));
            let failed =
                layouts.as_deref().map(layouts::failed).filter(|failed| !failed.is_empty());
            let layouts = failed.map(|failed| format!("would fail {}", failed.join(", ")));
            [failure, hint, layouts].into_iter().flatten().collect::<Vec<String>>().join("; ")
        }
        Grade::DoesNotBuild(why) => {
            let is_an_error = |line: &&str| line.to_lowercase().contains("error");
            let line =
                why.lines().skip(1).find(is_an_error).or(why.lines().nth(1)).or(why.lines().next());
            format!("does not build: {}", short(line.unwrap_or_default()))
        }
        Grade::NotJudged(why) => {
            format!("not judged: {}", escape::line(why.lines().next().unwrap_or_default()))
        }
    }
}

/// Each test with the solutions that fail it and no other, if there are any.
fn lone_catches<'a>(rows: &'a [Row], set: &'a TestSet) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut catches: Vec<(&str, Vec<&str>)> =
        set.tests().map(|test| (test.name(), vec![])).collect();
    for (name, grade) in rows {
        let Grade::Judged(Marks { judgements, .. }) = grade else { continue };
        let mut failed = (0..judgements.len()).filter(|&at| !judgements[at].is_accepted());
        if let (Some(only), None) = (failed.next(), failed.next()) {
            catches[only].1.push(name);
        }
    }
    catches.retain(|(_, names)| !names.is_empty());
    catches
}
