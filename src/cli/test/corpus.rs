//! The tests that `test` runs, with the groups, limits and dialect of a folder that we have built.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::Args;
use crate::cli::messages::warn;
use crate::cli::{dialect, input};
use crate::files::layout;
use crate::judge::Exam;
use crate::language::Planned;
use crate::package::outline::{self, Outline};
use crate::{Test, TestSet, quote};

const IN_A_ZIP: &str =
    "this package has its tests in a zip: build it without --format to test on it";

pub(super) fn load(args: &Args) -> Result<(Exam, Planned)> {
    let outline = args.corpus.as_deref().map(outline::read).transpose()?.flatten();
    let rules = args.running.rules(outline.as_ref().map(|outline| outline.dialect.clone()))?;
    let planned =
        outline.as_ref().map_or_else(Planned::default, |Outline { options, .. }| Planned {
            time: options.time_limit_ms.map(Duration::from_millis),
            memory_mib: options.memory_limit_mib,
        });
    let Some(corpus) = &args.corpus else {
        let set = TestSet::thorough(&rules.dialect);
        return Ok((Exam { set, rules, tries_layouts: args.layouts }, planned));
    };

    // A manifest knows how its files are written, whatever the solutions are to be given.
    let written = outline.as_ref().map_or(&rules.dialect, |outline| &outline.dialect).clone();
    let read = |path: PathBuf| {
        let read = if args.raw { input::read_test_as_saved } else { input::read_test };
        let test = read(&path, &written)?;
        dialect::check_count(&rules.dialect, test.dungeons().len() as u64)
            .with_context(|| input::name(&path))?;
        anyhow::Ok((path, test))
    };
    let tests: Vec<(PathBuf, Test)> =
        paths(corpus)?.into_iter().map(read).collect::<Result<_>>()?;
    let set = match outline.filter(|outline| !outline.groups.is_empty()) {
        Some(outline) => grouped(outline, tests)?,
        None => tests.into_iter().map(|(_, test)| test).collect(),
    };
    Ok((Exam { set, rules, tries_layouts: args.layouts }, planned))
}

fn paths(corpus: &Path) -> Result<Vec<PathBuf>> {
    if !corpus.is_dir() {
        return Ok(vec![corpus.into()]);
    }
    let pairs = layout::tests_in(corpus);
    let is_zipped = ["dungeon.zip", "data.zip"].iter().any(|name| corpus.join(name).is_file());
    let pairs = if is_zipped { pairs.context(IN_A_ZIP) } else { pairs }?;
    Ok(pairs.into_iter().map(|pair| pair.input).collect())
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
