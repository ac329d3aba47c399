//! Builds a Java source whatever its file, classes and package are called.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::solution::build;

pub(super) fn command(source: &Path, folder: &Path, memory: u64) -> Result<Vec<OsString>> {
    let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
    let classes = folder.join("classes");
    let compile = |name: &str| {
        let copy = folder.join(format!("{name}.java"));
        fs::write(&copy, text.trim_start_matches('\u{feff}'))?;
        build(
            Command::new("javac")
                .args(["-J-Duser.language=en", "-encoding", "UTF-8", "-d"])
                .arg(&classes)
                .arg(&copy),
        )?;
        anyhow::Ok(name.to_owned())
    };
    // javac wants the file named after its public class, and says which that is.
    let name =
        compile(&source.file_stem().unwrap_or_default().to_string_lossy()).or_else(|error| {
            match wanted_name(&error.to_string()) {
                Some(name) => compile(name),
                None => Err(error),
            }
        })?;

    let mut mains: Vec<PathBuf> = Vec::new();
    find_mains(&classes, &mut mains)?;
    let main = mains.iter().min_by_key(|class| {
        (![&name, "Main"].iter().any(|name| class.file_stem() == Some(name.as_ref())), *class)
    });
    let main = main.context("it has no `main` method")?.strip_prefix(&classes)?.with_extension("");
    let heap = format!("-Xmx{}m", memory >> 20);
    let flags = [
        "java",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xss256m",
        &heap,
        "-DONLINE_JUDGE=true",
        "-cp",
    ];
    let class = main.to_string_lossy().replace(std::path::MAIN_SEPARATOR, ".");
    Ok(flags.into_iter().map(OsString::from).chain([classes.into(), class.into()]).collect())
}

fn wanted_name(complaint: &str) -> Option<&str> {
    let (name, _) =
        complaint.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c)).then_some(name)
}

/// The class files whose constants name a `main` that takes an array of strings.
fn find_mains(folder: &Path, mains: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find_mains(&path, mains)?;
            continue;
        }
        let constants = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
        if constants.contains("\0\x04main") && constants.contains("([Ljava/lang/String;)V") {
            mains.push(path);
        }
    }
    Ok(())
}
