//! How an order becomes files.

use std::path::Path;

use anyhow::Result;

use super::file::File;
use super::manifest::Manifest;
use super::problem::Problem;
use super::{Format, Order};
use crate::TestSet;
use crate::app::io::files::sha256;

pub(crate) struct Package {
    /// The manifest is last.
    pub(crate) files: Vec<File>,
    format: Format,
    problem: Problem,
}

impl Order {
    pub(crate) fn make(&self) -> Result<Package> {
        let Self { format, options, plan, .. } = self;
        options.check()?;
        // One plan serves every format, so what a format has no place for is no mistake there.
        if plan.is_none() {
            options.check_places(format.name(), format.judge().takes)?;
        }
        let mut manifest = Manifest::new(self);
        let identity = sha256(&serde_json::to_vec(&manifest)?);
        let problem = Problem::new(manifest.test_set()?, self, &identity)?;
        let mut files = (format.judge().export)(&problem)?;
        manifest.list(&files);
        files.push(manifest.to_file()?);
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
