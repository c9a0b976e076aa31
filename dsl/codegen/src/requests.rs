//! The life of a request within a step: pressed, shared among layers, and used up or refused.

use super::expr::Reader;
use super::tokens::{self, ident, index, member, upper};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::names;
use sinew_model::{LayerId, Machine, RequestId};

pub fn generate(program: &Program) -> TokenStream {
    let machine = &program.machine;
    [presses(program), expiry(machine)]
        .into_iter()
        .chain(sharing(machine))
        .chain(starts(machine))
        .collect()
}

fn refusal(machine: &Machine, request: RequestId, reason: &TokenStream) -> TokenStream {
    let name = upper(&machine.requests[request].name);
    quote!(self.emit(Event::Refused { request: Request::#name, reason: #reason });)
}

fn presses(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let reader = Reader::in_step(program, LayerId::new(0));
    let presses = machine.requests.iter().map(|(id, request)| {
        let name = member(&request.name);
        let length = reader.length(request.buffer);
        let refuse = refusal(machine, id, &quote!(rt::Refusal::Replaced));
        let id = index(id.index());
        let replace = request
            .buffer
            .map(|_| quote!(if self.requests[#id].is_pending() { #refuse }));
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

fn sharing(machine: &Machine) -> Option<TokenStream> {
    let count = index(machine.requests.len());
    machine.has_several_parties().then(|| {
        quote! {
            #[inline]
            fn share(&mut self, seen: [rt::Buffer; #count]) {
                for ((taken, request), seen) in self.taken.iter_mut().zip(&mut self.requests).zip(seen) {
                    *taken |= ::core::mem::replace(request, seen) != seen;
                }
            }

            /// Returns whether any request went.
            #[inline]
            fn use_up(&mut self) -> bool {
                let taken = ::core::mem::replace(&mut self.taken, [false; #count]);
                self.requests.iter_mut().zip(taken).filter(|(_, taken)| *taken).for_each(|(request, _)| *request = rt::Buffer::EMPTY);
                taken.contains(&true)
            }
        }
    })
}

fn expiry(machine: &Machine) -> TokenStream {
    let requests = machine.requests.ids().map(|id| {
        let listens = tokens::is_node(machine, |node| machine.listens(node, id));
let place = index(id.index());
        let reason = quote!(if self.heard[#place] || self.lanes.iter().any(|lane| #listens) { rt::Refusal::GuardFailed } else { rt::Refusal::Busy });
        // Only a guard that wants a request to be absent can turn true when it goes.
        let refuse = refusal(machine, id, &reason);
let matters = machine.minds_absence(id);
        quote! {
            if self.requests[#place].is_expiring() {
                self.requests[#place] = rt::Buffer::EMPTY;
                #refuse
                again |= #matters;
            }
        }
    });
    let start = (!machine.starts.is_empty()).then(|| quote!(self.refuse_start(rt::Refusal::Busy);));
    quote! {
        /// Refuses what has had its last chance. Returns whether the machine must settle again.
        #[inline]
        fn refuse_expired(&mut self) -> bool {
            let mut again = false;
            #start
            #(#requests)*
            again
        }
    }
}

fn starts(machine: &Machine) -> Option<TokenStream> {
    let groups = machine.starts.iter().enumerate().map(|(place, start)| {
        let place = index(place + 1);
        let group = ident(&names::group(&machine.groups[start.group]));
        quote!(#place => Group::#group,)
    });
    (!machine.starts.is_empty()).then(|| {
        quote! {
            #[inline]
            fn refuse_start(&mut self, reason: rt::Refusal) {
                let group = match self.machine.bits.get(START) { #(#groups)* _ => return };
                self.machine.bits.set(START, 0);
                self.emit(Event::StartRefused { group, reason });
            }
        }
    })
}
