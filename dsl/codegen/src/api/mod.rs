//! What a game sees of an item: a module of types, and a type with methods.
//!
//! `tests/compat/generated.api` lists all of this, down to its order.

mod defaults;
mod enums;
mod frames;
mod host;
mod layers;
mod loadout;
mod loadout_layers;
mod methods;
mod roster;
mod saves;
mod snapshot;
mod stored;
mod tables;
mod traits;
mod tuning;
mod values;
mod variants;

pub use enums::declared as declared_enum;

use crate::shared::Item;
use crate::shared::text::{Distinct, docs};

use sinew_model::{GroupKind, Hole, names};

pub fn generate(item: &Item, earlier: &[Item]) -> String {
    let slots = item.slots(earlier);
    let (types, own_type) = match (&item.machine.loadout, &item.machine.roster) {
        (Some(own), _) => (
            loadout::types(item, own, &slots),
            loadout::own_type(item, &slots),
        ),
        (_, Some(own)) => (roster::types(item, own), roster::own_type(item)),
        _ => (types(item), stored::own_type(item)),
    };
    let about = docs(&[], &format!("The types that go with `{}`.", item.name));
    let imports = if item.borrows_core && !item.machine.varies() {
        ""
    } else {
        "use super::{__rt, __rt as rt};"
    };
    let mut out = format!("{about} pub mod {} {{ {imports} {types} }}", item.module);
    out += &own_type;
    // With errors, its module may lack the types that the traits name.
    if item.machine.header.holes.is_empty() {
        out += &traits::generate(item, &slots);
        if item.runs() || !item.machine.is_character() {
            out += &saves::generate(item);
        }
    }
    out
}

/// Imports names from the module that keeps rustc quiet about them.
fn unknown(names: &str) -> String {
    format!("pub use super::__hidden::{{{names}}};")
}

/// The module of a weapon or a character.
fn types(item: &Item) -> String {
    let machine = item.machine;
    let unless_lost = |hole: Hole, names: &str, make: &dyn Fn() -> String| match item.lacks(hole) {
        true => unknown(names),
        false => make(),
    };
    let mut out = String::new();
    if let Some(base) = &item.base {
        put!(out, "pub use super::{base}::*;");
    } else {
        out += &unless_lost(Hole::Input, "Input", &|| values::input(machine));
        out += &values::presses(machine);
        let events = || values::event(machine) + &enums::of_events(machine);
        out += &unless_lost(Hole::Event, "Event, Request, Mark, Window", &events);
        out += &unless_lost(Hole::State, "State, Group, Goal, Layer", &|| {
            enums::states(machine)
        });
        if machine.is_weapon() {
            out += &docs(
                &[],
                "What a character that has this weapon as an input sees of it.",
            );
            out += "pub type Arms = rt::Arms<Input>;";
        }
    }
    if !item.borrows_host {
        out += &unless_lost(Hole::Host, "Host", &|| host::generate(machine));
    }
    out += &variants::types(item);
    if item.borrows_core {
        return out;
    } else if item.program.is_none() && item.base.is_some() {
        // Until a spec is lowered, nothing tells whether a `like` shares these with its base.
        return out + &unknown("Vars, Meters, Clip, Pose, Tuning, Idle") + &unknown(tables::NAMES);
    }
    out += &unless_lost(Hole::Vars, "Vars, Meters", &|| {
        values::vars(machine, "Vars") + &values::meters(machine)
    });
    out += &unless_lost(Hole::Clip, "Clip", &|| enums::clips(machine));
    out += &unless_lost(Hole::Row, tables::NAMES, &|| tables::types(item));

    let room = item.program.map(|own| &own.layout.room);
    let tracks = match room {
        Some(room) if room.has_weights => {
            format!("{}, {}", room.all_tracks(), machine.layers.len())
        }
        Some(room) => room.all_tracks().to_string(),
        None => machine.layers.len().to_string(),
    };
    out += &docs(&[], "The clips to sample, with their times and weights.");
    put!(out, "pub type Pose = rt::Pose<Clip, {tracks}>;");
    out += &tuning::generate(item);
    if !machine.is_character() {
        out += &unless_lost(Hole::State, "Idle", &|| idle_handle(item));
    }
    out
}

fn idle_handle(item: &Item) -> String {
    let mut methods = String::new();
    let mut distinct = Distinct::default();
    for (place, start) in item.machine.starts.iter().enumerate() {
        let group = &item.machine.groups[start.group];
        let (name, about) = match group.kind {
            GroupKind::Activity => (
                names::starter(&group.name.text),
                format!("Starts `{}`, if its `if` and `from` allow.", group.name),
            ),
            _ => ("holster".to_owned(), "Puts the weapon away.".to_owned()),
        };
        if distinct.admit(&name) {
            let about = docs(&[], &about);
            put!(
                methods,
                "{about} pub fn {name}(self) {{ self.0.ask_to_start({place}); }}"
            );
        }
    }
    format!(
        "/// Proof that the weapon is idle, and the only way for Rust to start an activity.
        ///
        /// A start takes effect as the next step begins. If it cannot, that step gives
        /// `Event::StartRefused`.
        #[derive(Debug)]
        #[must_use = \"the handle does nothing until one of its methods is called\"]
        pub struct Idle<'a>(pub(super) &'a mut super::{}::Machine);
        impl Idle<'_> {{ {methods} }}",
        item.core
    )
}
