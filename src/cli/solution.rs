//! The arguments that name a solution and its limits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::messages::note;
use super::{dialect, values};
use crate::judge::Rules;
use crate::language::{Overrides, Planned, Sanitized, Solution};
use crate::quote;
use crate::text::dialect::Dialect;

/// One solution, and how to run it.
#[derive(clap::Args)]
#[group(id = "solution_args")]
pub(super) struct Args {
    /// A source in C, C++, Rust, Pascal, Go, Java, Kotlin, C#, JavaScript or Python, or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    pub(super) running: Running,
}

#[derive(clap::Args)]
pub(super) struct Running {
    /// Or any command, after --
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Build C and C++ with the address and undefined-behaviour sanitizers
    #[arg(long)]
    sanitize: bool,
    /// CPU time for one file [default: 1; Java, Kotlin and C# 3; Go 5; scripts and --sanitize 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// Peak memory [default: 64; 512 where the time is more than 1; --sanitize 1024]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,
    /// Output for one file [default: 8, or twice a longer answer]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    output_limit: Option<u64>,
    /// The stack; many judges give 8, and some 1 [default: 256]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    stack_limit: Option<u64>,
    /// Compare the output byte for byte, and forgive no trailing whitespace
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    pub(super) dialect: dialect::Args,
}

impl Args {
    pub(super) fn build(&self) -> Result<Solution> {
        self.running.build(self.solution.as_deref(), self.running.overrides())
    }

    pub(super) fn start_sanitized(&self) -> Sanitized {
        Sanitized::start(self.solution.as_deref(), self.running.overrides())
    }

    /// Those that the arguments name.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        self.solution.as_deref().into_iter().chain(self.running.dialect.argument())
    }

    /// A command line that judges this solution, within these limits, on one file.
    pub(super) fn replay(&self, input: &Path) -> String {
        self.replay_with(input, None, self.running.dialect.argument())
    }

    /// The same in this dialect, and with a copy of the source if there is one.
    pub(super) fn replay_with(
        &self,
        input: &Path,
        copy: Option<&Path>,
        dialect: Option<&Path>,
    ) -> String {
        let running = &self.running;
        let mut words = vec![
            format!("dungeon test{} --corpus", dialect::flag(dialect)),
            quote::shell_path(input),
        ];
        words.extend(running.sanitize.then(|| "--sanitize".into()));
        words.extend(
            running.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())),
        );
        words.extend(running.memory_limit.map(|limit| format!("--memory-limit {limit}")));
        words.extend(running.output_limit.map(|limit| format!("--output-limit {limit}")));
        words.extend(running.stack_limit.map(|limit| format!("--stack-limit {limit}")));
        words.extend(running.strict.then(|| "--strict".into()));
        words.push(match copy.or(self.solution.as_deref()) {
            Some(file) => quote::shell_path(file),
            None => format!("-- {}", running.command_line()),
        });
        words.join(" ")
    }
}

impl Running {
    pub(super) fn overrides(&self) -> Overrides {
        Overrides {
            time: self.time_limit,
            memory_mib: self.memory_limit,
            output_mib: self.output_limit,
            stack_mib: self.stack_limit,
            sanitize: self.sanitize,
            planned: Planned::default(),
        }
    }

    /// `dialect` serves if none was asked for.
    pub(super) fn rules(&self, dialect: Option<Dialect>) -> Result<Rules> {
        let dialect = self.dialect.asked()?.or(dialect).unwrap_or_default();
        Ok(Rules { dialect, is_strict: self.strict })
    }

    /// Without a file, the solution is the command.
    pub(super) fn build(&self, file: Option<&Path>, asked: Overrides) -> Result<Solution> {
        let Some(file) = file else { return Solution::from_command(&self.command, asked) };
        let solution = Solution::from_file(file, asked)?;
        if !solution.concessions.is_empty() {
            let (name, concessions) = (quote::path(file), solution.concessions.join(", "));
            note(format_args!("note: {name} builds only with {concessions}"));
        }
        solution.cautions().for_each(note);
        Ok(solution)
    }

    pub(super) fn command_line(&self) -> String {
        self.command.iter().map(|word| quote::shell_word(word)).collect::<Vec<String>>().join(" ")
    }
}
