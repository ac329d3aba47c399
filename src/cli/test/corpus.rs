//! The tests that `test` runs, with the groups and limits of a plan if they were built from one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::cli::input;
use crate::cli::messages::warn;
use crate::files::layout;
use crate::language::Planned;
use crate::package::outline::{self, Outline};
use crate::{TestSet, quote};

pub(super) fn load(corpus: Option<&Path>) -> Result<(TestSet, Planned)> {
    let Some(corpus) = corpus else { return Ok((TestSet::thorough(), Planned::default())) };
    let outline = if corpus.is_dir() { outline::read(corpus)? } else { None };
    let paths = input::expand(&[corpus.into()]);
    match outline {
        Some(outline) => grouped(outline, paths?),
        None => {
            let tests = paths?.into_iter().map(|path| input::read_test(&path));
            Ok((tests.collect::<Result<TestSet>>()?, Planned::default()))
        }
    }
}

fn grouped(
    Outline { groups, files, options }: Outline,
    paths: Vec<PathBuf>,
) -> Result<(TestSet, Planned)> {
    // A score that left a test out would be a false pass.
    for (path, _) in
        files.iter().filter(|(path, group)| group.is_some() && layout::may_be_input(path))
    {
        ensure!(path.is_file(), "{} is in the manifest, and is missing", quote::path(path));
    }
    let places: HashMap<PathBuf, Option<usize>> = files.into_iter().collect();
    let mut set = TestSet { samples: Vec::new(), groups };
    for path in paths {
        let test = input::read_test(&path)?;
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
    let time = options.time_limit_ms.map(Duration::from_millis);
    Ok((set, Planned { time, memory_mib: options.memory_limit_mib }))
}
