use crate::line::Ratio;
use crate::space::Gait;
use crate::voice::Course;
use crate::{PlayId, Time, Voice, arith};

/// What happens when a play reaches its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// It ends.
    Once,
    /// It goes round.
    Loop,
    /// It has no length. If it has a clip, a `by` says where in that it is.
    Never,
    /// It has no length, and it clears the pose: the weapon is put away.
    Away,
}

/// How a play depends on the length of an `extern clip`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// It does not: both ends are written in the spec.
    Fixed,
    /// It runs to the clip's end.
    End {
        /// Whether `for` sets how long that takes.
        stretched: bool,
    },
    /// It shows only the last frame.
    LastFrame,
    /// It does not, and is a sprite's, sliced or reversed. The frame that starts at its later end
    /// is no part of it.
    Frames,
}

/// What a play shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// Its clip. With none, whatever showed before.
    Clip,
    /// Nothing, so that what is under its layer shows.
    Blank,
    /// A space, for which its clip keeps time.
    Space,
    /// The same, at an even pace that `for` sets.
    StretchedSpace,
}

/// The structure of one way to play one state: a clip, or part of one, or a plain duration.
///
/// Its numbers are a record in the tuning: where in the clip it starts, how much of the clip it
/// spans, how long it lasts, and then an offset and a number for each cue, in playing order.
/// In an item with spaces or `sync marks`, the place of its mix and the number of its first mark follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    /// The index of its clip.
    pub clip: Option<u16>,
    /// Where its record starts.
    pub record: u32,
    /// How many cues its record holds.
    pub cues: u16,
    /// What happens at its length.
    pub ending: Ending,
    /// Whether the clip runs backward.
    pub reversed: bool,
    /// Whether its length is worked out on entry, and kept in the machine.
    pub measured: bool,
    /// How it depends on the length of an `extern clip`.
    pub reach: Reach,
    /// What it shows.
    pub look: Look,
}

impl Play {
    /// The words of a record before its cues.
    pub const HEADER: usize = 3;

    /// Whether it takes the place of what showed before.
    #[inline]
    pub fn shows(self) -> bool {
        self.clip.is_some() || self.look == Look::Blank
    }

    /// Joins the structure to its numbers. `measured` is the length that the machine kept.
    #[inline]
    pub fn timeline(self, numbers: &[i64], measured: u32) -> Timeline<'_> {
        let record = numbers.get(self.record as usize..).unwrap_or_default();
        let length = if self.measured {
            measured
        } else {
            word(record, 2)
        };
        Timeline {
            play: self,
            record,
            length,
        }
    }
}

/// A [`Play`] with its numbers. Positions on it count from its start, after any stretching.
#[derive(Clone, Copy, Debug)]
pub struct Timeline<'a> {
    play: Play,
    record: &'a [i64],
    length: u32,
}

impl Timeline<'_> {
    /// Its structure.
    #[inline]
    pub fn play(&self) -> Play {
        self.play
    }

    /// How long it, or one lap of it, lasts.
    #[inline]
    pub fn length(&self) -> u32 {
        self.length
    }

    /// Whether it ever reaches an end or a wrap. A loop of length zero is a pose, and does not.
    #[inline]
    pub fn ends(&self) -> bool {
        match self.play.ending {
            Ending::Once => true,
            Ending::Loop => self.length != 0,
            Ending::Never | Ending::Away => false,
        }
    }

    /// The position of the cue that comes `index`th.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cue_position(&self, index: u32) -> u32 {
        let offset = word(self.record, Play::HEADER + 2 * index as usize);
        // With no clip there is nothing to stretch, and a time means what it says.
        let stretched = self.play.clip.is_some() && self.span() != self.length;
        if stretched {
            rescale(offset, self.span(), self.length)
        } else {
            offset
        }
        .min(self.length)
    }

    /// The number of the cue that comes `index`th.
    #[inline]
    pub fn cue(&self, index: u32) -> u32 {
        word(self.record, Play::HEADER + 2 * index as usize + 1)
    }

    /// The same play, stretched to another length.
    #[inline]
    pub(crate) fn lasting(self, length: u32) -> Self {
        Self { length, ..self }
    }

    /// Where the record of its mix starts.
    #[inline]
    pub(crate) fn mix_record(&self) -> usize {
        word(self.record, Play::HEADER + 2 * usize::from(self.play.cues)) as usize
    }

    /// The mark that the cue which comes `index`th stands for, if it stands for one.
    pub(crate) fn mark(&self, index: u32) -> Option<u32> {
        self.cue(index).checked_sub(word(
            self.record,
            Play::HEADER + 2 * usize::from(self.play.cues) + 1,
        ))
    }

    /// What is seen of play number `play` at `position`. With no clip, nothing is.
    #[inline]
    pub fn voice(&self, play: u32, position: u32, id: PlayId) -> Option<Voice> {
        let course = Course::of(self.play);
        self.play.shows().then_some(Voice {
            play: play as u16,
            position,
            length: self.length,
            course,
            id,
        })
    }

    /// The time in the clip at a position.
    #[inline]
    pub fn clip_time(&self, position: u32) -> u32 {
        let span = self.span();
        let position = position.min(self.length);
        let into = if span == self.length {
            position
        } else {
            rescale(position, self.length, span)
        };
        word(self.record, 0).saturating_add(if self.play.reversed {
            span - into
        } else {
            into
        })
    }

    /// How the time in the clip moves on from a position.
    #[inline(always)]
    pub(crate) fn stretching(&self, position: u32) -> Ratio {
        match self.span() {
            span if span == self.length || self.length == 0 => Ratio::ONE,
            span => Ratio {
                gait: Gait::new(span, self.length),
                carry: (u64::from(position) * u64::from(span) % u64::from(self.length)) as u32,
            },
        }
    }

    /// The time to show at a position. A sprite's frame has its start and not its end, so one that
    /// is met from its end is shown from just inside.
    #[inline]
    pub(crate) fn shown_time(&self, position: u32) -> u32 {
        let time = self.clip_time(position);
        if self.play.reach != Reach::Frames {
            return time;
        }
        let (span, into) = (self.span(), time - word(self.record, 0));
        match self.play.reversed {
            true if span == 0 || into != 0 => time.saturating_sub(1),
            false if span != 0 && into == span => time - 1,
            _ => time,
        }
    }

    /// The position that is nearest to a time in the clip.
    pub(crate) fn position_at(&self, time: u32) -> u32 {
        let span = self.span();
        let into = time.saturating_sub(word(self.record, 0)).min(span);
        rescale(
            if self.play.reversed {
                span - into
            } else {
                into
            },
            span,
            self.length,
        )
    }

    /// The position at a fraction in fixed point, which counts as from 0 to 1.
    #[inline]
    pub fn position_of(&self, fraction: i64) -> u32 {
        arith::mul_real(self.length.into(), fraction.clamp(0, arith::ONE)) as u32
    }

    /// A bit for each of a node's `windows` that opened before a position, and closes after it.
    pub fn windows_around(&self, position: u32, windows: u32) -> u32 {
        let mut open = 0;
        for index in 0..self.play.cues.into() {
            let (cue, at) = (self.cue(index), self.cue_position(index));
            if cue / 2 >= windows || at > position {
                continue;
            } else if cue % 2 == 1 {
                open &= !(1 << (cue / 2));
            } else if at < position {
                open |= 1 << (cue / 2);
            }
        }
        open
    }

    /// What [`Arms`](crate::Arms) tells of a play.
    pub fn progress(&self, id: PlayId, position: u32) -> [u32; 3] {
        if self.ends() {
            [id.index().into(), position, self.length]
        } else {
            [id.index().into(), 0, 0]
        }
    }

    /// Where a follower should be, when what it follows is at `position` of `length`.
    #[inline]
    pub fn following(&self, position: u32, length: u32) -> Option<u32> {
        (length != 0 && self.ends()).then(|| rescale(position.min(length), length, self.length))
    }

    /// The shortest that an `extern clip` can be for this play.
    pub(crate) fn needs(&self) -> u32 {
        let from = word(self.record, 0);
        let span = self.span();
        let offsets =
            (0..self.play.cues.into()).map(|cue| word(self.record, Play::HEADER + 2 * cue));
        let cues = offsets.map(|offset| {
            if self.play.reversed {
                span - offset
            } else {
                offset
            }
        });
        match self.play.reach {
            Reach::Fixed | Reach::Frames => from.saturating_add(span),
            Reach::End { .. } => from.saturating_add(cues.fold(Time::millis(1).units(), u32::max)),
            Reach::LastFrame => 0,
        }
    }

    #[inline]
    pub(crate) fn span(&self) -> u32 {
        word(self.record, 1)
    }
}

#[inline]
fn word(record: &[i64], index: usize) -> u32 {
    record.get(index).map_or(0, |&word| word as u32)
}

/// The same fraction of `to` as `value` is of `from`, rounded down.
#[inline]
pub(crate) fn rescale(value: u32, from: u32, to: u32) -> u32 {
    let scaled = (u64::from(value) * u64::from(to)).checked_div(from.into());
    u32::try_from(scaled.unwrap_or(0)).unwrap_or(u32::MAX)
}
