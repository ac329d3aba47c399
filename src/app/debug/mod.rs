//! Finds an input that a solution fails, explains the failure, and suggests a fix.

pub(crate) mod explain;
pub(crate) mod stress;
pub(crate) mod suggest;
