//! Declarations that nothing names.

use crate::context::Context;
use crate::expr::{Value, bindings};
use crate::like::Added;
use crate::playables::{Level, Playables};
use sinew_base::{Code, Diagnostic, Span};
use sinew_model::{Expr, Machine, MeterId, Name, RequestId, TaskKind};

pub fn values(cx: &mut Context, added: &[Added]) {
    for place in 0..cx.names.values.len() {
        if cx.names.values.is_used(place) {
            continue;
        }
        let (name, value) = cx.names.values.entry(place);
        let noun = match value {
            Value::Input(_) | Value::Arms(_) => Some("input"),
            Value::Request(_) => Some("request"),
            // One that moves is there for the game to read.
            Value::Meter(id) if stands_still(&cx.machine, id) => Some("meter"),
            _ => None,
        };
        note(cx, name.clone(), noun, added);
    }
}

fn stands_still(machine: &Machine, id: MeterId) -> bool {
    let meter = &machine.meters[id];
    let is =
        |expr: &Expr, value| matches!(*expr, Expr::Number(own) if machine.number(own) == value);
    is(&meter.target, machine.number(meter.start)) || is(&meter.amount, 0)
}

pub fn playables(cx: &mut Context, playables: &Playables, added: &[Added]) {
    let names = &playables.names;
    let mut highest = Level::Clip;
    for place in 0..names.len() {
        let (name, playable) = names.entry(place);
        match playable.level() {
            Level::Sequence => cx.machine.header.parts.push(name.span),
            level if level.is_above(highest) => highest = level,
            _ => {}
        }
    }
    for place in 0..names.len() {
        if names.is_used(place) {
            continue;
        }
        let (name, playable) = names.entry(place);
        let level = playable.level();
        // With no machine, the highest layer that an item has is there for Rust to call.
        let is_called = cx.machine.layers.is_empty() && level == highest;
        note(
            cx,
            name.clone(),
            (!is_called).then_some(level.word()),
            added,
        );
    }
}

pub fn events(cx: &mut Context, added: &[Added]) {
    for place in 0..cx.names.events.len() {
        if !cx.names.events.is_used(place) {
            let (name, _) = cx.names.events.entry(place);
            note(cx, name.clone(), Some("event"), added);
        }
    }
}

/// The values and playables that something names.
pub fn in_use(cx: &Context, playables: &Playables) -> Vec<Span> {
    let mut used = Vec::new();
    for place in 0..cx.names.values.len() {
        if cx.names.values.is_used(place) {
            used.push(cx.names.values.entry(place).0.span);
        }
    }
    for place in 0..playables.names.len() {
        if playables.names.is_used(place) {
            used.push(playables.names.entry(place).0.span);
        }
    }
    used
}

/// A table reads a request and leaves it waiting, so without a rule for it every press is refused.
pub fn presses(cx: &mut Context) {
    let machine = &mut cx.machine;
    if machine.layers.is_empty() {
        return;
    }
    let mut is_taken = vec![false; machine.requests.len()];
    let mut take = |requests: &[RequestId]| {
        for request in requests {
            is_taken[request.index()] = true;
        }
    };
    for rule in machine.rules.values() {
        take(&rule.consumes);
    }
    if let Some(behavior) = &machine.behavior {
        for task in behavior.root.nodes() {
            if let TaskKind::Gated(gate, _) = &task.kind
                && let Some(test) = gate.test()
            {
                take(&test.consumes);
            }
        }
        for act in &behavior.acts {
            if let Some(test) = &act.until {
                take(&test.consumes);
            }
        }
    }
    for table in machine.tables.values() {
        for column in &table.columns {
            if let Expr::Request(id) = column.expr
                && !is_taken[id.index()]
            {
                let name = &machine.requests[id].name;
                let message = format!(
                    "a table does not use the request `{name}` up and no rule does, so every press is refused"
                );
                let help =
                    format!("take it in a rule, such as `when {name} -> …`, or make it an `input`");
                let warning = Diagnostic::new(Code::Unused, column.name.span, message);
                machine.header.warnings.push(warning.help(help));
            }
        }
    }
}

/// `noun` is the word for its kind, if that is one to warn of.
pub fn note(cx: &mut Context, name: Name, noun: Option<&'static str>, added: &[Added]) {
    for added in added {
        if added.span == name.span {
            return cx.log.report(added.if_unused.clone());
        }
    }
    // What a `like` does not use, its base still does.
    if cx.base.is_none()
        && let Some(noun) = noun
    {
        cx.machine.header.unused.push((noun, name));
    }
}

/// Reads something that nothing uses, for its errors, and keeps none of what that adds.
pub fn only_for_errors<'a>(cx: &mut Context<'a>, read: &mut dyn FnMut(&mut Context<'a>)) {
    // A `let` keeps the numbers that it is first read with.
    bindings::finish(cx);
    let nodes = cx.machine.nodes.len();
    let rules = cx.machine.rules.len();
    let timers = cx.machine.timers.len();
    let numbers = cx.machine.numbers.len();
    let smooth = cx.machine.smooth.len();
    read(cx);
    cx.machine.nodes.truncate(nodes);
    cx.machine.rules.truncate(rules);
    cx.machine.timers.truncate(timers);
    cx.machine.numbers.truncate(numbers);
    cx.machine.smooth.truncate(smooth);
}
