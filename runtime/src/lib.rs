//! The arithmetic that Sinew's generated code and its interpreter both run on.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`, which
//! re-exports the stable part.

#![no_std]
#![warn(missing_docs)]

pub mod angle;
pub mod arith;
mod arms;
mod behavior;
mod bits;
mod clip;
mod clock;
mod countdown;
mod crowd;
mod curve;
mod draw;
mod fade;
mod lane;
mod lane_bytes;
mod ledger;
mod loadout;
mod machine;
mod motion;
mod pace;
mod parts;
mod playhead;
mod pose;
mod random;
pub mod ranking;
mod refusal;
mod roster;
mod selector;
pub mod snapshot;
mod time;
mod timeline;
mod trace;
mod tuning;
mod vector;
#[cfg(feature = "serde")]
pub mod with_serde;

pub use arms::Arms;
pub use behavior::{Progress, Status};
pub use bits::{Bits, Field};
pub use clip::{BadClip, ClipRecord, Ground};
pub use clock::FrameClock;
pub use countdown::{Buffer, Timer};
pub use crowd::{Block, Crowd, Turn};
pub use curve::Curve;
pub use draw::Draw;
pub use fade::{Fade, Voice};
pub use lane::{Lane, LaneFields};
pub use lane_bytes::{NodeShape, Shape};
pub use ledger::{Fate, Ledger, Overflow};
pub use loadout::{Gain, Hands, Later, Order, Policy, Selection, Stance};
pub use machine::{ClipInfo, Hosted, Item, Machine, Overheard, Tap};
pub use motion::Motion;
pub use pace::Pace;
pub use parts::{AllParts, Has, Length, Part, Parts};
pub use playhead::Playhead;
pub use pose::{PlayId, Pose, TRACKS_PER_LAYER, Track};
pub use random::Random;
pub use refusal::Refusal;
pub use roster::{Control, Cooldowns, Joined, Seat, SeatEvent, SeatId};
pub use selector::{Column, Selector};
#[cfg(feature = "serde")]
pub use serde;
pub use snapshot::SnapshotError;
pub use time::Time;
pub use timeline::{Ending, Play, Reach, Timeline};
pub use trace::{Trace, Tracer, Untraced};
pub use tuning::{Fingerprint, Tunable, fingerprint};
pub use vector::Vec3;

/// How often a layer may settle at one instant before the step gives up and returns.
///
/// The `instant_cycle` check proves that no spec needs this. It is here so that a fault in that
/// proof would cost a game a frame and not hang it.
pub const SETTLE_LIMIT: u32 = 1 << 16;
