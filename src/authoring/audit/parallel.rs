//! Runs faults on several threads. Without the feature `cli` it uses one.

use crate::Fault;

/// The results that are `Some`, in the order of the faults.
#[cfg(feature = "cli")]
pub(super) fn filter_map<T: Send>(
    faults: &[Fault],
    jobs: usize,
    work: impl Fn(Fault) -> Option<T> + Sync,
) -> Vec<T> {
    use rayon::prelude::*;

    let pool = (jobs > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(jobs).build());
    let Some(Ok(pool)) = pool else { return faults.iter().copied().filter_map(work).collect() };
    // The slow faults are next to each other, so each must be a task of its own.
    pool.install(|| faults.par_iter().with_max_len(1).filter_map(|&fault| work(fault)).collect())
}

#[cfg(not(feature = "cli"))]
pub(super) fn filter_map<T>(
    faults: &[Fault],
    _jobs: usize,
    work: impl Fn(Fault) -> Option<T>,
) -> Vec<T> {
    faults.iter().copied().filter_map(work).collect()
}
