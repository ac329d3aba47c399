//! Builds a Java source whatever its file, classes and package are called.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::solution::build;

pub(super) fn command(source: &Path, folder: &Path, memory: u64) -> Result<Vec<OsString>> {
    let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
    let (classes, name) = (folder.join("classes"), public_class(&text).unwrap_or("Main"));
    // javac wants the file named after its public class, and no byte-order mark.
    let copy = folder.join(format!("{name}.java"));
    fs::write(&copy, text.trim_start_matches('\u{feff}'))?;
    build(Command::new("javac").args(["-encoding", "UTF-8", "-d"]).arg(&classes).arg(&copy))?;

    let mut mains: Vec<PathBuf> = Vec::new();
    find_mains(&classes, &mut mains)?;
    let main = mains.iter().min_by_key(|class| (class.file_stem() != Some(name.as_ref()), *class));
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

/// The name of the public class that is outside all braces.
fn public_class(text: &str) -> Option<&str> {
    let (mut depth, mut after_public) = (0_usize, false);
    for line in text.lines().map(|line| line.split("//").next().unwrap_or_default()) {
        let mut words = line
            .split(|c: char| !c.is_alphanumeric() && !"_$".contains(c))
            .filter(|word| !word.is_empty());
        while let Some(word) = words.next().filter(|_| depth == 0) {
            if word == "class" && after_public {
                return words.next();
            }
            after_public = word == "public" || after_public && word == "final";
        }
        depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
    }
    None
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
