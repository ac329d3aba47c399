//! `dungeon corpus`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;

use super::exit::{AtFault, Status, note, report, warn};
use super::values;
use crate::corpus::export::{self, FORMATS, File, LICENSES, Options};
use crate::corpus::{folder, standard, verify};
use crate::output::Output;

/// Build or check a test set, or a package for a judge
#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write the standard test set
    #[command(after_help = "\
Examples:
  dungeon corpus build tests --seed 8127401927364510293
  dungeon corpus build dungeon --format icpc --author 'Contest Jury' --time-limit 2

It replaces an earlier build, and no other file.")]
    Build {
        /// The folder to write
        dir: PathBuf,
        #[command(flatten)]
        recipe: Recipe,
    },
    /// Check a built corpus: files, hashes, format, answers, regeneration
    #[command(after_help = "Example:\n  dungeon corpus verify corpus")]
    Verify {
        /// A folder with a manifest.json
        dir: PathBuf,
    },
    /// Print one file of a build
    #[command(after_help = "Example:\n  dungeon corpus print 01-sample.in")]
    Print {
        /// Its path within the build
        file: String,
        #[command(flatten)]
        recipe: Recipe,
    },
}

#[derive(clap::Args)]
pub(super) struct Recipe {
    /// The default gives the public set; choose a large number for secret data
    #[arg(long, value_name = "N", default_value_t = standard::DEFAULT_SEED)]
    seed: u64,
    /// The judge's layout
    #[arg(long, default_value = export::PLAIN, value_parser = PossibleValuesParser::new(FORMATS.iter().map(|format| format.0)))]
    format: String,
    /// For a judge's package [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// For a judge's package [default: 256]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,
    /// For icpc, icpc-legacy and domjudge [default: dungeon-smith]
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// For icpc, icpc-legacy and domjudge [default: cc0]
    #[arg(long, alias = "licence", value_parser = LICENSES)]
    license: Option<String>,
}

impl Recipe {
    fn files(&self) -> Result<Vec<File>> {
        let options = Options {
            time_limit_ms: self.time_limit.map(|limit| limit.as_millis() as u64),
            memory_limit_mib: self.memory_limit,
            author: self.author.clone(),
            license: self.license.clone(),
        };
        export::build(self.seed, &self.format, &options)
    }
}

pub(super) fn run(command: &Command) -> Result<Status> {
    match command {
        Command::Build { dir, recipe } => build(dir, recipe)?,
        Command::Verify { dir } => match &verify::problems(dir)?[..] {
            [] => report(&format!("{}: intact\n", dir.display()))?,
            problems => {
                Err(AtFault(format!("{} is damaged\n  {}", dir.display(), problems.join("\n  "))))?
            }
        },
        Command::Print { file, recipe } => {
            let found = recipe.files()?.into_iter().find(|built| built.path == *file);
            let found = found.with_context(|| {
                format!("the build has no file {file}; its manifest.json lists them")
            })?;
            Output::save(Path::new("-"), &found.bytes)?;
        }
    }
    Ok(Status::Clean)
}

fn build(dir: &Path, recipe: &Recipe) -> Result<()> {
    let files = recipe.files()?;
    folder::install(dir, &files)?;
    let megabytes = files.iter().map(|file| file.bytes.len()).sum::<usize>() as f64 / 1e6;
    let tests = standard::COUNT;
    note(format_args!(
        "wrote {tests} tests to {} ({}, seed {}, {megabytes:.1} MB)",
        dir.display(),
        recipe.format,
        recipe.seed
    ));
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if recipe.format.starts_with("icpc")
        && !dir
            .canonicalize()?
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().iter().all(is_allowed))
    {
        warn("the ICPC tools take only a-z and 0-9 in a package's name: rename the folder");
    }
    Ok(())
}
