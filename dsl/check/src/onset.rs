//! Whether a cue comes as soon as its play begins.

use sinew_base::{Code, Diagnostic};
use sinew_model::{Length, Machine, Node, Take};
use sinew_runtime::{Ending, Pace, Time};

/// Less than this counts as no time at all.
pub const INSTANT: u32 = Time::millis(1).units();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Onset {
    /// Within an instant, or at a time that is only known on entry.
    MayBeAtOnce,
    Later,
    AtOnce,
}

/// Whether a play's cues are taken to come sooner than they are written, where they can.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    AsWritten,
    Shifting,
}

impl Timing {
    /// A change of row that only goes round if cues shift may never do so, and is a warning.
    pub fn qualify(self, cycle: Diagnostic) -> Diagnostic {
        if self == Self::AsWritten {
            return cycle;
        }
        let mut warning = Diagnostic::new(Code::Stuck, cycle.span, cycle.message);
        warning.notes = cycle.notes;
        warning
            .note("with `sync`, or an `extern clip` that is stretched or reversed, a new row can begin at any `at` or window")
            .help("keep what the table tests apart from what its `at`s and windows change")
    }
}

/// A `carry`, or a loop that keeps a phase, may start at any cue. The game gives an `extern clip` its length, which
/// moves the cues of a play that is stretched or reversed.
fn can_shift(machine: &Machine, node: &Node, take: Option<&Take>) -> bool {
    let Some(take) = take else { return false };
    let is_refitted = take.reversed || !matches!(node.length, Length::Natural);
    node.carries
        || (node.sync && machine.ending(node, Some(take)) == Ending::Loop)
        || (machine.clips[take.clip].is_extern && is_refitted)
}

impl Onset {
    /// `offset` is the cue's, before any stretching.
    pub fn of(
        machine: &Machine,
        node: &Node,
        take: Option<&Take>,
        offset: u32,
        timing: Timing,
    ) -> Self {
        if timing == Timing::Shifting && can_shift(machine, node, take) {
            return Self::MayBeAtOnce;
        }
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
        let speedup = node.rate.as_ref().map_or(1, |_| Pace::FASTEST);
        if position < (INSTANT * speedup).into() {
            Self::MayBeAtOnce
        } else {
            Self::Later
        }
    }
}
