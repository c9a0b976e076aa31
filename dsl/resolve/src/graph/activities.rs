//! The rules that a weapon's activities stand for.
//!
//! A rule's text is part of a snapshot's fingerprint, so it cannot be reworded.

use super::groups::{self, Declared};
use super::rules;
use crate::context::Context;
use crate::expr::{self, Scope};
use sinew_model::{GroupId, GroupKind, Guard, Name, RuleId, Start, StateId, Target, Trigger};
use sinew_syntax::ast;

/// Adds each activity's `when` to the idle states, and its start from Rust, then that of holstering.
pub fn read(cx: &mut Context, groups: &[Declared]) {
    let machine = &cx.machine;
    let idle = groups::of_kind(machine, GroupKind::Idle);
    let holstered = groups::of_kind(machine, GroupKind::Holstered);
    let holster = groups::of_kind(machine, GroupKind::Holster).or(holstered);
    for Declared { id, written, .. } in groups {
        if written.kind != ast::GroupKind::Activity {
            continue;
        }
        let origins = origins(cx, idle, &written.origins);
        if let Some(guard) = &written.when {
            add_when(cx, *id, guard, &origins);
        }
        start(cx, *id, origins);
    }
    if let Some(holster) = holster {
        start(cx, holster, origins(cx, idle, &[]));
    }
}

/// The idle states that something can start from, in order. Naming none stands for all.
fn origins(cx: &Context, idle: Option<GroupId>, names: &[Name]) -> Vec<StateId> {
    let mut origins = Vec::new();
    let Some(id) = idle else {
        return origins;
    };
    let idle = &cx.machine.groups[id];
    let mut named = Vec::new();
    for name in names {
        if let Some(state) = cx.names.places.state_of(id, &idle.name.text, name) {
            named.push(state);
        }
    }
    for &state in &idle.states {
        if !cx.machine.states[state].terminal && (names.is_empty() || named.contains(&state)) {
            origins.push(state);
        }
    }
    origins
}

fn add_when(cx: &mut Context, group: GroupId, written: &ast::Expr, origins: &[StateId]) {
    let guard = expr::guard(cx, &Scope::ITEM, written);
    let text = format!(
        "activity {} when {}",
        cx.machine.groups[group].name, *guard.text
    );
    let rule = way_into(cx, group, Trigger::Activity, Some(guard), text);
    if !cx.spend(
        origins.len() * rules::cost(&cx.machine.rules[rule]),
        written.span,
    ) {
        return;
    }
    for node in cx.machine.nodes.ids() {
        let node = &mut cx.machine.nodes[node];
        if origins.binary_search(&node.state).is_ok() {
            node.ongoing.push(rule);
        }
    }
}

fn start(cx: &mut Context, group: GroupId, origins: Vec<StateId>) {
    let text = format!("start {} from Rust", cx.machine.groups[group].name);
    let rule = way_into(cx, group, Trigger::Start, None, text);
    cx.spend(origins.len(), cx.machine.rules[rule].span);
    cx.machine.starts.push(Start {
        group,
        rule,
        origins,
    });
}

fn way_into(
    cx: &mut Context,
    group: GroupId,
    trigger: Trigger,
    guard: Option<Guard>,
    text: String,
) -> RuleId {
    let group = &cx.machine.groups[group];
    let target = Target {
        state: Some(group.first()),
        node: None,
        by_state: false,
        span: group.name.span,
    };
    rules::plain(cx, trigger, target.span, guard, vec![target], text)
}
