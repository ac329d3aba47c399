//! A group of tests, which contests call a subtask.

#[cfg(feature = "cli")]
use super::Bounds;
use super::Test;

/// Tests that a solution passes or fails together. The library alone needs only the tests.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    #[cfg(feature = "cli")]
    pub(crate) name: String,
    /// `None` in every group of a problem that is pass or fail.
    #[cfg(feature = "cli")]
    pub(crate) points: Option<u32>,
    /// The indexes of all earlier groups that must pass too, directly or through another group.
    #[cfg(feature = "cli")]
    pub(crate) requires: Vec<usize>,
    #[cfg(feature = "cli")]
    pub(crate) bounds: Bounds,
    pub(crate) tests: Vec<Test>,
}

impl Group {
    /// The only group of a set without subtasks.
    #[cfg(feature = "cli")]
    pub(crate) fn of(tests: Vec<Test>) -> Self {
        let bounds = Bounds::default();
        Self { name: "all".into(), points: None, requires: Vec::new(), bounds, tests }
    }

    #[cfg(not(feature = "cli"))]
    pub(crate) fn of(tests: Vec<Test>) -> Self {
        Self { tests }
    }
}
