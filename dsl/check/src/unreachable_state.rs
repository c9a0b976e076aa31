//! States that nothing leads to.

use super::{Checker, graph};
use sinew_base::{Code, Diagnostic};
use sinew_model::StateId;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let mut ways: graph::Graph = vec![Vec::new(); machine.states.len()];
    let mut add = |from: StateId, rule| {
        ways[from.index()].extend(
            machine.rules[rule]
                .targets
                .iter()
                .filter_map(|target| target.state)
                .map(StateId::index),
        );
    };
    machine
        .nodes
        .values()
        .for_each(|node| node.rules().for_each(|rule| add(node.state, rule)));
    machine.starts.iter().for_each(|start| {
        start
            .origins
            .iter()
            .for_each(|&origin| add(origin, start.rule))
    });
    // A weapon that never gets to idle has been told so, and what lies beyond is not at fault.
    let stuck = checker
        .findings
        .iter()
        .any(|finding| finding.code == Code::NoWayToIdle)
        || !checker.faulted.is_empty();
    let idle = machine
        .states
        .ids()
        .find(|&state| stuck && machine.is_idle(state));
    let roots = machine
        .layers
        .values()
        .map(|layer| layer.start)
        .chain(idle)
        .chain(
            checker
                .faulted
                .iter()
                .flat_map(|&state| machine.group_of(state).states.iter().copied()),
        );
    let reached = graph::reachable(&ways, roots.map(StateId::index));
    let leading_here = graph::reversed(&ways);

    for (id, state) in machine.states.iter() {
        if !reached[id.index()] && !machine.group_of(id).kind.is_away() {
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
