//! Which of a file's dungeons a page holds.

use crate::Dungeon;

// A page within both is a few megabytes at worst, and opens at once.
const MOST_DUNGEONS: usize = 1000;
const MOST_CELLS: usize = 1_000_000;

/// The first dungeons of a file, and the one to show first wherever it is.
pub(crate) struct Selection {
    /// Counted from 1.
    first_shown: u64,
    leading: Vec<Dungeon>,
    /// The one to show first, if it is not among the leading ones.
    straggler: Option<Dungeon>,
    dungeons_seen: u64,
    cells_seen: usize,
}

impl Selection {
    /// `first_shown` is counted from 1.
    pub(crate) fn new(first_shown: u64) -> Self {
        Self { first_shown, leading: Vec::new(), straggler: None, dungeons_seen: 0, cells_seen: 0 }
    }

    /// `first_shown` is counted from 1.
    pub(crate) fn of(file: &[Dungeon], first_shown: u64) -> Self {
        let mut selection = Self::new(first_shown);
        file.iter().for_each(|dungeon| selection.offer(dungeon));
        selection
    }

    /// Takes note of the file's next dungeon.
    pub(crate) fn offer(&mut self, dungeon: &Dungeon) {
        self.dungeons_seen += 1;
        self.cells_seen = self.cells_seen.saturating_add(dungeon.size().cells());
        if self.leading.len() < MOST_DUNGEONS && self.cells_seen <= MOST_CELLS {
            self.leading.push(dungeon.clone());
        } else if self.dungeons_seen == self.first_shown {
            self.straggler = Some(dungeon.clone());
        }
    }

    /// How many dungeons the file has.
    pub(crate) fn count(&self) -> u64 {
        self.dungeons_seen
    }

    /// The dungeon to show first, if the file has it.
    pub(crate) fn chosen(&self) -> Option<&Dungeon> {
        self.held().find(|&(number, _)| number == self.first_shown).map(|(_, dungeon)| dungeon)
    }

    pub(super) fn first_shown(&self) -> u64 {
        self.first_shown
    }

    /// Each with its number in the file.
    pub(super) fn held(&self) -> impl Iterator<Item = (u64, &Dungeon)> {
        let straggler = self.straggler.iter().map(|dungeon| (self.first_shown, dungeon));
        (1..).zip(&self.leading).chain(straggler)
    }

    /// How much of the file is held, in words.
    pub(super) fn extent(&self) -> String {
        let (count, leading) = (self.count(), self.leading.len());
        if self.held().count() as u64 == count {
            return if count == 1 { "1 dungeon".into() } else { format!("{count} dungeons") };
        }
        let straggler =
            self.straggler.as_ref().map(|_| format!(", and number {}", self.first_shown));
        format!(
            "The first {leading} of {count} dungeons{}. A page holds {MOST_DUNGEONS} dungeons or \
             {MOST_CELLS} cells; the flag <code>--case N</code> of <code>dungeon show</code> adds any other.",
            straggler.unwrap_or_default()
        )
    }
}
