//! Seeded generators. What they draw is frozen: see `docs/seeds.md`.

mod coins;
pub(crate) mod corridor;
#[cfg(any(test, feature = "cli", feature = "arbitrary"))]
pub(crate) mod fan;
pub(crate) mod id;
pub(crate) mod maze;
pub(crate) mod mixed;
mod outcome;
mod quarry;
mod random;
mod ranges;
mod recipe;
mod reroute;
mod spiral;
#[cfg(test)]
mod tests;
pub(crate) mod uniform;

pub use id::Id;
pub(crate) use random::Random;
pub use ranges::{Density, SizeRange};
pub use recipe::{Kind, Outcome, Recipe};

use crate::dungeon::{Dungeon, Error};
use crate::simd::Engine;

/// An endless, numbered series of dungeons that depends only on a recipe and a seed.
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    seed: u64,
    engine: Engine,
    exact: Option<corridor::Exact>,
}

impl Generator {
    /// # Errors
    /// If the recipe is impossible, or has an option that its kind would ignore.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, Error> {
        recipe.check()?;
        let exact = recipe
            .distance
            .map(|distance| corridor::Exact::new(recipe.size, distance))
            .transpose()?;
        Ok(Self { recipe, seed, engine: Engine::best(), exact })
    }

    /// Dungeon number `index`, counted from 0. No earlier one is made.
    pub fn dungeon(&self, index: u64) -> Dungeon {
        let random = &mut Random::new(self.seed, index, self.engine);
        let Recipe { kind, size, density, outcome, .. } = self.recipe;
        if let Some(exact) = &self.exact {
            return exact.corridor(random);
        }
        let draw_size = |random: &mut Random| outcome.fitting(|| size.draw(random));
        match kind {
            Kind::Uniform => {
                let size = draw_size(random);
                let millionths = density.unwrap_or_default().draw(random);
                let ends = uniform::ends(random, size, outcome);
                uniform::dungeon(random, size, ends, millionths, outcome)
            }
            Kind::Maze => {
                let size = draw_size(random);
                maze::dungeon(random, size, outcome)
            }
            Kind::Corridor => {
                let size = draw_size(random);
                corridor::longest(random, size, outcome)
            }
            Kind::Mixed => mixed::dungeon(random, size, outcome),
        }
    }

    /// The token that gives dungeon number `index` back.
    pub fn id(&self, index: u64) -> Id {
        Id { recipe: self.recipe, seed: self.seed, index }
    }
}
