//! A loadout's private module: its machine.

use super::{Held, Parts};
use crate::expr::Reader;
use crate::tokens::{ident, index, member, upper};
use crate::{machine, snapshot};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use sinew_model::names;
use sinew_model::{GroupKind, LayerId, Stock};

impl Parts<'_> {
    pub(super) fn each(&self, code: impl Fn(&Held) -> TokenStream) -> TokenStream {
        self.slots.iter().map(code).collect()
    }

    /// A `match` on the slot in hand.
    pub(super) fn on_active(
        &self,
        hands: &TokenStream,
        empty: &TokenStream,
        code: impl Fn(&Held) -> TokenStream,
    ) -> TokenStream {
        let arms = self.each(|held| {
            Some((&held.place, code(held)))
                .map(|(place, code)| quote!(Some(#place) => { #code }))
                .unwrap_or_default()
        });
        quote!(match #hands.active { #arms _ => #empty })
    }
}

pub fn module(parts: &Parts) -> TokenStream {
    let core = &parts.item.core;
    let api = &parts.item.module;
    let count = index(parts.program.numbers.len());
    let fields = parts.each(|Held { field, core, .. }| quote!(pub #field: super::#core::Machine,));
    let mut start = parts.program.machine.numbers.len();
    let numbers = parts.slots.iter().map(
        |Held {
             numbers, weapon, ..
         }| {
            let from = index(start);
            let count = index(weapon.numbers.len());
            start += weapon.numbers.len();
            quote! {
                #[inline]
                pub fn #numbers(n: &Numbers) -> &[i64; #count] {
                    n[#from..].first_chunk().unwrap_or(&[0; #count])
                }
            }
        },
    );
    let numbers: Vec<_> = numbers.collect();
    let hosts = parts.each(relay);
    let methods = [
        lifetime(parts),
        handling(parts),
        stepping(parts),
        bytes(parts),
    ];
    let stocking = stocking(parts);
    let allowed = machine::allowed_lints();
    quote! {
        #allowed
        mod #core {
            use super::#api::*;
            use super::__rt::{self as rt, arith, arith::Integer};

            type Numbers = [i64; #count];
            #(#numbers)*

            #[derive(Clone, Copy, PartialEq, Eq, Hash)]
            pub struct Machine {
                pub hands: rt::Hands,
                pub vars: Pools,
                #fields
            }

            impl Machine { #(#methods)* }
            #stocking
            #hosts
        }
    }
}

/// The host of one slot's weapon, which passes everything on to the loadout's.
fn relay(
    Held {
        place,
        variant,
        module,
        weapon,
        ..
    }: &Held,
) -> TokenStream {
    let relay = format_ident!("Relay{place}");
    let on_event = ident(names::ON_EVENT);
    let externs = weapon.machine.externs.values().map(|function| {
        let name = member(&function.name);
        let result = function.condition.then(|| quote!(-> bool));
        quote!(fn #name(&mut self) #result { Host::#name(self.1) })
    });
    quote! {
        struct #relay<'a, H>(rt::Time, &'a mut H);

        impl<H: Host> super::#module::Host for #relay<'_, H> {
            #[inline]
            fn #on_event(&mut self, at: rt::Time, event: super::#module::Event) {
                Host::#on_event(self.1, self.0 + at, Event::#variant(event));
            }
            #(#externs)*
        }
    }
}

fn lifetime(parts: &Parts) -> TokenStream {
    let machine = parts.item.machine;
    let reader = Reader::outside_step(parts.program);
    let on_event = ident(names::ON_EVENT);
    let pools = machine.own_vars().map(|(_, var)| {
        Some((member(&var.name), reader.stored(&var.initial, &var.ty)))
            .map(|(name, value)| quote!(#name: #value))
    });
    let weapons = parts.each(
        |Held {
             field,
             core,
             place,
             numbers,
             ..
         }| quote!(#field: super::#core::Machine::new(seed ^ (#place << 56), #numbers(n)),),
    );
    let resets = parts.each(|Held { field, variant, numbers, .. }| quote!(self.#field.reset(#numbers(n), |event| Host::#on_event(&mut host, rt::Time::ZERO, Event::#variant(event)));));
    let start = parts.loadout.start.iter().map(|&slot| index(slot));
    let first = parts.loadout.start.first().map(|&slot| index(slot));
    let draw = first.map(|first| quote!(self.select(#first, true);));
    let retunes = parts.each(
        |Held { field, numbers, .. }| quote!(self.#field.retune(#numbers(old), #numbers(new));),
    );
    let clamps = machine
        .own_vars()
        .filter(|(_, var)| var.bounds.is_some())
        .map(|(id, var)| {
            let name = member(&var.name);
            Some(reader.bounded(id, &quote!(pools.#name.to_number())))
                .map(|value| quote!(self.vars.#name = #value;))
        });
    quote! {
        pub fn new(seed: u64, n: &Numbers) -> Self {
            let mut machine = Self { hands: rt::Hands::EMPTY, vars: Self::first_pools(n), #weapons };
            machine.equip(n);
            machine
        }

        fn first_pools(n: &Numbers) -> Pools {
            Pools { #(#pools),* }
        }

        fn equip(&mut self, n: &Numbers) {
            self.share();
            #(self.stock_first(#start, n);)*
            #draw
        }

        pub fn reset(&mut self, n: &Numbers, mut host: impl Host) {
            #resets
            (self.hands, self.vars) = (rt::Hands::EMPTY, Self::first_pools(n));
            self.equip(n);
        }

        pub fn set_pools(&mut self, pools: Pools, n: &Numbers) {
            self.vars = pools;
            #(#clamps)*
            self.restocked();
        }

        pub fn retune(&mut self, old: &Numbers, new: &Numbers) {
            #retunes
            self.set_pools(self.vars, new);
        }
    }
}

fn handling(parts: &Parts) -> TokenStream {
    let machine = parts.item.machine;
    let policy = ident(&format!("{:?}", parts.loadout.policy));
    let hands = quote!(self.hands);
    let copies = parts.each(
        |Held {
             slot,
             field,
             weapon,
             ..
         }| {
            let (own, pools): (Vec<_>, Vec<_>) = slot
                .links
                .iter()
                .map(|&(own, pool)| {
                    (
                        member(&weapon.machine.vars[own].name),
                        member(&machine.vars[pool].name),
                    )
                })
                .unzip();
            quote!(#(self.#field.vars.#own = self.vars.#pools;)*)
        },
    );
    let stance = parts.on_active(&hands, &quote!(None), |Held { field, weapon, .. }| {
        let holsters = weapon
            .machine
            .groups
            .values()
            .any(|group| group.kind == GroupKind::Holster);
        quote!(Some((self.#field.stance(), #holsters)))
    });
    let draw = parts.on_active(
        &hands,
        &quote!({}),
        |Held { field, .. }| quote!(self.#field.go_to_first_state()),
    );
    let stir = parts.on_active(
        &hands,
        &quote!({}),
        |Held { field, .. }| quote!(self.#field.stir()),
    );
    quote! {
        /// Copies each pool into the weapons that share it.
        #[inline]
        fn share(&mut self) {
            #copies
        }

        fn restocked(&mut self) {
            self.share();
            #stir
        }

        fn draw(&mut self) {
            #draw
        }

        pub fn select(&mut self, slot: u8, forced: bool) -> rt::Selection {
            let held = #stance;
            let selection = self.hands.select(slot, forced, rt::Policy::#policy, held);
            if held.is_none() {
                self.draw();
            }
            selection
        }

        pub fn pick_up(&mut self, slot: u8, n: &Numbers) -> rt::Gain {
            if self.hands.has(slot) {
                return Stocking { machine: self, n }.again(slot);
            }
            self.stock_first(slot, n);
            rt::Gain::New(self.select(slot, false))
        }

        fn stock_first(&mut self, slot: u8, n: &Numbers) {
            self.hands.available |= 1 << slot;
            Stocking { machine: self, n }.first(slot);
        }

        pub fn collect(&mut self, pickup: Pickup, n: &Numbers) -> rt::Gain {
            Stocking { machine: self, n }.collect(pickup as u32)
        }
    }
}

fn stocking(parts: &Parts) -> TokenStream {
    let reader = Reader::in_step(parts.program, LayerId::new(0));
    let arm = |place: usize, stock: &Stock| {
        let place = index(place);
        let effects = reader.effects(&stock.effects);
        let guard = stock
            .guard
            .as_ref()
            .map(|guard| reader.operand(&guard.expr))
            .map(|guard| quote!(if #guard));
        quote!(#place #guard => { #effects })
    };
    let firsts = parts.slots.iter().map(|Held { place, slot, .. }| {
        Some(reader.effects(&slot.first)).map(|effects| quote!(#place => { #effects }))
    });
    let agains = parts
        .loadout
        .slots
        .iter()
        .enumerate()
        .filter_map(|(place, slot)| Some(arm(place, slot.again.as_ref()?)));
    let pickups = parts
        .loadout
        .pickups
        .iter()
        .enumerate()
        .map(|(place, pickup)| arm(place, &pickup.stock));
    quote! {
        struct Stocking<'a> {
            machine: &'a mut Machine,
            n: &'a Numbers,
        }

        impl Stocking<'_> {
            fn first(self, slot: u8) {
                match slot { #(#firsts)* _ => {} }
                self.machine.restocked();
            }

            fn again(self, slot: u8) -> rt::Gain {
                match slot { #(#agains)* _ => return rt::Gain::Refused }
                self.machine.restocked();
                rt::Gain::Restocked
            }

            fn collect(self, pickup: u32) -> rt::Gain {
                match pickup { #(#pickups)* _ => return rt::Gain::Refused }
                self.machine.restocked();
                rt::Gain::Restocked
            }
        }
    }
}

fn stepping(parts: &Parts) -> TokenStream {
    let machine = parts.item.machine;
    let on_event = ident(names::ON_EVENT);
    let refusals = |known: &dyn Fn(&str) -> bool| {
        let strays = machine
            .requests
            .values()
            .filter(|request| !known(&request.name.text));
        let (fields, variants): (Vec<_>, Vec<_>) = strays
            .map(|request| (member(&request.name), upper(&request.name)))
            .unzip();
        quote!(#(if fresh && input.#fields { Host::#on_event(&mut host, now, Event::Refused { request: Request::#variants, reason: rt::Refusal::Busy }); })*)
    };
    let empty_handed = refusals(&|_| false);
    let run = parts.on_active(&quote!(self.hands), &quote!({ #empty_handed (dt - at, None) }), |held| {
        let Held { slot, field, variant, module, numbers, weapon, place, .. } = held;
        let relay = format_ident!("Relay{place}");
let own = &weapon.machine;
        let levels = own.inputs.values().map(|input| member(&input.name));
let presses = own.requests.values().map(|request| member(&request.name));
        let strays = refusals(&|name| own.requests.values().any(|request| request.name.text == name));
        let (vars, pools): (Vec<_>, Vec<_>) = slot.links.iter().map(|&(var, pool)| (member(&own.vars[var].name), member(&machine.vars[pool].name))).unzip();
        quote! {
            if self.#field.awaits_entry() {
                Host::#on_event(&mut host, now, Event::Drawn(Slot::#variant));
            }
            #strays
            let own = super::#module::Input { #(#levels: input.#levels,)* #(#presses: fresh && input.#presses,)* };
            if !T::LISTENS && self.hands.order == rt::Order::Keep && self.#field.doze(dt - at, &own, #numbers(n)) {
                (dt - at, None)
            } else {
                let used = self.#field.advance_held(dt - at, &own, #numbers(n), #relay(now, &mut host), rt::Later(now, &mut tracer), &mut self.hands.order);
                #(self.vars.#pools = self.#field.vars.#vars;)*
                self.share();
                (used, self.#field.gone().map(|discarded| (Slot::#variant, discarded)))
            }
        }
    });
    let others = parts.each(
        |Held { place, field, .. }| quote!(if self.hands.active != Some(#place) { self.#field.pass(used); }),
    );
    quote! {
        pub fn advance<T: rt::Tracer>(&mut self, dt: u32, input: &Input, n: &Numbers, mut host: impl Host, mut tracer: T) {
            // The requests are for whatever is in hand as the step begins.
            let (mut at, mut fresh) = (0, true);
            while at < dt {
                let now = rt::Time::from_units(at);
                let (used, gone): (u32, Option<(Slot, bool)>) = #run;
                // A weapon's timers run on while it is put away.
                #others
                (at, fresh) = (at + used, false);
                let Some((slot, discarded)) = gone else { break };
                Host::#on_event(&mut host, rt::Time::from_units(at), Event::PutAway(slot));
                self.hands.put_away(discarded);
                self.draw();
            }
        }
    }
}

fn bytes(parts: &Parts) -> TokenStream {
    let write_vars = snapshot::write_vars(parts.item.machine, &quote!(self.vars));
    let read_vars = snapshot::read_vars(parts.program);
    let writes = parts.each(|Held { field, .. }| quote!(self.#field.write(out);));
    let count = index(parts.slots.len());
    let reads = parts.each(
        |Held {
             field,
             core,
             numbers,
             ..
         }| quote!(#field: super::#core::Machine::read(from, #numbers(n))?,),
    );
    let canonical = parts.each(|Held { field, .. }| quote!(#field: self.#field.canonical(),));
    quote! {
        pub fn canonical(self) -> Self {
            Self { #canonical ..self }
        }

        pub fn write(&self, out: &mut rt::snapshot::Writer) {
            self.hands.write(out);
            #write_vars
            #writes
        }

        pub fn read(from: &mut rt::snapshot::Reader, n: &Numbers) -> Result<Self, rt::SnapshotError> {
            let mut machine = Self { hands: rt::Hands::read(from, #count)?, vars: Pools #read_vars, #reads };
            let unshared = machine;
            machine.share();
            rt::snapshot::Reader::require("a weapon's copy of a pool", machine == unshared).map(|()| machine)
        }
    }
}
