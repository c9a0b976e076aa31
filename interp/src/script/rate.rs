//! Ticks, as instants and lengths.

use sinew_runtime::Time;
use std::num::NonZeroU32;

/// Ticks a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate(NonZeroU32);

impl Rate {
    /// `None` for zero, and for a rate at which a tick is shorter than a unit of [`Time`].
    pub fn new(hz: u32) -> Option<Self> {
        NonZeroU32::new(hz)
            .filter(|_| hz <= Time::UNITS_PER_SECOND)
            .map(Self)
    }

    pub fn hz(self) -> u32 {
        self.0.get()
    }

    /// The seconds from the start of tick 0 to `offset` within `tick`.
    pub fn seconds(self, tick: u64, offset: Time) -> f64 {
        (self.start(tick.into()) + u128::from(offset.units())) as f64
            / f64::from(Time::UNITS_PER_SECOND)
    }

    /// Each tick's start is rounded, and not its length, so that an inexact rate does not drift.
    pub fn length(self, tick: u64) -> Time {
        Time::from_units((self.start(u128::from(tick) + 1) - self.start(tick.into())) as u32)
    }

    fn start(self, tick: u128) -> u128 {
        let hz = u128::from(self.hz());
        (tick * u128::from(Time::UNITS_PER_SECOND) + hz / 2) / hz
    }
}
