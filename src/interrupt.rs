//! Ctrl-C as a flag, for commands that have something to clean up or to save.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::{consts, flag};

/// The exit status after an interrupt, as shells have it.
pub(crate) const STATUS: u8 = 130;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C and its kin set the flag and do not end the program.
pub(crate) fn catch() {
    static ONCE: Once = Once::new();
    // Where a handler cannot be set, the signal keeps its usual effect.
    ONCE.call_once(|| {
        for signal in [
            consts::SIGINT,
            consts::SIGTERM,
            #[cfg(unix)]
            consts::SIGHUP,
        ] {
            let _ = flag::register(signal, Arc::clone(&REQUESTED));
        }
        // This makes a file size limit a write error like any other.
        #[cfg(unix)]
        let _ = flag::register(consts::SIGXFSZ, Arc::default());
    });
}

pub(crate) fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub(crate) fn check() -> anyhow::Result<()> {
    anyhow::ensure!(!requested(), "interrupted");
    Ok(())
}
