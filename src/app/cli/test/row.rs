//! One solution's line in a report.

use crate::app::run::grade::class::Grade;

pub(super) struct Row {
    /// The path of its file, or its command.
    pub(super) name: String,
    pub(super) grade: Grade,
}
