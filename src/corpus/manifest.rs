//! `manifest.json`: what a build wrote, and how to write it again.

use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::export::{File, Options};
use super::standard;

pub(crate) const FILE_NAME: &str = "manifest.json";
const FORMAT_VERSION: u32 = 1;

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format_version: u32,
    corpus: String,
    /// A string, as JavaScript rounds large numbers.
    seed: String,
    pub(crate) format: String,
    pub(crate) options: Options,
    pub(crate) files: Vec<Entry>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) path: String,
    purpose: String,
    pub(crate) sha256: String,
    remake: String,
}

/// A manifest that only a later release can read. It is not damaged.
#[derive(Debug)]
pub(crate) struct TooNew;

impl std::fmt::Display for TooNew {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{FILE_NAME} is from a later release: upgrade dungeon-smith")
    }
}

impl std::error::Error for TooNew {}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Manifest {
    pub(crate) fn new(seed: u64, format: &str, options: &Options, files: &[File]) -> Self {
        let entry = |file: &File| Entry {
            path: file.path.clone(),
            purpose: file.purpose.into(),
            sha256: sha256(&file.bytes),
            remake: format!(
                "dungeon corpus print {} --seed {seed} --format {format}{}",
                file.path,
                options.as_flags()
            ),
        };
        Self {
            format_version: FORMAT_VERSION,
            corpus: standard::NAME.into(),
            seed: seed.to_string(),
            format: format.into(),
            options: options.clone(),
            files: files.iter().map(entry).collect(),
        }
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        let value: serde_json::Value = serde_json::from_slice(bytes)?;
        ensure!(value["format_version"].as_u64() <= Some(FORMAT_VERSION.into()), TooNew);
        let manifest: Self = serde_json::from_value(value)?;
        ensure!(
            manifest.corpus == standard::NAME,
            "the corpus {:?} is unknown to this release",
            manifest.corpus
        );
        // A build removes the files that the old manifest lists.
        for Entry { path, .. } in &manifest.files {
            let is_plain = |part: Component<'_>| matches!(part, Component::Normal(_));
            ensure!(
                Path::new(path).components().all(is_plain),
                "the path {path:?} leaves the folder"
            );
        }
        Ok(manifest)
    }

    pub(crate) fn seed(&self) -> Result<u64> {
        self.seed.parse().context("the seed is not a 64-bit number")
    }

    pub(crate) fn to_file(&self) -> Result<File> {
        Ok(File::new(FILE_NAME, "This list", serde_json::to_string_pretty(self)? + "\n"))
    }
}
