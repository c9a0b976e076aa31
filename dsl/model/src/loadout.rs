//! The weapons that one body carries.
//!
//! A loadout is a [`Machine`](super::Machine) with no states, whose variables are its pools.

use super::{Docs, Effect, Guard, MachineId, Name, VarId};
use sinew_runtime::Policy;
use std::hash::{Hash, Hasher};

#[derive(Debug, Hash)]
pub struct Loadout {
    pub policy: Policy,
    /// The slots that it has from the start. The first is drawn.
    pub start: Vec<usize>,
    pub slots: Vec<Slot>,
    pub pickups: Vec<Pickup>,
}

#[derive(Debug)]
pub struct Slot {
    pub name: Name,
    pub docs: Docs,
    pub weapon: MachineId,
    pub key: Option<u8>,
    /// Each `shared` of the weapon, with the loadout's pool that it stands for.
    pub links: Vec<(VarId, VarId)>,
    pub first: Vec<Effect>,
    pub again: Option<Stock>,
}

/// `lower` adds the structure of the weapon. Its id is left out, as that changes when a sheet is sorted.
impl Hash for Slot {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            name,
            docs: _,
            weapon: _,
            key,
            links,
            first,
            again,
        } = self;
        (name, key, links, first, again).hash(state);
    }
}

#[derive(Debug, Default, Hash)]
pub struct Stock {
    pub guard: Option<Guard>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Hash)]
pub struct Pickup {
    pub name: Name,
    pub docs: Docs,
    pub stock: Stock,
}
