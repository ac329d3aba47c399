//! `dungeon audit`

mod report;
mod top_up;

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::exit::Status;
use super::messages::{report, warn};
use super::progress::Progress;
use super::{answers, dialect, input, outputs, table, values};
use crate::authoring::audit::census::Census;
use crate::authoring::audit::showing::can_show;
use crate::authoring::test_set::Bounds;
use crate::dungeon::cells_in;
use crate::{Audit, Fault, SizeRange};

/// The faults that take long do so on different files, so files are held up to about this size for
/// them to work on side by side.
const BATCH_BYTES: usize = 4 << 20;
/// Only a few faults take long, and each job needs memory of its own.
const MOST_JOBS: usize = 4;

/// Report which known faults a test set catches, and check its answer files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon audit corpus
  dungeon gen --seed 1 --count 200 | dungeon audit -
  dungeon audit old-tests --top-up more-tests --max-dungeons 20

It exits with 1 if an answer file is wrong, or a fault survives that --top-up has not dealt with.")]
pub(super) struct Args {
    /// Files, or folders to search for tests; - is stdin
    #[arg(value_name = "PATH", default_value = input::STDIN)]
    paths: Vec<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Write a few small tests to DIR that catch the survivors; it replaces no file
    #[arg(long, value_name = "DIR")]
    top_up: Option<PathBuf>,
    /// The sizes that the new tests may have, as for gen [default: 1-30]
    #[arg(long, requires = "top_up")]
    size: Option<SizeRange>,
    /// The most dungeons in one new test
    #[arg(long, value_name = "N", requires = "top_up", value_parser = clap::value_parser!(u32).range(1..))]
    max_dungeons: Option<u32>,
    #[command(flatten)]
    dialect: dialect::Args,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    args.top_up.as_deref().map(outputs::check_is_outside_any_build).transpose()?;
    let tests = input::tests(&args.paths, &args.dialect)?;
    let (_, dialect) = tests.first().expect("there is a path, and a folder has a test");
    let max_dungeons = dialect.max_dungeons().or(args.max_dungeons.map(|cap| cap as usize));
    let bounds = Bounds { sizes: args.size.unwrap_or_default(), max_dungeons };
    bounds.check()?;
    let (faults, left_out): (Vec<Fault>, Vec<Fault>) =
        Fault::all().partition(|&fault| can_show(fault, dialect));
    let (mut audit, mut census) = (Audit::for_faults(faults), Census::new());
    let (mut wrong, mut answered) = (Vec::new(), 0);
    let mut progress = Progress::new();
    let (mut batch, mut batch_bytes, jobs) =
        (Vec::new(), 0, values::job_count(None).min(MOST_JOBS));
    for (pair, dialect) in &tests {
        let left = audit.survivors().len();
        progress.update(|| format!("{}: {left} faults to go", input::name(&pair.input)));
        let test = input::read_test(&pair.input, dialect)?;
        census.add(&test);
        if let Some(path) = &pair.answers {
            wrong.extend(answers::check(path, test.dungeons(), dialect)?);
            answered += 1;
        }
        batch_bytes += cells_in(test.dungeons()) + size_of_val(test.dungeons());
        batch.push(test);
        if batch_bytes >= BATCH_BYTES {
            audit.add_all(&std::mem::take(&mut batch), jobs);
            batch_bytes = 0;
        }
    }
    audit.add_all(&batch, jobs);
    progress.update(|| "topping up".into());
    let added =
        args.top_up.as_deref().map(|dir| top_up::write(dir, audit.survivors(), bounds, dialect));
    let added = added.transpose()?;
    drop(progress);

    if (1..census.files).contains(&answered) {
        warn(format_args!(
            "{} test(s) have no answer file that we could find",
            census.files - answered
        ));
    }
    if args.json {
        let mut value = report::to_json(&audit, &census);
        value["answer_files"] = json!(answered);
        value["wrong_answer_files"] = json!(wrong);
        value["left_out"] = left_out.iter().map(Fault::name).collect();
        value["top_up"] = json!(added);
        report(&table::json(&value)?)?;
    } else {
        let added = added.as_ref().map(top_up::Added::text).unwrap_or_default();
        let left_out = match left_out.len() {
            0 => String::new(),
            count => format!("{count} more cannot show in this dialect, and are left out.\n"),
        };
        report(
            &(report::text(&audit, &census)
                + &left_out
                + &answers::text(answered, &wrong)
                + &added),
        )?;
    }
    Ok(Status::clean_if(wrong.is_empty() && (audit.survivors().is_empty() || added.is_some())))
}
