//! Everything that an exporter may put in a package.

use anyhow::Result;

use super::file::{File, answer_file};
use super::options::{Options, seconds};
use crate::{Test, TestSet, to_text};

pub(super) const TITLE: &str = "Dungeon Master";
pub(super) const STATEMENT: &str = include_str!("templates/statement.md");

/// A judge's files change only to correct a wrong result, and packages from before still verify.
#[derive(Clone, Copy)]
pub(super) enum Edition {
    First,
    Corrected,
}

pub(super) struct Problem {
    pub(super) edition: Edition,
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
    pub(super) purpose: String,
    pub(super) input: String,
    pub(super) answers: String,
}

impl Case {
    /// `STEM.in`, and the answers with their own extension.
    pub(super) fn files(&self, stem: &str, extension: &str) -> [File; 2] {
        [
            File::new(format!("{stem}.in"), &self.purpose, &*self.input),
            File::new(format!("{stem}.{extension}"), "The answers", &*self.answers),
        ]
    }
}

impl Problem {
    /// `identity` is a hash of all that the package depends on.
    pub(super) fn new(
        set: &TestSet,
        options: &Options,
        identity: &str,
        edition: Edition,
    ) -> Result<Self> {
        let case = |test: &Test| {
            let (input, answers) = (to_text(test.dungeons()), answer_file(test.dungeons())?);
            Ok(Case { name: test.name().into(), purpose: test.purpose().into(), input, answers })
        };
        Ok(Self {
            edition,
            cases: set.tests().map(case).collect::<Result<Vec<Case>>>()?,
            time_limit_ms: options.time_limit_ms.unwrap_or(1000),
            memory_limit_mib: options.memory_limit_mib.unwrap_or(256),
            author: options.author.clone().unwrap_or_else(|| "dungeon-smith".into()),
            license: options.license.clone().unwrap_or_else(|| "cc0".into()),
            uuid: uuid(identity),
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

/// The two 8s mark a custom UUID of the usual variant (RFC 9562), and the rest is from the hash.
fn uuid(hash: &str) -> String {
    format!(
        "{}-{}-8{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    )
}
