//! Ctrl-C as a flag, for commands that have something to clean up or to save.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::{consts, flag};

/// The exit status after an interrupt, as shells have it.
pub(crate) const STATUS: u8 = 130;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The error of work that was given up, on Ctrl-C or because its caller no longer wants it.
#[derive(Debug)]
pub(crate) struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Stopped {}

/// Turns the error [`Stopped`] into `None`, for work that is optional.
pub(crate) fn unless_stopped<T>(result: anyhow::Result<T>) -> anyhow::Result<Option<T>> {
    match result {
        Err(error) if error.is::<Stopped>() => Ok(None),
        result => result.map(Some),
    }
}

/// From now on Ctrl-C, SIGTERM and SIGHUP set the flag and do not end the program.
pub(crate) fn catch() {
    static ONCE: Once = Once::new();
    // Where a handler cannot be set, the signal keeps its usual effect.
    ONCE.call_once(|| {
        for signal in [consts::SIGINT, consts::SIGTERM] {
            let _ = flag::register(signal, Arc::clone(&REQUESTED));
        }
        #[cfg(unix)]
        {
            if !is_under_nohup() {
                let _ = flag::register(consts::SIGHUP, Arc::clone(&REQUESTED));
            }
            // This makes a file size limit a write error like any other.
            let _ = flag::register(consts::SIGXFSZ, Arc::default());
        }
    });
}

/// Whether we were started with hang-ups ignored, which a handler would undo.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_under_nohup() -> bool {
    use nix::libc;
    // SAFETY: `sigaction` is a C struct for which all zeros are valid. With a null new action the
    // call changes nothing, and only fills in the current one.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

pub(crate) fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub(crate) fn check() -> Result<(), Stopped> {
    if requested() { Err(Stopped) } else { Ok(()) }
}
