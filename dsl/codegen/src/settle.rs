//! What each node does at an instant of interest, in the order that the language fixes.

use super::expr::Reader;
use super::tokens::{index, number, upper};
use super::{node, rule, switch, travel};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::{Cue, LayerId, MarkId, Node, NodeId, Role, RuleId};
use sinew_runtime::Ending;
use std::collections::BTreeSet;

pub fn name(layer: LayerId) -> Ident {
    format_ident!("settle_{}", layer.index())
}

pub fn generate(program: &Program) -> TokenStream {
    program
        .machine
        .layers
        .ids()
        .map(|layer| of_layer(&Reader::in_step(program, layer)))
        .collect()
}

fn of_layer(reader: &Reader) -> TokenStream {
    let inline = super::tokens::inlining(reader.machine);
    let machine = reader.machine;
    let lane = reader.lane();
    let name = name(reader.layer);

    let arms = machine.nodes_in(reader.layer).map(|(id, node)| {
        let body = of_node(reader, id, node);
        let id = index(id.index());
        quote!(#id => { #body })
    });
    quote! {
        #inline
        fn #name(&mut self) -> bool {
            let n = self.n;

            for _ in 0..rt::SETTLE_LIMIT {
                match #lane.node { #(#arms)* _ => {} }
                return true;
            }
            false
        }
    }
}

fn try_each(rules: &[RuleId]) -> Option<TokenStream> {
    let names = rules.iter().map(|&id| rule::name(id));
    (!rules.is_empty()).then(|| quote!(if #(self.#names())||* { continue; }))
}

fn of_node(reader: &Reader, id: NodeId, node: &Node) -> TokenStream {
    let machine = reader.machine;
    let lane = reader.lane();
    let timeline = if node.plays().count() == 1 {
        let play = number(reader.program.first_play(id));
        quote!(PLAYS[#play].timeline(&*n, #lane.measured))
    } else {
        quote!(#lane.timeline(PLAYS, &*n))
    };
    let cues = cues(reader, node);
    let urgent = try_each(&node.urgent);
    let start = start(reader, node);
    let ending =
        (machine.can_end(node, Ending::Once) || machine.can_end(node, Ending::Loop)).then(|| {
            let lapped = (node.role == Role::Own && machine.behavior.is_some())
                .then(|| quote!(#lane.lapped = true;));
            let hand_over = node::hand_over_motion(reader, node)
                .map(|code| quote!(if timeline.play().ending == rt::Ending::Loop { #code }));
            let rules = try_each(&node.at_end);
            let path = &machine.states[node.state].path;
            quote! {
                if #lane.has_ended(&timeline) {
                    #lapped
                    #rules
                    #hand_over
                    if #lane.run_on(&timeline) {
                        self.trace(rt::Trace::Wrapped { state: #path });
                        continue;
                    }
                }
            }
        });
    let obey = machine.is_weapon().then(|| {
        quote!(if HELD && self.order != rt::Order::Keep && self.obey() {
            continue;
        })
    });
    let answer = travel::answer(reader);
    let ongoing = try_each(&node.ongoing);
    let switch = switch::generate(reader, id, node);
    quote!(let timeline = #timeline; #cues #urgent #obey #start #answer #ending #ongoing #switch)
}

fn cues(reader: &Reader, node: &Node) -> Option<TokenStream> {
    let machine = reader.machine;
    let lane = reader.lane();
    let windows =
        (0..node.windows.len()).flat_map(|window| [Cue::Open(window), Cue::Close(window)]);
    let marks = node
        .clip_set
        .takes
        .iter()
        .flat_map(|take| &machine.clips[take.clip].marks)
        .map(|mark| mark.mark);
    let marks = marks
        .collect::<BTreeSet<MarkId>>()
        .into_iter()
        .map(Cue::Mark);
    let arms = windows
        .chain((0..node.ats.len()).map(Cue::At))
        .chain(marks)
        .map(|cue| {
            let code = match cue {
                Cue::Open(place) => set_window(reader, node, place, true),
                Cue::Close(place) => set_window(reader, node, place, false),
                Cue::At(place) => reader
                    .effects(&node.ats[place].effects)
                    .into_iter()
                    .chain(reader.stir().into_iter().flatten())
                    .collect(),
                Cue::Mark(mark) => {
                    let name = upper(&machine.marks[mark].0);
                    quote!(self.emit(Event::Mark(Mark::#name));)
                }
            };
            let number = number(node.cue_number(cue));
            quote!(#number => { #code })
        });
    let arms: Vec<_> = arms.collect();
    (!arms.is_empty()).then(
        || quote!(while let Some(cue) = #lane.head.take_cue(&timeline) { match cue { #(#arms)* _ => {} } }),
    )
}

pub fn set_window(reader: &Reader, node: &Node, place: usize, open: bool) -> TokenStream {
    let name = upper(&reader.machine.windows[node.windows[place].window].0);
    let lane = reader.lane();
    let place = index(place);
    let event = if open {
        quote!(WindowOpened)
    } else {
        quote!(WindowClosed)
    };
    quote!(if #lane.set_window(#place, #open) { self.emit(Event::#event(Window::#name)); })
}

/// A start from Rust that this node does not allow stays waiting, and is refused as `Busy`.
fn start(reader: &Reader, node: &Node) -> Option<TokenStream> {
    let allowed = reader
        .machine
        .starts
        .iter()
        .enumerate()
        .filter(|(_, start)| start.origins.contains(&node.state));
    let arms = allowed.map(|(place, start)| {
        let place = index(place + 1);
        let rule = rule::name(start.rule);
        quote! {
            #place => {
                if self.#rule() {
                    self.machine.bits.set(START, 0);
                    continue;
                }
                self.refuse_start(rt::Refusal::GuardFailed);
            }
        }
    });
    let arms: Vec<_> = arms.collect();
    (!arms.is_empty()).then(|| quote!(match self.machine.bits.get(START) { #(#arms)* _ => {} }))
}
