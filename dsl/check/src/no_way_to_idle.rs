//! States in which a weapon would be stuck.

use super::{Checker, graph};
use sinew_base::wording;
use sinew_base::{Code, Diagnostic};
use sinew_model::{ClipId, Machine, Node, NodeId, StateId, Trigger};
use std::collections::BTreeMap;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let nodes_where = |wanted: &dyn Fn(StateId) -> bool| -> Vec<usize> {
        machine
            .nodes
            .iter()
            .filter(|(_, node)| wanted(node.state))
            .map(|(id, _)| id.index())
            .collect()
    };
    let home = |state| {
        machine.is_idle(state)
            || machine.group_of(state).kind.is_away()
            || checker.faulted.contains(&state)
    };
    let every_way = ways(checker, |_, _, _| true);
    let returns = graph::reachable(&graph::reversed(&every_way), nodes_where(&home));

    // Running on into a terminal state is meant. Being cut off by a death is no way out.
    let own_ways = ways(checker, |trigger, from, to| {
        trigger == Trigger::End
            || (trigger == Trigger::When && machine.states[from].group == machine.states[to].group)
    });
    let finishes = graph::reachable(
        &graph::reversed(&own_ways),
        nodes_where(&|state| machine.states[state].terminal),
    );
    let played = graph::reachable(
        &every_way,
        machine.states.values().map(|state| state.node.index()),
    );
    let stuck = |node: usize| played[node] && !returns[node] && !finishes[node];

    // A state that only leads to a trap is not at fault, so just the traps are reported.
    let component = graph::components(&every_way);
    let mut traps: BTreeMap<usize, Vec<NodeId>> = BTreeMap::new();
    for node in machine.nodes.ids().filter(|node| stuck(node.index())) {
        traps.entry(component[node.index()]).or_default().push(node);
    }
    for (trap, nodes) in traps {
        let mut next = nodes.iter().flat_map(|node| &every_way[node.index()]);
        if next.all(|&next| component[next] == trap || !stuck(next)) {
            let mut states: Vec<StateId> = nodes
                .iter()
                .map(|&node| machine.nodes[node].state)
                .collect();
            states.sort();
            states.dedup();
            checker.report(finding(checker, &states));
        }
    }
}

fn ways(checker: &Checker, counts: impl Fn(Trigger, StateId, StateId) -> bool) -> graph::Graph {
    let machine = checker.machine;
    let mut ways = vec![Vec::new(); machine.nodes.len()];
    for (id, node) in machine.nodes.iter() {
        let can_stand = still_pose(machine, node).is_some();
        let rules = checker
            .liveness
            .live_rules(machine, id)
            .map(|rule| &machine.rules[rule]);
        for rule in rules.filter(|rule| !(can_stand && rule.trigger == Trigger::End)) {
            let next = rule
                .targets
                .iter()
                .map(|target| machine.destination(target, id));
            ways[id.index()].extend(
                next.filter(|&to| counts(rule.trigger, node.state, machine.nodes[to].state))
                    .map(NodeId::index),
            );
        }
    }
    ways
}

/// A clip that the node can draw and that never ends. A table could go on to another row.
fn still_pose(machine: &Machine, node: &Node) -> Option<ClipId> {
    let mut takes = node
        .clip_set
        .takes
        .iter()
        .filter(|_| machine.table_of(node).is_none());
    takes
        .find(|take| !machine.play_ends(node, Some(take)))
        .map(|take| take.clip)
}

fn finding(checker: &Checker, trap: &[StateId]) -> Diagnostic {
    let machine = checker.machine;
    let state = &machine.states[trap[0]];
    let node = &machine.nodes[state.node];
    let mut finding = Diagnostic::new(
        Code::NoWayToIdle,
        state.name.span,
        format!(
            "once in `{}`, the weapon never gets back to idle",
            state.path
        ),
    );
    if trap.len() > 1 {
        let names =
            wording::quoted_list(trap.iter().map(|&state| &machine.states[state].name), "and");
        finding = finding.note(format!("{names} only lead to one another"));
    }
    for rule in node
        .at_end
        .iter()
        .chain(&node.ongoing)
        .filter(|&&rule| checker.liveness.dead(state.node, rule).is_some())
    {
        finding = finding.note_at(
            machine.rules[*rule].span,
            format!("`{}` can never fire", *machine.rules[*rule].text),
        );
    }
    if let Some(clip) =
        still_pose(machine, node).filter(|_| machine.reaches_end(node) && !node.at_end.is_empty())
    {
        let pose = &machine.clips[clip].name;
        return finding.help(format!(
            "`{pose}` is a still pose, which never ends; give the state a length, such as `for 200ms`"
        ));
    }
    finding.help(match (machine.reaches_end(node), node.at_end.is_empty()) {
        (false, false) => "this state never ends; give it a length, such as `for 200ms`",
        (false, true) => {
            "add a way out, such as `when … -> idle;`, or `terminal;` if the weapon is meant to stop here"
        }
        (true, _) => {
            "add a way out, such as `end if … -> idle;`, or `terminal;` if the weapon is meant to stop here"
        }
    })
}
