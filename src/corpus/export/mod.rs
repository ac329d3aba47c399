//! Turns the standard set into paths and bytes, with one file for each judge.

mod archive;
mod dmoj;
mod domjudge;
mod hydro;
mod icpc;
mod icpc_legacy;
mod icpc_shared;
mod luogu;
mod options;
mod plain;
mod problem;
mod qduoj;
mod uoj;

use anyhow::{Context, Result};

use super::manifest::Manifest;
use options::Takes;
pub(crate) use options::{LICENSES, Options};
use problem::Problem;

pub(crate) const PLAIN: &str = "plain";

type Exporter = fn(&Problem) -> Vec<File>;

pub(crate) const FORMATS: &[(&str, Takes, Exporter)] = &[
    (PLAIN, Takes::Nothing, plain::export),
    ("icpc", Takes::LimitsAndCredits, icpc::export),
    ("icpc-legacy", Takes::LimitsAndCredits, icpc_legacy::export),
    ("domjudge", Takes::LimitsAndCredits, domjudge::export),
    ("dmoj", Takes::Limits, dmoj::export),
    ("hydro", Takes::Limits, hydro::export),
    ("uoj", Takes::WholeSeconds, uoj::export),
    ("luogu", Takes::Limits, luogu::export),
    ("qduoj", Takes::Limits, qduoj::export),
];

#[derive(Clone)]
pub(crate) struct File {
    /// Relative, with `/` between its parts.
    pub(crate) path: String,
    pub(crate) purpose: &'static str,
    pub(crate) bytes: Vec<u8>,
}

impl File {
    pub(crate) fn new(
        path: impl Into<String>,
        purpose: &'static str,
        bytes: impl Into<Vec<u8>>,
    ) -> Self {
        Self { path: path.into(), purpose, bytes: bytes.into() }
    }
}

/// Every file of a build, with the manifest last.
pub(crate) fn build(seed: u64, format: &str, options: &Options) -> Result<Vec<File>> {
    let &(_, takes, export) = FORMATS
        .iter()
        .find(|known| known.0 == format)
        .with_context(|| format!("the format {format:?} is unknown to this release"))?;
    options.check(format, takes)?;
    let mut files = export(&Problem::new(seed, format, options)?);
    files.push(Manifest::new(seed, format, options, &files).to_file()?);
    Ok(files)
}
