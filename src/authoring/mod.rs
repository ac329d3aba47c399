//! Test sets, the catalogue of known mistakes, and the audit that tries one against the other.

pub(crate) mod audit;
pub(crate) mod faults;
pub(crate) mod test_set;
