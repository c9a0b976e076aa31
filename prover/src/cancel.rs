//! Lets an editor abandon a proof of text that has changed since.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static FLAG: Cell<Option<Arc<AtomicBool>>> = const { Cell::new(None) };
}

struct Cancelled;

/// Does `work`, unless `flag` is raised while it is proving something. It then unwinds, so that no
/// half-done search can pass for a verdict.
pub fn unless_cancelled<T>(flag: &Arc<AtomicBool>, work: impl FnOnce() -> T) -> Option<T> {
    FLAG.set(Some(flag.clone()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    FLAG.set(None);
    match outcome {
        Ok(done) => Some(done),
        Err(cause) if cause.is::<Cancelled>() => None,
        Err(cause) => panic::resume_unwind(cause),
    }
}

pub(crate) fn heed() {
    if let Some(flag) = FLAG.take() {
        if flag.load(Ordering::Relaxed) {
            panic::resume_unwind(Box::new(Cancelled));
        }
        FLAG.set(Some(flag));
    }
}
