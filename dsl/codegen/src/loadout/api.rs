//! A loadout's public module.

use super::{Held, Parts};
use crate::tokens::{docs, serde_derives, upper};
use crate::{api, enums};
use proc_macro2::TokenStream;
use quote::quote;

pub fn module(parts: &Parts) -> TokenStream {
    let item = parts.item;
    let machine = parts.item.machine;
    let shared = [
        api::input(machine),
        api::vars(machine, "Pools"),
        api::host(machine),
        api::tuning(item),
        enums::of_events(machine),
    ];
    let slots = enums::of_names(
        "Slot",
        "A place for one weapon.",
        parts
            .slots
            .iter()
            .map(|held| (&held.slot.name, &held.slot.docs[..])),
    );
    let pickups = enums::of_names(
        "Pickup",
        "Something to collect that is not a weapon.",
        parts
            .loadout
            .pickups
            .iter()
            .map(|pickup| (&pickup.name, &pickup.docs[..])),
    );
    let by_slot = |ty: TokenStream| -> Vec<_> {
        let variant = |Held {
                           slot,
                           variant,
                           module,
                           ..
                       }: &Held| {
            Some(docs(&[], &format!("Of `{}`.", slot.name)))
                .map(|docs| quote!(#docs #variant(super::#module::#ty),))
        };
        parts.slots.iter().filter_map(variant).collect()
    };
    let events = by_slot(quote!(Event));
    let states = by_slot(quote!(State));
    let clips = by_slot(quote!(Clip));
    let variants: Vec<_> = parts.slots.iter().map(|held| &held.variant).collect();
    let serde = serde_derives();
    let fields = parts.slots.iter().map(|Held { slot, name, ty, .. }| {
        Some(docs(&slot.docs, "A weapon.")).map(|docs| quote!(#docs pub #name: super::#ty,))
    });
    let exact = api::exact_derives(
        parts
            .slots
            .iter()
            .flat_map(|held| held.weapon.machine.events.values())
            .flat_map(|event| &event.fields)
            .map(|field| &field.ty),
    );
    let refused = (!machine.requests.is_empty()).then(|| {
        quote! {
            /// A request was made with empty hands, or of a weapon that has no such request.
            Refused {
                /// What was asked for.
                request: Request,
                /// Why it was not taken.
                reason: rt::Refusal,
            },
        }
    });
    let name = &item.module;
    let about = format!(" The types that go with `{}`.", upper(machine.name()));
    let named = [quote!(State), quote!(Clip)].map(|ty| {
        quote! {
            impl #ty {
                /// Its name in its weapon's spec.
                #[must_use]
                pub const fn name(self) -> &'static str {
                    match self { #(Self::#variants(own) => own.name(),)* }
                }

                /// The slot of its weapon.
                #[must_use]
                pub const fn slot(self) -> Slot {
                    match self { #(Self::#variants(_) => Slot::#variants,)* }
                }
            }

            impl ::core::fmt::Display for #ty {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    f.pad(self.name())
                }
            }
        }
    });
    quote! {
        #[doc = #about]
        pub mod #name {
            use super::{__rt, __rt as rt};
            #(#shared)*
            #slots
            #pickups

            /// What the loadout tells the game: an event of some slot's weapon, or one of its own.
            #[derive(Clone, Copy, Debug, PartialEq)]
            #exact
            #serde
            pub enum Event {
                #(#events)*
                /// A weapon has come into hand.
                Drawn(Slot),
                /// A weapon has left the hand: holstered, replaced or discarded.
                PutAway(Slot),
                #refused
            }

            /// The state of the weapon in hand.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #serde
            pub enum State { #(#states)* }

            /// A clip of some slot's weapon.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #serde
            pub enum Clip { #(#clips)* }

            #(#named)*

            /// A copy of every weapon, picked up or not, to read.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub struct Weapons { #(#fields)* }

            /// The clips to sample, with their times and weights.
            pub type Pose = rt::Pose<Clip, { rt::TRACKS_PER_LAYER }>;

            /// What a character that has this loadout as an input sees of it.
            pub type Arms = rt::Arms<Input>;
        }
    }
}
