//! `manifest.json`: what a build wrote, and how to write it again.

use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::file::File;
use super::{Format, Options, Order};
use crate::files::sha256;
use crate::plan::{self, LICENSES, Plan};
use crate::testset::standard;
use crate::text::dialect::Dialect;

pub(super) const FILE_NAME: &str = "manifest.json";
/// What stands in for the standard set where a file has one dungeon.
const SINGLE_NAME: &str = "single-1";
/// The standard set in the standard dialect has version 1. Version 2 adds `dialect`, `plan` and each
/// file's `group`, and has no `remake`.
const LATEST_VERSION: u32 = 2;

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Manifest {
    format_version: u32,
    corpus: String,
    /// A string, as JavaScript rounds large numbers.
    seed: String,
    format: String,
    pub(super) options: Options,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dialect: Option<Dialect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) plan: Option<Plan>,
    pub(super) files: Vec<Entry>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) path: String,
    purpose: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<String>,
    pub(super) sha256: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    remake: Option<String>,
}

/// A manifest that only a later release can read. It is not damaged.
#[derive(Debug)]
pub(super) struct TooNew(String);

impl std::fmt::Display for TooNew {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{FILE_NAME} is from a later release, as it has {}: upgrade dungeon-smith",
            self.0
        )
    }
}

impl std::error::Error for TooNew {}

impl Manifest {
    pub(super) fn new(order: &Order, files: &[File]) -> Self {
        let Order { seed, format, options, dialect, plan } = order;
        let flags = format!("--seed {seed} --format {format}{}", options.as_flags());
        let entry = |file: &File| Entry {
            path: file.path.clone(),
            purpose: file.purpose.clone(),
            group: file.group.clone(),
            sha256: sha256(&file.bytes),
            remake: (!order.is_tailored())
                .then(|| format!("dungeon corpus print {} {flags}", file.path)),
        };
        let corpus = match plan {
            Some(_) => plan::NAME,
            None if dialect.max_dungeons().is_some() => SINGLE_NAME,
            None => standard::NAME,
        };
        Self {
            format_version: if order.is_tailored() { 2 } else { 1 },
            corpus: corpus.into(),
            seed: seed.to_string(),
            format: format.name().into(),
            options: options.clone(),
            dialect: order.is_tailored().then(|| dialect.clone()),
            plan: plan.clone(),
            files: files.iter().map(entry).collect(),
        }
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        let value: serde_json::Value = serde_json::from_slice(bytes)?;
        if let Some(novelty) = novelty(&value) {
            return Err(TooNew(novelty).into());
        }
        let manifest: Self = serde_json::from_value(value)?;
        manifest.format()?;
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

    pub(super) fn seed(&self) -> Result<u64> {
        self.seed.parse().context("the seed is not a 64-bit number")
    }

    pub(super) fn dialect(&self) -> Dialect {
        self.dialect.clone().unwrap_or_default()
    }

    pub(super) fn format(&self) -> Result<Format> {
        Format::named(&self.format)
            .ok_or_else(|| TooNew(format!("the format {:?}", self.format)).into())
    }

    /// Whether it has the paths and hashes of this build.
    pub(super) fn lists(&self, build: &[File]) -> bool {
        let built = build.iter().filter(|file| file.path != FILE_NAME);
        let listed = self.files.iter().map(|entry| (&entry.path, entry.sha256.clone()));
        listed.eq(built.map(|file| (&file.path, sha256(&file.bytes))))
    }

    pub(super) fn to_file(&self) -> Result<File> {
        Ok(File::new(FILE_NAME, "This list", serde_json::to_string_pretty(self)? + "\n"))
    }
}

/// The first thing in a manifest that this release does not know, if there is one.
fn novelty(manifest: &serde_json::Value) -> Option<String> {
    const OPTIONS: [&str; 4] = ["time_limit_ms", "memory_limit_mib", "author", "license"];
    let unknown = |what: &str, name: Option<&str>, known: &[&str]| {
        name.filter(|name| !known.contains(name)).map(|name| format!("the {what} {name:?}"))
    };
    let version = manifest["format_version"].as_u64()?;
    let mut options =
        manifest["options"].as_object().into_iter().flat_map(|options| options.keys());
    (version > LATEST_VERSION.into())
        .then(|| format!("the version {version}"))
        .or_else(|| {
            unknown(
                "corpus",
                manifest["corpus"].as_str(),
                &[standard::NAME, plan::NAME, SINGLE_NAME],
            )
        })
        .or_else(|| unknown("licence", manifest["options"]["license"].as_str(), &LICENSES))
        .or_else(|| options.find_map(|key| unknown("option", Some(key), &OPTIONS)))
}
