//! Packs test cases into files, within the limits on dungeons, work and bytes.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::case_list::{self, Case, Placement, Version};
use super::{extremes, routes};
use crate::authoring::test_set::Bounds;
use crate::authoring::test_set::cases::builder::CaseBuilder;
use crate::authoring::test_set::cases::long_file;
use crate::dungeon::Dungeon;

/// The most work for a file's large dungeons, in visited cells. It is ten open cubes, as in
/// `standard-1`.
const LARGE_WORK: usize = 320_000;
/// Small dungeons have their own budget, so that large ones cannot use it up.
const SMALL_WORK: usize = 80_000;
/// Reading this many bytes costs a solution about what one visit does.
const BYTES_PER_VISIT: usize = 8;
/// What a dungeon costs before its first cell, in visits.
const SET_UP_WORK: usize = 10;
/// All inputs together may have this many bytes for each file, counting at least 25 files. That
/// keeps 25 files and their answers under 3 MB.
const BYTES_PER_FILE: usize = 106_000;
const MIN_FILES_IN_BUDGET: usize = 25;
/// With at least this many files, some cases get a file of their own.
const MANY_FILES: usize = 8;
/// A case needs at least this many dungeons to be worth a file of its own.
const MIN_DUNGEONS_FOR_OWN_FILE: usize = 3;
/// Random dungeons fill a file up to this many.
const MIN_DUNGEONS_PER_FILE: usize = 40;
/// The random streams of the filling and the long file are far from those of the list's rows.
const FILLING_STREAM: u64 = u64::MAX;
const LONG_FILE_STREAM: u64 = u64::MAX - 1;
/// In version 2, one file is the long file if there are at least this many files and each may have
/// this many dungeons. Otherwise the other cases need the room.
const ROOM_FOR_A_LONG_FILE: [(usize, usize); 2] = [(3, 100), (8, 10)];
/// A file's purpose names this many of its cases.
const PURPOSES_NAMED: usize = 3;

#[derive(Clone, Default)]
struct File {
    dungeons: Vec<Dungeon>,
    /// How many of the dungeons belong to cases with [`Placement::First`].
    placed_first: usize,
    purposes: Vec<&'static str>,
    /// The work of its small dungeons, and of its large ones.
    work: [usize; 2],
    is_full: bool,
}

struct Packer {
    bounds: Bounds,
    files: Vec<File>,
    bytes_left: usize,
    seen: HashSet<Dungeon>,
}

/// `count` files, the smallest first, each with a line on its purpose. None is empty. The largest
/// size of `bounds` must have room for both ends.
pub(crate) fn files(
    version: Version,
    seed: u64,
    bounds: Bounds,
    count: usize,
) -> Vec<(String, Vec<Dungeon>)> {
    let has_room =
        |(files, dungeons): (usize, usize)| count >= files && bounds.dungeon_limit() >= dungeons;
    let has_a_long_file = version == Version::Two && ROOM_FOR_A_LONG_FILE.into_iter().any(has_room);
    let mut files = packed_files(version, seed, bounds, count - usize::from(has_a_long_file));
    if has_a_long_file {
        let mut builder = CaseBuilder::new(seed, LONG_FILE_STREAM, bounds.sizes);
        files.push((
            long_file::PURPOSE.into(),
            long_file::dungeons(&mut builder, bounds.dungeon_limit()),
        ));
    }
    files
}

fn packed_files(
    version: Version,
    seed: u64,
    bounds: Bounds,
    count: usize,
) -> Vec<(String, Vec<Dungeon>)> {
    let mut packer = Packer {
        bounds,
        files: vec![File::default(); count],
        bytes_left: BYTES_PER_FILE * count.max(MIN_FILES_IN_BUDGET),
        seen: HashSet::new(),
    };
    let has_files_to_spare =
        count >= MANY_FILES && bounds.dungeon_limit() >= MIN_DUNGEONS_FOR_OWN_FILE;
    let unused = if has_files_to_spare { Placement::WholeOrNothing } else { Placement::OwnFile };
    for case in
        case_list::cases_in_order(version, seed, bounds.sizes, |placement| placement != unused)
    {
        packer.pack(case);
        if packer.files.iter().all(|file| file.is_full) {
            break;
        }
    }
    packer.fill(&mut CaseBuilder::new(seed, FILLING_STREAM, bounds.sizes));
    packer.files.sort_by_key(|file| file.dungeons.iter().map(bytes).sum::<usize>());
    packer.files.into_iter().map(|file| (file.purpose(), file.dungeons)).collect()
}

impl Packer {
    /// Adds a case to the file that has room for most of it. In a tie, the file with less work
    /// wins.
    fn pack(&mut self, case: Case) {
        if let [only] = &case.dungeons[..]
            && self.seen.contains(only)
        {
            return;
        }
        let rank = |file: &File| {
            let competing = if case.placement == Placement::First { file.placed_first } else { 0 };
            (self.room(file, &case.dungeons), Reverse((competing, file.work[0] + file.work[1])))
        };
        let ranks = self.files.iter().map(rank).zip(0..);
        let Some(((room, _), at)) = ranks.max_by_key(|&(rank, at)| (rank, Reverse(at))) else {
            return;
        };
        // A case of several dungeons tests how one affects the next, so it needs at least two.
        let least = match case.placement {
            Placement::WholeOrNothing => case.dungeons.len(),
            _ => case.dungeons.len().min(2),
        };
        if room >= least {
            self.add(at, case, room);
        }
    }

    /// Adds random dungeons, so that no file is nearly empty and one file has the most dungeons
    /// allowed.
    fn fill(&mut self, builder: &mut CaseBuilder) {
        const PURPOSE: &str = "random dungeons";
        let case = |dungeons| Case { purpose: PURPOSE, placement: Placement::Anywhere, dungeons };
        for at in 0..self.files.len() {
            if self.files[at].dungeons.is_empty() {
                // Where few dungeons exist, one may have to come again.
                let draws = (0..MIN_DUNGEONS_PER_FILE).map(|_| routes::any(builder));
                let mut draws = draws.skip_while(|dungeon| self.seen.contains(dungeon));
                let first = draws.next().unwrap_or_else(|| routes::any(builder));
                self.add(at, case(vec![first]), 1);
            }
        }
        let fullest = (0..self.files.len()).max_by_key(|&at| self.files[at].dungeons.len());
        for at in
            (0..self.files.len()).filter(|&at| !self.files[at].is_full).collect::<Vec<usize>>()
        {
            let goal = self
                .bounds
                .max_dungeons
                .filter(|_| Some(at) == fullest)
                .unwrap_or(MIN_DUNGEONS_PER_FILE);
            let missing = goal.saturating_sub(self.files[at].dungeons.len());
            let dungeons = extremes::many(builder, missing.min(SMALL_WORK / SET_UP_WORK));
            let room = self.room(&self.files[at], &dungeons);
            if room > 0 {
                self.add(at, case(dungeons), room);
            }
        }
    }

    /// How many of these dungeons a file can still take, from the first on.
    fn room(&self, file: &File, dungeons: &[Dungeon]) -> usize {
        let places =
            if file.is_full { 0 } else { self.bounds.dungeon_limit() - file.dungeons.len() };
        let mut work = file.work;
        let mut spent_bytes = 0;
        let is_affordable = |dungeon: &&Dungeon| {
            self.add_work(&mut work, dungeon);
            spent_bytes += bytes(dungeon);
            work[0] <= SMALL_WORK && work[1] <= LARGE_WORK && spent_bytes <= self.bytes_left
        };
        dungeons.iter().take(places).take_while(is_affordable).count()
    }

    fn add(&mut self, at: usize, mut case: Case, count: usize) {
        case.dungeons.truncate(count);
        let mut file = std::mem::take(&mut self.files[at]);
        for dungeon in &case.dungeons {
            self.add_work(&mut file.work, dungeon);
            self.bytes_left = self.bytes_left.saturating_sub(bytes(dungeon));
            self.seen.insert(dungeon.clone());
        }
        if case.placement == Placement::First {
            file.dungeons.splice(file.placed_first..file.placed_first, case.dungeons);
            file.placed_first += count;
        } else {
            file.dungeons.extend(case.dungeons);
        }
        if !file.purposes.contains(&case.purpose) {
            file.purposes.push(case.purpose);
        }
        file.is_full = case.placement == Placement::OwnFile
            || file.dungeons.len() == self.bounds.dungeon_limit();
        self.files[at] = file;
    }

    /// A dungeon is large if it has over a quarter of the cells that it may have.
    fn add_work(&self, work: &mut [usize; 2], dungeon: &Dungeon) {
        let cells = dungeon.size().cells();
        let is_large = 4 * cells > self.bounds.sizes.largest.cells();
        let visits = cells - dungeon.rock_count();
        work[usize::from(is_large)] += SET_UP_WORK + visits + bytes(dungeon) / BYTES_PER_VISIT;
    }
}

impl File {
    fn purpose(&self) -> String {
        let named = self.purposes[..self.purposes.len().min(PURPOSES_NAMED)].join("; ");
        let more = if self.purposes.len() > PURPOSES_NAMED { "; and more" } else { "" };
        format!("{}{}{more}", named[..1].to_uppercase(), &named[1..])
    }
}

/// The length of a dungeon's text, with the longest header.
fn bytes(dungeon: &Dungeon) -> usize {
    let [levels, rows, columns] = dungeon.size().sides();
    "30 30 30\n".len() + levels * (rows * (columns + 1) + 1)
}
