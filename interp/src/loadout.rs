use crate::instance::Memory;
use crate::probe::Probe;
use crate::{Event, Host, Input, Instance, Value, stock};
use sinew_lower::Program;
use sinew_model::{
    self, Effect, ExternId, GroupId, GroupKind, Guard, Machine, RequestId, StateId, VarId,
};
use sinew_runtime::{Gain, Hands, Selection, Time, Trace, arith};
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
    pub hands: Hands,
    /// One for each variable of the model, of which only the pools count.
    pools: Vec<i64>,
    pub weapons: Vec<Instance>,
}

fn outfit(program: &Program) -> &sinew_model::Loadout {
    program
        .machine
        .loadout
        .as_ref()
        .expect("the program is a loadout's")
}

pub fn seed_of_slot(seed: u64, slot: usize) -> u64 {
    seed ^ ((slot as u64) << 56)
}

/// The states of all the slots are counted in a row, from 1.
pub fn state_number(weapons: &[Arc<Program>], slot: usize, state: StateId) -> u32 {
    let before: usize = weapons[..slot]
        .iter()
        .map(|weapon| weapon.machine.states.len())
        .sum();
    (before + state.index() + 1) as u32
}

impl Loadout {
    /// Panics if the program is not a loadout's.
    pub fn new(program: Arc<Program>, seed: u64) -> Self {
        let weapons = program
            .weapons
            .iter()
            .enumerate()
            .map(|(slot, weapon)| Instance::new(weapon.clone(), seed_of_slot(seed, slot)));
        let mut loadout = Self {
            hands: Hands::EMPTY,
            pools: Vec::new(),
            weapons: weapons.collect(),
            program,
        };
        loadout.equip();
        loadout
    }

    fn equip(&mut self) {
        let program = self.program.clone();
        (self.hands, self.pools) = (Hands::EMPTY, Memory::new(&program, 0).vars);
        self.share();
        outfit(&program)
            .start
            .iter()
            .for_each(|&slot| self.stock_first(slot));
        if let Some(&first) = outfit(&program).start.first() {
            self.force(first);
        }
    }

    pub fn reset(&mut self, host: &mut dyn Host<LoadoutEvent>) {
        for (slot, weapon) in self.weapons.iter_mut().enumerate() {
            weapon
                .reset()
                .into_iter()
                .for_each(|event| host.event(Time::ZERO, LoadoutEvent::Weapon(slot, event)));
        }
        self.equip();
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub fn active(&self) -> Option<usize> {
        self.hands.active.map(usize::from)
    }

    pub fn queued(&self) -> Option<usize> {
        self.hands.next.map(usize::from)
    }

    pub fn has(&self, slot: usize) -> bool {
        self.hands.has(slot as u8)
    }

    pub fn weapon(&self, slot: usize) -> &Instance {
        &self.weapons[slot]
    }

    pub fn pool(&self, pool: VarId) -> Value {
        Value::from_number(
            &self.program.machine.vars[pool].ty,
            self.pools[pool.index()],
        )
    }

    /// The value stops at the pool's bounds.
    pub fn set_pool(&mut self, pool: VarId, value: Value) {
        let (low, high) = self.program.machine.var_range(pool);
        self.pools[pool.index()] = arith::clamp(value.to_number(), low, high);
        self.share();
    }

    fn share(&mut self) {
        for (slot, weapon) in outfit(&self.program).slots.iter().zip(&mut self.weapons) {
            slot.links
                .iter()
                .for_each(|(own, pool)| weapon.memory.vars[own.index()] = self.pools[pool.index()]);
        }
    }

    /// The pools and every weapon's variables, by the model's ids.
    pub fn vars(&self) -> Vec<i64> {
        let value = |(var, &pool): (&sinew_model::Var, &i64)| {
            var.of_slot.map_or(pool, |(slot, own)| {
                self.weapons[slot].memory.vars[own.index()]
            })
        };
        self.program
            .machine
            .vars
            .values()
            .zip(&self.pools)
            .map(value)
            .collect()
    }

    pub fn set_vars(&mut self, vars: Vec<i64>) {
        for (var, &value) in self.program.machine.vars.values().zip(&vars) {
            if let Some((slot, own)) = var.of_slot {
                self.weapons[slot].memory.vars[own.index()] = value;
            }
        }
        self.pools = vars;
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
        self.hands.available |= 1 << slot;
        self.stock(None, &outfit(&self.program.clone()).slots[slot].first);
    }

    pub fn pick_up(&mut self, slot: usize) -> Gain {
        if !self.has(slot) {
            self.stock_first(slot);
            return Gain::New(self.select(slot));
        }
        let program = self.program.clone();
        outfit(&program).slots[slot]
            .again
            .as_ref()
            .map_or(Gain::Refused, |again| {
                self.stock(again.guard.as_ref(), &again.effects)
            })
    }

    pub fn collect(&mut self, pickup: usize) -> Gain {
        let program = self.program.clone();
        let stock = &outfit(&program).pickups[pickup].stock;
        self.stock(stock.guard.as_ref(), &stock.effects)
    }

    pub fn select(&mut self, slot: usize) -> Selection {
        self.ask_for(slot, false)
    }

    pub fn force(&mut self, slot: usize) -> Selection {
        self.ask_for(slot, true)
    }

    pub fn cycle(&mut self, key: u8) -> Selection {
        let slots = outfit(&self.program)
            .slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.key == Some(key));
        let next = self.hands.after(slots.map(|(place, _)| 1 << place).sum());
        next.map_or(Selection::NotAvailable, |slot| self.select(slot.into()))
    }

    fn ask_for(&mut self, slot: usize, forced: bool) -> Selection {
        let held = self.active().map(|active| {
            let weapon = &self.weapons[active];
            (
                weapon.stance(),
                weapon
                    .program()
                    .machine
                    .groups
                    .values()
                    .any(|group| group.kind == GroupKind::Holster),
            )
        });
        let selection = self
            .hands
            .select(slot as u8, forced, outfit(&self.program).policy, held);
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

    /// What a body sees of it, in the order of `ArmsPart`.
    pub fn arms(&self) -> [u32; 5] {
        let Some(active) = self.active() else {
            return [0; 5];
        };
        let weapon = &self.weapons[active];
        let [_, _, id, position, length] = weapon.arms();
        [
            state_number(&self.program.weapons, active, weapon.state()),
            active as u32 + 1,
            id,
            position,
            length,
        ]
    }

    pub fn step(&mut self, dt: Time, input: &Input, host: &mut dyn Host<LoadoutEvent>) {
        let mut at = 0;
        let mut input = input.clone();
        while at < dt.units() {
            let active = self.active();
            let used = self.run_in_hand(Time::from_units(at), dt.units() - at, &input, host);
            let others = self
                .weapons
                .iter_mut()
                .enumerate()
                .filter(|&(slot, _)| Some(slot) != active);
            others.for_each(|(_, weapon)| weapon.wait(used));
            at += used;
            // The requests are for whatever is in hand as the step begins.
            input.release_all();
            let Some(slot) = active.filter(|&slot| self.weapons[slot].kind().is_away()) else {
                break;
            };
            host.event(Time::from_units(at), LoadoutEvent::PutAway(slot));
            self.hands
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
        if let Some(slot) = active.filter(|&slot| !self.weapons[slot].memory.lanes[0].entered) {
            host.event(now, LoadoutEvent::Drawn(slot));
        }
        for (id, request) in program
            .machine
            .requests
            .iter()
            .filter(|&(id, _)| input.is_pressed(id))
        {
            if !active.is_some_and(|slot| {
                program.weapons[slot]
                    .machine
                    .requests
                    .values()
                    .any(|own| own.name.text == request.name.text)
            }) {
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
            &mut self.hands.order,
        );
        for (own, pool) in &outfit(&program).slots[slot].links {
            self.pools[pool.index()] = weapon.memory.vars[own.index()];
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
        let found = self
            .loadout
            .externs
            .iter()
            .find(|(_, function)| function.name.text == self.weapon.externs[own].name.text);
        found
            .expect("a loadout has every function of its weapons")
            .0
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

    fn probe(&mut self) -> Option<&mut Probe> {
        let probe = self.host.probe()?;
        probe.slot = Some(self.slot);
        Some(probe)
    }
}
