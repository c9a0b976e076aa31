use crate::Echoes;
use crate::timeline::{Timeline, rescale};

/// A place on a [`Timeline`], kept as a countdown to the next thing that happens there.
///
/// That form lets most steps be one comparison and one subtraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playhead {
    /// The time until `next`.
    pub left: u32,
    /// One of the constants of this type, or a cue, counted from [`Playhead::FIRST_CUE`].
    pub next: u32,
    /// Cues to pass over. None outlasts the instant in which a play begins.
    pub echoes: Echoes,
}

impl Playhead {
    /// The state has yet to be entered.
    pub const ENTRY: u32 = 0;
    /// The end, or the wrap.
    pub const END: u32 = 1;
    /// Nothing: the state holds its last frame, or never ends.
    pub const NOTHING: u32 = 2;
    /// The first cue.
    pub const FIRST_CUE: u32 = 3;

    /// Past everything. The countdown runs all the same, so that a step need not test for this.
    pub const PARKED: Self = Self {
        left: u32::MAX,
        next: Self::NOTHING,
        echoes: Echoes::NONE,
    };

    /// At the start, with no cue fired.
    #[inline]
    pub fn start(timeline: &Timeline) -> Self {
        Self::toward(timeline, 0, 0)
    }

    /// At `position`, with the cues before `cue` behind it.
    #[inline]
    pub(crate) fn toward(timeline: &Timeline, cue: u32, position: u32) -> Self {
        if cue < timeline.play().cues.into() {
            let left = timeline.cue_position(cue).saturating_sub(position);
            Self {
                left,
                next: Self::FIRST_CUE + cue,
                echoes: Echoes::NONE,
            }
        } else if timeline.ends() {
            Self {
                left: timeline.length().saturating_sub(position),
                next: Self::END,
                echoes: Echoes::NONE,
            }
        } else {
            Self::PARKED
        }
    }

    /// At `position` on a timeline that has no cues and never ends.
    #[inline]
    pub(crate) fn standing(timeline: &Timeline, position: u32) -> Self {
        Self {
            left: timeline.length() - position,
            next: Self::END,
            echoes: Echoes::NONE,
        }
    }

    /// The number of a cue that is due now, which then counts as fired.
    #[inline]
    pub fn take_cue(&mut self, timeline: &Timeline) -> Option<u32> {
        loop {
            let index = self
                .next
                .checked_sub(Self::FIRST_CUE)
                .filter(|_| self.left == 0 || self.left >= Self::OVERDUE)?;
            if self.left != 0 {
                *self = self.repaid(*timeline)?;
                return Some(timeline.cue(index));
            }
            let is_echo = self.echoes.take();
            *self = Self {
                echoes: self.echoes,
                ..Self::toward(timeline, index + 1, timeline.cue_position(index))
            };
            if !is_echo {
                return Some(timeline.cue(index));
            }
        }
    }

    /// Whether this is the instant of the end or the wrap.
    #[inline]
    pub fn is_at_end(self) -> bool {
        self.left == 0 && self.next == Self::END
    }

    /// Whether nothing is left to happen.
    #[inline]
    pub fn is_parked(self) -> bool {
        self.next == Self::NOTHING
    }

    /// The time since the start, or since the last wrap.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn position(self, timeline: &Timeline) -> u32 {
        match self.next {
            Self::ENTRY => 0,
            Self::END => timeline.length().saturating_sub(self.left),
            Self::NOTHING => timeline.length(),
            cue => (timeline
                .cue_position(cue - Self::FIRST_CUE)
                .checked_sub(self.left))
            .unwrap_or_else(|| self.overdue_at(*timeline).unwrap_or(0)),
        }
    }

    /// The same phase on `new` as this is on `old`.
    ///
    /// The count of cues fired in this lap is kept, so none fires twice and none is lost: one
    /// that has moved behind the playhead is due at once.
    pub fn retuned(self, old: &Timeline, new: &Timeline) -> Self {
        let cues = new.play().cues.into();
        let position = rescale(self.position(old), old.length(), new.length());
        match self.next {
            Self::ENTRY => self,
            Self::END => Self::toward(new, cues, position),
            // A pose that has been given a length starts to play.
            Self::NOTHING if !old.ends() => Self::toward(new, cues, 0),
            Self::NOTHING => self,
            _ if self.overdue_at(*old).is_some() => self,
            cue => Self::toward(new, cue - Self::FIRST_CUE, position),
        }
    }
}
