//! How its time or memory grows, and on what shape.

use std::time::Duration;

use anyhow::Result;

use super::finding::{Found, Kind, grouped};
use super::lab::{Lab, Run, mebibytes};
use super::shapes;
use crate::Verdict;
use crate::dungeon::{Dungeon, MAX_CELLS, MAX_SIDE, Size, sketch};

/// A right search takes well under a hundredth of its limit on the largest of these.
const SMALL_BOXES: [[usize; 3]; 10] = [
    [1, 2, 2],
    [2, 2, 2],
    [2, 3, 3],
    [3, 3, 3],
    [3, 4, 4],
    [4; 3],
    [5; 3],
    [6; 3],
    [8; 3],
    [12; 3],
];
/// The share of a limit beyond which one dungeon, or a thousand tiny ones, cost too much.
const TOO_MUCH: f64 = 0.15;
/// Twice the input takes twice the time if that is linear, and four times if it is quadratic.
const STEEP: f64 = 2.8;

/// A small open dungeon is too much for it, though a corridor of as many cells is not.
pub(super) fn explosion(lab: &mut Lab<'_, '_>) -> Found {
    let is_spent = |run: &Run| !run.has_finished();
    if lab.failure.has_finished()
        || !lab.simplest.has_finished()
        || is_spent(&lab.alone(&shapes::buried(&sketch("S#E")))?)
    {
        return Ok(None);
    }
    let trap = lab.alone(&shapes::buried(&sketch("S..#E")))?;
    if is_spent(&trap) {
        return Kind::Slow.found(format!(
            "It {} on a trap with only three cells to walk on, so it goes back and forth. Look at whether \
             a cell is marked as visited, and whether the mark is looked at.",
            trap.mishap()
        ));
    }
    for sides in SMALL_BOXES {
        let run = lab.alone(&shapes::buried(&shapes::open_box(sides)))?;
        if is_spent(&run) {
            let (size, (cube, route)) = (Size::of(sides), shapes::long_route());
            let text = format!(
                "It {} on an open dungeon of only {size}, but gets through a corridor of as many cells. So \
                 it comes to the same cell over and over: mark a cell when it joins the queue, and do not \
                 try every route.",
                run.mishap()
            );
            let is_about_routes =
                lab.alone(&shapes::corridor(cube, &route[..size.cells()]))?.has_finished();
            return Ok(is_about_routes.then(|| Kind::Slow.finding(text)));
        }
    }
    Ok(None)
}

/// Files that double in size, what their size counts, and what to look for if the cost doubles with
/// it, or grows faster.
struct Family<'a> {
    make: &'a dyn Fn(usize) -> Vec<Dungeon>,
    largest: usize,
    what: &'static str,
    linear: &'static str,
    steep: &'static str,
}

/// Finds the shape on which it uses up its limit.
pub(super) fn growth(lab: &mut Lab<'_, '_>) -> Found {
    const LIST_WORK: &str = "a list that is searched, shifted or copied for each cell";
    if !lab.failure.is_over_a_limit() {
        return Ok(None);
    }
    if lab.simplest.is_over_a_limit() {
        return Kind::Slow.found(format!(
            "It {} even on a dungeon of two cells. Look for a huge array, or a loop that never ends.",
            lab.simplest.mishap()
        ));
    }
    let (cube, route) = shapes::long_route();
    let open = |cells: usize| {
        let side = ((cells as f64).cbrt().round() as usize).clamp(2, MAX_SIDE);
        vec![shapes::open_box([side, side, (cells / side / side).clamp(1, MAX_SIDE)])]
    };
    let families = [
        Family {
            make: &open,
            largest: MAX_CELLS,
            what: "an open dungeon of about {} cells",
            linear: "costly work for each cell, such as slow reading or a copy",
            steep: "cells that are visited many times, or a list or grid that is searched or copied for each cell",
        },
        Family {
            make: &|moves| vec![shapes::corridor(cube, &route[..=moves])],
            largest: route.len() - 1,
            what: "a corridor of {} moves",
            linear: "a scan of the whole grid for each minute, where a queue would do",
            steep: LIST_WORK,
        },
        Family {
            make: &|count| vec![shapes::simplest(); count],
            largest: if lab.has_single_files() { 1 } else { 2000 },
            what: "{} dungeons of two cells",
            linear: "a large array that is made or cleared for each dungeon, or memory that is never given back",
            steep: "something that grows from one dungeon to the next",
        },
    ];
    for family in families {
        if let Some(text) = doubling(lab, &family)? {
            return Kind::Slow.found(text);
        }
    }
    let one = lab.alone(&shapes::open_box([MAX_SIDE; 3]))?;
    let text = format!(
        "One open cube takes it {}, and this file has {} dungeon(s) that need more than its limit together. \
         Look for slow reading, costly work for each cell, or memory that is never given back.",
        cost(lab, &one),
        grouped(lab.file.len())
    );
    Ok((one.is_right() && lab.file.len() > 1).then(|| Kind::Slow.finding(text)))
}

/// Doubles the size until it costs too much, and compares the last two.
fn doubling(lab: &mut Lab<'_, '_>, family: &Family<'_>) -> Result<Option<String>> {
    const DOUBLINGS: u32 = 6;
    let mut before: Option<(usize, Run)> = None;
    for size in
        (0..=DOUBLINGS).rev().map(|halvings| family.largest >> halvings).filter(|&size| size > 1)
    {
        let file = (family.make)(size);
        let run = lab.run_within(&lab.dialect().file(&file), &file, 1.0)?;
        if share(lab, &run) < TOO_MUCH {
            before = Some((size, run));
            continue;
        }
        let more = if run.is_over_a_limit() { "over " } else { "" };
        let mut text = format!(
            "It takes {more}{} for {}",
            cost(lab, &run),
            family.what.replace("{}", &grouped(size))
        );
        let mut suspect = family.linear;
        if let Some((half, earlier)) = before {
            text += &format!(", and {} for {}", cost(lab, &earlier), grouped(half));
            if share(lab, &run) > STEEP * share(lab, &earlier) {
                text += ": that grows faster than the size";
                suspect = family.steep;
            }
        }
        return Ok(Some(format!("{text}. Look for {suspect}.")));
    }
    Ok(None)
}

fn is_about_memory(lab: &Lab<'_, '_>) -> bool {
    lab.failure.verdict() == Verdict::MemoryLimit
}

/// Of the limit that the failure breaks, beyond what it takes to start.
fn share(lab: &Lab<'_, '_>, run: &Run) -> f64 {
    let (usage, start, limits) =
        (&run.judgement.usage, &lab.simplest.judgement.usage, lab.limits());
    if run.is_over_a_limit() {
        1.0
    } else if is_about_memory(lab) {
        usage.memory.saturating_sub(start.memory) as f64 / limits.memory as f64
    } else {
        Duration::div_duration_f64(usage.cpu.saturating_sub(start.cpu), limits.time)
    }
}

fn cost(lab: &Lab<'_, '_>, run: &Run) -> String {
    if is_about_memory(lab) {
        format!("{} MiB", mebibytes(run))
    } else {
        format!("{:.2} s", run.judgement.usage.cpu.as_secs_f64())
    }
}
