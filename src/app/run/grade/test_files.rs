//! Tests that stay in their files between runs, so that memory follows the largest and not the sum.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::app::io::escape;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Reader, Test};

#[derive(Default)]
pub(crate) struct TestFiles {
    /// How the files are written.
    dialect: Dialect,
    /// By a test's name, which is its path: whether it is given as saved, and the hash of its dungeons.
    files: HashMap<String, (bool, u64)>,
    hasher: RandomState,
}

impl TestFiles {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self { dialect, ..Self::default() }
    }

    /// Returns a test with only the name, for [`Self::open`]. One that cannot be read again by that
    /// name, as from a pipe, is returned whole.
    pub(crate) fn put(&mut self, test: Test, path: &Path) -> Test {
        if path.to_str() != Some(test.name()) || !path.is_file() || path.starts_with("/dev") {
            return test;
        }
        let hash = self.hasher.hash_one(test.dungeons());
        self.files.insert(test.name().into(), (test.as_saved.is_some(), hash));
        Test::new(test.name(), Vec::new())
    }

    pub(crate) fn open(&self, test: &Test) -> Result<Test> {
        let Some(&(is_raw, hash)) = self.files.get(test.name()) else { return Ok(test.clone()) };
        let (path, name) = (Path::new(test.name()), escape::line(test.name()));
        let unreadable = || format!("cannot read {name}");
        let reader = Reader::in_dialect(File::open(path).with_context(unreadable)?, &self.dialect);
        let dungeons: Vec<Dungeon> = reader.map_while(Result::ok).collect();
        // Everyone in a class must get the same tests.
        ensure!(
            self.hasher.hash_one(&dungeons) == hash,
            "{name} has changed since the judging began"
        );
        let mut whole = Test::new(test.name(), dungeons);
        whole.as_saved =
            is_raw.then(|| fs::read(path)).transpose().with_context(unreadable)?.map(Into::into);
        Ok(whole)
    }
}
