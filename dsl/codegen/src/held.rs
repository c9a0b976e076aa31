//! What a weapon's machine does for a loadout that holds it. Alone, it pays nothing for this.

use super::expr::Reader;
use super::node::{self, EXIT, WRAP_UP};
use super::rule;
use super::tokens::{self, ident, index, upper};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::names;
use sinew_model::{GroupKind, LayerId, Machine, Node};

fn is_in(machine: &Machine, wanted: impl Fn(GroupKind) -> bool) -> TokenStream {
    tokens::is_node(machine, |node: &Node| {
        wanted(machine.group_of(node.state).kind)
    })
}

/// The methods of `Machine`.
pub fn machine_methods(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let idle = is_in(machine, |kind| kind == GroupKind::Idle);
    let holstering = is_in(machine, |kind| kind == GroupKind::Holster);
    let terminal = tokens::is_node(machine, |node| machine.states[node.state].terminal);
    let away = is_in(machine, GroupKind::is_away);
    let discarded = is_in(machine, |kind| kind == GroupKind::Discarded);
    let windows = machine.windows.values().map(|window| upper(&window.0));
    let (slots, buffered): (Vec<_>, Vec<_>) = machine
        .buffered()
        .enumerate()
        .map(|(slot, id)| (index(slot), upper(&machine.requests[id].name)))
        .unzip();
    let (starts, groups): (Vec<_>, Vec<_>) = machine
        .starts
        .iter()
        .enumerate()
        .map(|(place, start)| {
            (
                index(place + 1),
                ident(&names::group(&machine.groups[start.group])),
            )
        })
        .unzip();
    quote! {
        pub fn stance(&self) -> rt::Stance {
            let lane = self.lane(0);
            if #terminal { rt::Stance::Unusable } else if #idle { rt::Stance::Idle } else if #holstering { rt::Stance::Holstering } else { rt::Stance::Busy }
        }

        /// Whether it has been put away and, if so, whether for good.
        pub fn gone(&self) -> Option<bool> {
            let lane = self.lane(0);
            (#away).then(|| #discarded)
        }

        pub fn awaits_entry(&self) -> bool {
            self.lane(0).awaits_entry()
        }

        /// Its state, counted from 1, then its play's id, position and length.
        pub fn progress(&self, n: &Numbers) -> [u32; 4] {
            let [id, position, length] = self.lane(0).progress(PLAYS, n);
            [self.state(0) as u32 + 1, id, position, length]
        }

        /// As new but for its generator. Whatever was open or waiting is told that it is over.
        pub fn reset(&mut self, n: &Numbers, mut emit: impl FnMut(Event)) {
            #(if self.is_open(Window::#windows) { emit(Event::WindowClosed(Window::#windows)); })*
            #(if self.buffers[#slots].is_pending() { emit(Event::Refused { request: Request::#buffered, reason: rt::Refusal::Busy }); })*
            match self.bits.get(START) { #(#starts => emit(Event::StartRefused { group: Group::#groups, reason: rt::Refusal::Busy }),)* _ => {} }
            *self = Self { random: self.random, ..Self::new(0, n) };
        }
    }
}

/// The methods of `Run`.
pub fn run_methods(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let reader = Reader::in_step(program, LayerId::new(0));
    let (Some(holstered), Some(holster)) = (machine.holstered(), machine.starts.last()) else {
        return TokenStream::new();
    };
    let idle = is_in(machine, |kind| kind == GroupKind::Idle);
    let holstering = is_in(machine, |kind| kind == GroupKind::Holster);
    let away = is_in(machine, GroupKind::is_away);
    let terminal = tokens::is_node(machine, |node| machine.states[node.state].terminal);
    let exit = EXIT.call(&reader);
    let wrap_up = WRAP_UP.call(&reader);
    let put_away = node::enter(holstered);
    let holster = rule::name(holster.rule);
    let (places, requests): (Vec<_>, Vec<_>) = machine
        .requests
        .iter()
        .map(|(id, request)| (index(id.index()), upper(&request.name)))
        .unzip();
    quote! {
        /// Does what the loadout wants, if it is time to. Returns whether the weapon moved.
        fn obey(&mut self) -> bool {
            let lane = &self.lanes[0];
            let forced = self.order == rt::Order::Force || #terminal;
            if #away || !(forced || #idle || (self.order == rt::Order::Now && !#holstering)) {
                return false;
            }
            self.order = rt::Order::Keep;
            if !forced {
                return self.#holster();
            }
            #exit
            #wrap_up
            self.#put_away(None);
            true
        }

        /// Whether it has been put away. If so, the requests that were waiting for it are refused.
        #[inline]
        fn leaves_hand(&mut self) -> bool {
            let lane = &self.lanes[0];
            let away = #away;
            #(if away && ::core::mem::take(&mut self.requests[#places]).is_pending() {
                self.emit(Event::Refused { request: Request::#requests, reason: rt::Refusal::Busy });
            })*
            away
        }
    }
}
