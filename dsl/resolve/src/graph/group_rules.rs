//! The rules that stand directly in a group.

use super::groups::Declared;
use super::rules;
use crate::context::Context;
use crate::expr::Scope;
use sinew_model::{Aside, GroupId, StateId};
use sinew_syntax::ast;

/// Adds each to the nodes that try it, after their `anywhere` rules.
pub fn read(cx: &mut Context, groups: &[Declared]) {
    for group in groups {
        // It may lead wherever a rule of such a state may.
        let mut home = None;
        for &(state, _) in &group.states {
            if home.is_none_or(|known| cx.machine.states[known].terminal) {
                home = Some(state);
            }
        }
        for written in &group.written.rules {
            if !add(cx, group.id, written, home) {
                return;
            }
        }
    }
}

/// Returns whether there was room for it.
fn add(cx: &mut Context, group: GroupId, written: &ast::Rule, home: Option<StateId>) -> bool {
    let id = rules::read(cx, &Scope::ITEM, written, home);
    cx.machine.rules[id].is_of_group = Aside(true);
    let mut nodes = Vec::new();
    for (node, own) in cx.machine.nodes.iter() {
        let state = &cx.machine.states[own.state];
        if state.group == group && !state.terminal {
            nodes.push(node);
        }
    }
    let cost = nodes.len() * rules::cost(&cx.machine.rules[id]) + cx.machine.nodes.len() / 16;
    if !cx.spend(cost, written.keyword) {
        return false;
    }
    for node in nodes {
        cx.machine.nodes[node].urgent.push(id);
    }
    true
}
