//! A roster: its types, its join steps as code, and its methods.

use super::expr::Reader;
use super::sibling::with_sibling;
use super::tokens::{docs, ident, index, member, number, rust_type, serde_derives, upper};
use super::{Item, api, enums, machine, snapshot};
use crate::model::{JoinKind, JoinStep, LayerId, Name, Origin, Roster};
use crate::{Program, names};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_runtime::Seat;

pub fn generate(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    [types(item, program, roster), core(item, program, roster), facade(item, program, roster)]
        .into_iter()
        .collect()
}

fn types(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    let (machine, module, core) = (item.machine, &item.module, &item.core);
    let create = Name { text: "create".to_owned(), ..Name::default() };
    let takes = roster
        .steps
        .iter()
        .filter(|step| step.kind == JoinKind::Take)
        .map(|step| (&step.name, &step.docs[..]));
    let steps = enums::of_names("Step", "A join step that gives a seat.", takes.chain([(&create, &[][..])]));
    let shared = [
        api::inputs(machine, "Desires", "What a seat's actor is to do in one step, whoever controls it."),
        api::vars(machine, "Fields"),
        api::tuning(item),
        enums::of_events(machine),
    ];
    let joiners = || machine.inputs.values().filter(|input| input.origin == Origin::Joiner);
    let fields = joiners().map(|input| {
        let (name, ty, docs) = (
            ident(&names::part(&input.name.text)),
            rust_type(&input.ty),
            docs(&input.docs, "Something that the join steps can ask."),
        );
        quote!(#docs pub #name: #ty,)
    });
    let (exact, serde, about) = (
        api::exact_derives(joiners().map(|input| &input.ty)),
        serde_derives(),
        format!(" The types that go with `{}`.", upper(machine.name())),
    );
    let (name, seats) = (upper(program.machine.name()), index(roster.seats));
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

fn join_step(reader: &Reader, step: &JoinStep) -> TokenStream {
    let (guard, effects) = (
        step.stock.guard.as_ref().map_or(quote!(true), |guard| reader.operand(&guard.expr)),
        reader.effects(&step.stock.effects),
    );
    let name = upper(&step.name);
    let seat = quote! {
        #effects
        self.seat.take(self.joiner.user);
        seats[place] = Some(self.seat);
        return Joined::Seated { step: Step::#name, seat: rt::SeatId(place as u8) };
    };
    match step.kind {
        JoinKind::Spectate => quote!(if #guard { return Joined::Spectator; }),
        JoinKind::Take => quote! {
            for place in 0..SEATS {
                let Some(seat) = seats[place] else { continue };
                self.seat = seat;
                if #guard { #seat }
            }
        },
        JoinKind::Create => quote! {
            if let Some(place) = seats.iter().position(Option::is_none).filter(|_| #guard) {
                self.seat = Seat::new(first_fields(self.n), rt::Control::Unassigned, cooldowns(self.n));
                #seat
            }
        },
    }
}

fn core(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    let (machine, module, core) = (item.machine, &item.module, &item.core);
    let (outside, inside) = (Reader::outside_step(program), Reader::in_step(program, LayerId::new(0)));
    let first = machine.vars.values().map(|var| {
        Some((member(&var.name), outside.stored(&var.initial, &var.ty)))
            .map(|(name, value)| quote!(#name: #value))
    });
    let clamps = machine.vars.iter().filter(|(_, var)| var.bounds.is_some()).map(|(id, var)| {
        let name = member(&var.name);
        Some(outside.bounded(id, &quote!(fields.#name.to_number())))
            .map(|value| quote!(fields.#name = #value;))
    });
    let (spawn, despawn) = (outside.length(roster.spawn), outside.length(roster.despawn));
    let takeover = roster
        .bot_takeover
        .map(|time| outside.length(Some(time)))
        .map_or(quote!(None), |time| quote!(Some(#time)));
    let steps = roster.steps.iter().map(|step| join_step(&inside, step));
    let (places, requests): (Vec<_>, Vec<_>) =
        machine.requests.iter().map(|(id, request)| (index(id.index()), member(&request.name))).unzip();
    let (write_vars, read_vars) =
        (snapshot::write_vars(machine, &quote!(seat.fields)), snapshot::read_vars(program));
    let [count, seat_bytes, request_count] =
        [program.numbers.len(), seat_bytes(program), requests.len()].map(index);
    let allowed = machine::allowed_lints();
    quote! {
        #allowed
        mod #core {
            use super::#module::*;
            use super::__rt::{self as rt, arith, arith::Integer};

            type Numbers = [i64; #count];

            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub struct Machine(pub [Option<Seat>; SEATS]);

            pub fn first_fields(n: &Numbers) -> Fields {
                Fields { #(#first),* }
            }

            pub fn bounded(mut fields: Fields, n: &Numbers) -> Fields {
                #(#clamps)*
                fields
            }

            pub fn cooldowns(n: &Numbers) -> rt::Cooldowns {
                rt::Cooldowns { spawn: #spawn, despawn: #despawn, bot_takeover: #takeover }
            }

            struct Joining<'a> {
                joiner: &'a Joiner,
                seat: Seat,
                n: &'a Numbers,
            }

            impl Joining<'_> {
                fn run(mut self, seats: &mut [Option<Seat>; SEATS]) -> Joined {
                    #(#steps)*
                    Joined::Full
                }
            }

            impl Machine {
                pub fn join(&mut self, joiner: &Joiner, n: &Numbers) -> Joined {
                    Joining { joiner, seat: Seat::new(first_fields(n), rt::Control::Unassigned, cooldowns(n)), n }.run(&mut self.0)
                }

                pub fn add(&mut self, fields: Fields, control: rt::Control, n: &Numbers) -> Option<rt::SeatId> {
                    let place = self.0.iter().position(Option::is_none)?;
                    self.0[place] = Some(Seat::new(bounded(fields, n), control, cooldowns(n)));
                    Some(rt::SeatId(place as u8))
                }

                pub fn seat(&mut self, id: rt::SeatId) -> Option<&mut Seat> {
                    self.0.get_mut(id.index())?.as_mut()
                }

                pub fn step(&mut self, dt: u32, n: &Numbers, mut host: impl Host) -> [Desires; SEATS] {
                    let desires = ::core::array::from_fn(|place| match &mut self.0[place] {
                        Some(seat) if dt != 0 && seat.control() == rt::Control::Bot => host.bot(rt::SeatId(place as u8), seat),
                        Some(seat) if dt != 0 && seat.connected() => {
                            let (commands, mut desires) = (seat.take_commands(), host.human(rt::SeatId(place as u8), seat));
                            #(desires.#requests |= commands >> #places & 1 == 1;)*
                            desires
                        }
                        _ => Desires::default(),
                    });
                    Seat::pass(&mut self.0, dt, cooldowns(n), |at, event| host.on_event(at, event));
                    desires
                }

                pub fn canonical(self) -> Self {
                    self
                }

                pub fn write(&self, out: &mut rt::snapshot::Writer) {
                    for seat in &self.0 {
                        out.u8(seat.is_some().into());
                        let Some(seat) = seat else { out.skip(#seat_bytes); continue };
                        #write_vars
                        seat.write(out);
                    }
                }

                pub fn read(from: &mut rt::snapshot::Reader, n: &Numbers) -> Result<Self, rt::SnapshotError> {
                    let mut seats = [None; SEATS];
                    for seat in &mut seats {
                        if from.flag("seat")? {
                            let fields = Fields #read_vars;
                            *seat = Some(Seat::read(from, fields, #request_count)?);
                        } else {
                            from.skip("empty seat", #seat_bytes)?;
                        }
                    }
                    Ok(Self(seats))
                }
            }
        }
    }
}

fn seat_bytes(program: &Program) -> usize {
    Seat::<()>::BYTES + snapshot::vars_size(&program.machine)
}

fn facade(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    let (machine, module, core) = (item.machine, &item.module, &item.core);
    let (name, numbers) = (upper(machine.name()), program.numbers.iter().map(|&value| number(value)));
    let about = docs(
        &machine.header.docs,
        &format!("The roster `{}`: a plain value, to copy, compare and roll back.", machine.name()),
    );
    let bytes = snapshot::facade(
        &name,
        core,
        &quote!(#module::Tuning),
        Some((program, roster.seats * (1 + seat_bytes(program)))),
    );
    let (option, id, tuned) = (quote!(::core::option::Option), quote!(__rt::SeatId), tuned_methods(item));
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
    let (id, fields) = (("id", quote!(__rt::SeatId)), ("fields", quote!(#module::Fields)));
    let (only_id, only_fields, cooldowns) =
        ([id.clone()], [fields.clone()], quote!(#core::cooldowns(&tuning.0)));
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
