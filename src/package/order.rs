//! All that a package depends on, and how it becomes files.

use std::path::Path;

use anyhow::Result;

use super::file::File;
use super::manifest::Manifest;
use super::problem::{Edition, Problem};
use super::{Format, Options};
use crate::TestSet;
use crate::files::sha256;
use crate::plan::Plan;
use crate::testset::standard;

pub(crate) struct Order {
    pub(crate) seed: u64,
    pub(crate) format: Format,
    pub(crate) options: Options,
    /// Without one the package holds the standard set.
    pub(crate) plan: Option<Plan>,
}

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
        let Self { seed, format, options, plan } = self;
        options.check()?;
        // One plan serves every format, so what a format has no place for is no mistake there.
        if plan.is_none() {
            options.check_places(format.name(), format.judge().takes)?;
        }
        let (set, name) = match plan {
            Some(plan) => (plan.test_set(*seed)?, serde_json::to_string(plan)?),
            None => (TestSet::standard(*seed), standard::NAME.into()),
        };
        let identity = format!("{name} {seed} {format} {}", serde_json::to_string(options)?);
        let problem =
            Problem::new(set, plan.as_ref(), options, &sha256(identity.as_bytes()), edition)?;
        let mut files = (format.judge().export)(&problem)?;
        files.push(Manifest::new(*seed, *format, options, plan.as_ref(), &files).to_file()?);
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
