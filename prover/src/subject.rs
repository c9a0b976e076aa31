//! A weapon or a loadout, played one instant at a time.
//!
//! A lone weapon counts as the only slot of a loadout. Inputs, requests and variables go by the
//! item's own ids, of which a loadout has one for everything in its weapons.

use sinew_interp::probe::{Probe, Question};
use sinew_interp::script::Change;
use sinew_interp::{Answer, Event, Host, Input, Instance, LoadoutEvent, Notice, Running, Value};
use sinew_lower::Program;
use sinew_model::{EventId, ExternId, InputId, Machine, RequestId, TableId, Type, VarId};
use sinew_runtime::{Gain, Hands, Selection, Time, Vec3, arith};
use std::sync::Arc;

pub type Decision = (Question, i64);

/// What the item calls each input, request and variable of one weapon.
pub struct Names {
    pub inputs: Vec<InputId>,
    pub requests: Vec<RequestId>,
    pub vars: Vec<VarId>,
}

impl Names {
    fn new(item: &Machine, slot: usize, weapon: &Machine) -> Self {
        let links = item
            .loadout
            .as_ref()
            .map(|loadout| &loadout.slots[slot].links);
        let var = |own: VarId| {
            let pool = links?.iter().find(|link| link.0 == own).map(|link| link.1);
            pool.or_else(|| item.vars.find(|var| var.of_slot == Some((slot, own))))
        };
        let input = |own: &str| item.inputs.find(|input| input.name.text == own);
        let request = |own: &str| item.requests.find(|request| request.name.text == own);
        Self {
            inputs: weapon
                .inputs
                .values()
                .filter_map(|own| input(&own.name.text))
                .collect(),
            requests: weapon
                .requests
                .values()
                .filter_map(|own| request(&own.name.text))
                .collect(),
            vars: weapon
                .vars
                .ids()
                .map(|own| var(own).unwrap_or(own))
                .collect(),
        }
    }
}

/// The parts of a subject that never change.
pub struct Cast {
    pub item: Arc<Program>,
    pub weapons: Vec<Arc<Program>>,
    pub names: Vec<Names>,
}

impl Cast {
    pub fn new(item: &Arc<Program>) -> Self {
        let weapons = if item.machine.is_weapon() {
            vec![item.clone()]
        } else {
            item.weapons.clone()
        };
        let names = weapons
            .iter()
            .enumerate()
            .map(|(slot, own)| Names::new(&item.machine, slot, &own.machine));
        Self {
            item: item.clone(),
            names: names.collect(),
            weapons,
        }
    }

    pub fn var(&self, slot: Option<usize>, own: VarId) -> VarId {
        slot.map_or(own, |slot| self.names[slot].vars[own.index()])
    }

    /// A question of a slot's weapon, in the item's own names.
    pub fn question(&self, slot: Option<usize>, own: Question) -> Question {
        match (own, slot.map(|slot| &self.names[slot])) {
            (Question::Input(own, axis), Some(names)) => {
                Question::Input(names.inputs[own.index()], axis)
            }
            (Question::Request(own), Some(names)) => Question::Request(names.requests[own.index()]),
            (Question::Var(own), _) => Question::Var(self.var(slot, own)),
            (Question::Moved(own), _) => Question::Moved(self.var(slot, own)),
            _ => own,
        }
    }

    /// Gives an input, or one axis of it, a value.
    pub fn set_level(&self, input: &mut Input, id: InputId, axis: usize, number: i64) {
        let value = match (&self.item.machine.inputs[id].ty, input.get(id)) {
            (Type::Vector, Value::Vector(vector)) => {
                let mut parts = <[f32; 3]>::from(vector);
                parts[axis] = arith::to_f32(number);
                Value::Vector(Vec3::from(parts))
            }
            (ty, _) => Value::from_number(ty, number),
        };
        input.set(id, value);
    }
}

/// The game's side of one instant.
pub struct Game {
    pub input: Input,
    /// What each `extern fn` gives.
    pub answers: Vec<i64>,
    pub probe: Probe,
    pub emitted: Vec<(usize, EventId)>,
}

impl Game {
    pub fn new(item: &Program) -> Self {
        let answers = vec![0; item.machine.externs.len()];
        Self {
            input: Input::new(item),
            answers,
            probe: Probe::default(),
            emitted: Vec::new(),
        }
    }

    pub fn split(&mut self) -> (&Input, Listener<'_>) {
        (
            &self.input,
            Listener {
                answers: &self.answers,
                probe: &mut self.probe,
                emitted: &mut self.emitted,
            },
        )
    }
}

/// A [`Game`] but for its input, which a step borrows apart.
pub struct Listener<'a> {
    answers: &'a [i64],
    probe: &'a mut Probe,
    emitted: &'a mut Vec<(usize, EventId)>,
}

impl Host<Notice> for Listener<'_> {
    fn event(&mut self, _: Time, notice: Notice) {
        match notice {
            Notice::Machine(Event::Emitted(event, _)) => self.emitted.push((0, event)),
            Notice::Loadout(LoadoutEvent::Weapon(slot, Event::Emitted(event, _))) => {
                self.emitted.push((slot, event))
            }
            _ => {}
        }
    }

    fn condition(&mut self, function: ExternId) -> bool {
        self.probe.read(Question::Condition(function));
        self.answers[function.index()] != 0
    }

    fn action(&mut self, _: Time, _: ExternId) {}

    fn choose(&mut self, _: Time, function: ExternId, _: TableId, _: &[usize]) -> usize {
        self.probe.read(Question::Chooser(function));
        self.answers[function.index()] as usize
    }

    fn probe(&mut self) -> Option<&mut Probe> {
        Some(self.probe)
    }
}

pub struct Subject(Running);

impl Subject {
    pub fn new(cast: &Cast, seed: u64) -> Self {
        Self(Running::new(cast.item.clone(), seed))
    }

    pub fn weapons(&self) -> &[Instance] {
        self.0.weapons()
    }

    pub fn weapons_mut(&mut self) -> &mut [Instance] {
        self.0.weapons_mut()
    }

    pub fn hands(&self) -> Hands {
        match &self.0 {
            Running::Loadout(own) => own.hands,
            _ => Hands {
                available: 1,
                active: Some(0),
                ..Hands::EMPTY
            },
        }
    }

    pub fn set_hands(&mut self, hands: Hands) {
        if let Running::Loadout(own) = &mut self.0 {
            own.hands = hands;
        }
    }

    pub fn held(&self) -> Option<(usize, &Instance)> {
        self.hands()
            .active
            .map(|slot| (slot.into(), &self.weapons()[usize::from(slot)]))
    }

    /// Whether nothing keeps the player waiting: the weapon is idle, or there is none to wait for.
    pub fn rests(&self) -> bool {
        self.held().is_none_or(|(_, weapon)| {
            weapon.program.machine.is_idle(weapon.state()) || weapon.kind().is_away()
        })
    }

    pub fn vars(&self) -> Vec<i64> {
        match &self.0 {
            Running::Loadout(own) => own.vars(),
            _ => self.weapons()[0].memory.vars.clone(),
        }
    }

    pub fn set_vars(&mut self, vars: Vec<i64>) {
        match &mut self.0 {
            Running::Loadout(own) => own.set_vars(vars),
            _ => self.weapons_mut()[0].memory.vars = vars,
        }
    }

    /// Makes a call from Rust. Returns whether that began a switch.
    pub fn call(&mut self, change: Change, game: &mut Game) -> bool {
        let (input, mut listener) = game.split();
        let Change::Call(call) = change else {
            self.0.steer(change);
            return false;
        };
        match self.0.call(call, input, &mut listener) {
            Answer::Selection(selection) | Answer::Gain(Gain::New(selection)) => {
                matches!(
                    selection,
                    Selection::Drawing | Selection::Holstering | Selection::Queued
                )
            }
            _ => false,
        }
    }

    pub fn instant(&mut self, game: &mut Game) {
        let (input, mut listener) = game.split();
        self.0.step(Time::from_units(1), input, &mut listener);
        game.probe.slot = None;
    }

    /// The time until something falls due.
    pub fn gap(&self) -> Option<u32> {
        let timers = self
            .weapons()
            .iter()
            .flat_map(|weapon| &weapon.memory.timers)
            .copied()
            .filter(|&left| left > 0);
        timers
            .chain(
                self.held()
                    .and_then(|(_, weapon)| weapon.memory.gap(&weapon.program)),
            )
            .min()
    }

    /// Lets time pass, no further than the [`gap`](Self::gap).
    pub fn pass(&mut self, dt: u32) {
        let active = self.hands().active.map(usize::from);
        for (slot, weapon) in self.weapons_mut().iter_mut().enumerate() {
            if Some(slot) == active {
                weapon.memory.pass(&weapon.program, dt)
            } else {
                weapon.wait(dt)
            }
        }
    }
}
