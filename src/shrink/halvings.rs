//! Step sizes for passes that try large changes before small ones.

/// `length`, half of it, and so on down to 1.
pub(super) fn halvings(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length).filter(|&length| length > 0), |&step| {
        (step > 1).then(|| step.div_ceil(2))
    })
}
