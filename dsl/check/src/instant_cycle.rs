//! Cycles of rules that can go round with next to no time passing.
//!
//! A step could only hang if some rule fired again and again at one instant. So each rule in turn
//! is followed, with its effects, along every way that takes no time. If it cannot come round to
//! fire a second time it is cleared, and left out of the ways followed for the rest.

use super::coupling::coupled_layers;
use super::prover::{INSTANT, Prover, Scene, Symbol, too_hard};
use super::restless_table::restless_windows;
use super::{Checker, graph};
use crate::solver::{Answer, Example, Term};
use sinew_base::{Code, Diagnostic};
use sinew_model::LayerId;
use sinew_model::{Arithmetic, Cue, Length, Machine, NodeId, RuleId, Take, Target, Trigger};
use sinew_runtime::Ending;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy)]
struct Edge {
    from: NodeId,
    to: NodeId,
    rule: RuleId,
    target: Target,
}

/// A way followed so far.
#[derive(Clone)]
struct Walk {
    edges: Vec<usize>,
    scene: Scene,
    possible: Term,
    elapsed: Term,
    /// How long the current node lasts. The first may be at its end already.
    length: Term,
    /// The cues that its end has to wait for, each with whether it is still to come.
    cues: Vec<(Cue, Term)>,
    /// The same, and the node, for each other layer that has moved on the way.
    others: BTreeMap<LayerId, Parked>,
}

type Parked = (NodeId, Term, Vec<(Cue, Term)>);

/// What a walk needs of the node that it comes to. It is worked out once, if at all.
struct Arrival {
    timings: Vec<Vec<(Cue, Option<bool>)>>,
    restless_windows: BTreeSet<usize>,
}

type Arrivals = BTreeMap<NodeId, Arrival>;

enum Verdict {
    Cleared,
    Cycle(Vec<usize>, Example),
    GaveUp,
}

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let edges = quick_edges(checker);
    let coupled = coupled_layers(machine);
    let layer = |node: NodeId| machine.layer_of(machine.nodes[node].state).index();
    let mut open = vec![true; edges.len()];
    let mut component = Vec::new();
    let mut arrivals = Arrivals::new();
    for (index, edge) in edges.iter().enumerate() {
        if checker.prover.is_spent() {
            return;
        }
        // Clearing an edge can only split components, so old ones rule most edges out for free.
        let on_cycle = |component: &[usize]| {
            component.is_empty() || component[edge.from.index()] == component[edge.to.index()]
        };
        if open[index] && on_cycle(&component) {
            let mut ways = vec![Vec::new(); machine.nodes.len()];
            edges
                .iter()
                .zip(&open)
                .filter(|(_, open)| **open)
                .for_each(|(edge, _)| ways[edge.from.index()].push(edge.to.index()));
            component = graph::components(&ways);
            checker.prover.solver.spend(ways.len() + edges.len());
        }
        if open[index] && on_cycle(&component) {
            // Layers that answer one another can keep each other going, each on a cycle of its own.
            let inside = |other: &Edge| {
                let own = layer(edge.from);
                let theirs = layer(other.from);
                let circle = component[other.from.index()];
                let related = if own == theirs {
                    circle == component[edge.from.index()]
                } else {
                    coupled[own] == coupled[theirs]
                };
                related && circle == component[other.to.index()]
            };
            let mut leaving = vec![Vec::new(); machine.nodes.len()];
            (0..edges.len())
                .filter(|&other| open[other] && inside(&edges[other]))
                .for_each(|other| leaving[edges[other].from.index()].push(other));
            match follow(&mut checker.prover, &edges, &leaving, &mut arrivals, index) {
                Verdict::Cleared => {}
                Verdict::GaveUp => checker.report(too_hard(
                    edge.target.span,
                    "whether this rule can fire again at once",
                )),
                Verdict::Cycle(cycle, example) => {
                    let case = checker.prover.describe(&example);
                    checker.report(finding(
                        machine,
                        &cycle.iter().map(|&edge| edges[edge]).collect::<Vec<_>>(),
                        case,
                    ));
                    let blamed: Vec<RuleId> = cycle.iter().map(|&edge| edges[edge].rule).collect();
                    edges
                        .iter()
                        .zip(&mut open)
                        .for_each(|(edge, open)| *open &= !blamed.contains(&edge.rule));
                }
            }
        }
        open[index] = false;
    }
}

/// The ways out of each node that need not wait. One that needs a request is left out: it uses
/// the request up, and so cannot repeat.
fn quick_edges(checker: &mut Checker) -> Vec<Edge> {
    let machine = checker.machine;
    let prover = &mut checker.prover;
    let mut edges = Vec::new();
    for (from, node) in machine.nodes.iter() {
        let is_brief = |take| {
            machine.ending(node, take) == Ending::Once
                && node
                    .fixed_length(take)
                    .is_none_or(|length| length < INSTANT)
        };
        let ends_soon = node.plays().any(is_brief);
        for id in checker.liveness.live_rules(machine, from) {
            let rule = &machine.rules[id];
            if prover.is_spent() || (rule.trigger == Trigger::End && !ends_soon) {
                continue;
            }
            if !rule.consumes.is_empty() {
                let mut unasked = Scene::new(from);
                unasked.changed.extend(
                    rule.consumes
                        .iter()
                        .map(|&request| (Symbol::Request(request), Term::FALSE)),
                );
                let holds = prover.holds(id, &unasked);
                if !prover.solver.may_hold(holds) {
                    continue;
                }
            }
            // `stay` at the end is a wrap, or else `frozen_stay`.
            let targets = rule
                .targets
                .iter()
                .filter(|target| !target.is_stay() || rule.trigger != Trigger::End);
            prover
                .solver
                .spend(rule.targets.len() * machine.bridges.len());
            let ways = targets.flat_map(|&target| machine.ways_in(from, target));
            edges.extend(ways.map(|target| Edge {
                from,
                to: machine.destination(&target, from),
                rule: id,
                target,
            }));
        }
    }
    edges
}

fn follow(
    prover: &mut Prover,
    edges: &[Edge],
    leaving: &[Vec<usize>],
    arrivals: &mut Arrivals,
    first: usize,
) -> Verdict {
    let scene = Scene::new(edges[first].from);
    let zero = Term::FALSE;
    let start = Walk {
        edges: Vec::new(),
        scene,
        possible: Term::TRUE,
        elapsed: zero,
        length: zero,
        cues: Vec::new(),
        others: BTreeMap::new(),
    };
    let others = if prover.machine.layers.len() > 1 {
        leaving.len()
    } else {
        0
    };
    let mut waiting = vec![(start, first)];
    while let Some((mut walk, next)) = waiting.pop() {
        walk.reach(prover, &edges[next]);
        let example = match prover.solver.solve(walk.possible) {
            Answer::Impossible => continue,
            Answer::GaveUp => return Verdict::GaveUp,
            Answer::Possible(example) => example,
        };
        if let Some(earlier) = walk.edges.iter().position(|&edge| edge == next) {
            return Verdict::Cycle(walk.edges.split_off(earlier), example);
        }
        walk.edges.push(next);
        let machine = prover.machine;
        let arrival = arrivals
            .entry(edges[next].to)
            .or_insert_with_key(|&node| Arrival {
                timings: timings(machine, node),
                restless_windows: restless_windows(machine, &machine.nodes[node]),
            });
        for walk in walk.cross(prover, &edges[next], arrival) {
            let elsewhere = leaving[..others]
                .iter()
                .enumerate()
                .filter(|&(node, _)| walk.may_be_in(prover.machine, NodeId::new(node)));
            let onward: Vec<usize> = leaving[walk.scene.node.index()]
                .iter()
                .chain(elsewhere.flat_map(|(_, edges)| edges))
                .copied()
                .collect();
            prover
                .solver
                .spend(others + onward.len() * (1 + walk.edges.len() + walk.scene.changed.len()));
            if prover.is_spent() {
                return Verdict::GaveUp;
            }
            waiting.extend(onward.iter().rev().map(|&edge| (walk.clone(), edge)));
        }
    }
    Verdict::Cleared
}

impl Walk {
    /// Whether a layer other than the current one may be in `node`.
    fn may_be_in(&self, machine: &Machine, node: NodeId) -> bool {
        let [layer, current] =
            [node, self.scene.node].map(|node| machine.layer_of(machine.nodes[node].state));
        layer != current
            && self
                .others
                .get(&layer)
                .is_none_or(|&(known, ..)| known == node)
    }

    /// Puts the current layer aside, and takes up the one that is in `node`.
    fn turn_to(&mut self, prover: &mut Prover, node: NodeId) {
        let machine = prover.machine;
        let old = machine.nodes[self.scene.node].state;
        let new = machine.nodes[node].state;
        let is_there = prover.is_among(&[new], &self.scene);
        self.possible = prover.solver.all([self.possible, is_there]);
        let place = prover.solver.known(prover.place_in_layer(old));
        self.scene
            .changed
            .insert(Symbol::Layer(machine.layer_of(old)), place);
        self.others.insert(
            machine.layer_of(old),
            (self.scene.node, self.length, std::mem::take(&mut self.cues)),
        );
        (self.scene.node, self.length, self.cues) = self
            .others
            .remove(&machine.layer_of(new))
            .unwrap_or((node, Term::FALSE, Vec::new()));
    }

    /// Adds what it takes for the edge's rule to fire.
    fn reach(&mut self, prover: &mut Prover, edge: &Edge) {
        if edge.from != self.scene.node {
            self.turn_to(prover, edge.from);
        }
        if prover.machine.rules[edge.rule].trigger == Trigger::End {
            self.elapsed = prover
                .solver
                .apply(Arithmetic::Add, self.elapsed, self.length);
            for (cue, to_come) in std::mem::take(&mut self.cues) {
                prover.fire(cue, to_come, &mut self.scene);
            }
        }
        let soon = prover
            .solver
            .at_most_known(self.elapsed, (INSTANT - 1).into());
        let fires = prover.fires(edge.rule, &self.scene);
        self.possible = prover.solver.all([self.possible, soon, fires]);
    }

    /// Takes the edge. There is a walk for each different way that the next node can play.
    fn cross(mut self, prover: &mut Prover, edge: &Edge, arrival: &Arrival) -> Vec<Self> {
        let node = &prover.machine.nodes[edge.to];
        prover
            .solver
            .spend(node.clip_set.takes.len() + arrival.timings.iter().map(Vec::len).sum::<usize>());
        let measure = |prover: &mut Prover, scene: &Scene| match &node.length {
            Length::Measured(length) if !node.plays().any(|take| node.is_miss(take)) => {
                prover.term(length, scene)
            }
            _ => prover.solver.known(
                node.plays()
                    .filter_map(|take| node.fixed_length(take))
                    .min()
                    .unwrap_or(0)
                    .into(),
            ),
        };
        let Some(length) = prover.take(edge.rule, &edge.target, &mut self.scene, measure) else {
            for &window in &arrival.restless_windows {
                self.scene
                    .changed
                    .insert(Symbol::Window(edge.to, window), prover.coin());
            }
            return vec![self];
        };
        self.length = prover.solver.clamp(length, (0, u32::MAX.into()));
        prover.writes.clear();
        let play = |cues: &Vec<(Cue, Option<bool>)>| {
            let mut walk = Self {
                cues: Vec::new(),
                ..self.clone()
            };
            for &(cue, at_once) in cues {
                let now = match at_once {
                    Some(known) => prover.solver.known(known.into()),
                    None => prover.coin(),
                };
                prover.fire(cue, now, &mut walk.scene);
                walk.cues.push((cue, prover.solver.not(now)));
            }
            walk
        };
        arrival.timings.iter().map(play).collect()
    }
}

/// For each play, its cues and whether each comes on entry. `None` is "it may".
fn timings(machine: &Machine, id: NodeId) -> Vec<Vec<(Cue, Option<bool>)>> {
    let node = &machine.nodes[id];
    let timing = |take: Option<&Take>| {
        let at_once = |offset: u32| {
            let position = match (take, node.fixed_length(take)) {
                (Some(take), Some(length)) => {
                    u64::from(offset) * u64::from(length) / u64::from(take.length().max(1))
                }
                (None, Some(_)) => offset.into(),
                (_, None) => 0,
            };
            // A loop that keeps a phase may start past any cue, and an `extern clip` stretches anew.
            let is_extern = take.is_some_and(|take| machine.clips[take.clip].is_extern);
            if node.sync || is_extern {
                None
            } else if offset == 0 {
                Some(true)
            } else {
                (position >= INSTANT.into()).then_some(false)
            }
        };
        let cues = machine
            .schedule(node, take)
            .into_iter()
            .filter(|(_, cue)| !matches!(cue, Cue::Mark(_)));
        cues.map(|(offset, cue)| (cue, at_once(offset))).collect()
    };
    let mut timings: Vec<_> = node.plays().map(timing).collect();
    timings.sort();
    timings.dedup();
    timings
}

fn finding(machine: &Machine, cycle: &[Edge], case: Option<String>) -> Diagnostic {
    let path = |node: NodeId| machine.states[machine.nodes[node].state].path.as_str();
    let case = case.map(|case| format!("it does so when {case}"));
    let written = cycle
        .iter()
        .rev()
        .find(|edge| edge.target.node.is_none() && !machine.ends_bridge(&machine.rules[edge.rule]));
    let last = *written.unwrap_or(&cycle[0]);
    let finding = if cycle.iter().all(|edge| edge.target.node.is_some()) {
        let earliest = cycle
            .iter()
            .map(|edge| edge.target.span)
            .min()
            .unwrap_or(last.target.span);
        Diagnostic::new(
            Code::InstantCycle,
            earliest,
            "this loop can go round and start again in under 1ms",
        )
        .help("make every way through its body play something that takes time, or leave the loop")
    } else if cycle.len() == 1 && last.target.is_stay() {
        Diagnostic::new(
            Code::InstantCycle,
            last.target.span,
            "this rule leaves its own guard true, so it fires again at once",
        )
        .help("make its effects turn the guard false, for example by starting a timer that the guard tests")
        .help("or test a `request`, which a rule uses up, in place of an input that stays true")
    } else {
        // Bridges, and the steps within a sequence, are no stops.
        let between_states = cycle.iter().filter(|edge| {
            edge.target.node.is_none() && !machine.ends_bridge(&machine.rules[edge.rule])
        });
        let mut stops: Vec<&str> = between_states.map(|edge| path(edge.from)).collect();
        stops.extend(stops.first().copied());
        if stops.len() > 10 {
            stops.splice(6..stops.len() - 3, ["…"]);
        }
        Diagnostic::new(Code::InstantCycle, last.target.span, format!("{} can go round and start again in under 1ms", stops.join(" -> ")))
            .help("make one of these states take time and leave it with `end`, or make the guards exclude one another")
    };
    let mut tables = cycle
        .iter()
        .filter_map(|edge| machine.table_of(&machine.nodes[edge.from]));
    let miss = tables.find(|table| table.can_miss()).map(|table| {
        format!(
            "`{}` is optional, and takes no time when it has no row",
            table.name
        )
    });
    case.into_iter().chain(miss).fold(finding, Diagnostic::note)
}
