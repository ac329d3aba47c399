//! Java and Kotlin, whatever their files, classes and packages are called.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use super::workshop::{Attempt, DoesNotBuild, Workshop, tool};
use crate::files;
use crate::process::MIB;

const JDK: &str = "a Java development kit";

pub(super) fn java(workshop: &mut Workshop<'_>) -> Result<Command> {
    let (javac, classes) = (tool(&["javac"], JDK)?, workshop.folder.join("classes"));
    let mut name = workshop.source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut compile = |name: &str| -> Result<Attempt> {
        workshop.copy_as(&format!("{name}.java"))?;
        let mut command = Command::new(&javac);
        // The quick JIT alone takes a third off its time.
        command.arg("-J-XX:TieredStopAtLevel=1");
        command.args(["-J-Duser.language=en", "-encoding", "UTF-8", "-d"]).arg(&classes);
        workshop.attempt(command.arg(&workshop.source))
    };
    let mut attempt = compile(&name)?;
    if let Some(wanted) = wanted_name(&attempt.messages) {
        name = wanted.into();
        attempt = compile(&name)?;
    }
    if !attempt.is_built {
        return Err(attempt.into_error());
    }
    let mut command = virtual_machine(workshop)?;
    command.arg("-cp").arg(&classes).arg(main_class(&classes, &name)?);
    Ok(command)
}

pub(super) fn kotlin(workshop: &mut Workshop<'_>) -> Result<Command> {
    let mut kotlinc = Command::new(tool(&["kotlinc"], "Kotlin's command-line compiler")?);
    workshop.copy_as("Main.kt")?;
    let jar = workshop.folder.join("solution.jar");
    // Its script gives it a heap that is too small. The quick JIT alone halves its time.
    kotlinc.args(["-J-Xmx1g", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-include-runtime", "-d"]);
    kotlinc.current_dir(workshop.folder);
    workshop.compile(kotlinc.arg(&jar).arg(&workshop.source))?;
    let mut command = virtual_machine(workshop)?;
    command.arg("-jar").arg(jar);
    Ok(command)
}

fn virtual_machine(workshop: &Workshop<'_>) -> Result<Command> {
    let mut command = Command::new(tool(&["java"], JDK)?);
    // One thread for the collector, as we count CPU time; and no file left in the system's folder.
    command.args(["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
    // A JVM takes no larger stack.
    command.arg(format!("-Xss{}m", (workshop.limits.stack / MIB).min(1024)));
    command.args(["-DONLINE_JUDGE=true", "-DBOJ=1"]);
    command.arg(format!("-Xmx{}m", workshop.limits.memory / MIB));
    Ok(command)
}

/// javac wants the file named after its public class, and says which that is.
fn wanted_name(complaint: &str) -> Option<&str> {
    let (_, rest) = complaint.split_once("should be declared in a file named ")?;
    let (name, _) = rest.split_once(".java")?;
    name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c)).then_some(name)
}

/// Of the classes with a `main`, the one named as the file or `Main`, or else the first.
fn main_class(classes: &Path, file_name: &str) -> Result<String> {
    let mut mains: Vec<PathBuf> = Vec::new();
    for class in files::walk(classes, |_| true)? {
        // Among its constants are a name of four bytes, and the type of `main`.
        let constants = String::from_utf8_lossy(&fs::read(&class)?).into_owned();
        if constants.contains("\0\x04main") && constants.contains("([Ljava/lang/String;)V") {
            mains.push(class.strip_prefix(classes)?.with_extension(""));
        }
    }
    let is_expected = |class: &&PathBuf| class.ends_with(file_name) || class.ends_with("Main");
    let Some(main) = mains.iter().find(is_expected).or(mains.first()) else {
        bail!(DoesNotBuild("it has no `main` method".into()));
    };
    Ok(main.to_string_lossy().replace(MAIN_SEPARATOR, "."))
}
