//! All that a package depends on.

use super::{Format, Options};
use crate::app::corpus::plan::Plan;
use crate::text::dialect::Dialect;

pub(crate) struct Order {
    pub(crate) seed: u64,
    pub(crate) format: Format,
    pub(crate) options: Options,
    pub(crate) dialect: Dialect,
    /// Without one the package holds the standard set.
    pub(crate) plan: Option<Plan>,
    /// The plan's own seed, if `seed` overrides it.
    pub(crate) plan_seed: Option<u64>,
}
