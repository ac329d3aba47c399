//! Shows what the sanitizers make of a solution that has passed.

use serde_json::{Value, json};

use super::findings;
use crate::app::debug::explain::Sanitizing;
use crate::app::run::language::Source;

pub(super) fn text(result: &Sanitizing, source: Option<&Source>) -> String {
    match result {
        Sanitizing::Clean => "The sanitizers find nothing on the standard set.\n".into(),
        Sanitizing::Unfinished => "The sanitizers did not get through the standard set.\n".into(),
        Sanitizing::Reported(finding) => {
            let heading =
                "\nWarning: it passes by luck, with undefined behaviour that may fail on a judge";
            findings::section(heading, std::slice::from_ref(finding), source)
        }
    }
}

pub(super) fn to_json(result: &Sanitizing) -> Value {
    let finished = !matches!(result, Sanitizing::Unfinished);
    json!({ "finished": finished, "findings": Vec::from_iter(result.finding()) })
}
