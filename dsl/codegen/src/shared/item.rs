//! One item, and where its parts are.

use super::text::{member, upper};
use sinew_lower::Program;
use sinew_model::{Hole, Machine, Slot, Var, names};
use std::sync::Arc;

pub struct Item<'a> {
    pub machine: &'a Machine,
    /// `None` for a spec with errors.
    pub program: Option<&'a Program>,
    /// Those of the rows of its sheet.
    pub variants: &'a [Arc<Program>],
    /// Its type. A variant has that of its item, and the same modules.
    pub name: String,
    /// Its public module.
    pub module: String,
    /// That of the item that this is like.
    pub base: Option<String>,
    /// The private module that it runs on.
    pub core: String,
    /// Whether that is its base's, because only numbers differ.
    pub borrows_core: bool,
    pub borrows_host: bool,
}

impl<'a> Item<'a> {
    /// `earlier` is every item before it, by id.
    pub fn new(machine: &'a Machine, program: Option<&'a Program>, earlier: &[Self]) -> Self {
        let name = names::upper(machine.item_name());
        let mut item = Self {
            machine,
            program,
            variants: &[],
            module: names::module(machine.item_name()),
            base: None,
            core: format!("__{name}_core"),
            borrows_core: false,
            borrows_host: false,
            name,
        };
        if let Some(base) = machine.header.like {
            let base = &earlier[base.index()];
            item.base = Some(base.module.clone());
            item.borrows_host = true;
            if let (Some(own), Some(of_base)) = (program, base.program) {
                item.borrows_host = own.shares_host_with(of_base);
                item.borrows_core = own.structure == of_base.structure;
            }
            if item.borrows_core {
                item.core.clone_from(&base.core);
            }
        }
        item
    }

    /// A spec with errors has signatures and no more.
    pub fn body<'b>(&self, code: &'b str) -> &'b str {
        match self.program {
            Some(_) => code,
            None => "::core::unreachable!()",
        }
    }

    /// Whether errors have left a part of its API incomplete.
    pub fn lacks(&self, hole: Hole) -> bool {
        self.machine.header.holes.contains(&hole)
    }

    /// Whether it has states to step through, and is more than tables.
    pub fn runs(&self) -> bool {
        !self.machine.layers.is_empty() || self.lacks(Hole::State)
    }

    /// The slots of a loadout.
    pub fn slots<'b>(&self, earlier: &'b [Self]) -> Vec<Held<'b>>
    where
        'a: 'b,
    {
        let (Some(loadout), Some(program)) = (&self.machine.loadout, self.program) else {
            return Vec::new();
        };
        let mut slots = Vec::new();
        let mut numbers = self.machine.numbers.len();
        for (place, slot) in loadout.slots.iter().enumerate() {
            let program = &program.weapons[place];
            slots.push(Held {
                slot,
                place,
                numbers,
                program,
                weapon: &earlier[slot.weapon.index()],
                variant: upper(&slot.name),
                field: member(&slot.name),
            });
            numbers += program.numbers.len();
        }
        slots
    }
}

/// `value`, which is that of `from`, for `to`. A `shared` can be wider than its pool, if it has room
/// for another variant.
pub fn passed(value: &str, from: &Var, to: &Var) -> String {
    match from.ty == to.ty {
        true => value.to_owned(),
        false => format!("Integer::from_number({value}.to_number())"),
    }
}

/// One slot of a loadout, and the names that code about it needs.
pub struct Held<'a> {
    pub slot: &'a Slot,
    pub place: usize,
    /// Where its weapon's numbers start among the loadout's.
    pub numbers: usize,
    pub program: &'a Program,
    pub weapon: &'a Item<'a>,
    /// Its variant of `Slot`, `Event`, `State` and `Clip`.
    pub variant: String,
    /// Its field in a struct of weapons.
    pub field: String,
}
