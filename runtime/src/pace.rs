use crate::line::Ratio;
use crate::space::Gait;
use crate::{ClipRecord, Ending, Timeline, arith};

const NORMAL: u64 = ClipRecord::NORMAL_RATE as u64;

/// How fast a playhead runs, with the fraction that it has earned and not yet moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    /// In fixed point, where [`ClipRecord::NORMAL_RATE`] is real time.
    pub rate: u32,
    carry: u32,
}

impl Pace {
    /// Real time.
    pub const NORMAL: Self = Self {
        rate: ClipRecord::NORMAL_RATE,
        carry: 0,
    };

    /// The highest `rate`.
    pub const FASTEST: u32 = 16;

    /// The `rate` for a real value in fixed point, which stops at 0 and at the highest.
    #[inline]
    pub fn rate_of(value: i64) -> u32 {
        let value = value.clamp(0, i64::from(Self::FASTEST) * arith::ONE);
        arith::mul_real(NORMAL as i64, value) as u32
    }

    /// The pace that takes a playhead from `position` to `target` in `time`, round the loop if need
    /// be.
    pub fn toward(timeline: &Timeline, position: u32, target: u32, time: u32) -> Self {
        let lap = if target < position && timeline.play().ending == Ending::Loop {
            timeline.length()
        } else {
            0
        };
        let distance = (u64::from(target) + u64::from(lap)).saturating_sub(position.into());
        let time = u64::from(time.max(1));
        let rate = (distance * NORMAL).div_ceil(time);
        // Passing the target would look like a restart to the next step.
        let rate = rate - u64::from(rate * time / NORMAL > distance);
        Self {
            rate: u32::try_from(rate).unwrap_or(u32::MAX),
            carry: 0,
        }
    }

    /// Its two numbers, for a snapshot.
    pub fn to_parts(self) -> [u32; 2] {
        [self.rate, self.carry]
    }

    /// The inverse of [`Pace::to_parts`].
    pub fn from_parts([rate, carry]: [u32; 2]) -> Self {
        Self { rate, carry }
    }

    #[inline]
    pub(crate) fn ratio(&self) -> Ratio {
        match u64::from(self.rate) {
            NORMAL if u64::from(self.carry) < NORMAL => Ratio::ONE,
            _ => Ratio {
                gait: Gait::new(self.rate, NORMAL as u32),
                carry: self.carry,
            },
        }
    }

    /// The real time that it takes to cover `left`.
    #[inline]
    pub fn gap(self, left: u32) -> u32 {
        if left == 0 {
            return 0;
        }
        let wanting = (u64::from(left) * NORMAL)
            .saturating_sub(self.carry.into())
            .max(1);
        if self.rate == 0 {
            u32::MAX
        } else {
            u32::try_from(wanting.div_ceil(self.rate.into())).unwrap_or(u32::MAX)
        }
    }

    /// How far the playhead moves in `dt`, if it must stop after `left`.
    #[inline]
    pub fn pass(&mut self, dt: u32, left: u32) -> u32 {
        if self.rate == 0 {
            return 0;
        }
        let earned = u64::from(dt) * u64::from(self.rate) + u64::from(self.carry);
        let moved = (earned / NORMAL).min(left.into());
        self.carry = u32::try_from(earned - moved * NORMAL).unwrap_or(u32::MAX);
        moved as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Play, Reach};

    /// Further than any of these playheads gets.
    const FAR: u32 = 1_000_000;

    fn in_halves(halves: u32) -> Pace {
        Pace::from_parts([halves * 32_768, 0])
    }

    /// The pace of a follower in a clip of length 2000.
    fn following(ending: Ending, position: u32, target: u32, time: u32) -> Pace {
        let play = Play {
            look: crate::Look::Clip,
            clip: Some(0),
            record: 0,
            cues: 0,
            ending,
            reversed: false,
            measured: false,
            reach: Reach::Fixed,
        };
        Pace::toward(&play.timeline(&[0, 2000, 2000], 0), position, target, time)
    }

    #[test]
    fn the_normal_pace_is_real_time() {
        let mut pace = Pace::NORMAL;
        assert_eq!(pace.gap(700), 700);
        assert_eq!(pace.pass(700, FAR), 700);
        assert_eq!(pace, in_halves(2));
    }

    #[test]
    fn fractions_are_carried_so_that_splitting_a_step_changes_nothing() {
        let mut split = in_halves(3);
        assert_eq!([1; 5].map(|dt| split.pass(dt, FAR)), [1, 2, 1, 2, 1]);
        assert_eq!(split.to_parts(), [98_304, 32_768]);
        let mut whole = in_halves(3);
        assert_eq!(whole.pass(5, FAR), 7);
        assert_eq!(whole, split);
    }

    #[test]
    fn a_gap_is_the_least_time_that_covers_the_distance() {
        let gaps = [0, 1, 3, 4].map(|left| in_halves(3).gap(left));
        assert_eq!(gaps, [0, 1, 2, 3]);
        let mut slow = in_halves(1);
        assert_eq!(slow.gap(10), 20);
        assert_eq!(slow.pass(1, 10), 0);
        assert_eq!(slow.gap(10), 19);
        assert_eq!(slow.gap(u32::MAX), u32::MAX);
    }

    #[test]
    fn what_is_earned_beyond_a_stop_is_moved_afterwards() {
        let mut pace = in_halves(8);
        assert_eq!(pace.pass(2, 5), 5);
        assert_eq!(pace.gap(2), 1);
        assert_eq!(pace.pass(1, FAR), 3 + 4);
    }

    #[test]
    fn a_playhead_that_stands_still_gets_nowhere() {
        let mut pace = Pace::from_parts([0, 200_000]);
        assert_eq!(pace.pass(500, FAR), 0);
        assert_eq!(pace.gap(1), u32::MAX);
        assert_eq!(pace.gap(0), 0);
    }

    #[test]
    fn a_follower_reaches_its_target_at_the_end_of_the_step() {
        assert_eq!(following(Ending::Once, 100, 400, 100), in_halves(6));
        // A third is no whole number of 65,536ths.
        assert_eq!(following(Ending::Once, 0, 100, 300).pass(300, FAR), 100);
    }

    #[test]
    fn only_a_loop_goes_round_to_a_target_behind_it() {
        assert_eq!(following(Ending::Loop, 1900, 100, 100), in_halves(4));
        assert_eq!(following(Ending::Loop, 100, 100, 100), in_halves(0));
        assert_eq!(following(Ending::Once, 1900, 100, 100), in_halves(0));
    }

    #[test]
    fn in_a_long_step_a_follower_falls_short_rather_than_pass_its_target() {
        // In a second, 65 and 66 of 65,536 cover 999.8 and 1015.1.
        let mut pace = following(Ending::Once, 0, 1000, 1_008_000);
        assert_eq!(pace.pass(1_008_000, FAR), 999);
    }
}
