//! The tests that `test` runs, with the groups, limits and dialect of a folder that we have built.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::Args;
use crate::cli::messages::warn;
use crate::cli::{answers, dialect, input};
use crate::files::layout::{self, Pair};
use crate::judge::{Exam, Shelf};
use crate::language::Planned;
use crate::package::outline::{self, Outline};
use crate::{Test, TestSet, quote};

const IN_A_ZIP: &str =
    "this package has its tests in a zip: build it without --format to test on it";

pub(super) fn load(args: &Args) -> Result<(Exam, Planned)> {
    let outline = args.corpus.as_deref().map(outline::read).transpose()?.flatten();
    let rules = args.running.rules(outline.as_ref().map(|outline| outline.dialect.clone()))?;
    let planned = outline.as_ref().map_or_else(Planned::default, |outline| {
        let (milliseconds, mebibytes) = outline.options.limits();
        Planned { time: Some(Duration::from_millis(milliseconds)), memory_mib: Some(mebibytes) }
    });
    let Some(corpus) = &args.corpus else {
        let set = TestSet::thorough(&rules.dialect);
        return Ok((
            Exam { set, shelf: Shelf::default(), rules, tries_layouts: args.layouts },
            planned,
        ));
    };

    // A manifest knows how its files are written, whatever the solutions are to be given.
    let written = outline.as_ref().map_or(&rules.dialect, |outline| &outline.dialect).clone();
    let mut shelf = Shelf::new(written.clone());
    let mut wrong_answers: usize = 0;
    let read = |Pair { input: path, answers }: Pair| {
        let read = if args.raw { input::read_test_as_saved } else { input::read_test };
        let test = read(&path, &written)?;
        dialect::check_count(&rules.dialect, test.dungeons().len() as u64)
            .with_context(|| input::name(&path))?;
        let check = |file: PathBuf| answers::check(&file, test.dungeons(), &written);
        wrong_answers += usize::from(matches!(answers.map(check), Some(Ok(Some(_)))));
        let test = shelf.put(test, &path);
        anyhow::Ok((path, test))
    };
    let tests: Vec<(PathBuf, Test)> =
        pairs(corpus)?.into_iter().map(read).collect::<Result<_>>()?;
    if wrong_answers > 0 {
        warn(format_args!(
            "{wrong_answers} answer file(s) differ from our answers, which are used; `dungeon audit` shows where"
        ));
    }
    let set = match outline.filter(|outline| !outline.groups.is_empty()) {
        Some(outline) => grouped(outline, tests)?,
        None => tests.into_iter().map(|(_, test)| test).collect(),
    };
    Ok((Exam { set, shelf, rules, tries_layouts: args.layouts }, planned))
}

fn pairs(corpus: &Path) -> Result<Vec<Pair>> {
    if !corpus.is_dir() {
        return Ok(vec![Pair { input: corpus.into(), answers: None }]);
    }
    let is_zipped = ["dungeon.zip", "data.zip"].iter().any(|name| corpus.join(name).is_file());
    layout::tests_in(corpus).map_err(|error| if is_zipped { anyhow!(IN_A_ZIP) } else { error })
}

fn grouped(Outline { groups, files, .. }: Outline, tests: Vec<(PathBuf, Test)>) -> Result<TestSet> {
    // A score that left a test out would be a false pass.
    for (path, _) in
        files.iter().filter(|(path, group)| group.is_some() && layout::may_be_input(path))
    {
        let is_found = tests.iter().any(|(found, _)| found == path);
        ensure!(is_found, "{} is in the manifest, and is missing", quote::path(path));
    }
    let places: HashMap<PathBuf, Option<usize>> = files.into_iter().collect();
    let mut set = TestSet { samples: Vec::new(), groups };
    for (path, test) in tests {
        match places.get(&path) {
            Some(&Some(group)) => set.groups[group].tests.push(test),
            Some(None) => set.samples.push(test),
            None => {
                if set.scoring().has_points() {
                    warn(format_args!(
                        "{} is in no group, and carries no points",
                        quote::path(&path)
                    ));
                }
                set.samples.push(test);
            }
        }
    }
    let has_every_group = set.groups.iter().all(|group| !group.tests.is_empty());
    ensure!(has_every_group, "{IN_A_ZIP}");
    Ok(set)
}
