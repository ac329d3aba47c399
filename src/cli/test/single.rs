//! The report on one solution.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::table::columns;
use crate::cli::{input, judgement};
use crate::judge::Judgement;
use crate::process::{Limits, MIB};
use crate::{Test, TestSet, Verdict, quote, to_text};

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

pub(super) fn text(
    set: &TestSet,
    judgements: &[Judgement],
    limits: Limits,
    corpus: Option<&Path>,
) -> String {
    let mut table = vec![["test", "CPU s", "MiB", "verdict"].map(String::from)];
    table.extend(set.tests().zip(judgements).map(|(test, judgement)| {
        [
            quote::line(test.name()),
            format!("{:.3}", judgement.usage.cpu.as_secs_f64()),
            format!("{:.1}", judgement.usage.mebibytes()),
            judgement::headline(judgement),
        ]
    }));
    let mut text = columns(&table, &[1, 2]) + "\n";
    if let Some((test, judgement)) = first_failure(set, judgements) {
        let (name, file) = (quote::line(test.name()), test.dungeons());
        text += &format!("First failure: {} on {name}\n\n", judgement::headline(judgement));
        if let Some(index) = judgement::culprit(file, judgement) {
            text += &judgement::drawing(file, index, &show_command(test, corpus));
        }
        text += &judgement::evidence(judgement);
    }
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
                format!("{} {points}", quote::line(&group.name))
            })
            .collect();
        let (score, total) = (score(set, judgements), set.scoring().total());
        text += &format!("Score: {score} of {total} ({}).\n", groups.join(", "));
    }
    text
}

fn show_command(test: &Test, corpus: Option<&Path>) -> String {
    match corpus {
        None => format!("dungeon corpus print {}.in | dungeon show", test.name()),
        Some(corpus) if input::is_stdin(corpus) => "dungeon show -".into(),
        Some(_) => format!("dungeon show {}", quote::shell_path(Path::new(test.name()))),
    }
}

pub(super) fn to_json(set: &TestSet, judgements: &[Judgement]) -> Value {
    let test = |(test, judgement): (&Test, &Judgement)| {
        let mut value = judgement::to_json(judgement);
        value["name"] = json!(test.name());
        value
    };
    let failed = first_failure(set, judgements);
    let first_failure = failed.map(|(test, judgement)| {
        let culprit = judgement::culprit(test.dungeons(), judgement);
        json!({
            "test": test.name(),
            "dungeon": culprit.map(|index| index + 1),
            "input": culprit.map(|index| to_text(&test.dungeons()[index..=index])),
        })
    });
    let verdict = failed.map_or(Verdict::Accepted, |(_, judgement)| judgement.verdict);
    let mut value = json!({
        "verdict": judgement::key(verdict),
        "tests": set.tests().zip(judgements).map(test).collect::<Vec<Value>>(),
        "first_failure": first_failure,
    });
    if set.scoring().has_points() {
        value["score"] = json!(score(set, judgements));
    }
    value
}
