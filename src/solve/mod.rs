//! The fast solver and the plain reference. They share the dungeon and no logic.

mod answer;
mod board;
mod direct;
mod fast;
mod queue;
mod reference;
#[cfg(test)]
mod tests;
mod walk;
mod wave;
mod word;

pub use answer::Answer;
pub use fast::Solver;
pub(crate) use reference::distances;
pub use reference::{shortest_route, solve_reference};
