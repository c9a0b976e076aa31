//! Rules and their targets.
//!
//! A rule's text is part of a snapshot's fingerprint, so it cannot be reworded.

use super::groups;
use crate::blends;
use crate::context::Context;
use crate::expr::{self, Scope};
use crate::names::Namespace;
use crate::{effects, inert, random};
use sinew_base::{Span, order};
use sinew_model::names::TARGET_WORDS;
use sinew_model::{Aside, GroupKind, Guard, Name, NodeId, Rule, RuleId, StateId, Target, Trigger};
use sinew_syntax::ast::{self, MemberKind, StatePath};

/// `home` is the state that the rule is written in.
pub fn read(cx: &mut Context, scope: &Scope, written: &ast::Rule, home: Option<StateId>) -> RuleId {
    let trigger = match written.trigger {
        ast::Trigger::Anywhere => Trigger::Anywhere,
        ast::Trigger::End => Trigger::End,
        ast::Trigger::When => Trigger::When,
    };
    let choices = random::choices(cx, &written.targets, |one| one.choice.span());
    let guard = expr::optional_guard(cx, scope, &written.guard);
    let mut targets = Vec::new();
    for one in choices {
        if let Some(target) = target(cx, &one.choice, home) {
            targets.push(target);
        }
    }
    let effects = effects::read(cx, scope, &written.effects);
    let weights = random::weights(cx, scope, choices, |one| one.weight.as_ref());
    let blend = blends::optional(cx, scope, &written.blend);
    let id = plain(
        cx,
        trigger,
        written.keyword,
        guard,
        targets,
        written.to_string(),
    );
    cx.machine.rules[id].home = home;
    inert::bypass(cx, id, written.bypass);
    let rule = &mut cx.machine.rules[id];
    rule.effects = effects;
    rule.bypass = written.bypass;
    rule.weights = weights;
    rule.blend = blend;
    rule.caption = Aside(written.caption());
    id
}

/// Adds a rule with no effects, bound by the `if` of each activity that it enters.
pub fn plain(
    cx: &mut Context,
    trigger: Trigger,
    span: Span,
    guard: Option<Guard>,
    targets: Vec<Target>,
    text: String,
) -> RuleId {
    let mut entered = Vec::new();
    for target in &targets {
        if !target.by_state
            && let Some(state) = target.state
        {
            entered.push(cx.machine.states[state].group);
        }
    }
    order::sort(&mut entered);
    entered.dedup();
    let mut caption = String::new();
    let mut guards = Vec::new();
    if let Some(guard) = guard {
        caption.push_str(&guard.text);
        guards.push(guard);
    }
    for &group in &entered {
        let precondition = &cx.machine.groups[group].precondition;
        let size = match precondition {
            Some(guard) => expr::size(&guard.expr),
            None => 0,
        };
        if cx.spend(size, span)
            && let Some(guard) = &cx.machine.groups[group].precondition
        {
            guards.push(guard.clone());
        }
    }
    cx.machine.rules.push(Rule {
        trigger,
        home: None,
        is_of_group: Aside(false),
        span,
        consumes: expr::consumed(&guards),
        guards,
        effects: Vec::new(),
        bypass: None,
        targets,
        weights: None,
        blend: None,
        text: Aside(text),
        caption: Aside(caption),
    })
}

/// A rule from a node to another of its state. It leads back to `from` until [`lead_to`] says where.
/// Its guard comes with the word before it.
pub fn way_on(
    cx: &mut Context,
    from: NodeId,
    trigger: Trigger,
    guard: Option<(&str, Guard)>,
    span: Span,
) -> RuleId {
    let (text, guard) = match guard {
        Some((word, guard)) => (format!("{word} {}", *guard.text), Some(guard)),
        None => (String::new(), None),
    };
    let target = Target {
        state: None,
        node: Some(from),
        by_state: false,
        span,
    };
    let rule = plain(cx, trigger, span, guard, vec![target], text);
    let node = &mut cx.machine.nodes[from];
    cx.machine.rules[rule].home = Some(node.state);
    match trigger {
        Trigger::End => node.at_end.push(rule),
        _ => node.ongoing.push(rule),
    }
    rule
}

pub fn lead_to(cx: &mut Context, way_on: RuleId, node: NodeId) {
    cx.machine.rules[way_on].targets[0].node = Some(node);
}

fn target(cx: &mut Context, path: &StatePath, home: Option<StateId>) -> Option<Target> {
    let name = &path.name;
    let is_weapon = !cx.machine.is_character();
    let (state, by_state) = match (name.text.as_str(), &path.group) {
        (_, Some(group)) => (Some(cx.names.places.state_in(name, group, cx.log)?), true),
        ("stay", None) => (None, false),
        ("holstered", None) if is_weapon => {
            (Some(groups::built_in(cx, GroupKind::Holstered)), false)
        }
        ("discard", None) if is_weapon => (Some(groups::built_in(cx, GroupKind::Discarded)), false),
        (_, None) => {
            let (state, by_state) = bare_target(cx, name, home)?;
            (Some(state), by_state)
        }
    };
    Some(Target {
        state,
        node: None,
        by_state,
        span: path.span(),
    })
}

/// A state of the rule's own group, or else the first of a group. It says whether it is the former.
fn bare_target(cx: &Context, name: &Name, home: Option<StateId>) -> Option<(StateId, bool)> {
    let places = &cx.names.places;
    let siblings = home.map(|home| places.states_of(cx.machine.states[home].group));
    if let Some(states) = siblings
        && let Some(state) = states.get(name)
    {
        return Some((state, true));
    } else if let Some(group) = places.groups.get(name) {
        return Some((cx.machine.groups[group].first(), false));
    }
    // That a weapon has no `idle` has been reported.
    if name.text != "idle" || cx.machine.is_character() {
        refuse_target(cx, name, siblings);
    }
    None
}

fn refuse_target(cx: &Context, name: &Name, siblings: Option<&Namespace<StateId>>) {
    let places = &cx.names.places;
    let is_weapon = !cx.machine.is_character();
    let known = || {
        let mut known = match siblings {
            Some(states) => states.texts(),
            None => Vec::new(),
        };
        known.append(&mut places.groups.texts());
        known.extend_from_slice(&TARGET_WORDS[..if is_weapon { 3 } else { 1 }]);
        known
    };
    let advice = |path: &str| match path.rsplit_once('@') {
        Some((_, group)) if group != "idle" || !is_weapon => {
            format!("a rule enters another group as a whole, by the name `{group}`")
        }
        _ => format!("write `{path}`"),
    };
    places.refuse(cx, name, "state or group", &known, &advice);
}

/// Adds each `anywhere` rule to the nodes that try it.
pub fn read_anywhere(cx: &mut Context) {
    for member in cx.members {
        let MemberKind::Anywhere(written) = &member.kind else {
            continue;
        };
        let id = read(cx, &Scope::ITEM, written, None);
        let rule = &cx.machine.rules[id];
        let layer = cx.machine.layer_of_rule(rule);
        if cx.machine.layers.is_empty() {
            cx.log
                .mismatch(written.keyword, "`anywhere` needs a `machine` to act on");
        }
        let mut entered = Vec::new();
        for target in &rule.targets {
            if let Some(state) = target.state {
                entered.push(cx.machine.states[state].group);
            }
        }
        if !cx.spend(cx.machine.nodes.len() * cost(rule), written.keyword) {
            return;
        }
        let machine = &mut cx.machine;
        for node in machine.nodes.ids() {
            let node = &mut machine.nodes[node];
            let state = &machine.states[node.state];
            if !state.terminal
                && !entered.contains(&state.group)
                && machine.groups[state.group].layer == layer
            {
                node.urgent.push(id);
            }
        }
    }
}

/// What a rule costs each state that tries it.
pub fn cost(rule: &Rule) -> usize {
    let mut cost = rule.targets.len();
    for guard in &rule.guards {
        cost += expr::size(&guard.expr);
    }
    cost
}
