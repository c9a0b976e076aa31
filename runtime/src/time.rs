use core::fmt;
use core::ops::{Add, AddAssign, Mul, Sub, SubAssign};
use core::time::Duration;

/// A length of time, as a whole number of 1/1,008,000 s.
///
/// That unit is exact for milliseconds and for 20, 24, 25, 30, 32, 35, 48, 50, 60, 64, 72, 90,
/// 100, 120, 128, 144 and 240 Hz. Anything else rounds to the nearest unit. Constructors and
/// operators stop at [`Time::ZERO`] and [`Time::MAX`]; none panics.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Time(u32);

impl Time {
    /// The number of units in one second.
    pub const UNITS_PER_SECOND: u32 = 1_008_000;
    /// No time. A step of this length does nothing.
    pub const ZERO: Self = Self(0);
    /// The longest length or step: a little over 71 minutes.
    pub const MAX: Self = Self(u32::MAX);

    /// One tick at `rate` ticks a second. A rate of zero gives [`Time::MAX`].
    #[must_use]
    pub const fn hz(rate: u32) -> Self {
        Self::frames(1, rate)
    }

    /// `count` frames at `rate` frames a second. A rate of zero gives [`Time::MAX`].
    #[must_use]
    pub const fn frames(count: u32, rate: u32) -> Self {
        if rate == 0 {
            return Self::MAX;
        }
        let rate = rate as u64;
        Self::saturating((count as u64 * Self::UNITS_PER_SECOND as u64 + rate / 2) / rate)
    }

    /// A whole number of milliseconds.
    #[must_use]
    pub const fn millis(millis: u32) -> Self {
        Self::frames(millis, 1000)
    }

    /// A whole number of seconds.
    #[must_use]
    pub const fn secs(secs: u32) -> Self {
        Self::frames(secs, 1)
    }

    /// A count of 1/1,008,000 s.
    #[must_use]
    #[inline]
    pub const fn from_units(units: u32) -> Self {
        Self(units)
    }

    /// The count of 1/1,008,000 s.
    #[must_use]
    #[inline]
    pub const fn units(self) -> u32 {
        self.0
    }

    /// The length in seconds, for sampling a clip.
    #[must_use]
    pub fn as_secs_f32(self) -> f32 {
        self.as_secs_f64() as f32
    }

    /// The length in seconds.
    #[must_use]
    pub fn as_secs_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::UNITS_PER_SECOND)
    }

    const fn saturating(units: u64) -> Self {
        if units > u32::MAX as u64 {
            Self::MAX
        } else {
            Self(units as u32)
        }
    }
}

pub(crate) const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Rounds to the nearest unit. For a run of frame times use [`FrameClock`](crate::FrameClock),
/// which carries what rounding leaves over.
impl From<Duration> for Time {
    fn from(duration: Duration) -> Self {
        crate::FrameClock::new().advance(duration)
    }
}

/// Rounds to the nearest nanosecond.
impl From<Time> for Duration {
    fn from(time: Time) -> Self {
        let per_second = u128::from(Time::UNITS_PER_SECOND);
        let nanos = (u128::from(time.0) * NANOS_PER_SECOND + per_second / 2) / per_second;
        Self::from_nanos(nanos as u64)
    }
}

impl Add for Time {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Time {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Time {
    type Output = Self;
    fn mul(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Time {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Milliseconds with up to three decimals, such as `15.625ms`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut micros = (u64::from(self.0) * 1000 + 504) / 1008;
        // Digits go into a buffer, last first, so that `pad` can honour a requested width.
        let mut text = *b"00000000.000ms";
        for place in text[..12].iter_mut().rev().filter(|byte| **byte != b'.') {
            *place = b'0' + (micros % 10) as u8;
            micros /= 10;
        }
        let start = text[..7].iter().take_while(|digit| **digit == b'0').count();
        let zeros = text[9..12]
            .iter()
            .rev()
            .take_while(|digit| **digit == b'0')
            .count();
        let end = if zeros == 3 { 8 } else { 12 - zeros };
        text.copy_within(12.., end);
        f.pad(core::str::from_utf8(&text[start..end + 2]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use super::*;
    use std::format;

    #[test]
    fn the_listed_rates_are_exact() {
        for rate in [
            20, 24, 25, 30, 32, 35, 48, 50, 60, 64, 72, 90, 100, 120, 128, 144, 240, 1000,
        ] {
            assert_eq!(Time::hz(rate) * rate, Time::secs(1), "{rate} Hz");
        }
    }

    #[test]
    fn other_rates_round_to_the_nearest_unit() {
        assert_eq!(Time::hz(13).units(), 77_538);
        assert_eq!(Time::hz(11).units(), 91_636);
        assert_eq!(Time::hz(17).units(), 59_294);
        assert_eq!(Time::hz(19).units(), 53_053);
    }

    #[test]
    fn nothing_overflows() {
        assert_eq!(Time::hz(0), Time::MAX);
        assert_eq!(Time::secs(u32::MAX), Time::MAX);
        assert_eq!(Time::from(Duration::MAX), Time::MAX);
        assert_eq!(Time::MAX + Time::MAX, Time::MAX);
        assert_eq!(Time::ZERO - Time::MAX, Time::ZERO);
    }

    #[test]
    fn durations_round_trip() {
        for time in [Time::ZERO, Time::from_units(1), Time::hz(60), Time::MAX] {
            assert_eq!(Time::from(Duration::from(time)), time);
        }
    }

    #[test]
    fn displays_as_milliseconds() {
        assert_eq!(format!("{}", Time::ZERO), "0ms");
        assert_eq!(format!("{}", Time::hz(64)), "15.625ms");
        assert_eq!(format!("{}", Time::hz(80)), "12.5ms");
        assert_eq!(format!("{:>8}", Time::secs(1)), "  1000ms");
        assert_eq!(format!("{}", Time::MAX), "4260880.253ms");
    }
}
