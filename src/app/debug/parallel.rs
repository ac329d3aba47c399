//! Runs numbered jobs on several threads, and gives the result of the first that finds something.
//!
//! "First" means the lowest number, so the result does not depend on the number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;

use crate::app::io::interrupt::unless_stopped;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

/// Long work calls this now and then, and gives up once it returns true.
pub(super) type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Runs the jobs 0, 1, 2 and so on. Each thread has a state of its own, which `new_state` makes.
///
/// A job is told to stop once an earlier one has found something. To say that there are no more jobs,
/// it fails with [`Stopped`](crate::app::io::interrupt::Stopped).
pub(super) fn find_first<State, Found: Send>(
    threads: usize,
    should_stop: ShouldStop<'_>,
    new_state: impl Fn() -> Result<State> + Sync,
    job: impl Fn(&mut State, usize, ShouldStop<'_>) -> Result<Option<Found>> + Sync,
    mut show_progress: impl FnMut(),
) -> Result<Option<Found>> {
    // Rayon's own `find_first` gives each thread a far part of the range. A counter keeps all the
    // threads on the earliest jobs.
    let next = AtomicUsize::new(0);
    let first_unneeded = AtomicUsize::new(usize::MAX);
    let work = || -> Result<Option<(usize, Found)>> {
        let mut state = new_state()?;
        loop {
            let number = next.fetch_add(1, Relaxed);
            let is_unneeded = || number >= first_unneeded.load(Relaxed) || should_stop();
            if is_unneeded() {
                return Ok(None);
            }
            if let Some(found) = job(&mut state, number, &is_unneeded)? {
                first_unneeded.fetch_min(number, Relaxed);
                return Ok(Some((number, found)));
            }
        }
    };
    // An error on one thread stops the others.
    let work = || unless_stopped(work()).inspect_err(|_| first_unneeded.store(0, Relaxed));
    let results =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.in_place_scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move |_| drop(sender.send(rayon::broadcast(|_| work()))));
            loop {
                match receiver.recv_timeout(PROGRESS_INTERVAL) {
                    Err(RecvTimeoutError::Timeout) => show_progress(),
                    // After a panic there are no results, and the scope passes the panic on.
                    results => return results.unwrap_or_default(),
                }
            }
        });
    let results: Vec<_> = results.into_iter().collect::<Result<_>>()?;
    let first = results.into_iter().flatten().flatten().min_by_key(|&(number, _)| number);
    Ok(first.map(|(_, found)| found))
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn the_lowest_number_wins_even_if_a_higher_one_is_found_too() {
        let both_running = Barrier::new(2);
        let job = |(): &mut (), number: usize, _: ShouldStop<'_>| {
            Ok([3, 7].contains(&number).then(|| both_running.wait()).map(|_| number))
        };
        assert_eq!(find_first(2, &|| false, || Ok(()), job, || ()).unwrap(), Some(3));
    }

    #[test]
    fn an_error_stops_every_thread() {
        let job = |(): &mut (), number: usize, _: ShouldStop<'_>| {
            anyhow::ensure!(number != 5, "job 5 failed");
            Ok(None::<()>)
        };
        let error = find_first(3, &|| false, || Ok(()), job, || ()).unwrap_err();
        assert_eq!(error.to_string(), "job 5 failed");
    }
}
