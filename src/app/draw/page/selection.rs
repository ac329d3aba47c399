//! Chooses which of a file's dungeons to include in a page.

use crate::Dungeon;
use crate::app::io::words::counted;

// A page within both limits is a few megabytes at worst, and opens at once.
const MAX_DUNGEONS: usize = 1000;
const MAX_CELLS: usize = 1_000_000;

/// The first dungeons of a file, and the one to show first wherever it is.
pub(crate) struct Selection {
    /// Counted from 1.
    first_shown: u64,
    leading: Vec<Dungeon>,
    /// The one to show first, if it is not among the leading ones.
    extra: Option<Dungeon>,
    dungeons_seen: u64,
    cells_seen: usize,
}

impl Selection {
    /// `first_shown` is counted from 1.
    pub(crate) fn new(first_shown: u64) -> Self {
        Self { first_shown, leading: Vec::new(), extra: None, dungeons_seen: 0, cells_seen: 0 }
    }

    /// `first_shown` is counted from 1.
    pub(crate) fn of(file: &[Dungeon], first_shown: u64) -> Self {
        let mut selection = Self::new(first_shown);
        file.iter().for_each(|dungeon| selection.offer(dungeon));
        selection
    }

    /// Counts the file's next dungeon, and includes it if there is room.
    pub(crate) fn offer(&mut self, dungeon: &Dungeon) {
        self.dungeons_seen += 1;
        self.cells_seen = self.cells_seen.saturating_add(dungeon.size().cells());
        if self.leading.len() < MAX_DUNGEONS && self.cells_seen <= MAX_CELLS {
            self.leading.push(dungeon.clone());
        } else if self.dungeons_seen == self.first_shown {
            self.extra = Some(dungeon.clone());
        }
    }

    /// How many dungeons the file has.
    pub(crate) fn count(&self) -> u64 {
        self.dungeons_seen
    }

    /// The dungeon to show first, if the file has it.
    pub(crate) fn chosen(&self) -> Option<&Dungeon> {
        self.included().find(|&(number, _)| number == self.first_shown).map(|(_, dungeon)| dungeon)
    }

    pub(super) fn first_shown(&self) -> u64 {
        self.first_shown
    }

    /// Each with its number in the file.
    pub(super) fn included(&self) -> impl Iterator<Item = (u64, &Dungeon)> {
        let extra = self.extra.iter().map(|dungeon| (self.first_shown, dungeon));
        (1..).zip(&self.leading).chain(extra)
    }

    /// How much of the file is included, in words.
    pub(super) fn summary(&self) -> String {
        let count = self.count();
        let leading = self.leading.len();
        if self.included().count() as u64 == count {
            return counted(count as usize, "dungeon");
        }
        let extra = self.extra.as_ref().map(|_| format!(", and number {}", self.first_shown));
        format!(
            "The first {leading} of {count} dungeons{}. A page has room for {MAX_DUNGEONS} dungeons or \
             {MAX_CELLS} cells. To see another dungeon, run <code>dungeon show</code> with <code>--case N</code>.",
            extra.unwrap_or_default()
        )
    }
}
