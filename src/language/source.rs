//! A solution's text, and the places in it that compilers and runtimes name.

use std::path::{Path, PathBuf};

pub(crate) struct Source {
    /// As the user has named it.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// What was built: the user's file or a copy.
    built: PathBuf,
}

impl Source {
    pub(super) fn new(path: &Path, text: &[u8], built: PathBuf) -> Self {
        Self { path: path.into(), text: String::from_utf8_lossy(text).into_owned(), built }
    }

    /// Counted from 1.
    pub(crate) fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The numbers of the lines that a message names, as `a.c:7` or as `a.py", line 7`.
    pub(crate) fn lines_named_in(&self, message: &str) -> Vec<usize> {
        let names = [&self.path, &self.built].map(|path| path.file_name().unwrap_or_default());
        let named = |line: &str| names.iter().find_map(|name| after(line, &name.to_string_lossy()));
        message.lines().filter_map(named).collect()
    }

    /// A message that names the user's source, and not our copy.
    pub(super) fn with_their_name(&self, message: &str) -> String {
        message.replace(&self.built.display().to_string(), &self.path.display().to_string())
    }
}

/// The number that follows a file's whole name.
fn after(line: &str, name: &str) -> Option<usize> {
    line.match_indices(name).find_map(|(at, _)| {
        let rest = &line[at + name.len()..];
        let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
        let is_whole =
            !line[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_');
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lines_of_the_source_are_found() {
        let source = Source::new(Path::new("in/ue.py"), b"", "/tmp/Main.java".into());
        let message = "File \"in/ue.py\", line 7, in f\nFile \"queue.py\", line 8\n\
                       at Main.f(Main.java:9)\nue.py: In function\nue.py:10:2: warning";
        assert_eq!(source.lines_named_in(message), [7, 9, 10]);
    }
}
