//! One play in progress, as the pose sees it.

use crate::timeline::rescale;
use crate::{Ending, Play, PlayId};

/// How a voice moves while it fades out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Course {
    /// It stops at its end.
    Once,
    /// It stays where a `by` left it.
    Still,
    /// It goes round in real time.
    Loop,
    /// It has the phase of the loop that took over from it, which is the next voice.
    InStep,
    /// The same, by the marks that both have.
    OnMarks,
}

impl Course {
    /// Whether the next voice says where it is.
    #[inline]
    pub(crate) fn is_led(self) -> bool {
        matches!(self, Self::InStep | Self::OnMarks)
    }

    #[inline]
    pub(crate) fn of(play: Play) -> Self {
        match play.ending {
            Ending::Loop => Self::Loop,
            Ending::Never if play.clip.is_some() => Self::Still,
            _ => Self::Once,
        }
    }
}

/// A play in progress, as far as the pose is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice {
    /// Above the length it is negative, and wraps: a retune has put the start of the play after
    /// that of the fade.
    pub(crate) position: u32,
    pub(crate) length: u32,
    pub(crate) play: u16,
    pub(crate) course: Course,
    pub(crate) id: PlayId,
}

impl Voice {
    pub(crate) const NONE: Self = Self {
        position: 0,
        length: 0,
        play: 0,
        course: Course::Once,
        id: PlayId(0),
    };

    #[inline]
    pub(crate) fn after(self, time: u64) -> Self {
        let time = if self.course == Course::Still {
            0
        } else {
            time
        };
        let mut reached = u64::from(self.position) + time;
        if self.position > self.length {
            reached = reached.saturating_sub(1 << u32::BITS);
        }
        let length = u64::from(self.length);
        let position = if reached >= length && self.loops() {
            reached % length
        } else {
            reached.min(length)
        };
        Self {
            position: position as u32,
            ..self
        }
    }

    #[inline]
    pub(crate) fn loops(self) -> bool {
        !matches!(self.course, Course::Once | Course::Still) && self.length != 0
    }

    /// The same voice on another course, if it is a loop.
    #[inline]
    pub(crate) fn steered(self, course: Course) -> Self {
        match self.course {
            Course::Loop => Self { course, ..self },
            _ => self,
        }
    }

    /// How far it has to go to a position that it reaches within a lap.
    pub(crate) fn distance_to(self, position: u32) -> u32 {
        match position.checked_sub(self.position) {
            Some(ahead) => ahead,
            // It has been led back a little, and not round.
            None if self.course.is_led() && self.position - position < self.length / 2 => 0,
            None => self.length.saturating_sub(self.position - position),
        }
    }

    /// The same phase on another length, when stored for a fade that has run for `elapsed`.
    pub(crate) fn retuned(self, length: u32, elapsed: u32) -> Self {
        let now = rescale(self.after(elapsed.into()).position, self.length, length);
        let position = match (self.course, elapsed.checked_rem(length)) {
            (_, None) => 0,
            (Course::Still, _) => now,
            (Course::Once, _) if now.wrapping_sub(elapsed) > length => now.wrapping_sub(elapsed),
            (Course::Once, _) => now.saturating_sub(elapsed),
            (_, Some(lap)) => {
                ((u64::from(now) + u64::from(length - lap)) % u64::from(length)) as u32
            }
        };
        Self {
            position,
            length,
            ..self
        }
    }
}
