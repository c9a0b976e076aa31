//! `warp`, and the clauses that a warp or a space cannot stand beside.

use crate::context::Context;
use crate::expr::{self, Scope, constant};
use sinew_base::Span;
use sinew_model::{At, Expr, Length, Moment, Node, Type, Warp};
use sinew_syntax::ast;

/// `span` is the two moments, and `keyword` the clause's.
pub fn read(
    cx: &mut Context,
    scope: &Scope,
    written: &ast::Warp,
    span: [Moment; 2],
    keyword: Span,
    node: &mut Node,
) {
    if let Some(first) = &node.warp {
        return cx.log.duplicate("warp", keyword, first.span);
    }
    let target = expr::typed(cx, scope, &written.target, None);
    let facing = written.facing.as_ref();
    let facing = facing.map(|angle| expr::expect(cx, scope, angle, &Type::Angle));
    let up_to = written.up_to.as_ref().and_then(|cap| {
        let distance = constant::known(cx, scope, cap, &Type::Distance)?;
        if distance < 0 {
            cx.log.mismatch(cap.span, "a distance cannot be negative");
        }
        Some(cx.number(distance))
    });
    let target = match (target.ty, target.form) {
        (Type::Vector, expr::Form::Dynamic(Expr::Input(id))) => id,
        (Type::Unknown, _) => return,
        (ty, _) => {
            let message = format!("expected a `vec3`, found {ty}");
            let help = "name an input that says where to be, such as `input ledge: vec3;`";
            return cx
                .log
                .mismatch_with_help(written.target.span, &message, help);
        }
    };
    let first_at = node.ats.len();
    for moment in span {
        node.ats.push(At {
            moment,
            effects: Vec::new(),
        });
    }
    node.warp = Some(Warp {
        first_at,
        target,
        facing,
        up_to,
        span: keyword,
    });
}

/// Reports what cannot go together in a node whose clauses have all been read.
pub fn refuse_clashes(cx: &Context, node: &Node) {
    let machine = &cx.machine;
    if let Some(warp) = &node.warp {
        // A sequence that nothing plays is read in a state that need not exist.
        let is_in_layer =
            node.state.index() < machine.states.len() && machine.layer_of(node.state).index() > 0;
        let problem = if machine.is_weapon() {
            "a weapon has no root motion to warp"
        } else if is_in_layer {
            "only the `machine` moves the character, so a `layer` cannot warp"
        } else if node.sync {
            "a warp counts from the start of its clip, where `sync` does not start"
        } else if node.follow.is_some() {
            "a warp counts from the start of its clip, where `follow` does not start"
        } else if node.motion_at_end {
            "a warp moves the character on the way, and `motion at_end` does not"
        } else {
            ""
        };
        if !problem.is_empty() {
            cx.log.mismatch(warp.span, problem);
        }
    }
    for take in &node.clip_set.takes {
        let Some(mix) = take.mix else {
            continue;
        };
        let space = &machine.spaces[machine.mixes[mix].space];
        let clause = match node.length {
            _ if node.follow.is_some() => "follow",
            _ if node.motion_at_end => "motion at_end",
            Length::Fixed(_) | Length::Measured(_) if space.by_motion.is_some() => "for",
            _ => continue,
        };
        let name = &machine.aliases[space.alias].name;
        let message =
            format!("the space `{name}` sets its own pace and motion, so `{clause}` cannot");
        return cx.log.mismatch(node.span, &message);
    }
}
