//! `dungeon manual`

use std::io;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use super::exit::Status;
use super::messages::report;

/// Print a man page that covers every command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dungeon manual > dungeon.1 && man ./dungeon.1")]
pub(super) struct Args {}

const CLOSING: &str = "\
.SH ENVIRONMENT
.TP
.B DUNGEON_NO_AVX512
If set, AVX-512 is not used. The results are the same.
.TP
.B DUNGEON_PORTABLE
If set, neither AVX2 nor AVX-512 is used. The results are the same.
.SH \"SEE ALSO\"
.B dungeon\\-solve
reads dungeons from stdin and prints their answers, as an accepted solution does.
The problem and its format are in docs/input.md, and the verdicts in docs/reports.md.
Both come with the programs.
";

pub(super) fn run(program: Command) -> Result<Status> {
    let mut program = program.disable_help_subcommand(true);
    // This gives each command its full name, and the global flags.
    program.build();
    let man = Man::new(program.clone());
    let page = [
        rendered(|page| man.render_title(page))?,
        rendered(|page| man.render_name_section(page))?,
        synopsis(&program),
        rendered(|page| man.render_options_section(page))?,
        examples(&man)?,
        sections(&program)?,
        CLOSING.into(),
    ];
    report(&page.concat())?;
    Ok(Status::Success)
}

/// A section for each command that has no subcommands. clap_mangen would give each its own page.
fn sections(command: &Command) -> Result<String> {
    if command.has_subcommands() {
        return command.get_subcommands().map(sections).collect();
    }
    let man = Man::new(command.clone());
    let parts = [
        rendered(|page| man.render_description_section(page))?.replace(".SH DESCRIPTION\n", ""),
        synopsis(command),
        rendered(|page| man.render_options_section(page))?,
        examples(&man)?,
    ];
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    Ok(format!(".SH \"{name}\"\n{}", parts.concat().replace("\n.SH ", "\n.SS ")))
}

/// The usage line from `--help`, since clap_mangen's own leaves out the `--` before a command.
fn synopsis(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    format!(".SH SYNOPSIS\n{}\n", usage.trim_start_matches("Usage: ").replace('-', "\\-"))
}

/// `.nf` and `.fi` stop man from joining the lines of the examples.
fn examples(man: &Man) -> Result<String> {
    let text = rendered(|page| man.render_extra_section(page))?;
    Ok(text.replace(".SH EXTRA\n", ".PP\n.nf\n") + ".fi\n")
}

fn rendered(render: impl Fn(&mut Vec<u8>) -> io::Result<()>) -> Result<String> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    Ok(String::from_utf8(roff)?)
}
