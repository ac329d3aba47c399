//! One file for each judge.

pub(super) mod dmoj;
pub(super) mod domjudge;
pub(super) mod hydro;
pub(super) mod icpc;
pub(super) mod icpc_legacy;
mod icpc_shared;
pub(super) mod luogu;
pub(super) mod plain;
pub(super) mod polygon;
pub(super) mod qduoj;
pub(super) mod uoj;

use std::path::Path;

use anyhow::Result;

use super::archive;
use super::file::File;
use super::options::Takes;
use super::problem::{Case, Problem};
use super::subtasks::{Lacks, Subtask, listed};

pub(super) struct Judge {
    /// As `--format` has it.
    pub(super) name: &'static str,
    pub(super) takes: Takes,
    /// Fails if the judge cannot express the problem.
    pub(super) export: fn(&Problem) -> Result<Vec<File>>,
    /// What the setter must know or do for a package in this folder to be judged rightly.
    pub(super) warnings: fn(&Problem, &Path) -> Vec<String>,
}

fn no_warnings(_: &Problem, _: &Path) -> Vec<String> {
    Vec::new()
}
