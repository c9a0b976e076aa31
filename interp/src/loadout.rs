use crate::explore::Probe;
use crate::input::request_named;
use crate::memory::{Memory, Presence};
use crate::{Asking, Event, Host, Input, Instance, stock};
use sinew_lower::Program;
use sinew_model::{
    Effect, ExternId, GroupId, GroupKind, Guard, Machine, MixId, RequestId, StateId,
};
use sinew_runtime::holder::seed_of_slot;
use sinew_runtime::{Gain, Selection, Time, Trace};
use std::sync::Arc;

/// What a loadout tells the game. A slot is given by its place.
#[derive(Clone, Debug, PartialEq)]
pub enum LoadoutEvent {
    /// Its ids are those of the slot's weapon.
    Weapon(usize, Event),
    Drawn(usize),
    PutAway(usize),
    Refused(RequestId),
}

/// One running loadout. A slot is given by its place.
#[derive(Clone, Debug)]
pub struct Loadout {
    program: Arc<Program>,
    pub(crate) memory: Memory,
    pub(crate) weapons: Vec<Instance>,
}

pub fn model(program: &Program) -> &sinew_model::Loadout {
    program
        .machine
        .loadout
        .as_ref()
        .expect("the program is a loadout's")
}

/// The states of all the slots are counted in a row, from 1.
pub fn state_number(weapons: &[Arc<Program>], slot: usize, state: StateId) -> u32 {
    let mut before = 0;
    for weapon in &weapons[..slot] {
        before += weapon.machine.states.len();
    }
    (before + state.index() + 1) as u32
}

impl Loadout {
    /// Panics if the program is not a loadout's.
    pub fn new(program: Arc<Program>, seed: u64) -> Self {
        let mut weapons = Vec::new();
        for weapon in &program.weapons {
            let seed = seed_of_slot(seed, weapons.len() as u8);
            weapons.push(Instance::new(weapon.clone(), seed));
        }
        let mut loadout = Self {
            memory: Memory::new(&program, seed),
            weapons,
            program,
        };
        loadout.equip();
        loadout
    }

    /// Picks up what a new loadout starts with.
    pub(crate) fn equip(&mut self) {
        let program = self.program.clone();
        let start = &model(&program).start;
        self.share();
        for &slot in start {
            self.stock_first(slot);
        }
        if let Some(&first) = start.first() {
            self.force(first);
        }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub fn active(&self) -> Option<usize> {
        self.memory.hands.active.map(usize::from)
    }

    pub fn has(&self, slot: usize) -> bool {
        self.memory.hands.has(slot as u8)
    }

    /// Copies each pool to the weapons that draw on it.
    pub(crate) fn share(&mut self) {
        let slots = &model(&self.program).slots;
        for (slot, weapon) in self.weapons.iter_mut().enumerate() {
            for (own, pool) in &slots[slot].links {
                weapon.memory.vars[own.index()] = self.memory.vars[pool.index()];
            }
        }
    }

    /// The pools and every weapon's variables, by the model's ids.
    pub(crate) fn vars(&self) -> Vec<i64> {
        let mut vars = self.memory.vars.clone();
        for (id, var) in self.program.machine.vars.values().enumerate() {
            if let Some((slot, own)) = var.of_slot {
                vars[id] = self.weapons[slot].memory.vars[own.index()];
            }
        }
        vars
    }

    pub(crate) fn set_vars(&mut self, vars: Vec<i64>) {
        for (id, var) in self.program.machine.vars.values().enumerate() {
            if let Some((slot, own)) = var.of_slot {
                self.weapons[slot].memory.vars[own.index()] = vars[id];
            }
        }
        self.memory.vars = vars;
        self.share();
    }

    fn stock(&mut self, guard: Option<&Guard>, effects: &[Effect]) -> Gain {
        let Some(vars) = stock::apply(
            &self.program,
            self.vars(),
            &Input::new(&self.program),
            guard,
            effects,
        ) else {
            return Gain::Refused;
        };
        self.set_vars(vars);
        Gain::Restocked
    }

    fn stock_first(&mut self, slot: usize) {
        self.memory.hands.available |= 1 << slot;
        self.stock(None, &model(&self.program.clone()).slots[slot].first);
    }

    pub fn pick_up(&mut self, slot: usize) -> Gain {
        if !self.has(slot) {
            self.stock_first(slot);
            return Gain::New(self.select(slot));
        }
        let program = self.program.clone();
        match &model(&program).slots[slot].again {
            Some(again) => self.stock(again.guard.as_ref(), &again.effects),
            None => Gain::Refused,
        }
    }

    pub fn collect(&mut self, pickup: usize) -> Gain {
        let program = self.program.clone();
        let stock = &model(&program).pickups[pickup].stock;
        self.stock(stock.guard.as_ref(), &stock.effects)
    }

    pub fn select(&mut self, slot: usize) -> Selection {
        self.ask_for(slot, false)
    }

    pub fn force(&mut self, slot: usize) -> Selection {
        self.ask_for(slot, true)
    }

    fn ask_for(&mut self, slot: usize, forced: bool) -> Selection {
        let mut held = None;
        if let Some(active) = self.active() {
            let weapon = &self.weapons[active];
            let groups = &weapon.program.machine.groups;
            let has_holster = groups
                .values()
                .any(|group| group.kind == GroupKind::Holster);
            held = Some((weapon.stance(), has_holster));
        }
        let selection =
            self.memory
                .hands
                .select(slot as u8, forced, model(&self.program).policy, held);
        if held.is_none() {
            self.draw();
        }
        selection
    }

    fn draw(&mut self) {
        if let Some(active) = self.active() {
            self.weapons[active].go_to_first_state();
        }
    }

    /// What the idle handle of the weapon in hand does. `group` is one of that weapon's.
    pub fn start(&mut self, group: GroupId) -> bool {
        self.active()
            .is_some_and(|active| self.weapons[active].start(group))
    }

    /// The same, through the handle of one slot, which has none unless it is in hand.
    pub(crate) fn start_in(&mut self, slot: usize, group: GroupId) -> bool {
        self.active() == Some(slot) && self.start(group)
    }

    pub fn step(&mut self, dt: Time, input: &Input, host: &mut dyn Host<LoadoutEvent>) {
        if dt == Time::ZERO {
            self.run_in_hand(Time::ZERO, 0, input, host);
        }
        let mut at = 0;
        let mut input = input.clone();
        while at < dt.units() {
            let active = self.active();
            let used = self.run_in_hand(Time::from_units(at), dt.units() - at, &input, host);
            for (slot, Instance { program, memory }) in self.weapons.iter_mut().enumerate() {
                if Some(slot) != active && used > 0 {
                    memory.pass(program, Presence::Away, used);
                }
            }
            at += used;
            // The requests are for whatever is in hand as the step begins.
            input.release_all();
            let slot = match active {
                Some(slot) if self.weapons[slot].kind().is_away() => slot,
                _ => break,
            };
            host.event(Time::from_units(at), LoadoutEvent::PutAway(slot));
            self.memory
                .hands
                .put_away(self.weapons[slot].kind() == GroupKind::Discarded);
            self.draw();
        }
    }

    /// Returns the time used.
    fn run_in_hand(
        &mut self,
        now: Time,
        dt: u32,
        input: &Input,
        host: &mut dyn Host<LoadoutEvent>,
    ) -> u32 {
        let program = self.program.clone();
        let active = self.active();
        if let Some(slot) = active
            && dt > 0
            && let lane = &self.weapons[slot].memory.lanes[0]
            && !lane.entered
            && lane.owed == 0
        {
            host.event(now, LoadoutEvent::Drawn(slot));
        }
        for id in program.machine.requests.ids() {
            let name = &program.machine.requests[id].name.text;
            let is_unknown =
                |slot: usize| request_named(&program.weapons[slot].machine, name).is_none();
            if input.is_pressed(id) && active.is_none_or(is_unknown) {
                host.event(now, LoadoutEvent::Refused(id));
            }
        }
        // A probe plays one instant, in which the timers of the other weapons must stand still.
        let Some(slot) = active else {
            return if host.probe().is_some() { 0 } else { dt };
        };
        let weapon = &mut self.weapons[slot];
        let own = &program.weapons[slot];
        let mut relay = Relay {
            now,
            slot,
            loadout: &program.machine,
            weapon: &own.machine,
            host,
        };
        let used = weapon.step_held(
            dt,
            &input.passed_on(&program.machine, own),
            &mut relay,
            &mut self.memory.hands.order,
        );
        for (own, pool) in &model(&program).slots[slot].links {
            self.memory.vars[pool.index()] = weapon.memory.vars[own.index()];
        }
        self.share();
        used
    }
}

/// The host of one slot's weapon, which passes everything on to the loadout's.
struct Relay<'a> {
    now: Time,
    slot: usize,
    loadout: &'a Machine,
    weapon: &'a Machine,
    host: &'a mut dyn Host<LoadoutEvent>,
}

impl Relay<'_> {
    fn function(&self, own: ExternId) -> ExternId {
        let name = &self.weapon.externs[own].name.text;
        let found = self
            .loadout
            .externs
            .find(|function| function.name.text == *name);
        found.expect("a loadout has every function of its weapons")
    }
}

impl Host for Relay<'_> {
    fn event(&mut self, at: Time, event: Event) {
        self.host
            .event(self.now + at, LoadoutEvent::Weapon(self.slot, event));
    }

    fn condition(&mut self, function: ExternId) -> bool {
        self.host.condition(self.function(function))
    }

    fn action(&mut self, at: Time, function: ExternId) {
        self.host.action(self.now + at, self.function(function));
    }

    fn trace(&mut self, at: Time, trace: Trace<'_>) {
        self.host.trace(self.now + at, trace);
    }

    fn mix(&mut self, mix: MixId) {
        self.host.mix(mix);
    }

    fn asked(&mut self, mut asking: Asking) {
        asking.slot = Some(self.slot);
        self.host.asked(asking);
    }

    fn timed(&mut self, at: Time, mut timed: crate::Timed) {
        timed.slot = Some(self.slot);
        self.host.timed(self.now + at, timed);
    }

    fn probe(&mut self) -> Option<&mut Probe> {
        let probe = self.host.probe()?;
        probe.slot = Some(self.slot);
        Some(probe)
    }
}
