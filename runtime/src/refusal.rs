use core::fmt;

/// Why a request, or a start from Rust, was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[repr(u8)]
pub enum Refusal {
    /// When its time ran out, the current state had no rule for it.
    Busy,
    /// The current state had a rule for it, but the rule's guard did not hold.
    GuardFailed,
    /// It was made again while it was still waiting. The newer one waits in its place.
    Replaced,
    /// It has no buffer, and was made in a step of zero, which tries no rule.
    NoTime,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Busy => "the current state has no rule for it",
            Self::GuardFailed => "its guard did not hold",
            Self::Replaced => "a newer press replaced it",
            Self::NoTime => "its step took no time",
        })
    }
}
