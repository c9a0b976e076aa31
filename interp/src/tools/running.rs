//! Any item, behind one face.

use super::{Roster, RosterHost, Seat};
use crate::script::{Change, Kept, Store};
use crate::{Asking, Call, Event, Host, Input, Instance, Loadout, LoadoutEvent, Value};
use sinew_lower::Program;
use sinew_model::{ExternId, MachineKind, MixId, TableId};
use sinew_runtime::holder::seed_of_slot;
use sinew_runtime::{
    Control, Gain, Joined, Motion, Random, SeatEvent, SeatId, Selection, Time, Trace,
};
use std::hash::Hash;
use std::sync::Arc;

/// A running item of any kind.
#[derive(Clone, Debug)]
pub enum Running {
    /// A weapon or a character.
    Machine(Instance),
    Loadout(Loadout),
    Roster(Roster),
}

/// What an item of any kind tells the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Machine(Event),
    Loadout(LoadoutEvent),
    Seat(SeatEvent),
    /// What a seat that is taken wanted during the step.
    Desires(SeatId, Input),
}

/// What a [`Call`] tells its caller.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Selection(Selection),
    Gain(Gain),
    /// With the step by its place.
    Joined(Joined<usize>),
    Seat(Option<SeatId>),
    /// Whether there was anything to do.
    Done(bool),
}

impl Running {
    pub fn new(program: Arc<Program>, seed: u64) -> Self {
        match program.machine.kind {
            MachineKind::Loadout => Self::Loadout(Loadout::new(program, seed)),
            MachineKind::Roster => Self::Roster(Roster::new(program)),
            MachineKind::Weapon | MachineKind::Character => {
                Self::Machine(Instance::new(program, seed))
            }
        }
    }

    pub fn program(&self) -> &Arc<Program> {
        match self {
            Self::Machine(own) => own.program(),
            Self::Loadout(own) => own.program(),
            Self::Roster(own) => own.program(),
        }
    }

    /// Whatever has states to show: the item itself, or the weapon in hand.
    pub fn shown(&self) -> Option<&Instance> {
        match self {
            Self::Machine(own) => Some(own),
            Self::Loadout(own) => own.active().map(|slot| own.weapon(slot)),
            Self::Roster(_) => None,
        }
    }

    /// The item, if it is a weapon or a character.
    pub fn as_machine(&mut self) -> Option<&mut Instance> {
        if let Self::Machine(own) = self {
            Some(own)
        } else {
            None
        }
    }

    /// In a roster, every person wants `input`, and bots want nothing.
    pub fn step(&mut self, dt: Time, input: &Input, host: &mut dyn Host<Notice>) -> Motion {
        match self {
            Self::Machine(own) => return own.step(dt, input, &mut Wrapping(Notice::Machine, host)),
            Self::Loadout(own) => own.step(dt, input, &mut Wrapping(Notice::Loadout, host)),
            Self::Roster(own) => {
                let idle = Input::new(own.program());
                let desires = own.step(dt, &mut People { input, idle, host });
                for (id, _) in own.seats() {
                    host.event(Time::ZERO, Notice::Desires(id, desires[id.index()].clone()));
                }
            }
        }
        Motion::ZERO
    }

    /// Equal for two weapons, or two loadouts, that will do the same whatever they show.
    pub fn course(&self) -> impl Clone + Eq + Hash + use<> {
        let mut memories = Vec::new();
        if let Self::Loadout(own) = self {
            let mut memory = own.memory.clone();
            memory.vars = own.vars();
            memories.push(memory);
        }
        for weapon in self.weapons() {
            let mut memory = weapon.memory.clone();
            for lane in &mut memory.lanes {
                lane.forget_pose();
            }
            memories.push(memory);
        }
        memories
    }

    /// Stops each `elapsed` at a time, so that an item which reads no later one has few courses.
    pub fn cap_elapsed(&mut self, units: u32) {
        for weapon in self.weapons_mut() {
            for lane in &mut weapon.memory.lanes {
                lane.elapsed.0 = lane.elapsed.0.min(units);
            }
        }
    }

    /// Puts every generator where this seed would have started it.
    pub fn reseed(&mut self, seed: u64) {
        for (slot, weapon) in self.weapons_mut().iter_mut().enumerate() {
            weapon.memory.random = Random::new(seed_of_slot(seed, slot as u8));
        }
    }

    /// A lone weapon or character counts as the only slot.
    fn weapons(&self) -> &[Instance] {
        match self {
            Self::Machine(own) => std::slice::from_ref(own),
            Self::Loadout(own) => &own.weapons,
            Self::Roster(_) => &[],
        }
    }

    fn weapons_mut(&mut self) -> &mut [Instance] {
        match self {
            Self::Machine(own) => std::slice::from_mut(own),
            Self::Loadout(own) => &mut own.weapons,
            Self::Roster(_) => &mut [],
        }
    }

    /// Does what a script asks of a weapon itself, of a character's skin, or of a variable or a
    /// meter. Returns whether it could.
    pub fn steer(&mut self, change: Change) -> bool {
        let Change::Put(store, value) = change else {
            return self.as_machine().is_some_and(|own| own.steer(change));
        };
        let owner = &mut self.weapons_mut()[store.slot.unwrap_or(0)];
        match (store.kept, value) {
            (Kept::Var(id), _) => owner.set_var(id, value),
            (Kept::Meter(id), Value::Real(real)) => owner.set_meter(id, real),
            (Kept::Meter(_), _) => return false,
        }
        true
    }

    /// What a variable or a meter holds.
    pub fn read(&self, store: Store) -> Value {
        let owner = &self.weapons()[store.slot.unwrap_or(0)];
        match store.kept {
            Kept::Var(id) => owner.var(id),
            Kept::Meter(id) => Value::Real(owner.meter(id)),
        }
    }

    /// A call that this kind of item does not have does nothing.
    pub fn call(&mut self, call: Call, input: &Input, host: &mut dyn Host<Notice>) -> Answer {
        match (self, call) {
            (Self::Loadout(own), Call::Select(slot)) => Answer::Selection(own.select(slot)),
            (Self::Loadout(own), Call::Force(slot)) => Answer::Selection(own.force(slot)),
            (Self::Loadout(own), Call::Cycle(key)) => Answer::Selection(own.cycle(key)),
            (Self::Loadout(own), Call::PickUp(slot)) => Answer::Gain(own.pick_up(slot)),
            (Self::Loadout(own), Call::Collect(pickup)) => Answer::Gain(own.collect(pickup)),
            (Self::Loadout(own), Call::Start(slot, group)) => {
                Answer::Done(own.start_in(slot, group))
            }
            (Self::Loadout(own), Call::SetPool(pool, value)) => {
                own.set_pool(pool, value);
                Answer::Done(true)
            }
            (Self::Loadout(own), Call::Reset) => {
                own.reset(&mut Wrapping(Notice::Loadout, host));
                Answer::Done(true)
            }
            (Self::Roster(own), Call::Join(user)) => Answer::Joined(own.join(user, input)),
            (Self::Roster(own), Call::AddBot) => Answer::Seat(own.add(Control::Bot)),
            (Self::Roster(own), Call::AddSeat) => Answer::Seat(own.add(Control::Unassigned)),
            (Self::Roster(own), Call::Remove(id)) => Answer::Done(own.remove(id).is_some()),
            (Self::Roster(own), Call::Disconnect(id)) => Answer::Done(own.disconnect(id)),
            (Self::Roster(own), Call::Attach(id, actor)) => Answer::Done(own.attach(id, actor)),
            (Self::Roster(own), Call::Kill(id)) => Answer::Done(own.kill(id)),
            (Self::Roster(own), Call::Detach(id)) => Answer::Done(own.detach(id).is_some()),
            (Self::Roster(own), Call::Command(id, request)) => {
                Answer::Done(own.command(id, request))
            }
            (Self::Roster(own), Call::SetField(id, field, value)) => {
                Answer::Done(own.set_field(id, field, value))
            }
            _ => Answer::Done(false),
        }
    }
}

/// The host for one kind of item, which passes everything on.
struct Wrapping<'a, E>(fn(E) -> Notice, &'a mut dyn Host<Notice>);

impl<E> Host<E> for Wrapping<'_, E> {
    fn event(&mut self, at: Time, event: E) {
        self.1.event(at, self.0(event));
    }

    fn condition(&mut self, function: ExternId) -> bool {
        self.1.condition(function)
    }

    fn action(&mut self, at: Time, function: ExternId) {
        self.1.action(at, function);
    }

    fn choose(&mut self, at: Time, function: ExternId, table: TableId, rows: &[usize]) -> usize {
        self.1.choose(at, function, table, rows)
    }

    fn trace(&mut self, at: Time, trace: Trace<'_>) {
        self.1.trace(at, trace);
    }

    fn mix(&mut self, mix: MixId) {
        self.1.mix(mix);
    }

    fn asked(&mut self, asking: Asking) {
        self.1.asked(asking);
    }

    fn timed(&mut self, at: Time, timed: crate::Timed) {
        self.1.timed(at, timed);
    }
}

struct People<'a> {
    input: &'a Input,
    idle: Input,
    host: &'a mut dyn Host<Notice>,
}

impl RosterHost for People<'_> {
    fn event(&mut self, at: Time, event: SeatEvent) {
        self.host.event(at, Notice::Seat(event));
    }

    fn desires(&mut self, _: SeatId, seat: &Seat) -> Input {
        if seat.control() == Control::Bot {
            &self.idle
        } else {
            self.input
        }
        .clone()
    }
}
