//! What the command line and the tests need, and the macro does not.

mod bytes;
mod instance;
mod lever;
mod loadout;
mod passing;
mod pose;
mod roster;
mod running;
mod sights;

pub use bytes::save_of;
pub use lever::Lever;
pub use passing::PassedMark;
pub use roster::{Roster, RosterHost, Seat};
pub use running::{Answer, Notice, Running};
pub use sights::{Axis, SpaceSight};

use sinew_lower::Program;
use sinew_runtime::Tunable;

/// The program's numbers as a generated `Tuning`, if that was generated from the same structure.
pub fn tuning<T: Tunable>(program: &Program) -> Option<T> {
    T::from_checked(program.structure, &program.numbers)
}
