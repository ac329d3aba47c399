//! What an experiment has shown.

use serde::Serialize;

/// The names are part of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Format,
    Reading,
    State,
    Bounds,
    Moves,
    Order,
    Count,
    Limit,
    Memory,
    Slow,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Finding {
    pub(crate) kind: Kind,
    /// What was observed, and then where to look.
    pub(crate) text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) line: Option<usize>,
}

/// What an experiment gives. An error ends all of them.
pub(super) type Found = anyhow::Result<Option<Finding>>;

impl Kind {
    pub(super) fn finding(self, text: impl Into<String>) -> Finding {
        Finding { kind: self, text: text.into(), line: None }
    }

    pub(super) fn found(self, text: impl Into<String>) -> Found {
        Ok(Some(self.finding(text)))
    }

    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Finding {
    pub(super) fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }
}

/// Such as `9,002`.
pub(super) fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Such as `a, b and c`.
pub(super) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
