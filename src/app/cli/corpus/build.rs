//! `dungeon corpus build`

use std::path::Path;

use anyhow::Result;

use super::OrderArgs;
use crate::app::cli::messages::{note, warn};
use crate::app::cli::progress::Progress;
use crate::app::cli::table::columns;
use crate::app::cli::values;
use crate::app::corpus::package::install::install;
use crate::app::corpus::package::{FolderLock, Format, Order};
use crate::app::io::escape;
use crate::app::io::interrupt;
use crate::authoring::audit::reach::Strength;
use crate::authoring::test_set::{Bounds, Group, standard};
use crate::text::dialect::Dialect;
use crate::{Fault, TestSet};

/// How many of a group's survivors are named.
const NAMED: usize = 4;

pub(super) fn run(dir: &Path, args: &OrderArgs) -> Result<()> {
    // The order depends on what the folder holds, so the lock comes first.
    let lock = FolderLock::wait_for(dir)?;
    let order = &args.for_building(dir)?;
    let package = order.make()?;
    let strength =
        order.plan.is_some().then(|| strength(package.set(), &order.dialect)).transpose()?;
    install(dir, &package.files, &lock)?;

    let megabytes = package.files.iter().map(|file| file.bytes.len()).sum::<usize>() as f64 / 1e6;
    let (tests, Order { seed, format, .. }) = (package.set().tests().count(), order);
    let dir_name = escape::path(dir);
    note(format_args!(
        "wrote {tests} tests to {dir_name} ({format}, seed {seed}, {megabytes:.1} MB)"
    ));
    if let Some(table) = strength {
        note(table);
        warn_of_samples(package.set());
        warn_of_slips(package.set(), order);
    }
    let is_meant = args.seed.is_some() && *format == Format::Plain;
    if *seed == standard::PUBLIC_SEED && !is_meant {
        warn(
            "the seed 0 gives the public tests, which anyone can print. For secret tests, build into a new folder without a seed",
        );
    }
    package.warnings(dir).iter().for_each(warn);
    Ok(())
}

/// A line for each group, on how many of the faults that could show in it are caught.
fn strength(set: &TestSet, dialect: &Dialect) -> Result<String> {
    let mut progress = Progress::new();
    let mut table = vec![["group", "points", "tests", "faults caught", ""].map(String::from)];
    for group in &set.groups {
        interrupt::check()?;
        progress.update(|| format!("trying the known faults on {}", group.name));
        table.push(line(group, dialect));
    }
    Ok(columns(&table, &[1, 2]))
}

fn line(group: &Group, dialect: &Dialect) -> [String; 5] {
    let Strength { caught, missed } = Strength::of(group, dialect, values::job_count(None));
    let names: Vec<&str> = missed.iter().take(NAMED).map(Fault::name).collect();
    let more = if missed.len() > NAMED { ", …" } else { "" };
    [
        group.name.clone(),
        group.points.map_or("-".into(), |points| points.to_string()),
        group.tests.len().to_string(),
        format!("{caught} of the {} that can show", caught + missed.len()),
        if missed.is_empty() {
            String::new()
        } else {
            format!("misses {}{more}", names.join(", "))
        },
    ]
}

fn warn_of_samples(set: &TestSet) {
    let groups = set.groups.iter().map(|group| group.bounds).reduce(Bounds::joined);
    if groups.is_some_and(|groups| groups != set.bounds()) {
        warn(
            "a sample is outside the groups' limits, so the statement's are wider: give `samples` that fit",
        );
    }
}

/// What a plan may say, but seldom means.
fn warn_of_slips(set: &TestSet, order: &Order) {
    const LONGEST_USUAL_MS: u64 = 60_000;
    let (milliseconds, _) = order.options.limits();
    if milliseconds > LONGEST_USUAL_MS {
        warn(format_args!("the time limit is {} seconds, not milliseconds", milliseconds / 1000));
    }
    let is_required = |place: usize| set.groups.iter().any(|group| group.requires.contains(&place));
    for (place, group) in set.groups.iter().enumerate() {
        if group.points == Some(0) && !is_required(place) {
            warn(format_args!(
                "the group {} has no points and none requires it, so it decides nothing",
                group.name
            ));
        }
    }
}
