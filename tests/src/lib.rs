//! What the tests share: every spec compiled by the macro, and a way to drive any of them on
//! either back end.

// It takes a minute to build. `--lib` would build it again for unit tests, of which it has none, and
// trybuild for the cases in `ui`, which use none of it.
#![cfg(not(any(test, trybuild)))]

pub mod fuzz;
mod interpreted;
pub mod laws;
mod log;
#[cfg(doctest)]
mod manual;
mod moves;
mod programs;
pub mod random;
pub mod saves;
mod strict;
mod subject;
mod tally;
mod varied;

pub use interpreted::Interpreted;
pub use log::{Entry, Log};
pub use moves::{Move, Player, check, moves};
pub use programs::{compile, program};
pub use strict::{Strictly, hashed};
pub use subject::{Member, Route, Seen, Subject, View, Visitor, WANTED, arms, real, seat, vector};
pub use subject::{restore, save_of};
pub use tally::Tally;
pub use varied::Varied;

/// A module for each `.sinew` file in `tests/specs` and `examples/specs`.
pub mod specs {
    include!(concat!(env!("OUT_DIR"), "/specs.rs"));

    /// `each` visits at least this many, since specs are only ever added.
    pub const RELEASED_ITEMS: usize = 101;
}
