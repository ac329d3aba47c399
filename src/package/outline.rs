//! The groups, points and limits of a folder that was built from a plan or in a dialect.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Options;
use super::manifest::{self, Manifest};
use crate::quote;
use crate::testset::Group;
use crate::text::dialect::Dialect;

pub(crate) struct Outline {
    pub(crate) dialect: Dialect,
    /// Without their tests. There are none without a plan.
    pub(crate) groups: Vec<Group>,
    /// Every file of the manifest, with the place of its group.
    pub(crate) files: Vec<(PathBuf, Option<usize>)>,
    pub(crate) options: Options,
}

/// Whether the folder has a manifest of ours, of any version.
pub(crate) fn is_built(folder: &Path) -> bool {
    fs::read(folder.join(manifest::FILE_NAME)).is_ok_and(|bytes| Manifest::parse(&bytes).is_ok())
}

/// `None` for any other path.
pub(crate) fn read(folder: &Path) -> Result<Option<Outline>> {
    let path = folder.join(manifest::FILE_NAME);
    let bytes = if path.is_file() { fs::read(&path)? } else { Vec::new() };
    // Other tools have manifests too, and version 1 has nothing to add to its tests.
    let text = String::from_utf8_lossy(&bytes);
    if !text.contains("\"format_version\"") || !text.contains("\"dialect\"") {
        return Ok(None);
    }
    let manifest = Manifest::parse(&bytes)
        .with_context(|| format!("cannot read the groups in {}", quote::path(&path)))?;
    let Manifest { dialect: Some(dialect), plan, files, options, .. } = manifest else {
        return Ok(None);
    };
    let groups = plan.map(|plan| plan.empty_groups()).unwrap_or_default();
    let place = |name: String| groups.iter().position(|group| group.name == name);
    let files =
        files.into_iter().map(|entry| (folder.join(entry.path), entry.group.and_then(place)));
    Ok(Some(Outline { dialect, files: files.collect(), groups, options }))
}
