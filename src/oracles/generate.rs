//! The generator, on any options and any ID.

use arbitrary::Unstructured;

use crate::arbitrary::{byte, may_be_large, size};
use crate::generate::id::with_check;
use crate::{
    Density, Generator, Id, Kind, Outcome, Recipe, Size, SizeRange, Validator, solve_reference,
    to_text,
};

/// Reads the bytes as text for `--id`, `--size` and `--density`, or else as a recipe.
pub fn generate(bytes: &[u8]) {
    let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.starts_with(char::is_control))
    else {
        return from_numbers(&mut Unstructured::new(&bytes[1..]), may_be_large(bytes));
    };
    // A fuzzer would seldom guess the check digits.
    for id in
        [text.into(), with_check(text)].iter().filter_map(|token: &String| token.parse::<Id>().ok())
    {
        check(id.recipe, id.seed, id.index);
    }
    let (size, density) = text.split_once(' ').unwrap_or((text, "0"));
    if let (Ok(size), Ok(density)) = (size.parse::<SizeRange>(), density.parse()) {
        check(Recipe::new(Kind::Uniform).size(size).density(density), 0, 0);
    }
}

fn from_numbers(bytes: &mut Unstructured<'_>, may_be_large: bool) {
    let (kind, outcome, flags, scale) = (byte(bytes), byte(bytes), byte(bytes), byte(bytes) / 8);
    let [one, other] = [(); 2].map(|()| size(bytes, scale, may_be_large).sides());
    let [smallest, largest] = [usize::min, usize::max]
        .map(|pick| Size::of([0, 1, 2].map(|axis| pick(one[axis], other[axis]))));
    let mut recipe = Recipe::new(Kind::ALL[kind % Kind::ALL.len()])
        .size(SizeRange {
            smallest: if flags & 1 == 0 { smallest } else { Size::of([1; 3]) },
            largest,
        })
        .outcome(Outcome::ALL[outcome % Outcome::ALL.len()]);
    let [low, high] = [(); 2].map(|()| byte(bytes) * 4000);
    if let (2, Ok(density)) = (flags & 2, Density::millionths(low, high)) {
        recipe = recipe.density(density);
    }
    if flags & 4 != 0 {
        recipe = recipe.distance(((byte(bytes) + 256 * byte(bytes)) % largest.cells()) as u32);
    }
    let [seed, index] = [(); 2].map(|()| bytes.arbitrary().unwrap_or_default());
    check(recipe, seed, index);
}

fn check(recipe: Recipe, seed: u64, index: u64) {
    let generator = match Generator::new(recipe, seed) {
        Ok(generator) => generator,
        Err(refusal) => {
            return assert!(refusal.to_string().contains(' '), "a refusal gives its reason");
        }
    };
    let (dungeon, id) = (generator.dungeon(index), generator.id(index).to_string());
    let text = to_text(std::slice::from_ref(&dungeon));
    let validated = Validator::new(text.as_bytes()).map(Result::ok).collect::<Vec<_>>();
    assert_eq!(validated, [Some(dungeon.clone())], "{id} is not valid");

    let (size, minutes) = (dungeon.size(), solve_reference(&dungeon).minutes());
    assert!(
        size.contains(recipe.size.smallest.last()) && recipe.size.largest.contains(size.last()),
        "{id} has the size {size}"
    );
    let refuted = if minutes.is_some() { Outcome::Trapped } else { Outcome::Escape };
    assert_ne!(recipe.outcome, refuted, "{id} has the wrong outcome");
    assert_eq!(recipe.distance.or(minutes), minutes, "{id} has the wrong distance");
    assert_eq!(
        id.parse().and_then(|id: Id| id.dungeon()),
        Ok(dungeon),
        "{id} gives another dungeon"
    );
}
