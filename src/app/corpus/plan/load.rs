//! Reads a plan's file, and finds every kind of mistake before any test is made.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::keys::{Checked, Field, GROUP_KEYS, TOP_KEYS, Table};
use super::own_files::Shelf;
use super::toml_text::{parse_toml, read_utf8};
use super::{
    LATEST_VERSION, LICENSES, Plan, USUAL_TITLE, dependencies, dialect, group, is_printable,
};
use crate::app::io::escape;
use crate::authoring::test_set::Bounds;
use crate::text::dialect::Dialect;

const MOST_GROUPS: usize = 100;

pub(crate) struct Loaded {
    pub(crate) plan: Plan,
    pub(crate) seed: u64,
    pub(crate) dialect: Dialect,
    /// The plan's own two keys, which flags may have overridden.
    pub(crate) own_seed: u64,
    pub(crate) own_dialect: Dialect,
    /// Every file and folder that the plan names, and the tests in those folders.
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) time_limit_ms: Option<u64>,
    pub(crate) memory_limit_mib: Option<u64>,
    pub(crate) author: Option<String>,
    pub(crate) license: Option<String>,
    /// Of text in the setter's files that is ignored.
    pub(crate) warnings: Vec<String>,
}

/// A commented plan that builds as it stands.
pub(crate) fn template(seed: u64) -> String {
    include_str!("template.toml").replace("seed = \"0\"", &format!("seed = \"{seed}\""))
}

/// What wins over a plan's own keys, and changes its tests.
#[derive(Clone, Default)]
pub(crate) struct Flags {
    pub(crate) seed: Option<u64>,
    pub(crate) dialect: Option<Dialect>,
}

pub(crate) fn load(path: &Path, flags: Flags) -> Result<Loaded> {
    let name = escape::path(path);
    let text = read_utf8(path).with_context(|| format!("cannot read {name}"))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    parse(&text, Some(folder), flags).map_err(|mistake| anyhow!(mistake.render(&name, &text)))
}

/// The plan's paths start in `folder`. Without one, naming a file is a mistake.
pub(crate) fn parse(text: &str, folder: Option<&Path>, flags: Flags) -> Checked<Loaded> {
    let document = parse_toml(text)?;
    let top = Table::new(document.get_ref());
    // Before the keys, of which a later version may have more.
    if let Some(version) = top.get("version")
        && version.whole(1..=u64::MAX)? > LATEST_VERSION.into()
    {
        return Err(version.mistake("the plan is for a later release: upgrade dungeon-smith"));
    }
    top.allow(&TOP_KEYS, &GROUP_KEYS, "put it below a `[[group]]` line")?;
    let version =
        top.require("version", "add the line `version = 2`")?.whole(1..=LATEST_VERSION)?;
    let own_seed =
        top.require("seed", "copy the line from `dungeon corpus init -`, which draws a new one")?;
    let own_seed = own_seed.whole(0..=u64::MAX)?;
    let seed = flags.seed.unwrap_or(own_seed);
    let own_dialect = top.read("dialect", dialect::in_plan)?.unwrap_or_default();
    let dialect = flags.dialect.unwrap_or_else(|| own_dialect.clone());

    let mut shelf = Shelf::new(folder, own_dialect.clone(), dialect.clone());
    let tables = top.list("group");
    if let Some(excess) = tables.get(MOST_GROUPS) {
        return Err(excess.mistake(format_args!("a plan may have {MOST_GROUPS} groups")));
    }
    let mut groups = group::read_all(&tables, seed, &mut shelf)?;
    dependencies::settle(&mut groups, &tables)?;
    let plan = Plan {
        version,
        title: top.read("title", Field::line)?.unwrap_or_else(|| USUAL_TITLE.into()),
        statement: top.read("statement", |field| statement(field, &mut shelf))?,
        samples: top.read("samples", |_| {
            shelf.read(&top.list("samples"), shelf.bounds(Bounds::default()))
        })?,
        groups,
    };
    Ok(Loaded {
        plan,
        seed,
        dialect,
        own_seed,
        own_dialect,
        inputs: shelf.inputs,
        time_limit_ms: top.read("time_limit", milliseconds)?,
        memory_limit_mib: top.read("memory_limit", |field| field.whole(1..=1 << 20))?,
        author: top.read("author", Field::line)?,
        license: top.read("license", license)?,
        warnings: shelf.warnings,
    })
}

fn statement(field: Field<'_>, shelf: &mut Shelf<'_>) -> Checked<String> {
    let path = shelf.locate(field)?;
    let mistake = |cause: String| field.mistake(format_args!("{}: {cause}", escape::path(&path)));
    let text = read_utf8(&path).map_err(|error| mistake(format!("{error:#}")))?;
    let is_text = |line: &str| line.chars().all(|c| c == '\t' || is_printable(c));
    if let Some(index) = text.lines().position(|line| !is_text(line)) {
        return Err(mistake(format!("line {} has a control character", index + 1)));
    } else if text.trim().is_empty() {
        return Err(mistake("it is empty".into()));
    }
    Ok(text.trim_end().trim_start_matches('\n').to_owned() + "\n")
}

fn milliseconds(field: Field<'_>) -> Checked<u64> {
    const DAY: f64 = 86_400.0;
    let seconds = field.text()?.trim().parse().ok().filter(|value| (0.001..=DAY).contains(value));
    let seconds: f64 =
        seconds.ok_or_else(|| field.mistake("expected a number of seconds, such as 2 or 0.5"))?;
    Ok((seconds * 1000.0).round() as u64)
}

fn license(field: Field<'_>) -> Checked<String> {
    let name = field.line()?.to_lowercase();
    if !LICENSES.contains(&name.as_str()) {
        return Err(field.mistake(format_args!("expected one of {}", LICENSES.join(", "))));
    }
    Ok(name)
}
