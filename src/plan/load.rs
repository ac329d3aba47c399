//! Reads a plan's file, and finds every kind of mistake before any test is made.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use toml::de::DeTable;

use super::keys::{Checked, Field, GROUP_KEYS, Mistake, TOP_KEYS, Table};
use super::own_files::Shelf;
use super::{LICENSES, Plan, dependencies, group, is_printable};
use crate::testset::Bounds;
use crate::{files, quote};

const VERSION: u64 = 1;
/// For a plan and for a statement.
const LARGEST_MIB: u64 = 1;
const MOST_GROUPS: usize = 100;

pub(crate) struct Loaded {
    pub(crate) plan: Plan,
    pub(crate) seed: u64,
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

/// A `seed` given here wins over the plan's.
pub(crate) fn load(path: &Path, seed: Option<u64>) -> Result<Loaded> {
    let name = quote::path(path);
    let text = read_utf8(path).with_context(|| format!("cannot read {name}"))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    parse(&text, Some(folder), seed).map_err(|mistake| anyhow!(mistake.render(&name, &text)))
}

/// The plan's paths start in `folder`. Without one, naming a file is a mistake.
pub(crate) fn parse(text: &str, folder: Option<&Path>, seed: Option<u64>) -> Checked<Loaded> {
    let document = DeTable::parse(text).map_err(|error| not_toml(text, &error))?;
    let top = Table::new(document.get_ref());
    // Before the keys, of which a later version may have more.
    if let Some(version) = top.get("version")
        && version.whole(1..=u64::MAX)? > VERSION
    {
        return Err(version.mistake("the plan is for a later release: upgrade dungeon-smith"));
    }
    top.allow(&TOP_KEYS, &GROUP_KEYS, "put it below a `[[group]]` line")?;
    top.require("version", "1")?;
    let own_seed = top.require("seed", "\"8127401927364510293\"")?.whole(0..=u64::MAX)?;
    let seed = seed.unwrap_or(own_seed);
    top.read("dialect", dialect)?;

    let mut shelf = Shelf::new(folder);
    let tables = top.list("group");
    if let Some(excess) = tables.get(MOST_GROUPS) {
        return Err(excess.mistake(format_args!("a plan may have {MOST_GROUPS} groups")));
    }
    let mut groups = group::read_all(&tables, seed, &mut shelf)?;
    dependencies::settle(&mut groups, &tables)?;
    let plan = Plan {
        title: top.read("title", Field::line)?.unwrap_or_else(|| "Dungeon Master".into()),
        statement: top.read("statement", |field| statement(field, &shelf))?,
        samples: top.read("samples", |_| shelf.read(&top.list("samples"), Bounds::default()))?,
        groups,
    };
    Ok(Loaded {
        plan,
        seed,
        time_limit_ms: top.read("time_limit", milliseconds)?,
        memory_limit_mib: top.read("memory_limit", |field| field.whole(1..=1 << 20))?,
        author: top.read("author", Field::line)?,
        license: top.read("license", license)?,
        warnings: shelf.warnings,
    })
}

fn read_utf8(path: &Path) -> Result<String> {
    String::from_utf8(files::read_text(path, LARGEST_MIB)?).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("line {line} is not in UTF-8: save the file with that encoding")
    })
}

/// The parser's words, with the line's key and the slips that people make most.
fn not_toml(text: &str, error: &toml::de::Error) -> Mistake {
    let at = error.span().map_or(0, |span| span.start);
    let (before, after) = text.split_at_checked(at).unwrap_or((text, ""));
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let advice = if line.contains(['“', '”', '‘', '’']) {
        "; use straight quotes"
    } else if line.contains('\\') {
        "; write a path with /"
    } else if line.trim_start().starts_with("[group]") {
        "; write `[[group]]`"
    } else if let Some(odd) = after.chars().next().filter(|&c| !c.is_ascii() || c == '\r') {
        &format!("; the character here is U+{:04X}", u32::from(odd))
    } else {
        ""
    };
    let key = line.split_once('=').map(|(key, _)| format!("`{}`: ", key.trim()));
    Mistake {
        at,
        message: format!("{}not TOML: {}{advice}", key.unwrap_or_default(), error.message()),
    }
}

fn dialect(field: Field<'_>) -> Checked<()> {
    if field.text()? == "standard" { Ok(()) } else { Err(field.mistake("expected \"standard\"")) }
}

fn statement(field: Field<'_>, shelf: &Shelf<'_>) -> Checked<String> {
    let path = shelf.locate(field)?;
    let mistake = |cause: String| field.mistake(format_args!("{}: {cause}", quote::path(&path)));
    let text = read_utf8(&path).map_err(|error| mistake(format!("{error:#}")))?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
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
