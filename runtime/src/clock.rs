use crate::time::{NANOS_PER_SECOND, Time};
use core::time::Duration;

/// Turns variable frame times into steps without drift, by carrying what rounding leaves over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameClock {
    /// Billionths of a unit.
    carried: u32,
}

impl FrameClock {
    /// A clock that has seen no frame.
    #[must_use]
    pub const fn new() -> Self {
        // Starting at half a unit makes the running total round to the nearest.
        Self {
            carried: 500_000_000,
        }
    }

    /// The step for a frame that took `elapsed`. A frame longer than [`Time::MAX`] is cut to that.
    pub fn advance(&mut self, elapsed: Duration) -> Time {
        let total =
            elapsed.as_nanos() * u128::from(Time::UNITS_PER_SECOND) + u128::from(self.carried);
        self.carried = (total % NANOS_PER_SECOND) as u32;
        Time::from_units(u32::try_from(total / NANOS_PER_SECOND).unwrap_or(u32::MAX))
    }
}

impl Default for FrameClock {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_that_each_round_down_still_add_up() {
        let frame = Duration::from_micros(10);
        let mut clock = FrameClock::new();
        let total = (0..100_000).fold(Time::ZERO, |sum, _| sum + clock.advance(frame));
        assert_eq!(total, Time::secs(1));
        assert!(Time::from(frame) * 100_000 < total);
    }
}
