//! The module of a roster's types.

use crate::tokens::{docs, ident, index, rust_type, serde_derives, upper};
use crate::{Item, api, enums};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::names;
use sinew_model::{JoinKind, Name, Origin, Roster};

pub fn generate(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    let machine = item.machine;
    let module = &item.module;
    let core = &item.core;
    let create = Name {
        text: "create".to_owned(),
        ..Name::default()
    };
    let takes = roster
        .steps
        .iter()
        .filter(|step| step.kind == JoinKind::Take)
        .map(|step| (&step.name, &step.docs[..]));
    let steps = enums::of_names(
        "Step",
        "A join step that gives a seat.",
        takes.chain([(&create, &[][..])]),
    );
    let shared = [
        api::inputs(
            machine,
            "Desires",
            "What a seat's actor is to do in one step, whoever controls it.",
        ),
        api::vars(machine, "Fields"),
        api::tuning(item),
        enums::of_events(machine),
    ];
    let joiners = || {
        machine
            .inputs
            .values()
            .filter(|input| input.origin == Origin::Joiner)
    };
    let fields = joiners().map(|input| {
        let name = ident(&names::part(&input.name.text));
        let ty = rust_type(&input.ty);
        let docs = docs(&input.docs, "Something that the join steps can ask.");
        quote!(#docs pub #name: #ty,)
    });
    let exact = api::exact_derives(joiners().map(|input| &input.ty));
    let serde = serde_derives();
    let about = format!(" The types that go with `{}`.", upper(machine.name()));
    let name = upper(program.machine.name());
    let seats = index(roster.seats);
    quote! {
        #[doc = #about]
        pub mod #module {
            use super::{__rt, __rt as rt};
            #(#shared)*
            #steps

            /// The most seats that it can have.
            pub const SEATS: usize = #seats;

            /// A player.
            pub type Seat = rt::Seat<Fields>;

            /// What came of joining.
            pub type Joined = rt::Joined<Step>;

            /// Someone who asks to join.
            #[derive(Clone, Copy, Debug, Default, PartialEq)]
            #exact
            #serde
            pub struct Joiner {
                /// The same each time that this person joins.
                pub user: u64,
                #(#fields)*
            }

            /// The first values that the spec gives.
            impl Default for Fields {
                fn default() -> Self {
                    super::#core::first_fields(&super::#name::TUNING.0)
                }
            }

            /// The game's side of a step.
            pub trait Host {
                /// Takes each event, in order, with its offset within the step.
                fn on_event(&mut self, at: rt::Time, event: rt::SeatEvent);

                /// The input of the person who holds a seat and is connected.
                fn human(&mut self, id: rt::SeatId, seat: &Seat) -> Desires;

                /// What the bot that holds a seat wants.
                fn bot(&mut self, id: rt::SeatId, seat: &Seat) -> Desires;
            }

            impl<H: Host + ?Sized> Host for &mut H {
                fn on_event(&mut self, at: rt::Time, event: rt::SeatEvent) {
                    H::on_event(self, at, event);
                }

                fn human(&mut self, id: rt::SeatId, seat: &Seat) -> Desires {
                    H::human(self, id, seat)
                }

                fn bot(&mut self, id: rt::SeatId, seat: &Seat) -> Desires {
                    H::bot(self, id, seat)
                }
            }
        }
    }
}
