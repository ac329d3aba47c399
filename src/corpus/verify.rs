//! Checks a built corpus against its manifest, the format, the solvers and a fresh build.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::export::{self, File};
use super::manifest::{self, Manifest, TooNew, sha256};
use super::standard;
use crate::{Dungeon, ReadError, Validator};

/// One line for each thing that is wrong. An error means that the check could not be made.
pub(crate) fn problems(folder: &Path) -> Result<Vec<String>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let Some(bytes) = read(folder, manifest::FILE_NAME)? else {
        return Ok(vec![format!("{}: missing", manifest::FILE_NAME)]);
    };
    let (manifest, fresh) = match rebuild(&bytes) {
        Ok(both) => both,
        Err(error) if error.is::<TooNew>() => return Err(error),
        Err(error) => return Ok(vec![format!("{}: {error:#}", manifest::FILE_NAME)]),
    };

    let mut problems = Vec::new();
    for file in &fresh {
        let found = match read(folder, &file.path)? {
            Some(bytes) => file_problems(folder, &manifest, file, &bytes)?,
            None => vec!["missing".into()],
        };
        problems.extend(found.iter().map(|problem| format!("{}: {problem}", file.path)));
    }
    for entry in entries {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if (name.ends_with(".in") || name.ends_with(".ans"))
            && fresh.iter().all(|file| file.path != name)
        {
            problems.push(format!("{name}: not part of this corpus"));
        }
    }
    Ok(problems)
}

fn rebuild(manifest: &[u8]) -> Result<(Manifest, Vec<File>)> {
    let manifest = Manifest::parse(manifest)?;
    let files = export::build(manifest.seed()?, &manifest.format, &manifest.options)?;
    Ok((manifest, files))
}

fn file_problems(
    folder: &Path,
    manifest: &Manifest,
    fresh: &File,
    bytes: &[u8],
) -> Result<Vec<String>> {
    let mut problems: Vec<String> = Vec::new();
    if fresh.path == manifest::FILE_NAME {
        // Only the content counts, so that reformatting the JSON does no harm.
        problems.extend(
            (*manifest != Manifest::parse(&fresh.bytes)?)
                .then(|| "differs from what its seed gives".into()),
        );
        return Ok(problems);
    }
    if manifest.files.iter().any(|entry| entry.path == fresh.path && entry.sha256 != sha256(bytes))
    {
        problems.push("its SHA-256 is not the manifest's".into());
    }
    if bytes != fresh.bytes {
        problems.push("differs from what the seed gives".into());
    }
    if let Some(stem) = fresh.path.strip_suffix(".in").filter(|_| manifest.format == export::PLAIN)
    {
        match Validator::new(bytes).collect::<Result<Vec<Dungeon>, ReadError>>() {
            Ok(dungeons) => {
                let (right, stored) =
                    (standard::answers(&dungeons)?, read(folder, &format!("{stem}.ans"))?);
                let is_wrong = stored.is_some_and(|stored| stored != right.as_bytes());
                problems.extend(is_wrong.then(|| format!("{stem}.ans does not hold its answers")));
            }
            Err(error) => problems.push(error.to_string()),
        }
    }
    Ok(problems)
}

fn read(folder: &Path, name: &str) -> Result<Option<Vec<u8>>> {
    let path = folder.join(name);
    match fs::read(&path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}
