//! Finding and reading the files named on the command line.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::exit::{AtFault, warn};
use crate::{Dungeon, ReadError, Reader};

pub(super) const STDIN: &str = "-";

pub(super) fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { "<stdin>".into() } else { path.display().to_string() }
}

pub(super) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new(STDIN) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?))
}

pub(super) fn explain(error: ReadError, path: &Path) -> anyhow::Error {
    match error {
        ReadError::Io(error) => anyhow::anyhow!("cannot read {}: {error}", name(path)),
        ReadError::Syntax(diagnostic) => AtFault(diagnostic.render(&name(path))).into(),
    }
}

/// Streams a file through the forgiving reader, and prints its warnings.
pub(super) fn for_each_dungeon(
    path: &Path,
    mut visit: impl FnMut(&Dungeon) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader::new(open(path)?);
    let mut visit_all = || {
        while let Some(dungeon) = reader.next_dungeon().map_err(|error| explain(error, path))? {
            visit(dungeon)?;
        }
        Ok(())
    };
    let result = visit_all();
    let mut warnings: Vec<crate::Diagnostic> = reader.title().cloned().into_iter().collect();
    // Someone who types `0 0 0` is done, and should not have to end the input as well.
    if !(path == Path::new(STDIN) && io::stdin().is_terminal()) {
        warnings.extend(reader.trailing_text().map_err(|error| explain(error, path))?);
    }
    warnings.iter().for_each(|warning| warn(warning.render(&name(path))));
    result
}

pub(super) fn read_all(path: &Path) -> Result<Vec<Dungeon>> {
    let mut dungeons = Vec::new();
    for_each_dungeon(path, |dungeon| {
        dungeons.push(dungeon.clone());
        Ok(())
    })?;
    Ok(dungeons)
}

/// Replaces each folder by the `.in` files under it, in order of name.
pub(super) fn expand(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        if path.is_dir() {
            walk(path, &mut files).with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(files.len() > before, "there is no .in file in {}", path.display());
            files[before..].sort();
        } else {
            files.push(path.clone());
        }
    }
    Ok(files)
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        // An ICPC package keeps files that are meant to be refused in `invalid_input`.
        if entry.file_name().as_encoded_bytes().starts_with(b".")
            || entry.file_name() == "invalid_input"
        {
            continue;
        } else if entry.file_type()?.is_dir() {
            walk(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
            files.push(path);
        }
    }
    Ok(())
}
