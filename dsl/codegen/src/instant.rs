//! The step's slow path: from one instant of interest to the next, with the lanes unpacked.

use super::tokens::{ident, index, member};
use super::wake::Wake;
use super::{behavior, held, motion, node, requests, rule, settle, table, travel};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::Machine;
use sinew_model::names;

pub fn generate(program: &Program, wake: &Wake) -> TokenStream {
    let machine = &program.machine;
    let [layers, requests, externs, services] = counts(machine);
    let on_event = ident(names::ON_EVENT);
    let advance = advance(machine);
    let methods = [
        instant(program),
        passing(program),
        conditions(machine),
        wake.method(),
        requests::generate(program),
        settle::generate(program),
        rule::generate(program),
        node::generate(program),
        travel::generate(program),
        table::generate(program),
        motion::generate(program),
        behavior::generate(program),
        held::run_methods(program),
    ];
    quote! {
        #advance

        /// A step in which something happens.
        struct Run<'a, N, H, T, const HELD: bool> {
            machine: &'a mut Machine,
            input: &'a Input,
            n: N,
            host: H,
            tracer: T,
            /// The current instant, as an offset within the step.
            at: u32,
            dt: u32,
            /// What the loadout wants, if the weapon is `HELD` in one.
            order: rt::Order,
            lanes: [rt::Lane; #layers],
            requests: [rt::Buffer; #requests],
            /// The requests that some layer has used up, and the others have yet to see.
            taken: [bool; #requests],
            /// The requests that the behavior has tested.
            heard: [bool; #requests],
            /// What each condition has answered in this instant.
            answers: [Option<bool>; #externs],
            served: [bool; #services],
            /// Whether a layer has changed something that another may be watching.
            stirred: bool,
            /// Whether a guard that fails is news, which it is only on the first round of an instant.
            explaining: bool,
            motion: rt::Motion,
        }

        impl<N: ::core::ops::Deref<Target = Numbers> + Copy, H: Host, T: rt::Tracer, const HELD: bool> Run<'_, N, H, T, HELD> {
            #[inline]
            fn emit(&mut self, event: Event) {
                Host::#on_event(&mut self.host, rt::Time::from_units(self.at), event);
            }

            #[inline]
            fn trace(&mut self, trace: rt::Trace<'static>) {
                self.tracer.trace(rt::Time::from_units(self.at), trace);
            }

            #[inline]
            fn failed(&mut self, rule: &'static str, guard: &'static str) {
                if T::LISTENS && self.explaining {
                    self.trace(rt::Trace::Failed { rule, guard });
                }
            }

            #[inline]
            fn state(&self, layer: usize) -> State {
                arith::entry(STATES, self.lanes[layer].node)
            }

            #(#methods)*
        }
    }
}

fn counts(machine: &Machine) -> [Literal; 4] {
    let services = machine
        .behavior
        .as_ref()
        .map_or(0, |behavior| behavior.services.len());
    [
        machine.layers.len(),
        machine.requests.len(),
        machine.externs.len(),
        services,
    ]
    .map(index)
}

fn advance(machine: &Machine) -> TokenStream {
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    let (slots, buffered): (Vec<_>, Vec<_>) = machine
        .buffered()
        .enumerate()
        .map(|(slot, id)| (index(slot), index(id.index())))
        .unzip();
    let [_, requests, externs, services] = counts(machine);
    let parameters = quote!(dt: u32, input: &Input, n: impl ::core::ops::Deref<Target = Numbers> + Copy, host: impl Host);
    let (entrances, leaves) = if machine.is_character() {
        let advance = quote! {
        #[inline(never)]
        pub fn advance(&mut self, #parameters, tracer: impl rt::Tracer) -> rt::Motion {
                        self.run::<false, _>(dt, input, n, host, tracer, &mut rt::Order::Keep).1
                    }
                };
        (advance, quote!(false))
    } else {
        let advance = quote! {
            #[cold]
            #[inline(never)]
            pub fn advance(&mut self, #parameters, tracer: impl rt::Tracer) {
                self.run::<false, _>(dt, input, n, host, tracer, &mut rt::Order::Keep);
            }

            /// The same for a crowd, which has put aside those that sleep, so this is not cold.
            #[inline(always)]
            pub fn attend(&mut self, #parameters) {
                self.run::<false, _>(dt, input, n, host, rt::Untraced, &mut rt::Order::Keep);
            }

            /// Stops where the weapon is put away, and returns the time that it used.
            pub fn advance_held(&mut self, #parameters, tracer: impl rt::Tracer, order: &mut rt::Order) -> u32 {
                self.stir();
                self.run::<true, _>(dt, input, n, host, tracer, order).0
            }
        };
        (advance, quote!(HELD && run.leaves_hand()))
    };
    let behaves = machine.behavior.is_some();
    quote! {
        impl Machine {
            #entrances

            #[inline(always)]
            fn run<const HELD: bool, T: rt::Tracer>(&mut self, #parameters, tracer: T, order: &mut rt::Order) -> (u32, rt::Motion) {
                if dt == 0 {
                    return (0, rt::Motion::ZERO);
                }
                let (stirred, lanes) = (#behaves || self.stirring(input, &*n) != 0, [#(self.lane(#layers)),*]);
                let mut requests = [rt::Buffer::EMPTY; #requests];
                #(requests[#buffered] = self.buffers[#slots];)*
                let mut run = Run::<_, _, _, HELD> {
                    machine: self, input, n, host, tracer, at: 0, dt, order: *order, lanes, requests,
                    taken: [false; #requests], heard: [false; #requests], answers: [None; #externs], served: [false; #services],
                    stirred: false, explaining: true, motion: rt::Motion::ZERO,
                };
                run.take_presses();
                // If no input can matter, nothing happens until something falls due.
                let quiet = if stirred { 0 } else { run.gap().min(dt) };
                run.pass(quiet);
                while run.at != dt && run.instant() && !(#leaves) {
                    run.pass(run.gap().min(dt - run.at));
                }
                *order = run.order;
                let (wake, lanes, requests, outcome) = (run.wake(), run.lanes, run.requests, (run.at, run.motion));
                self.bits.set(WAKE, wake);
                #(self.store(#layers, &lanes[#layers]);)*
                #(self.buffers[#slots] = requests[#buffered];)*
                outcome
            }
        }
    }
}

fn instant(program: &Program) -> TokenStream {
    let inline = super::tokens::inlining(&program.machine);
    let machine = &program.machine;
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    let externs = index(machine.externs.len());
    let several = machine.has_several_parties();
    // Each party sees the requests as they were before any of the others used them up.
    let party = |code: TokenStream| {
        if several {
            quote!(let seen = self.requests; #code self.share(seen);)
        } else {
            code
        }
    };
    let entries = machine.layers.iter().map(|(id, layer)| {
        let id = index(id.index());
        let enter = node::enter(layer.start);
        quote!(if self.lanes[#id].awaits_entry() { self.#enter(None); })
    });
    let behave = machine
        .behavior
        .as_ref()
        .map(|_| party(quote!(self.behave();)))
        .map(|behave| quote!(if self.at == 0 { #behave }));
    let settles = machine
        .layers
        .ids()
        .map(settle::name)
        .map(|settle| party(quote!(if !self.#settle() { return false; })));
    let again = several.then(|| quote!(self.use_up() | ::core::mem::take(&mut self.stirred) ||));
    let paces = layers.iter().filter(|_| {
        program
            .layout
            .has(|field| matches!(field, sinew_lower::layout::Field::Pace(_)))
    });
    quote! {
        /// Returns `false` if the machine would not come to rest, which the checks rule out.
        #inline
        fn instant(&mut self) -> bool {
            let before = self.lanes;
            (self.answers, self.explaining) = ([None; #externs], true);
            #(#entries)*
            #behave
            let mut rounds = 0..rt::SETTLE_LIMIT;
            loop {
                #(#settles)*
                self.explaining = false;
                if !(#again self.refuse_expired()) {
                    break;
                } else if rounds.next().is_none() {
                    return false;
                }
            }
            #(self.lanes[#layers].end_instant(&before[#layers], self.machine.fades.get_mut(#layers), PLAYS, &*self.n);)*
            #(self.set_pace(#paces);)*
            true
        }
    }
}

fn passing(program: &Program) -> TokenStream {
    let inline = super::tokens::inlining(&program.machine);
    let machine = &program.machine;
    let layers = 0..machine.layers.len();
    let gaps = layers.clone().map(|layer| motion::gap(program, layer));
    let passes = layers.map(|layer| motion::pass(program, layer));
    let timers = (0..machine.timers.len()).map(index);
    let buffered: Vec<_> = machine.buffered().map(|id| index(id.index())).collect();
    quote! {
        /// The time until the next instant of interest.
        #inline
        fn gap(&self) -> u32 {
            u32::MAX #(.min(#gaps))* #(.min(self.machine.timers[#timers].gap()))* #(.min(self.requests[#buffered].gap()))*
        }

        #inline
        fn pass(&mut self, dt: u32) {
            self.at += dt;
            #(#passes)*
            #(self.requests[#buffered].pass(dt);)*
            self.machine.pass(dt);
        }
    }
}

fn conditions(machine: &Machine) -> TokenStream {
    let conditions = machine
        .externs
        .iter()
        .filter(|(_, function)| function.condition);
    let ask = conditions.map(|(id, function)| {
        let ask = format_ident!("ask_{}", id.index());
        let name = member(&function.name);
        let id = index(id.index());
        quote! {
            #[inline]
            fn #ask(&mut self) -> bool {
                *self.answers[#id].get_or_insert_with(|| Host::#name(&mut self.host))
            }
        }
    });
    ask.collect()
}
