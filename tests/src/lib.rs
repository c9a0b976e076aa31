//! What the tests share: every spec compiled by the macro, and a way to drive any of them on
//! either back end.

pub mod fuzz;
mod interpreted;
mod log;
#[cfg(doctest)]
mod manual;
mod moves;
pub mod random;
mod subject;

pub use interpreted::Interpreted;
pub use log::{Entry, Log};
pub use moves::{Move, Player, check, moves};
pub use subject::{Member, Route, Seen, Subject, View, Visitor, WANTED, arms, real, seat, vector};

/// A module for each `.sinew` file in `tests/specs` and `examples/specs`.
pub mod specs {
    include!(concat!(env!("OUT_DIR"), "/specs.rs"));
}

use sinew_dsl::{Compilation, Disk, Program, Source};
use std::sync::Arc;

/// Compiles the text of a spec.
pub fn compile(text: &str) -> Compilation {
    sinew_dsl::compile(
        Source::from_bytes("test.sinew".into(), text.as_bytes()),
        &mut Disk::default(),
    )
}

/// The item called `name` in a spec that has no errors.
pub fn program(compilation: Compilation, name: &str) -> Arc<Program> {
    let checked = compilation
        .outcome
        .unwrap_or_else(|_| panic!("{:#?}", compilation.diagnostics));
    checked
        .programs
        .into_iter()
        .find(|program| program.machine.name().text == name)
        .expect("no such item")
}
