//! Which inputs could make a rule fire before the next instant of interest.
//!
//! A *signal* is a test that reads nothing but inputs. Each step works out the signals as bits.
//! After a step in which something happened, the machine keeps a mask of the signals without
//! which no rule of its state can hold, given its variables. One bit above the signals is always
//! set, so a mask of all ones wakes on every step. A character has one more above that, which is
//! in the mask while its root moves.

use super::expr::Reader;
use super::tokens::{index, number};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::{
    Act, Behavior, Expr, Gate, LayerId, Node, Role, RuleId, Task, TaskKind, TimerId,
};
use sinew_runtime::Ending;

const MOST_SIGNALS: usize = 30;

/// In tokens.
const LONGEST_MASK: usize = 64;

pub struct Wake<'a> {
    program: &'a Program,
    /// The code of each signal, and that code as text to tell them apart.
    signals: Vec<(TokenStream, String)>,
    masks: Vec<TokenStream>,
    /// One for each action of the behavior.
    acts: Vec<TokenStream>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reads {
    /// Nothing that changes between instants.
    State,
    Inputs,
    Both,
}

fn reads(expr: &Expr) -> Reads {
    let mut inputs = false;
    let mut state = false;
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

/// A behavior only looks at its timers as a step begins.
fn once_over(timer: TimerId) -> TokenStream {
    let timer = index(timer.index());
    quote!(| (if self.machine.timers[#timer].is_running() { 0 } else { u32::MAX }))
}

/// Splits `expr` into parts that must all hold.
fn conjuncts(expr: Expr, all: &mut Vec<Expr>) {
    match expr {
        Expr::All(parts) => parts.into_iter().for_each(|part| conjuncts(part, all)),
        Expr::Not(inner) => match *inner {
            Expr::Any(parts) => parts
                .into_iter()
                .for_each(|part| conjuncts(part.negated(), all)),
            Expr::All(parts) => all.push(Expr::Any(parts.into_iter().map(Expr::negated).collect())),
            other => all.push(other.negated()),
        },
        other => all.push(other),
    }
}

impl<'a> Wake<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut wake = Self {
            program,
            signals: Vec::new(),
            masks: Vec::new(),
            acts: Vec::new(),
        };
        wake.masks = program
            .machine
            .nodes
            .values()
            .map(|node| wake.of_node(node))
            .collect();
        if let Some(behavior) = &program.machine.behavior {
            wake.acts = vec![TokenStream::new(); behavior.acts.len()];
            wake.of_task(behavior, &behavior.root, &TokenStream::new());
        }
        wake
    }

    pub fn moving(&self) -> u32 {
        u32::from(self.program.machine.is_character()) << (self.signals.len() + 1)
    }

    pub fn bits(&self) -> usize {
        1 + self.signals.len() + usize::from(self.program.machine.is_character())
    }

    /// The signals as a `u32`, from `input` and `n`.
    pub fn signals(&self) -> TokenStream {
        let tests = self.signals.iter().map(|(code, _)| code);
        let bits = (0..self.signals.len()).map(index);
        let always = number(1_u32 << self.signals.len());
        quote!(#always #(| u32::from(#tests) << #bits)*)
    }

    /// The method of `Run` that gives the mask.
    pub fn method(&self) -> TokenStream {
        let inline = super::tokens::inlining(&self.program.machine);
        let machine = &self.program.machine;
        let layers = machine.layers.ids().map(|layer| {
            let arms = machine
                .nodes_in(layer)
                .map(|(id, _)| (index(id.index()), &self.masks[id.index()]));
            let arms = arms
                .filter(|(_, mask)| !mask.is_empty())
                .map(|(id, mask)| quote!(#id => 0 #mask,));
            let lane = Reader::in_step(self.program, layer).lane();
            quote!((match #lane.node { #(#arms)* _ => 0 }))
        });
        let acts = (1..)
            .map(index)
            .zip(&self.acts)
            .map(|(act, mask)| quote!(#act => 0 #mask,));
        let behavior = machine
            .behavior
            .as_ref()
            .map(|_| quote!(| match self.running() { 0 => u32::MAX, #(#acts)* _ => 0 }));
        let moving = number(self.moving());
        let root = machine.is_character().then(
            || quote!(& !#moving | if Machine::is_moving(&self.lanes[0], &*self.n) { #moving } else { 0 }),
        );
        quote! {
            #inline
            fn wake(&self) -> u32 { (#(#layers)|* #behavior) #root }
        }
    }

    /// Works out the mask of each action under `task`. `outer` is for whatever is around that.
    fn of_task(&mut self, behavior: &Behavior, task: &Task, outer: &TokenStream) {
        let reader = Reader::in_step(self.program, LayerId::new(0));
        let mut mask = outer.clone();
        match &task.kind {
            &TaskKind::Act(place) => {
                return self.acts[place] = self.of_act(&behavior.acts[place], outer, &reader);
            }
            TaskKind::Gated(Gate::While(test), _) => {
                mask.extend(self.of_test(test.guard.expr.clone().negated(), &reader))
            }
            TaskKind::List { services, .. } => {
                for &service in services {
                    mask.extend(
                        behavior.services[service]
                            .every
                            .map_or(quote!(| u32::MAX), |(timer, ..)| once_over(timer)),
                    );
                }
            }
            _ => {}
        }
        for child in task.children() {
            // The masks of a large tree repeat one another, and it is unlikely to sleep in any case.
            if mask.clone().into_iter().nth(LONGEST_MASK).is_some() {
                mask = quote!(| u32::MAX);
            }
            self.of_task(behavior, child, &mask);
            for node in child.nodes() {
                if let TaskKind::Gated(Gate::On(test), _) = &node.kind {
                    mask.extend(self.of_test(test.guard.expr.clone(), &reader));
                }
            }
        }
    }

    fn of_act(&mut self, act: &Act, outer: &TokenStream, reader: &Reader) -> TokenStream {
        let machine = reader.machine;
        let layer = index(machine.layer_of(act.state).index());
        let goal = index(act.state.index());
        let terminal = machine.states[act.state].terminal;
        let goes_on = match act.looping && !terminal {
            _ if !act.update.is_empty() => return quote!(| u32::MAX),
            true => {
                quote!(self.progress(#layer, #goal) != rt::Progress::Left && !self.is_spent(#layer))
            }
            false => quote!(self.progress(#layer, #goal) == rt::Progress::Underway),
        };
        let mut mask = quote!(| (if #goes_on { 0 } else { u32::MAX }));
        if !terminal {
            mask.extend(outer.clone());
            mask.extend(act.timeout.map(|timeout| once_over(timeout.timer)));
            mask.extend(
                act.until
                    .as_ref()
                    .map(|until| self.of_test(until.guard.expr.clone(), reader)),
            );
        }
        mask
    }

    /// A run of `| mask`, in which each way for `test` to hold has a signal of its own, to be shared.
    fn of_test(&mut self, test: Expr, reader: &Reader) -> TokenStream {
        let mut parts = Vec::new();
        conjuncts(test.negated(), &mut parts);
        let masks: Vec<_> = parts
            .into_iter()
            .filter_map(|part| self.of_guard(part.negated(), reader))
            .collect();
        quote!(#(| #masks)*)
    }

    /// A run of `| mask`.
    fn of_node(&mut self, node: &Node) -> TokenStream {
        let machine = &self.program.machine;
        let reader = Reader::in_step(self.program, machine.layer_of(node.state));
        let table = machine.table_of(node);
        let is_selector = table.is_none_or(|table| table.ranking().is_none());
        let is_detour = node.role == Role::OneOff && !machine.states[node.state].is_bridge;
        if self
            .program
            .layout
            .has(|field| matches!(field, sinew_lower::layout::Field::Pace(_)))
            || !is_selector
            || is_detour
            || node.detour.is_some()
            || node.follow.is_some()
        {
            return quote!(| u32::MAX);
        }
        let mut mask = self.of_rules(node.urgent.iter().chain(&node.ongoing), &reader);
        if table.is_some_and(|table| !table.columns.is_empty()) && machine.can_switch(node) {
            let lane = reader.lane();
            let terminal = machine.states[node.state].terminal && node.role == Role::Own;
            mask.extend(quote!(| (if #lane.keeps_row(PLAYS, #terminal) { 0 } else { u32::MAX })));
        }
        if node.holds && machine.can_end(node, Ending::Once) && !node.at_end.is_empty() {
            let lane = reader.lane();
            let ended = self.of_rules(&node.at_end, &reader);
            mask.extend(quote!(| (if #lane.head.is_parked() { 0 #ended } else { 0 })));
        }
        mask
    }

    fn of_rules<'r>(
        &mut self,
        rules: impl IntoIterator<Item = &'r RuleId>,
        reader: &Reader,
    ) -> TokenStream {
        let guards = |&rule: &RuleId| {
            Expr::All(
                reader.machine.rules[rule]
                    .guards
                    .iter()
                    .map(|guard| guard.expr.clone())
                    .collect(),
            )
        };
        let masks: Vec<_> = rules
            .into_iter()
            .map(guards)
            .filter_map(|guard| self.of_guard(guard, reader))
            .collect();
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
                let masks: Vec<_> = either
                    .children()
                    .iter()
                    .filter_map(|part| self.of_guard(part.clone(), reader))
                    .collect();
                quote!((0 #(| #masks)*))
            }
            None => quote!(u32::MAX),
        };
        let state: Vec<Expr> = of_kind(Reads::State).cloned().collect();
        let enabled = (!state.is_empty()).then(|| reader.read(&Expr::All(state)));
        Some(enabled.map_or(
            mask.clone(),
            |enabled| quote!((if #enabled { #mask } else { 0 })),
        ))
    }

    fn signal(&mut self, test: &Expr) -> TokenStream {
        let code = Reader::outside_step(self.program).read(test);
        let text = code.to_string();
        let place = self
            .signals
            .iter()
            .position(|(_, known)| *known == text)
            .unwrap_or(self.signals.len());
        if place == MOST_SIGNALS {
            return quote!(u32::MAX);
        }
        if place == self.signals.len() {
            self.signals.push((code, text));
        }
        number(1_u32 << place)
    }
}
