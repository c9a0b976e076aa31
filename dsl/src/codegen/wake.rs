//! Which inputs could make a rule fire before the next instant of interest.
//!
//! A *signal* is a test that reads nothing but inputs. Each step works out the signals as bits.
//! After a step in which something happened, the machine keeps a mask of the signals without
//! which no rule of its state can hold, given its variables. One bit above the signals is always
//! set, so a mask of all ones wakes on every step.

use super::expr::Reader;
use super::tokens::{index, number};
use crate::Program;
use crate::model::{Expr, Node, RuleId};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_runtime::Ending;

const MOST_SIGNALS: usize = 31;

pub struct Wake<'a> {
    program: &'a Program,
    /// The code of each signal, and that code as text to tell them apart.
    signals: Vec<(TokenStream, String)>,
    masks: Vec<TokenStream>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reads {
    /// Nothing that changes between instants.
    State,
    Inputs,
    Both,
}

fn reads(expr: &Expr) -> Reads {
    let (mut inputs, mut state) = (false, false);
    for part in expr.parts() {
        match part {
            Expr::Extern(_) => return Reads::Both,
            Expr::Input(_) | Expr::Component(..) => inputs = true,
            Expr::Bool(_) | Expr::Variant(..) | Expr::Number(_) | Expr::Fixed(_) => {}
            _ => state |= part.children().is_empty(),
        }
    }
    match (inputs, state) {
        (false, _) => Reads::State,
        (true, false) => Reads::Inputs,
        (true, true) => Reads::Both,
    }
}

/// Splits `expr` into parts that must all hold.
fn conjuncts(expr: Expr, all: &mut Vec<Expr>) {
    match expr {
        Expr::All(parts) => parts.into_iter().for_each(|part| conjuncts(part, all)),
        Expr::Not(inner) => match *inner {
            Expr::Any(parts) => parts.into_iter().for_each(|part| conjuncts(part.negated(), all)),
            Expr::All(parts) => all.push(Expr::Any(parts.into_iter().map(Expr::negated).collect())),
            other => all.push(other.negated()),
        },
        other => all.push(other),
    }
}

impl<'a> Wake<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut wake = Self { program, signals: Vec::new(), masks: Vec::new() };
        wake.masks = program.machine.nodes.values().map(|node| wake.of_node(node)).collect();
        wake
    }

    pub fn bits(&self) -> usize {
        1 + self.signals.len()
    }

    /// The signals as a `u32`, from `input` and `n`.
    pub fn signals(&self) -> TokenStream {
        let (tests, bits) = (self.signals.iter().map(|(code, _)| code), (0..self.signals.len()).map(index));
        let always = number(1_u32 << self.signals.len());
        quote!(#always #(| u32::from(#tests) << #bits)*)
    }

    /// The method of `Run` that gives the mask.
    pub fn method(&self) -> TokenStream {
        let machine = &self.program.machine;
        let layers = machine.layers.ids().map(|layer| {
            let arms = machine.nodes_in(layer).map(|(id, _)| (index(id.index()), &self.masks[id.index()]));
            let arms = arms.filter(|(_, mask)| !mask.is_empty()).map(|(id, mask)| quote!(#id => 0 #mask,));
            let lane = Reader::in_step(self.program, layer).lane();
            quote!((match #lane.node { #(#arms)* _ => 0 }))
        });
        quote! {
            #[inline]
            fn wake(&self) -> u32 {
                #(#layers)|*
            }
        }
    }

    /// A run of `| mask`.
    fn of_node(&mut self, node: &Node) -> TokenStream {
        let machine = &self.program.machine;
        let reader = Reader::in_step(self.program, machine.layer_of(node.state));
        if machine.table_of(node).is_some() || node.detour.is_some() || node.follow.is_some() {
            return quote!(| u32::MAX);
        }
        let mut mask = self.of_rules(node.urgent.iter().chain(&node.ongoing), &reader);
        if node.holds && machine.can_end(node, Ending::Once) && !node.at_end.is_empty() {
            let (lane, ended) = (reader.lane(), self.of_rules(&node.at_end, &reader));
            mask.extend(quote!(| (if #lane.head.is_parked() { 0 #ended } else { 0 })));
        }
        mask
    }

    fn of_rules<'r>(&mut self, rules: impl IntoIterator<Item = &'r RuleId>, reader: &Reader) -> TokenStream {
        let guards = |&rule: &RuleId| {
            Expr::All(reader.machine.rules[rule].guards.iter().map(|guard| guard.expr.clone()).collect())
        };
        let masks: Vec<_> =
            rules.into_iter().map(guards).filter_map(|guard| self.of_guard(guard, reader)).collect();
        quote!(#(| #masks)*)
    }

    /// A mask that has a set signal whenever `guard` holds, or `None` if it cannot hold.
    fn of_guard(&mut self, guard: Expr, reader: &Reader) -> Option<TokenStream> {
        let mut parts = Vec::new();
        conjuncts(guard, &mut parts);
        // A press wakes the machine by itself, and without a buffer it is gone by the next step.
        let is_gone = |part: &Expr| matches!(part, Expr::Request(id) | Expr::Pending(id) if reader.machine.requests[*id].buffer.is_none());
        if parts.iter().any(is_gone) {
            return None;
        }
        let of_kind = |kind| parts.iter().filter(move |part| reads(part) == kind);
        let inputs: Vec<Expr> = of_kind(Reads::Inputs).cloned().collect();
        let mask = match of_kind(Reads::Both).find(|part| matches!(part, Expr::Any(_))) {
            _ if !inputs.is_empty() => self.signal(&Expr::All(inputs)),
            Some(either) => {
                let masks: Vec<_> =
                    either.children().iter().filter_map(|part| self.of_guard(part.clone(), reader)).collect();
                quote!((0 #(| #masks)*))
            }
            None => quote!(u32::MAX),
        };
        let state: Vec<Expr> = of_kind(Reads::State).cloned().collect();
        let enabled = (!state.is_empty()).then(|| reader.read(&Expr::All(state)));
        Some(enabled.map_or(mask.clone(), |enabled| quote!((if #enabled { #mask } else { 0 }))))
    }

    fn signal(&mut self, test: &Expr) -> TokenStream {
        let code = Reader::outside_step(self.program).read(test);
        let text = code.to_string();
        let place = self.signals.iter().position(|(_, known)| *known == text).unwrap_or(self.signals.len());
        if place == MOST_SIGNALS {
            return quote!(u32::MAX);
        }
        if place == self.signals.len() {
            self.signals.push((code, text));
        }
        number(1_u32 << place)
    }
}
