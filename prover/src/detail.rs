//! How much a search on ranges keeps of each number, and how a spurious history adds to that.

use super::partition::Partitions;
use super::system::System;
use sinew_interp::ranges::{Sources, is_number};
use sinew_model::{TimerId, VarId};

/// A counter with no more values than this is not worth cutting into classes.
pub const TINY: u64 = 16;
/// The most values that the variables of one weapon may be kept at, in all their combinations.
pub const MOST_COMBINATIONS: u64 = 4_096;

/// What is kept of a variable from one instant to the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Level {
    Nothing,
    /// Between which of the constants that it is compared with it lies, while its weapon is in hand.
    Classes,
    /// Also its value, where it has only one.
    Values,
    /// The same while its weapon is away.
    Always,
}

/// [`Sources`] count the item's variables, and then the timers here.
#[derive(Clone)]
pub struct Detail {
    pub vars: Vec<Level>,
    /// Those that are forgotten as their weapon is put away, each with its slot.
    pub timers: Vec<(usize, TimerId)>,
}

/// A place as a source. Those that share a bit are only refined together.
pub fn source(place: usize) -> Sources {
    1 << (place % Sources::BITS as usize)
}

impl Detail {
    pub fn least(system: &System) -> Self {
        let mut timers = Vec::new();
        for (slot, weapon) in system.item.weapons.iter().enumerate() {
            for timer in weapon.machine.timers.ids() {
                // A table reads its dwell from the memory itself.
                let mut is_dwell = false;
                for layer in weapon.machine.layers.values() {
                    is_dwell |= layer.dwell == Some(timer);
                }
                if !is_dwell {
                    timers.push((slot, timer));
                }
            }
        }
        Self {
            vars: vec![Level::Nothing; system.item.machine.vars.len()],
            timers,
        }
    }

    /// Keeps more of each of these. Returns whether there was more to keep, at a bearable cost.
    pub fn refine(&mut self, system: &System, partitions: &Partitions, blamed: Sources) -> bool {
        let before = self.clone();
        self.timers.clear();
        for (place, &timer) in before.timers.iter().enumerate() {
            if blamed & source(self.vars.len() + place) == 0 {
                self.timers.push(timer);
            }
        }
        // What is cheap comes first, and may be enough.
        for &level in &[Level::Nothing, Level::Classes, Level::Values] {
            for id in system.item.machine.vars.ids() {
                if before.vars[id.index()] == level && blamed & source(id.index()) != 0 {
                    self.raise(system, partitions, id, level);
                }
            }
            if self.vars != before.vars || self.timers.len() < before.timers.len() {
                return true;
            }
        }
        false
    }

    fn raise(&mut self, system: &System, partitions: &Partitions, id: VarId, from: Level) {
        let machine = &system.item.machine;
        let var = &machine.vars[id];
        let partition = match partitions.of_var(id) {
            Some(partition) if is_number(&var.ty) && !(var.shared && machine.is_weapon()) => {
                partition
            }
            _ => return,
        };
        let level = match from {
            Level::Nothing if partition.count() > TINY => Level::Classes,
            Level::Nothing | Level::Classes => Level::Values,
            _ if machine.loadout.is_some() => Level::Always,
            _ => return,
        };
        let before = self.vars.clone();
        self.vars[id.index()] = level;
        // What one weapon needs, its `like`s in the other slots will.
        for other in machine.vars.ids() {
            if let (Some((slot, own)), Some((other_slot, other_own))) =
                (var.of_slot, machine.vars[other].of_slot)
                && own == other_own
                && system.weapons[slot].structure == system.weapons[other_slot].structure
                && partitions.of_var(other).is_some()
                && level < Level::Always
                && self.vars[other.index()] < level
            {
                self.vars[other.index()] = level;
            }
        }
        if self.combinations(system, partitions) > MOST_COMBINATIONS {
            self.vars = before;
        }
    }

    /// Of the values that are kept, with the worst weapon in hand.
    fn combinations(&self, system: &System, partitions: &Partitions) -> u64 {
        let mut most = 1;
        for names in &system.names {
            let mut product = 1_u64;
            for id in system.item.machine.vars.ids() {
                let level = self.vars[id.index()];
                if (level == Level::Always || level == Level::Values && names.vars.contains(&id))
                    && let Some(partition) = partitions.of_var(id)
                    // One of a very wide type takes few of its values, or the budget will tell.
                    && partition.count() <= MOST_COMBINATIONS
                {
                    product = product.saturating_mul(partition.count());
                }
            }
            most = most.max(product);
        }
        most
    }
}
