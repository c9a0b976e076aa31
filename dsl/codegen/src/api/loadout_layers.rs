//! The layers of a loadout whose weapons have any.
//!
//! An engine asks for layers by type, so they have one numbering: 0 is the first of whichever
//! weapon is in hand, and then come the further layers of each slot in turn.

use super::layers::Layers;
use super::methods::Methods;
use crate::shared::text::{SERDE, docs, repr};
use crate::shared::{Held, Item};

/// How many further layers these slots have.
pub fn further(slots: &[Held]) -> usize {
    let mut count = 0;
    for held in slots {
        count += held.program.machine.layers.len() - 1;
    }
    count
}

/// Each slot that has further layers, with how many those before it have.
fn layered<'s, 'a>(slots: &'s [Held<'a>]) -> Vec<(&'s Held<'a>, usize)> {
    let mut layered = Vec::new();
    for held in slots {
        if held.program.machine.names_layers() {
            layered.push((held, further(&slots[..held.place])));
        }
    }
    layered
}

pub fn types(slots: &[Held]) -> String {
    let layered = layered(slots);
    if layered.is_empty() {
        return String::new();
    }
    let mut variants = String::new();
    let mut numbers = String::new();
    for &(held, before) in &layered {
        let (variant, module) = (&held.variant, &held.weapon.module);
        let about = docs(&[], &format!("Of `{}`.", held.slot.name));
        put!(variants, "{about} {variant}(super::{module}::Layer),");
        put!(numbers, "Self::{variant}(own) => (own as usize, {before}),");
    }
    format!(
        "/// A layer of some slot's weapon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] {SERDE} {}
        pub enum Layer {{ {variants} }}
        impl rt::LayerIndex for Layer {{
            fn index(self) -> usize {{
                let (own, before) = match self {{ {numbers} }};
                if own == 0 {{ 0 }} else {{ own + before }}
            }}
        }}",
        repr(layered.len())
    )
}

/// The call that makes the loadout's pose of a slot's own.
pub fn conversion(slots: &[Held], held: &Held) -> String {
    let clip = format!("$::Clip::{}", held.variant);
    if further(slots) == 0 {
        return format!("map({clip})");
    }
    let [start, end] = [held.place, held.place + 1].map(|place| 1 + further(&slots[..place]));
    format!("in_slot({clip}, {start}..{end})")
}

/// What shows with empty hands.
pub fn empty_pose(slots: &[Held]) -> &'static str {
    match further(slots) {
        0 => "$::Pose::EMPTY",
        _ => "$::Pose::EMPTY.in_slot(|clip| clip, 1..1)",
    }
}

pub fn state_of(methods: &mut Methods, slots: &[Held]) {
    let mut arms = String::new();
    for (Held { variant, field, .. }, _) in layered(slots) {
        put!(
            arms,
            "$::Layer::{variant}(own) =>
                $::State::{variant}(self.0.weapons.{field}.state(own as usize)),"
        );
    }
    if !arms.is_empty() {
        methods.getter(
            "The state of one layer, if its weapon is in hand.",
            "state_of(&self, layer: $::Layer) -> ::core::option::Option<$::State>",
            &format!(
                "let state = match layer {{ {arms} }};
                (self.active()? == state.slot()).then_some(state)"
            ),
        );
    }
}

/// Its part of `Machine`.
pub fn of_trait(item: &Item, slots: &[Held]) -> String {
    let mut layers = Layers::new();
    for held in slots {
        let (variant, module) = (&held.variant, &held.weapon.module);
        let clip = |name: &str| format!("Self::Clip::{variant}({module}::Clip::{name})");
        let prefix = format!("{}.", held.slot.name);
        layers.add_further(&held.program.machine, &prefix, &clip);
    }
    layers.finish(item, "__rt::LayerIndex::index(layer) as u8")
}
