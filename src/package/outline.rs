//! The groups, points and limits of a folder that was built from a plan, for grading on it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Options;
use super::manifest::{self, Manifest};
use crate::quote;
use crate::testset::Group;

pub(crate) struct Outline {
    /// Without their tests.
    pub(crate) groups: Vec<Group>,
    /// Every file of the manifest, with the place of its group.
    pub(crate) files: Vec<(PathBuf, Option<usize>)>,
    pub(crate) options: Options,
}

/// `None` for any other folder.
pub(crate) fn read(folder: &Path) -> Result<Option<Outline>> {
    let path = folder.join(manifest::FILE_NAME);
    let bytes = if path.is_file() { fs::read(&path)? } else { Vec::new() };
    // Other tools have manifests too, and a standard set's tests need none.
    let text = String::from_utf8_lossy(&bytes);
    if !text.contains("\"format_version\"") || !text.contains("\"plan\"") {
        return Ok(None);
    }
    let manifest = Manifest::parse(&bytes)
        .with_context(|| format!("cannot read the groups in {}", quote::path(&path)))?;
    let Manifest { plan: Some(plan), files, options, .. } = manifest else { return Ok(None) };
    let groups = plan.empty_groups();
    let place = |name: String| groups.iter().position(|group| group.name == name);
    let files =
        files.into_iter().map(|entry| (folder.join(entry.path), entry.group.and_then(place)));
    Ok(Some(Outline { files: files.collect(), groups, options }))
}
