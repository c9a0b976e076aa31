//! A roster's type and its methods.

use super::seat_bytes;
use crate::sibling::with_sibling;
use crate::tokens::{docs, number, upper};
use crate::{Item, snapshot};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::Roster;

pub fn generate(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    let machine = item.machine;
    let module = &item.module;
    let core = &item.core;
    let name = upper(machine.name());
    let numbers = program.numbers.iter().map(|&value| number(value));
    let about = docs(
        &machine.header.docs,
        &format!(
            "The roster `{}`: a plain value, to copy, compare and roll back.",
            machine.name()
        ),
    );
    let bytes = snapshot::facade(
        &name,
        core,
        &quote!(#module::Tuning),
        Some((program, roster.seats * (1 + seat_bytes(program)))),
    );
    let option = quote!(::core::option::Option);
    let id = quote!(__rt::SeatId);
    let tuned = tuned_methods(item);
    let command = (!machine.requests.is_empty()).then(|| {
        quote! {
            /// Adds a request to the seat's next desires. Returns `false` if nobody is connected there.
            pub fn command(&mut self, id: #id, request: #module::Request) -> bool {
                self.0.seat(id).is_some_and(|seat| seat.command(request as u32))
            }
        }
    });
    quote! {
        #about
        #[derive(Clone, Copy, Debug)]
        pub struct #name(#core::Machine);

        impl #name {
            /// The numbers as the spec has them.
            pub const TUNING: #module::Tuning = #module::Tuning([#(#numbers),*]);

            /// A roster with no seats.
            #[must_use]
            pub const fn new() -> Self {
                Self(#core::Machine([None; #module::SEATS]))
            }

            #tuned

            /// Frees a seat, and gives it back so that the game can remove its actor.
            pub fn remove(&mut self, id: #id) -> #option<#module::Seat> {
                self.0.0.get_mut(id.index())?.take()
            }

            /// Gives a seat its actor, by the game's own number. Returns `false` if it has one.
            pub fn attach(&mut self, id: #id, actor: u32) -> bool {
                self.0.seat(id).is_some_and(|seat| seat.attach(actor))
            }

            #command

            /// One seat.
            #[must_use]
            pub fn seat(&self, id: #id) -> #option<&#module::Seat> {
                self.0.0.get(id.index())?.as_ref()
            }

            /// Every seat, lowest first.
            pub fn seats(&self) -> impl ::core::iter::Iterator<Item = (#id, &#module::Seat)> {
                (0..=u8::MAX).zip(&self.0.0).filter_map(|(place, seat)| Some((__rt::SeatId(place), seat.as_ref()?)))
            }
        }

        impl ::core::default::Default for #name {
            fn default() -> Self {
                Self::new()
            }
        }

        #bytes
    }
}

/// The methods that read numbers.
fn tuned_methods(item: &Item) -> TokenStream {
    let (module, core, option) = (&item.module, &item.core, quote!(::core::option::Option));
    let id = ("id", quote!(__rt::SeatId));
    let fields = ("fields", quote!(#module::Fields));
    let only_id = [id.clone()];
    let only_fields = [fields.clone()];
    let cooldowns = quote!(#core::cooldowns(&tuning.0));
    let method = |about: &str, name, parameters: &[_], result: TokenStream, body: TokenStream| {
        with_sibling(item, &docs(&[], about), name, parameters, &result, &body)
    };
    let methods = [
        method(
            "Tries the join steps in order. Within a step, the lowest seat wins.",
            "join",
            &[("joiner", quote!(&#module::Joiner))],
            quote!(-> #module::Joined),
            quote!(self.0.join(joiner, &tuning.0)),
        ),
        method(
            "Makes a seat for a bot, if there is room.",
            "add_bot",
            &only_fields,
            quote!(-> #option<__rt::SeatId>),
            quote!(self.0.add(fields, __rt::Control::Bot, &tuning.0)),
        ),
        method(
            "Makes a seat that nobody controls yet, if there is room.",
            "add_seat",
            &only_fields,
            quote!(-> #option<__rt::SeatId>),
            quote!(self.0.add(fields, __rt::Control::Unassigned, &tuning.0)),
        ),
        method(
            "Notes that a seat's player has gone. Returns `false` if nobody was connected there.",
            "disconnect",
            &only_id,
            quote!(-> bool),
            quote!(self.0.seat(id).is_some_and(|seat| seat.disconnect(#cooldowns))),
        ),
        method(
            "Notes that a seat's actor has died. Returns `false` if it has no living one.",
            "kill",
            &only_id,
            quote!(-> bool),
            quote!(self.0.seat(id).is_some_and(|seat| seat.kill(#cooldowns))),
        ),
        method(
            "Takes a seat's actor from it at once, and gives it back.",
            "detach",
            &only_id,
            quote!(-> #option<u32>),
            quote!(self.0.seat(id)?.detach(#cooldowns)),
        ),
        method(
            "Sets a seat's fields. Each stops at its bounds. Returns `false` if there is no such seat.",
            "set_fields",
            &[id, fields],
            quote!(-> bool),
            quote!(self.0.seat(id).map(|seat| seat.fields = #core::bounded(fields, &tuning.0)).is_some()),
        ),
    ];
    quote! {
        #(#methods)*

        /// Gathers each seat's desires for this step, by its index, then lets `dt` pass for
        /// the cooldowns. A seat that nobody is controlling wants nothing.
        pub fn step(&mut self, dt: __rt::Time, host: impl #module::Host) -> [#module::Desires; #module::SEATS] {
            self.step_tuned(dt, &Self::TUNING, host)
        }

        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        pub fn step_tuned(&mut self, dt: __rt::Time, tuning: &#module::Tuning, host: impl #module::Host) -> [#module::Desires; #module::SEATS] {
            self.0.step(dt.units(), &tuning.0, host)
        }

        /// Moves from `old` numbers to `new` ones. Fields stop at their new bounds, and a cooldown
        /// that is running keeps its end.
        pub fn retune(&mut self, old: &#module::Tuning, new: &#module::Tuning) {
            for seat in self.0.0.iter_mut().flatten().filter(|_| old != new) {
                seat.fields = #core::bounded(seat.fields, &new.0);
            }
        }
    }
}
