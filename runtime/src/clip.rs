use crate::angle::{self, Direction};
use crate::line::{Slant, Straight};
use crate::timeline::Reach;
use crate::{Curve, Look, Motion, Play, Time, Timeline, Vec3, arith};
use core::fmt;

/// How a clip and the character's velocity relate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[repr(u8)]
pub enum Ground {
    /// They do not.
    #[default]
    None,
    /// The clip plays faster or slower to match the speed.
    Scale,
    /// The clip's motion sets the velocity.
    Drive,
    /// The velocity along the clip's direction is raised to the clip's own.
    AtLeast,
}

/// Why the length or motion given for a clip was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum BadClip {
    /// The spec gives this clip's length itself.
    NotExtern,
    /// Every mark, time and slice of the clip must lie inside it, and each play of it must last
    /// a millisecond.
    TooShort {
        /// The shortest length that would do.
        needed: Time,
    },
    /// It is [`Time::MAX`], which is what a length too great to count becomes.
    TooLong,
    /// It travels more than 2,000 m along some axis, or turns more than 2,000 degrees.
    TooFar,
}

impl fmt::Display for BadClip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotExtern => f.write_str("the clip is not `extern`, so the spec sets its length"),
            Self::TooShort { needed } => {
                write!(
                    f,
                    "the clip is too short: the spec needs at least {needed} of it"
                )
            }
            Self::TooLong => f.write_str("the clip is too long"),
            Self::TooFar => {
                write!(
                    f,
                    "the clip moves or turns by more than {} metres or degrees",
                    ClipRecord::FURTHEST
                )
            }
        }
    }
}

impl core::error::Error for BadClip {}

/// A clip's numbers in a tuning: its length, its motion, its direction, its distance, and where
/// its curve is.
#[derive(Clone, Copy, Debug)]
pub struct ClipRecord<'a>(&'a [i64; ClipRecord::WORDS], &'a [i64]);

impl<'a> ClipRecord<'a> {
    /// How many numbers it takes.
    pub const WORDS: usize = 10;
    /// The most that a clip can travel along an axis or turn, in metres or degrees.
    pub const FURTHEST: i64 = 2_000;
    /// The fixed-point form of playing at normal speed.
    pub const NORMAL_RATE: u32 = 1 << 16;
    /// The most that `ground scale` can speed a clip up.
    pub const FASTEST: u32 = 16;

    /// The numbers for a clip.
    pub fn words(
        length: u32,
        Motion {
            forward,
            right,
            up,
            turn,
        }: Motion,
        curve: Option<usize>,
    ) -> [i64; ClipRecord::WORDS] {
        let [x, y, z] = angle::direction([forward, right, up]).unwrap_or_default();
        let curve = curve.map_or(0, |first| first as i64);
        [
            length.into(),
            forward,
            right,
            up,
            turn,
            x,
            y,
            z,
            angle::magnitude([forward, right, up]),
            curve,
        ]
    }

    /// The record of a clip, among those that start at `first`.
    #[inline]
    pub fn of(numbers: &'a [i64], first: usize, clip: u16) -> Self {
        let words = numbers
            .get(first + usize::from(clip) * Self::WORDS..)
            .and_then(<[i64]>::first_chunk);
        Self(words.unwrap_or(&[0; ClipRecord::WORDS]), numbers)
    }

    /// Its whole motion.
    pub fn motion(&self) -> Motion {
        let [_, forward, right, up, turn, ..] = *self.0;
        Motion {
            forward,
            right,
            up,
            turn,
        }
    }

    /// Whether it has any root motion.
    #[inline]
    pub fn moves(&self) -> bool {
        let [_, forward, right, up, turn, .., curve] = *self.0;
        forward | right | up | turn | curve != 0
    }

    #[inline]
    fn curve(&self) -> Option<Curve<'a>> {
        let [.., place] = *self.0;
        let words = self.1.get(place as usize..).filter(|_| place != 0)?;
        words.first_chunk().map(Curve)
    }

    /// The part of it that a play is about to cross, unless it is turned there.
    #[inline]
    pub(crate) fn straight(&self, timeline: &Timeline, position: u32) -> Option<Straight> {
        let (time, is_reversed) = (timeline.clip_time(position), timeline.play().reversed);
        let [(start, from), (end, to)] = match self.curve() {
            Some(curve) => curve.keys_around(time.saturating_add((!is_reversed).into())),
            None => [(0, [0; 4]), (self.0[0], self.motion().parts())],
        };
        let last = (end - start) as u32;
        (from[3] | to[3] == 0 && start < end && i64::from(time) <= end).then(|| Straight {
            at: time - start as u32,
            last,
            is_reversed,
            slants: [0, 1, 2].map(|axis| Slant::truncated(to[axis] - from[axis], last)),
        })
    }

    /// How far it has come by a time in the clip.
    #[inline]
    fn reached(&self, time: u32) -> [i64; 4] {
        let [length, forward, right, up, turn, ..] = *self.0;
        match self.curve() {
            Some(curve) => curve.at(time),
            None => [forward, right, up, turn].map(|whole| {
                if whole == 0 {
                    0
                } else {
                    arith::div(whole * i64::from(time), length)
                }
            }),
        }
    }

    /// The motion between two positions of a play, in the frame that the character has at the
    /// first.
    #[inline]
    pub fn travel(&self, timeline: &Timeline, from: u32, to: u32) -> Motion {
        if !self.moves() {
            return Motion::ZERO;
        }
        let [start, end] = [from, to].map(|position| self.reached(timeline.clip_time(position)));
        Motion::from_parts([0, 1, 2, 3].map(|part| end[part] - start[part])).turned(-start[3])
    }

    /// `weight` of the motion over `distance` from a position of a play, round its loop if need be.
    /// Along a straight line each end is rounded by itself, so that two steps come to the same as one.
    pub(crate) fn share_of_travel(
        &self,
        timeline: &Timeline,
        mut from: u64,
        mut distance: u64,
        weight: u32,
    ) -> Motion {
        let length = u64::from(timeline.length());
        let share = |part| angle::scale(part, weight.into());
        let mut sum = Motion::ZERO;
        while self.moves() && distance != 0 && length != 0 {
            if timeline.play().ending == crate::Ending::Loop {
                from %= length;
            }
            let step = distance.min(length.saturating_sub(from));
            if step == 0 {
                break;
            }
            let [start, end] = [from, from + step]
                .map(|position| self.reached(timeline.clip_time(position as u32)));
            let own =
                Motion::from_parts([0, 1, 2, 3].map(|part| share(end[part]) - share(start[part])));
            sum = sum.then(own.turned(-start[3]));
            (from, distance) = (from + step, distance - step);
        }
        sum
    }

    /// Forward and right, in fixed-point metres a second, on the way from one time in it to another.
    pub fn mean_velocity(&self, [from, to]: [u32; 2]) -> [i64; 2] {
        let (start, end) = (self.reached(from), self.reached(to));
        let way =
            Motion::from_parts([end[0] - start[0], end[1] - start[1], 0, 0]).turned(-start[3]);
        let time = i128::from(from.abs_diff(to).max(1)) * 1_000_000;
        let per_second = i128::from(Time::UNITS_PER_SECOND) * i128::from(arith::ONE);
        [way.forward, way.right].map(|part| arith::nearest(i128::from(part) * per_second, time))
    }

    /// Whether its motion is even and straight.
    pub(crate) fn is_even(&self) -> bool {
        let [_, _, _, _, turn, .., curve] = *self.0;
        turn == 0 && curve == 0
    }

    /// Which way it travels.
    #[inline]
    pub fn direction(&self, reversed: bool) -> Option<Direction> {
        let [.., x, y, z, distance, _] = *self.0;
        (distance != 0).then(|| [x, y, z].map(|part| if reversed { -part } else { part }))
    }

    /// Fixed-point metres a second, as the play stretches it.
    fn speed(&self, timeline: &Timeline) -> i64 {
        let [length, .., distance, _] = *self.0;
        let per_second =
            i128::from(distance) * i128::from(timeline.span()) * i128::from(Time::UNITS_PER_SECOND);
        let time = i128::from(length) * i128::from(timeline.length()) * 1_000_000;
        if time == 0 {
            0
        } else {
            arith::nearest(per_second * i128::from(arith::ONE), time)
        }
    }

    /// How fast to play it so that it covers the ground at `velocity`. `cap` is fixed point.
    pub fn rate(&self, timeline: &Timeline, velocity: Vec3, cap: i64) -> u32 {
        let ratio = match self.speed(timeline) {
            0 => arith::ONE,
            own => arith::div_real(angle::magnitude(velocity.fixed()), own),
        };
        arith::mul_real(Self::NORMAL_RATE.into(), ratio.min(cap))
            .clamp(0, (Self::FASTEST * Self::NORMAL_RATE).into()) as u32
    }

    /// The velocity that the character should have at `position`, where the game wants `wanted`.
    pub fn velocity(
        &self,
        timeline: &Timeline,
        position: u32,
        ground: Ground,
        wanted: Vec3,
    ) -> Vec3 {
        let moving = timeline.play().ending == crate::Ending::Loop || position < timeline.length();
        let direction = self
            .direction(timeline.play().reversed)
            .filter(|_| moving)
            .map(|[forward, right, up]| {
                let [.., turned] = self.reached(timeline.clip_time(position));
                let facing = Motion {
                    forward,
                    right,
                    up,
                    turn: 0,
                }
                .turned(-turned);
                [facing.forward, facing.right, facing.up]
            });
        let (base, direction) = match (ground, direction) {
            (Ground::Drive, _) => ([0; 3], direction.unwrap_or_default()),
            (Ground::AtLeast, Some(direction)) => (wanted.fixed(), direction),
            _ => return wanted,
        };
        let lacking = arith::sub(self.speed(timeline), angle::along(base, direction)).max(0);
        [0, 1, 2]
            .map(|axis| {
                arith::to_f32(arith::add(
                    base[axis],
                    angle::scale(lacking, direction[axis]),
                ))
            })
            .into()
    }

    /// Gives an `extern clip` its length and motion, in its record, in every play of it and in
    /// every space.
    pub fn set(
        numbers: &mut [i64],
        first: usize,
        all: &[Play],
        clip: u16,
        length: Time,
        motion: Motion,
    ) -> Result<(), BadClip> {
        let plays = all.iter().filter(|play| play.clip == Some(clip));
        let needed = plays
            .clone()
            .map(|play| play.timeline(numbers, 0).needs())
            .fold(Time::millis(1).units(), u32::max);
        if length.units() < needed {
            return Err(BadClip::TooShort {
                needed: Time::from_units(needed),
            });
        } else if length == Time::MAX {
            return Err(BadClip::TooLong);
        } else if [motion.forward, motion.right, motion.up, motion.turn]
            .iter()
            .any(|part| part.saturating_abs() > Self::FURTHEST * 1_000_000)
        {
            return Err(BadClip::TooFar);
        }
        let record = &mut numbers[first + usize::from(clip) * Self::WORDS..][..Self::WORDS];
        let growth = i64::from(length.units()) - record[0];
        record.copy_from_slice(&Self::words(length.units(), motion, None));
        for play in plays {
            let (header, cues) = numbers[play.record as usize..].split_at_mut(Play::HEADER);
            match play.reach {
                Reach::Fixed | Reach::Frames => {}
                Reach::LastFrame => header[0] += growth,
                Reach::End { stretched } => {
                    header[1] += growth;
                    header[2] += if stretched { 0 } else { growth };
                    cues.iter_mut()
                        .step_by(2)
                        .take(if play.reversed { play.cues.into() } else { 0 })
                        .for_each(|offset| *offset += growth);
                }
            }
        }
        for play in all
            .iter()
            .filter(|play| matches!(play.look, Look::Space | Look::StretchedSpace))
        {
            let record = play.timeline(numbers, 0).mix_record();
            crate::space::record::derive(numbers, record, all, first);
        }
        Ok(())
    }
}
