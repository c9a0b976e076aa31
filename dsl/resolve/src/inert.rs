//! What can be written, and does nothing where it stands.

use crate::context::Context;
use sinew_base::{Code, Diagnostic, Span};
use sinew_model::{Bypass, Name, Node, NodeId, RuleId};
use sinew_runtime::Ending;
use sinew_syntax::ast::{Clause, ClauseKind, MemberKind};

/// `node` is the one whose end is its state's.
pub fn clauses(cx: &mut Context, node: NodeId, written: &[Clause]) {
    for clause in written {
        if let Some((message, help)) = fault(cx, &cx.machine.nodes[node], &clause.kind) {
            warn(cx, clause.keyword, message, help);
        }
    }
}

fn fault(cx: &Context, node: &Node, clause: &ClauseKind) -> Option<(&'static str, &'static str)> {
    let machine = &cx.machine;
    Some(match clause {
        ClauseKind::Sync { .. } if node.follow.is_some() => (
            "`sync` does nothing beside `follow`, which sets the phase itself",
            "remove it",
        ),
        ClauseKind::Sync { .. } if !machine.can_end(node, Ending::Loop) => (
            "`sync` does nothing here: only a loop keeps a phase, and this state plays none",
            "declare the clip with `loop`, or remove `sync`",
        ),
        ClauseKind::Carry if node.clip_set.takes.is_empty() => (
            "`carry` does nothing here: this state has no clip to carry on in",
            "give it one, or remove `carry`",
        ),
        _ => return None,
    })
}

/// What an item says of its fades, when it has none.
pub fn fades(cx: &mut Context) {
    for member in cx.members {
        let message = match member.kind {
            MemberKind::BlendedMotion => {
                "`motion blended` does nothing here: it weighs root motion in a fade, and there is no `blend`"
            }
            MemberKind::Tracks(_) => {
                "`tracks` does nothing here: it makes room for fades, and there is no `blend`"
            }
            _ => continue,
        };
        if !cx.machine.names_blend() {
            warn(
                cx,
                member.keyword,
                message,
                "add one, such as `blend 200ms;`, or remove this",
            );
        }
    }
}

pub fn bypass(cx: &mut Context, rule: RuleId, bypass: Option<(Bypass, Span)>) {
    let Some((_, span)) = bypass else { return };
    let message = "this does nothing in a character, which has no idle gate";
    only_in_weapons(cx, span, message, "remove it");
    let machine = &cx.machine;
    let rule = &machine.rules[rule];
    // A rule that leads out of its layer is an error, which says more.
    let mut is_in_layer = machine.is_weapon() && !machine.is_gated(machine.layer_of_rule(rule));
    for target in &rule.targets {
        is_in_layer &= target
            .state
            .is_none_or(|to| !machine.is_gated(machine.layer_of(to)));
    }
    if is_in_layer {
        let message = "this does nothing in a layer, which has no idle gate";
        warn(cx, span, message, "remove it");
    }
}

pub fn shared(cx: &mut Context, name: &Name) {
    let message = format!("nothing shares `{name}`: only a weapon can be in a loadout");
    only_in_weapons(cx, name.span, &message, "declare it with `var`");
}

pub fn pending_switch(cx: &mut Context, span: Span) {
    let message = "no switch is ever pending in a character: only a weapon can be in a loadout";
    only_in_weapons(cx, span, message, "give the character an `input` for it");
}

fn only_in_weapons(cx: &mut Context, span: Span, message: &str, help: &str) {
    if cx.machine.is_character() {
        warn(cx, span, message, help);
    }
}

/// A `like` cannot take a clause out, so it is its base that hears of one.
pub fn warn(cx: &mut Context, span: Span, message: &str, help: &str) {
    if cx.base.is_none() {
        let warning = Diagnostic::new(Code::Unused, span, message).help(help);
        cx.machine.header.warnings.push(warning);
    }
}
