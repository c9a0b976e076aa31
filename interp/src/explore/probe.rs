//! What the prover learns of an instant, and what it decides in it.

use super::Start;
use crate::memory::Memory;
use crate::ranges::{Range, Sources, Unknowns};
use crate::{Event, Host, LoadoutEvent};
use sinew_model::{EventId, Expr, ExternId, InputId, LayerId, RequestId, TableId, VarId};
use sinew_runtime::{Random, Time};

/// Something that can differ from one history to another at one instant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// With the axis, for a `vec3`.
    Input(InputId, usize),
    Request(RequestId),
    /// Which side of each comparison a variable is on.
    Var(VarId),
    /// Where exactly it is, which matters only once something is added to it.
    Shifted(VarId),
    /// A value for a mover, by its place among those that the prover follows.
    Example(usize),
    /// Where a play was left for a `carry`, or what a rehearsal drew, by its place in the instant.
    Piece(usize),
    /// Nothing asks this.
    Moved(VarId),
    Condition(ExternId),
    Chooser(ExternId),
    /// By its place among the instant's draws, or from [`Self::FIRST_TEST`] on among the
    /// comparisons that its [`Unknowns`] leave open.
    Draw(usize),
}

impl Question {
    pub const FIRST_TEST: usize = usize::MAX / 2;
    /// Stands for an axis, where it is the `length` of a `vec3` that is read.
    pub const LENGTH: usize = 3;

    pub(crate) fn of(expr: &Expr) -> Option<Self> {
        match *expr {
            Expr::Input(id) => Some(Self::Input(id, 0)),
            Expr::Component(id, axis) => Some(Self::Input(id, axis as usize)),
            Expr::Request(id) | Expr::Pending(id) => Some(Self::Request(id)),
            Expr::Var(id) => Some(Self::Var(id)),
            _ => None,
        }
    }
}

/// One use of a weapon's generator.
pub struct Draw {
    pub slot: usize,
    pub weights: Vec<i64>,
    pub pick: usize,
}

/// The game's side of one instant. A step whose host has one lets no time pass.
///
/// Ids that come with a slot are those of its weapon, and those with `None` the item's own.
pub struct Probe {
    /// What each `extern fn` gives.
    pub answers: Vec<i64>,
    /// With these, the instant is played on ranges of numbers.
    pub unknowns: Option<Unknowns>,
    /// How the draws come out, by their places, unless the generator is to say. Any others take
    /// their first choice.
    pub forced: Option<Vec<(usize, usize)>>,
    /// The same for each [`Question::Piece`].
    pub picks: Vec<(usize, usize)>,

    /// What the instant asked, in order.
    pub reads: Vec<(Option<usize>, Question)>,
    /// What was added to each variable, before it stopped at its bounds.
    pub shifts: Vec<(Option<usize>, VarId, i64)>,
    /// How each comparison and each test of a timer came out, with the unknowns that it read.
    pub trail: Vec<(bool, Sources)>,
    pub draws: Vec<Draw>,
    /// How many answers each [`Question::Piece`] has.
    pub pieces: Vec<usize>,
    /// The plays that it began, in a search.
    pub starts: Vec<Start>,
    /// What its pieces took for granted: how far a playhead was from its deadline, with its slot.
    pub distances: Vec<(usize, LayerId, Range)>,
    /// Whether a `carry` has left open more than a zone can tie down.
    pub is_vague: bool,
    pub emitted: Vec<(usize, EventId)>,
    /// The weapon after each complete transition.
    pub stops: Vec<(usize, Memory)>,

    /// The weapon of a loadout that is running.
    pub(crate) slot: Option<usize>,
}

impl Probe {
    /// It has seen nothing, and leaves draws to the machine.
    pub fn answering(answers: Vec<i64>) -> Self {
        Self {
            answers,
            unknowns: None,
            trail: Vec::new(),
            forced: None,
            picks: Vec::new(),
            pieces: Vec::new(),
            starts: Vec::new(),
            distances: Vec::new(),
            is_vague: false,
            reads: Vec::new(),
            shifts: Vec::new(),
            draws: Vec::new(),
            emitted: Vec::new(),
            stops: Vec::new(),
            slot: None,
        }
    }

    /// The play that a layer has, if it began in this instant.
    pub fn start(&self, slot: usize, layer: LayerId) -> Option<Start> {
        let mut last = None;
        for &start in &self.starts {
            if (start.slot, start.layer) == (slot, layer) {
                last = Some(start);
            }
        }
        last
    }

    /// Which of so many pieces it is to be.
    pub(crate) fn piece(&mut self, count: usize) -> usize {
        let place = self.pieces.len();
        self.pieces.push(count);
        self.read(Question::Piece(place));
        forced_pick(&self.picks, place, count)
    }

    pub(crate) fn before_rehearsal(&self) -> Bookmark {
        Bookmark(self.starts.len(), self.unknowns.clone())
    }

    /// Forgets what a rehearsal did, but not what it asked, since the answers hold all the same.
    pub(crate) fn after_rehearsal(&mut self, Bookmark(starts, earlier): Bookmark) {
        self.starts.truncate(starts);
        if let Some(earlier) = earlier {
            self.numbers().roll_back(earlier);
        }
    }

    pub(crate) fn read(&mut self, read: Question) {
        self.reads.push((self.slot, read));
    }

    pub(crate) fn shift(&mut self, var: VarId, by: i64) {
        self.shifts.push((self.slot, var, by));
    }

    pub(crate) fn stop(&mut self, memory: &Memory) {
        self.stops.push((self.slot.unwrap_or(0), memory.clone()));
    }

    pub(crate) fn draw(&mut self, weights: &[i64], random: &mut Random) -> usize {
        let place = self.draws.len();
        let pick = match &self.forced {
            Some(forced) => forced_pick(forced, place, weights.len()),
            None => random.pick(weights) as usize,
        };
        self.read(Question::Draw(place));
        self.draws.push(Draw {
            slot: self.slot.unwrap_or(0),
            weights: weights.to_vec(),
            pick,
        });
        pick
    }
}

fn forced_pick(picks: &[(usize, usize)], place: usize, count: usize) -> usize {
    match picks.iter().find(|own| own.0 == place) {
        Some(&(_, pick)) => pick.min(count - 1),
        None => 0,
    }
}

/// What a probe had seen done before a rehearsal.
pub(crate) struct Bookmark(usize, Option<Unknowns>);

/// A probe as the host of a step.
pub(super) struct Listener<'a, E> {
    probe: &'a mut Probe,
    /// Says which slot an event comes from.
    place: fn(E) -> LoadoutEvent,
}

impl<'a> Listener<'a, Event> {
    pub fn of_weapon(probe: &'a mut Probe) -> Self {
        let place = |event| LoadoutEvent::Weapon(0, event);
        Self { probe, place }
    }
}

impl<'a> Listener<'a, LoadoutEvent> {
    pub fn of_loadout(probe: &'a mut Probe) -> Self {
        let place = |event| event;
        Self { probe, place }
    }
}

impl<E> Host<E> for Listener<'_, E> {
    fn event(&mut self, _: Time, event: E) {
        if let LoadoutEvent::Weapon(slot, Event::Emitted(event, _)) = (self.place)(event) {
            self.probe.emitted.push((slot, event));
        }
    }

    fn condition(&mut self, function: ExternId) -> bool {
        self.probe.read(Question::Condition(function));
        self.probe.answers[function.index()] != 0
    }

    fn action(&mut self, _: Time, _: ExternId) {}

    fn choose(&mut self, _: Time, function: ExternId, _: TableId, _: &[usize]) -> usize {
        self.probe.read(Question::Chooser(function));
        self.probe.answers[function.index()] as usize
    }

    fn probe(&mut self) -> Option<&mut Probe> {
        Some(self.probe)
    }
}
