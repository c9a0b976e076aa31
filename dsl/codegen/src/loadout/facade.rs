//! A loadout's own type, and its public methods.

use super::{Held, Parts};
use crate::sibling::with_sibling;
use crate::snapshot;
use crate::tokens::{docs, ident, index, number, upper};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_model::names;
use std::collections::BTreeMap;

pub fn generate(parts: &Parts) -> TokenStream {
    let machine = parts.item.machine;
    let module = &parts.item.module;
    let core = &parts.item.core;
    let name = upper(machine.name());
    let numbers = parts.program.numbers.iter().map(|&value| number(value));
    let about = docs(
        &machine.header.docs,
        &format!(
            "The loadout `{}`: a plain value, to copy, compare and roll back.",
            machine.name()
        ),
    );
    let size = sinew_runtime::Hands::BYTES
        + snapshot::vars_size(machine)
        + parts
            .slots
            .iter()
            .map(|held| snapshot::size(held.weapon))
            .sum::<usize>();
    let bytes = snapshot::facade(
        &name,
        core,
        &quote!(#module::Tuning),
        Some((parts.program, size)),
    );
    let methods = [running(parts), commands(parts), reading(parts)];
    let text = name.to_string();
    quote! {
        #about
        #[derive(Clone, Copy)]
        pub struct #name(#core::Machine);

        impl #name {
            /// The numbers as the spec has them: the loadout's, and each of its weapons'.
            pub const TUNING: #module::Tuning = #module::Tuning([#(#numbers),*]);

            #(#methods)*
        }

        #bytes

        impl ::core::fmt::Debug for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_struct(#text).field("state", &self.state()).field("pools", &self.pools()).finish_non_exhaustive()
            }
        }
    }
}

fn running(parts: &Parts) -> TokenStream {
    let module = &parts.item.module;
    let core = &parts.item.core;
    let about = quote! {
        /// Starts over for a respawn: only the `start` weapons, freshly stocked. Random choices go
        /// on from where they were. `host` hears of each window that closes and request that is lost.
    };
    let reset = with_sibling(
        parts.item,
        &about,
        "reset",
        &[("host", quote!(impl #module::Host))],
        &quote!(),
        &quote!(self.0.reset(&tuning.0, host)),
    );
    quote! {
        /// A loadout that has its `start` weapons, and draws the first as its first step begins.
        #[must_use]
        pub fn new(seed: u64) -> Self {
            Self::new_tuned(seed, &Self::TUNING)
        }

        /// Like [`new`](Self::new), with other numbers.
        #[must_use]
        pub fn new_tuned(seed: u64, tuning: &#module::Tuning) -> Self {
            Self(#core::Machine::new(seed, &tuning.0))
        }

        /// Lets `dt` pass for the weapon in hand. Time left over when it is put away goes to the
        /// next one. It never panics or allocates.
        pub fn step(&mut self, dt: __rt::Time, input: &#module::Input, host: impl #module::Host) {
            self.step_tuned(dt, input, &Self::TUNING, host);
        }

        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        pub fn step_tuned(&mut self, dt: __rt::Time, input: &#module::Input, tuning: &#module::Tuning, host: impl #module::Host) {
            self.step_traced(dt, input, tuning, host, __rt::Untraced);
        }

        /// Like [`step_tuned`](Self::step_tuned), and tells `tracer` what the weapons decided.
        pub fn step_traced(&mut self, dt: __rt::Time, input: &#module::Input, tuning: &#module::Tuning, host: impl #module::Host, tracer: impl __rt::Tracer) {
            self.0.advance(dt.units(), input, &tuning.0, host, tracer);
        }

        /// Moves every weapon from `old` numbers to `new` ones.
        pub fn retune(&mut self, old: &#module::Tuning, new: &#module::Tuning) {
            self.0.retune(&old.0, &new.0);
        }

        #reset
    }
}

fn commands(parts: &Parts) -> TokenStream {
    let module = &parts.item.module;
    let gain = quote!(-> __rt::Gain);
    let about = docs(
        &[],
        "Picks a weapon up. The first time stocks it and selects it; a later one restocks it, or is refused.",
    );
    let pick_up = with_sibling(
        parts.item,
        &about,
        "pick_up",
        &[("slot", quote!(#module::Slot))],
        &gain,
        &quote!(self.0.pick_up(slot as u8, &tuning.0)),
    );
    let about = docs(&[], "Collects a `pickup`, unless its `if` refuses it.");
    let collect = with_sibling(
        parts.item,
        &about,
        "collect",
        &[("pickup", quote!(#module::Pickup))],
        &gain,
        &quote!(self.0.collect(pickup, &tuning.0)),
    );
    let about = docs(&[], "Sets the pools. Each stops at its bounds.");
    let set_pools = with_sibling(
        parts.item,
        &about,
        "set_pools",
        &[("pools", quote!(#module::Pools))],
        &quote!(),
        &quote!(self.0.set_pools(pools, &tuning.0)),
    );
    let mut keys: BTreeMap<u8, u64> = BTreeMap::new();
    for (place, slot) in parts.loadout.slots.iter().enumerate() {
        slot.key
            .into_iter()
            .for_each(|key| *keys.entry(key).or_default() |= 1 << place);
    }
    let keys = keys.into_iter().map(|(key, slots)| {
        Some((number(key), number(slots))).map(|(key, slots)| quote!((#key, #slots)))
    });
    let idle = parts.each(|Held { slot, place, field, module, .. }| {
        let name = ident(&names::idle_handle(&slot.name.text));
let about = format!(" The idle handle of `{}`, if that is in hand and idle.", slot.name);
        quote! {
            #[doc = #about]
            #[must_use]
            pub fn #name(&mut self) -> ::core::option::Option<#module::Idle<'_>> {
                (self.0.hands.active == Some(#place) && self.0.#field.can_start()).then_some(#module::Idle(&mut self.0.#field))
            }
        }
    });
    quote! {
        #pick_up
        #collect
        #set_pools
        #idle

        /// Asks for a weapon, under the loadout's `switch` policy.
        pub fn select(&mut self, slot: #module::Slot) -> __rt::Selection {
            self.0.select(slot as u8, false)
        }

        /// Draws a weapon as the next step begins, whatever the one in hand is doing.
        pub fn force(&mut self, slot: #module::Slot) -> __rt::Selection {
            self.0.select(slot as u8, true)
        }

        /// Selects the next available weapon that has this `key`, or the first if the one in hand has another.
        pub fn cycle(&mut self, key: u8) -> __rt::Selection {
            const KEYS: &[(u8, u64)] = &[#(#keys),*];
            let next = KEYS.iter().find(|known| known.0 == key).and_then(|known| self.0.hands.after(known.1));
            next.map_or(__rt::Selection::NotAvailable, |slot| self.0.select(slot, false))
        }
    }
}

fn reading(parts: &Parts) -> TokenStream {
    let module = &parts.item.module;
    let core = &parts.item.core;
    let hands = quote!(self.0.hands);
    let state = parts.on_active(
        &hands,
        &quote!(None),
        |Held { field, variant, .. }| quote!(Some(#module::State::#variant(self.0.#field.state(0)))),
    );
    let pose = parts.on_active(&hands, &quote!(#module::Pose::EMPTY), |Held { field, variant, numbers, .. }| {
        quote!(self.0.#field.pose(ahead, #core::#numbers(&tuning.0)).map(#module::Clip::#variant))
    });
    let progress = parts.on_active(
        &hands,
        &quote!(return #module::Arms::default()),
        |Held { place, field, numbers, .. }| {
            let before = parts
                .slots
                .iter()
                .take_while(|held| held.field != *field)
                .map(|held| held.weapon.machine.states.len())
                .sum();
            Some(index(before))
                .map(|before| quote!((#before, #place, self.0.#field.progress(#core::#numbers(&tuning.0)))))
                .unwrap_or_default()
        },
    );
    let weapons = parts.each(
        |Held {
             name, ty, field, ..
         }| quote!(#name: #ty(self.0.#field),),
    );
    let posing = crate::facade::posing(module, &pose);
    quote! {
        /// The slot in hand.
        #[must_use]
        pub fn active(&self) -> ::core::option::Option<#module::Slot> {
            self.0.hands.active.map(|slot| __rt::arith::entry(#module::Slot::all(), slot.into()))
        }

        /// The slot that will be drawn once the one in hand is put away.
        #[must_use]
        pub fn queued(&self) -> ::core::option::Option<#module::Slot> {
            self.0.hands.next.map(|slot| __rt::arith::entry(#module::Slot::all(), slot.into()))
        }

        /// Whether a slot has been picked up, and not discarded since.
        #[must_use]
        pub fn has(&self, slot: #module::Slot) -> bool {
            self.0.hands.has(slot as u8)
        }

        /// The state of the weapon in hand.
        #[must_use]
        pub fn state(&self) -> ::core::option::Option<#module::State> {
            #state
        }

        /// The pools.
        #[must_use]
        pub fn pools(&self) -> #module::Pools {
            self.0.vars
        }

        /// Every weapon, to read its variables.
        #[must_use]
        pub fn weapons(&self) -> #module::Weapons {
            #module::Weapons { #weapons }
        }

        #posing

        /// The input for a character that holds it. Step the loadout first, then the character.
        #[must_use]
        pub fn arms(&self) -> #module::Arms {
            self.arms_tuned(&Self::TUNING)
        }

        /// Like [`arms`](Self::arms), with other numbers.
        #[must_use]
        pub fn arms_tuned(&self, tuning: &#module::Tuning) -> #module::Arms {
            let (states_before, slot, [state, id, position, length]) = #progress;
            #module::Arms::from_parts([states_before + state, slot + 1, id, position, length])
        }
    }
}
