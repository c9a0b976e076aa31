//! Runs a checked spec without rustc.
//!
//! It is written to be plainly right and not to be fast: it settles at the start of every step,
//! and has none of the generated code's short cuts. The tests hold the two to equal traces.
//!
//! Every game builds this crate, since the macro proves promises with it, through [`explore`].
//! What only the command line and the tests need is behind the feature `tools`.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod behavior;
mod call;
mod evaluate;
mod event;
pub mod explore;
mod flow;
mod follow;
mod goal;
mod held;
mod input;
mod instance;
mod lane;
mod loadout;
mod memory;
mod node;
mod overrule;
pub mod ranges;
pub mod script;
mod settle;
mod step;
mod stock;
mod table;
mod timed;
#[cfg(feature = "tools")]
mod tools;
mod value;

pub use call::Call;
pub use event::{Event, Host};
pub use input::Input;
pub use instance::Instance;
pub use loadout::{Loadout, LoadoutEvent};
pub use table::Asking;
#[cfg(feature = "tools")]
pub use table::ask;
pub use timed::{Passing, Timed, Timing};
#[cfg(feature = "tools")]
pub use tools::{
    Answer, Axis, Lever, Notice, PassedMark, Roster, RosterHost, Running, Seat, SpaceSight,
    save_of, tuning,
};
pub use value::Value;
