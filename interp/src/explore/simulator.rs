use super::probe::Listener;
use super::{Configuration, Probe};
use crate::goal::Plea;
use crate::loadout::state_number;
use crate::memory::{ActState, Memory, Presence};
use crate::script::Change;
use crate::step::Step;
use crate::{Call, Input, Instance, Loadout};
use sinew_base::limits;
use sinew_lower::Program;
use sinew_model::Expr;
use sinew_runtime::{Gain, Selection, Time};
use std::sync::Arc;

enum Item {
    Weapon(Instance),
    Loadout(Loadout),
}

/// An item, played one instant at a time. A lone weapon or a character counts as the only slot.
pub struct Simulator {
    item: Item,
    /// Each weapon's memory as new, normalized.
    as_new: Vec<Memory>,
    /// A bit for each weapon that may differ from that. With it, to save or restore costs nothing
    /// for the weapons that a history has left alone.
    touched: u64,
}

/// What a promise's guard reads, by the item's own ids.
pub struct Valuation<'a> {
    /// The slot in hand, and its weapon.
    pub held: Option<(usize, &'a Memory)>,
    pub vars: Vec<i64>,
    /// For each request, whether it is waiting.
    pub pending: Vec<bool>,
}

impl Simulator {
    pub fn new(program: Arc<Program>, seed: u64) -> Self {
        let item = if program.machine.loadout.is_some() {
            Item::Loadout(Loadout::new(program, seed))
        } else {
            Item::Weapon(Instance::new(program, seed))
        };
        let mut own = Self {
            item,
            as_new: Vec::new(),
            touched: 0,
        };
        for weapon in own.item.weapons() {
            let memory = weapon.memory.normalized(&weapon.program, Presence::Away);
            own.as_new.push(memory);
        }
        own.touch_active();
        own
    }

    fn active(&self) -> Option<usize> {
        match &self.item {
            Item::Weapon(_) => Some(0),
            Item::Loadout(loadout) => loadout.active(),
        }
    }

    fn touch_active(&mut self) {
        if let Some(slot) = self.active() {
            self.touched |= 1 << slot;
        }
    }

    /// The slot in hand, and its weapon.
    pub fn held(&self) -> Option<(usize, &Memory)> {
        let slot = self.active()?;
        Some((slot, &self.item.weapons()[slot].memory))
    }

    pub fn weapon_mut(&mut self, slot: usize) -> &mut Memory {
        self.touched |= 1 << slot;
        &mut self.item.weapons_mut()[slot].memory
    }

    /// Whether nothing keeps the player waiting: the weapon is idle, or there is none to wait for.
    pub fn rests(&self) -> bool {
        let Some(slot) = self.active() else {
            return true;
        };
        let weapon = &self.item.weapons()[slot];
        weapon.program.machine.is_idle(weapon.state()) || weapon.kind().is_away()
    }

    /// By the item's own ids, of which a loadout has one for each variable of its weapons.
    pub fn vars(&self) -> Vec<i64> {
        match &self.item {
            Item::Weapon(weapon) => weapon.memory.vars.clone(),
            Item::Loadout(loadout) => loadout.vars(),
        }
    }

    pub fn set_vars(&mut self, vars: Vec<i64>) {
        match &mut self.item {
            Item::Weapon(weapon) => weapon.memory.vars = vars,
            Item::Loadout(loadout) => loadout.set_vars(vars),
        }
    }

    pub fn save(&self) -> Configuration {
        let active = self.active();
        let mut weapons = Vec::new();
        for (slot, weapon) in self.item.weapons().iter().enumerate() {
            if self.touched >> slot & 1 == 0 {
                continue;
            }
            let presence = Presence::of(slot, active);
            let memory = weapon.memory.normalized(&weapon.program, presence);
            if presence == Presence::InPlay || memory != self.as_new[slot] {
                weapons.push((slot, memory));
            }
        }
        let loadout = match &self.item {
            Item::Weapon(_) => None,
            Item::Loadout(own) => Some(own.memory.normalized(own.program(), Presence::InPlay)),
        };
        Configuration { loadout, weapons }
    }

    /// The variables stay as they are. The generators do not, so the probe has to force the draws.
    pub fn restore(&mut self, saved: &Configuration) {
        if let (Item::Loadout(loadout), Some(saved)) = (&mut self.item, &saved.loadout) {
            loadout.memory.restore(saved);
        }
        let weapons = self.item.weapons_mut();
        let mut restored = 0;
        for (slot, memory) in &saved.weapons {
            weapons[*slot].memory.restore(memory);
            restored |= 1 << slot;
        }
        let mut stale = self.touched & !restored;
        while stale != 0 {
            let slot = stale.trailing_zeros() as usize;
            weapons[slot].memory.restore(&self.as_new[slot]);
            stale &= !(1 << slot);
        }
        self.touched = restored;
    }

    /// Makes a call from Rust that a player can bring about. Returns whether that began a switch.
    pub fn call(&mut self, change: Change) -> bool {
        let selection = match (&mut self.item, change) {
            (Item::Weapon(Instance { program, memory }), Change::Goal(goal)) => {
                memory.lanes[program.machine.layer_of(goal).index()].asked = Some(goal);
                return false;
            }
            (Item::Weapon(weapon), _) => {
                weapon.steer(change);
                return false;
            }
            (Item::Loadout(loadout), Change::Call(Call::Select(slot))) => loadout.select(slot),
            (Item::Loadout(loadout), Change::Call(Call::PickUp(slot))) => {
                match loadout.pick_up(slot) {
                    Gain::New(selection) => selection,
                    _ => return false,
                }
            }
            (Item::Loadout(loadout), Change::Call(Call::Collect(pickup))) => {
                loadout.collect(pickup);
                return false;
            }
            (Item::Loadout(loadout), Change::Call(Call::Start(slot, group))) => {
                loadout.start_in(slot, group);
                return false;
            }
            (Item::Loadout(_), _) => return false,
        };
        self.touch_active();
        matches!(
            selection,
            Selection::Drawing | Selection::Holstering | Selection::Queued
        )
    }

    /// Plays one instant, and lets no time pass.
    pub fn instant(&mut self, input: &Input, probe: &mut Probe) {
        // A step of no length would try no rule.
        let dt = Time::from_units(1);
        match &mut self.item {
            Item::Weapon(weapon) => {
                weapon.step(dt, input, &mut Listener::of_weapon(probe));
            }
            Item::Loadout(loadout) => loadout.step(dt, input, &mut Listener::of_loadout(probe)),
        }
        probe.slot = None;
        // A weapon that is drawn enters its first state, so none can come and go without a stop.
        for (slot, _) in &probe.stops {
            self.touched |= 1 << slot;
        }
    }

    /// The same for an instant of a character at which no step begins, so that no behavior runs.
    pub fn instant_within_step(&mut self, input: &Input, probe: &mut Probe) {
        let Instance { program, memory } = &mut self.item.weapons_mut()[0];
        let mut host = Listener::of_weapon(probe);
        let mut step = Step::new(program, memory, input, &mut host);
        // Any goal that outlasts a step's first instant is one that has been deferred.
        if let ActState::Running(act) = step.memory.act {
            step.plea = Plea::Deferred(act);
        }
        step.at = 1;
        step.run(2);
    }

    /// Whether a promise's guard holds. The probe learns what it read.
    pub fn holds(&self, guard: &Expr, at: Valuation, input: &Input, probe: &mut Probe) -> bool {
        let mut vars = at.vars;
        let (program, memory) = match &self.item {
            Item::Weapon(weapon) => match at.held {
                Some((_, memory)) => (&weapon.program, memory),
                None => (&weapon.program, &weapon.memory),
            },
            Item::Loadout(loadout) => {
                // A loadout's guard reads the states in hand as the variables after the last.
                let weapons = &loadout.program().weapons;
                let count = vars.len() + limits::LAYERS;
                if let Some((slot, memory)) = at.held {
                    for layer in weapons[slot].machine.layers.ids() {
                        let state = memory.state_of(&weapons[slot], layer);
                        vars.push(state_number(weapons, slot, state).into());
                    }
                }
                vars.resize(count, 0);
                (loadout.program(), &loadout.memory)
            }
        };
        let mut memory = memory.clone();
        memory.vars = vars;
        for (request, &is_pending) in at.pending.iter().enumerate() {
            memory.requests[request] = is_pending.then_some(0);
        }
        Step::new(program, &mut memory, input, &mut Listener::of_weapon(probe)).holds(guard)
    }

    /// Lets time pass until something falls due or a promise's guard may turn, or for `limit`.
    /// Returns how long that was.
    pub fn wait(
        &mut self,
        limit: u32,
        input: &Input,
        probe: &mut Probe,
        guard: Option<&Expr>,
    ) -> u32 {
        let active = self.active();
        let input = match (&self.item, active) {
            (Item::Loadout(own), Some(slot)) => {
                &input.passed_on(&own.program().machine, &own.program().weapons[slot])
            }
            _ => input,
        };
        let weapons = self.item.weapons_mut();
        let mut dt = limit;
        for (slot, Instance { program, memory }) in weapons.iter_mut().enumerate() {
            if memory.pause() == 0 {
                dt = memory.time_until_due(program, Presence::of(slot, active), dt);
            }
        }
        if let Some(slot) = active
            && weapons[slot].memory.pause() != 0
        {
            dt = weapons[slot].memory.pause.absorb(dt);
        } else if let Some(slot) = active {
            let Instance { program, memory } = &mut weapons[slot];
            let mut host = Listener::of_weapon(probe);
            let mut step = Step::new(program, memory, input, &mut host);
            let mut edges = Vec::new();
            if let Some(guard) = guard {
                guard.add_edges(&mut edges);
            }
            for edge in &edges {
                let threshold = step.evaluate(&edge.threshold);
                for &below in &[threshold.saturating_sub(1), threshold] {
                    dt = dt.min(step.until_past(edge.moving, below));
                }
            }
            step.dt = dt;
            step.glide();
            dt = step.at;
        }
        for (slot, Instance { program, memory }) in weapons.iter_mut().enumerate() {
            if Some(slot) != active {
                memory.pass(program, Presence::Away, dt);
            }
        }
        dt
    }
}

impl Item {
    fn weapons(&self) -> &[Instance] {
        match self {
            Self::Weapon(weapon) => std::slice::from_ref(weapon),
            Self::Loadout(loadout) => &loadout.weapons,
        }
    }

    fn weapons_mut(&mut self) -> &mut [Instance] {
        match self {
            Self::Weapon(weapon) => std::slice::from_mut(weapon),
            Self::Loadout(loadout) => &mut loadout.weapons,
        }
    }
}
