//! The four files that `standard-2` adds to `standard-1`.
//!
//! What lies outside a wall depends on what came before it, so walls follow each kind of large
//! dungeon: one that is left early, one that is visited in full, and one of solid rock.

use super::faces::{self, PROBES};
use super::stage::Stage;
use super::{far_detours, long_file, near_copies};
use crate::dungeon::Dungeon;
use crate::generate::SizeRange;

type Make = fn(&mut Stage) -> Vec<Dungeon>;

#[rustfmt::skip]
const FILES: [(&str, &str, Make); 4] = [
    ("every-face", "Walls on every face, at the start of a file and after open cubes", every_face),
    ("far-detours", "Ends that are close together, with a route that goes far away", detours),
    ("near-copies", "Dungeons that differ from the one before in a cell or two", copies),
    ("long-file", long_file::PURPOSE, |stage| long_file::dungeons(stage, usize::MAX)),
];

/// The name and the purpose of each file.
pub(in crate::authoring::test_set) fn standard_file_names() -> [(&'static str, &'static str); 4] {
    FILES.map(|(name, purpose, _)| (name, purpose))
}

/// The dungeons of the file with this index among the four.
pub(in crate::authoring::test_set) fn standard_file(
    index: usize,
    seed: u64,
    stream: u64,
) -> Vec<Dungeon> {
    let (_, _, make) = FILES[index];
    make(&mut Stage::new(seed, stream, SizeRange::default()))
}

fn every_face(stage: &mut Stage) -> Vec<Dungeon> {
    const EARLY_ESCAPE: usize = 0;
    const OPEN_CUBE: usize = 1;
    let mut file = faces::probes(stage, 0, PROBES);
    file.extend(faces::after(stage, EARLY_ESCAPE, 1, PROBES));
    file.extend(faces::after(stage, OPEN_CUBE, 2, PROBES));
    file
}

fn detours(stage: &mut Stage) -> Vec<Dungeon> {
    let mut file = far_detours::round_the_far_corner(stage, 0);
    file.extend(faces::probes(stage, 0, PROBES));
    file.extend(
        (0..far_detours::HAIRPINS).flat_map(|variant| far_detours::hairpin(stage, variant)),
    );
    file
}

fn copies(stage: &mut Stage) -> Vec<Dungeon> {
    let mut file = near_copies::large_pair(stage, 0);
    file.extend(faces::probes(stage, 1, PROBES));
    let variants = 0..near_copies::SMALL_PAIRS;
    file.extend(variants.flat_map(|variant| near_copies::small_pair(stage, variant)));
    file
}
