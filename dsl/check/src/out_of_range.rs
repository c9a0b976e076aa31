//! A `-=` or `=` that a bound can cut short.
//!
//! What guards have established about each variable flows along the rules as an interval, until
//! nothing changes. So a shot may spend its round several states after the test for one.

use super::Checker;
use super::liveness::Liveness;
use super::prover::{Prover, Scene, Symbol, Write};
use super::tree::{Afterward, Walker};
use crate::solver::{Answer, Interval, Term};
use sinew_base::Span;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Assign, Cue, Effect, Machine, NodeId, Rule, RuleId, Trigger, Type, VarId};
use sinew_runtime::Ending;
use std::collections::{BTreeMap, BTreeSet};

/// How often a point's intervals may grow before they are taken to be the whole range.
const PATIENCE: u8 = 3;

/// In a node, on one of its orders of cues, with this many fired.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    node: NodeId,
    order: usize,
    fired: usize,
}

/// Cues in order, each with whether time passes just before it.
type Order = Vec<(Cue, bool)>;

struct Flow<'a, 'm> {
    prover: &'a mut Prover<'m>,
    liveness: &'a Liveness,
    vars: Vec<VarId>,
    orders: Vec<Vec<Order>>,
    known: BTreeMap<Point, (Vec<Interval>, u8)>,
    waiting: BTreeSet<Point>,
    findings: BTreeMap<Span, Diagnostic>,
}

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let written = machine.effects().filter_map(|effect| match effect {
        Effect::Assign {
            var,
            op: Assign::Set | Assign::Subtract,
            ..
        } => Some(*var),
        _ => None,
    });
    let vars: BTreeSet<VarId> = written
        .filter(|&var| matches!(machine.vars[var].ty, Type::Integer(_)))
        .collect();
    if vars.is_empty() {
        return;
    }
    let mut flow = Flow {
        prover: &mut checker.prover,
        liveness: &checker.liveness,
        vars: vars.into_iter().collect(),
        orders: machine
            .nodes
            .ids()
            .map(|node| orders(machine, node))
            .collect(),
        known: BTreeMap::new(),
        waiting: BTreeSet::new(),
        findings: BTreeMap::new(),
    };
    flow.prover.writes.clear();
    if let Some(behavior) = &machine.behavior {
        Walker::new(flow.prover, behavior, Afterward::Unchanged).walk(&behavior.root, Term::TRUE);
        std::mem::take(&mut flow.prover.writes)
            .iter()
            .for_each(|write| flow.judge(write, Term::TRUE));
    }
    // Any state of a character can be asked for.
    let is_first = |state| machine.layers.values().any(|layer| layer.start == state);
    for state in machine
        .states
        .ids()
        .filter(|&state| machine.is_character() || is_first(state))
    {
        let mut scene = Scene::new(machine.states[state].node);
        flow.prover.enter(state, &mut scene, |_, _| ());
        flow.begin(Term::TRUE, &scene);
    }
    while let Some(point) = flow.waiting.pop_first().filter(|_| !flow.prover.is_spent()) {
        flow.leave(point);
    }
    let findings = flow.findings;
    checker.findings.extend(findings.into_values());
}

fn orders(machine: &Machine, id: NodeId) -> Vec<Order> {
    let node = &machine.nodes[id];
    let order = |take| {
        let ats = machine
            .schedule(node, take)
            .into_iter()
            .filter(|(_, cue)| matches!(cue, Cue::At(_)));
        ats.scan(0, |last, (offset, cue)| {
            Some((cue, offset > std::mem::replace(last, offset)))
        })
        .collect()
    };
    node.plays()
        .map(order)
        .collect::<BTreeSet<Order>>()
        .into_iter()
        .collect()
}

impl Flow<'_, '_> {
    fn leave(&mut self, point: Point) {
        let machine = self.prover.machine;
        let node = &machine.nodes[point.node];
        let scene = Scene::new(point.node);
        let bounds = self
            .vars
            .iter()
            .zip(self.known[&point].0.clone())
            .map(|(&var, interval)| {
                let value = self.prover.read(Symbol::Var(var), &scene);
                self.prover.solver.within(value, interval)
            });
        let bounds: Vec<Term> = bounds.collect();
        let here = self.prover.solver.all(bounds);
        if machine.is_character() && !machine.states[node.state].terminal {
            self.prover.run(
                &machine.states[node.state].exit,
                Term::TRUE,
                &mut scene.clone(),
            );
            self.arrive(here, &scene, []);
        }
        // A new row, or the end of a detour, starts the cues over.
        if machine.can_switch(node) || node.detour.is_some() {
            self.begin(here, &scene);
        }
        // Time only passes while no rule holds.
        let quiet = self.prover.none_holds(
            node.urgent.iter().chain(&node.ongoing).copied(),
            &Scene {
                earlier: true,
                ..scene.clone()
            },
        );
        let rested = self.prover.solver.all([here, quiet]);

        let next_cue = self.orders[point.node.index()][point.order]
            .get(point.fired)
            .copied();
        if let Some((cue, waits)) = next_cue {
            let mut after = scene.clone();
            self.prover.fire(cue, Term::TRUE, &mut after);
            self.arrive(
                if waits { rested } else { here },
                &after,
                [Point {
                    fired: point.fired + 1,
                    ..point
                }],
            );
            if !waits {
                return;
            }
        }
        let just_rested = node.ats.is_empty()
            && node
                .plays()
                .all(|take| node.fixed_length(take).is_some_and(|length| length > 0));
        let at_end = if just_rested { rested } else { here };
        for rule in self.liveness.live_rules(machine, point.node) {
            match machine.rules[rule].trigger {
                Trigger::End if next_cue.is_some() => {}
                Trigger::End => self.take(rule, at_end, point, Point { fired: 0, ..point }),
                _ => self.take(rule, here, point, point),
            }
        }
        if next_cue.is_none() && machine.can_end(node, Ending::Loop) {
            let unended = self.prover.none_holds(node.at_end.iter().copied(), &scene);
            let wraps = self.prover.solver.all([at_end, unended]);
            self.arrive(wraps, &scene, [Point { fired: 0, ..point }]);
        }
        // What Rust starts is the caller's to guard, unless nothing else leads there.
        for start in machine
            .starts
            .iter()
            .filter(|start| start.origins.contains(&node.state))
        {
            let first = Some(machine.groups[start.group].first());
            let leads_in = |rule: &Rule| {
                rule.trigger != Trigger::Start
                    && rule
                        .targets
                        .iter()
                        .any(|target| target.state == first && !target.by_state)
            };
            self.prover.solver.spend(machine.rules.len());
            if !machine.rules.values().any(leads_in) {
                self.take(start.rule, here, point, point);
            }
        }
    }

    fn take(&mut self, rule: RuleId, given: Term, from: Point, if_staying: Point) {
        let fires = self.prover.fires(rule, &Scene::new(from.node));
        let given = self.prover.solver.all([given, fires]);
        for target in &self.prover.machine.rules[rule].targets {
            let mut scene = Scene::new(from.node);
            match self.prover.take(rule, target, &mut scene, |_, _| ()) {
                Some(()) => self.begin(given, &scene),
                None => self.arrive(given, &scene, [if_staying]),
            }
        }
    }

    fn begin(&mut self, given: Term, scene: &Scene) {
        let orders = 0..self.orders[scene.node.index()].len();
        self.arrive(
            given,
            scene,
            orders.map(|order| Point {
                node: scene.node,
                order,
                fired: 0,
            }),
        );
    }

    /// Judges the writes made on the way, and carries what is known on to `points`.
    fn arrive(&mut self, given: Term, scene: &Scene, points: impl IntoIterator<Item = Point>) {
        let machine = self.prover.machine;
        let writes = std::mem::take(&mut self.prover.writes);
        writes.iter().for_each(|write| self.judge(write, given));
        let points: Vec<Point> = points.into_iter().collect();
        if !points
            .iter()
            .any(|point| self.may_bring_news(given, scene, point))
        {
            return;
        }
        // In idle anything can have happened: pickups, other weapons, the game itself.
        let anything = machine.is_idle(machine.nodes[scene.node].state);
        let full = |var| Interval::between(machine.var_range(var));
        let reached = self.vars.iter().map(|&var| {
            let value = self.prover.read(Symbol::Var(var), scene);
            if anything {
                full(var)
            } else {
                self.prover.solver.extremes(given, value)
            }
        });
        let reached: Vec<Interval> = reached.collect();
        for point in points {
            let fresh = !self.known.contains_key(&point);
            let (intervals, growths) = self.known.entry(point).or_insert((reached.clone(), 0));
            if fresh
                || !intervals
                    .iter()
                    .zip(&reached)
                    .all(|(old, new)| old.contains(*new))
            {
                for ((old, new), &var) in intervals.iter_mut().zip(&reached).zip(&self.vars) {
                    let widest = if *growths < PATIENCE { *new } else { full(var) };
                    old.low = if new.low < old.low {
                        widest.low
                    } else {
                        old.low
                    };
                    old.high = if new.high > old.high {
                        widest.high
                    } else {
                        old.high
                    };
                }
                *growths = growths.saturating_add(1);
                self.waiting.insert(point);
            }
        }
    }

    /// One question, which spares most arrivals the many that finding their intervals takes.
    fn may_bring_news(&mut self, given: Term, scene: &Scene, point: &Point) -> bool {
        let Some((intervals, _)) = self.known.get(point) else {
            return self.prover.solver.may_hold(given);
        };
        let inside = self.vars.iter().zip(intervals).map(|(&var, &interval)| {
            let value = self.prover.read(Symbol::Var(var), scene);
            self.prover.solver.within(value, interval)
        });
        let inside: Vec<Term> = inside.collect();
        let solver = &mut self.prover.solver;
        let nothing_new = solver.all(inside);
        let outside = solver.not(nothing_new);
        let news = solver.all([given, outside]);
        solver.may_hold(news)
    }

    fn judge(&mut self, write: &Write, given: Term) {
        if self.findings.contains_key(&write.span) {
            return;
        }
        let machine = self.prover.machine;
        let solver = &mut self.prover.solver;
        let (low, high) = machine.var_range(write.var);
        let inside = solver.within(write.unbounded, Interval::between((low, high)));
        let outside = solver.not(inside);
        let cut_short = solver.all([given, write.happens, outside]);
        if let Answer::Possible(example) = solver.solve(cut_short) {
            let name = &machine.vars[write.var].name;
            let place = if machine.is_character() {
                "an `if` or a `while`"
            } else {
                "the activity's `if` or an `if`"
            };
            let finding = Diagnostic::new(
                Code::OutOfRange,
                write.span,
                format!("this can be cut short: `{name}` stops at {low}..={high}"),
            )
            .help(format!(
                "test `{name}` first, in {place} around this; or say what is meant with `min` or `max`"
            ));
            let case = self
                .prover
                .describe(&example)
                .map(|case| format!("for example when {case}"));
            self.findings
                .insert(write.span, case.into_iter().fold(finding, Diagnostic::note));
        }
    }
}
