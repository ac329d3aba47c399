//! Checks a built package against its manifest, the format, the solvers and a fresh build.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};

use super::file::{File, answer_file};
use super::manifest::{self, Manifest, TooNew};
use super::problem::Edition;
use super::{Format, Order, archive};
use crate::files::{has_extension, sha256, walk};
use crate::plan::Plan;
use crate::{Dungeon, ReadError, Validator, quote};

#[derive(Default)]
pub(crate) struct Findings {
    /// One line for each thing that is wrong.
    pub(crate) problems: Vec<String>,
    /// Files that no judge takes for a test, and that the manifest does not list.
    pub(crate) unchecked: Vec<PathBuf>,
    /// It is as an earlier release built it, and a new build would correct a judge's settings.
    pub(crate) is_outdated: bool,
}

/// An error means that the check could not be made.
pub(crate) fn verify(folder: &Path) -> Result<Findings> {
    fs::read_dir(folder).with_context(|| format!("cannot read {}", quote::path(folder)))?;
    let mut findings = Findings::default();
    let bytes = read(folder, manifest::FILE_NAME)?;
    let (manifest, fresh) =
        match bytes.context("missing").and_then(|bytes| rebuild(folder, &bytes, &mut findings)) {
            Ok(both) => both,
            Err(error) if error.is::<TooNew>() => return Err(error),
            Err(error) => {
                findings.problems.push(format!("{}: {error:#}", manifest::FILE_NAME));
                return Ok(findings);
            }
        };
    for file in &fresh {
        let found = match read(folder, &file.path)? {
            Some(bytes) => file_problems(folder, &manifest, file, &bytes)?,
            None => vec!["missing".into()],
        };
        findings.problems.extend(found.iter().map(|problem| format!("{}: {problem}", file.path)));
    }
    find_strays(folder, &fresh, &mut findings)?;
    Ok(findings)
}

/// The manifest, and the files that its order gives in the edition that it lists.
fn rebuild(folder: &Path, bytes: &[u8], findings: &mut Findings) -> Result<(Manifest, Vec<File>)> {
    let manifest = Manifest::parse(bytes)?;
    let (seed, format, options) = (manifest.seed()?, manifest.format()?, manifest.options.clone());
    let mut order =
        Order { seed, format, options, dialect: manifest.dialect(), plan: manifest.plan.clone() };
    if let Some(plan) = &mut order.plan {
        recover_own_files(folder, &manifest, plan)?;
    }
    let mut files = order.make()?.files;
    if !manifest.lists(&files) {
        let first = order.make_edition(Edition::First)?.files;
        findings.is_outdated = manifest.lists(&first);
        if findings.is_outdated {
            files = first;
        }
    }
    Ok((manifest, files))
}

/// A manifest has only the hashes of the setter's own tests. The package has their dungeons.
fn recover_own_files(folder: &Path, manifest: &Manifest, plan: &mut Plan) -> Result<()> {
    let wanted: HashSet<String> = plan.own_files_mut().map(|file| file.sha256.clone()).collect();
    let (mut found, mut damaged): (HashMap<String, Vec<Dungeon>>, Vec<&str>) = Default::default();
    for entry in manifest.files.iter().filter(|_| !wanted.is_empty()) {
        let bytes = read(folder, &entry.path)?.unwrap_or_default();
        if sha256(&bytes) != entry.sha256 {
            damaged.push(&entry.path);
        }
        for text in archive::contents(&bytes).chain([&bytes[..]]) {
            let hash = sha256(text);
            if wanted.contains(&hash) {
                found.insert(
                    hash,
                    Validator::in_dialect(text, &manifest.dialect())
                        .collect::<Result<_, ReadError>>()?,
                );
            }
        }
    }
    for file in plan.own_files_mut() {
        let dungeons = found.get(&file.sha256).with_context(|| {
            let names = if damaged.is_empty() { "the manifest".into() } else { damaged.join(", ") };
            format!("the test from {} is lost; changed or missing: {names}", file.from)
        })?;
        file.dungeons.clone_from(dungeons);
    }
    Ok(())
}

fn find_strays(folder: &Path, fresh: &[File], findings: &mut Findings) -> Result<()> {
    let listed: HashSet<&Path> = fresh.iter().map(|file| Path::new(&file.path)).collect();
    // Elsewhere a `.out` file is more likely what somebody's solution has printed.
    let uses_out = listed.iter().any(|path| has_extension(path, &["out"]));
    let test_extensions: &[&str] = if uses_out { &["in", "ans", "out"] } else { &["in", "ans"] };
    let is_polygons =
        |inner: &Path| inner.starts_with("tests") && listed.contains(Path::new("tests/01"));
    for path in walk(folder, |_| true)? {
        let inner = path.strip_prefix(folder)?;
        if listed.contains(inner) {
            continue;
        } else if has_extension(inner, test_extensions) || is_polygons(inner) {
            findings.problems.push(format!("{}: not part of this corpus", quote::path(inner)));
        } else {
            findings.unchecked.push(inner.into());
        }
    }
    Ok(())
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
        if *manifest != Manifest::parse(&fresh.bytes)? {
            problems.push("differs from what its seed gives".into());
        }
        return Ok(problems);
    }
    let entry = manifest.files.iter().find(|entry| entry.path == fresh.path);
    if entry.is_some_and(|entry| entry.sha256 != sha256(bytes)) {
        problems.push("its SHA-256 is not the manifest's".into());
    }
    if bytes != fresh.bytes {
        problems.push("differs from what the seed gives".into());
    }
    if let Some(stem) = fresh.path.strip_suffix(".in")
        && manifest.format()? == Format::Plain
    {
        match Validator::in_dialect(bytes, &manifest.dialect())
            .collect::<Result<Vec<Dungeon>, ReadError>>()
        {
            Ok(dungeons) => {
                let right = answer_file(&dungeons, &manifest.dialect())?;
                if read(folder, &format!("{stem}.ans"))?
                    .is_some_and(|stored| stored != right.as_bytes())
                {
                    problems.push(format!("{stem}.ans does not hold its answers"));
                }
            }
            Err(error) => problems.push(error.to_string()),
        }
    }
    Ok(problems)
}

/// `None` if no file is there.
fn read(folder: &Path, name: &str) -> Result<Option<Vec<u8>>> {
    let path = folder.join(name);
    let bytes = match fs::metadata(&path) {
        Ok(found) if found.is_file() => fs::read(&path).map(Some),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(None),
    };
    bytes.with_context(|| format!("cannot read {}", quote::path(&path)))
}
