//! The step's slow path: from one instant of interest to the next, with the lanes unpacked.

use super::expr::Reader;
use super::tokens::{ident, index, member, upper};
use super::wake::Wake;
use super::{rule, settle};
use crate::Program;
use crate::model::{LayerId, Machine, RequestId};
use crate::names;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn generate(program: &Program, wake: &Wake) -> TokenStream {
    let machine = &program.machine;
    let (layers, requests, externs) =
        (index(machine.layers.len()), index(machine.requests.len()), index(machine.externs.len()));
    let on_event = ident(names::ON_EVENT);
    let advance = advance(machine);
    let methods = [
        presses(program),
        instant(program),
        expiry(machine),
        passing(machine),
        conditions(machine),
        wake.method(),
        settle::generate(program),
        rule::generate(program),
    ];
    quote! {
        #advance

        /// A step in which something happens.
        struct Run<'a, N, H, T> {
            machine: &'a mut Machine,
            input: &'a Input,
            n: N,
            host: H,
            tracer: T,
            /// The current instant, as an offset within the step.
            at: u32,
            lanes: [rt::Lane; #layers],
            requests: [rt::Buffer; #requests],
            /// What each condition has answered in this instant.
            answers: [Option<bool>; #externs],
        }

        impl<N: ::core::ops::Deref<Target = Numbers> + Copy, H: Host, T: rt::Tracer> Run<'_, N, H, T> {
            #[inline]
            fn emit(&mut self, event: Event) {
                Host::#on_event(&mut self.host, rt::Time::from_units(self.at), event);
            }

            #[inline]
            fn trace(&mut self, trace: rt::Trace<'static>) {
                self.tracer.trace(rt::Time::from_units(self.at), trace);
            }

            #[inline]
            fn state(&self, layer: usize) -> State {
                arith::entry(STATES, self.lanes[layer].node)
            }

            #(#methods)*
        }
    }
}

fn advance(machine: &Machine) -> TokenStream {
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    let (slots, buffered): (Vec<_>, Vec<_>) =
        machine.buffered().enumerate().map(|(slot, id)| (index(slot), index(id.index()))).unzip();
    let (requests, externs) = (index(machine.requests.len()), index(machine.externs.len()));
    quote! {
        impl Machine {
            #[inline(never)]
            pub fn advance(
                &mut self,
                dt: u32,
                input: &Input,
                n: impl ::core::ops::Deref<Target = Numbers> + Copy,
                host: impl Host,
                tracer: impl rt::Tracer,
            ) {
                if dt == 0 {
                    return;
                }
                let lanes = [#(self.lane(#layers)),*];
                let mut requests = [rt::Buffer::EMPTY; #requests];
                #(requests[#buffered] = self.buffers[#slots];)*
                let mut run = Run { machine: self, input, n, host, tracer, at: 0, lanes, requests, answers: [None; #externs] };
                run.take_presses();
                while run.instant() {
                    let gap = run.gap().min(dt - run.at);
                    run.pass(gap);
                    if run.at == dt {
                        break;
                    }
                }
                let (wake, lanes, requests) = (run.wake(), run.lanes, run.requests);
                self.bits.set(WAKE, wake);
                #(self.store(#layers, &lanes[#layers]);)*
                #(self.buffers[#slots] = requests[#buffered];)*
            }
        }
    }
}

fn refusal(machine: &Machine, request: RequestId, reason: &TokenStream) -> TokenStream {
    let name = upper(&machine.requests[request].name);
    quote!(self.emit(Event::Refused { request: Request::#name, reason: #reason });)
}

fn presses(program: &Program) -> TokenStream {
    let (machine, reader) = (&program.machine, Reader::in_step(program, LayerId::new(0)));
    let presses = machine.requests.iter().map(|(id, request)| {
        let (name, length, refuse) = (
            member(&request.name),
            reader.length(request.buffer),
            refusal(machine, id, &quote!(rt::Refusal::Replaced)),
        );
        let id = index(id.index());
        let replace = request.buffer.map(|_| quote!(if self.requests[#id].is_pending() { #refuse }));
        quote! {
            if self.input.#name {
                #replace
                self.requests[#id] = rt::Buffer::pressed(#length);
            }
        }
    });
    quote! {
        #[inline]
        fn take_presses(&mut self) {
            #(#presses)*
        }
    }
}

fn instant(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    let settlers = machine.layers.ids().map(settle::name);
    let externs = index(machine.externs.len());
    quote! {
        /// Returns `false` if the machine would not come to rest, which the checks rule out.
        #[inline]
        fn instant(&mut self) -> bool {
            let before = self.lanes;
            self.answers = [None; #externs];
            loop {
                #(if !self.#settlers() { return false; })*
                if !self.refuse_expired() {
                    break;
                }
            }
            #(self.lanes[#layers].end_instant(&before[#layers], self.machine.fades.get_mut(#layers), PLAYS, &*self.n);)*
            true
        }
    }
}

fn expiry(machine: &Machine) -> TokenStream {
    let requests = machine.requests.ids().map(|id| {
        let listeners = machine.nodes.iter().filter(|(_, node)| machine.listens(node, id)).map(|(id, _)| index(id.index()));
        let listeners: Vec<_> = listeners.collect();
        let reason = match &listeners[..] {
            [] => quote!(rt::Refusal::Busy),
            _ => quote! {
                if self.lanes.iter().any(|lane| matches!(lane.node, #(#listeners)|*)) { rt::Refusal::GuardFailed } else { rt::Refusal::Busy }
            },
        };
        // Only a guard that wants a request to be absent can turn true when it goes.
        let matters = machine.minds_absence(id);
        let (refuse, id) = (refusal(machine, id, &reason), index(id.index()));
        quote! {
            if self.requests[#id].is_expiring() {
                self.requests[#id] = rt::Buffer::EMPTY;
                #refuse
                again |= #matters;
            }
        }
    });
    let starts = machine.starts.iter().enumerate().map(|(place, start)| {
        let (place, group) = (index(place + 1), ident(&names::group(&machine.groups[start.group])));
        quote!(#place => Group::#group,)
    });
    quote! {
        /// Refuses what has had its last chance. Returns whether the machine must settle again.
        #[inline]
        fn refuse_expired(&mut self) -> bool {
            let mut again = false;
            self.refuse_start(rt::Refusal::Busy);
            #(#requests)*
            again
        }

        #[inline]
        fn refuse_start(&mut self, reason: rt::Refusal) {
            let group = match self.machine.bits.get(START) { #(#starts)* _ => return };
            self.machine.bits.set(START, 0);
            self.emit(Event::StartRefused { group, reason });
        }
    }
}

fn passing(machine: &Machine) -> TokenStream {
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    let timers = (0..machine.timers.len()).map(index);
    let buffered: Vec<_> = machine.buffered().map(|id| index(id.index())).collect();
    quote! {
        /// The time until the next instant of interest.
        #[inline]
        fn gap(&self) -> u32 {
            u32::MAX
                #(.min(self.lanes[#layers].head.left))*
                #(.min(self.machine.timers[#timers].gap()))*
                #(.min(self.requests[#buffered].gap()))*
        }

        #[inline]
        fn pass(&mut self, dt: u32) {
            self.at += dt;
            #(self.lanes[#layers].head.left -= dt;)*
            #(self.requests[#buffered].pass(dt);)*
            self.machine.pass(dt);
        }
    }
}

fn conditions(machine: &Machine) -> TokenStream {
    let conditions = machine.externs.iter().filter(|(_, function)| function.condition);
    let ask = conditions.map(|(id, function)| {
        let (ask, name, id) =
            (format_ident!("ask_{}", id.index()), member(&function.name), index(id.index()));
        quote! {
            #[inline]
            fn #ask(&mut self) -> bool {
                *self.answers[#id].get_or_insert_with(|| Host::#name(&mut self.host))
            }
        }
    });
    ask.collect()
}
