//! Rules.

use super::expr::Reader;
use super::node::{self, EXIT, WRAP_UP};
use super::tokens::index;
use super::travel;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::{Rule, RuleId, Target, Trigger};

pub fn name(rule: RuleId) -> Ident {
    format_ident!("rule_{}", rule.index())
}

pub fn generate(program: &Program) -> TokenStream {
    let machine = &program.machine;
    // Most states have nothing to wrap up, and their rules need not ask.
    let mut wraps_up = vec![false; machine.states.len()];
    machine.nodes.values().for_each(|node| {
        wraps_up[node.state.index()] |= !node.windows.is_empty() || node.motion_at_end
    });
    let rules = machine.rules.iter().map(|(id, rule)| {
        trying(
            &Reader::in_step(program, machine.layer_of_rule(rule)),
            id,
            rule,
            rule.home.is_none_or(|home| wraps_up[home.index()]),
        )
    });
    rules.collect()
}

fn trying(reader: &Reader, id: RuleId, rule: &Rule, wraps_up: bool) -> TokenStream {
    let inline = super::tokens::inlining(reader.machine);
    let name = name(id);
    let text = &*rule.text;
    let guards = rule.guards.iter().map(|guard| {
        let holds = reader.operand(&guard.expr);
        let guard = &*guard.text;
        quote! {
            if !#holds {
                self.failed(#text, #guard);
                return false;
            }
        }
    });
    let fired = (!text.is_empty()).then(|| quote!(self.trace(rt::Trace::Fired { rule: #text });));
    let body = if reader.machine.ends_bridge(rule) {
        travel::off_bridge(reader)
    } else {
        transition(reader, rule, wraps_up)
    };
    let consumed = rule.consumes.iter().map(|request| index(request.index()));
    let stir = reader.stir();
    quote! {
        #inline
        fn #name(&mut self) -> bool {
            #(#guards)*
            #fired
            #body
            #(self.requests[#consumed] = rt::Buffer::EMPTY;)*
            #stir
            true
        }
    }
}

fn transition(reader: &Reader, rule: &Rule, wraps_up: bool) -> TokenStream {
    let draw = rule
        .weights
        .map(|weights| reader.pick(weights, rule.targets.len()))
        .map(|pick| quote!(let choice = #pick;));
    // The effects are written once, between the parts that depend on the choice.
    let by_choice = |code: &dyn Fn(&Target) -> Option<TokenStream>| match &rule.targets[..] {
        [only] => code(only),
        several => {
            let arms = several
                .iter()
                .enumerate()
                .filter_map(|(place, target)| Some((index(place), code(target)?)));
            let arms: Vec<_> = arms
                .map(|(place, code)| quote!(#place => { #code }))
                .collect();
            (!arms.is_empty()).then(|| quote!(match choice { #(#arms)* _ => {} }))
        }
    };
    let exits = rule
        .home
        .is_none_or(|home| !reader.machine.states[home].exit.is_empty());
    let exit = by_choice(&|target| (exits && target.state.is_some()).then(|| EXIT.call(reader)));
    let effects = reader.effects(&rule.effects);
    let wrap_up = wraps_up.then(|| WRAP_UP.call(reader));
    let arrive = by_choice(&|target| match (target.state, target.node) {
        (Some(state), _) => {
            let blend = rule
                .blend
                .map(|blend| reader.length(Some(blend)))
                .map_or(quote!(None), |blend| quote!(Some(#blend)));
            let travel = travel::to_known(reader, state, &blend);
            Some(quote!(#wrap_up #travel))
        }
        (None, Some(next)) => Some(node::go(next)).map(|go| quote!(#wrap_up self.#go();)),
        (None, None) => (rule.trigger == Trigger::End).then(|| wrap(reader)),
    });
    quote!(#draw #exit #effects #arrive)
}

fn wrap(reader: &Reader) -> TokenStream {
    let lane = reader.lane();
    let layer = index(reader.layer.index());
    quote! {
        let timeline = #lane.timeline(PLAYS, &*self.n);
        #lane.run_on(&timeline);
        self.trace(rt::Trace::Wrapped { state: self.state(#layer).name() });
    }
}
