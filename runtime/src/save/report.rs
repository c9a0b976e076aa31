//! What a restored item has lost.

use super::{Frame, Subject};
use crate::SeatId;
use core::fmt;

/// What became of something that a save held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This build has no place for it.
    Dropped,
    /// It lay outside this build's bounds, and is at the nearer one.
    Clamped,
    /// Its layer could not carry on there, and enters a state afresh as the next step begins.
    Restarted,
}

/// A kind of thing that a save holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thing {
    /// A `var`, a `shared`, a pool, or a field of a seat or a request.
    Variable,
    /// A meter.
    Meter,
    /// A timer that was running. One with no name goes by its purpose, such as `cooldown`.
    Timer,
    /// A request that was waiting.
    Request,
    /// A state, by its path.
    State,
    /// A state or an activity that had been asked for.
    Goal,
    /// The clip or the space that was playing.
    Clip,
    /// A mark, window or `at` clause that has moved too far to fire in this lap, by the path of its state.
    Cue,
    /// A window that was open.
    Window,
    /// A layer.
    Layer,
    /// The clips that were fading out, by their layer.
    Fade,
    /// A pause.
    Pause,
    /// A skin.
    Skin,
    /// The running `act`, by the path of its state.
    Act,
    /// A loadout's slot.
    Slot,
    /// A roster's seat.
    Seat,
    /// A row of the sheet of variants.
    Variant,
}

/// One line of a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change<'a> {
    /// What became of it.
    pub outcome: Outcome,
    /// What it is.
    pub thing: Thing,
    /// What the save calls it. A pause and a seat have no name.
    pub name: &'a str,
    /// In a loadout, the slot that had it.
    pub slot: Option<&'a str>,
    /// In a roster, the seat that had it.
    pub seat: Option<SeatId>,
}

impl fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(slot) = self.slot {
            write!(f, "{slot}: ")?;
        }
        if let Some(seat) = self.seat {
            write!(f, "seat {}: ", seat.index())?;
        }
        let outcome = match self.outcome {
            Outcome::Dropped => "dropped",
            Outcome::Clamped => "clamped",
            Outcome::Restarted => "restarted from",
        };
        let thing = match self.thing {
            Thing::Variable => "the variable",
            Thing::Meter => "the meter",
            Thing::Timer => "the timer",
            Thing::Request => "the request",
            Thing::State => "the state",
            Thing::Goal => "the goal",
            Thing::Clip => "the clip",
            Thing::Cue => "a cue of",
            Thing::Window => "the window",
            Thing::Layer => "the layer",
            Thing::Fade => "the fade of",
            Thing::Pause => "the pause",
            Thing::Skin => "the skin",
            Thing::Act => "the act of",
            Thing::Slot => "the slot",
            Thing::Seat => "the seat",
            Thing::Variant => "the variant",
        };
        match self.name {
            "" => write!(f, "{outcome} {thing}"),
            name => write!(f, "{outcome} {thing} `{name}`"),
        }
    }
}

type Replay = for<'a> fn(&Frame<'a>, Subject<'a>, &mut dyn FnMut(Change<'a>));

/// All that was dropped, clamped or restarted as a save was restored. `Display` gives a line for each.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    frame: Frame<'a>,
    subject: Subject<'a>,
    variant: Option<&'static str>,
    /// With no allocator there is nowhere to keep a list, so the changes are found again.
    replay: Option<Replay>,
}

impl<'a> Report<'a> {
    #[inline]
    pub(super) fn new(
        frame: Frame<'a>,
        subject: Subject<'a>,
        variant: Option<&'static str>,
    ) -> Self {
        Self {
            frame,
            subject,
            variant,
            replay: None,
        }
    }

    #[inline]
    pub(super) fn replay_by(&mut self, replay: Replay) {
        self.replay = Some(replay);
    }

    /// Whether nothing was.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.replay.is_none() && self.lost_variant().is_none()
    }

    /// The name of the variant that was saved, if the sheet still has it. Step the item on its tuning.
    #[must_use]
    pub fn variant(&self) -> Option<&'static str> {
        self.variant
    }

    /// Each change, in the order of the save.
    pub fn changes(&self) -> impl Iterator<Item = Change<'a>> + use<'a> {
        let report = *self;
        (0_usize..).map_while(move |wanted| {
            let (mut found, mut place) = (None, 0);
            report.visit(&mut |change| {
                found = found.or((place == wanted).then_some(change));
                place += 1;
            });
            found
        })
    }

    fn lost_variant(&self) -> Option<Change<'a>> {
        self.variant
            .map_or_else(|| self.frame.without_variant(), |_| None)
    }

    fn visit(&self, visit: &mut dyn FnMut(Change<'a>)) {
        if let Some(change) = self.lost_variant() {
            visit(change);
        }
        if let Some(replay) = self.replay {
            replay(&self.frame, self.subject, visit);
        }
    }
}

impl<'a> Frame<'a> {
    /// The change that it is for a sheet to have no row for it, if it names one.
    pub fn without_variant(&self) -> Option<Change<'a>> {
        (!self.variant.is_empty()).then(|| Change {
            outcome: Outcome::Dropped,
            thing: Thing::Variant,
            name: str::from_utf8(self.variant).unwrap_or_default(),
            slot: None,
            seat: None,
        })
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        let mut between = "";
        self.visit(&mut |change| {
            result = result.and_then(|()| write!(f, "{between}{change}"));
            between = "\n";
        });
        result
    }
}

impl fmt::Debug for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        self.visit(&mut |change| {
            list.entry(&change);
        });
        list.finish()
    }
}
