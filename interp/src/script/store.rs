//! The variables and meters that a script can set.

use sinew_lower::Program;
use sinew_model::{Machine, MeterId, Type, VarId};

/// A variable or a meter, of the item itself or of one of a loadout's weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Store {
    pub slot: Option<usize>,
    pub kept: Kept,
}

/// Its id is that of the weapon or the character that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Var(VarId),
    Meter(MeterId),
}

impl Store {
    /// All but a `shared`, which is the game's or a pool's.
    #[cfg(feature = "tools")]
    pub fn all(program: &Program) -> Vec<Self> {
        let is_lone = program.machine.is_weapon() || program.machine.is_character();
        let slots = (0..program.weapons.len()).map(Some);
        let mut all = Vec::new();
        for slot in slots.chain(is_lone.then_some(None)) {
            let machine = owner(slot, program);
            let vars = machine.own_vars().filter(|(_, var)| !var.shared);
            let vars = vars.map(|(id, _)| Kept::Var(id));
            let kept = vars.chain(machine.meters.ids().map(Kept::Meter));
            all.extend(kept.map(|kept| Self { slot, kept }));
        }
        all
    }

    /// `NAME`, or in a loadout `SLOT.NAME`.
    pub fn name(self, program: &Program) -> String {
        let machine = owner(self.slot, program);
        let name = match self.kept {
            Kept::Var(id) => &machine.vars[id].name,
            Kept::Meter(id) => &machine.meters[id].name,
        };
        match (self.slot, &program.machine.loadout) {
            (Some(slot), Some(loadout)) => format!("{}.{name}", loadout.slots[slot].name),
            _ => name.to_string(),
        }
    }

    pub fn ty(self, program: &Program) -> &Type {
        match self.kept {
            Kept::Var(id) => &owner(self.slot, program).vars[id].ty,
            Kept::Meter(_) => &Type::Real,
        }
    }

    /// Its least and its greatest value, as numbers of the language.
    #[cfg(feature = "tools")]
    pub fn range(self, program: &Program) -> (i64, i64) {
        let machine = owner(self.slot, program);
        match self.kept {
            Kept::Var(id) => machine.var_range(id),
            Kept::Meter(id) => machine.meter_range(id),
        }
    }
}

fn owner(slot: Option<usize>, program: &Program) -> &Machine {
    match slot {
        Some(slot) => &program.weapons[slot].machine,
        None => &program.machine,
    }
}
