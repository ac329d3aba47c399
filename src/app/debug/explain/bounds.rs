//! It leaves the grid, wraps round, or misses cells on a face.

use anyhow::Result;

use super::crash;
use super::finding::{Found, Kind};
use super::lab::Lab;
use super::said::Said;
use super::shapes::{self, AXIS_NAMES, walled};
use crate::dungeon::{Dungeon, cells_in};
use crate::text::dialect::Dialect;

/// Slices of rock before and after each axis.
type Walls = [[usize; 3]; 2];

/// Rock round a dungeon changes no answer, so a solution that it cures is wrong at that face.
pub(super) fn walls(lab: &mut Lab<'_, '_>) -> Found {
    let line = crash::line(&lab.failure.judgement, lab.source());
    let text = match on_a_face(lab)? {
        Some(text) => Some(text),
        None => in_a_cube(lab)?,
    };
    Ok(text.map(|text| Kind::Bounds.finding(text).at(line)))
}

fn on_a_face(lab: &mut Lab<'_, '_>) -> Result<Option<String>> {
    /// A slip at a face shows in so few cells, or in the survey. Otherwise a wall cures by luck, as it
    /// changes every coordinate.
    const FEW_CELLS: usize = 64;
    if !is_cured(lab, |dungeon| walled(dungeon, [1; 3], [1; 3]))?
        || cells_in(lab.file) > FEW_CELLS && lab.passes(&shapes::survey(), Dialect::file)?
    {
        return Ok(None);
    }
    for ([before, after], place, bound) in faces() {
        if is_cured(lab, |dungeon| walled(dungeon, before, after))? {
            // Only a way from one face to the other is cut by a wall on either.
            let wraps = before != after && is_cured(lab, |dungeon| walled(dungeon, after, before))?;
            let advice = if wraps {
                ", or opposite. So it wraps round: look for an index of -1, or one that runs into the next row".into()
            } else {
                format!(": look at {bound}, in its search and its reading")
            };
            return Ok(Some(format!(
                "{} It is right once a wall of rock is added {place}{advice}.",
                symptom(lab)
            )));
        }
    }
    Ok(None)
}

/// One side may have been taken for another, which makes no difference in a cube.
fn in_a_cube(lab: &mut Lab<'_, '_>) -> Result<Option<String>> {
    let cubed = |dungeon: &Dungeon| {
        let sides = dungeon.size().sides();
        let longest = sides.into_iter().max()?;
        walled(dungeon, [0; 3], sides.map(|side| longest - side))
    };
    let text = "It is right once rock is added to make the three sides equal. Look for one of L, R \
                and C that stands in for another, in a check or in an index.";
    // Such a slip shows in small dungeons too. Without that, the cure is luck.
    let is_so = is_cured(lab, cubed)? && !lab.passes(&shapes::survey(), Dialect::file)?;
    Ok(is_so.then(|| text.into()))
}

/// From one face to all six, each with where that is and which check guards it.
fn faces() -> Vec<(Walls, String, String)> {
    let mut faces: Vec<(Walls, String, String)> = Vec::new();
    for (axis, name) in AXIS_NAMES.into_iter().enumerate() {
        let wall = [0, 1, 2].map(|other| usize::from(other == axis));
        faces.push((
            [[0; 3], wall],
            format!("after the last {name}"),
            format!("the upper bound of the {name}"),
        ));
        faces.push((
            [wall, [0; 3]],
            format!("before the first {name}"),
            format!("the lower bound of the {name}"),
        ));
    }
    faces.push((
        [[0; 3], [1; 3]],
        "after the last level, row and column".into(),
        "the upper bounds".into(),
    ));
    faces.push((
        [[1; 3], [0; 3]],
        "before the first level, row and column".into(),
        "the lower bounds".into(),
    ));
    faces.push(([[1; 3]; 2], "on all six faces".into(), "how it checks the bounds".into()));
    faces
}

/// One file may pass by luck, so the survey must pass too.
fn is_cured(lab: &mut Lab<'_, '_>, change: impl Fn(&Dungeon) -> Option<Dungeon>) -> Result<bool> {
    // A dungeon of the largest size has no room, but may be there only for what it leaves behind.
    let changed = |file: &[Dungeon]| -> Vec<Dungeon> {
        file.iter().map(|dungeon| change(dungeon).unwrap_or_else(|| dungeon.clone())).collect()
    };
    let file = changed(lab.file);
    Ok(file != lab.file
        && lab.passes(&file, Dialect::file)?
        && lab.passes(&changed(&shapes::survey()), Dialect::file)?)
}

fn symptom(lab: &Lab<'_, '_>) -> String {
    let failure = &lab.failure;
    let time = |said: &Said| said.minutes().unwrap_or(i64::MAX);
    let pair = failure.said.iter().zip(&failure.right).find(|(said, right)| said != right);
    match pair.filter(|_| failure.has_answered()) {
        Some((said, right)) if time(said) < time(right) => {
            "It finds a way that is not there, outside the grid.".into()
        }
        Some(_) => "It misses a way along the edge of the grid.".into(),
        None => format!("It {}.", failure.mishap()),
    }
}
