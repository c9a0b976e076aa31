//! A `-=` or `=` that a bound can cut short.
//!
//! What guards have established about each variable flows along the rules as an interval, until
//! nothing changes. So a shot may spend its round several states after the test for one.
//!
//! The flow ends because intervals only grow, and a bound that has moved too often goes to the end
//! of its variable's range. That errs on the side of a warning.

use super::Checker;
use super::encoder::{Encoder, Scene, Symbol, Write};
use super::liveness::Liveness;
use super::tree::{Afterward, Walker};
use crate::solver::{Answer, Interval, Term};
use sinew_base::{Code, Diagnostic};
use sinew_base::{Span, order};
use sinew_model::{
    Assign, Cue, Effect, Machine, Node, NodeId, RuleId, Start, Trigger, Type, VarId,
};
use sinew_runtime::Ending;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// How often a point's intervals may grow before they are taken to be the whole range.
const PATIENCE: u8 = 3;

/// In a node, on one of its orders of cues, with some of those fired. The points of one order
/// stand in a row.
struct Point {
    node: NodeId,
    /// The point of this order at which none has fired.
    first: usize,
    /// The next cue, and whether time passes just before it.
    next_cue: Option<(Cue, bool)>,
    /// What each variable can be here. It is empty until the flow gets here.
    known: Vec<Interval>,
    growths: u8,
    is_waiting: bool,
}

struct Flow<'a, 'm> {
    encoder: &'a mut Encoder<'m>,
    liveness: &'a Liveness,
    vars: Vec<VarId>,
    points: Vec<Point>,
    /// For each node, the first point of each of its orders.
    entries: Vec<Vec<usize>>,
    /// The points whose news has not been passed on. The earliest goes first.
    waiting: BinaryHeap<Reverse<usize>>,
    findings: Vec<Diagnostic>,
    reported: BTreeSet<Span>,
}

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let vars = written_integers(machine);
    if vars.is_empty() {
        return;
    }
    let mut flow = Flow {
        encoder: &mut checker.encoder,
        liveness: &checker.liveness,
        vars,
        points: Vec::new(),
        entries: Vec::new(),
        waiting: BinaryHeap::new(),
        findings: Vec::new(),
        reported: BTreeSet::new(),
    };
    for node in machine.nodes.ids() {
        flow.add_points(node);
    }
    flow.encoder.writes.clear();
    if let Some(behavior) = &machine.behavior {
        Walker::new(flow.encoder, behavior, Afterward::Unchanged).walk(&behavior.root, Term::TRUE);
        flow.judge_writes(Term::TRUE);
    }
    for state in machine.states.ids() {
        // Any state of a character can be asked for.
        if machine.is_character() || machine.layers.values().any(|layer| layer.start == state) {
            let mut scene = Scene::new(machine.states[state].node);
            flow.encoder.enter(state, &mut scene, |_, _| ());
            flow.begin(Term::TRUE, &scene);
        }
    }
    while let Some(Reverse(point)) = flow.waiting.pop()
        && !flow.encoder.is_spent()
    {
        flow.points[point].is_waiting = false;
        flow.leave(point);
    }
    let mut findings = flow.findings;
    order::sort_by(&mut findings, &|a, b| a.span.cmp(&b.span));
    checker.findings.append(&mut findings);
}

/// The integers that some `=` or `-=` writes.
fn written_integers(machine: &Machine) -> Vec<VarId> {
    let mut is_written = vec![false; machine.vars.len()];
    for effect in machine.effects() {
        if let Effect::Assign {
            var,
            op: Assign::Set | Assign::Subtract,
            ..
        } = effect
        {
            is_written[var.index()] = true;
        }
    }
    let mut vars = Vec::new();
    for (id, var) in machine.vars.iter() {
        if is_written[id.index()] && matches!(var.ty, Type::Integer(_)) {
            vars.push(id);
        }
    }
    vars
}

/// Each order in which the node's `at`s can come, with whether time passes just before each.
fn orders(machine: &Machine, node: &Node) -> Vec<Vec<(Cue, bool)>> {
    let mut orders = Vec::new();
    for take in node.plays() {
        let mut cues = Vec::new();
        let mut last = 0;
        for &(offset, cue) in &machine.schedule(node, take) {
            if let Cue::At(_) = cue {
                cues.push((cue, offset > last));
                last = offset;
            }
        }
        orders.push(cues);
    }
    order::sort(&mut orders);
    orders.dedup();
    orders
}

/// Whether a rule other than a call from Rust leads to what `start` begins.
fn has_other_way_in(machine: &Machine, start: &Start) -> bool {
    let first = Some(machine.groups[start.group].first());
    for rule in machine.rules.values() {
        for target in &rule.targets {
            if rule.trigger != Trigger::Start && target.state == first && !target.by_state {
                return true;
            }
        }
    }
    false
}

impl Flow<'_, '_> {
    fn add_points(&mut self, node: NodeId) {
        let machine = self.encoder.machine;
        let mut entries = Vec::new();
        for cues in &orders(machine, &machine.nodes[node]) {
            let first = self.points.len();
            entries.push(first);
            for fired in 0..cues.len() + 1 {
                self.points.push(Point {
                    node,
                    first,
                    next_cue: cues.get(fired).copied(),
                    known: Vec::new(),
                    growths: 0,
                    is_waiting: false,
                });
            }
        }
        self.entries.push(entries);
    }

    /// That in `scene` every variable lies within what is known at `point`.
    fn fits(&mut self, scene: &Scene, point: usize) -> Term {
        let mut bounds = Vec::new();
        for (place, &var) in self.vars.iter().enumerate() {
            let value = self.encoder.read(Symbol::Var(var), scene);
            bounds.push(
                self.encoder
                    .solver
                    .within(value, self.points[point].known[place]),
            );
        }
        self.encoder.solver.all(&bounds)
    }

    /// Carries what is known at a point along every way out of it.
    fn leave(&mut self, point: usize) {
        let machine = self.encoder.machine;
        let Point {
            node: id,
            first,
            next_cue,
            ..
        } = self.points[point];
        let node = &machine.nodes[id];
        let scene = Scene::new(id);
        let here = self.fits(&scene, point);
        if machine.is_character() && !machine.states[node.state].terminal {
            let exit = &machine.states[node.state].exit;
            self.encoder.run(exit, Term::TRUE, &mut scene.clone());
            self.judge_writes(here);
        }
        // A new row, or the end of a detour, starts the cues over.
        if machine.can_switch(node) || node.detour.is_some() {
            self.begin(here, &scene);
        }
        // Time only passes while no rule holds.
        let mut watchful = node.urgent.clone();
        watchful.extend_from_slice(&node.ongoing);
        let earlier = Scene {
            earlier: true,
            ..Scene::new(id)
        };
        let quiet = self.encoder.none_holds(&watchful, &earlier);
        let rested = self.encoder.solver.all(&[here, quiet]);

        if let Some((cue, waits)) = next_cue {
            let mut after = scene.clone();
            self.encoder.fire(cue, Term::TRUE, &mut after);
            self.arrive(if waits { rested } else { here }, &after, &[point + 1]);
            if !waits {
                return;
            }
        }
        let just_rested = node.ats.is_empty()
            && node
                .plays()
                .all(|take| node.fixed_length(take).is_some_and(|length| length > 0));
        let at_end = if just_rested { rested } else { here };
        for &rule in self.liveness.live_rules(id) {
            match machine.rules[rule].trigger {
                Trigger::End if next_cue.is_some() => {}
                Trigger::End => self.take(rule, at_end, id, first),
                _ => self.take(rule, here, id, point),
            }
        }
        if next_cue.is_none() && machine.can_end(node, Ending::Loop) {
            let unended = self.encoder.none_holds(&node.at_end, &scene);
            let wraps = self.encoder.solver.all(&[at_end, unended]);
            self.arrive(wraps, &scene, &[first]);
        }
        // What Rust starts is the caller's to guard, unless nothing else leads there.
        for start in &machine.starts {
            if start.origins.contains(&node.state) {
                self.encoder.solver.spend(machine.rules.len());
                if !has_other_way_in(machine, start) {
                    self.take(start.rule, here, id, point);
                }
            }
        }
    }

    fn take(&mut self, rule: RuleId, given: Term, from: NodeId, if_staying: usize) {
        let fires = self.encoder.fires(rule, &Scene::new(from));
        let given = self.encoder.solver.all(&[given, fires]);
        for target in &self.encoder.machine.rules[rule].targets {
            let mut scene = Scene::new(from);
            match self.encoder.take(rule, target, &mut scene, |_, _| ()) {
                Some(()) => self.begin(given, &scene),
                None => self.arrive(given, &scene, &[if_staying]),
            }
        }
    }

    fn begin(&mut self, given: Term, scene: &Scene) {
        let entries = self.entries[scene.node.index()].clone();
        self.arrive(given, scene, &entries);
    }

    /// Judges the writes made on the way, and carries what is known on to `points`.
    fn arrive(&mut self, given: Term, scene: &Scene, points: &[usize]) {
        let machine = self.encoder.machine;
        self.judge_writes(given);
        if !points
            .iter()
            .any(|&point| self.may_bring_news(given, scene, point))
        {
            return;
        }
        // In idle anything can have happened: pickups, other weapons, the game itself.
        let anything = machine.is_idle(machine.nodes[scene.node].state);
        let mut reached = Vec::new();
        for &var in &self.vars {
            let value = self.encoder.read(Symbol::Var(var), scene);
            reached.push(if anything {
                Interval::between(machine.var_range(var))
            } else {
                self.encoder.solver.extremes(given, value)
            });
        }
        for &point in points {
            self.widen(point, &reached);
        }
    }

    fn widen(&mut self, index: usize, reached: &[Interval]) {
        let point = &mut self.points[index];
        let mut has_grown = point.known.is_empty();
        if has_grown {
            point.known = reached.to_vec();
        }
        for (place, &var) in self.vars.iter().enumerate() {
            let old = &mut point.known[place];
            let new = reached[place];
            let widest = if point.growths < PATIENCE {
                new
            } else {
                Interval::between(self.encoder.machine.var_range(var))
            };
            has_grown |= !old.contains(new);
            if new.low < old.low {
                old.low = widest.low;
            }
            if new.high > old.high {
                old.high = widest.high;
            }
        }
        if has_grown {
            point.growths = point.growths.saturating_add(1);
            if !point.is_waiting {
                point.is_waiting = true;
                self.waiting.push(Reverse(index));
            }
        }
    }

    /// One question, which spares most arrivals the many that finding their intervals takes.
    fn may_bring_news(&mut self, given: Term, scene: &Scene, point: usize) -> bool {
        if self.points[point].known.is_empty() {
            return self.encoder.solver.may_hold(given);
        }
        let nothing_new = self.fits(scene, point);
        let solver = &mut self.encoder.solver;
        let outside = solver.not(nothing_new);
        let news = solver.all(&[given, outside]);
        solver.may_hold(news)
    }

    fn judge_writes(&mut self, given: Term) {
        for write in &std::mem::take(&mut self.encoder.writes) {
            self.judge(write, given);
        }
    }

    fn judge(&mut self, write: &Write, given: Term) {
        if self.reported.contains(&write.span) {
            return;
        }
        let machine = self.encoder.machine;
        let solver = &mut self.encoder.solver;
        let (low, high) = machine.var_range(write.var);
        let inside = solver.within(write.unbounded, Interval::between((low, high)));
        let outside = solver.not(inside);
        let cut_short = solver.all(&[given, write.happens, outside]);
        if let Answer::Possible(example) = solver.solve(cut_short) {
            let name = &machine.vars[write.var].name;
            let place = if machine.is_character() {
                "an `if` or a `while`"
            } else {
                "the activity's `if` or an `if`"
            };
            let mut finding = Diagnostic::new(
                Code::OutOfRange,
                write.span,
                format!("this can be cut short: `{name}` stops at {low}..={high}"),
            )
            .help(format!(
                "test `{name}` first, in {place} around this; or say what is meant with `min` or `max`"
            ));
            if let Some(case) = self.encoder.describe(&example) {
                finding = finding.note(format!("for example when {case}"));
            }
            self.reported.insert(write.span);
            self.findings.push(finding);
        }
    }
}
