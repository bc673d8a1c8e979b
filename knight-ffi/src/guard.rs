//! Keeps a panic from reaching the host, or its terminal.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::status::{Failure, KNIGHT_ERROR_INTERNAL};

static SILENCED: AtomicBool = AtomicBool::new(false);

/// Runs the body of an export, and gives its answer or its error as one code.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result<i32, Failure>) -> i32 {
    if !SILENCED.load(Ordering::Relaxed) {
        silence_panics();
    }
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(code) | Err(Failure(code))) => code,
        Err(_) => KNIGHT_ERROR_INTERNAL,
    }
}

/// Link-time optimisation gives a release build a private copy of std, so a Rust host keeps its own hook. Threads that
/// race here all install the same hook. It captures nothing, so nothing is allocated, or leaked by `dlclose`.
#[cold]
fn silence_panics() {
    panic::set_hook(Box::new(|_| {}));
    SILENCED.store(true, Ordering::Release);
}
