//! `rate`, `by` and `carry`: what moves a playhead, other than time alone.

use crate::context::Context;
use crate::expr::{self, Scope};
use sinew_base::Span;
use sinew_model::{Expr, Node, NodeId, Pick, Rate, Type};
use sinew_runtime::{Pace, arith::ONE};
use sinew_syntax::ast::{self, ClauseKind, Trigger};

pub fn rate(cx: &mut Context, scope: &Scope, written: &ast::Expr, node: &mut Node) {
    if let Some(first) = &node.rate {
        cx.log.duplicate("rate", written.span, first.span);
    }
    let expr = ratio(cx, scope, written, "a rate", Pace::FASTEST.into());
    node.rate = Some(Rate {
        expr,
        span: written.span,
    });
}

/// A real value. If it is known, it lies between 0 and `most`.
pub fn ratio(cx: &mut Context, scope: &Scope, written: &ast::Expr, what: &str, most: i64) -> Expr {
    let typed = expr::typed_as(cx, scope, written, &Type::Real);
    if typed
        .value()
        .is_some_and(|known| !(0..=most * ONE).contains(&known))
    {
        let message = format!("{what} goes from 0 to {most}");
        cx.log
            .mismatch_with_help(written.span, &message, "a percentage is written `50%`");
    }
    typed.finish(cx, scope)
}

/// Gives a state's `rate` to all that it plays and that has none of its own.
pub fn share_rate(cx: &mut Context, own: NodeId, node: NodeId) {
    let nodes = &mut cx.machine.nodes;
    if nodes[node].rate.is_none() && nodes[node].fixed_length(None) != Some(0) {
        nodes[node].rate = nodes[own].rate.clone();
    }
}

/// Reads a state's `by`, once its node has its clips.
pub fn fraction(cx: &mut Context, state: &ast::State, clips_known: bool, node: &mut Node) {
    let Some(written) = &state.fraction else {
        return;
    };
    node.fraction = Some(ratio(cx, &Scope::ITEM, written, "a fraction", 1));
    let is_clip = matches!(node.clip_set.pick, Pick::Choice(_)) && !cx.machine.plays_space(node);
    if clips_known && !is_clip {
        let help = "name a clip or an alias, as in `state sights: raise by ads;`";
        cx.log
            .mismatch_with_help(written.span, "`by` needs a clip to move through", help);
    }
    for clause in &state.clauses {
        let lack = match &clause.kind {
            ClauseKind::At(..) | ClauseKind::Window { .. } => "passes no place in its clip",
            ClauseKind::Rule(rule) if rule.trigger == Trigger::End => "never ends",
            ClauseKind::Warp(_) => "has no root motion",
            ClauseKind::Rate(_)
            | ClauseKind::Follow(_)
            | ClauseKind::Sync { .. }
            | ClauseKind::Carry => "is where its value says",
            _ => continue,
        };
        let help = format!("to act at a place, test the value: `when {written} >= 1 -> …;`");
        cx.log
            .mismatch_with_help(clause.keyword, &format!("a state with `by` {lack}"), &help);
    }
}

/// Reports what cannot go together in a node whose clauses have all been read. `carry` is that keyword.
pub fn refuse_clashes(cx: &Context, node: &Node, carry: Option<Span>) {
    if let (Some(rate), Some(_)) = (&node.rate, node.follow) {
        cx.log
            .mismatch(rate.span, "`follow` sets the pace itself, so `rate` cannot");
    }
    let Some(carry) = carry.filter(|_| node.fraction.is_none()) else {
        return;
    };
    let problem = if node.sync || node.follow.is_some() {
        "`carry` says where the clip starts, and so does a `sync` or a `follow` beside it"
    } else if node.warp.is_some() {
        "a warp counts from the start of its clip, where `carry` does not start"
    } else if cx.machine.plays_space(node) {
        "a space has no one clip to carry on in; `sync` keeps its phase"
    } else {
        return;
    };
    cx.log.mismatch(carry, problem);
}

/// A rate that moves with time is read on the machine's own beat, for which its layer gets a timer.
pub fn add_beats(cx: &mut Context) {
    for node in cx.machine.nodes.ids() {
        let node = &cx.machine.nodes[node];
        let layer = cx.machine.layer_of(node.state);
        if let Some(Rate { expr, span }) = &node.rate
            && expr.reads_moving()
            && cx.machine.layers[layer].beat.is_none()
        {
            cx.machine.layers[layer].beat = Some(cx.hidden_timer("beat", *span));
        }
    }
}
