//! A setter's plan for a test set: read from TOML, kept in a manifest, and made into a `TestSet`.

mod dependencies;
pub(crate) mod dialect;
mod group;
mod keys;
mod load;
mod own_files;
mod realise;
mod series;
mod toml_text;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[cfg(any(test, feature = "internal-oracles"))]
pub(crate) use load::parse;
pub(crate) use load::{Flags, Loaded, load, template};

pub(crate) use realise::file_stem;

use crate::authoring::test_set::{Bounds, Group};
use crate::{Dungeon, Id, SizeRange};

pub(crate) const LATEST_VERSION: u32 = 2;
pub(crate) const USUAL_TITLE: &str = "Dungeon Master";
pub(crate) const LICENSES: [&str; 6] =
    ["cc0", "cc by", "cc by-sa", "educational", "permission", "public domain"];

/// A plan that has been checked, with its files read and its defaults filled in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// A manifest holds it in the name of its corpus, such as `plan-2`.
    #[serde(skip)]
    pub(crate) version: u32,
    pub(crate) title: String,
    /// In Markdown. `None` stands for ours.
    pub(crate) statement: Option<String>,
    /// `None` stands for the published sample.
    samples: Option<Vec<OwnFile>>,
    /// Each comes after those that it requires.
    groups: Vec<PlannedGroup>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct PlannedGroup {
    name: String,
    points: Option<u32>,
    /// Also those that it requires through others.
    requires: Vec<String>,
    #[serde(with = "as_text")]
    size: SizeRange,
    max_dungeons: Option<usize>,
    strong: usize,
    files: Vec<OwnFile>,
    #[serde(rename = "gen")]
    series: Vec<Series>,
}

/// A file of the setter's. A manifest holds only its hash, as the package holds the file.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct OwnFile {
    /// As the plan names it.
    pub(crate) from: String,
    /// Of the test as the package has it.
    pub(crate) sha256: String,
    #[serde(skip)]
    pub(crate) dungeons: Vec<Dungeon>,
    /// The setter's own answers, if they lie beside it.
    #[serde(skip)]
    pub(crate) answer_file: Option<PathBuf>,
}

impl PartialEq for OwnFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.from, &self.sha256) == (&other.from, &other.sha256)
    }
}

/// One file of a generator's dungeons.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Series {
    #[serde(with = "as_text")]
    first: Id,
    count: u64,
}

impl Plan {
    pub(crate) fn own_files_mut(&mut self) -> impl Iterator<Item = &mut OwnFile> {
        let in_groups = self.groups.iter_mut().flat_map(|group| &mut group.files);
        self.samples.iter_mut().flatten().chain(in_groups)
    }

    /// The groups, as yet without tests.
    pub(crate) fn empty_groups(&self) -> Vec<Group> {
        let place = |name: &String| self.groups.iter().position(|group| group.name == *name);
        let group = |planned: &PlannedGroup| Group {
            name: planned.name.clone(),
            points: planned.points,
            requires: planned.requires.iter().filter_map(place).collect(),
            bounds: planned.bounds(),
            tests: Vec::new(),
        };
        self.groups.iter().map(group).collect()
    }
}

impl PlannedGroup {
    fn bounds(&self) -> Bounds {
        Bounds { sizes: self.size, max_dungeons: self.max_dungeons }
    }

    fn test_count(&self) -> usize {
        self.strong + self.files.len() + self.series.len()
    }
}

/// Whether a title or a name can stand on one line in YAML, XML and LaTeX.
pub(crate) fn is_one_line(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().all(is_printable)
}

/// YAML and XML cannot hold the last four as they are.
fn is_printable(character: char) -> bool {
    !character.is_control() && !"\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(character)
}

/// Stores a value as people write it.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(super) fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
