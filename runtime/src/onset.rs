//! What a restored save leaves for the next instant to do.
//!
//! It is kept in countdowns that a [`Playhead`] could not otherwise have, so it costs no room.

use crate::timeline::{Timeline, rescale};
use crate::{Echoes, Playhead};

/// Why a layer has yet to enter its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onset {
    /// It is new, or its weapon has been drawn.
    First,
    /// The state that it was saved in is gone.
    Restart,
}

/// A restart's countdown is odd. Above that bit are some windows, each counted from 1.
const WINDOW_BITS: u32 = 10;
const WINDOW: u32 = (1 << WINDOW_BITS) - 1;
const WINDOWS: u32 = 3;

/// A playhead with cues that are overdue, or that lie before others which have fired.
///
/// From the top, its countdown has four ones, four bits for the `span`, its position as a fraction,
/// and `span` bits for whether each cue after the next has fired.
#[derive(Clone, Copy)]
struct Arrears {
    span: u32,
    fraction: u32,
    fired: u32,
}

impl Arrears {
    const BITS: u32 = 24;
    const WIDEST: u32 = 15;

    fn whole(span: u32) -> u32 {
        (1 << (Self::BITS - span)) - 1
    }

    /// A true countdown is never longer than the way to its cue.
    fn of(left: u32, next: u32, timeline: &Timeline) -> Option<Self> {
        let cue = next.checked_sub(Playhead::FIRST_CUE)?;
        let span = left >> Self::BITS & Self::WIDEST;
        (left >= Playhead::OVERDUE && left > timeline.cue_position(cue)).then(|| Self {
            span,
            fraction: left >> span & Self::whole(span),
            fired: left & ((1 << span) - 1),
        })
    }

    // These two take a playhead's parts. Its address would keep all of a step out of registers.

    #[cold]
    fn place_of(left: u32, next: u32, timeline: Timeline) -> Option<u32> {
        Some(Self::of(left, next, &timeline)?.position(&timeline))
    }

    #[cold]
    fn repay(left: u32, next: u32, timeline: Timeline) -> Option<Playhead> {
        let mut arrears = Self::of(left, next, &timeline)?;
        let passed = 1 + arrears.fired.trailing_ones();
        arrears.fired >>= passed;
        let cue = next - Playhead::FIRST_CUE + passed;
        Some(arrears.playhead(&timeline, cue, arrears.position(&timeline)))
    }

    fn position(self, timeline: &Timeline) -> u32 {
        rescale(self.fraction, Self::whole(self.span), timeline.length())
    }

    /// With `cue` the first that has yet to fire.
    fn playhead(self, timeline: &Timeline, cue: u32, position: u32) -> Playhead {
        if cue >= timeline.play().cues.into()
            || (self.fired == 0 && timeline.cue_position(cue) >= position)
        {
            return Playhead::toward(timeline, cue, position);
        }
        Playhead {
            left: Playhead::OVERDUE
                | self.span << Self::BITS
                | self.fraction << self.span
                | self.fired,
            next: Playhead::FIRST_CUE + cue,
            echoes: Echoes::NONE,
        }
    }
}

impl Playhead {
    /// No countdown below this is one of arrears.
    pub(crate) const OVERDUE: u32 = 0xf000_0000;

    /// About to enter a state, and to tell first that these windows have closed, as far as it has room.
    pub(crate) fn restarting(windows: &mut dyn Iterator<Item = u32>) -> Self {
        let mut left = 1;
        for (window, place) in windows.filter(|&window| window < WINDOW).zip(0..WINDOWS) {
            left |= (window + 1) << (1 + place * WINDOW_BITS);
        }
        Self {
            left,
            next: Self::ENTRY,
            echoes: Echoes::NONE,
        }
    }

    /// Why its state has yet to be entered, if it has.
    #[inline]
    pub fn onset(self) -> Option<Onset> {
        match (self.next, self.left) {
            (Self::ENTRY, 0) => Some(Onset::First),
            (Self::ENTRY, _) => Some(Onset::Restart),
            _ => None,
        }
    }

    /// The windows of the state that is gone.
    #[inline]
    pub fn windows_to_close(self) -> impl Iterator<Item = u32> {
        let mut rest = if self.next == Self::ENTRY {
            self.left >> 1
        } else {
            0
        };
        core::iter::from_fn(move || {
            let window = (rest & WINDOW).checked_sub(1);
            rest >>= WINDOW_BITS;
            window
        })
    }

    /// At a position, with just some of its cues fired. The others fire at once if they lie before
    /// it, or before one that has fired. Also gives whether there was room for them all.
    pub(crate) fn resumed(
        timeline: &Timeline,
        position: u32,
        has_fired: &dyn Fn(u32) -> bool,
    ) -> (Self, bool) {
        let cues = timeline.play().cues.into();
        let after_fired = (0..cues)
            .rfind(|&cue| has_fired(cue))
            .map_or(0, |cue| cue + 1);
        let first_owed = |from: u32| (from..cues).find(|&cue| !has_fired(cue)).unwrap_or(cues);
        let next = first_owed(after_fired.saturating_sub(Arrears::WIDEST + 1));
        let span = after_fired.saturating_sub(next + 1);
        let mut arrears = Arrears {
            span,
            // Rounding up here and down there gives the same position back, wherever there are bits enough.
            fraction: (u64::from(position) * u64::from(Arrears::whole(span)))
                .div_ceil(timeline.length().max(1).into()) as u32,
            fired: 0,
        };
        for place in 0..span {
            arrears.fired |= u32::from(has_fired(next + 1 + place)) << place;
        }
        (
            arrears.playhead(timeline, next, position),
            next == first_owed(0),
        )
    }

    /// Whether the cue that comes `index`th has fired in this lap.
    #[inline]
    pub(crate) fn has_fired(self, index: u32, timeline: &Timeline) -> bool {
        match self.next.checked_sub(Self::FIRST_CUE) {
            None => self.next != Self::ENTRY,
            Some(next) if index <= next || self.left < Self::OVERDUE => index < next,
            Some(next) => Arrears::of(self.left, self.next, timeline)
                .is_some_and(|own| own.fired.checked_shr(index - next - 1).unwrap_or(0) & 1 != 0),
        }
    }

    /// Where it is, if it is in arrears.
    #[inline(always)]
    pub fn overdue_at(self, timeline: Timeline) -> Option<u32> {
        Arrears::place_of(self.left, self.next, timeline)
    }

    /// If it is in arrears, what it becomes once its next cue has fired.
    #[inline(always)]
    pub fn repaid(self, timeline: Timeline) -> Option<Self> {
        Arrears::repay(self.left, self.next, timeline)
    }
}
