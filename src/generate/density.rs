//! The densities that a recipe draws from, and how people write them.
//!
//! A density is a whole number of millionths. No float is involved, so no platform can round one
//! differently.

use std::fmt;
use std::str::FromStr;

use super::random::Random;
use crate::dungeon::Error;

/// The decimal places of a density, written as a share and as a percentage.
const PLACES: usize = 6;
const PERCENT_PLACES: usize = PLACES - 2;
pub(super) const MILLION: usize = 10_usize.pow(PLACES as u32);

/// The chance that a cell is rock, to a millionth, or a range of such chances.
///
/// It parses from `0.3`, `30%` or `0.1-0.6`, and prints without a percent sign.
///
/// ```
/// use dungeon_smith::Density;
///
/// let density: Density = "10-62.5%".parse()?;
/// assert_eq!((density.low_millionths(), density.high_millionths()), (100_000, 625_000));
/// assert_eq!(density.to_string(), "0.1-0.625");
/// # Ok::<(), dungeon_smith::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Density {
    pub(super) low: usize,
    pub(super) high: usize,
}

impl Density {
    /// A chance that is drawn for each dungeon from `low` to `high` millionths.
    ///
    /// # Errors
    /// Unless `low <= high <= 1_000_000`.
    pub fn millionths(low: usize, high: usize) -> Result<Self, Error> {
        if low.max(high) > MILLION {
            Err(Error::new("a density must be from 0 to 1, or from 0% to 100%"))
        } else if low > high {
            Err(Error::new("a range must have its smaller number first"))
        } else {
            Ok(Self { low, high })
        }
    }

    /// The least chance, in millionths.
    pub fn low_millionths(self) -> usize {
        self.low
    }

    /// The greatest chance, in millionths.
    pub fn high_millionths(self) -> usize {
        self.high
    }

    pub(super) fn draw(self, random: &mut Random) -> usize {
        random.between(self.low, self.high)
    }
}

/// `0.3`.
impl Default for Density {
    fn default() -> Self {
        Self { low: 300_000, high: 300_000 }
    }
}

impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = [self.low, self.high].map(|millionths| {
            let padded = format!("{}.{:0PLACES$}", millionths / MILLION, millionths % MILLION);
            padded.trim_end_matches('0').trim_end_matches('.').to_owned()
        });
        if low == high { f.pad(&low) } else { f.pad(&format!("{low}-{high}")) }
    }
}

impl FromStr for Density {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        let [low, high] = [low.trim(), high.trim()];
        // In `10-60%` the sign is for both.
        let parse = |number: &str| match number.strip_suffix('%') {
            Some(percent) => fixed_point(percent.trim_end(), PERCENT_PLACES),
            None if high.ends_with('%') => fixed_point(number, PERCENT_PLACES),
            None => fixed_point(number, PLACES),
        };
        match (parse(low), parse(high)) {
            (Some(low), Some(high)) => Self::millionths(low, high),
            _ => Err(Error::new("expected a density such as 0.3, 30% or 0.1-0.6")),
        }
    }
}

/// A decimal times 10^`places`, rounded half up. A huge one saturates, and stays too large.
fn fixed_point(text: &str, places: usize) -> Option<usize> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = whole.bytes().chain(fraction.bytes());
    let is_empty = whole.is_empty() && fraction.is_empty();
    if is_empty || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    // One digit more than is kept, to round by.
    let padded = digits.chain(std::iter::repeat(b'0')).take(whole.len() + places + 1);
    let tenths = padded.fold(0, |value: usize, digit| {
        value.saturating_mul(10).saturating_add((digit - b'0').into())
    });
    Some(tenths.saturating_add(5) / 10)
}
