//! Runs a solution on a file of dungeons, and gives the verdict.

pub(crate) mod class;
pub(crate) mod compare;
mod crash;
mod judgement;
mod runner;

pub(crate) use judgement::Judgement;
pub(crate) use runner::Runner;
