//! Test sets, known mistakes, and the audit that finds which mistakes a test set catches.

pub(crate) mod audit;
pub(crate) mod faults;
pub(crate) mod test_set;
