//! Room for the compiler, whichever thread asks for it.

use std::{io, panic, thread};

/// The compiler recurs, within limits that assume this much.
pub const STACK_BYTES: usize = 16 << 20;

/// Does `work` on a thread with a stack of [`STACK_BYTES`], and waits for it.
pub fn on_a_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, work)?;
        Ok(worker
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}
