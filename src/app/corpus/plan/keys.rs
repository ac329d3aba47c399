//! A plan's TOML as keys and values that know their place, so that each mistake can be shown.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(super) const TOP_KEYS: [&str; 11] = [
    "version",
    "seed",
    "title",
    "statement",
    "time_limit",
    "memory_limit",
    "author",
    "license",
    "dialect",
    "samples",
    "group",
];
pub(super) const GROUP_KEYS: [&str; 8] =
    ["name", "points", "requires", "size", "max_dungeons", "strong", "files", "gen"];

/// What is wrong, and at which byte of the plan.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) at: usize,
    pub(crate) message: String,
}

pub(super) type Checked<T> = Result<T, Mistake>;

impl Mistake {
    /// With its place and its line, as a compiler prints them.
    pub(crate) fn render(&self, file: &str, text: &str) -> String {
        /// How much of the line is shown on each side of the place.
        const EXCERPT: usize = 100;
        let (before, after) = text.split_at_checked(self.at).unwrap_or((text, ""));
        let line = before.matches('\n').count() + 1;
        let before: Vec<char> = before.rsplit('\n').next().unwrap_or_default().chars().collect();
        let column = before.len() + 1;
        let before = String::from_iter(&before[before.len().saturating_sub(EXCERPT)..]);
        let after: String =
            after.lines().next().unwrap_or_default().chars().take(EXCERPT).collect();
        let gutter = " ".repeat(line.to_string().len());
        let indent = before.replace(|character| character != '\t', " ");
        format!(
            "{}\n{gutter}--> {file}:{line}:{column}\n{gutter} |\n{line} | {before}{after}\n{gutter} | {indent}^",
            self.message
        )
    }
}

#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    entries: &'a DeTable<'a>,
    pub(super) at: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Table<'a> {
    pub(super) fn new(entries: &'a DeTable<'a>) -> Self {
        Self { entries, at: 0 }
    }

    /// Refuses any other key. `misplaced` are keys that belong elsewhere, and `advice` says where.
    pub(super) fn allow(self, known: &[&str], misplaced: &[&str], advice: &str) -> Checked<()> {
        let unknown = self.entries.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let name: &str = key.get_ref();
        let cause = match nearest(name, known) {
            _ if misplaced.contains(&name) => format!("it cannot stand here: {advice}"),
            Some(meant) => format!("unknown key; did you mean `{meant}`?"),
            None => format!("unknown key; the keys here are {}", known.join(", ")),
        };
        Err(Mistake { at: key.span().start, message: format!("`{name}`: {cause}") })
    }

    pub(super) fn get(self, key: &'a str) -> Option<Field<'a>> {
        self.entries.get(key).map(|value| Field { key, value })
    }

    /// Reads a key if it is there.
    pub(super) fn read<T>(
        self,
        key: &'a str,
        read: impl FnOnce(Field<'a>) -> Checked<T>,
    ) -> Checked<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(super) fn require(self, key: &'a str, advice: &str) -> Checked<Field<'a>> {
        let message = format!("`{key}`: it is missing; {advice}");
        self.get(key).ok_or(Mistake { at: self.at, message })
    }

    /// The items of a list. A lone value is a list of one, and a missing key a list of none.
    pub(super) fn list(self, key: &'a str) -> Vec<Field<'a>> {
        let Some(field) = self.get(key) else { return Vec::new() };
        match field.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Field { key, value }).collect(),
            _ => vec![field],
        }
    }
}

impl<'a> Field<'a> {
    pub(super) fn mistake(self, cause: impl Display) -> Mistake {
        Mistake { at: self.value.span().start, message: format!("`{}`: {cause}", self.key) }
    }

    pub(super) fn table(self) -> Checked<Table<'a>> {
        match self.value.get_ref() {
            DeValue::Table(entries) => Ok(Table { entries, at: self.value.span().start }),
            other => Err(self.mistake(format_args!("expected a table, found {}", kind(other)))),
        }
    }

    /// A string, or a number as it is written: people quote numbers, and leave names bare.
    pub(super) fn text(self) -> Checked<&'a str> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text),
            DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
            DeValue::Float(number) => Ok(number.as_str()),
            other => {
                Err(self.mistake(format_args!("expected text or a number, found {}", kind(other))))
            }
        }
    }

    /// A title or a name.
    pub(super) fn line(self) -> Checked<String> {
        let text = self.text()?;
        if !super::is_one_line(text) {
            return Err(self.mistake("expected one line of text"));
        }
        Ok(text.trim().into())
    }

    pub(super) fn parsed<T: FromStr<Err: Display>>(self) -> Checked<T> {
        self.text()?.trim().parse().map_err(|error| self.mistake(error))
    }

    pub(super) fn whole<T>(self, range: RangeInclusive<T>) -> Checked<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let text = self.text()?.trim();
        let number = text.strip_suffix(".0").unwrap_or(text).parse().ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (low, high) = (range.start(), range.end());
            self.mistake(format_args!("expected a whole number from {low} to {high}"))
        })
    }
}

fn kind(value: &DeValue<'_>) -> &'static str {
    match value {
        DeValue::Array(_) => "a list",
        DeValue::Table(_) => "a table",
        DeValue::Boolean(_) => "true or false",
        DeValue::Datetime(_) => "a date",
        DeValue::Integer(number) if number.radix() != 10 => "a number that is not decimal",
        _ => "a single value",
    }
}

/// The name that a slip of the hand most likely stands for.
pub(super) fn nearest<'n>(slip: &str, names: &[&'n str]) -> Option<&'n str> {
    /// The likeness from which clap suggests a flag, and a little more.
    const ALIKE: f64 = 0.8;
    let likeness = |name: &str| strsim::jaro(&slip.to_lowercase(), name);
    let best = names.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)))?;
    (likeness(best) > ALIKE).then_some(best)
}
