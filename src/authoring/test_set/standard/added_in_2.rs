//! The four files that `standard-2` adds to `standard-1`.
//!
//! The memory beside a wall holds whatever the previous dungeon left there. So walls follow each
//! kind of large dungeon: one with an early exit, one in which every cell is visited, and one of
//! solid rock.

use crate::authoring::test_set::cases::builder::CaseBuilder;
use crate::authoring::test_set::cases::walls::{self, Leftover, WALL_TRAPS};
use crate::authoring::test_set::cases::{far_detours, long_file, near_copies};
use crate::dungeon::Dungeon;

type Make = fn(&mut CaseBuilder) -> Vec<Dungeon>;

/// The name and the purpose of each file, and how to make it.
#[rustfmt::skip]
pub(super) const FILES: [(&str, &str, Make); 4] = [
    ("every-face", "Walls on every face, at the start of a file and after open cubes", every_face),
    ("far-detours", "Ends that are close together, with a route that goes far away", detours),
    ("near-copies", "Dungeons that differ from the one before in a cell or two", copies),
    ("long-file", long_file::PURPOSE, |builder| long_file::dungeons(builder, usize::MAX)),
];

fn every_face(builder: &mut CaseBuilder) -> Vec<Dungeon> {
    let mut file = walls::wall_traps(builder, 0, WALL_TRAPS);
    file.extend(walls::traps_after(builder, Leftover::UnvisitedCells, 1, WALL_TRAPS));
    file.extend(walls::traps_after(builder, Leftover::VisitedCells, 2, WALL_TRAPS));
    file
}

fn detours(builder: &mut CaseBuilder) -> Vec<Dungeon> {
    let mut file = far_detours::round_the_far_corner(builder, 0);
    file.extend(walls::wall_traps(builder, 0, WALL_TRAPS));
    file.extend(
        (0..far_detours::U_TURNS).flat_map(|variant| far_detours::u_turn(builder, variant)),
    );
    file
}

fn copies(builder: &mut CaseBuilder) -> Vec<Dungeon> {
    let mut file = near_copies::large_pair(builder, 0);
    file.extend(walls::wall_traps(builder, 1, WALL_TRAPS));
    let variants = 0..near_copies::SMALL_PAIRS;
    file.extend(variants.flat_map(|variant| near_copies::small_pair(builder, variant)));
    file
}
