//! `dungeon corpus`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::exit::{AtFault, Status};
use super::messages::{note, report, warn};
use super::values;
use crate::files::{Output, STANDARD_STREAM};
use crate::package::install::install;
use crate::package::{self, Format, LICENSES, Options, Order};
use crate::quote;
use crate::testset::standard;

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
        order: OrderArgs,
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
        order: OrderArgs,
    },
}

#[derive(clap::Args)]
pub(super) struct OrderArgs {
    /// The default gives the public set; choose a large number for secret data
    #[arg(long, value_name = "N", default_value_t = standard::DEFAULT_SEED)]
    seed: u64,
    /// The judge's layout
    #[arg(long, default_value_t = Format::Plain, value_parser = formats())]
    format: Format,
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

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(Format::ALL.map(Format::name));
    names.map(|name| Format::named(&name).expect("it is one of the names"))
}

impl OrderArgs {
    fn order(&self) -> Order {
        let options = Options {
            time_limit_ms: self.time_limit.map(|limit| limit.as_millis() as u64),
            memory_limit_mib: self.memory_limit,
            author: self.author.clone(),
            license: self.license.clone(),
        };
        Order { seed: self.seed, format: self.format, options }
    }
}

pub(super) fn run(command: &Command) -> Result<Status> {
    match command {
        Command::Build { dir, order } => build(dir, &order.order())?,
        Command::Verify { dir } => verify(dir)?,
        Command::Print { file, order } => print(file, &order.order())?,
    }
    Ok(Status::Clean)
}

fn build(dir: &Path, order: &Order) -> Result<()> {
    let package = order.make()?;
    install(dir, &package.files)?;
    let megabytes = package.files.iter().map(|file| file.bytes.len()).sum::<usize>() as f64 / 1e6;
    let (tests, Order { seed, format, .. }) = (package.set.tests().count(), order);
    let dir_name = quote::path(dir);
    note(format_args!(
        "wrote {tests} tests to {dir_name} ({format}, seed {seed}, {megabytes:.1} MB)"
    ));
    if *format != Format::Plain && *seed == standard::DEFAULT_SEED {
        warn("these are the public tests, which anyone can print: choose a large --seed");
    }
    package.warnings(dir).iter().for_each(warn);
    Ok(())
}

fn verify(dir: &Path) -> Result<()> {
    let (findings, dir_name) = (package::verify::verify(dir)?, quote::path(dir));
    if let [first, rest @ ..] = &findings.unchecked[..] {
        let more =
            if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        warn(format_args!("not in the manifest, and not checked: {}{more}", quote::path(first)));
    }
    if findings.is_outdated {
        warn("this release corrects the judge's settings in this package: build it again");
    }
    if !findings.problems.is_empty() {
        let problems = findings.problems.join("\n  ");
        return Err(AtFault(format!("{dir_name} is damaged\n  {problems}")).into());
    }
    report(&format!("{dir_name}: intact\n"))
}

fn print(path: &str, order: &Order) -> Result<()> {
    let file = order.make()?.files.into_iter().find(|file| file.path == path);
    let file = file
        .with_context(|| format!("the build has no file {path}; its manifest.json lists them"))?;
    Output::save(Path::new(STANDARD_STREAM), &file.bytes)
}
