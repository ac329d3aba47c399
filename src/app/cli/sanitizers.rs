//! Shows what the sanitizers, which detect memory errors in C and C++, report on a solution that has passed.

use serde_json::{Value, json};

use super::findings;
use crate::app::debug::explain::SanitizerResult;
use crate::app::run::language::Source;

pub(super) fn text(result: &SanitizerResult, source: Option<&Source>) -> String {
    match result {
        SanitizerResult::Clean => {
            "The sanitizers (checks for memory errors) found nothing on the standard tests.\n"
                .into()
        }
        SanitizerResult::Unfinished => {
            "The sanitizers (checks for memory errors) did not finish the standard tests.\n".into()
        }
        SanitizerResult::Reported(finding) => {
            let heading = "\nWarning: the solution passes here, but it has undefined behaviour and may fail on a judge.";
            findings::section(heading, std::slice::from_ref(finding), source)
        }
    }
}

pub(super) fn to_json(result: &SanitizerResult) -> Value {
    let finished = !matches!(result, SanitizerResult::Unfinished);
    json!({ "finished": finished, "findings": Vec::from_iter(result.finding()) })
}
