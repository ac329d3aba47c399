//! Tells a fault of this machine from a fault of the solution, so that no student pays for one.
//!
//! A compiler's message cannot settle it, as a source can make a compiler print anything. So we try
//! a program that is known to be right, in the same way.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::executor::Executor;
use super::solution::{Settings, Solution};
use super::source::Source;
use super::table::Language;
use crate::app::io::interrupt::Stopped;
use crate::app::run::process::MIB;

/// More than building any solution takes, temporary files included.
const ROOM_TO_BUILD: u64 = 64 * MIB;

/// Fails if the temporary folder is so full that a compiler may have run out of room.
pub(super) fn check_room() -> Result<()> {
    let written = tempfile::tempfile()
        .and_then(|mut file| io::copy(&mut io::repeat(0).take(ROOM_TO_BUILD), &mut file));
    written.map(drop).with_context(|| {
        format!(
            "the temporary folder {} has no room for {} MiB. Free some space, or set TMPDIR to \
             another folder",
            std::env::temp_dir().display(),
            ROOM_TO_BUILD / MIB
        )
    })
}

/// Fails unless a program that does nothing builds and runs with these settings.
pub(super) fn check_toolchain(language: &'static Language, settings: &Settings) -> Result<()> {
    try_empty_program(language, settings).map_err(|error| {
        if error.is::<Stopped>() {
            return error;
        }
        let advice = match settings.sandbox {
            Some(_) => "Repair the installation. If it works outside dungeon, try --no-sandbox.",
            None => "Repair the installation.",
        };
        // A new error, so that it is no longer taken for the solution's compile error.
        anyhow!(
            "{} does not work on this machine, as even an empty program fails. {advice}\n{error:#}",
            language.name
        )
    })
}

fn try_empty_program(language: &'static Language, settings: &Settings) -> Result<()> {
    let path = Path::new("Main").with_extension(language.extensions[0]);
    let source = Source::new(&path, language.empty_program.into());
    let solution = Solution::from_source(source, language, settings, &|| false, language.build)?;
    let finished = Executor::new(&solution)?.run(b"", solution.limits(0), None, &|| false)?;
    let printed = finished.stderr + &String::from_utf8_lossy(&finished.stdout);
    let crash = finished.usage.crash;
    ensure!(crash.is_none(), "{}\n{}", crash.unwrap_or_default(), printed.trim_end());
    Ok(())
}
