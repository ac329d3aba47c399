//! Makes a plan's tests. Every name, seed and purpose here is frozen.

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use super::{OwnFile, Plan, PlannedGroup, Series};
use crate::app::io::files::sha256;
use crate::authoring::test_set::strong::{self, Version};
use crate::text::dialect::Dialect;
use crate::{Dungeon, Generator, Test, TestSet};

pub(super) const SAMPLE: &str = "sample";

type Described = (String, Vec<Dungeon>);

impl Plan {
    /// A plan is checked when it is read, but one from a manifest may have been edited since.
    pub(crate) fn check(&self) -> Result<()> {
        ensure!(!self.groups.is_empty(), "the plan has no group");
        for group in &self.groups {
            ensure!(group.is_sound(), "the group {:?} is not one that a plan can have", group.name);
        }
        Ok(())
    }

    /// A group's tests depend on the seed and on that group alone.
    pub(crate) fn test_set(&self, seed: u64, dialect: &Dialect) -> Result<TestSet> {
        let samples: Vec<Described> = match &self.samples {
            Some(files) => files.iter().map(own).collect(),
            None => {
                let described = |test: Test| (test.purpose().into(), test.dungeons().into());
                TestSet::published_samples(dialect).into_iter().map(described).collect()
            }
        };
        let version = if self.version == 1 { Version::One } else { Version::Two };
        let mut groups = self.empty_groups();
        for (group, planned) in groups.iter_mut().zip(&self.groups) {
            group.tests = numbered(&file_stem(&group.name), planned.files(version, seed)?);
        }
        Ok(TestSet { samples: numbered(SAMPLE, samples), groups })
    }
}

impl PlannedGroup {
    /// The setter's own files come last, so that adding one renames no other.
    fn files(&self, version: Version, seed: u64) -> Result<Vec<Described>> {
        let mut files = strong::files(
            version,
            derived_seed(seed, &self.name, "strong"),
            self.bounds(),
            self.strong,
        );
        for series in &self.series {
            files.push(generated(series)?);
        }
        files.extend(self.files.iter().map(own));
        Ok(files)
    }
}

fn own(file: &OwnFile) -> Described {
    (format!("From {}", file.from), file.dungeons.clone())
}

fn generated(&Series { first, count }: &Series) -> Result<Described> {
    let generator = Generator::new(first.recipe, first.seed)?;
    let dungeons = (0..count).map(|at| generator.dungeon(first.index.wrapping_add(at))).collect();
    Ok((format!("{count} generated, of the kind {}", first.recipe.kind), dungeons))
}

/// `STEM-01` and so on, padded so that they sort.
fn numbered(stem: &str, files: Vec<Described>) -> Vec<Test> {
    let width = files.len().to_string().len().max(2);
    let test = |(number, (purpose, dungeons)): (usize, Described)| {
        Test::lazy(format!("{stem}-{number:0width$}"), &purpose, || dungeons)
    };
    (1..).zip(files).map(test).collect()
}

/// A group's name as every judge takes it in a file name: a-z, 0-9 and single hyphens. Where that
/// loses letters, the start of a hash keeps the names apart.
pub(crate) fn file_stem(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.map(str::to_ascii_lowercase).collect();
    if words.is_empty() || !name.is_ascii() {
        words.push(sha256(name.as_bytes())[..6].into());
    }
    words.join("-")
}

/// Through a hash, so that one group's tests tell nothing of the plan's seed.
pub(super) fn derived_seed(seed: u64, group: &str, label: &str) -> u64 {
    // Every version begins with `plan-1`, so that a change of version keeps the `gen` files.
    let digest = Sha256::digest(format!("plan-1\n{seed}\n{group}\n{label}"));
    u64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes"))
}
