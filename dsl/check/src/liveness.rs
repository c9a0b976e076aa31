//! Which rules can ever fire in which node.
//!
//! A rule is only called dead when the solver has shown it, for all values of what it reads. One
//! that is too hard to decide counts as live. So the live rules hold every way that a machine can
//! go, and perhaps some that it never does.

use super::duration;
use super::encoder::{Encoder, Scene};
use super::solver::Interval;
use sinew_model::{NodeId, RuleId, Trigger};

/// Why a rule never fires in some node.
pub enum Dead {
    /// It is an `end` rule, and nothing ends.
    NoEnd,
    NeverHolds,
    /// It needs an `elapsed` other than those at which it is tried.
    Untimely(Interval),
    /// Whenever it holds, one of these does.
    Beaten(Vec<RuleId>),
}

/// For each node, its rules in the order tried.
pub struct Liveness {
    live: Vec<Vec<RuleId>>,
    dead: Vec<Vec<(RuleId, Dead)>>,
}

impl Liveness {
    pub fn new(encoder: &mut Encoder) -> Self {
        let mut liveness = Self {
            live: Vec::new(),
            dead: Vec::new(),
        };
        for (id, node) in encoder.machine.nodes.iter() {
            let mut live = Vec::new();
            let mut dead = Vec::new();
            for rule in node.rules() {
                match cause_of_death(encoder, id, rule) {
                    Some(cause) => dead.push((rule, cause)),
                    None => live.push(rule),
                }
            }
            liveness.live.push(live);
            liveness.dead.push(dead);
        }
        liveness
    }

    pub fn live_rules(&self, node: NodeId) -> &[RuleId] {
        &self.live[node.index()]
    }

    pub fn dead_rules(&self, node: NodeId) -> &[(RuleId, Dead)] {
        &self.dead[node.index()]
    }
}

fn cause_of_death(encoder: &mut Encoder, node: NodeId, id: RuleId) -> Option<Dead> {
    let machine = encoder.machine;
    let rule = &encoder.machine.rules[id];
    let scene = if rule.trigger == Trigger::End {
        Scene::at_end(machine, node)
    } else {
        Scene::new(node)
    };
    if encoder.is_spent() {
        return None;
    }
    if rule.trigger == Trigger::End && !machine.reaches_end(&machine.nodes[node]) {
        return Some(Dead::NoEnd);
    }
    let mut holds = encoder.holds(id, &scene);
    if !encoder.solver.may_hold(holds) {
        return Some(Dead::NeverHolds);
    }
    if let Some(times) = duration::elapsed(machine, node, &[id]) {
        holds = encoder.in_time(holds, times, &scene);
        if !encoder.solver.may_hold(holds) {
            return Some(Dead::Untimely(times));
        }
    }
    let mut rivals: Vec<RuleId> = machine.nodes[node].tried_before(id).collect();
    let mut is_beaten_by = |rivals: &[RuleId]| {
        let unbeaten = encoder.none_holds(rivals, &scene);
        let wins = encoder.solver.all(&[holds, unbeaten]);
        !encoder.solver.may_hold(wins)
    };
    if rivals.is_empty() || !is_beaten_by(&rivals) {
        return None;
    }
    // The message should blame as few as it can: one alone, or else none that could be spared.
    for &rival in &rivals {
        if is_beaten_by(&[rival]) {
            return Some(Dead::Beaten(vec![rival]));
        }
    }
    for index in (0..rivals.len()).rev() {
        let spared = rivals.remove(index);
        if !is_beaten_by(&rivals) {
            rivals.insert(index, spared);
        }
    }
    Some(Dead::Beaten(rivals))
}
