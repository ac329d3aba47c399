//! The standard test set, its manifest, and its packages for judges.

pub(crate) mod audit;
pub(crate) mod export;
pub(crate) mod folder;
mod large;
pub(crate) mod manifest;
mod small;
pub(crate) mod standard;
pub(crate) mod verify;
