//! The shared phase of a space: how fast it runs, where it puts each clip, and how far they travel.

use super::record::{POINT, head, point};
use super::{Balance, Mix, Share, Spot, WHOLE};
use crate::timeline::rescale;
use crate::{Array, ClipRecord, Look, Motion, Play, Score, Timeline, arith};

/// How fast a playhead runs through the current stretch: `distance` in each `time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gait {
    distance: u32,
    time: u32,
}

impl Gait {
    /// Real time.
    pub const NORMAL: Self = Self {
        distance: 1,
        time: 1,
    };
    const STILL: Self = Self {
        distance: 0,
        time: 1,
    };

    /// The time that it takes to cover `left`, or `limit` if that is less.
    #[inline]
    pub fn gap(self, left: u32, carry: u32, limit: u32) -> u32 {
        let wanting = (u64::from(left) * u64::from(self.time))
            .saturating_sub(carry.into())
            .max(1);
        if left == 0 {
            0
        } else if u64::from(limit) * u64::from(self.distance) < wanting {
            limit
        } else {
            wanting.div_ceil(self.distance.into()) as u32
        }
    }

    /// How far the playhead moves in `dt`, if it must stop after `left`.
    #[inline]
    pub fn pass(self, dt: u32, left: u32, carry: &mut u32) -> u32 {
        if self.distance == 0 || dt == 0 {
            return 0;
        }
        let earned = u64::from(dt) * u64::from(self.distance) + u64::from(*carry);
        let moved = (earned / u64::from(self.time)).min(left.into());
        *carry = u32::try_from(earned - moved * u64::from(self.time)).unwrap_or(u32::MAX);
        moved as u32
    }
}

/// A place on the lead's clip.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    number: usize,
    /// How far into that stretch, and how long it is.
    into: u64,
    length: u64,
    inverse: u64,
}

impl Stretch {
    /// The same part of another length as `into` is of its own.
    #[inline]
    fn part_of(self, length: u64, into: u64) -> u64 {
        ((u128::from(length) * u128::from(into.wrapping_mul(self.inverse))) >> 63) as u64
    }
}

/// How far a position is along the lead's clip, which `for` may have stretched.
#[inline]
fn offset(timeline: &Timeline, position: u32) -> u32 {
    match timeline.span() {
        span if span == timeline.length() => position.min(span),
        span => rescale(position.min(timeline.length()), timeline.length(), span),
    }
}

impl<'a> Mix<'a> {
    #[inline]
    fn boundaries(&self, point: u32) -> &'a [i64] {
        let each = self.stretches() + 1;
        let own = self.rest.get(point as usize * each..);
        own.and_then(|own| own.get(..each)).unwrap_or_default()
    }

    /// Where a point's stretch starts, and its length.
    #[inline]
    fn extent(&self, point: u32, stretch: usize) -> (u64, u64) {
        let first = point as usize * (self.stretches() + 1) + stretch;
        match self.rest.get(first..).and_then(<[i64]>::first_chunk) {
            Some(&[start, end]) => (start as u64, end.abs_diff(start)),
            None => (0, 0),
        }
    }

    #[inline]
    fn loops(&self) -> bool {
        self.head[head::LOOPS] != 0
    }

    #[inline]
    fn stretch_at(&self, offset: u32) -> Stretch {
        let lead = self.head[head::LEAD] as u32;
        let [first, inner @ .., last] = self.boundaries(lead) else {
            return Stretch {
                number: 0,
                into: 0,
                length: 0,
                inverse: 0,
            };
        };
        let at = match i64::from(offset) {
            at if self.loops() && at < *first => at + (last - first),
            at if self.loops() && at >= *last => at - (last - first),
            at => at,
        };
        let number = inner.iter().take_while(|&&start| start <= at).count();
        let (start, length) = self.extent(lead, number);
        let inverse = self
            .rest
            .get(self.points.len() * (self.stretches() + 1) + number);
        Stretch {
            number,
            into: (at as u64).saturating_sub(start).min(length),
            length,
            inverse: inverse.map_or(0, |inverse| inverse.cast_unsigned()),
        }
    }

    /// The stretch of the play that keeps time for it.
    #[inline]
    pub(crate) fn stretch_of(&self, timeline: &Timeline, position: u32) -> Stretch {
        self.stretch_at(offset(timeline, position))
    }

    /// The pace at a position. With all the weight on free clips, the phase stands still.
    #[inline]
    pub fn gait<A: Array<Share>>(
        &self,
        balance: &Balance<A>,
        timeline: &Timeline,
        position: u32,
    ) -> Gait {
        if timeline.play().look == Look::StretchedSpace || !timeline.ends() {
            return Gait::NORMAL;
        }
        self.gait_in(balance, self.stretch_at(position))
    }

    #[inline]
    fn gait_in<A: Array<Share>>(&self, balance: &Balance<A>, stretch: Stretch) -> Gait {
        let (mut weights, mut sum) = (0_u64, 0_u64);
        for share in balance.shares() {
            if self.point(share.point)[point::IS_FREE] == 0 {
                weights += u64::from(share.weight);
                sum += u64::from(share.weight) * self.extent(share.point, stretch.number).1;
            }
        }
        if balance.speed != WHOLE.into() {
            weights = (weights * balance.speed) >> 30;
        }
        match (sum + weights / 2).checked_div(weights).map(u32::try_from) {
            Some(Ok(time)) => Gait {
                distance: stretch.length as u32,
                time: time.max(1),
            },
            _ => Gait::STILL,
        }
    }

    /// Where the playhead comes to in `time`, if the balance stays as it is.
    pub(crate) fn position_after<A: Array<Share>>(
        &self,
        balance: &Balance<A>,
        timeline: &Timeline,
        position: u32,
        mut time: u64,
    ) -> u32 {
        let length = u64::from(timeline.length());
        let mut position = u64::from(position).min(length);
        let mut lap = 0;
        for crossed in 0.. {
            let stretch = self.stretch_at(position as u32);
            let Gait {
                distance,
                time: whole,
            } = self.gait_in(balance, stretch);
            let rest = stretch.length - stretch.into;
            if distance == 0 || rest == 0 {
                break;
            }
            let needed = (rest * u64::from(whole)).div_ceil(distance.into());
            let is_last = time < needed;
            position += if is_last {
                time * u64::from(distance) / u64::from(whole)
            } else {
                rest
            };
            if self.loops() && position >= length {
                position -= length;
            }
            if is_last {
                break;
            }
            time -= needed;
            // Once it has been round, whole laps can be left out.
            lap += if crossed == 0 { 0 } else { needed };
            if crossed == self.whole_stretches() {
                time %= lap.max(1);
            }
        }
        position as u32
    }

    /// How many stretches have any length.
    fn whole_stretches(&self) -> usize {
        let boundaries = self.boundaries(self.head[head::LEAD] as u32);
        boundaries
            .windows(2)
            .filter(|ends| ends[0] != ends[1])
            .count()
    }

    /// How far a point's clip has come, when the lead is at `stretch` and the free clips at `clock`.
    #[inline]
    pub(crate) fn offset_of(&self, point: u32, stretch: Stretch, clock: u32) -> u32 {
        let own = self.point(point);
        let length = own[point::LENGTH] as u32;
        if own[point::IS_FREE] != 0 {
            return if clock < length {
                clock
            } else {
                clock.checked_rem(length).unwrap_or(0)
            };
        }
        let (start, extent) = self.extent(point, stretch.number);
        let mut offset = start + stretch.part_of(extent, stretch.into);
        while self.loops() && offset >= length.into() && length != 0 {
            offset -= u64::from(length);
        }
        offset as u32
    }

    /// The root motion as the playhead goes from one position to a later one, perhaps in the next
    /// lap, while `dt` passes from `clock` on. `weight` is that of the whole space.
    #[inline]
    pub(crate) fn travel<A: Array<Share>>(
        &self,
        (balance, weight): (&Balance<A>, u32),
        (timeline, from, distance): (&Timeline, u32, u32),
        (clock, dt): (u32, u32),
        score: &Score,
    ) -> Motion {
        let mut at = offset(timeline, from);
        let mut left = u64::from(
            match from.saturating_add(distance).checked_sub(timeline.length()) {
                Some(over @ 1..) if self.loops() => timeline.span() - at + offset(timeline, over),
                _ => offset(timeline, from.saturating_add(distance)) - at,
            },
        );
        let mut parts = [0; 4];
        let mut add = |share: &Share, ends: [u64; 2]| {
            let weight = match weight {
                WHOLE => share.weight,
                part => ((u64::from(share.weight) * u64::from(part)) >> 30) as u32,
            };
            let own = self.travel_of(share.point, ends, weight, score);
            parts = [0, 1, 2, 3].map(|part| parts[part] + own[part]);
        };
        for share in balance.shares() {
            let own = self.point(share.point);
            if own[point::IS_FREE] != 0 && has_motion(own) {
                let period = (self.head[head::PERIOD] as u64).max(1);
                let (mut start, mut rest) = (u64::from(clock) % period, u64::from(dt));
                while rest != 0 {
                    let step = rest.min(period - start);
                    add(share, [start, start + step]);
                    (start, rest) = (0, rest - step);
                }
            }
        }
        while left != 0 {
            let stretch = self.stretch_at(at);
            let step = left.min(stretch.length - stretch.into);
            if step == 0 {
                break;
            }
            for share in balance.shares() {
                if self.point(share.point)[point::IS_FREE] == 0 {
                    let (start, extent) = self.extent(share.point, stretch.number);
                    let time = |into| start + stretch.part_of(extent, into);
                    add(share, [time(stretch.into), time(stretch.into + step)]);
                }
            }
            left -= step;
            at = (u64::from(at) + step)
                .checked_rem(timeline.span().into())
                .filter(|_| left != 0)
                .unwrap_or(0) as u32;
        }
        Motion::from_parts(parts)
    }

    /// One clip's part of it, between two times that count on across laps. Each end is rounded by
    /// itself, so that two steps come to the same as one.
    #[inline]
    fn travel_of(&self, point: u32, [from, to]: [u64; 2], weight: u32, score: &Score) -> [i64; 4] {
        let own = self.point(point);
        if own[point::IS_CURVED] != 0 {
            let Some(play) = score.plays.get(self.play_of(point)) else {
                return [0; 4];
            };
            let clip = ClipRecord::of(score.numbers, score.clips, play.clip.unwrap_or(0));
            return clip
                .share_of_travel(&play.timeline(score.numbers, 0), from, to - from, weight)
                .parts();
        }
        let along = |axis: usize| match own[point::SLOPE + axis] {
            0 => 0,
            slope => {
                let slope = ((i128::from(slope) * i128::from(weight)) >> 30) as i64;
                let reached = |time: u64| {
                    ((i128::from(slope) * i128::from(time as i64) + (1 << 31)) >> 32) as i64
                };
                reached(to).wrapping_sub(reached(from))
            }
        };
        [along(0), along(1), along(2), 0]
    }
}

impl Spot {
    /// Moves it from a play's grid under the `old` numbers to its grid under the `new`.
    pub(crate) fn regrid(&mut self, play: &Play, [old, new]: [&[i64]; 2]) {
        let mix = |numbers| Mix::of(&play.timeline(numbers, 0), numbers);
        if let (Some(old), Some(new)) = (mix(old), mix(new)) {
            let step = 1 << old.head[head::SHIFT];
            self.at = new.place([0, 1].map(|axis| {
                arith::add(
                    old.head[head::ORIGIN + axis],
                    arith::mul(self.at[axis].into(), step),
                )
            }));
        }
    }
}

#[inline]
fn has_motion(own: &[i64; POINT]) -> bool {
    own[point::IS_CURVED..].iter().any(|&word| word != 0)
}
