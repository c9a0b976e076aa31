//! How a character gets to a state that was asked for, by way of a bridge if there is one.

use super::expr::Reader;
use super::node::{self, EXIT, WRAP_UP};
use super::table;
use super::tokens::{self, index};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::{Node, Pick, Place, Role, StateId};

fn method(name: &str, reader: &Reader) -> Ident {
    format_ident!("{name}_{}", reader.layer.index())
}

/// Goes to a state that is known when the code is generated.
pub fn to_known(reader: &Reader, state: StateId, blend: &TokenStream) -> TokenStream {
    if reader.machine.bridges.is_empty() {
        let enter = node::enter(state);
        return quote!(self.#enter(#blend););
    }
    let travel = method("travel", reader);
    let state = index(state.index());
    quote!(self.#travel(#state, #blend);)
}

pub fn off_bridge(reader: &Reader) -> TokenStream {
    let arrive = method("arrive", reader);
    let lane = reader.lane();
    quote!(self.#arrive(#lane.heading, None);)
}

/// The test, in a node's settling, for a state that has been asked for.
pub fn answer(reader: &Reader) -> Option<TokenStream> {
    let answer = method("answer", reader);
    let lane = reader.lane();
    reader
        .machine
        .is_character()
        .then(|| quote!(if #lane.asked != 0 && self.#answer() { continue; }))
}

pub fn generate(program: &Program) -> TokenStream {
    let machine = &program.machine;
    if !machine.is_character() || machine.layers.is_empty() {
        return TokenStream::new();
    }
    let layers = machine
        .layers
        .ids()
        .map(|layer| Reader::in_step(program, layer));
    layers
        .flat_map(|reader| [travelling(&reader), answering(&reader)])
        .chain([progress(program)])
        .collect()
}

fn travelling(reader: &Reader) -> TokenStream {
    let inline = super::tokens::inlining(reader.machine);
    let machine = reader.machine;
    let lane = reader.lane();
    let layer = index(reader.layer.index());
    let bridges = machine
        .bridges_by_priority()
        .into_iter()
        .filter(|bridge| machine.layer_of(bridge.state) == reader.layer);
    let bridges = bridges.map(|bridge| {
        let states = |place: Place| {
            machine
                .states_at(place)
                .map(|state| index(state.index()))
                .collect::<Vec<_>>()
        };
        let from = states(bridge.from);
        let to = states(bridge.to);
        let enter = node::enter(bridge.state);
        let has_row = match machine.nodes[machine.states[bridge.state].node]
            .clip_set
            .pick
        {
            Pick::Table {
                table,
                can_miss: true,
            } => table::has_row(table),
            _ => quote!(true),
        };
        quote! {
            (#(#from)|*, #(#to)|*) => {
                if from != to && #has_row {
                    #lane.heading = to;
                    return self.#enter(blend);
                }
            }
        }
    });
    let states = machine
        .goals()
        .filter(|&state| machine.layer_of(state) == reader.layer)
        .map(|state| {
            let enter = node::enter(state);
            let state = index(state.index());
            quote!(#state => self.#enter(blend),)
        });
    let travel = method("travel", reader);
    let arrive = method("arrive", reader);
    quote! {
        #inline
        fn #travel(&mut self, to: u32, blend: Option<u32>) {
            let from = self.state(#layer) as u32;
            match (from, to) { #(#bridges)* _ => {} }
            self.#arrive(to, blend);
        }

        #inline
        fn #arrive(&mut self, state: u32, blend: Option<u32>) {
            #lane.heading = 0;
            match state { #(#states)* _ => {} }
        }
    }
}

fn answering(reader: &Reader) -> TokenStream {
    let inline = super::tokens::inlining(reader.machine);
    let lane = reader.lane();
    let layer = index(reader.layer.index());
    let stir = reader.stir();
    let answer = method("answer", reader);
    let travel = method("travel", reader);
    let exit = EXIT.call(reader);
    let wrap_up = WRAP_UP.call(reader);
    quote! {
        /// Returns whether the layer moved.
        #inline
        fn #answer(&mut self) -> bool {
            let (goal, current) = (::core::mem::take(&mut #lane.asked) - 1, self.state(#layer));
            if current.is_terminal() {
                if goal != current as u32 {
                    self.emit(Event::GoalRefused { goal: arith::entry(Goal::all(), goal), reason: rt::Refusal::Busy });
                }
                return false;
            }
            #lane.lapped = false;
            if self.is_bound_for(#layer, goal) && !self.is_spent(#layer) {
                // A wrap on this very instant ends the lap before the request, so it must not count.
                let timeline = #lane.timeline(PLAYS, &*self.n);
                let wraps = self.is_at_end(#layer) && #lane.run_on(&timeline);
                if wraps {
                    self.trace(rt::Trace::Wrapped { state: current.name() });
                }
                return wraps;
            }
            #exit
            #wrap_up
            self.#travel(goal, None);
            #stir
            true
        }
    }
}

fn progress(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let inline = tokens::inlining(machine);
    let is_own = |node: &Node| node.role == Role::Own;
    let plain = tokens::is_node(machine, |node| {
        is_own(node) && machine.table_of(node).is_none()
    });
    let with_table = tokens::is_node(machine, |node| {
        is_own(node) && machine.table_of(node).is_some()
    });
    let ruleless = tokens::is_node(machine, |node| is_own(node) && node.at_end.is_empty());
    quote! {
        /// Whether the layer is in the state, or on a bridge to it.
        #[inline]
        fn is_bound_for(&self, layer: usize, goal: u32) -> bool {
            let current = self.state(layer);
            goal == if current.is_bridge() { self.lanes[layer].heading } else { current as u32 }
        }

        /// Whether its state has played to its end, and so starts over when it is asked for.
        #inline
        fn is_spent(&self, layer: usize) -> bool {
            let lane = &self.lanes[layer];
            (#plain || (#with_table && lane.row != 0)) && lane.is_over(&lane.timeline(PLAYS, &*self.n))
        }

        /// Whether its state is at its end or a wrap, with no rule yet to act on that.
        #[inline]
        fn is_at_end(&self, layer: usize) -> bool {
            let lane = &self.lanes[layer];
            #ruleless && lane.has_ended(&lane.timeline(PLAYS, &*self.n))
        }

        #inline
        fn progress(&self, layer: usize, goal: u32) -> rt::Progress {
            let (lane, current) = (&self.lanes[layer], self.state(layer));
            if goal == current as u32 && (lane.lapped || self.is_at_end(layer)) {
                rt::Progress::Lapped
            } else if self.is_bound_for(layer, goal) || current.is_terminal() {
                rt::Progress::Underway
            } else {
                rt::Progress::Left
            }
        }
    }
}
