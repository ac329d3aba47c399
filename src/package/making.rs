//! How an order becomes files.

use std::path::Path;

use anyhow::Result;

use super::file::File;
use super::manifest::Manifest;
use super::problem::{Edition, Problem};
use super::{Format, Order};
use crate::TestSet;
use crate::files::sha256;
use crate::testset::standard;

pub(crate) struct Package {
    /// The manifest is last.
    pub(crate) files: Vec<File>,
    format: Format,
    problem: Problem,
}

impl Order {
    pub(crate) fn make(&self) -> Result<Package> {
        self.make_edition(Edition::Corrected)
    }

    pub(super) fn make_edition(&self, edition: Edition) -> Result<Package> {
        let Self { seed, format, options, dialect, plan } = self;
        options.check()?;
        // One plan serves every format, so what a format has no place for is no mistake there.
        if plan.is_none() {
            options.check_places(format.name(), format.judge().takes)?;
        }
        let (set, name) = match plan {
            Some(plan) => (plan.test_set(*seed, dialect)?, serde_json::to_string(plan)?),
            None if dialect.max_dungeons().is_some() => {
                (TestSet::for_single(*seed, dialect), String::new())
            }
            None => (TestSet::standard(*seed), standard::NAME.into()),
        };
        let mut identity = format!("{name} {seed} {format} {}", serde_json::to_string(options)?);
        if self.is_tailored() {
            identity += &serde_json::to_string(dialect)?;
        }
        let problem = Problem::new(set, self, &sha256(identity.as_bytes()), edition)?;
        let mut files = (format.judge().export)(&problem)?;
        files.push(Manifest::new(self, &files).to_file()?);
        Ok(Package { files, format: *format, problem })
    }
}

impl Package {
    pub(crate) fn set(&self) -> &TestSet {
        &self.problem.set
    }

    /// What the setter must know or do, once it lies in `folder`.
    pub(crate) fn warnings(&self, folder: &Path) -> Vec<String> {
        (self.format.judge().warnings)(&self.problem, folder)
    }
}
