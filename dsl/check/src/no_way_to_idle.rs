//! States in which a weapon would be stuck.

use super::liveness::Dead;
use super::shadowed::when_tried;
use super::{Checker, graph};
use sinew_base::{Code, Diagnostic};
use sinew_base::{order, wording};
use sinew_model::{Machine, Node, StateId, Take, Trigger};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let nodes_where = |wanted: &dyn Fn(StateId) -> bool| -> Vec<usize> {
        let mut nodes = Vec::new();
        for (id, node) in machine.nodes.iter() {
            if wanted(node.state) {
                nodes.push(id.index());
            }
        }
        nodes
    };
    let home = |state: StateId| {
        machine.is_idle(state)
            || !machine.is_gated(machine.layer_of(state))
            || machine.group_of(state).kind.is_away()
            || checker.faulted[state.index()]
    };
    let every_way = ways(checker, &|_, _, _| true);
    let returns = graph::reachable(&graph::reversed(&every_way), &nodes_where(&home));

    // Running on into a terminal state is meant. Being cut off by a death is no way out.
    let own_ways = ways(checker, &|trigger, from, to| {
        trigger == Trigger::End
            || (trigger == Trigger::When && machine.states[from].group == machine.states[to].group)
    });
    let finishes = graph::reachable(
        &graph::reversed(&own_ways),
        &nodes_where(&|state| machine.states[state].terminal),
    );
    let mut beginnings = Vec::new();
    for state in machine.states.values() {
        beginnings.push(state.node.index());
    }
    let played = graph::reachable(&every_way, &beginnings);
    let stuck = |node: usize| played[node] && !returns[node] && !finishes[node];

    // A state that only leads to a trap is not at fault, so just the traps are reported.
    let component = graph::components(&every_way);
    let mut traps = vec![Vec::new(); machine.nodes.len()];
    let mut leads_on = vec![false; machine.nodes.len()];
    for (id, node) in machine.nodes.iter() {
        if stuck(id.index()) {
            let trap = component[id.index()];
            traps[trap].push(node.state);
            for &next in &every_way[id.index()] {
                leads_on[trap] |= component[next] != trap && stuck(next);
            }
        }
    }
    for trap in 0..traps.len() {
        let states = &mut traps[trap];
        if !states.is_empty() && !leads_on[trap] {
            order::sort(states);
            states.dedup();
            checker.report(finding(checker, states));
        }
    }
}

fn ways(checker: &Checker, counts: &dyn Fn(Trigger, StateId, StateId) -> bool) -> graph::Graph {
    let machine = checker.machine;
    let mut ways = vec![Vec::new(); machine.nodes.len()];
    for (id, node) in machine.nodes.iter() {
        let can_stand = still_pose(machine, node).is_some();
        for &rule in checker.liveness.live_rules(id) {
            let rule = &machine.rules[rule];
            if can_stand && rule.trigger == Trigger::End {
                continue;
            }
            for target in &rule.targets {
                let to = machine.destination(target, id);
                if counts(rule.trigger, node.state, machine.nodes[to].state) {
                    ways[id.index()].push(to.index());
                }
            }
        }
    }
    ways
}

/// What the node can draw and that never ends. A table could go on to another row.
fn still_pose<'a>(machine: &Machine, node: &'a Node) -> Option<&'a Take> {
    if machine.table_of(node).is_some() {
        return None;
    }
    let mut takes = node.clip_set.takes.iter();
    takes.find(|take| !machine.play_ends(node, Some(take)))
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
    for (rule, cause) in checker.liveness.dead_rules(state.node) {
        if machine.urgent_rules(node).0.contains(rule) {
            continue;
        }
        let rule = &machine.rules[*rule];
        let why = match *cause {
            Dead::Untimely(times) => format!(": {}", when_tried(rule, times)),
            _ => String::new(),
        };
        finding = finding.note_at(rule.span, format!("`{}` can never fire{why}", *rule.text));
    }
    let pose = still_pose(machine, node).filter(|_| !node.at_end.is_empty());
    if let Some(mix) = pose.and_then(|take| take.mix) {
        let space = &machine.aliases[machine.spaces[machine.mixes[mix].space].alias].name;
        return finding.help(format!(
            "every clip of `{space}` is free or still, so it has no laps; leave it by a `when` rule, such as `when elapsed >= 1s`"
        ));
    } else if let Some(take) = pose.filter(|_| machine.reaches_end(node)) {
        let pose = &machine.clips[take.clip].name;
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
