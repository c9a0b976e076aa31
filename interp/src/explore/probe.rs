//! What the prover learns of an instant, and what it decides in it.

use crate::memory::Memory;
use crate::ranges::{Sources, Unknowns};
use crate::{Event, Host, LoadoutEvent};
use sinew_model::{EventId, Expr, ExternId, InputId, RequestId, TableId, VarId};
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

    /// What the instant asked, in order.
    pub reads: Vec<(Option<usize>, Question)>,
    /// What was added to each variable, before it stopped at its bounds.
    pub shifts: Vec<(Option<usize>, VarId, i64)>,
    /// How each comparison and each test of a timer came out, with the unknowns that it read.
    pub trail: Vec<(bool, Sources)>,
    pub draws: Vec<Draw>,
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
            reads: Vec::new(),
            shifts: Vec::new(),
            draws: Vec::new(),
            emitted: Vec::new(),
            stops: Vec::new(),
            slot: None,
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
            Some(forced) => match forced.iter().find(|own| own.0 == place) {
                Some(&(_, pick)) => pick.min(weights.len() - 1),
                None => 0,
            },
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
