//! Which layers can answer one another within one instant.

use super::graph;
use super::prover::Symbol;
use crate::model::{Effect, Expr, LayerId, Length, Machine};
use std::collections::BTreeSet;

/// For each layer, a number that it shares with those that it both affects and is affected by.
pub fn coupled_layers(machine: &Machine) -> Vec<usize> {
    let uses: Vec<_> = machine.layers.ids().map(|layer| reads_and_writes(machine, layer)).collect();
    let affected = |(_, writes): &(_, BTreeSet<Symbol>)| {
        (0..uses.len()).filter(|&other| !writes.is_disjoint(&uses[other].0)).collect()
    };
    graph::components(&uses.iter().map(affected).collect())
}

fn reads_and_writes(machine: &Machine, layer: LayerId) -> (BTreeSet<Symbol>, BTreeSet<Symbol>) {
    let (mut exprs, mut effects): (Vec<&Expr>, Vec<&[Effect]>) = (Vec::new(), Vec::new());
    for (_, node) in machine.nodes_in(layer) {
        let state = &machine.states[node.state];
        effects.extend(
            [&state.enter, &state.exit]
                .into_iter()
                .chain(node.ats.iter().map(|at| &at.effects))
                .map(Vec::as_slice),
        );
        exprs.extend(
            machine.table_of(node).into_iter().flat_map(|table| &table.columns).map(|column| &column.expr),
        );
        if let Length::Measured(length) = &node.length {
            exprs.push(length);
        }
    }
    for rule in machine.rules.values().filter(|rule| machine.layer_of_rule(rule) == layer) {
        exprs.extend(rule.guards.iter().map(|guard| &guard.expr));
        effects.push(&rule.effects);
    }

    let (mut reads, mut writes) = (BTreeSet::new(), BTreeSet::from([Symbol::Layer(layer)]));
    for effect in effects.into_iter().flat_map(Effect::flatten) {
        match effect {
            Effect::Assign { var, value, .. } => {
                writes.insert(Symbol::Var(*var));
                exprs.push(value);
            }
            Effect::Move { amount, from, to } => {
                [&mut reads, &mut writes]
                    .into_iter()
                    .for_each(|set| set.extend([Symbol::Var(*from), Symbol::Var(*to)]));
                exprs.push(amount);
            }
            Effect::StartTimer(timer, length) => {
                writes.insert(Symbol::Timer(*timer));
                exprs.push(length);
            }
            Effect::If { branches, .. } => exprs.extend(branches.iter().map(|(guard, _)| guard)),
            Effect::Action(_) | Effect::Emit(..) | Effect::Shift(_) => {}
        }
    }
    reads.extend(exprs.into_iter().flat_map(Expr::parts).filter_map(|part| match *part {
        Expr::Var(var) => Some(Symbol::Var(var)),
        Expr::Timer(timer) => Some(Symbol::Timer(timer)),
        Expr::InGroup(group) => Some(Symbol::Layer(machine.groups[group].layer)),
        Expr::InState(state) => Some(Symbol::Layer(machine.layer_of(state))),
        _ => None,
    }));
    (reads, writes)
}
