//! Deals the scenes to files, within a cap and a budget.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::script::{self, Place, Scene, Version};
use super::stage::Stage;
use super::{extremes, long_file, routes};
use crate::authoring::test_set::Bounds;
use crate::dungeon::Dungeon;

/// The work of a file's large dungeons, in cells visited: ten open cubes, as in `standard-1`.
const LARGE_WORK: usize = 320_000;
/// Its small dungeons have a budget of their own, so that the large ones cannot crowd them out.
const SMALL_WORK: usize = 80_000;
/// Reading this many bytes costs a solution about what one visit does.
const BYTES_A_VISIT: usize = 8;
/// What a dungeon costs before its first cell, in visits.
const SET_UP: usize = 10;
/// The size of the inputs: this much for each file, and at least for 25. So 25 stay under 3 MB with
/// their answers.
const BYTES_A_FILE: usize = 106_000;
const FILES_PAID_FOR: usize = 25;
/// From this many files on, some scenes get a file of their own.
const MANY_FILES: usize = 8;
/// Unless a file holds fewer dungeons than this, which are too few to strain a solution together.
const SEVERAL: usize = 3;
/// Random dungeons fill a file up to this many.
const FILLED: usize = 40;
/// The filling's stream, far from those of the script's rows.
const FILLING_STREAM: u64 = u64::MAX;
const LONG_FILE_STREAM: u64 = u64::MAX - 1;
/// In version 2 one of the files is the long file, if there are this many and each may have this
/// many dungeons. With fewer, the other scenes need the room more.
const FILES_FOR_A_LONG_ONE: usize = 3;
const DUNGEONS_FOR_A_LONG_ONE: usize = 10;
/// A file's purpose names this many of its scenes.
const PURPOSES_NAMED: usize = 3;

#[derive(Clone, Default)]
struct File {
    dungeons: Vec<Dungeon>,
    /// How many of them stand first because they want to.
    openers: usize,
    purposes: Vec<&'static str>,
    /// Spent on its small and on its large dungeons.
    work: [usize; 2],
    is_closed: bool,
}

struct Cast {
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
    let has_a_long_file = version == Version::Two
        && count >= FILES_FOR_A_LONG_ONE
        && bounds.cap() >= DUNGEONS_FOR_A_LONG_ONE;
    let mut files = dealt(version, seed, bounds, count - usize::from(has_a_long_file));
    if has_a_long_file {
        let mut stage = Stage::new(seed, LONG_FILE_STREAM, bounds.sizes);
        files.push((long_file::PURPOSE.into(), long_file::dungeons(&mut stage, bounds.cap())));
    }
    files
}

fn dealt(version: Version, seed: u64, bounds: Bounds, count: usize) -> Vec<(String, Vec<Dungeon>)> {
    let mut cast = Cast {
        bounds,
        files: vec![File::default(); count],
        bytes_left: BYTES_A_FILE * count.max(FILES_PAID_FOR),
        seen: HashSet::new(),
    };
    let has_files_to_spare = count >= MANY_FILES && bounds.cap() >= SEVERAL;
    let unused = if has_files_to_spare { Place::Squeezed } else { Place::OwnFile };
    for scene in script::play(version, seed, bounds.sizes, |place| place != unused) {
        cast.deal(scene);
        if cast.files.iter().all(|file| file.is_closed) {
            break;
        }
    }
    cast.fill(&mut Stage::new(seed, FILLING_STREAM, bounds.sizes));
    cast.files.sort_by_key(|file| file.dungeons.iter().map(bytes).sum::<usize>());
    cast.files.into_iter().map(|file| (file.purpose(), file.dungeons)).collect()
}

impl Cast {
    /// Gives a scene to the file that takes the most of it, and of those to the lightest.
    fn deal(&mut self, scene: Scene) {
        if let [only] = &scene.dungeons[..]
            && self.seen.contains(only)
        {
            return;
        }
        let merit = |file: &File| {
            let rivals = if scene.place == Place::First { file.openers } else { 0 };
            (self.room(file, &scene.dungeons), Reverse((rivals, file.work[0] + file.work[1])))
        };
        let merits = self.files.iter().map(merit).zip(0..);
        let Some(((room, _), at)) = merits.max_by_key(|&(merit, at)| (merit, Reverse(at))) else {
            return;
        };
        // A scene of several dungeons is about how one follows another.
        let least = match scene.place {
            Place::Squeezed => scene.dungeons.len(),
            _ => scene.dungeons.len().min(2),
        };
        if room >= least {
            self.add(at, scene, room);
        }
    }

    /// Tries the cap in one file, and leaves no file empty or nearly so.
    fn fill(&mut self, stage: &mut Stage) {
        const PURPOSE: &str = "random dungeons";
        let scene = |dungeons| Scene { purpose: PURPOSE, place: Place::Anywhere, dungeons };
        for at in 0..self.files.len() {
            if self.files[at].dungeons.is_empty() {
                // Where few dungeons exist, one may have to come again.
                let draws = (0..FILLED).map(|_| routes::any(stage));
                let mut draws = draws.skip_while(|dungeon| self.seen.contains(dungeon));
                let first = draws.next().unwrap_or_else(|| routes::any(stage));
                self.add(at, scene(vec![first]), 1);
            }
        }
        let fullest = (0..self.files.len()).max_by_key(|&at| self.files[at].dungeons.len());
        for at in
            (0..self.files.len()).filter(|&at| !self.files[at].is_closed).collect::<Vec<usize>>()
        {
            let goal = self.bounds.max_dungeons.filter(|_| Some(at) == fullest).unwrap_or(FILLED);
            let missing = goal.saturating_sub(self.files[at].dungeons.len());
            let dungeons = extremes::many(stage, missing.min(SMALL_WORK / SET_UP));
            let room = self.room(&self.files[at], &dungeons);
            if room > 0 {
                self.add(at, scene(dungeons), room);
            }
        }
    }

    /// How many of these dungeons a file can still take, from the first on.
    fn room(&self, file: &File, dungeons: &[Dungeon]) -> usize {
        let places = if file.is_closed { 0 } else { self.bounds.cap() - file.dungeons.len() };
        let (mut work, mut spent_bytes) = (file.work, 0);
        let is_affordable = |dungeon: &&Dungeon| {
            self.charge(&mut work, dungeon);
            spent_bytes += bytes(dungeon);
            work[0] <= SMALL_WORK && work[1] <= LARGE_WORK && spent_bytes <= self.bytes_left
        };
        dungeons.iter().take(places).take_while(is_affordable).count()
    }

    fn add(&mut self, at: usize, mut scene: Scene, count: usize) {
        scene.dungeons.truncate(count);
        let mut file = std::mem::take(&mut self.files[at]);
        for dungeon in &scene.dungeons {
            self.charge(&mut file.work, dungeon);
            self.bytes_left = self.bytes_left.saturating_sub(bytes(dungeon));
            self.seen.insert(dungeon.clone());
        }
        if scene.place == Place::First {
            file.dungeons.splice(file.openers..file.openers, scene.dungeons);
            file.openers += count;
        } else {
            file.dungeons.extend(scene.dungeons);
        }
        if !file.purposes.contains(&scene.purpose) {
            file.purposes.push(scene.purpose);
        }
        file.is_closed = scene.place == Place::OwnFile || file.dungeons.len() == self.bounds.cap();
        self.files[at] = file;
    }

    /// A dungeon is large if it has over a quarter of the cells that it may have.
    fn charge(&self, work: &mut [usize; 2], dungeon: &Dungeon) {
        let cells = dungeon.size().cells();
        let is_large = 4 * cells > self.bounds.sizes.largest.cells();
        let visits = cells - dungeon.rock_count();
        work[usize::from(is_large)] += SET_UP + visits + bytes(dungeon) / BYTES_A_VISIT;
    }
}

impl File {
    fn purpose(&self) -> String {
        let named = self.purposes[..self.purposes.len().min(PURPOSES_NAMED)].join("; ");
        let more = if self.purposes.len() > PURPOSES_NAMED { "; and more" } else { "" };
        format!("{}{}{more}", named[..1].to_uppercase(), &named[1..])
    }
}

/// In judge format, with the longest header.
fn bytes(dungeon: &Dungeon) -> usize {
    let [levels, rows, columns] = dungeon.size().sides();
    "30 30 30\n".len() + levels * (rows * (columns + 1) + 1)
}
