//! Tries faults on several threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::Fault;

/// The result for each fault, in their order. With one job no thread is started.
pub(super) fn map<T: Send>(
    faults: &[Fault],
    jobs: usize,
    work: impl Fn(Fault) -> T + Sync,
) -> Vec<T> {
    if jobs == 1 {
        return faults.iter().copied().map(work).collect();
    }
    let taken = AtomicUsize::new(0);
    // From the back, where the slow ones are, so that none is left to run alone at the end.
    let next = || faults.len().checked_sub(1 + taken.fetch_add(1, Relaxed));
    let share =
        || std::iter::from_fn(next).map(|at| (at, work(faults[at]))).collect::<Vec<(usize, T)>>();
    let mut results: Vec<(usize, T)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(share)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no fault panics")).collect()
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}
