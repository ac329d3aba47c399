//! All that a package depends on, and how it becomes files.

use std::path::Path;

use anyhow::Result;

use super::file::{File, sha256};
use super::manifest::Manifest;
use super::problem::{Edition, Problem};
use super::{Format, Options};
use crate::TestSet;
use crate::testset::standard;

pub(crate) struct Order {
    pub(crate) seed: u64,
    pub(crate) format: Format,
    pub(crate) options: Options,
}

pub(crate) struct Package {
    /// The manifest is last.
    pub(crate) files: Vec<File>,
    pub(crate) set: TestSet,
    format: Format,
    problem: Problem,
}

impl Order {
    pub(crate) fn make(&self) -> Result<Package> {
        self.make_edition(Edition::Corrected)
    }

    pub(super) fn make_edition(&self, edition: Edition) -> Result<Package> {
        let Self { seed, format, options } = self;
        options.check(format.name(), format.judge().takes)?;
        let set = TestSet::standard(*seed);
        let identity =
            format!("{} {seed} {format} {}", standard::NAME, serde_json::to_string(options)?);
        let problem = Problem::new(&set, options, &sha256(identity.as_bytes()), edition)?;
        let mut files = (format.judge().export)(&problem);
        files.push(Manifest::new(*seed, *format, options, &files).to_file()?);
        Ok(Package { files, set, format: *format, problem })
    }
}

impl Package {
    /// What the setter must know or do, once it lies in `folder`.
    pub(crate) fn warnings(&self, folder: &Path) -> Vec<String> {
        (self.format.judge().warnings)(&self.problem, folder)
    }
}
