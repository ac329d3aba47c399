//! The two programs. Each command has a file; this one only lists them.

mod answers;
mod audit;
mod completions;
mod corpus;
mod dialect;
mod exit;
mod failure;
mod findings;
mod fmt;
mod generate;
mod input;
mod judgement;
mod layouts;
mod manual;
mod messages;
mod outputs;
mod progress;
mod sanitizers;
mod show;
mod shrink;
mod solution;
mod solve;
mod stress;
mod table;
mod test;
mod validate;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::app::run::process::supervisor;

/// Test generator, solver and stress tester for the contest problem "Dungeon Master"
#[derive(Parser)]
#[command(name = "dungeon", version, after_help = EXAMPLES, max_term_width = 100)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    /// Log each command that is built or run, and its result
    #[arg(short, long, global = true, display_order = 100)]
    verbose: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    Gen(generate::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Fmt(fmt::Args),
    Show(show::Args),
    #[command(subcommand)]
    Corpus(corpus::Command),
    Audit(audit::Args),
    Test(test::Args),
    Stress(stress::Args),
    Shrink(shrink::Args),
    Completions(completions::Args),
    Manual(manual::Args),
}

const EXAMPLES: &str = "\
Examples:
  dungeon gen --seed 1 --size 30 --count 1000 | dungeon-solve
  dungeon stress solution.cpp
  dungeon corpus build dungeon --format icpc

Exit status: 0 if all is well, 1 if the thing examined is at fault, 2 if the job could not be done,
130 if it was interrupted.";

/// Answer the dungeons on stdin, as a judge submission does
#[derive(Parser)]
#[command(name = "dungeon-solve", version, after_help = "Example:\n  dungeon-solve < tests.in")]
struct Submission {}

/// The `dungeon` program.
pub fn dungeon() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|arg| arg == supervisor::FLAG) {
        return exit::code(supervisor::serve().map(|()| exit::Status::Clean));
    }
    let CommandLine { command, verbose } = parse();
    if verbose {
        messages::be_verbose();
    }
    exit::code(match command {
        Command::Gen(args) => generate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Fmt(args) => fmt::run(&args),
        Command::Corpus(command) => corpus::run(&command),
        Command::Audit(args) => audit::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Shrink(args) => shrink::run(&args),
        Command::Completions(args) => completions::run(&args, CommandLine::command()),
        Command::Manual(_) => manual::run(CommandLine::command()),
    })
}

/// The `dungeon-solve` program.
pub fn dungeon_solve() -> ExitCode {
    parse::<Submission>();
    exit::code(solve::run(&solve::Args::default()))
}

/// Ends the program on a usage error. clap quotes arguments as they are, and a `*` may have brought
/// in a file name with an escape sequence: then its message goes through our escaping.
fn parse<P: Parser>() -> P {
    P::try_parse().unwrap_or_else(|error| {
        let args: Vec<String> =
            std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
        if args.iter().any(|arg| arg.contains(char::is_control)) && error.use_stderr() {
            messages::note(error.render());
            std::process::exit(error.exit_code());
        }
        error.exit()
    })
}
