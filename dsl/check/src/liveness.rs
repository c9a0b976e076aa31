//! Which rules can ever fire in which node.

use super::prover::{Prover, Scene};
use sinew_model::{Machine, NodeId, RuleId, Trigger};
use std::collections::BTreeMap;

/// Why a rule never fires in some node.
pub enum Dead {
    /// It is an `end` rule, and nothing ends.
    NoEnd,
    NeverHolds,
    /// Whenever it holds, one of these does.
    Beaten(Vec<RuleId>),
}

pub struct Liveness(BTreeMap<(NodeId, RuleId), Dead>);

impl Liveness {
    pub fn new(prover: &mut Prover) -> Self {
        let machine = prover.machine;
        let pairs = machine
            .nodes
            .iter()
            .flat_map(|(id, node)| node.rules().map(move |rule| (id, rule)));
        Self(
            pairs
                .filter_map(|(node, rule)| {
                    Some(((node, rule), cause_of_death(prover, node, rule)?))
                })
                .collect(),
        )
    }

    pub fn dead(&self, node: NodeId, rule: RuleId) -> Option<&Dead> {
        self.0.get(&(node, rule))
    }

    pub fn live_rules<'a>(
        &'a self,
        machine: &'a Machine,
        node: NodeId,
    ) -> impl Iterator<Item = RuleId> + 'a {
        machine.nodes[node]
            .rules()
            .filter(move |&rule| self.dead(node, rule).is_none())
    }
}

fn cause_of_death(prover: &mut Prover, node: NodeId, id: RuleId) -> Option<Dead> {
    let machine = prover.machine;
    let rule = &prover.machine.rules[id];
    let scene = if rule.trigger == Trigger::End {
        Scene::at_end(machine, node)
    } else {
        Scene::new(node)
    };
    if prover.is_spent() {
        return None;
    }
    if rule.trigger == Trigger::End && !machine.reaches_end(&machine.nodes[node]) {
        return Some(Dead::NoEnd);
    }
    let holds = prover.holds(id, &scene);
    if !prover.solver.may_hold(holds) {
        return Some(Dead::NeverHolds);
    }
    let mut rivals: Vec<RuleId> = machine.nodes[node].tried_before(id).collect();
    let mut is_beaten_by = |rivals: &[RuleId]| {
        let unbeaten = prover.none_holds(rivals.iter().copied(), &scene);
        let wins = prover.solver.all([holds, unbeaten]);
        !prover.solver.may_hold(wins)
    };
    if rivals.is_empty() || !is_beaten_by(&rivals) {
        return None;
    }
    if let Some(&alone) = rivals.iter().find(|&&rival| is_beaten_by(&[rival])) {
        return Some(Dead::Beaten(vec![alone]));
    }
    for index in (0..rivals.len()).rev() {
        let spared = rivals.remove(index);
        if !is_beaten_by(&rivals) {
            rivals.insert(index, spared);
        }
    }
    Some(Dead::Beaten(rivals))
}
