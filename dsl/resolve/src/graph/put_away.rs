//! What takes a weapon's layers along when it is holstered or discarded.
//!
//! It is an ordinary rule into an ordinary state, so a layer runs its `exit` and closes its windows
//! as it always does, and the checks and the prover see all of that.

use super::{groups, rules};
use crate::context::Context;
use crate::names::{self, Referent};
use sinew_model::{Aside, Expr, GroupKind, Guard, LayerId, Target, Trigger};

/// Comes after every written rule, since only those tell whether the weapon has a `discard`.
pub fn add(cx: &mut Context) {
    if !cx.machine.is_weapon() {
        return;
    }
    let mut away = Vec::new();
    for group in cx.machine.groups.values() {
        if group.kind.is_away() {
            away.push(Expr::InState(group.first()));
        }
    }
    let is_away = Expr::Any(away);
    for layer in 1..cx.machine.layers.len() {
        add_to(cx, LayerId::new(layer), is_away.clone());
    }
}

fn add_to(cx: &mut Context, layer: LayerId, is_away: Expr) {
    let own = &cx.machine.layers[layer].name;
    let span = own.span;
    let name = names::made_up(&format!("{own}_holstered"), span);
    let docs = format!(" Where the layer `{own}` is while its weapon is put away.");
    let kind = GroupKind::Holstered;
    let group = groups::add_group(cx, &name, Referent::BUILT_IN, &[], kind, layer);
    let state = groups::add_state(cx, group, &name, &[docs]);

    // With no text, a trace does not tell of it at every instant in which it fails.
    let guard = Guard {
        expr: is_away,
        span,
        text: Aside(String::new()),
    };
    let target = Target {
        state: Some(state),
        node: None,
        by_state: false,
        span,
    };
    let text = "when the weapon is put away".to_owned();
    let rule = rules::plain(cx, Trigger::Anywhere, span, Some(guard), vec![target], text);
    let machine = &mut cx.machine;
    for node in machine.nodes.ids() {
        let of = machine.nodes[node].state;
        if of != state && machine.layer_of(of) == layer {
            machine.nodes[node].urgent.insert(0, rule);
        }
    }
}
