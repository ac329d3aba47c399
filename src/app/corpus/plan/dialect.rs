//! A dialect as people write it: a name, or a table in a plan, a file of its own or a manifest.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys::{Field, PlanResult, Table, nearest};
use super::toml_text::{parse_toml, read_utf8};
use crate::app::io::escape;
use crate::text::dialect::{BlankLines, Dialect, Framing};

const KEYS: [&str; 5] = ["framing", "blank_lines", "cells", "escaped", "trapped"];

/// The value of `--dialect`.
pub(crate) fn from_name_or_file(argument: &Path) -> Result<Dialect> {
    if let Some(dialect) = argument.to_str().and_then(Dialect::named) {
        return Ok(dialect);
    }
    let name = escape::path(argument);
    ensure!(argument.exists(), "there is no such file, and {}", unknown(&name));
    let text = read_utf8(argument).with_context(|| format!("cannot read {name}"))?;
    ensure!(!text.trim().is_empty(), "{name} is empty");
    let read = || {
        let document = parse_toml(&text)?;
        let top = Table::new(document.get_ref());
        // A plan names its dialect too.
        match top.get("dialect") {
            Some(field) => in_plan(field),
            None if top.get("version").is_some() => Ok(Dialect::default()),
            None => from_table(top),
        }
    };
    read().map_err(|error| anyhow!(error.render(&name, &text)))
}

/// A file that [`from_name_or_file`] reads back.
pub(crate) fn to_toml(dialect: &Dialect) -> String {
    let keys = serde_json::json!(dialect);
    // A wording has no control characters, and without them a string of JSON is one of TOML.
    KEYS.map(|key| format!("{key} = {}\n", keys[key])).concat()
}

pub(super) fn in_plan(field: Field<'_>) -> PlanResult<Dialect> {
    match field.table() {
        Ok(table) => from_table(table),
        Err(_) => field
            .text()
            .and_then(|name| Dialect::named(name).ok_or_else(|| field.error(unknown(name)))),
    }
}

fn unknown(name: &str) -> String {
    match nearest(name, &Dialect::NAMES) {
        Some(meant) => format!("\"{name}\" is not a known dialect. Did you mean {meant}?"),
        None => {
            format!("\"{name}\" is not a known dialect. Use one of: {}", Dialect::NAMES.join(", "))
        }
    }
}

fn from_table(table: Table<'_>) -> PlanResult<Dialect> {
    table.check_keys(&KEYS, &[], "")?;
    let mut keys = Keys::of(&Dialect::default());
    let Keys { framing, blank_lines, cells, escaped, trapped } = &mut keys;
    for (key, value) in KEYS.into_iter().zip([framing, blank_lines, cells, escaped, trapped]) {
        if let Some(text) = table.read(key, Field::text)? {
            *value = text.into();
        }
    }
    keys.dialect().map_err(|(key, cause)| {
        // If `escaped` clashes with the default for `trapped`, only `escaped` is in the file.
        let field = table.get(key).or(table.get("escaped")).expect("the defaults are a dialect");
        field.error(cause)
    })
}

#[derive(Serialize, Deserialize)]
struct Keys {
    framing: String,
    blank_lines: String,
    cells: String,
    escaped: String,
    trapped: String,
}

impl Keys {
    fn of(dialect: &Dialect) -> Self {
        let [_, _, trapped] = dialect.wording();
        Self {
            framing: dialect.framing.name().into(),
            blank_lines: dialect.blank_lines.name().into(),
            cells: dialect.cells().map(char::from).iter().collect(),
            escaped: dialect.escaped("{}"),
            trapped: trapped.into(),
        }
    }

    /// Fails with a key and what is wrong with it.
    fn dialect(&self) -> Result<Dialect, (&'static str, String)> {
        let mut dialect = Dialect::default();
        dialect.framing =
            one_of(&Framing::ALL, &self.framing).map_err(|cause| ("framing", cause))?;
        dialect.blank_lines =
            one_of(&BlankLines::ALL, &self.blank_lines).map_err(|cause| ("blank_lines", cause))?;
        let dialect = dialect.with_cells(&self.cells).map_err(|cause| ("cells", cause))?;
        dialect.with_wording(&self.escaped, &self.trapped)
    }
}

fn one_of<T: Copy>(choices: &[(T, &str)], name: &str) -> Result<T, String> {
    let names: Vec<&str> = choices.iter().map(|&(_, name)| name).collect();
    let found = choices.iter().find(|&&(_, known)| known == name);
    found.map(|&(value, _)| value).ok_or_else(|| format!("expected one of {}", names.join(", ")))
}

impl Serialize for Dialect {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Keys::of(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Dialect {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let keys = Keys::deserialize(from)?;
        keys.dialect().map_err(|(key, cause)| D::Error::custom(format_args!("{key}: {cause}")))
    }
}
