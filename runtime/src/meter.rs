//! Values that move between instants: meters, and the time in a state.

use crate::arith;
use crate::snapshot::{Reader, SnapshotError, Writer};

/// The bits of a packed amount that say how far the rest is shifted.
const SHIFT_BITS: u32 = 6;
const MANTISSA_BITS: u32 = u32::BITS - SHIFT_BITS;

/// A fixed-point value on its way to a target.
///
/// It truly stands at `value + rest / per`, so no rounding builds up, even when it turns round.
/// Being packed keeps it from raising the alignment of an item that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub struct Meter {
    value: i64,
    target: i64,
    /// How far it moves in each `per`, to 26 significant bits, which is more than an `f32` has.
    amount: u32,
    per: u32,
    rest: u32,
}

impl Meter {
    /// Its width in a snapshot.
    pub const BYTES: usize = 28;

    /// One that stands still.
    pub const fn at(value: i64) -> Self {
        Self {
            value,
            target: value,
            amount: 0,
            per: 1,
            rest: 0,
        }
    }

    /// Its value, rounded down.
    #[inline]
    pub fn value(self) -> i64 {
        self.value
    }

    /// Whether time changes it.
    #[inline]
    pub fn is_moving(self) -> bool {
        self.value != self.target && self.amount != 0
    }

    /// Puts it at a value, or at the bound before that.
    #[inline]
    pub fn set(&mut self, value: i64, (low, high): (i64, i64)) {
        (self.value, self.rest) = (arith::clamp(value, low, high), 0);
    }

    /// Moves it at once, as far as its bounds allow.
    #[inline]
    pub fn add(&mut self, change: i64, (low, high): (i64, i64)) {
        let value = arith::add(self.value, change);
        if low <= value && value < high {
            self.value = value;
        } else {
            self.set(value, (low, high));
        }
    }

    /// Sets its course. A target counts as the nearest value in bounds, a negative amount as none,
    /// and a time that is not above zero as the shortest.
    #[inline]
    pub fn aim(&mut self, [target, amount, per]: [i64; 3], (low, high): (i64, i64)) {
        let per = arith::length(per).max(1);
        if per != self.per {
            (self.per, self.rest) = (per, 0);
        }
        self.target = arith::clamp(target, low, high);
        let amount = amount.max(0).unsigned_abs();
        let shift = (u64::BITS - amount.leading_zeros()).saturating_sub(MANTISSA_BITS);
        self.amount = ((amount >> shift) as u32) << SHIFT_BITS | shift;
    }

    /// Brings it and its target within new bounds.
    pub fn confine(&mut self, (low, high): (i64, i64)) {
        self.add(0, (low, high));
        self.target = arith::clamp(self.target, low, high);
    }

    #[inline]
    fn amount(self) -> u64 {
        u64::from(self.amount >> SHIFT_BITS) << (self.amount % (1 << SHIFT_BITS))
    }

    /// Turns `rest` into how much of the next step toward the target is already made, and back.
    #[inline]
    fn along(self, rest: u32) -> u32 {
        if self.target > self.value {
            rest
        } else {
            self.per - 1 - rest
        }
    }

    /// Lets time pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pass(&mut self, dt: u32) {
        if !self.is_moving() {
            return;
        }
        let per = u64::from(self.per);
        let earned = u128::from(self.amount()) * u128::from(dt) + u128::from(self.along(self.rest));
        if earned >= u128::from(self.value.abs_diff(self.target)) * u128::from(per) {
            (self.value, self.rest) = (self.target, 0);
            return;
        }
        let moved = match u64::try_from(earned) {
            Ok(earned) => earned / per,
            Err(_) => (earned / u128::from(per)) as u64,
        };
        self.rest = self.along((earned as u64).wrapping_sub(moved.wrapping_mul(per)) as u32);
        self.value = match self.target > self.value {
            true => self.value.wrapping_add_unsigned(moved),
            false => self.value.wrapping_sub_unsigned(moved),
        };
    }

    /// Its value so long from now.
    #[inline]
    pub fn after(mut self, time: u32) -> i64 {
        if time != 0 {
            self.pass(time);
        }
        self.value
    }

    /// The time until it passes between `below` and the next value above, or the longest time.
    #[inline]
    pub fn until_crossing(self, below: i64) -> u32 {
        let (value, target) = (self.value, self.target);
        if self.amount == 0 || (value <= below) == (target <= below) {
            return u32::MAX;
        }
        let steps = value.abs_diff(below) + u64::from(value <= below);
        let wanted = u128::from(steps) * u128::from(self.per) - u128::from(self.along(self.rest));
        let time = match u64::try_from(wanted) {
            Ok(wanted) => wanted.div_ceil(self.amount()).into(),
            Err(_) => wanted.div_ceil(self.amount().into()),
        };
        u32::try_from(time).unwrap_or(u32::MAX)
    }

    #[inline]
    pub(crate) fn is_within(self, (low, high): (i64, i64)) -> bool {
        self.value.min(self.target) >= low && self.value.max(self.target) <= high
    }

    pub(crate) fn write(self, out: &mut Writer) {
        out.i64(self.value);
        out.i64(self.target);
        for word in [self.amount, self.per, self.rest] {
            out.u32(word);
        }
    }

    pub(crate) fn read(from: &mut Reader) -> Result<Self, SnapshotError> {
        let meter = Self {
            value: from.i64(),
            target: from.i64(),
            amount: from.u32(),
            per: from.u32(),
            rest: from.u32(),
        };
        let is_packed = meter.amount % (1 << SHIFT_BITS) < u64::BITS - MANTISSA_BITS
            && (meter.amount == 0) == (meter.amount() == 0);
        Reader::require("meter", is_packed && meter.rest < meter.per).map(|()| meter)
    }
}

/// The time since a layer entered its state. It stops at the longest time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Elapsed(pub u32);

impl Elapsed {
    /// Lets time pass.
    #[inline]
    pub fn pass(&mut self, dt: u32) {
        self.0 = self.0.saturating_add(dt);
    }

    /// As for a [`Meter`].
    #[inline]
    pub fn until_crossing(self, below: i64) -> u32 {
        match u32::try_from(below) {
            Ok(below) if self.0 <= below && below != u32::MAX => below - self.0 + 1,
            _ => u32::MAX,
        }
    }
}

/// What some still part of a weight or a parameter came to when the machine last settled. With it,
/// a pose can follow a meter without the inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub struct Latch(pub i64);

/// The time until a meter or `elapsed` turns a guard. It follows from the rest of the item, so like
/// the wake mask it is no part of the value.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Crossing(pub u32);

impl PartialEq for Crossing {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::arith::ONE;

    const SECOND: u32 = crate::Time::UNITS_PER_SECOND;
    const WIDE: (i64, i64) = (-1_000_000_000 * ONE, 1_000_000_000 * ONE);

    fn aimed(from: i64, to: i64, amount: i64, per: u32) -> Meter {
        let mut meter = Meter::at(from);
        meter.aim([to, amount, per.into()], WIDE);
        meter
    }

    #[test]
    fn it_arrives_on_time_either_way() {
        for per in [SECOND / 4, 60 * SECOND, 7] {
            for (from, to) in [(0, ONE), (ONE, 0)] {
                let mut meter = aimed(from, to, ONE, per);
                assert_eq!(meter.until_crossing(to.min(ONE - 1)), per);
                meter.pass(per - 1);
                assert!(meter.is_moving());
                meter.pass(1);
                assert_eq!((meter.value(), meter.is_moving()), (to, false));
            }
        }
    }

    #[test]
    fn turning_round_loses_nothing() {
        let mut meter = Meter::at(ONE / 2);
        for _ in 0..1000 {
            for target in [ONE, 0] {
                meter.aim([target, ONE, (7 * SECOND).into()], WIDE);
                meter.pass(16_801);
            }
        }
        assert_eq!((meter.value(), { meter.rest }), (ONE / 2, 0));
    }

    #[test]
    fn a_crossing_is_the_first_instant_on_the_other_side_however_time_is_split() {
        let mut random = Random::new(7);
        for _ in 0..2000 {
            let mut value = || (i64::from(random.below(2000)) - 1000) << random.below(50);
            let (from, to, below, amount) = (value(), value(), value(), value().abs());
            let mut meter = aimed(from, to, amount, 1 + random.below(100 * SECOND));
            let (first, second) = (random.below(SECOND), random.below(SECOND));
            let mut whole = meter;
            whole.pass(first + second);
            meter.pass(first);
            meter.pass(second);
            assert_eq!(meter, whole);

            let time = meter.until_crossing(below);
            let has_crossed = |time| (meter.after(time) <= below) != (meter.value() <= below);
            assert!(!has_crossed(time - 1));
            assert!(time == u32::MAX || has_crossed(time));
        }
    }

    #[test]
    fn odd_numbers_are_harmless() {
        let mut meter = Meter::at(0);
        meter.aim([i64::MAX, i64::MAX, 0], WIDE);
        assert_eq!(meter.after(u32::MAX), WIDE.1);
        meter.aim([i64::MIN, -5, -5], WIDE);
        assert!(!meter.is_moving());
    }
}
