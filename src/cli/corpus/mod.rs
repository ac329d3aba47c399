//! `dungeon corpus`

mod build;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::exit::{AtFault, Status};
use super::messages::{note, report, warn};
use super::{dialect, values};
use crate::files::{Output, STANDARD_STREAM};
use crate::package::{self, Format, Options, Order};
use crate::plan::{self, Flags, LICENSES};
use crate::testset::standard;
use crate::{TestSet, quote};

/// Build or check a test set, or a package for a judge
#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write a commented plan for a test set of your own
    #[command(after_help = "Example:\n  dungeon corpus init\n\nIt never replaces a file.")]
    Init {
        /// Where to write it
        #[arg(default_value = "dungeon.toml")]
        file: PathBuf,
    },
    /// Write the standard test set, or that of a plan
    #[command(after_help = "\
Examples:
  dungeon corpus build tests --seed 8127401927364510293
  dungeon corpus build dungeon --format icpc --author 'Contest Jury' --time-limit 2
  dungeon corpus build tests --plan dungeon.toml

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
    /// A plan from `corpus init`, in place of the standard set; flags win over its keys
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
    /// Choose a large number for secret data [default: the plan's, or 0 for the public set]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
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
    #[command(flatten)]
    dialect: dialect::Args,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(Format::ALL.map(Format::name));
    names.map(|name| Format::named(&name).expect("it is one of the names"))
}

impl OrderArgs {
    /// The flags win over the plan's keys.
    fn order(&self) -> Result<Order> {
        let mut options = Options {
            time_limit_ms: self.time_limit.map(|limit| limit.as_millis() as u64),
            memory_limit_mib: self.memory_limit,
            author: self.author.clone(),
            license: self.license.clone(),
        };
        let Some(path) = &self.plan else {
            let seed = self.seed.unwrap_or(standard::DEFAULT_SEED);
            let dialect = self.dialect.get()?;
            return Ok(Order { seed, format: self.format, options, dialect, plan: None });
        };
        let loaded = plan::load(path, Flags { seed: self.seed, dialect: self.dialect.asked()? })?;
        loaded.warnings.iter().for_each(warn);
        options.time_limit_ms = options.time_limit_ms.or(loaded.time_limit_ms);
        options.memory_limit_mib = options.memory_limit_mib.or(loaded.memory_limit_mib);
        options.author = options.author.or(loaded.author);
        options.license = options.license.or(loaded.license);
        Ok(Order {
            seed: loaded.seed,
            format: self.format,
            options,
            dialect: loaded.dialect,
            plan: Some(loaded.plan),
        })
    }
}

pub(super) fn run(command: &Command) -> Result<Status> {
    match command {
        Command::Init { file } => init(file)?,
        Command::Build { dir, order } => build::run(dir, &order.order()?)?,
        Command::Verify { dir } => verify(dir)?,
        Command::Print { file, order } => print(file, &order.order()?)?,
    }
    Ok(Status::Clean)
}

fn init(path: &Path) -> Result<()> {
    let text = plan::template(rand::random());
    if path == Path::new(STANDARD_STREAM) {
        return report(&text);
    }
    let name = quote::path(path);
    Output::save_new(path, text.as_bytes())?;
    let plan = quote::shell_path(path);
    note(format_args!("wrote {name}; edit it, and run: dungeon corpus build tests --plan {plan}"));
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
    let built =
        order.make()?.files.into_iter().find(|file| file.path == path).map(|file| file.bytes);
    // The reports of `test` also name the tests that it runs after the public set.
    let extra = || {
        let set = TestSet::thorough(&order.dialect);
        let test = set.tests().find(|test| Some(test.name()) == path.strip_suffix(".in"))?;
        let is_public = order.plan.is_none() && order.seed == standard::DEFAULT_SEED;
        (is_public && order.format == Format::Plain)
            .then(|| order.dialect.file(test.dungeons()).into_bytes())
    };
    let bytes = built.or_else(extra);
    let bytes = bytes
        .with_context(|| format!("the build has no file {path}; its manifest.json lists them"))?;
    Output::save(Path::new(STANDARD_STREAM), &bytes)
}
