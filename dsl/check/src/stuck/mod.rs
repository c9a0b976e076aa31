//! States whose ways out, though they look sound, cannot really be taken.

mod finding;

use super::ways::{Finish, Point, Way, Ways, lives_on};
use crate::{Checker, graph};
use sinew_base::{Diagnostic, Level};
use sinew_model::{GroupKind, LayerId, Machine, NodeId, StateId, Trigger};

pub fn check(checker: &mut Checker) {
    // A fault in a way out has been reported, and would be found again here.
    if checker
        .findings
        .iter()
        .any(|finding| finding.level == Level::Error)
    {
        return;
    }
    let machine = checker.machine;
    let mut findings = Vec::new();
    let rests = resting_places(checker);
    for layer in machine.layers.ids() {
        let is_gated = machine.is_gated(layer);
        if (is_gated || machine.nodes_in(layer).any(|(id, _)| !rests[id.index()]))
            && let Some(ways) = Ways::of(checker, layer)
        {
            match is_gated {
                true => in_weapon(checker, &ways, &mut findings),
                false => in_plain_layer(checker, layer, &ways, &rests, &mut findings),
            }
        }
    }
    // A state can be stuck in several ways, and the first will do.
    let mut reported = Vec::new();
    for finding in findings {
        if !reported.contains(&finding.span) {
            reported.push(finding.span);
            checker.report(finding);
        }
    }
}

fn state_at(machine: &Machine, point: &Point) -> StateId {
    machine.nodes[point.node].state
}

fn is_own(machine: &Machine, way: Way) -> bool {
    way.rule
        .is_none_or(|rule| machine.rules[rule].trigger != Trigger::Anywhere)
}

/// For each point, whether the ways that count lead from it to one that is wanted.
fn leads_to(
    ways: &Ways,
    counts: &dyn Fn(&Point, Way) -> bool,
    wanted: &dyn Fn(&Point) -> bool,
) -> Vec<bool> {
    let back = graph::reversed(&ways.graph(counts));
    graph::reachable(&back, &ways.points_where(wanted))
}

/// The sets of points that are not free, and that lead only to one another. A point that only leads
/// to such a trap is not at fault.
fn traps(ways: &Ways, graph: &graph::Graph, is_free: &[bool]) -> Vec<Vec<usize>> {
    let component = graph::components(graph);
    let mut traps = vec![Vec::new(); graph.len()];
    let mut leads_on = vec![false; graph.len()];
    for &point in &ways.points_where(&|_| true) {
        if !is_free[point] {
            let trap = component[point];
            traps[trap].push(point);
            for &next in &graph[point] {
                leads_on[trap] |= component[next] != trap && !is_free[next];
            }
        }
    }
    let mut closed = Vec::new();
    for (index, trap) in traps.into_iter().enumerate() {
        if !trap.is_empty() && !leads_on[index] {
            closed.push(trap);
        }
    }
    closed
}

fn in_weapon(checker: &Checker, ways: &Ways, findings: &mut Vec<Diagnostic>) {
    let machine = checker.machine;
    let group = |point: &Point| machine.group_of(state_at(machine, point));
    let kind = |point: &Point| group(point).kind;
    let is_terminal = |point: &Point| machine.states[state_at(machine, point)].terminal;

    let is_home = |point: &Point| kind(point) == GroupKind::Idle || kind(point).is_away();
    let mut is_free = leads_to(ways, &|_, _| true, &is_home);
    // Running on into a terminal state is meant. Being cut off by a death is no way out.
    let runs_on = |from: &Point, way: Way| match way.rule.map(|rule| machine.rules[rule].trigger) {
        None | Some(Trigger::End) => true,
        Some(Trigger::When) => std::ptr::eq(group(from), group(&ways.points[way.to])),
        Some(_) => false,
    };
    for (point, finishes) in leads_to(ways, &runs_on, &is_terminal).iter().enumerate() {
        is_free[point] |= finishes;
    }
    let every_way = ways.graph(&|_, _| true);
    for trap in &traps(ways, &every_way, &is_free) {
        findings.push(finding::trapped(checker, ways, trap));
    }

    // `draw` and `holster` each have somewhere to get to, before the other takes over.
    type Test = fn(GroupKind) -> bool;
    for own in machine.groups.values() {
        let (is_goal, is_reversal): (Test, Test) = match own.kind {
            GroupKind::Draw => (
                |kind| matches!(kind, GroupKind::Idle | GroupKind::Activity),
                GroupKind::is_away,
            ),
            GroupKind::Holster => (GroupKind::is_away, |kind| kind == GroupKind::Idle),
            _ => continue,
        };
        let arrives = leads_to(
            ways,
            &|from, way| is_own(machine, way) && !is_reversal(kind(from)),
            &|point| is_goal(kind(point)) || (is_terminal(point) && !kind(point).is_away()),
        );
        let turns_back = leads_to(ways, &|_, way| is_own(machine, way), &|point| {
            is_reversal(kind(point))
        });
        let first = ways.points_where(&|point| state_at(machine, point) == own.first());
        if !first.iter().any(|&point| arrives[point])
            && first.iter().any(|&point| turns_back[point])
        {
            findings.push(finding::turned_back(machine, own));
        }
    }
}

/// For each node, whether a character is meant to stay: no rule of its state claims to lead on,
/// unless round a loop of a sequence.
fn resting_places(checker: &Checker) -> Vec<bool> {
    let machine = checker.machine;
    let outside = machine.nodes.len();
    let mut claimed = vec![Vec::new(); outside + 1];
    for (id, node) in machine.nodes.iter() {
        for &rule in checker.liveness.live_rules(id) {
            let rule = &machine.rules[rule];
            if rule.trigger == Trigger::Anywhere {
                continue;
            }
            for target in &rule.targets {
                let to = machine.destination(target, id);
                let stays = machine.nodes[to].state == node.state;
                claimed[id.index()].push(if stays { to.index() } else { outside });
            }
        }
    }
    let component = graph::components(&claimed);
    let mut leads_on = vec![false; outside + 1];
    for (from, next) in claimed.iter().enumerate() {
        for &to in next {
            leads_on[component[from]] |= component[to] != component[from];
        }
    }
    let mut rests = Vec::new();
    for &component in &component[..outside] {
        rests.push(!leads_on[component]);
    }
    rests
}

/// A layer with no idle to get back to.
fn in_plain_layer(
    checker: &Checker,
    layer: LayerId,
    ways: &Ways,
    rests: &[bool],
    findings: &mut Vec<Diagnostic>,
) {
    let machine = checker.machine;
    let stays =
        |from: &Point, way: Way| state_at(machine, from) == state_at(machine, &ways.points[way.to]);
    let within = |from: &Point, way| is_own(machine, way) && stays(from, way);
    let is_free = leads_to(ways, &within, &|point| {
        rests[point.node.index()]
            || (point.ways.iter()).any(|&way| is_own(machine, way) && !stays(point, way))
    });
    let mut was_free = vec![false; machine.nodes.len()];
    for (index, point) in ways.points.iter().enumerate() {
        was_free[point.node.index()] |= is_free[index];
    }
    for trap in &traps(ways, &ways.graph(&within), &is_free) {
        let Point { node, finish, .. } = ways.points[trap[0]];
        // A way out that was there for a while is enough, if the character does not depend on it.
        let can_wait = finish == Finish::Wraps || is_fetched(machine, layer, node);
        if !(can_wait && was_free[node.index()]) {
            findings.push(finding::trapped(checker, ways, trap));
        }
    }
}

/// Whether the behavior, or an `anywhere` rule that is no death, can take the layer elsewhere.
fn is_fetched(machine: &Machine, layer: LayerId, node: NodeId) -> bool {
    let node = &machine.nodes[node];
    let is_elsewhere = |state: StateId| {
        state != node.state && machine.layer_of(state) == layer && !machine.states[state].terminal
    };
    let acts = machine
        .behavior
        .as_ref()
        .map_or(&[][..], |behavior| &behavior.acts);
    acts.iter().any(|act| is_elsewhere(act.state))
        || machine
            .urgent_rules(node)
            .0
            .iter()
            .any(|&rule| lives_on(machine, rule))
}
