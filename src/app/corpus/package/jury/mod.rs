//! What a package holds beside its tests: the statement, the validators and the solutions.

mod constants;
mod models;
mod statement;
mod tailored;

pub(super) use tailored::limit_words;

pub(super) struct Jury {
    /// The statement without its title and samples.
    pub(super) markdown: String,
    pub(super) latex: String,
    pub(super) input_validator: String,
    pub(super) answer_validator: String,
    /// Names and texts that the input validator must refuse.
    pub(super) invalid_inputs: Vec<(&'static str, String)>,
    pub(super) solutions: Vec<Solution>,
}

pub(super) struct Solution {
    pub(super) file_name: &'static str,
    pub(super) source: String,
    pub(super) fate: Fate,
}

/// What a solution is sure to get on the package's tests.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Accepted,
    /// Some points, and a wrong answer for the rest.
    PartlyRight,
    Wrong,
    TooSlow,
}
