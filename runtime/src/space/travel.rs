//! The root motion of a space. Each end of a move is rounded by itself, so that two steps come to the same as one.

use super::phase::{Stretch, offset};
use super::record::{head, leg, point};
use super::{Balance, Mix, Share, WHOLE};
use crate::line::{Slant, Straight};
use crate::{Array, ClipRecord, Motion, Score, Timeline};

impl Mix<'_> {
    /// The root motion as the playhead goes from one position to a later one, perhaps in the next
    /// lap, while `dt` passes from `clock` on. `weight` is that of the whole space.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn travel<A: Array<Share>>(
        &self,
        (balance, weight): (&Balance<A>, u32),
        (timeline, from, distance): (&Timeline, u32, u32),
        (clock, dt): (u32, u32),
        score: &Score,
    ) -> Motion {
        let at = offset(timeline, from);
        let to = from.saturating_add(distance);
        let left = u64::from(match to.checked_sub(timeline.length()) {
            Some(over @ 1..) if self.loops() => timeline.span() - at + offset(timeline, over),
            _ => offset(timeline, to) - at,
        });
        let stretch = self.stretch_at(at);
        if self.head[head::IS_UNEVEN] == 0 && left <= stretch.length - stretch.into {
            return self.even_travel((balance.shares(), weight), stretch, left);
        }
        // Only copies are lent, so that the usual way can keep these in registers.
        let (mix, balance, score) = (*self, *balance, *score);
        let shares = (balance.shares(), weight);
        let free = mix.free_travel(shares, (clock, dt), &score);
        free.plus(mix.phased_travel(shares, (at, left), timeline.span(), &score))
    }

    /// That of all the clips that share the phase, over any number of stretches.
    fn phased_travel(
        &self,
        shares: (&[Share], u32),
        (mut at, mut left): (u32, u64),
        lap: u32,
        score: &Score,
    ) -> Motion {
        let mut sum = Motion::ZERO;
        while left != 0 {
            let stretch = self.stretch_at(at);
            let step = left.min(stretch.length - stretch.into);
            if step == 0 {
                break;
            }
            sum = sum.plus(self.even_travel(shares, stretch, step));
            sum = sum.plus(self.curved_travel(shares, stretch, step, score));
            left -= step;
            at = (u64::from(at) + step).checked_rem(lap.into()).unwrap_or(0) as u32;
        }
        sum
    }

    /// That of the legs, over a `step` within one stretch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn even_travel(
        &self,
        (shares, weight): (&[Share], u32),
        stretch: Stretch,
        step: u64,
    ) -> Motion {
        let fraction = |into| (stretch.fraction(into) / 2).min(1 << 62) as i64;
        let (from, to) = (fraction(stretch.into), fraction(stretch.into + step));
        let mut parts = [0; 4];
        for (axis, part) in parts[..3].iter_mut().enumerate() {
            if self.head[head::AXES_MOVED] >> axis & 1 == 0 {
                continue;
            }
            let mut whole = self.whole_travel(shares, stretch, axis);
            if weight != WHOLE {
                whole = ((i128::from(whole) * i128::from(weight)) >> 30) as i64;
            }
            let reached = |fraction: i64| {
                (((i128::from(whole) * i128::from(fraction)) >> 64) as i64 + (1 << 27)) >> 28
            };
            *part = reached(to) - reached(from);
        }
        Motion::from_parts(parts)
    }

    /// That of the legs along one axis, over a whole stretch, with 30 binary places.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn whole_travel(&self, shares: &[Share], stretch: Stretch, axis: usize) -> i64 {
        let mut whole = 0;
        for share in shares {
            whole +=
                i64::from(share.weight) * self.leg(share.point, stretch.number)[leg::TRAVEL + axis];
        }
        whole
    }

    /// The stretch at a position, if the legs are all of its motion.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn straight<A: Array<Share>>(
        &self,
        balance: &Balance<A>,
        timeline: &Timeline,
        position: u32,
    ) -> Option<Straight> {
        if self.head[head::IS_UNEVEN] != 0 {
            return None;
        }
        let stretch = self.stretch_of(timeline, position);
        let unit = stretch.inverse as f64 / (1_u128 << 93) as f64;
        let mut slants = [Slant::rounded(0.0); 3];
        for (axis, slant) in slants.iter_mut().enumerate() {
            if self.head[head::AXES_MOVED] >> axis & 1 != 0 {
                slant.slope = self.whole_travel(balance.shares(), stretch, axis) as f64 * unit;
            }
        }
        Some(Straight {
            at: stretch.into as u32,
            // At its very end the fraction is cut to one.
            last: (stretch.length as u32).checked_sub(1)?,
            is_reversed: false,
            slants,
        })
    }

    /// That of the other clips that share the phase.
    fn curved_travel(
        &self,
        (shares, weight): (&[Share], u32),
        stretch: Stretch,
        step: u64,
        score: &Score,
    ) -> Motion {
        let mut sum = Motion::ZERO;
        for share in shares.iter().filter(|share| self.phased_weight(share) != 0) {
            let leg = self.leg(share.point, stretch.number);
            let ends = [stretch.into, stretch.into + step].map(|into| stretch.time_in(leg, into));
            sum = sum.plus(self.uneven_travel(share, weight, ends, score));
        }
        sum
    }

    fn free_travel(
        &self,
        (shares, weight): (&[Share], u32),
        (clock, dt): (u32, u32),
        score: &Score,
    ) -> Motion {
        let period = u64::from(self.period());
        let mut sum = Motion::ZERO;
        for share in shares
            .iter()
            .filter(|share| self.phased_weight(share) != share.weight && period != 1)
        {
            let (mut start, mut rest) = (u64::from(clock) % period, u64::from(dt));
            while rest != 0 {
                let step = rest.min(period - start);
                sum = sum.plus(self.uneven_travel(share, weight, [start, start + step], score));
                (start, rest) = (0, rest - step);
            }
        }
        sum
    }

    /// What one clip has that is not in its legs, between two times that count on across laps.
    fn uneven_travel(
        &self,
        share: &Share,
        weight: u32,
        [from, to]: [u64; 2],
        score: &Score,
    ) -> Motion {
        let own = self.point(share.point);
        match score.plays.get(self.play_of(share.point)) {
            Some(play) if own[point::IS_UNEVEN] != 0 => {
                let weight = ((u64::from(share.weight) * u64::from(weight)) >> 30) as u32;
                ClipRecord::of(score.numbers, score.clips, own[point::CLIP] as u16).share_of_travel(
                    &play.timeline(score.numbers, 0),
                    from,
                    to - from,
                    weight,
                )
            }
            _ => Motion::ZERO,
        }
    }
}
