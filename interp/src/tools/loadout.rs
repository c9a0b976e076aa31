//! What the game can see of a loadout, and what it asks of one that no proof searches.

use crate::loadout::{model, state_number};
use crate::memory::Memory;
use crate::{Host, Instance, Loadout, LoadoutEvent, Value};
use sinew_model::VarId;
use sinew_runtime::{Selection, Time, arith};

impl Loadout {
    pub fn reset(&mut self, host: &mut dyn Host<LoadoutEvent>) {
        for (slot, weapon) in self.weapons.iter_mut().enumerate() {
            for event in weapon.reset() {
                host.event(Time::ZERO, LoadoutEvent::Weapon(slot, event));
            }
        }
        self.memory = Memory::new(self.program(), 0);
        self.equip();
    }

    pub fn queued(&self) -> Option<usize> {
        self.memory.hands.next.map(usize::from)
    }

    pub fn weapon(&self, slot: usize) -> &Instance {
        &self.weapons[slot]
    }

    pub fn pool(&self, pool: VarId) -> Value {
        Value::from_number(
            &self.program().machine.vars[pool].ty,
            self.memory.vars[pool.index()],
        )
    }

    /// The value stops at the pool's bounds.
    pub fn set_pool(&mut self, pool: VarId, value: Value) {
        let (low, high) = self.program().machine.var_range(pool);
        self.memory.vars[pool.index()] = arith::clamp(value.to_number(), low, high);
        self.share();
    }

    pub fn cycle(&mut self, key: u8) -> Selection {
        let slots = model(self.program())
            .slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.key == Some(key));
        let next = self
            .memory
            .hands
            .after(slots.map(|(place, _)| 1 << place).sum());
        next.map_or(Selection::NotAvailable, |slot| self.select(slot.into()))
    }

    /// What a body sees of it, in the order of `ArmsPart`.
    pub fn arms(&self) -> [u32; 5] {
        let Some(active) = self.active() else {
            return [0; 5];
        };
        let weapon = &self.weapons[active];
        let [_, _, id, position, length] = weapon.arms();
        [
            state_number(&self.program().weapons, active, weapon.state()),
            active as u32 + 1,
            id,
            position,
            length,
        ]
    }
}
