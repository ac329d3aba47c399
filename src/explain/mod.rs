//! Says why a solution fails.

mod cause;

pub(crate) use cause::likely_cause;
