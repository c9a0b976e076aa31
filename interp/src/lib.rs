//! Runs a checked spec without rustc.
//!
//! It is written to be plainly right and not to be fast: it settles at the start of every step,
//! and has none of the generated code's short cuts. The tests hold the two to equal traces.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod behavior;
mod evaluate;
mod event;
mod follow;
mod goal;
mod held;
mod input;
pub mod instance;
pub mod lane;
pub mod loadout;
mod node;
pub mod probe;
mod roster;
pub mod running;
pub mod script;
mod settle;
pub mod step;
mod stock;
mod table;
mod value;

pub use event::{Event, Host};
pub use input::Input;
pub use instance::Instance;
pub use loadout::{Loadout, LoadoutEvent};
pub use roster::{Roster, RosterHost, Seat};
pub use running::{Answer, Call, Notice, Running};
pub use table::ask;
pub use value::Value;

use sinew_lower::Program;
use sinew_runtime::Tunable;

/// The program's numbers as a generated `Tuning`, if that was generated from the same structure.
pub fn tuning<T: Tunable>(program: &Program) -> Option<T> {
    T::from_checked(program.structure, &program.numbers)
}
