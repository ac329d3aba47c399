//! What a setter may choose about a package.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::app::corpus::plan::{LICENSES, is_one_line};

/// Only what was asked for. `Problem` fills in the rest.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time_limit_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) memory_limit_mib: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) license: Option<String>,
}

/// Which options a format has a place for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Takes {
    Nothing,
    Limits,
    LimitsAndCredits,
}

impl Options {
    /// The time in milliseconds and the memory in MiB, as a package states them.
    pub(crate) fn limits(&self) -> (u64, u64) {
        (self.time_limit_ms.unwrap_or(1000), self.memory_limit_mib.unwrap_or(256))
    }

    pub(super) fn check_places(&self, format: &str, takes: Takes) -> Result<()> {
        let has_limits = self.time_limit_ms.is_some() || self.memory_limit_mib.is_some();
        let has_credits = self.author.is_some() || self.license.is_some();
        ensure!(
            !has_limits || takes != Takes::Nothing,
            "the format {format} has no place for limits"
        );
        ensure!(
            !has_credits || takes == Takes::LimitsAndCredits,
            "the format {format} has no place for an author or a licence"
        );
        Ok(())
    }

    /// Options may come from a manifest, which anyone can have edited.
    pub(super) fn check(&self) -> Result<()> {
        ensure!(
            self.time_limit_ms.is_none_or(|ms| (1..=1 << 40).contains(&ms)),
            "the time limit is 0 or over 30 years"
        );
        ensure!(
            self.memory_limit_mib.is_none_or(|mib| mib <= 1 << 20),
            "the memory limit is over 1 TiB"
        );
        ensure!(
            self.license.as_deref().is_none_or(|license| LICENSES.contains(&license)),
            "the licence is unknown"
        );
        ensure!(
            self.author.as_deref().is_none_or(is_one_line),
            "the author must be one line of text"
        );
        Ok(())
    }
}

/// Such as `1` or `0.25`.
pub(super) fn seconds(milliseconds: u64) -> String {
    let text = format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}
