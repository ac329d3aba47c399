//! Runs a solution on a file of dungeons, and gives the verdict.

pub(crate) mod class;
pub(crate) mod compare;
mod crash;
mod exam;
mod judgement;
pub(crate) mod layouts;
mod other_dialect;
mod runner;
mod shelf;

pub(crate) use compare::Rules;
pub(crate) use exam::{Exam, Marks};
pub(crate) use judgement::Judgement;
pub(crate) use other_dialect::other_dialect;
pub(crate) use runner::Runner;
pub(crate) use shelf::Shelf;
