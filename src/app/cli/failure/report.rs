//! A failure, as the user reads it.

use console::style;

use super::folder::Folder;
use crate::app::cli::{dialect, findings, judgement};
use crate::app::debug::explain::Finding;
use crate::app::debug::stress::{FEW_CELLS, Failure, Reduced, Shrinking};
use crate::app::debug::suggest::{Line, Mending};
use crate::app::io::escape;
use crate::app::io::interrupt;
use crate::app::run::language::Source;
use crate::app::run::process::Limits;
use crate::dungeon::cells_in;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Fault};

const MOST_DRAWN: usize = 4;

pub(in crate::app::cli) struct Report<'a> {
    pub(super) failure: Failure,
    pub(super) reduced: Reduced,
    pub(super) findings: Vec<Finding>,
    /// The experiments were not stopped by the time or by Ctrl-C.
    pub(super) is_explained_in_full: bool,
    pub(super) cause: Option<Fault>,
    /// A dialect that the solution seems to be written for.
    pub(super) other_dialect: Option<&'static str>,
    /// `None` unless it was asked for.
    pub(super) mending: Option<Mending>,
    pub(super) source: Option<&'a Source>,
    pub(super) dialect: Dialect,
    pub(super) limits: Limits,
    pub(super) is_confined: bool,
    pub(super) seed: Option<u64>,
    pub(super) folder: Folder,
}

impl Report<'_> {
    pub(in crate::app::cli) fn text(&self) -> String {
        let Folder { path, replay, .. } = &self.folder;
        let hint = match (&self.mending, self.source) {
            (None, Some(_)) => "Add --suggest to look for an edit that mends it.\n",
            _ => "",
        };
        let names: Vec<String> = self.folder.names().map(escape::path).collect();
        let saved = findings::wrapped(
            &format!("Saved in {}: {}", escape::path(path), names.join(", ")),
            "",
            "  ",
        );
        format!("{}{hint}{saved}Replay: {replay}\n", self.account())
    }

    /// All but where it is saved.
    pub(super) fn account(&self) -> String {
        let Reduced { file, judgement, .. } = &self.reduced;
        let mut text = format!("Verdict: {}\n{}\n", self.headline(), self.shrinking());
        let drawn: Vec<usize> = if file.len() <= MOST_DRAWN {
            (0..file.len()).collect()
        } else {
            judgement::culprit(file, judgement).into_iter().collect()
        };
        text.extend(
            drawn.into_iter().map(|index| {
                judgement::drawing(file, index, &self.dialect, Some(&self.folder.show))
            }),
        );
        text += &judgement::evidence(judgement);
        text.extend(self.other_dialect.map(|name| dialect::hint(name) + "\n\n"));
        text += &findings::section("Findings", &self.findings, self.source);
        if self.findings.is_empty() {
            text += match self.is_explained_in_full {
                true => "No experiment has shown the cause.\n\n",
                false => "The experiments were stopped before any had shown the cause.\n\n",
            };
        }
        if let Some(fault) = self.cause {
            text += &format!("Likely cause: {}\n  {}.\n\n", fault.name(), fault.mistake());
        }
        text + &self.mending.as_ref().map(suggestion).unwrap_or_default()
    }

    pub(super) fn headline(&self) -> String {
        format!(
            "{} on {}",
            judgement::headline(&self.reduced.judgement),
            escape::line(&self.failure.origin)
        )
    }

    fn shrinking(&self) -> String {
        let measure =
            |file: &[Dungeon]| format!("{} dungeon(s) of {} cells", file.len(), cells_in(file));
        let (before, after) = (&self.failure.file, &self.reduced.file);
        let gain = (before != after)
            .then(|| format!("Shrunk from {} to {}.\n", measure(before), measure(after)));
        gain.unwrap_or_default()
            + match self.reduced.shrinking {
                Shrinking::Complete => "",
                Shrinking::OutOfTime if cells_in(after) <= FEW_CELLS => "",
                Shrinking::OutOfTime if before == after => {
                    "Shrinking ran out of time before any gain; --shrink-time gives it more.\n"
                }
                Shrinking::OutOfTime => "Shrinking ran out of time; --shrink-time gives it more.\n",
                Shrinking::Interrupted => "Shrinking was interrupted; this is the best so far.\n",
                Shrinking::Flaky => {
                    "The failure is flaky: the same input does not always fail this way. Look for memory \
                     that is never set,\nfor randomness, or for a run close to a limit.\n"
                }
            }
    }
}

fn suggestion(mending: &Mending) -> String {
    let diff = |Line { line, before, after }: &Line| {
        let (before, after) =
            (format!("- {}", escape::line(before)), format!("+ {}", escape::line(after)));
        format!("  line {line}\n  {}\n  {}\n", style(before).red(), style(after.trim_end()).green())
    };
    match mending {
        Mending::Found(lines) => format!(
            "Suggested edit\n{}  With it, a copy passes the standard set and a burst of random dungeons.\n  \
             That is evidence, not proof. Your file is unchanged.\n\n",
            lines.iter().map(diff).collect::<String>()
        ),
        Mending::Nothing { tried, of } if interrupt::requested() => {
            format!("The search for an edit was interrupted after {tried} of {of}.\n\n")
        }
        Mending::Nothing { tried: 0, of: 1.. } => {
            "The time was up before any edit was tried; --suggest-time gives it more.\n\n".into()
        }
        Mending::Nothing { tried, of } if tried < of => {
            format!(
                "No edit was found in {tried} of {of} small ones; --suggest-time gives it more time.\n\n"
            )
        }
        Mending::Nothing { of, .. } => {
            format!(
                "None of {of} small edits mends it. It may take a larger change, or several.\n\n"
            )
        }
        Mending::Impossible(reason) => format!("No edit can be suggested: {reason}.\n\n"),
    }
}
