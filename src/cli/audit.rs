//! `dungeon audit`

use std::path::PathBuf;

use anyhow::Result;

use super::exit::{Status, report};
use super::input;
use super::progress::Progress;
use super::table::{columns, json};
use crate::corpus::audit::{Audit, Place, Range};

const DUPLICATES_SHOWN: usize = 10;

/// Report which known faults a test set catches
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon audit corpus
  dungeon gen --seed 1 --count 200 | dungeon audit -

It exits with 1 if any fault survives.")]
pub(super) struct Args {
    /// Files, or folders to search for .in files; - is stdin
    #[arg(value_name = "PATH", default_value = input::STDIN)]
    paths: Vec<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status> {
    let mut audit = Audit::new();
    let mut progress = Progress::new();
    for path in input::expand(&args.paths)? {
        progress
            .update(|| format!("{}: {} faults to go", input::name(&path), audit.survived.len()));
        audit.add(&input::name(&path), input::read_all(&path)?);
    }
    drop(progress);
    report(&if args.json { json(&audit)? } else { text(&audit) })?;
    Ok(Status::clean_if(audit.survived.is_empty()))
}

fn text(audit: &Audit) -> String {
    let place = |place: &Place| format!("{}, dungeon {}", place.file, place.dungeon);
    let caught: Vec<[String; 3]> = audit
        .caught
        .iter()
        .map(|caught| [caught.name.into(), caught.verdict.into(), place(&caught.place)])
        .collect();
    let survived: Vec<[String; 2]> = audit
        .survived
        .iter()
        .flat_map(|survivor| {
            [
                [survivor.name.into(), survivor.mistake.into()],
                [String::new(), format!("Catch it with {}", survivor.exposed_by)],
            ]
        })
        .collect();
    let mut duplicates: Vec<[String; 1]> = audit
        .duplicates
        .iter()
        .take(DUPLICATES_SHOWN)
        .map(|twin| [format!("{} repeats {}", place(&twin.place), place(&twin.same_as))])
        .collect();
    if audit.duplicates.len() > DUPLICATES_SHOWN {
        duplicates.push([format!(
            "and {} more, which --json lists",
            audit.duplicates.len() - DUPLICATES_SHOWN
        )]);
    }

    let sections = [
        ("Caught", columns(&caught, &[])),
        (
            "Survived (in an example, / ends a row, // a level and a space a dungeon)",
            columns(&survived, &[]),
        ),
        ("Duplicates", columns(&duplicates, &[])),
        ("Dungeons by cells and by answer", spread(audit)),
    ];
    let shown = sections.iter().filter(|(_, body)| !body.is_empty());
    let body: String =
        shown.map(|(title, body)| format!("{}\n{body}\n", console::style(title).bold())).collect();
    format!(
        "{body}{} dungeon(s) in {} file(s), with {} duplicate(s), catch {} of {} faults.\n",
        audit.dungeons,
        audit.files,
        audit.duplicates.len(),
        audit.caught.len(),
        audit.caught.len() + audit.survived.len()
    )
}

fn spread(audit: &Audit) -> String {
    let Some([levels, rows, across]) =
        audit.sides.map(|sides| sides.map(|[least, most]| span(least, most)))
    else {
        return String::new();
    };
    let row = |(cells, answers): (&Range, &Range)| {
        [
            span(cells.from, cells.to),
            cells.count.to_string(),
            span(answers.from, answers.to),
            answers.count.to_string(),
        ]
    };
    let mut table = vec![["cells", "count", "answer", "count"].map(String::from)];
    table.extend(audit.cells.iter().zip(&audit.answers).map(row));
    table.push([String::new(), String::new(), "trapped".into(), audit.trapped.to_string()]);
    let longest = audit.longest_answer.map_or("none".into(), |minutes| minutes.to_string());
    format!(
        "{}  Levels {levels}, rows {rows}, columns {across}. Longest answer: {longest}.\n",
        columns(&table, &[0, 1, 2, 3])
    )
}

fn span(from: usize, to: usize) -> String {
    if from == to { from.to_string() } else { format!("{from}-{to}") }
}
