//! The one check that keeps a command from writing over what it reads.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::input::{self, is_stdin};
use crate::app::corpus::package::BuiltFolder;
use crate::app::io::escape;
use crate::app::io::files::layout::AnswerFinder;
use crate::app::io::files::{full_path, has_extension, is_same_file};

/// The files and folders that a command reads.
#[derive(Default)]
pub(super) struct Inputs {
    paths: Vec<PathBuf>,
}

impl Inputs {
    pub(super) fn add<P: AsRef<Path>>(&mut self, paths: impl IntoIterator<Item = P>) {
        self.paths.extend(paths.into_iter().map(|path| path.as_ref().to_owned()));
    }

    /// The answer file that lies beside a test belongs with it, even if the command does not read
    /// it.
    pub(super) fn add_answers_of(&mut self, test: &Path) {
        self.paths.extend(AnswerFinder::default().answers_of(test));
    }

    /// Fails if `output` is an input, lies in a folder of inputs, or belongs to a built test set.
    pub(super) fn check_file(&self, output: &Path) -> Result<()> {
        if is_stdin(output) {
            return Ok(());
        }
        let name = input::name(output);
        let place = full_path(output);
        for path in &self.paths {
            ensure!(
                !is_same_file(path, output),
                "{name} is an input of this command. Choose another name for the output"
            );
            ensure!(
                !path.is_dir() || !place.starts_with(full_path(path)),
                "{name} is inside {}, which this command reads. Write the output somewhere else",
                escape::path(path)
            );
        }
        ensure!(
            output.is_dir() || BuiltFolder::owning(output)?.is_none(),
            "{name} belongs to a test set that `corpus build` wrote. Choose another name for the \
             output"
        );
        Ok(())
    }

    /// Like [`Self::check_file`], for a folder in which the command may replace any file.
    pub(super) fn check_folder(&self, output: &Path) -> Result<()> {
        let place = full_path(output);
        for path in &self.paths {
            ensure!(
                !full_path(path).starts_with(&place),
                "{} is an input of this command, but is inside the output folder. Move it out, or \
                 build elsewhere",
                escape::path(path)
            );
        }
        self.check_file(output)
    }
}

/// Fails if `output` is an existing file of another kind than the one to be written, such as a plan
/// or a header. A file is of that kind if it has the `extension`, or has the usual `beginning`.
pub(super) fn check_kind(output: &Path, extension: &str, beginning: &str) -> Result<()> {
    let mut old: Vec<u8> = Vec::new();
    // A device or a descriptor such as `/dev/stdout` is written to, and not replaced.
    if output.is_file() && !output.starts_with("/dev") && !has_extension(output, &[extension]) {
        File::open(output)?.take(beginning.len() as u64).read_to_end(&mut old)?;
    }
    ensure!(
        old.is_empty() || old == beginning.as_bytes(),
        "{} exists and is not a .{extension} file. Choose another name for the output",
        escape::path(output)
    );
    Ok(())
}

/// Fails if new tests in `folder` would become part of a built test set, and so damage it.
pub(super) fn check_is_outside_any_build(folder: &Path) -> Result<()> {
    match BuiltFolder::around(folder)? {
        None => Ok(()),
        Some(built) => bail!(
            "{} was built by `corpus build`, and more tests would damage it. Write the new tests \
             outside that folder. To make them part of the test set, list them under `files` in a \
             plan",
            escape::path(&built.folder)
        ),
    }
}
