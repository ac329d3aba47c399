//! The report on one solution.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use super::Args;
use crate::app::cli::table::columns;
use crate::app::cli::{dialect, judgement, layouts};
use crate::app::corpus::package::Built;
use crate::app::io::escape;
use crate::app::run::grade::{Grader, Judgement, Marks};
use crate::app::run::process::{Limits, MIB};
use crate::{Test, TestSet, Verdict};

pub(super) fn first_failure<'a>(
    set: &'a TestSet,
    judgements: &'a [Judgement],
) -> Option<(&'a Test, &'a Judgement)> {
    set.tests().zip(judgements).find(|(_, judgement)| !judgement.is_accepted())
}

pub(super) fn score(set: &TestSet, judgements: &[Judgement]) -> u32 {
    set.scoring().score(&passed(judgements))
}

fn passed(judgements: &[Judgement]) -> Vec<bool> {
    judgements.iter().map(Judgement::is_accepted).collect()
}

pub(super) fn text(args: &Args, grader: &Grader, marks: &Marks, limits: Limits) -> Result<String> {
    let (set, judgements) = (&grader.set, &marks.judgements);
    let mut table = vec![["test", "CPU s", "MiB", "verdict"].map(String::from)];
    table.extend(set.tests().zip(judgements).map(|(test, judgement)| {
        [
            escape::line(test.name()),
            format!("{:.3}", judgement.usage.cpu.as_secs_f64()),
            format!("{:.1}", judgement.usage.mebibytes()),
            judgement::headline(judgement),
        ]
    }));
    let mut text = columns(&table, &[1, 2]) + "\n";
    if let Some((test, judgement)) = first_failure(set, judgements) {
        let test = &grader.test_files.open(test)?;
        let (name, file) = (escape::line(test.name()), test.dungeons());
        text += &format!("First failure: {} on {name}\n\n", judgement::headline(judgement));
        if let Some(index) = judgement::culprit(file, judgement) {
            text += &judgement::drawing(
                file,
                index,
                &grader.rules.dialect,
                show_command(args, test).as_deref(),
            );
        }
        text += &judgement::evidence(judgement);
    }
    text.extend(marks.other_dialect.map(|name| dialect::hint(name) + "\n\n"));
    text.extend(marks.layouts.as_deref().map(layouts::table));
    text += &format!(
        "Accepted on {} of {} test(s), within {} s and {} MiB.\n",
        judgements.iter().filter(|judgement| judgement.is_accepted()).count(),
        judgements.len(),
        limits.time.as_secs_f64(),
        limits.memory / MIB
    );
    if set.scoring().has_points() {
        let earned = set.groups.iter().zip(set.scoring().clean_groups(&passed(judgements)));
        let groups: Vec<String> = earned
            .map(|(group, is_earned)| {
                let points = group.points.filter(|_| is_earned).unwrap_or(0);
                format!("{} {points}", escape::line(&group.name))
            })
            .collect();
        let (score, total) = (score(set, judgements), set.scoring().total());
        text += &format!("Score: {score} of {total} ({}).\n", groups.join(", "));
    }
    Ok(text)
}

/// `None` if the test is in no file that a command could name.
fn show_command(args: &Args, test: &Test) -> Option<String> {
    let dialect = args.running.dialect.flag();
    let file = Path::new(test.name());
    match &args.corpus {
        None => Some(format!(
            "dungeon corpus print{dialect} {}.in | dungeon show{dialect}",
            test.name()
        )),
        Some(_) if !file.is_file() => None,
        // `show` takes the dialect of a built test from its manifest.
        Some(_) if matches!(Built::owning(file), Ok(Some(_))) => {
            Some(format!("dungeon show {}", escape::shell_path(file)))
        }
        Some(_) => Some(format!("dungeon show{dialect} {}", escape::shell_path(file))),
    }
}

pub(super) fn to_json(grader: &Grader, marks: &Marks) -> Result<Value> {
    let (set, judgements) = (&grader.set, &marks.judgements);
    let test = |(test, judgement): (&Test, &Judgement)| {
        let mut value = judgement::to_json(judgement);
        value["name"] = json!(test.name());
        value
    };
    let failed = first_failure(set, judgements);
    let opened = failed.map(|(test, _)| grader.test_files.open(test)).transpose()?;
    let first_failure = opened.zip(failed).map(|(test, (_, judgement))| {
        let culprit = judgement::culprit(test.dungeons(), judgement);
        json!({
            "test": test.name(),
            "dungeon": culprit.map(|index| index + 1),
            "input": culprit.map(|index| grader.rules.dialect.file(&test.dungeons()[index..=index])),
        })
    });
    let verdict = failed.map_or(Verdict::Accepted, |(_, judgement)| judgement.verdict);
    let mut value = json!({
        "verdict": judgement::key(verdict),
        "tests": set.tests().zip(judgements).map(test).collect::<Vec<Value>>(),
        "first_failure": first_failure,
        "other_dialect": marks.other_dialect,
    });
    if let Some(trials) = &marks.layouts {
        value["layouts"] = layouts::to_json(trials);
    }
    if set.scoring().has_points() {
        value["score"] = json!(score(set, judgements));
    }
    Ok(value)
}
