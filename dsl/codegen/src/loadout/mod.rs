//! A loadout: its weapons' machines side by side, with the pools and the hands that join them.

mod api;
mod core;
mod facade;

use super::Item;
use super::tokens::{index, member, upper};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::{Loadout, Slot};

/// One slot, and the names that code about it needs.
struct Held<'a> {
    slot: &'a Slot,
    weapon: &'a Program,
    place: Literal,
    /// Its field in the machine.
    field: Ident,
    /// Its variant of `Slot`, `Event`, `State` and `Clip`.
    variant: Ident,
    /// Its field in `Weapons`.
    name: Ident,
    /// The weapon's type, public module and private module.
    ty: Ident,
    module: Ident,
    core: Ident,
    /// The function that picks its numbers out of the loadout's.
    numbers: Ident,
}

struct Parts<'a> {
    item: &'a Item<'a>,
    program: &'a Program,
    loadout: &'a Loadout,
    slots: Vec<Held<'a>>,
}

pub fn slot_field(place: usize) -> Ident {
    format_ident!("slot_{place}")
}

/// `earlier` is every item before it, by id.
pub fn generate(
    item: &Item,
    program: &Program,
    loadout: &Loadout,
    earlier: &[Item],
) -> TokenStream {
    let slots =
        loadout
            .slots
            .iter()
            .zip(&program.weapons)
            .enumerate()
            .map(|(place, (slot, weapon))| {
                let own = &earlier[slot.weapon.index()];
                Held {
                    slot,
                    weapon,
                    place: index(place),
                    field: slot_field(place),
                    variant: upper(&slot.name),
                    name: member(&slot.name),
                    ty: upper(own.machine.name()),
                    module: own.module.clone(),
                    core: own.core.clone(),
                    numbers: format_ident!("numbers_{place}"),
                }
            });
    let parts = Parts {
        item,
        program,
        loadout,
        slots: slots.collect(),
    };
    let api = api::module(&parts);
    let core = core::module(&parts);
    let facade = facade::generate(&parts);
    quote!(#api #core #facade)
}
