//! Cycles of rules that can go round with next to no time passing.
//!
//! A step could only hang if some rule fired again and again at one instant. So each rule in turn
//! is followed, with its effects, along every way that takes no time. If it cannot come round to
//! fire a second time it is cleared, and left out of the ways followed for the rest.
//!
//! Leaving it out loses nothing. An endless run has a tail in which every edge that it still takes
//! comes round again and again. The first of those to be followed finds all the others still open,
//! and so cannot be cleared.
//!
//! Rules can also chatter: a meter that turns round at a threshold crosses it again in the next unit
//! of time. So the search is made again with the meters moving.

mod finding;
mod steady;
mod walk;

use super::coupling::{coupled_layers, is_changeable};
use super::encoder::{Encoder, Scene};
use super::onset::{INSTANT, Timing};
use super::restless_table::restless_windows;
use super::{Checker, duration, graph, too_hard};
use finding::finding;
use sinew_model::{Effect, Expr, Machine, MeterId, Node, NodeId, RuleId, Target, Trigger};
use sinew_runtime::Ending;
use walk::{Follower, Verdict};

/// One way for a rule to lead out of one node.
#[derive(Clone, Copy)]
struct Edge {
    from: NodeId,
    to: NodeId,
    rule: RuleId,
    target: Target,
}

/// The edges, and which of them could still be part of a cycle.
struct Suspects<'a> {
    machine: &'a Machine,
    edges: &'a [Edge],
    /// For each edge, whether it has been neither cleared nor blamed.
    open: Vec<bool>,
    /// For each node, its strongly connected component by the edges that were open when this was
    /// last worked out.
    component: Vec<usize>,
    coupled: Vec<usize>,
}

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let reported = checker.findings.len();
    search(checker, Timing::AsWritten, &[]);
    let meters = turning_meters(machine);
    if checker.findings.len() == reported && !meters.is_empty() {
        search(checker, Timing::AsWritten, &meters);
    }
    let has_more_windows = |node| {
        restless_windows(machine, node, Timing::Shifting).len()
            > restless_windows(machine, node, Timing::AsWritten).len()
    };
    if checker.findings.len() == reported && machine.nodes.values().any(has_more_windows) {
        search(checker, Timing::Shifting, &[]);
    }
}

/// The meters that a rule tests, and that the machine itself can turn round or put back. Any other
/// crosses each threshold only once on one input.
fn turning_meters(machine: &Machine) -> Vec<MeterId> {
    let mut can_turn = Vec::new();
    for meter in machine.meters.values() {
        can_turn.push(is_changeable(&meter.target));
    }
    for effect in machine.effects() {
        if let Effect::Adjust { meter, .. } = effect {
            can_turn[meter.index()] = true;
        }
    }
    let mut meters = Vec::new();
    for rule in machine.rules.values() {
        for guard in &rule.guards {
            for part in guard.expr.parts() {
                if let Expr::Meter(meter) = *part
                    && std::mem::take(&mut can_turn[meter.index()])
                {
                    meters.push(meter);
                }
            }
        }
    }
    meters
}

/// The `creeping` meters move a little between one rule and the next.
fn search(checker: &mut Checker, rows: Timing, creeping: &[MeterId]) {
    let machine = checker.machine;
    let edges = quick_edges(checker);
    if edges.is_empty() {
        return;
    }
    let mut suspects = Suspects {
        machine,
        edges: &edges,
        open: vec![true; edges.len()],
        component: vec![0; machine.nodes.len()],
        coupled: coupled_layers(machine),
    };
    suspects.find_components();
    steady::clear(&mut suspects, &mut checker.encoder);
    let mut follower = Follower::new(machine, &edges, rows, creeping);
    for (index, edge) in edges.iter().enumerate() {
        if checker.encoder.is_spent() {
            return;
        }
        // Clearing an edge can only split components, so old ones rule most edges out for free.
        if suspects.is_on_cycle(index) {
            suspects.find_components();
            checker
                .encoder
                .solver
                .spend(machine.nodes.len() + edges.len());
        }
        while suspects.is_on_cycle(index) {
            match follower.follow(&mut checker.encoder, &suspects.companions(edge), index) {
                Verdict::Cleared => {}
                // Chatter takes time, and so cannot hang a step.
                Verdict::GaveUp if !creeping.is_empty() => {}
                Verdict::GaveUp => checker.report(too_hard(
                    edge.target.span,
                    "whether this rule can fire again at once",
                )),
                Verdict::Cycle(cycle, _)
                    if suspects.clear_one(&cycle, &mut follower, &mut checker.encoder) =>
                {
                    continue;
                }
                Verdict::Cycle(cycle, example) => {
                    let case = checker.encoder.describe(&example);
                    let mut found = finding(machine, &cycle, case);
                    if let Some(meter) = finding::turning_meter(machine, &cycle, creeping) {
                        found = finding::chatter(found, &machine.meters[meter].name);
                    }
                    checker.report(rows.qualify(found));
                    suspects.blame(&cycle);
                }
            }
            break;
        }
        suspects.open[index] = false;
    }
}

impl Suspects<'_> {
    fn is_on_cycle(&self, index: usize) -> bool {
        let Edge { from, to, .. } = self.edges[index];
        self.open[index] && self.component[from.index()] == self.component[to.index()]
    }

    fn find_components(&mut self) {
        let mut ways = vec![Vec::new(); self.machine.nodes.len()];
        for (index, edge) in self.edges.iter().enumerate() {
            if self.open[index] {
                ways[edge.from.index()].push(edge.to.index());
            }
        }
        self.component = graph::components(&ways);
    }

    /// For each node, the edges out of it that could take part in an endless run with `edge`.
    fn companions(&self, edge: &Edge) -> Vec<Vec<usize>> {
        let machine = self.machine;
        let layer = |node: NodeId| machine.layer_of(machine.nodes[node].state).index();
        let own = layer(edge.from);
        let mut leaving = vec![Vec::new(); machine.nodes.len()];
        for (index, other) in self.edges.iter().enumerate() {
            if !self.is_on_cycle(index) {
                continue;
            }
            // Layers that answer one another can keep each other going, each on a cycle of its own.
            let theirs = layer(other.from);
            let is_related = if own == theirs {
                self.component[other.from.index()] == self.component[edge.from.index()]
            } else {
                self.coupled[own] == self.coupled[theirs]
            };
            if is_related {
                leaving[other.from.index()].push(index);
            }
        }
        leaving
    }

    /// A way in can be taken twice where a meter was full to begin with, though the rule that
    /// empties it cannot. So can a `carry` where the clip was nearly over to begin with. Clears such
    /// a rule's edge, and returns whether there was one.
    fn clear_one(
        &mut self,
        cycle: &[Edge],
        follower: &mut Follower,
        encoder: &mut Encoder,
    ) -> bool {
        let carries = cycle.iter().any(|edge| self.machine.nodes[edge.to].carries);
        for (index, edge) in self.edges.iter().enumerate() {
            let is_same =
                |own: &Edge| (own.from, own.to, own.rule) == (edge.from, edge.to, edge.rule);
            let mut guards = self.machine.rules[edge.rule].guards.iter();
            if cycle.iter().any(is_same)
                && (carries || guards.any(|guard| guard.expr.reads_moving()))
                && let Verdict::Cleared = follower.follow(encoder, &self.companions(edge), index)
            {
                self.open[index] = false;
                self.find_components();
                return true;
            }
        }
        false
    }

    /// Closes every edge of the cycle's rules, so that one fault is reported once.
    fn blame(&mut self, cycle: &[Edge]) {
        for (index, edge) in self.edges.iter().enumerate() {
            if cycle.iter().any(|blamed| blamed.rule == edge.rule) {
                self.open[index] = false;
            }
        }
    }
}

/// The ways out of each node that need not wait. One that needs a request is left out: it uses
/// the request up, and so cannot repeat.
fn quick_edges(checker: &mut Checker) -> Vec<Edge> {
    let machine = checker.machine;
    let encoder = &mut checker.encoder;
    let mut edges = Vec::new();
    for (from, node) in machine.nodes.iter() {
        let ends_soon = may_end_at_once(machine, node, duration::speedup(encoder, from));
        for &id in checker.liveness.live_rules(from) {
            let rule = &machine.rules[id];
            if encoder.is_spent() || (rule.trigger == Trigger::End && !ends_soon) {
                continue;
            }
            if !rule.consumes.is_empty() {
                let mut unasked = Scene::new(from);
                unasked.use_up(&rule.consumes);
                let holds = encoder.holds(id, &unasked);
                if !encoder.solver.may_hold(holds) {
                    continue;
                }
            }
            encoder
                .solver
                .spend(rule.targets.len() * machine.bridges.len());
            for &written in &rule.targets {
                // `stay` at the end is a wrap, or else `frozen_stay`.
                if written.is_stay() && rule.trigger == Trigger::End {
                    continue;
                }
                for &target in &machine.ways_in(from, written) {
                    let to = machine.destination(&target, from);
                    edges.push(Edge {
                        from,
                        to,
                        rule: id,
                        target,
                    });
                }
            }
        }
    }
    edges
}

/// A loop does not count: one that is too short is `short_loop`'s to report.
fn may_end_at_once(machine: &Machine, node: &Node, speedup: u32) -> bool {
    node.plays().any(|take| {
        machine.ending(node, take) == Ending::Once
            && (node.carries
                || duration::shortest(machine, node, take)
                    .is_none_or(|length| length < INSTANT * speedup))
    })
}
