//! Declarations that nothing names.

use crate::context::Context;
use crate::expr::{Value, bindings};
use crate::like::Added;
use crate::playables::{Level, Playables};
use sinew_model::Name;

pub fn values(cx: &mut Context, added: &[Added]) {
    for place in 0..cx.names.values.len() {
        if cx.names.values.is_used(place) {
            continue;
        }
        let (name, value) = cx.names.values.entry(place);
        let noun = match value {
            Value::Input(_) | Value::Arms(_) => Some("input"),
            Value::Request(_) => Some("request"),
            _ => None,
        };
        note(cx, name.clone(), noun, added);
    }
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
    read(cx);
    cx.machine.nodes.truncate(nodes);
    cx.machine.rules.truncate(rules);
    cx.machine.timers.truncate(timers);
    cx.machine.numbers.truncate(numbers);
}
