//! Rules, and the entering and leaving of states.

use super::expr::Reader;
use super::settle::set_window;
use super::tokens::{index, number};
use crate::Program;
use crate::model::{Length, Node, Rule, RuleId, State, StateId, Target, Trigger};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

pub fn name(rule: RuleId) -> Ident {
    format_ident!("rule_{}", rule.index())
}

pub fn enter(state: StateId) -> Ident {
    format_ident!("enter_{}", state.index())
}

pub fn generate(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let layers = machine.layers.ids().map(|layer| leaving(&Reader::in_step(program, layer)));
    let states = machine
        .states
        .iter()
        .map(|(id, state)| entering(&Reader::in_step(program, machine.layer_of(id)), id, state));
    let rules = machine
        .rules
        .iter()
        .map(|(id, rule)| trying(&Reader::in_step(program, machine.layer_of_rule(rule)), id, rule));
    layers.chain(states).chain(rules).collect()
}

fn exit(reader: &Reader, node: &Node) -> TokenStream {
    reader.effects(&reader.machine.states[node.state].exit)
}

fn close_windows(reader: &Reader, node: &Node) -> TokenStream {
    (0..node.windows.len()).map(|place| set_window(reader, node, place, false)).collect()
}

type Leaving = (&'static str, fn(&Reader, &Node) -> TokenStream);

const EXIT: Leaving = ("exit", exit);
const CLOSE_WINDOWS: Leaving = ("close_windows", close_windows);

/// The two parts of leaving whichever node is current.
fn leaving(reader: &Reader) -> TokenStream {
    let methods = [EXIT, CLOSE_WINDOWS].map(|(name, part)| {
        let arms =
            reader.machine.nodes_in(reader.layer).map(|(id, node)| (index(id.index()), part(reader, node)));
        let arms = arms.filter(|(_, code)| !code.is_empty()).map(|(id, code)| quote!(#id => { #code }));
        let (name, lane) = (format_ident!("{name}_{}", reader.layer.index()), reader.lane());
        quote! {
            #[inline]
            fn #name(&mut self) {
                match #lane.node { #(#arms)* _ => {} }
            }
        }
    });
    methods.into_iter().collect()
}

/// A call to one part of leaving, unless the rule's own state has no use for it.
fn leave(reader: &Reader, rule: &Rule, (name, part): Leaving) -> Option<TokenStream> {
    let machine = reader.machine;
    let needed =
        rule.home.is_none_or(|home| !part(reader, &machine.nodes[machine.states[home].node]).is_empty());
    let name = format_ident!("{name}_{}", reader.layer.index());
    needed.then(|| quote!(self.#name();))
}

fn entering(reader: &Reader, id: StateId, state: &State) -> TokenStream {
    let (node, lane) = (&reader.machine.nodes[state.node], reader.lane());
    let (name, path, number_of_node) = (enter(id), &state.path, index(state.node.index()));
    let measure = match &node.length {
        Length::Measured(length) => {
            Some(reader.read(length)).map(|length| quote!(#lane.measured = arith::length(#length);))
        }
        _ => None,
    };
    let first = number(reader.program.first_play(state.node));
    let play = node
        .source
        .weights
        .map(|weights| reader.pick(weights, node.source.takes.len()))
        .map_or(first.clone(), |pick| quote!(#first + #pick));
    let played = (!node.source.takes.is_empty()).then(|| {
        quote! {
            if let Some(clip) = arith::entry(PLAYS, play).clip {
                self.trace(rt::Trace::Played { clip: arith::entry(Clip::all(), clip.into()).name() });
            }
        }
    });
    let effects = reader.effects(&state.enter);
    quote! {
        #[doc = #path]
        #[inline]
        fn #name(&mut self, blend: u32) {
            #lane.node = #number_of_node;
            self.trace(rt::Trace::Entered { state: #path });
            #measure
            let play = #play;
            #lane.begin(play, blend, PLAYS, &*self.n);
            #played
            #effects
        }
    }
}

fn trying(reader: &Reader, id: RuleId, rule: &Rule) -> TokenStream {
    let (name, text) = (name(id), &*rule.text);
    let guards = rule.guards.iter().map(|guard| {
        let (holds, guard) = (reader.operand(&guard.expr), &*guard.text);
        quote! {
            if !#holds {
                self.trace(rt::Trace::Failed { rule: #text, guard: #guard });
                return false;
            }
        }
    });
    let draw = rule
        .weights
        .map(|weights| reader.pick(weights, rule.targets.len()))
        .map(|pick| quote!(let choice = #pick;));
    // The effects are written once, between the parts that depend on the choice.
    let by_choice = |code: &dyn Fn(&Target) -> TokenStream| match &rule.targets[..] {
        [only] => code(only),
        several => {
            let arms = several.iter().enumerate().map(|(place, target)| (index(place), code(target)));
            let arms: Vec<_> = arms
                .filter(|(_, code)| !code.is_empty())
                .map(|(place, code)| quote!(#place => { #code }))
                .collect();
            if arms.is_empty() { quote!() } else { quote!(match choice { #(#arms)* _ => {} }) }
        }
    };
    let exit = by_choice(&|target| target.state.and(leave(reader, rule, EXIT)).unwrap_or_default());
    let (effects, arrive) =
        (reader.effects(&rule.effects), by_choice(&|target| arrival(reader, rule, target)));
    let consumed = rule.consumes.iter().map(|request| index(request.index()));
    quote! {
        #[doc = #text]
        #[inline]
        fn #name(&mut self) -> bool {
            #(#guards)*
            self.trace(rt::Trace::Fired { rule: #text });
            #draw
            #exit
            #effects
            #arrive
            #(self.requests[#consumed] = rt::Buffer::EMPTY;)*
            true
        }
    }
}

fn arrival(reader: &Reader, rule: &Rule, target: &Target) -> TokenStream {
    match (target.state, rule.trigger) {
        (Some(state), _) => {
            let (close, enter) = (leave(reader, rule, CLOSE_WINDOWS), enter(state));
            let blend = reader.length(rule.blend.or(reader.machine.states[state].blend));
            quote!(#close self.#enter(#blend);)
        }
        (None, Trigger::End) => {
            let (lane, layer) = (reader.lane(), index(reader.layer.index()));
            quote! {
                let timeline = #lane.timeline(PLAYS, &*self.n);
                #lane.run_on(&timeline);
                self.trace(rt::Trace::Wrapped { state: self.state(#layer).name() });
            }
        }
        (None, _) => quote!(),
    }
}
