//! Which layers can answer one another within one instant.
//!
//! One layer affects another if it writes something that the other reads. Two layers can only keep
//! each other going if each affects the other, perhaps by way of more. Values are not looked at, so
//! layers may be called coupled that are not, which only gives `instant_cycle` more to follow.

use super::graph;
use sinew_model::{Effect, Expr, LayerId, Length, Machine};

/// Some of the things that a machine itself can change: variables, meters, timers and layers' states.
///
/// The game cannot change an input within an instant, and a request can only be used up.
pub struct Footprint<'a> {
    machine: &'a Machine,
    vars: Vec<bool>,
    meters: Vec<bool>,
    timers: Vec<bool>,
    layers: Vec<bool>,
}

impl<'a> Footprint<'a> {
    pub fn new(machine: &'a Machine) -> Self {
        Self {
            machine,
            vars: vec![false; machine.vars.len()],
            meters: vec![false; machine.meters.len()],
            timers: vec![false; machine.timers.len()],
            layers: vec![false; machine.layers.len()],
        }
    }

    pub fn add_reads(&mut self, expr: &Expr) {
        let machine = self.machine;
        for part in expr.parts() {
            match *part {
                Expr::Var(var) => self.vars[var.index()] = true,
                Expr::Meter(meter) => self.meters[meter.index()] = true,
                Expr::Timer(timer) => self.timers[timer.index()] = true,
                Expr::InGroup(group) => self.layers[machine.groups[group].layer.index()] = true,
                Expr::InState(state) => self.layers[machine.layer_of(state).index()] = true,
                _ => {}
            }
        }
    }

    /// Whatever steers a meter reaches those who read it.
    pub fn add_steering(&mut self) {
        for (id, meter) in self.machine.meters.iter() {
            if self.meters[id.index()] {
                self.add_reads(&meter.target);
                self.add_reads(&meter.amount);
            }
        }
    }

    /// What the effect changes itself, not by way of an effect inside it.
    pub fn add_writes(&mut self, effect: &Effect) {
        for var in effect.written() {
            self.vars[var.index()] = true;
        }
        match effect {
            Effect::StartTimer(timer, _) => self.timers[timer.index()] = true,
            Effect::Adjust { meter, .. } => self.meters[meter.index()] = true,
            _ => {}
        }
    }

    pub fn is_read_by(&self, expr: &Expr) -> bool {
        let machine = self.machine;
        expr.parts().any(|part| match *part {
            Expr::Var(var) => self.vars[var.index()],
            Expr::Meter(meter) => self.meters[meter.index()],
            Expr::Timer(timer) => self.timers[timer.index()],
            Expr::InGroup(group) => self.layers[machine.groups[group].layer.index()],
            Expr::InState(state) => self.layers[machine.layer_of(state).index()],
            _ => false,
        })
    }

    pub fn is_written_by(&self, effect: &Effect) -> bool {
        match effect {
            Effect::StartTimer(timer, _) => self.timers[timer.index()],
            Effect::Adjust { meter, .. } => self.meters[meter.index()],
            _ => effect.written().any(|var| self.vars[var.index()]),
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        let meet = |a: &[bool], b: &[bool]| (0..a.len()).any(|place| a[place] && b[place]);
        meet(&self.vars, &other.vars)
            || meet(&self.meters, &other.meters)
            || meet(&self.timers, &other.timers)
            || meet(&self.layers, &other.layers)
    }
}

/// Whether it reads anything that a [`Footprint`] can hold.
pub fn is_changeable(expr: &Expr) -> bool {
    expr.parts().any(|part| {
        matches!(
            part,
            Expr::Var(_) | Expr::Meter(_) | Expr::Timer(_) | Expr::InGroup(_) | Expr::InState(_)
        )
    })
}

/// For each layer, a number that it shares with those that it both affects and is affected by.
pub fn coupled_layers(machine: &Machine) -> Vec<usize> {
    let mut accesses = Vec::new();
    for layer in machine.layers.ids() {
        accesses.push(Access::of(machine, layer));
    }
    let mut affects = vec![Vec::new(); accesses.len()];
    for writer in 0..accesses.len() {
        for reader in 0..accesses.len() {
            if accesses[writer].writes.overlaps(&accesses[reader].reads) {
                affects[writer].push(reader);
            }
        }
    }
    graph::components(&affects)
}

/// All that one layer reads and writes.
struct Access<'a> {
    reads: Footprint<'a>,
    writes: Footprint<'a>,
}

impl<'a> Access<'a> {
    fn of(machine: &'a Machine, layer: LayerId) -> Self {
        let mut access = Self {
            reads: Footprint::new(machine),
            writes: Footprint::new(machine),
        };
        // Others can watch its state with `in(…)`.
        access.writes.layers[layer.index()] = true;
        for (_, node) in machine.nodes_in(layer) {
            let state = &machine.states[node.state];
            access.add(&state.enter);
            access.add(&state.exit);
            for at in &node.ats {
                access.add(&at.effects);
            }
            if let Some(table) = machine.table_of(node) {
                for column in &table.columns {
                    access.reads.add_reads(&column.expr);
                }
            }
            if let Length::Measured(length) = &node.length {
                access.reads.add_reads(length);
            }
        }
        for rule in machine.rules.values() {
            if machine.layer_of_rule(rule) == layer {
                for guard in &rule.guards {
                    access.reads.add_reads(&guard.expr);
                }
                access.add(&rule.effects);
            }
        }
        access.reads.add_steering();
        access
    }

    fn add(&mut self, effects: &[Effect]) {
        for effect in Effect::flatten(effects) {
            self.writes.add_writes(effect);
            for operand in &effect.operands() {
                self.reads.add_reads(operand);
            }
            // How much is moved depends on both ends.
            if let Effect::Move { .. } = effect {
                self.reads.add_writes(effect);
            }
        }
    }
}
