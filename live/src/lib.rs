//! Compiles a spec again while its game runs.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`, which has
//! [`Live`] and [`Update`] behind its feature `live`.

mod changes;
mod embedded;
mod reload;
mod stack;
mod variants;
mod watch;
mod watched;

pub use embedded::{Call, Macro, calls, compile, crate_folder};
pub use reload::{Reloader, Update};
pub use stack::{STACK_BYTES, on_a_large_stack};
pub use watch::Live;
pub use watched::Watched;
