//! Scripted input: entries of the form `TICK:NAME[=VALUE]`, and their playback at a tick rate.

#[cfg(feature = "tools")]
mod parse;
#[cfg(feature = "tools")]
mod playback;
#[cfg(feature = "tools")]
mod rate;
mod spell;
mod store;

pub use spell::{spelling, spellings, start_name};
pub use store::{Kept, Store};
#[cfg(feature = "tools")]
pub use {
    parse::{Error, When, Written, entries, names, schedule, time},
    playback::{Happening, Playback},
    rate::Rate,
    spell::{held_states, skin_names},
};

use crate::{Call, Value};
use sinew_model::{ExternId, GroupId, InputId, RequestId, StateId, VarId};

/// One thing that the game does, just before a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub tick: u64,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Holds until the input is set again. A request's fields are set just before it is made.
    Set(InputId, Value),
    /// What an `extern` condition answers from now on.
    Answer(ExternId, bool),
    /// Which of the matching rows a `by` function takes from now on.
    Choose(ExternId, usize),
    Request(RequestId),
    /// Asks a character for a state.
    Goal(StateId),
    /// With the base as 0.
    Skin(usize),
    /// Starts an idle weapon's activity, or holsters it.
    Start(GroupId),
    /// Brings a holstered weapon back.
    Draw,
    /// Sets a lone weapon's `shared`, as the game's pool would.
    Shared(VarId, Value),
    /// Sets a variable or a meter.
    Put(Store, Value),
    /// Calls a method of a loadout or a roster.
    Call(Call),
}
