//! Test generator and solver for the contest problem "Dungeon Master": the shortest way out of a
//! 3D grid.
//!
//! - A [`Generator`] makes [`Dungeon`]s from a [`Recipe`] and a seed, the same ones in every
//!   release. An [`Id`] names one of them.
//! - [`Writer`] writes the judge format, [`Validator`] reads only that, and [`Reader`] reads what
//!   people save and paste.
//! - [`Solver`] is fast, and [`solve_reference`] is plain.
//! - A [`Fault`] is a wrong solver to try tests on, and [`shrink()`] makes a failing input small.
//! - [`TestSet::standard_2`] catches every fault, and an [`Audit`] says what other tests catch.
//!
//! ```
//! use dungeon_smith::{Generator, Kind, Outcome, Reader, Recipe, Size, Solver, to_text};
//!
//! let recipe = Recipe::new(Kind::Maze).size(Size::new(3, 4, 5)?).outcome(Outcome::Escape);
//! let dungeon = Generator::new(recipe, 7)?.dungeon(0);
//! assert!(Solver::new().solve(&dungeon).minutes().is_some());
//!
//! let file = to_text(&[dungeon.clone()]);
//! assert_eq!(Reader::new(file.as_bytes()).next_dungeon()?, Some(&dungeon));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the two programs, and the library does not need it. The
//! feature `arbitrary` lets a fuzzer make valid dungeons, and adds `assert_solves` to check a solver.

#[cfg(any(test, feature = "arbitrary"))]
mod arbitrary;
mod audit;
mod dungeon;
mod faults;
mod generate;
mod shrink;
mod simd;
mod solve;
// Only the programs make and score groups.
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod testset;
mod text;
mod verdict;

// What the programs and the fuzz targets are made of. None of it is part of the public interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod draw;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "internal-plans")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod files;
#[cfg(feature = "cli")]
mod hunt;
#[cfg(feature = "internal-plans")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod interrupt;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod language;
#[cfg(feature = "cli")]
mod mend;
#[cfg(any(test, feature = "internal-oracles"))]
#[doc(hidden)]
pub mod oracles;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "internal-plans")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod plan;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "internal-plans")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod quote;

#[cfg(any(test, feature = "arbitrary"))]
pub use crate::arbitrary::assert_solves;
pub use audit::{Audit, Catch};
pub use dungeon::{Dungeon, Error, Position, Size};
pub use faults::Fault;
pub use generate::{Density, Generator, Id, Kind, Outcome, Recipe, SizeRange};
pub use shrink::{shrink, shrink_until};
pub use solve::{Answer, Solver, shortest_route, solve_reference};
pub use testset::{Test, TestSet};
pub use text::{Diagnostic, ReadError, Reader, Validator, Writer, to_text};
pub use verdict::Verdict;
