use super::*;
use crate::dungeon::Dungeon;
use crate::testset::Bounds;
use crate::{Audit, Test, TestSet, to_text};

fn made(seed: u64, size: &str, max_dungeons: Option<usize>, count: usize) -> Vec<Vec<Dungeon>> {
    let bounds = Bounds { sizes: size.parse().unwrap(), max_dungeons };
    let made: Vec<_> = files(seed, bounds, count).into_iter().map(|(_, file)| file).collect();
    assert_eq!(made.len(), count);
    assert!(made.iter().all(|file| !file.is_empty() && bounds.hold(file)), "{bounds:?}");
    made
}

fn survivors(files: Vec<Vec<Dungeon>>) -> Vec<&'static str> {
    let set: TestSet = files.into_iter().map(|file| Test::new("", file)).collect();
    Audit::of(&set).survivors().iter().map(|fault| fault.name()).collect()
}

#[test]
fn any_bounds_give_as_many_files_as_asked_within_them() {
    let sizes = [
        "1x1x2",
        "2x1x1",
        "1-2x1x1-2",
        "1x1x1-30",
        "1-2",
        "3",
        "1x1-30x1-30",
        "1-9x1x5-6",
        "12-13",
    ];
    for (seed, size) in (0..).zip(sizes) {
        for (cap, count) in [(None, 1), (Some(1), 30), (Some(2), 3), (Some(20), 9), (None, 60)] {
            made(seed, size, cap, count);
        }
    }
}

#[test]
fn twelve_files_catch_the_whole_catalogue() {
    for seed in [1, u64::MAX] {
        assert_eq!(survivors(made(seed, "1-30", None, 12)), [""; 0], "seed {seed}");
    }
}

#[test]
fn twenty_five_files_stay_small_and_a_cap_is_tried() {
    let bytes: usize = made(2, "1-30", None, 25).iter().map(|file| to_text(file).len()).sum();
    assert!((2_000_000..2_700_000).contains(&bytes), "{bytes}");
    for cap in [7, 500] {
        assert!(made(2, "1-8", Some(cap), 3).iter().any(|file| file.len() == cap));
    }
}
