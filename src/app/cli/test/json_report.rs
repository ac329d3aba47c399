//! The report that `--json` prints.

use anyhow::Result;
use serde_json::{Value, json};

use super::class_report::only_failures;
use super::row::Row;
use crate::app::cli::{judgement, layouts};
use crate::app::run::grade::class::Grade;
use crate::app::run::grade::{Grader, Judgement, TestResults};
use crate::{Test, Verdict};

pub(super) fn row(Row { name, grade }: &Row, grader: &Grader) -> Result<Value> {
    let mut value = match grade {
        Grade::Judged(judged) => results(grader, judged)?,
        Grade::CompileError { message, .. } => {
            json!({ "verdict": "compile_error", "tests": [], "message": message })
        }
        Grade::NotJudged(message) => {
            json!({ "verdict": "not_judged", "tests": [], "message": message })
        }
    };
    value["name"] = json!(name);
    value["score"] = json!(grade.score(&grader.set));
    Ok(value)
}

pub(super) fn class(rows: &[Row], grader: &Grader) -> Result<Value> {
    let set = &grader.set;
    let only_failure =
        |(test, names): (&str, Vec<&str>)| json!({ "test": test, "solutions": names });
    Ok(json!({
        "solutions": rows.iter().map(|one| row(one, grader)).collect::<Result<Vec<Value>>>()?,
        "full_score": set.scoring().total(),
        "only_catches": only_failures(rows, set).into_iter().map(only_failure).collect::<Vec<Value>>(),
    }))
}

pub(super) fn results(grader: &Grader, results: &TestResults) -> Result<Value> {
    let set = &grader.set;
    let test = |(test, judgement): (&Test, &Judgement)| {
        let mut value = judgement::to_json(judgement);
        value["name"] = json!(test.name());
        value
    };
    let failed = results.first_failure(set);
    let opened = failed.map(|(test, _)| grader.test_files.open(test)).transpose()?;
    let first_failure = opened.zip(failed).map(|(test, (_, judgement))| {
        let failed_dungeon = judgement::failed_dungeon(test.dungeons(), judgement);
        json!({
            "test": test.name(),
            "dungeon": failed_dungeon.map(|index| index + 1),
            "input": failed_dungeon.map(|index| grader.rules.dialect.file(&test.dungeons()[index..=index])),
        })
    });
    let verdict = failed.map_or(Verdict::Accepted, |(_, judgement)| judgement.verdict);
    let mut value = json!({
        "verdict": judgement::key(verdict),
        "tests": set.tests().zip(&results.judgements).map(test).collect::<Vec<Value>>(),
        "first_failure": first_failure,
        "other_dialect": results.other_dialect,
    });
    if let Some(trials) = &results.layouts {
        value["layouts"] = layouts::to_json(trials);
    }
    if set.scoring().has_points() {
        value["score"] = json!(results.score(set));
    }
    Ok(value)
}
