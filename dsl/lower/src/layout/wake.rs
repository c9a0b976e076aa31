//! Which inputs could make a rule fire before the next instant of interest.
//!
//! A *signal* is a test that reads nothing but inputs. Each step works out the signals as bits.
//! After a step in which something happened, the item keeps a mask of the signals without which no
//! rule of its state can hold, given its variables. It sleeps while no signal in the mask is set.
//!
//! Some things read the inputs in a way that no signal stands for. Alone, an item then has to look
//! in every step. A crowd remembers those inputs, which are *watched*, and waits for one to change.
//!
//! A mask may hold too much, which only costs time. One that holds too little loses a rule, so
//! whatever is in doubt is [`Mask::Always`].

use super::Flow;
use super::field::keeps_up;
use super::watched::Watched;
use sinew_model::{
    Act, Behavior, Comparison, Expr, Form, Gate, Machine, Node, Role, RuleId, Task, TaskKind,
    TimerId,
};
use sinew_runtime::{Ending, Fingerprint, arith};
use std::hash::{Hash, Hasher};

/// With the bit that is always set and the one for root motion, they fill a word. An item that
/// flows has one less.
const MOST_SIGNALS: usize = 30;
/// The masks of a large tree repeat one another, and it is unlikely to sleep in any case.
const MOST_INHERITED: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Wake {
    /// The test for each bit, from the lowest. The bit above them is always set.
    pub signals: Vec<Expr>,
    /// For each node, the parts of its mask.
    pub nodes: Vec<Vec<Mask>>,
    /// The same for each `act`, while it is running.
    pub acts: Vec<Vec<Mask>>,
    /// Whether one more bit is in the mask while the root moves.
    pub has_root_motion: bool,
    /// Whether one more is in it while steps have to be steered.
    pub flows: bool,
    /// What the meters and latches add, in every state.
    pub aims: Vec<Mask>,
    pub watched: Watched,
}

/// Some of the bits of a wake mask.
#[derive(Clone, Debug)]
pub enum Mask {
    /// All of them, and so the one that is always set.
    Always,
    /// Only the one that is always set, which in a crowd means that a watched input has changed.
    Change,
    /// The one that steers each step, and settles none. In a crowd it means the same.
    Steering,
    Signal(usize),
    /// These, if the condition holds as the item goes to sleep. It cannot change until that wakes.
    If(Condition, Vec<Mask>),
}

#[derive(Clone, Debug)]
pub enum Condition {
    /// It reads no input, or else a signal stands for its turning.
    Holds(Expr),
    /// The layer rests on its last frame, where its `end` rules are still tried.
    Parked,
    /// The layer's selector may give it another row.
    RowIsOpen { terminal: bool },
    /// A behavior only looks at its timers as a step begins.
    TimerIsOver(TimerId),
    /// The running `act` has something to do about its state.
    ActIsDue,
}

impl Wake {
    pub(super) fn new(machine: &Machine, flow: &Flow) -> Self {
        let mut builder = Builder {
            machine,
            digests: Vec::new(),
            is_in_behavior: false,
            wake: Self {
                has_root_motion: machine.is_character(),
                flows: flow.is_used,
                ..Self::default()
            },
        };
        // A sleeping playhead runs in real time, and such a pace may not be that.
        let is_paced = keeps_up(machine);
        for node in machine.nodes.values() {
            let mask = builder.of_node(node, is_paced);
            builder.wake.nodes.push(mask);
        }
        builder.wake.aims = builder.of_aims(flow);
        builder.is_in_behavior = true;
        if let Some(behavior) = &machine.behavior {
            builder.wake.acts = vec![Vec::new(); behavior.acts.len()];
            builder.of_task(behavior, &behavior.root, &[]);
        }
        builder.wake
    }

    /// Whether a crowd can let it sleep where it would not alone.
    pub fn naps(&self) -> bool {
        self.flows || self.has_root_motion || self.watched.is_awaited
    }

    /// The width of a mask.
    pub fn bits(&self) -> usize {
        self.steering_bit() + usize::from(self.flows)
    }

    /// The place of [`Mask::Steering`].
    pub fn steering_bit(&self) -> usize {
        self.signals.len() + 1 + usize::from(self.has_root_motion)
    }
}

struct Builder<'a> {
    machine: &'a Machine,
    /// One for each signal, so that rules which make the same test share a bit.
    digests: Vec<u64>,
    /// A behavior is not told of crossings, so it has to look at a meter in every step.
    is_in_behavior: bool,
    wake: Wake,
}

impl Builder<'_> {
    fn of_node(&mut self, node: &Node, is_paced: bool) -> Vec<Mask> {
        let machine = self.machine;
        let state = &machine.states[node.state];
        let table = machine.table_of(node);
        // These read inputs that no signal stands for.
        let is_ranked = table.is_some_and(|table| table.ranking().is_some());
        let is_detour = node.role == Role::OneOff && !state.is_bridge;
        if node.follow.is_some() {
            return vec![Mask::Always];
        } else if is_paced || is_ranked || is_detour || node.detour.is_some() {
            return vec![self.wake.watched.of_node(machine, node)];
        }
        let mut mask = self.of_rules(&node.urgent);
        mask.append(&mut self.of_rules(&node.ongoing));
        if let Some(table) = table
            && !table.columns.is_empty()
            && machine.can_switch(node)
        {
            let terminal = state.terminal && node.role == Role::Own;
            let change = self.wake.watched.of_table(table);
            mask.push(Mask::If(Condition::RowIsOpen { terminal }, vec![change]));
        }
        if let Some(rate) = &node.rate {
            self.of_rate(&rate.expr, &mut mask);
        }
        if node.holds && machine.can_end(node, Ending::Once) && !node.at_end.is_empty() {
            mask.push(Mask::If(Condition::Parked, self.of_rules(&node.at_end)));
        }
        mask
    }

    /// Alone, a sleeping playhead runs in real time, so the node sleeps only while its rate is 1.
    fn of_rate(&mut self, rate: &Expr, mask: &mut Vec<Mask>) {
        let change = self.wake.watched.of_rate(rate);
        if matches!(change, Mask::Always) {
            return mask.push(change);
        }
        let sides = Box::new([rate.clone(), Expr::Fixed(arith::ONE)]);
        let differs = Expr::Compare(Comparison::NotEqual, sides);
        let mut until_it_differs = Vec::new();
        self.of_guard(&differs, true, &change, &mut until_it_differs);
        let is_normal = Condition::Holds(differs.clone().negated());
        mask.push(Mask::If(is_normal, until_it_differs));
        mask.push(Mask::If(Condition::Holds(differs), vec![change]));
    }

    fn of_aims(&mut self, flow: &Flow) -> Vec<Mask> {
        let machine = self.machine;
        let mut mask = Vec::new();
        for meter in machine.meters.values() {
            for expr in [&meter.target, &meter.amount, &meter.per] {
                self.of_change(expr, &mut mask);
            }
        }
        for latch in &flow.latches {
            self.of_change(latch, &mut mask);
        }
        // A space is steered for as long as it plays, but the game is only asked at an instant.
        for space in machine.spaces.values() {
            for parameter in &space.parameters {
                if let Mask::Always = self.wake.watched.of(parameter) {
                    mask.push(Mask::Always);
                }
            }
        }
        mask
    }

    /// Wakes when the inputs may have changed what `expr` comes to.
    fn of_change(&mut self, expr: &Expr, mask: &mut Vec<Mask>) {
        match (reads(expr), expr) {
            (Reads::State, _) => {}
            (_, Expr::Extern(_)) => mask.push(Mask::Always),
            (Reads::Inputs, _) if self.machine.form_of(expr) == Form::Bool => {
                for (now, later) in [
                    (expr.clone(), expr.clone().negated()),
                    (expr.clone().negated(), expr.clone()),
                ] {
                    mask.push(Mask::If(Condition::Holds(now), vec![self.signal(later)]));
                }
            }
            _ if expr.children().is_empty() => {
                self.wake.watched.of(expr);
                mask.push(Mask::Steering);
            }
            _ => {
                for child in expr.children() {
                    self.of_change(child, mask);
                }
            }
        }
    }

    fn of_rules(&mut self, rules: &[RuleId]) -> Vec<Mask> {
        let mut mask = Vec::new();
        for &rule in rules {
            let rule = &self.machine.rules[rule];
            let mut parts = Vec::new();
            for guard in &rule.guards {
                split(&guard.expr, true, &mut parts);
            }
            // Its inputs are watched only if that turns out to be needed.
            let change = Watched::default().of_rule(rule);
            let first = mask.len();
            self.of_all(parts, &change, &mut mask);
            if awaits_change(&mask[first..]) {
                self.wake.watched.of_rule(rule);
            }
        }
        mask
    }

    /// Works out the mask of each `act` under `task`. `outer` is for whatever is around that.
    fn of_task(&mut self, behavior: &Behavior, task: &Task, outer: &[Mask]) {
        let mut mask = outer.to_vec();
        match &task.kind {
            &TaskKind::Act(place) => {
                self.wake.acts[place] = self.of_act(&behavior.acts[place], outer);
            }
            TaskKind::Gated(Gate::While(test), _) => {
                self.of_test(&test.guard.expr, false, &mut mask);
            }
            TaskKind::List { services, .. } => {
                for &service in services {
                    mask.push(match behavior.services[service].every {
                        Some((timer, ..)) => always_if(Condition::TimerIsOver(timer)),
                        None => Mask::Always,
                    });
                }
            }
            _ => {}
        }
        for child in task.children() {
            if mask.len() > MOST_INHERITED {
                mask = vec![Mask::Always];
            }
            self.of_task(behavior, child, &mask);
            // An `on` pre-empts whatever comes after it.
            for inner in child.nodes() {
                if let TaskKind::Gated(Gate::On(test), _) = &inner.kind {
                    self.of_test(&test.guard.expr, true, &mut mask);
                }
            }
        }
    }

    fn of_act(&mut self, act: &Act, outer: &[Mask]) -> Vec<Mask> {
        if !act.update.is_empty() {
            return vec![Mask::Always];
        }
        let mut mask = vec![always_if(Condition::ActIsDue)];
        // Nothing but its end stops an `act` of a terminal state.
        if self.machine.states[act.state].terminal {
            return mask;
        }
        mask.extend_from_slice(outer);
        if let Some(timeout) = act.timeout {
            mask.push(always_if(Condition::TimerIsOver(timeout.timer)));
        }
        if let Some(until) = &act.until {
            self.of_test(&until.guard.expr, true, &mut mask);
        }
        mask
    }

    /// Wakes when `test` comes out as `wanted`. Each way for that has its own signal, to be shared.
    fn of_test(&mut self, test: &Expr, wanted: bool, mask: &mut Vec<Mask>) {
        let mut obstacles = Vec::new();
        split(test, !wanted, &mut obstacles);
        for obstacle in &obstacles {
            // It runs before the rules, so it may have news even if the inputs are the same.
            self.of_guard(obstacle, false, &Mask::Always, mask);
        }
    }

    fn of_guard(&mut self, guard: &Expr, wanted: bool, otherwise: &Mask, mask: &mut Vec<Mask>) {
        let mut parts = Vec::new();
        split(guard, wanted, &mut parts);
        self.of_all(parts, otherwise, mask);
    }

    /// Adds bits of which one is set whenever all the parts hold. It adds none if they cannot, and
    /// `otherwise` where they read inputs that no signal can stand for.
    fn of_all(&mut self, parts: Vec<Expr>, otherwise: &Mask, mask: &mut Vec<Mask>) {
        let mut fallback = &Mask::Always;
        let mut of_inputs = Vec::new();
        let mut of_state = Vec::new();
        let mut either = None;
        for part in parts {
            // A press wakes the item by itself, and without a buffer it is gone by the next step.
            if let Expr::Request(id) | Expr::Pending(id) = part
                && self.machine.requests[id].buffer.is_none()
            {
                return;
            }
            let reads = if self.is_in_behavior && part.reads_moving() {
                Reads::Both
            } else {
                reads(&part)
            };
            match (reads, part) {
                (Reads::Inputs, part) => of_inputs.push(part),
                (Reads::State, part) => of_state.push(part),
                (Reads::Both, Expr::Any(ways)) => either = either.or(Some(ways)),
                // All must hold, so leaving one out can only wake it more often.
                (Reads::Both, _) => fallback = otherwise,
            }
        }
        let mut bits = Vec::new();
        match either {
            _ if !of_inputs.is_empty() => bits.push(self.signal(all_of(of_inputs))),
            Some(ways) => {
                for way in &ways {
                    self.of_guard(way, true, otherwise, &mut bits);
                }
            }
            None => bits.push(fallback.clone()),
        }
        if of_state.is_empty() {
            mask.append(&mut bits);
        } else {
            mask.push(Mask::If(Condition::Holds(all_of(of_state)), bits));
        }
    }

    fn signal(&mut self, test: Expr) -> Mask {
        let mut digest = Fingerprint::default();
        test.hash(&mut digest);
        let digest = digest.finish();
        if let Some(known) = self.digests.iter().position(|&known| known == digest) {
            return Mask::Signal(known);
        } else if self.digests.len() == MOST_SIGNALS - usize::from(self.wake.flows) {
            return Mask::Always;
        }
        self.digests.push(digest);
        self.wake.signals.push(test);
        Mask::Signal(self.digests.len() - 1)
    }
}

fn always_if(condition: Condition) -> Mask {
    Mask::If(condition, vec![Mask::Always])
}

fn awaits_change(masks: &[Mask]) -> bool {
    masks.iter().any(|mask| match mask {
        Mask::If(_, inner) => awaits_change(inner),
        _ => matches!(mask, Mask::Change),
    })
}

fn all_of(mut parts: Vec<Expr>) -> Expr {
    match parts.len() {
        1 => parts.remove(0),
        _ => Expr::All(parts),
    }
}

#[derive(Clone, Copy)]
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
            // Only the game knows when its answer changes.
            Expr::Extern(_) => return Reads::Both,
            Expr::Input(_) | Expr::Component(..) | Expr::Magnitude(_) => inputs = true,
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

/// Adds the parts that must all hold for `expr` to come out as `wanted`.
fn split(expr: &Expr, wanted: bool, all: &mut Vec<Expr>) {
    match (expr, wanted) {
        (Expr::Not(inner), _) => split(inner, !wanted, all),
        (Expr::All(parts), true) | (Expr::Any(parts), false) => {
            for part in parts {
                split(part, wanted, all);
            }
        }
        (Expr::All(parts), false) => {
            let mut ways = Vec::new();
            for part in parts {
                ways.push(part.clone().negated());
            }
            all.push(Expr::Any(ways));
        }
        (_, true) => all.push(expr.clone()),
        (_, false) => all.push(expr.clone().negated()),
    }
}
