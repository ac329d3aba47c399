//! A small change to a source. It adds and removes no line break, so every line keeps its number.

use std::ops::Range;

use serde::Serialize;

use super::tokens::Token;
use crate::app::debug::explain::Kind;

/// How often people make the mistake that an edit undoes.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Rarity {
    Common,
    Occasional,
    Rare,
    Unlikely,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Change {
    pub(super) range: Range<usize>,
    pub(super) line: usize,
    pub(super) text: String,
}

#[derive(Clone, Debug)]
pub(super) struct Edit {
    /// In order, and without overlap.
    pub(super) changes: Vec<Change>,
    pub(super) rarity: Rarity,
    /// The kinds of finding that such a mistake leads to.
    pub(super) finding_kinds: &'static [Kind],
}

/// A whole line that an edit changes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct ChangedLine {
    pub(crate) line: usize,
    pub(crate) before: String,
    pub(crate) after: String,
}

impl Edit {
    pub(super) fn of(
        token: &Token<'_>,
        text: impl Into<String>,
        rarity: Rarity,
        finding_kinds: &'static [Kind],
    ) -> Self {
        let change = Change { range: token.range.clone(), line: token.line, text: text.into() };
        Self { changes: vec![change], rarity, finding_kinds }
    }

    /// Extends the change so that it replaces everything up to `end`.
    pub(super) fn up_to(mut self, end: usize) -> Self {
        self.changes[0].range.end = end;
        self
    }

    /// One edit that makes all these changes. `None` if there is only one, or if they overlap.
    pub(super) fn joined(edits: &[&Self], rarity: Rarity) -> Option<Self> {
        let changes: Vec<Change> = edits.iter().flat_map(|edit| edit.changes.clone()).collect();
        let are_apart = changes.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
        (edits.len() > 1 && are_apart).then(|| Self {
            changes,
            rarity,
            finding_kinds: edits[0].finding_kinds,
        })
    }

    pub(super) fn applied(&self, source: &str) -> String {
        self.applied_within(source, &(0..source.len()))
    }

    /// That part of the source, with the changes that lie in it.
    pub(super) fn applied_within(&self, source: &str, part: &Range<usize>) -> String {
        let mut text = source[part.clone()].to_owned();
        for change in self.changes.iter().rev().filter(|change| change.lies_in(part)) {
            text.replace_range(
                change.range.start - part.start..change.range.end - part.start,
                &change.text,
            );
        }
        text
    }

    pub(super) fn lines(&self, source: &str) -> Vec<ChangedLine> {
        // A last line that is emptied must still count.
        let edited = self.applied(source) + "\n";
        let pairs = (1..).zip(source.lines().zip(edited.lines()));
        pairs
            .filter(|(_, (before, after))| before != after)
            .map(|(line, (before, after))| ChangedLine {
                line,
                before: before.into(),
                after: after.into(),
            })
            .collect()
    }
}

impl Change {
    pub(super) fn lies_in(&self, part: &Range<usize>) -> bool {
        part.start <= self.range.start && self.range.end <= part.end
    }
}
