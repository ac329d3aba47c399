//! The two programs. Each command has a file; this one only lists them.

mod audit;
mod completions;
mod corpus;
mod draw;
mod exit;
mod failure;
mod fmt;
mod generate;
mod input;
mod progress;
mod show;
mod shrink;
mod solution;
mod solve;
mod stress;
mod table;
mod test;
mod validate;
mod values;
mod verdict;

use std::process::ExitCode;

use clap::Parser;

use crate::run::supervisor;

/// Test generator, solver and stress tester for the contest problem "Dungeon Master"
#[derive(Parser)]
#[command(name = "dungeon", version, after_help = EXAMPLES, max_term_width = 100)]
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
}

const EXAMPLES: &str = "\
Examples:
  dungeon gen --seed 1 --size 30 --count 1000 | dungeon-solve
  dungeon stress solution.cpp
  dungeon corpus build dungeon --format icpc

Exit status: 0 if all is well, 1 if the thing examined is at fault, 2 if the job could not be done.";

/// Answer the dungeons on stdin, as a judge submission does
#[derive(Parser)]
#[command(name = "dungeon-solve", version, after_help = "Example:\n  dungeon-solve < tests.in")]
struct Submission {}

/// The `dungeon` program.
pub fn dungeon() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|arg| arg == supervisor::FLAG) {
        return exit::code(supervisor::serve().map(|()| exit::Status::Clean));
    }
    exit::code(match Command::parse() {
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
        Command::Completions(args) => completions::run(&args),
    })
}

/// The `dungeon-solve` program.
pub fn dungeon_solve() -> ExitCode {
    Submission::parse();
    exit::code(solve::run(&solve::Args::default()))
}
