//! What is the same for every item: the engine that generated code runs on, and the arithmetic
//! that it shares with the interpreter.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`, which
//! re-exports the stable part.

#![no_std]
#![warn(missing_docs)]

pub mod angle;
pub mod arith;
mod arms;
mod array;
mod behavior;
mod bits;
mod clip;
mod clock;
mod countdown;
mod crowd;
mod curve;
mod engine;
mod fade;
mod forward;
mod frames;
mod hash;
pub mod holder;
mod lane;
mod lane_bytes;
mod ledger;
mod line;
mod loadout;
mod machine;
mod meter;
mod motion;
mod onset;
mod pace;
mod parts;
mod phase;
mod playhead;
mod pose;
mod random;
mod refusal;
mod roster;
pub mod save;
mod score;
mod seats;
pub mod snapshot;
pub mod space;
mod tables;
mod time;
mod timeline;
mod trace;
mod tuning;
mod variables;
mod variants;
mod vector;
mod voice;
mod warp;
#[cfg(feature = "serde")]
pub mod with_serde;

pub use arms::Arms;
pub use array::Array;
pub use behavior::{Progress, Status};
pub use bits::{Bits, Field, PackedBits, Word};
pub use clip::{BadClip, ClipRecord, Ground};
pub use clock::FrameClock;
pub use countdown::{Buffer, Pause, Timer};
pub use crowd::{Block, Crowd, Turn};
pub use curve::Curve;
pub use engine::{
    BuiltIn, Held, Hook, InHand, Logic, Mode, Nap, Now, Plan, Requests, Room, Rules, Run, Sizes,
    Stage, Stored, data,
};
pub use fade::{Blend, Fade, Fading, fade_bytes};
pub use forward::StandIn;
pub use frames::Frames;
pub use hash::Widened;
pub use lane::{Lane, LaneFields};
pub use ledger::{Fate, Ledger, Overflow};
pub use loadout::{Gain, Hands, Order, Policy, Selection, Stance};
pub use machine::{ClipInfo, Hosted, Item, LayerStyle, Machine, Overheard, Reference, Tap};
pub use meter::{Crossing, Elapsed, Latch, Meter};
pub use motion::{Motion, RootParts};
pub use onset::Onset;
pub use pace::Pace;
pub use parts::{AllParts, Has, Length, Part, Parts};
pub use phase::{CueNumbers, Echoes, Handover, Phase, Tie};
pub use playhead::Playhead;
pub use pose::{LayerIndex, MOST_TRACKS, PlayId, Pose, TRACKS_PER_LAYER, Track};
pub use random::Random;
pub use refusal::Refusal;
pub use roster::{Control, Delays, Joined, Seat, SeatEvent, SeatId};
pub use score::{Score, Shown, Stride};
pub use seats::{Seating, Seats};
#[cfg(feature = "serde")]
pub use serde;
pub use snapshot::{Format, SnapshotError};
pub use tables::{Aliases, Choice, Draw, Tables, gather_rows, playable, ranking};
pub use time::Time;
pub use timeline::{Ending, Look, Play, Reach, Timeline};
pub use trace::{Trace, Tracer, Untraced};
pub use tuning::{Fingerprint, Tunable, fingerprint, numbers_at, numbers_if};
pub use variables::{Var, Variables};
pub use variants::vary;
pub use vector::Vec3;
pub use voice::Voice;
pub use warp::{Landing, Warp};

/// What the private part of generated code imports.
pub mod prelude {
    pub use crate::arith::*;
    pub use crate::data::*;
    pub use crate::{BuiltIn, Ending, Ground, Hook, Look, Mode, Reach, Stage, Status};
}

/// How often a layer may settle at one instant before the step gives up and returns.
///
/// The `instant_cycle` check proves that no spec needs this. It is here so that a fault in that
/// proof would cost a game a frame and not hang it.
pub const SETTLE_LIMIT: u32 = 1 << 16;
