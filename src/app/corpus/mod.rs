//! Everything behind `dungeon corpus`: reading a plan, and writing or verifying a package.

pub(crate) mod package;
pub(crate) mod plan;
