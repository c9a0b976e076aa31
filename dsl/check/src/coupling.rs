//! Which layers can answer one another within one instant.

use super::graph;
use super::prover::Symbol;
use sinew_model::{Effect, Expr, LayerId, Length, Machine};
use std::collections::BTreeSet;

/// For each layer, a number that it shares with those that it both affects and is affected by.
pub fn coupled_layers(machine: &Machine) -> Vec<usize> {
    let uses: Vec<_> = machine
        .layers
        .ids()
        .map(|layer| reads_and_writes(machine, layer))
        .collect();
    let affected = |(_, writes): &(_, BTreeSet<Symbol>)| {
        (0..uses.len())
            .filter(|&other| !writes.is_disjoint(&uses[other].0))
            .collect()
    };
    graph::components(&uses.iter().map(affected).collect())
}

fn reads_and_writes(machine: &Machine, layer: LayerId) -> (BTreeSet<Symbol>, BTreeSet<Symbol>) {
    let mut exprs: Vec<&Expr> = Vec::new();
    let mut effects: Vec<&[Effect]> = Vec::new();
    for (_, node) in machine.nodes_in(layer) {
        let state = &machine.states[node.state];
        effects.extend(
            [&state.enter, &state.exit]
                .into_iter()
                .chain(node.ats.iter().map(|at| &at.effects))
                .map(Vec::as_slice),
        );
        exprs.extend(
            machine
                .table_of(node)
                .into_iter()
                .flat_map(|table| &table.columns)
                .map(|column| &column.expr),
        );
        if let Length::Measured(length) = &node.length {
            exprs.push(length);
        }
    }
    for rule in machine
        .rules
        .values()
        .filter(|rule| machine.layer_of_rule(rule) == layer)
    {
        exprs.extend(rule.guards.iter().map(|guard| &guard.expr));
        effects.push(&rule.effects);
    }

    let mut read = BTreeSet::new();
    let mut written = BTreeSet::from([Symbol::Layer(layer)]);
    for effect in effects.into_iter().flat_map(Effect::flatten) {
        written.extend(writes(effect));
        exprs.extend(effect.operands());
        if matches!(effect, Effect::Move { .. }) {
            read.extend(writes(effect));
        }
    }
    read.extend(exprs.into_iter().flat_map(|expr| reads(machine, expr)));
    (read, written)
}

/// What an expression reads that the machine itself can change.
pub fn reads<'a>(machine: &'a Machine, expr: &'a Expr) -> impl Iterator<Item = Symbol> {
    expr.parts().filter_map(|part| match *part {
        Expr::Var(var) => Some(Symbol::Var(var)),
        Expr::Timer(timer) => Some(Symbol::Timer(timer)),
        Expr::InGroup(group) => Some(Symbol::Layer(machine.groups[group].layer)),
        Expr::InState(state) => Some(Symbol::Layer(machine.layer_of(state))),
        _ => None,
    })
}

pub fn writes(effect: &Effect) -> impl Iterator<Item = Symbol> + use<> {
    let timer = if let Effect::StartTimer(timer, _) = *effect {
        Some(Symbol::Timer(timer))
    } else {
        None
    };
    effect.written().map(Symbol::Var).chain(timer)
}
