//! Reads the entries of a group's `gen`.

use super::keys::{Checked, Field, Table};
use super::own_files::Shelf;
use super::realise::derived_seed;
use super::{PlannedGroup, Series};
use crate::{Generator, Id, Kind, Recipe};

/// In one file.
pub(super) const MOST_DUNGEONS: usize = 1_000_000;
const KEYS: [&str; 9] =
    ["kind", "size", "density", "outcome", "distance", "count", "seed", "skip", "id"];

pub(super) fn read_all(
    entries: &[Field<'_>],
    group: &PlannedGroup,
    plan_seed: u64,
    shelf: &mut Shelf<'_>,
) -> Checked<Vec<Series>> {
    let mut recipes: Vec<Recipe> = Vec::new();
    let mut all: Vec<Series> = Vec::new();
    for &entry in entries {
        let table = entry.table()?;
        table.allow(&KEYS, &[], "")?;
        let series = if let Some(id) = table.get("id") {
            table.allow(&["id"], &KEYS, "an ID names one dungeon by itself")?;
            named(id, group)?
        } else {
            let recipe = recipe(table, group)?;
            // The seed follows from the entry and not from its place, so others may come and go.
            let twins = recipes.iter().filter(|&&earlier| earlier == recipe).count();
            recipes.push(recipe);
            let label = format!("gen {} {twins}", Id { recipe, seed: 0, index: 0 });
            drawn(table, recipe, derived_seed(plan_seed, &group.name, &label), group, shelf)?
        };
        let generator = Generator::new(series.first.recipe, series.first.seed);
        let generator = generator.map_err(|error| entry.mistake(error))?;
        for offset in 0..series.count {
            shelf.spend(entry, generator.size(series.first.index + offset))?;
        }
        all.push(series);
    }
    Ok(all)
}

fn named(field: Field<'_>, group: &PlannedGroup) -> Checked<Series> {
    let first: Id = field.parsed()?;
    let generator =
        Generator::new(first.recipe, first.seed).map_err(|error| field.mistake(error))?;
    let size = generator.size(first.index);
    if !group.bounds().has_room_for(size) {
        let cause =
            format!("its dungeon is {size}, which is outside the group's size {}", group.size);
        return Err(field.mistake(cause));
    }
    Ok(Series { first, count: 1 })
}

fn recipe(table: Table<'_>, group: &PlannedGroup) -> Checked<Recipe> {
    let mut recipe = Recipe::new(table.read("kind", Field::parsed)?.unwrap_or(Kind::Uniform));
    recipe.size = table.read("size", Field::parsed)?.unwrap_or(group.size);
    recipe.density = table.read("density", Field::parsed)?.or(recipe.density);
    recipe.outcome = table.read("outcome", Field::parsed)?.unwrap_or_default();
    recipe.distance = table.read("distance", |field| field.whole(0..=u32::MAX))?;
    let fits = |size| group.bounds().has_room_for(size);
    match table.get("size") {
        Some(field) if !fits(recipe.size.smallest()) || !fits(recipe.size.largest()) => {
            let (own, allowed) = (recipe.size, group.size);
            Err(field.mistake(format_args!("{own} goes outside the group's size {allowed}")))
        }
        _ => Ok(recipe),
    }
}

fn drawn(
    table: Table<'_>,
    recipe: Recipe,
    seed: u64,
    group: &PlannedGroup,
    shelf: &Shelf<'_>,
) -> Checked<Series> {
    let count = table.read("count", |field| {
        let count = field.whole(1..=MOST_DUNGEONS)?;
        if count > group.bounds().cap() {
            return Err(field.mistake(shelf.cap_reason(group.bounds())));
        }
        Ok(count as u64)
    })?;
    let count = count.unwrap_or(1);
    let seed = table.read("seed", |field| field.whole(0..=u64::MAX))?.unwrap_or(seed);
    let index = table.read("skip", |field| field.whole(0..=u64::MAX - count))?.unwrap_or(0);
    Ok(Series { first: Id { recipe, seed, index }, count })
}
