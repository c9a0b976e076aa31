//! Entering states and nodes, choosing what they play, and leaving them.

use super::expr::Reader;
use super::settle::set_window;
use super::tokens::{index, number};
use super::{motion, table};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::{Length, Node, NodeId, Pick, Role, State, StateId, TableId};

pub fn enter(state: StateId) -> Ident {
    format_ident!("enter_{}", state.index())
}

/// The method that goes to a node from another of its state.
pub fn go(node: NodeId) -> Ident {
    format_ident!("go_{}", node.index())
}

pub fn generate(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let reader = |state| Reader::in_step(program, machine.layer_of(state));
    let layers = machine
        .layers
        .ids()
        .map(|layer| leaving(&Reader::in_step(program, layer)));
    let states = machine
        .states
        .iter()
        .map(|(id, state)| entering(&reader(id), id, state));
    let mut reached = vec![false; machine.nodes.len()];
    let targets = machine
        .rules
        .values()
        .flat_map(|rule| &rule.targets)
        .filter_map(|target| target.node);
    targets
        .chain(machine.nodes.values().filter_map(|node| node.detour))
        .for_each(|node| reached[node.index()] = true);
    let nodes = machine.nodes.iter().flat_map(|(id, node)| {
        let reader = reader(node.state);
        [
            reached[id.index()].then(|| going(&reader, id, node)),
            playing_row(&reader, id, node),
        ]
    });
    layers
        .chain(states)
        .chain(nodes.flatten())
        .chain([beginning(program)])
        .collect()
}

fn beginning(program: &Program) -> TokenStream {
    let paces = program
        .layout
        .has(|field| matches!(field, sinew_lower::layout::Field::Pace(_)))
        .then(|| quote!(self.machine.paces[layer] = rt::Pace::NORMAL;));
    quote! {
        #[inline(always)]
        fn begin(&mut self, layer: usize, play: u32, blend: u32, phase: Option<(u32, u32)>) {
            self.lanes[layer].begin(play, blend, PLAYS, &*self.n);
            if phase.is_some() {
                self.lanes[layer].sync(phase, PLAYS, &*self.n);
            }
            #paces
            if let Some(clip) = arith::entry(PLAYS, play).clip {
                self.trace(rt::Trace::Played { clip: arith::entry(Clip::all(), clip.into()).name() });
            }
        }
    }
}

/// Makes the node current. What it plays is chosen afterward.
fn arriving(reader: &Reader, id: NodeId, node: &Node) -> TokenStream {
    let lane = reader.lane();
    let id = index(id.index());
    let phase = phase(reader, node);
    let follow = node
        .follow
        .map(|arms| motion::followed_play(reader, arms))
        .map(|play| quote!(#lane.followed = #play;));
    quote!(let phase = #phase; #lane.node = #id; #follow)
}

pub fn phase(reader: &Reader, node: &Node) -> TokenStream {
    let lane = reader.lane();
    if node.sync {
        quote!(#lane.phase(PLAYS, &*self.n))
    } else {
        quote!(None)
    }
}

fn measuring(reader: &Reader, node: &Node) -> Option<TokenStream> {
    let Length::Measured(length) = &node.length else {
        return None;
    };
    let lane = reader.lane();
    let length = reader.read(length);
    Some(quote!(#lane.measured = arith::length(#length);))
}

/// The blend into a node, given `blend` from the way in and perhaps one from a row.
fn blend_into(
    reader: &Reader,
    id: NodeId,
    node: &Node,
    of_row: Option<TokenStream>,
) -> TokenStream {
    let state = &reader.machine.states[node.state];
    let lane = reader.lane();
    let own = node
        .blend
        .map(|blend| reader.length(Some(blend)))
        .map(|blend| quote!(.or(Some(#blend))));
    let of_row = of_row.map(|blend| quote!(.or(#blend)));
    // A statement that names none takes the blend that led to it through junctions.
    let otherwise = if matches!(node.role, Role::Part | Role::Still) && state.node != id {
        let default = reader.length(reader.machine.default_blend);
        quote!(#lane.begun.unwrap_or(#default))
    } else {
        reader.length(state.blend)
    };
    quote!(blend #own #of_row .unwrap_or(#otherwise))
}

/// Begins whatever the node plays, from `blend` and `phase`.
pub fn playing(reader: &Reader, id: NodeId, node: &Node) -> TokenStream {
    let lane = reader.lane();
    let layer = index(reader.layer.index());
    let first = number(reader.program.first_play(id));
    let play = match &node.clip_set.pick {
        &Pick::Table { table, .. } => {
            let find = table::find(table);
            let play_row = play_row(id);
            return quote!(let row = self.#find(0); self.#play_row(row, blend, phase););
        }
        Pick::Choice(choice) if node.clip_set.takes.len() > 1 => {
            let draw = table::draw_of(choice);
            quote!(#first + #draw.pick(self.machine.random.first_mut(), &*self.n))
        }
        _ => first,
    };
    let blend = blend_into(reader, id, node, None);
    let no_row = (!reader.machine.tables.is_empty()).then(|| quote!(#lane.row = 0;));
    quote!(#no_row let play = #play; self.begin(#layer, play, #blend, phase);)
}

pub fn play_row(node: NodeId) -> Ident {
    format_ident!("play_row_{}", node.index())
}

pub fn set_row(reader: &Reader, table: TableId) -> TokenStream {
    let lane = reader.lane();
    let explain = table::explain(table);
    let dwell = reader.machine.tables[table]
        .ranking()
        .and_then(|ranking| ranking.dwell);
    let dwell = dwell
        .zip(reader.machine.layers[reader.layer].dwell)
        .map(|(length, timer)| reader.start_timer(timer, &reader.length(Some(length))));
    quote! {
        #lane.row = row;
        #dwell
        if T::LISTENS {
            self.#explain(row);
        }
    }
}

fn playing_row(reader: &Reader, id: NodeId, node: &Node) -> Option<TokenStream> {
    let Pick::Table { table, .. } = node.clip_set.pick else {
        return None;
    };
    let name = play_row(id);
    let layer = index(reader.layer.index());
    let set_row = set_row(reader, table);
    let first = reader.program.first_play(id);
    let last = node.plays().count() as u32 - 1;
    let (first, miss) = (number(first), number(first + last));
    let blend = blend_into(reader, id, node, Some(quote!(row_blend(row, &*self.n))));
    Some(quote! {
        fn #name(&mut self, row: u32, blend: Option<u32>, phase: Option<(u32, u32)>) {
            #set_row
            let play = match row_draw(row, self.machine.skin()) {
                Some(draw) => #first + draw.pick(self.machine.random.first_mut(), &*self.n),
                None => {
                    self.emit(Event::NoRow { state: self.state(#layer) });
                    #miss
                }
            };
            self.begin(#layer, play, #blend, phase);
        }
    })
}

fn entering(reader: &Reader, id: StateId, state: &State) -> TokenStream {
    let inline = super::tokens::inlining(reader.machine);
    let node = &reader.machine.nodes[state.node];
    let lane = reader.lane();
    let name = enter(id);
    let path = &state.path;
    let arrive = arriving(reader, state.node, node);
    let measure = measuring(reader, node);
    let play = playing(reader, state.node, node);
    let afresh = reader
        .machine
        .is_character()
        .then(|| quote!(#lane.lapped = false;));
    let rearm = node.detour.map(|_| quote!(#lane.detoured = false;));
    // A table sees what `enter` has done.
    let effects = reader.effects(&state.enter);
    let body = if reader.machine.table_of(node).is_some() {
        quote!(#effects #play)
    } else {
        quote!(#play #effects)
    };
    quote! {
        #[doc = #path]
        #inline
        fn #name(&mut self, blend: Option<u32>) {
            #arrive
            #afresh
            #rearm
            self.trace(rt::Trace::Entered { state: #path });
            #measure
            #body
        }
    }
}

fn going(reader: &Reader, id: NodeId, node: &Node) -> TokenStream {
    let inline = super::tokens::inlining(reader.machine);
    let name = go(id);
    let arrive = arriving(reader, id, node);
    let measure = measuring(reader, node);
    let play = playing(reader, id, node);
    quote! {
        #inline
        fn #name(&mut self) {
            let blend: Option<u32> = None;
            #arrive
            #measure
            #play
        }
    }
}

/// One part of leaving a node.
pub struct Leaving(&'static str, fn(&Reader, &Node) -> TokenStream);

/// Runs when its state is left.
pub const EXIT: Leaving = Leaving("exit", |reader, node| {
    reader.effects(&reader.machine.states[node.state].exit)
});

/// Runs whenever its play stops.
pub const WRAP_UP: Leaving = Leaving("wrap_up", |reader, node| {
    let windows = (0..node.windows.len()).map(|place| set_window(reader, node, place, false));
    windows.chain(hand_over_motion(reader, node)).collect()
});

pub fn hand_over_motion(reader: &Reader, node: &Node) -> Option<TokenStream> {
    let applies = node.motion_at_end && reader.layer.index() == 0 && reader.machine.is_character();
    applies.then(|| quote!(self.move_root(0, self.lanes[0].position(PLAYS, &*self.n));))
}

impl Leaving {
    /// Does it for whichever node is current.
    pub fn call(&self, reader: &Reader) -> TokenStream {
        let name = format_ident!("{}_{}", self.0, reader.layer.index());
        quote!(self.#name();)
    }
}

fn leaving(reader: &Reader) -> TokenStream {
    let inline = super::tokens::inlining(reader.machine);
    let methods = [EXIT, WRAP_UP].map(|Leaving(name, part)| {
        let arms = reader
            .machine
            .nodes_in(reader.layer)
            .map(|(id, node)| (index(id.index()), part(reader, node)));
        let arms = arms
            .filter(|(_, code)| !code.is_empty())
            .map(|(id, code)| quote!(#id => { #code }));
        let name = format_ident!("{name}_{}", reader.layer.index());
        let lane = reader.lane();
        quote! {
            #inline
        fn #name(&mut self) {
                match #lane.node { #(#arms)* _ => {} }
            }
        }
    });
    methods.into_iter().collect()
}
