//! Whether a cue comes as soon as its play begins.

use sinew_model::{Node, Take};
use sinew_runtime::Time;

/// Less than this counts as no time at all.
pub const INSTANT: u32 = Time::millis(1).units();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Onset {
    /// Within an instant, or at a time that is only known on entry.
    MayBeAtOnce,
    Later,
    AtOnce,
}

impl Onset {
    /// For a play that begins at its start. `offset` is the cue's, before any stretching.
    pub fn of(node: &Node, take: Option<&Take>, offset: u32) -> Self {
        if offset == 0 {
            return Self::AtOnce;
        }
        let position = match (take, node.fixed_length(take)) {
            (Some(take), Some(length)) => {
                u64::from(offset) * u64::from(length) / u64::from(take.length().max(1))
            }
            (None, Some(_)) => offset.into(),
            // A length that is measured on entry may be nothing.
            (_, None) => 0,
        };
        if position < INSTANT.into() {
            Self::MayBeAtOnce
        } else {
            Self::Later
        }
    }
}
