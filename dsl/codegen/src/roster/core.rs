//! A roster's private machine: its seats, and its join steps as code.

use super::seat_bytes;
use crate::expr::Reader;
use crate::tokens::{index, member, upper};
use crate::{Item, machine, snapshot};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::{JoinKind, JoinStep, LayerId, Roster};

fn join_step(reader: &Reader, step: &JoinStep) -> TokenStream {
    let guard = step
        .stock
        .guard
        .as_ref()
        .map_or(quote!(true), |guard| reader.operand(&guard.expr));
    let effects = reader.effects(&step.stock.effects);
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

pub fn generate(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    let machine = item.machine;
    let module = &item.module;
    let core = &item.core;
    let outside = Reader::outside_step(program);
    let inside = Reader::in_step(program, LayerId::new(0));
    let first = machine.vars.values().map(|var| {
        Some((member(&var.name), outside.stored(&var.initial, &var.ty)))
            .map(|(name, value)| quote!(#name: #value))
    });
    let clamps = machine
        .vars
        .iter()
        .filter(|(_, var)| var.bounds.is_some())
        .map(|(id, var)| {
            let name = member(&var.name);
            Some(outside.bounded(id, &quote!(fields.#name.to_number())))
                .map(|value| quote!(fields.#name = #value;))
        });
    let spawn = outside.length(roster.spawn);
    let despawn = outside.length(roster.despawn);
    let takeover = roster
        .bot_takeover
        .map(|time| outside.length(Some(time)))
        .map_or(quote!(None), |time| quote!(Some(#time)));
    let steps = roster.steps.iter().map(|step| join_step(&inside, step));
    let (places, requests): (Vec<_>, Vec<_>) = machine
        .requests
        .iter()
        .map(|(id, request)| (index(id.index()), member(&request.name)))
        .unzip();
    let write_vars = snapshot::write_vars(machine, &quote!(seat.fields));
    let read_vars = snapshot::read_vars(program);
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
