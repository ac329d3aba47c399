//! A recipe, a seed and an index as one token: `d1-OPTIONS-SEED-INDEX-CHECK`, in base 36.

use std::fmt;
use std::str::FromStr;

use super::{Density, Generator, Kind, Outcome, Recipe, SizeRange};
use crate::dungeon::{Dungeon, Error, Size};

const VERSION: &str = "d1";

/// The bits of the kind, the outcome, six sides, the density and its span, and the distance.
const WIDTHS: [u32; 11] = [3, 2, 5, 5, 5, 5, 5, 5, 20, 20, 32];

/// Names one generated dungeon for good. It prints and parses as a short, shell-safe token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    pub(crate) recipe: Recipe,
    pub(crate) seed: u64,
    pub(crate) index: u64,
}

impl Id {
    /// Makes the dungeon again.
    ///
    /// # Errors
    /// If the token holds a recipe that no generator accepts.
    pub fn dungeon(&self) -> Result<Dungeon, Error> {
        Ok(Generator::new(self.recipe, self.seed)?.dungeon(self.index))
    }
}

fn pack(recipe: Recipe) -> u128 {
    let mut fields = vec![recipe.kind as usize, recipe.outcome as usize];
    fields.extend(recipe.size.smallest.sides());
    fields.extend(recipe.size.largest.sides());
    fields.extend(recipe.density.map_or([0, 0], |Density { low, high }| [low + 1, high - low]));
    fields.push(recipe.distance.unwrap_or(0) as usize);
    fields
        .iter()
        .zip(WIDTHS)
        .rev()
        .fold(0, |packed, (&field, width)| packed << width | field as u128)
}

fn unpack(mut packed: u128) -> Option<Recipe> {
    let [kind, outcome, a, b, c, d, e, f, density, span, distance] = WIDTHS.map(|width| {
        let field = packed % (1 << width);
        packed >>= width;
        field as usize
    });
    let density = density.checked_sub(1).map(|low| Density::millionths(low, low + span));
    Some(Recipe {
        kind: *Kind::ALL.get(kind)?,
        size: SizeRange::new(Size::checked([a, b, c])?, Size::checked([d, e, f])?).ok()?,
        density: density.transpose().ok()?,
        outcome: *Outcome::ALL.get(outcome)?,
        distance: (distance > 0).then_some(distance as u32),
    })
}

fn base36(number: u128) -> String {
    let digit = char::from_digit((number % 36) as u32, 36).expect("it is under 36");
    let mut text = if number < 36 { String::new() } else { base36(number / 36) };
    text.push(digit);
    text
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = [pack(self.recipe), self.seed.into(), self.index.into()].map(base36);
        f.pad(&with_check(&format!("{VERSION}-{}", numbers.join("-"))))
    }
}

pub(crate) fn with_check(body: &str) -> String {
    // A prime modulus catches every wrong character and every swap of two neighbours.
    let check = body.bytes().fold(0, |sum, byte| (sum * 131 + u128::from(byte)) % 1291);
    format!("{body}-{:0>2}", base36(check))
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_ascii_lowercase();
        let parts: Vec<&str> = text.split('-').collect();
        let version = parts[0].strip_prefix('d').and_then(|digits| digits.parse::<u32>().ok());
        if version.is_some_and(|version| version > 1) {
            return Err(Error::new("this ID has a later format version: upgrade dungeon-smith"));
        }
        let decode = || {
            let [VERSION, options, seed, index, _] = parts[..] else { return None };
            let recipe = unpack(u128::from_str_radix(options, 36).ok()?)?;
            let [seed, index] = [seed, index].map(|number| u64::from_str_radix(number, 36).ok());
            Some(Self { recipe, seed: seed?, index: index? })
        };
        decode().filter(|id| id.to_string() == text).ok_or_else(|| {
            Error::new("this is not an ID as `dungeon gen --list` prints them: is it mistyped or cut short?")
        })
    }
}
