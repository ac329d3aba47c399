//! Everything that an exporter may put in a package.

use anyhow::Result;

use super::File;
use super::options::{Options, seconds};
use crate::corpus::manifest::sha256;
use crate::corpus::standard;

pub(super) const TITLE: &str = "Dungeon Master";
pub(super) const STATEMENT: &str = include_str!("package/statement.md");

pub(crate) struct Problem {
    /// The first is the sample.
    pub(super) cases: Vec<Case>,
    pub(super) time_limit_ms: u64,
    pub(super) memory_limit_mib: u64,
    pub(super) author: String,
    pub(super) license: String,
    /// The same for the same seed, format and options, and otherwise different.
    pub(super) uuid: String,
}

pub(super) struct Case {
    pub(super) name: String,
    pub(super) purpose: &'static str,
    pub(super) input: String,
    pub(super) answers: String,
}

impl Case {
    /// `STEM.in`, and the answers with their own extension.
    pub(super) fn files(&self, stem: &str, extension: &str) -> [File; 2] {
        [
            File::new(format!("{stem}.in"), self.purpose, &*self.input),
            File::new(format!("{stem}.{extension}"), "The answers", &*self.answers),
        ]
    }
}

impl Problem {
    pub(super) fn new(seed: u64, format: &str, options: &Options) -> Result<Self> {
        let case = |test: standard::Test| {
            let (input, answers) = (test.input(), standard::answers(&test.dungeons)?);
            Ok(Case { name: test.name, purpose: test.purpose, input, answers })
        };
        let hash = sha256(
            format!("{} {seed} {format} {}", standard::NAME, serde_json::to_string(options)?)
                .as_bytes(),
        );
        Ok(Self {
            cases: standard::tests(seed).map(case).collect::<Result<Vec<Case>>>()?,
            time_limit_ms: options.time_limit_ms.unwrap_or(1000),
            memory_limit_mib: options.memory_limit_mib.unwrap_or(256),
            author: options.author.clone().unwrap_or_else(|| "dungeon-smith".into()),
            license: options.license.clone().unwrap_or_else(|| "cc0".into()),
            uuid: format!(
                "{}-{}-8{}-8{}-{}",
                &hash[..8],
                &hash[8..12],
                &hash[12..15],
                &hash[15..18],
                &hash[18..30]
            ),
        })
    }

    pub(super) fn seconds(&self) -> String {
        seconds(self.time_limit_ms)
    }

    /// Each case with its number, from 1.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (usize, &Case)> {
        (1..).zip(&self.cases)
    }

    /// The statement with its limits and sample, for judges that show Markdown or plain text.
    pub(super) fn statement(&self, path: &str) -> File {
        let Case { input, answers, .. } = &self.cases[0];
        let text = format!(
            "# {TITLE}\n\nTime limit: {} s. Memory limit: {} MiB.\n\n{STATEMENT}\n\
             ## Sample input\n\n```\n{input}```\n\n## Sample output\n\n```\n{answers}```\n",
            self.seconds(),
            self.memory_limit_mib
        );
        File::new(path, "The statement", text)
    }
}
