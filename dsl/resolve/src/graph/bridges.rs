//! The clips that a character plays on the way from one place to another.

use super::{groups, rules};
use crate::blends;
use crate::context::Context;
use crate::expr::Scope;
use crate::names::NameSet;
use crate::playables::{Playables, Player};
use crate::salvage;
use sinew_base::limits;
use sinew_model::{Aside, Bridge, Name, Place, Role, Target, Trigger};
use sinew_syntax::ast::{self, MemberKind};

pub fn read(cx: &mut Context, playables: &mut Playables) {
    let mut names = NameSet::default();
    for member in cx.members {
        let MemberKind::Layer(layer) = &member.kind else {
            continue;
        };
        for written in &layer.bridges {
            let from = cx.names.places.find(cx, &written.from);
            let to = cx.names.places.find(cx, &written.to);
            let (Some(from), Some(to)) = (from, to) else {
                playables.clip_set(cx, &written.playable, Player::Bridge);
                salvage::state(&mut cx.machine);
                continue;
            };
            let machine = &cx.machine;
            let name = Name {
                text: format!("{} > {}", machine.place_name(from), machine.place_name(to)),
                span: written.from.span().to(written.to.span()),
            };
            if machine.states.len() >= limits::STATES {
                return cx
                    .log
                    .limit(name.span, limits::STATES, "states in one item");
            }
            if names.admit(&name, cx.log) {
                add(cx, playables, written, &name, from, to);
            }
        }
    }
}

/// A bridge is a state of the group that it leads to.
fn add(
    cx: &mut Context,
    playables: &mut Playables,
    written: &ast::Bridge,
    name: &Name,
    from: Place,
    to: Place,
) {
    let span = name.span;
    let mut targets = Vec::new();
    for goal in cx.machine.states_at(to) {
        if Place::State(goal) != from {
            targets.push(Target {
                state: Some(goal),
                node: None,
                by_state: true,
                span,
            });
        }
    }
    let id = groups::add_state(cx, cx.machine.group_at(to), name, &written.docs);
    let clip_set = playables.clip_set(cx, &written.playable, Player::Bridge);
    let blend = blends::optional(cx, &Scope::ITEM, &written.blend);
    cx.spend(targets.len(), span);
    let onward = rules::plain(cx, Trigger::End, span, None, targets, String::new());

    let machine = &mut cx.machine;
    machine.rules[onward].home = Some(id);
    let state = &mut machine.states[id];
    state.path = name.text.clone();
    state.blend = machine.default_blend;
    state.is_bridge = true;
    state.caption = Aside(written.playable.to_string());
    let node = &mut machine.nodes[state.node];
    node.role = Role::OneOff;
    node.clip_set = clip_set;
    node.blend = blend;
    node.at_end.push(onward);
    machine.bridges.push(Bridge {
        state: id,
        from,
        to,
        from_span: written.from.span(),
        to_span: written.to.span(),
    });
}
