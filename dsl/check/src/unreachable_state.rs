//! States that nothing leads to.

use super::{Checker, graph};
use sinew_base::{Code, Diagnostic};
use sinew_model::StateId;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let mut ways: graph::Graph = vec![Vec::new(); machine.states.len()];
    let mut add = |from: StateId, rule| {
        for target in &machine.rules[rule].targets {
            if let Some(to) = target.state {
                ways[from.index()].push(to.index());
            }
        }
    };
    for node in machine.nodes.values() {
        for rule in node.rules() {
            add(node.state, rule);
        }
    }
    for start in &machine.starts {
        for &origin in &start.origins {
            add(origin, start.rule);
        }
    }
    let reached = graph::reachable(&ways, &roots(checker));
    let leading_here = graph::reversed(&ways);

    for (id, state) in machine.states.iter() {
        if !reached[id.index()] && !state.is_bridge && !machine.group_of(id).kind.is_away() {
            let message = format!("nothing that can happen leads to `{}`", state.path);
            let help = match leading_here[id.index()]
                .iter()
                .find(|&&from| from != id.index())
            {
                Some(&from) => {
                    format!(
                        "`{}` leads here, but is never reached either",
                        machine.states[StateId::new(from)].path
                    )
                }
                None => {
                    format!(
                        "add a rule with `-> {}` to a state that is reached, or remove it",
                        state.name
                    )
                }
            };
            checker.report(
                Diagnostic::new(Code::UnreachableState, state.name.span, message).help(help),
            );
        }
    }
}

/// The states that count as reached.
fn roots(checker: &Checker) -> Vec<usize> {
    let machine = checker.machine;
    let mut roots = Vec::new();
    for layer in machine.layers.values() {
        roots.push(layer.start.index());
    }
    // A weapon that never gets to idle has been told so, and what lies beyond is not at fault.
    let mut is_stuck = checker
        .findings
        .iter()
        .any(|finding| finding.code == Code::NoWayToIdle);
    for group in machine.groups.values() {
        if group
            .states
            .iter()
            .any(|state| checker.faulted[state.index()])
        {
            is_stuck = true;
            for state in &group.states {
                roots.push(state.index());
            }
        }
    }
    if is_stuck && let Some(idle) = machine.states.ids().find(|&state| machine.is_idle(state)) {
        roots.push(idle.index());
    }
    roots
}
