//! What a state plays, as one node or several.

use super::{clauses, rules, sequences, tempo};
use crate::context::Context;
use crate::expr::Scope;
use crate::inert;
use crate::playables::{Playable, Playables, Player};
use sinew_base::Span;
use sinew_model::{Aside, Node, NodeId, Pick, Role, RuleId, StateId, Trigger};
use sinew_syntax::ast::{self, ClauseKind};

pub fn define(cx: &mut Context, playables: &mut Playables, id: StateId, written: &ast::State) {
    let mut source = written.playable.as_ref();
    let mut sequence = None;
    if let Some(playable) = source
        && let Some(Playable::Sequence(body)) = playables.names.get(&playable.name)
    {
        sequence = Some((body, playable));
        source = None;
    }
    let mut node = Node::new(id, written.name.span);
    let clips_known = clauses::give_source(cx, playables, &mut node, source, written.clauses.len());
    if let Some(length) = &written.length {
        let scope = Scope::at_rate(cx.frame_rate.or(playables.rate_of(&node.clip_set)));
        node.length = clauses::length(cx, &scope, length);
    }
    if let Some((_, playable)) = sequence {
        refuse_what_needs_a_clip(cx, written, playable);
    }
    let clips_known = clips_known && sequence.is_none();
    tempo::fraction(cx, written, clips_known, &mut node);
    clauses::read(cx, playables, &written.clauses, &mut node, clips_known);

    let first = cx.machine.states[id].node;
    let ongoing = std::mem::take(&mut node.ongoing);
    let earlier_nodes = cx.machine.nodes.len();
    let own = if let Some((body, _)) = sequence {
        sequences::write_out(cx, playables, body, first, node)
    } else {
        cx.machine.nodes[first] = node;
        first
    };
    detour(cx, playables, own, &written.clauses);
    inert::clauses(cx, own, &written.clauses);
    let added = earlier_nodes..cx.machine.nodes.len();
    cx.spend(ongoing.len() * added.len(), written.name.span);
    for index in added {
        tempo::share_rate(cx, own, NodeId::new(index));
        try_first(&mut cx.machine.nodes[NodeId::new(index)], &ongoing);
    }
    try_first(&mut cx.machine.nodes[first], &ongoing);

    let state = &mut cx.machine.states[id];
    state.blend = state.blend.or(cx.machine.default_blend);
    state.caption = Aside(written.caption());
    for clause in &written.clauses {
        if let Some(caption) = clause.kind.caption() {
            state.clauses.push(caption);
        }
    }
}

/// A state's `when` rules are tried in all that it plays, ahead of any `until`.
fn try_first(node: &mut Node, rules: &[RuleId]) {
    let mut own = std::mem::replace(&mut node.ongoing, rules.to_vec());
    node.ongoing.append(&mut own);
}

fn refuse_what_needs_a_clip(cx: &Context, written: &ast::State, sequence: &ast::Playable) {
    let refuse = |span: Span| {
        cx.log.mismatch_with_help(
            span,
            &format!("this needs a clip, and `{}` is a sequence", sequence.name),
            "slices, `reversed`, `at` and `window` go on a `play` inside the sequence",
        );
    };
    for clause in &written.clauses {
        if let ClauseKind::At(..)
        | ClauseKind::Window { .. }
        | ClauseKind::Follow(_)
        | ClauseKind::Sync { .. }
        | ClauseKind::Carry
        | ClauseKind::Warp(_)
        | ClauseKind::Detour(_) = clause.kind
        {
            refuse(clause.keyword);
        }
    }
    if let Some(length) = written.length.as_ref().or(written.fraction.as_ref()) {
        refuse(length.span);
    }
    if sequence.slice.is_some() || sequence.reversed {
        refuse(sequence.name.span);
    }
}

/// A detour is a second node of the state, which leads back to `own`.
fn detour(cx: &mut Context, playables: &mut Playables, own: NodeId, clauses: &[ast::Clause]) {
    let mut earlier = None;
    for clause in clauses {
        let ClauseKind::Detour(playable) = &clause.kind else {
            continue;
        };
        if let Some(earlier) = earlier.replace(clause.keyword) {
            cx.log.duplicate("detour", clause.keyword, earlier);
        }
        let mut node = Node::new(cx.machine.nodes[own].state, clause.keyword);
        node.role = Role::OneOff;
        node.clip_set = playables.clip_set(cx, playable, Player::Detour);
        if let Pick::Choice(_) = node.clip_set.pick {
            cx.log.mismatch_with_help(
                playable.name.span,
                &format!("`{}` is no table", playable.name),
                "a detour plays when its table starts to match, so it names an `optional selector`",
            );
        }
        let node = cx.machine.nodes.push(node);
        let back = rules::way_on(cx, node, Trigger::End, None, clause.keyword);
        rules::lead_to(cx, back, own);
        cx.machine.nodes[own].detour = Some(node);
    }
}
