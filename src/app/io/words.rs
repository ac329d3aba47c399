//! Numbers and lists as they are written in a sentence.

/// Such as `9,002`.
pub(crate) fn with_commas(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// Such as `1 cell` or `9,002 cells`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{} {}", with_commas(number), noun_for(number, noun))
}

/// The noun in the singular or the plural, as this number needs it.
pub(crate) fn noun_for(number: usize, noun: &str) -> String {
    if number == 1 { noun.into() } else { format!("{noun}s") }
}

/// Such as `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
