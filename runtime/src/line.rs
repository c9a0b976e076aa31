//! Root motion in a form that vector instructions can work out.
//!
//! Between two instants, a root that does not turn moves by whole millionths at an even rate along
//! a playhead, which moves by whole units at an even rate of its own. Each is a quotient that is
//! rounded down. No vector instruction divides integers, so both are estimated in `f64`, but no
//! result depends on how that rounds:
//!
//! - The playhead's estimate is put halfway between two values that its quotient can have, and its
//!   error is less than that.
//! - The root's is off by less than one and a half quanta of 2⁻²⁶. One that is that near a whole number is *in
//!   doubt*, and the motion is then left to the integers.

use crate::space::Gait;

/// The binary places of an [`Estimate`], whose last is a quantum.
const QUANTA: u32 = 26;
/// Adding this leaves a number of less than [`FURTHEST`] in the low bits, two quanta up.
const FINE: f64 = (3 << (51 - QUANTA)) as f64 + 2.0 / (1 << QUANTA) as f64;
/// Adding this and taking it away rounds to the nearest whole number.
const COARSE: f64 = (3_u64 << 51) as f64;
/// In millionths of a metre.
const FURTHEST: f64 = ((1 << (51 - QUANTA)) - 2) as f64;

/// How far one count moves for another: by a gait, with what it has earned and not yet moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ratio {
    pub gait: Gait,
    pub carry: u32,
}

impl Ratio {
    pub const ONE: Self = Self {
        gait: Gait::NORMAL,
        carry: 0,
    };

    /// Both in turn. Rounding twice is no ratio, so one of them must change nothing.
    #[inline(always)]
    pub fn then(self, next: Self) -> Option<Self> {
        match (self == Self::ONE, next == Self::ONE) {
            (true, _) => Some(next),
            (_, true) => Some(self),
            _ => None,
        }
    }

    /// The longest time, up to `limit`, in which it moves less than `distance`.
    #[inline(always)]
    pub fn longest_short_of(self, distance: u32, limit: u32) -> u32 {
        self.gait
            .gap(distance, self.carry, limit + 1)
            .saturating_sub(1)
    }
}

/// A part of a play over which the root moves evenly, and the place in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Straight {
    pub at: u32,
    /// The last place that is part of it.
    pub last: u32,
    pub is_reversed: bool,
    /// Forward, right and up.
    pub slants: [Slant; 3],
}

/// Along one axis, the root has reached `place * slope + start`, rounded down. The start has
/// [`FINE`] in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slant {
    pub slope: f64,
    pub start: f64,
}

impl Slant {
    /// One that is rounded to the nearest.
    #[inline(always)]
    pub const fn rounded(slope: f64) -> Self {
        Self {
            slope,
            start: FINE + 0.5,
        }
    }

    /// One that covers `whole` in `length`, rounded toward zero.
    #[inline(always)]
    pub fn truncated(whole: i64, length: u32) -> Self {
        let unit = 1.0 / f64::from(length);
        Self {
            slope: whole as f64 * unit,
            start: FINE + if whole < 0 { -0.5 } else { 0.5 } * unit,
        }
    }

    #[inline(always)]
    pub const fn at(self, place: f64) -> Estimate {
        Estimate((place * self.slope + self.start).to_bits())
    }
}

/// How far the root has come along one axis, from some origin of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate(u64);

impl Estimate {
    /// The millionths of a metre from an earlier one.
    #[inline(always)]
    pub fn since(self, earlier: Self) -> i64 {
        (self.0 >> QUANTA).wrapping_sub(earlier.0 >> QUANTA) as i64
    }

    /// Negative if it is in doubt. Those of many can be joined with `|`.
    #[inline(always)]
    pub fn certainty(self) -> i64 {
        (self.0 & ((1 << QUANTA) - 4)) as i64 - 1
    }
}

/// Where a playhead is on its [`Straight`], by the time that a nap still has to last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    pub pace: f64,
    pub end: f64,
}

impl Approach {
    #[inline(always)]
    pub fn place(self, time_left: u32) -> f64 {
        self.end - self.pace * f64::from(time_left.cast_signed()) + COARSE - COARSE
    }
}

/// The root motion of a whole nap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub approach: Approach,
    /// The place as it begins.
    pub at: f64,
    pub slants: [Slant; 3],
}

impl Line {
    /// The longest nap.
    pub const LONGEST: u32 = i32::MAX as u32;
}

impl Straight {
    /// The way along it at a ratio to real time, unless that could not be exact. It cuts the
    /// `length` of the nap to fit.
    #[inline(always)]
    pub fn line(self, ratio: Ratio, length: &mut u32) -> Option<Line> {
        let (sense, room) = match self.is_reversed {
            true => (-1.0, self.at),
            false => (1.0, self.last.checked_sub(self.at)?),
        };
        let [distance, time] = ratio.gait.parts();
        let (at, last) = (f64::from(self.at), f64::from(self.last));
        let mut is_exact = distance != 0 && (u64::from(self.last) + 1) * u64::from(time) < 1 << 48;
        for slant in self.slants {
            is_exact &= slant.slope == 0.0
                || (slant.slope.abs() * last < FURTHEST && slant.at(at).certainty() >= 0);
        }
        if !is_exact {
            return None;
        }
        *length = ratio.longest_short_of(room.checked_add(1)?, *length);
        let unit = sense / f64::from(time);
        let earned = f64::from(*length) * f64::from(distance) + f64::from(ratio.carry);
        Some(Line {
            approach: Approach {
                pace: f64::from(distance) * unit,
                end: at + ((earned + 0.5) * unit - 0.5 * sense),
            },
            at,
            slants: self.slants,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    /// A number of up to so many bits, with each length as likely as the next.
    fn any(random: &mut Random, bits: u32) -> u32 {
        let bits = 1 + random.below(bits);
        1 + random.below(1 << bits)
    }

    #[test]
    fn an_estimate_that_is_not_in_doubt_is_what_the_integers_give() {
        let random = &mut Random::new(1);
        let (mut sure, mut doubted) = (0, 0);
        for _ in 0..20_000 {
            let last = any(random, 27);
            let whole = i64::from(any(random, 27)) * [-1, 1][random.below(2) as usize];
            let straight = Straight {
                at: random.below(last + 1),
                last,
                is_reversed: random.below(2) == 0,
                slants: [Slant::truncated(whole, last); 3],
            };
            let [distance, time, carry] = [24, 28, 12].map(|bits| any(random, bits));
            let gait = Gait::new(distance, time);
            let mut length = Line::LONGEST;
            let Some(line) = straight.line(Ratio { gait, carry }, &mut length) else {
                continue;
            };
            let exact = |place: u32| whole * i64::from(place) / i64::from(last);
            let times = [1, length, random.below(length.max(1)) + 1];
            for slept in times.into_iter().filter(|_| length != 0) {
                let moved = gait.pass(slept, u32::MAX, &mut { carry });
                let place = match straight.is_reversed {
                    true => straight.at - moved,
                    false => straight.at + moved,
                };
                assert_eq!(line.approach.place(length - slept), place.into());
                let [before, after] = [line.at, place.into()].map(|at| line.slants[0].at(at));
                if after.certainty() < 0 {
                    doubted += 1;
                    continue;
                }
                sure += 1;
                assert!(place <= last);
                assert_eq!(after.since(before), exact(place) - exact(straight.at));
            }
        }
        assert!(
            sure > 30_000 && (1..500).contains(&doubted),
            "{sure} {doubted}"
        );
    }
}
