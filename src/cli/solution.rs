//! The arguments that name a solution and its limits.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::values;
use crate::run::{Overrides, Solution};

#[derive(clap::Args)]
#[group(id = "solution_args")]
pub(super) struct Args {
    /// A .c, .cpp, .rs, .java or .py source, or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    solution: Option<PathBuf>,
    /// Or any command, after --
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Build C and C++ with the address and undefined-behaviour sanitizers
    #[arg(long)]
    sanitize: bool,
    /// CPU time for one file [default: 1; Java 3; Python and --sanitize 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// Peak memory [default: 64; Java and Python 512; --sanitize 1024]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory_limit: Option<u64>,
    /// Output for one file [default: 8]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    output_limit: Option<u64>,
}

impl Args {
    pub(super) fn build(&self) -> Result<Solution> {
        let asked = Overrides {
            time: self.time_limit,
            memory_mib: self.memory_limit,
            output_mib: self.output_limit,
            sanitize: self.sanitize,
        };
        match &self.solution {
            Some(file) => Solution::from_file(file, asked),
            None => Solution::from_command(&self.command, asked),
        }
    }

    /// A command line that judges this solution, within these limits, on one file.
    pub(super) fn replay(&self, input: &Path) -> String {
        let mut words = vec!["dungeon test --corpus".into(), quoted_path(input)];
        words.extend(self.sanitize.then(|| "--sanitize".into()));
        words.extend(self.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
        words.extend(self.memory_limit.map(|limit| format!("--memory-limit {limit}")));
        words.extend(self.output_limit.map(|limit| format!("--output-limit {limit}")));
        words.push(self.solution.as_deref().map_or("--".into(), quoted_path));
        words.extend(self.command.iter().map(|word| quoted(word)));
        words.join(" ")
    }
}

fn quoted_path(path: &Path) -> String {
    let looks_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    quoted(Path::new(if looks_like_an_option { "." } else { "" }).join(path).as_os_str())
}

fn quoted(word: &OsStr) -> String {
    // Only a NUL cannot be quoted, and no argument holds one.
    shlex::try_quote(&word.to_string_lossy()).unwrap_or_default().into_owned()
}
