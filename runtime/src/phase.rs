//! `sync` and `carry`: where a play starts when it takes over from another.

use crate::timeline::rescale;
use crate::{Ending, Look, Play, Timeline};

/// What the numbers of one node's cues stand for: the edges of its windows, then its `at` clauses,
/// then the item's marks.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct CueNumbers {
    pub node: u32,
    pub first_at: u32,
    pub first_mark: u32,
}

impl CueNumbers {
    /// The number that `other` has for the same mark or `at`. Windows close as a play stops, so
    /// their edges are never shared.
    fn translate(self, cue: u32, other: Self) -> Option<u32> {
        match cue.checked_sub(self.first_mark) {
            Some(mark) => Some(other.first_mark + mark),
            None => (self.node == other.node && cue >= self.first_at).then_some(cue),
        }
    }
}

/// What two plays have in common when one takes over from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tie {
    /// The fraction of a lap.
    Fraction,
    /// The place between the marks that both have. With no such marks, the fraction.
    Marks,
    /// The time in their clip, if they have the same one. They need not be loops.
    Place,
}

/// The place at which a play is left. It has fired every cue up to there.
#[derive(Clone, Copy, Debug)]
pub struct Phase {
    play: Play,
    position: u32,
    length: u32,
    cues: CueNumbers,
    has_wrapped: bool,
    tie: Tie,
}

/// Where a play starts, to keep a [`Phase`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handover {
    /// The position.
    pub position: u32,
    /// How many cues lie before that.
    pub cues_behind: u32,
    /// Those that lie right on it, and are not to fire.
    pub echoes: Echoes,
}

/// A bit for each of the next cues that the loop before has just fired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Echoes(u32);

impl Echoes {
    /// Every cue fires.
    pub const NONE: Self = Self(0);

    /// Moves on by one cue. Returns whether that was an echo.
    #[inline(always)]
    pub fn take(&mut self) -> bool {
        let is_echo = self.0 & 1 != 0;
        self.0 >>= 1;
        is_echo
    }
}

impl Phase {
    /// `None` if it cannot be tied so. `is_new` is whether it began in this instant.
    #[inline]
    pub fn of(
        timeline: &Timeline,
        position: u32,
        cues: CueNumbers,
        is_new: bool,
        tie: Tie,
    ) -> Option<Self> {
        tie.suits(timeline).then(|| Self {
            play: timeline.play(),
            position,
            length: timeline.length(),
            cues,
            has_wrapped: position == 0 && !is_new,
            tie,
        })
    }

    /// How the next loop is to keep it.
    #[inline]
    pub fn tie(&self) -> Tie {
        self.tie
    }

    /// `None` if `next` cannot keep it.
    pub fn hand_over(
        &self,
        next: &Timeline,
        cues: CueNumbers,
        numbers: &[i64],
    ) -> Option<Handover> {
        if !self.tie.suits(next) || (self.tie == Tie::Place && self.play.clip != next.play().clip) {
            return None;
        }
        let own = self.play.timeline(numbers, self.length);
        let in_step = rescale(self.position % self.length, self.length, next.length());
        // With the length that `next` would have if it spanned what this does.
        let (rounded, like_length) = match self.tie {
            Tie::Fraction => (in_step, next.length()),
            Tie::Marks => {
                let place = place_by_marks(&own, self.position, next, in_step);
                (place.unwrap_or(in_step), next.length())
            }
            Tie::Place => (
                next.position_at(own.clip_time(self.position)),
                rescale(next.length(), next.span(), own.span()).max(1),
            ),
        };
        let reach = rounded.saturating_add(rounding(self.length, like_length));
        let is_echo = |index| {
            let own = cues.translate(next.cue(index), self.cues);
            own.is_some_and(|cue| self.has_just_fired(cue, like_length, numbers))
        };
        let count = u32::from(next.play().cues);
        // Rounding down must not put a cue that has fired ahead of the playhead again.
        let mut position = rounded;
        for index in 0..count {
            let at = next.cue_position(index);
            if at > position && at <= reach && at < next.length() && is_echo(index) {
                position = at;
            }
        }
        let mut start = Handover {
            position,
            ..Handover::default()
        };
        for index in 0..count {
            let at = next.cue_position(index);
            if at < position {
                start.cues_behind += 1;
            } else if at == position && is_echo(index) {
                start.echoes.0 |= 1_u32.checked_shl(index - start.cues_behind).unwrap_or(0);
            }
        }
        Some(start)
    }

    /// Whether a cue lies here, as nearly as a loop of `next_length` can tell.
    fn has_just_fired(&self, cue: u32, next_length: u32, numbers: &[i64]) -> bool {
        let timeline = self.play.timeline(numbers, self.length);
        let earliest = self
            .position
            .saturating_sub(rounding(next_length, self.length));
        (0..self.play.cues.into()).any(|index| {
            let at = timeline.cue_position(index);
            let is_here = (earliest..=self.position).contains(&at);
            timeline.cue(index) == cue && (is_here || (self.has_wrapped && at == self.length))
        })
    }
}

/// The position in the loop `to` that is as far between its marks as `position` is in `from`, going
/// by the marks that both have. If a mark stands in `to` more than once, it is the one nearest to `near`.
pub(crate) fn place_by_marks(
    from: &Timeline,
    position: u32,
    to: &Timeline,
    near: u32,
) -> Option<u32> {
    let since = |earlier: u32, later: u32, lap: u32| {
        (u64::from(later) + u64::from(lap - earlier % lap)) % u64::from(lap)
    };
    let (own_lap, lap) = (from.length(), to.length());
    if own_lap == 0 || lap == 0 {
        return None;
    }
    // The way from a shared mark to the next one that is further on.
    let stretch = |timeline: &Timeline, other: &Timeline, start: u32| {
        let lap = timeline.length();
        let ways = shared_marks(timeline, other).map(|(_, at)| since(start, at, lap));
        ways.filter(|&way| way != 0).min().unwrap_or(lap.into())
    };
    let (mark, start) = shared_marks(from, to)
        .rev()
        .min_by_key(|&(_, at)| since(at, position, own_lap))?;
    let (gone, whole) = (since(start, position, own_lap), stretch(from, to, start));
    let places = shared_marks(to, from)
        .filter(|&(own, _)| own == mark)
        .map(|(_, start)| {
            let length = stretch(to, from, start);
            // Strictly between two marks stays strictly between them, so that neither fires again.
            let into = (gone * length / whole).max(gone.min(1)).min(length - 1);
            ((u64::from(start) + into) % u64::from(lap)) as u32
        });
    places.min_by_key(|&place| since(place, near, lap).min(since(near, place, lap)))
}

/// The marks of a play that `other` has too, each with its position.
fn shared_marks<'a>(
    own: &'a Timeline,
    other: &'a Timeline,
) -> impl DoubleEndedIterator<Item = (u32, u32)> {
    (0..u32::from(own.play().cues)).filter_map(move |index| {
        let mark = own.mark(index)?;
        let is_shared = (0..other.play().cues.into()).any(|index| other.mark(index) == Some(mark));
        is_shared.then(|| (mark, own.cue_position(index)))
    })
}

impl Tie {
    /// A play of length zero is a pose.
    #[inline]
    fn suits(self, timeline: &Timeline) -> bool {
        let play = timeline.play();
        timeline.length() != 0
            && match self {
                Self::Fraction | Self::Marks => play.ending == Ending::Loop,
                Self::Place => play.clip.is_some() && play.look == Look::Clip,
            }
    }
}

/// The most by which a position on a loop of length `to` is off, for coming from one of `from`.
fn rounding(from: u32, to: u32) -> u32 {
    to.div_ceil(from).saturating_add(1)
}
