//! Notices a solution that was written for another judge's dialect.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::runner::Runner;
use crate::TestSet;
use crate::app::io::interrupt::unless_stopped;
use crate::text::dialect::Dialect;

/// For all the trials together. A solution that misreads its input may well hang.
const TIME_BUDGET: Duration = Duration::from_secs(3);

/// The named dialect in which the solution passes the sample, if it fails the sample in the
/// runner's dialect.
/// It gives up at the deadline, if there is one.
pub(crate) fn other_dialect(
    runner: &mut Runner<'_>,
    deadline: Option<Instant>,
) -> Result<Option<&'static str>> {
    let own = runner.rules.dialect.clone();
    let latest = Instant::now() + TIME_BUDGET;
    let deadline = deadline.map_or(latest, |deadline| deadline.min(latest));
    let mut passes = |dialect: Dialect| {
        runner.with_temporary_settings(|runner| {
            let samples = TestSet::published_samples(&dialect);
            runner.rules.dialect = dialect;
            runner.rules.is_strict = false;
            // The sample is tiny, so this is still room for a runtime to start.
            runner.limits.time = runner.limits.time.min(TIME_BUDGET / 4);
            for sample in samples {
                if !runner
                    .judge_until(sample.dungeons(), &|| Instant::now() >= deadline)?
                    .is_accepted()
                {
                    return Ok(false);
                }
            }
            anyhow::Ok(true)
        })
    };
    let mut search = || {
        if passes(own.clone())? {
            return Ok(None);
        }
        for (name, dialect) in Dialect::all_named().filter(|(_, dialect)| *dialect != own) {
            if passes(dialect)? {
                return Ok(Some(name));
            }
        }
        anyhow::Ok(None)
    };
    Ok(unless_stopped(search())?.flatten())
}
