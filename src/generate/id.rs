//! A recipe, a seed and an index as one token: `d1-OPTIONS-SEED-INDEX-CHECK`, in base 36.
//!
//! Every number here is part of format version 1, which `docs/seeds.md` defines.

use std::fmt;
use std::str::FromStr;

use super::density::{Density, MILLION};
use super::generator::Generator;
use super::recipe::{Kind, Outcome, Recipe};
use crate::dungeon::{Dungeon, Error, MAX_SIDE, Size, SizeRange};

const VERSION: u32 = 1;
/// Digits and letters of one case, so that an ID needs no quoting and its case does not matter.
const BASE: u32 = 36;

const KIND_BITS: u32 = 3;
const OUTCOME_BITS: u32 = 2;
const SIDE_BITS: u32 = 5;
const DENSITY_BITS: u32 = 20;
const DISTANCE_BITS: u32 = 32;

const _: () = assert!(Kind::ALL.len() <= 1 << KIND_BITS && Outcome::ALL.len() <= 1 << OUTCOME_BITS);
const _: () = assert!(MAX_SIDE < 1 << SIDE_BITS, "a longer side needs a new format version");
const _: () = assert!(MILLION + 1 < 1 << DENSITY_BITS);

/// The largest prime that two digits hold. Being prime, it catches every wrong character and
/// every swap of two neighbours.
const CHECK_MODULUS: u128 = 1291;
/// Arbitrary: any number from 2 to under the modulus would catch those.
const CHECK_MULTIPLIER: u128 = 131;

/// Names one generated dungeon, in every release. It prints and parses as a short, shell-safe
/// token.
///
/// ```
/// use dungeon_smith::{Id, Kind};
///
/// let id: Id = "d1-2thv7knx4jk-1-0-5u".parse()?;
/// assert_eq!((id.recipe().get_kind(), id.seed(), id.index()), (Kind::Uniform, 1, 0));
/// assert_eq!(id.dungeon()?.size().to_string(), "2x3x4");
/// # Ok::<(), dungeon_smith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    pub(crate) recipe: Recipe,
    pub(crate) seed: u64,
    pub(crate) index: u64,
}

impl Id {
    /// The options of the series that the dungeon is from.
    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// The seed of that series.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The dungeon's place in that series, counted from 0.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// Makes the dungeon again.
    ///
    /// # Errors
    /// If the token holds a recipe that no generator accepts.
    pub fn dungeon(&self) -> Result<Dungeon, Error> {
        Ok(Generator::new(self.recipe, self.seed)?.dungeon(self.index))
    }
}

impl Generator {
    /// The ID of dungeon number `index`.
    pub fn id(&self, index: u64) -> Id {
        Id { recipe: self.recipe(), seed: self.seed(), index }
    }
}

/// The recipe's fields from the lowest bit up. Those that most recipes lack come last and are 0
/// then, which keeps the token short.
fn pack(recipe: Recipe) -> u128 {
    let mut packed = 0;
    let mut used = 0;
    let mut put = |field: usize, bits: u32| {
        packed |= (field as u128) << used;
        used += bits;
    };
    put(recipe.kind as usize, KIND_BITS);
    put(recipe.outcome as usize, OUTCOME_BITS);
    for side in [recipe.size.smallest, recipe.size.largest].into_iter().flat_map(Size::sides) {
        put(side, SIDE_BITS);
    }
    put(recipe.density.map_or(0, |density| density.low + 1), DENSITY_BITS);
    put(recipe.density.map_or(0, |density| density.high - density.low), DENSITY_BITS);
    put(recipe.distance.unwrap_or(0) as usize, DISTANCE_BITS);
    packed
}

fn unpack(mut packed: u128) -> Option<Recipe> {
    let mut take = |bits: u32| {
        let field = packed % (1 << bits);
        packed >>= bits;
        field as usize
    };
    let kind = *Kind::ALL.get(take(KIND_BITS))?;
    let outcome = *Outcome::ALL.get(take(OUTCOME_BITS))?;
    let smallest = Size::checked([SIDE_BITS; 3].map(&mut take))?;
    let largest = Size::checked([SIDE_BITS; 3].map(&mut take))?;
    let low_plus_one = take(DENSITY_BITS);
    let span = take(DENSITY_BITS);
    let density = match low_plus_one.checked_sub(1) {
        Some(low) => Some(Density::millionths(low, low + span).ok()?),
        None => None,
    };
    let distance = Some(take(DISTANCE_BITS) as u32).filter(|&distance| distance > 0);
    Some(Recipe { kind, size: SizeRange::new(smallest, largest).ok()?, density, outcome, distance })
}

fn digits(number: u128) -> String {
    let (rest, last) = (number / u128::from(BASE), number % u128::from(BASE));
    let mut text = if rest == 0 { String::new() } else { digits(rest) };
    text.push(char::from_digit(last as u32, BASE).expect("it is under the base"));
    text
}

/// Appends the two check digits to the rest of a token.
pub(crate) fn append_check_digits(body: &str) -> String {
    let add = |sum: u128, byte: u8| (sum * CHECK_MULTIPLIER + u128::from(byte)) % CHECK_MODULUS;
    format!("{body}-{:0>2}", digits(body.bytes().fold(0, add)))
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [options, seed, index] =
            [pack(self.recipe), self.seed.into(), self.index.into()].map(digits);
        f.pad(&append_check_digits(&format!("d{VERSION}-{options}-{seed}-{index}")))
    }
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_ascii_lowercase();
        let parts: Vec<&str> = text.split('-').collect();
        let version = parts[0].strip_prefix('d').and_then(|digits| digits.parse::<u32>().ok());
        if version.is_some_and(|version| version > VERSION) {
            return Err(Error::new("this ID was made by a later release: upgrade dungeon-smith"));
        }
        // Printing it again tests the version and the check digits, and refuses any spare bits.
        match decode(&parts) {
            Some(id) if id.to_string() == text => Ok(id),
            _ => Err(Error::new(
                "this is not an ID. Check that it was copied in full from `dungeon gen --list`",
            )),
        }
    }
}

fn decode(parts: &[&str]) -> Option<Id> {
    let [_version, options, seed, index, _check] = parts else { return None };
    Some(Id {
        recipe: unpack(u128::from_str_radix(options, BASE).ok()?)?,
        seed: u64::from_str_radix(seed, BASE).ok()?,
        index: u64::from_str_radix(index, BASE).ok()?,
    })
}
