//! The shared phase of a space: how fast it runs, and where it puts each clip.

use super::record::{LEG, head, leg, point};
use super::{Balance, Mix, Share, Spot};
use crate::timeline::rescale;
use crate::{Array, Look, Play, Timeline};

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

    #[inline]
    pub(crate) const fn new(distance: u32, time: u32) -> Self {
        Self { distance, time }
    }

    #[inline]
    pub(crate) fn parts(self) -> [u32; 2] {
        [self.distance, self.time]
    }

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
    pub(super) number: usize,
    /// How far into that stretch, and how long it is.
    pub(super) into: u64,
    pub(super) length: u64,
    pub(super) inverse: u64,
}

impl Stretch {
    /// The part of it that `into` is, with 63 binary places. It is rounded up.
    #[inline(always)]
    pub(super) fn fraction(self, into: u64) -> u64 {
        into.wrapping_mul(self.inverse)
    }

    /// Where a clip is in its own leg, when the lead is `into` this.
    #[inline(always)]
    pub(super) fn time_in(self, leg: &[i64; LEG], into: u64) -> u64 {
        let part =
            (u128::from(2 * leg[leg::LENGTH] as u64) * u128::from(self.fraction(into))) >> 64;
        leg[leg::START] as u64 + part as u64
    }
}

/// How far a position is along the lead's clip, which `for` may have stretched.
#[inline]
pub(super) fn offset(timeline: &Timeline, position: u32) -> u32 {
    match timeline.span() {
        span if span == timeline.length() => position.min(span),
        span => rescale(position.min(timeline.length()), timeline.length(), span),
    }
}

impl<'a> Mix<'a> {
    #[inline(always)]
    pub(super) fn leg(&self, point: u32, stretch: usize) -> &'a [i64; LEG] {
        let (legs, count) = (self.rest.as_chunks().0, self.points.len());
        let legs = legs.get(..self.stretches() * count).unwrap_or_default();
        let point = (point as usize).min(count.wrapping_sub(1));
        super::row(legs, stretch * count + point)
    }

    #[inline(always)]
    fn leading_leg(&self, stretch: usize) -> &'a [i64; LEG] {
        self.leg(self.head[head::LEAD] as u32, stretch)
    }

    #[inline]
    pub(super) fn loops(&self) -> bool {
        self.head[head::LOOPS] != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn stretch_at(&self, offset: u32) -> Stretch {
        let count = self.stretches();
        if count == 0 {
            return Stretch {
                number: 0,
                into: 0,
                length: 0,
                inverse: 0,
            };
        }
        let first = self.leading_leg(0)[leg::START];
        let lap = self.point(self.head[head::LEAD] as u32)[point::LENGTH];
        let at = match i64::from(offset) {
            at if self.loops() && at < first => at + lap,
            at if self.loops() && at >= first + lap => at - lap,
            at => at,
        };
        let mut number = 0;
        for later in 1..count {
            number += usize::from(self.leading_leg(later)[leg::START] <= at);
        }
        let own = self.leading_leg(number);
        let length = own[leg::LENGTH] as u64;
        let inverse = self.rest.get(count * self.points.len() * LEG + number);
        Stretch {
            number,
            into: ((at - own[leg::START]) as u64).min(length),
            length,
            inverse: inverse.map_or(0, |inverse| inverse.cast_unsigned()),
        }
    }

    /// The stretch of the play that keeps time for it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn stretch_of(&self, timeline: &Timeline, position: u32) -> Stretch {
        self.stretch_at(offset(timeline, position))
    }

    /// The pace at a position. With all the weight on free clips, the phase stands still.
    #[cfg_attr(not(debug_assertions), inline(always))]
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gait_in<A: Array<Share>>(&self, balance: &Balance<A>, stretch: Stretch) -> Gait {
        let (mut weights, mut sum) = (0_u64, 0_u64);
        for share in balance.shares() {
            weights += u64::from(self.phased_weight(share));
            sum +=
                u64::from(share.weight) * self.leg(share.point, stretch.number)[leg::LENGTH] as u64;
        }
        weights = (weights * balance.speed) >> 30;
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
        (0..self.stretches())
            .filter(|&stretch| self.leading_leg(stretch)[leg::LENGTH] != 0)
            .count()
    }

    /// A point's clip and the time in it, when the lead is at `stretch` and the free clips at `clock`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn frame_of(&self, point: u32, stretch: Stretch, clock: u32) -> (u16, u32) {
        let own = self.point(point);
        let length = own[point::LENGTH] as u64;
        let mut offset = match own[point::IS_FREE] {
            _ if self.stretches() == 0 && self.head[head::PERIOD] == 1 => 0,
            0 => stretch.time_in(self.leg(point, stretch.number), stretch.into),
            _ => clock.into(),
        };
        if self.loops() && offset != 0 && offset >= length {
            offset = offset.checked_rem(length).unwrap_or(0);
        }
        let time = own[point::FROM] + own[point::SENSE] * offset as i64;
        (own[point::CLIP] as u16, time as u32)
    }
}

impl Spot {
    /// Moves it from a play's grid under the `old` numbers to its grid under the `new`.
    pub(crate) fn regrid(&mut self, play: &Play, [old, new]: [&[i64]; 2]) {
        if let Some(parameters) = self.parameters(play, old) {
            self.move_to(parameters, play, new);
        }
    }

    /// What it stands for, if the play is of a space.
    pub(crate) fn parameters(self, play: &Play, numbers: &[i64]) -> Option<[i64; 2]> {
        Some(Mix::of(&play.timeline(numbers, 0), numbers)?.parameters(self.at))
    }

    /// The inverse.
    pub(crate) fn move_to(
        &mut self,
        parameters: [i64; 2],
        play: &Play,
        numbers: &[i64],
    ) -> Option<()> {
        self.at = Mix::of(&play.timeline(numbers, 0), numbers)?.place(parameters);
        Some(())
    }
}
