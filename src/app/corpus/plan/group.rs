//! Reads a plan's `[[group]]` tables.

use super::keys::{Checked, Field, GROUP_KEYS, Mistake, TOP_KEYS, Table};
use super::own_files::Shelf;
use super::realise::{SAMPLE, file_stem};
use super::{PlannedGroup, series};
use crate::SizeRange;
use crate::authoring::test_set::Bounds;

/// In a whole plan. Hydro takes 100.
const MOST_TESTS: usize = 2000;
const MOST_STRONG: usize = 500;
const MOST_POINTS: u32 = 1_000_000;
const LONGEST_NAME: usize = 60;
/// For a plan without groups, and a group that names no tests.
const USUAL_STRONG: usize = 25;

/// The groups in the plan's order, with `requires` as it is written.
pub(super) fn read_all(
    tables: &[Field<'_>],
    seed: u64,
    shelf: &mut Shelf<'_>,
) -> Checked<Vec<PlannedGroup>> {
    let mut groups: Vec<PlannedGroup> = Vec::new();
    check_test_count(tables)?;
    for field in tables {
        let table = field.table()?;
        table.allow(&GROUP_KEYS, &TOP_KEYS, "put it above the first `[[group]]` line")?;
        let name =
            read_name(table.require("name", "add a line such as `name = \"small\"`")?, &groups)?;
        groups.push(read(table, name, seed, shelf)?);
        if groups.iter().map(PlannedGroup::test_count).sum::<usize>() > MOST_TESTS {
            return Err(too_many_tests(*field));
        }
    }
    if groups.iter().any(|group| group.points.is_some()) {
        if groups.iter().all(|group| group.points.unwrap_or(0) == 0) {
            return Err(
                tables[0].mistake("no group has more than 0 `points`: give some, or none at all")
            );
        }
        for group in &mut groups {
            group.points.get_or_insert(0);
        }
    }
    if groups.is_empty() {
        groups.push(without_tests("secret".into(), shelf.bounds(Bounds::default())));
        groups[0].strong = USUAL_STRONG;
    }
    Ok(groups)
}

/// Counts the tests that the plan's text shows, so that too many are refused before any is made.
/// A folder in `files` counts as one until it has been read.
fn check_test_count(tables: &[Field<'_>]) -> Checked<()> {
    let mut count: usize = 0;
    for &field in tables {
        let table = field.table()?;
        count += table.list("files").len() + table.list("gen").len();
        count += table.read("strong", |field| field.whole(0..=MOST_STRONG))?.unwrap_or(0);
        if count > MOST_TESTS {
            return Err(too_many_tests(field));
        }
    }
    Ok(())
}

fn too_many_tests(group: Field<'_>) -> Mistake {
    group.mistake(format_args!("a plan may have {MOST_TESTS} tests"))
}

fn read_name(field: Field<'_>, earlier: &[PlannedGroup]) -> Checked<String> {
    let name = field.line()?;
    let stem = file_stem(&name);
    if name.chars().count() > LONGEST_NAME {
        Err(field.mistake(format_args!("it may have {LONGEST_NAME} characters")))
    } else if stem == SAMPLE {
        Err(field.mistake("the samples have this name; list them under the key `samples`"))
    } else if let Some(twin) = earlier.iter().find(|other| file_stem(&other.name) == stem) {
        Err(field.mistake(format_args!(
            "its files would be named as those of the group \"{}\"",
            twin.name
        )))
    } else {
        Ok(name)
    }
}

fn without_tests(name: String, bounds: Bounds) -> PlannedGroup {
    PlannedGroup {
        name,
        points: None,
        requires: Vec::new(),
        size: bounds.sizes,
        max_dungeons: bounds.max_dungeons,
        strong: 0,
        files: Vec::new(),
        series: Vec::new(),
    }
}

fn read(table: Table<'_>, name: String, seed: u64, shelf: &mut Shelf<'_>) -> Checked<PlannedGroup> {
    let bounds = shelf.bounds(Bounds {
        sizes: table.read("size", sizes)?.unwrap_or_default(),
        max_dungeons: table.read("max_dungeons", |field| field.whole(1..=series::MOST_DUNGEONS))?,
    });
    let mut group = without_tests(name, bounds);
    group.points = table.read("points", |field| field.whole(0..=MOST_POINTS))?;
    group.requires = table.list("requires").into_iter().map(Field::line).collect::<Checked<_>>()?;
    group.files = shelf.read(&table.list("files"), bounds)?;
    group.series = series::read_all(&table.list("gen"), &group, seed, shelf)?;
    let strong = table.read("strong", |field| field.whole(0..=MOST_STRONG))?;
    group.strong = strong.unwrap_or(if group.test_count() == 0 { USUAL_STRONG } else { 0 });
    if let Some(field) = table.get("strong").filter(|_| group.test_count() == 0) {
        return Err(field.mistake("this leaves the group without tests"));
    }
    Ok(group)
}

fn sizes(field: Field<'_>) -> Checked<SizeRange> {
    let sizes: SizeRange = field.parsed()?;
    Bounds { sizes, max_dungeons: None }.check().map_err(|error| field.mistake(error))?;
    Ok(sizes)
}

impl PlannedGroup {
    /// Whether it keeps to the limits that making its tests relies on.
    pub(super) fn is_sound(&self) -> bool {
        let counts = 1..=series::MOST_DUNGEONS;
        self.bounds().check().is_ok()
            && self.strong <= MOST_STRONG
            && self.test_count() > 0
            && self.points <= Some(MOST_POINTS)
            && self.max_dungeons.is_none_or(|cap| counts.contains(&cap))
            && self.series.iter().all(|series| counts.contains(&(series.count as usize)))
    }
}
