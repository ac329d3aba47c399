//! The jury's material for `standard-1`. It is frozen with the packages that hold it.

use super::{Fate, Jury, Solution};

macro_rules! template {
    ($($part:literal),+) => {
        include_str!(concat!("../templates/standard", $("/", $part),+))
    };
}

macro_rules! solution {
    ($fate:ident, $folder:literal, $name:literal) => {
        Solution { file_name: $name, source: template!($folder, $name).into(), fate: Fate::$fate }
    };
}

const INVALID_INPUTS: [(&str, &str); 12] = [
    ("crlf", "1 1 2\r\nSE\r\n\r\n0 0 0\r\n"),
    ("leading-zero", "01 1 2\nSE\n\n0 0 0\n"),
    ("no-blank-line", "1 1 2\nSE\n0 0 0\n"),
    ("no-exit", "1 1 2\nS.\n\n0 0 0\n"),
    ("no-last-line", "1 1 2\nSE\n\n"),
    ("rows-cancel-out", "1 2 2\nS\n..E\n\n0 0 0\n"),
    ("side-of-0", "1 0 2\n\n0 0 0\n"),
    ("side-of-31", "1 1 31\nS.............................E\n\n0 0 0\n"),
    ("text-after-end", "1 1 2\nSE\n\n0 0 0\n\n"),
    ("trailing-space", "1 1 2\nSE \n\n0 0 0\n"),
    ("two-starts", "1 1 3\nSES\n\n0 0 0\n"),
    ("unknown-cell", "1 1 3\nS*E\n\n0 0 0\n"),
];

impl Jury {
    pub(in crate::package) fn standard() -> Self {
        Self {
            markdown: template!("statement.md").into(),
            latex: template!("statement.tex").into(),
            input_validator: template!("validate_input.py").into(),
            answer_validator: template!("validate_answer.py").into(),
            invalid_inputs: INVALID_INPUTS.map(|(name, text)| (name, text.into())).into(),
            solutions: vec![
                solution!(Accepted, "accepted", "queue.cpp"),
                solution!(Accepted, "accepted", "layers.py"),
                solution!(Wrong, "wrong_answer", "column_past_end.cpp"),
                solution!(Wrong, "wrong_answer", "first_route.cpp"),
                solution!(Wrong, "wrong_answer", "infinity_10000.py"),
                solution!(TooSlow, "time_limit_exceeded", "backtracking.cpp"),
                solution!(TooSlow, "time_limit_exceeded", "visited_list.py"),
            ],
        }
    }
}
