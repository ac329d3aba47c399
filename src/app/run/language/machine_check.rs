//! Tells a fault of this machine from a fault of the solution, so that no student loses points
//! because of the machine.
//!
//! A compiler's message cannot decide this, as a source can make a compiler print anything. So we
//! build and run a program that is known to be correct, in the same way.

use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, anyhow, ensure};

use super::executor::Executor;
use super::settings::Settings;
use super::solution::Solution;
use super::source::Source;
use super::table::Language;
use crate::app::io::interrupt::Stopped;
use crate::app::run::process::MIB;

/// More than building any solution takes, temporary files included.
const SPACE_TO_BUILD: u64 = 64 * MIB;

/// Fails if the temporary folder is so full that a compiler may have run out of space.
pub(super) fn check_disk_space() -> Result<()> {
    let written = tempfile::tempfile()
        .and_then(|mut file| io::copy(&mut io::repeat(0).take(SPACE_TO_BUILD), &mut file));
    written.map(drop).with_context(|| {
        format!(
            "the temporary folder {} has less than {} MiB free. Free some space, or set TMPDIR to \
             another folder",
            std::env::temp_dir().display(),
            SPACE_TO_BUILD / MIB
        )
    })
}

/// Call it after a solution has crashed. Fails if no program in its language can run here.
pub(crate) fn after_crash(solution: &Solution) -> Result<()> {
    if let Some(build) = &solution.build
        && solution.needs_toolchain_check.load(Relaxed)
    {
        check_toolchain(build.language, &solution.settings)?;
        solution.needs_toolchain_check.store(false, Relaxed);
    }
    Ok(())
}

/// Fails unless a program that does nothing builds and runs with these settings.
pub(super) fn check_toolchain(language: &'static Language, settings: &Settings) -> Result<()> {
    try_empty_program(language, settings).map_err(|error| {
        if error.is::<Stopped>() {
            return error;
        }
        let advice = match settings.sandbox {
            Some(_) => "Repair or reinstall the compiler or interpreter. If it works outside dungeon, try --no-sandbox.",
            None => "Repair or reinstall the compiler or interpreter.",
        };
        // A new error, so that it is no longer taken for the solution's compile error.
        anyhow!(
            "{} does not work on this machine: even an empty program fails. {advice}\n{error:#}",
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
