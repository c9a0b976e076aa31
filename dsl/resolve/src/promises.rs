//! Promises.

use crate::context::Context;
use crate::expr::{self, Scope, Setting, constant, slots};
use crate::names;
use sinew_model::{Claim, EventId, Name, Promise};
use sinew_syntax::ast::{self, MemberKind};

/// Comes after every other member.
pub fn read(cx: &mut Context) {
    if let Some(rate) = cx.frame_rate
        && rate.numerator % rate.denominator == 0
    {
        cx.machine.header.frame_rate = (rate.numerator / rate.denominator).try_into().ok();
    }
    for member in cx.members {
        if let MemberKind::Promise(written, span) = &member.kind {
            let claim = claim(cx, written);
            cx.machine
                .header
                .promises
                .push(Promise { span: *span, claim });
        }
    }
}

fn claim(cx: &mut Context, written: &ast::Claim) -> Claim {
    let scope = &Scope {
        setting: Setting::Promise,
        ..Scope::ITEM
    };
    match written {
        ast::Claim::Apart { slot, event, time } => Claim::Apart {
            event: match slot {
                Some(slot) => format!("{slot}.{event}"),
                None => event.text.clone(),
            },
            events: if cx.machine.is_weapon() {
                own_event(cx, slot, event)
            } else {
                events_of_slots(cx, slot, event)
            },
            time: constant::time(cx, scope, time),
        },
        ast::Claim::Idle { time, guard } => Claim::Idle {
            time: constant::time(cx, scope, time),
            guard: guard
                .as_ref()
                .map(|guard| expr::condition(cx, scope, guard)),
        },
        ast::Claim::Never(guard) => Claim::Never(expr::condition(cx, scope, guard)),
    }
}

/// A lone weapon is slot 0.
fn own_event(cx: &Context, slot: &Option<Name>, event: &Name) -> Vec<(usize, EventId)> {
    if let Some(slot) = slot {
        let help = format!("write `promise {event} apart …`");
        cx.log
            .mismatch_with_help(slot.span, "only a loadout has slots", &help);
    }
    let mut events = Vec::new();
    // An event that is only promised is never emitted, so it is still unused.
    match cx.names.events.mention(event) {
        Some(id) => events.push((0, id)),
        None => cx.log.report(cx.names.events.unknown(event)),
    }
    events
}

/// The event of that name in one slot, or in each that has one.
fn events_of_slots(cx: &Context, only: &Option<Name>, event: &Name) -> Vec<(usize, EventId)> {
    let mut events = Vec::new();
    let slots = slots::all(cx);
    let places = match only {
        None => 0..slots.len(),
        Some(name) => match slots::find(cx, name) {
            Some(place) => place..place + 1,
            None => return events,
        },
    };
    let events_of = |place: usize| &cx.others.names(slots[place].weapon).events;
    for place in places.clone() {
        if let Some(id) = events_of(place).mention(event) {
            events.push((place, id));
        }
    }
    if events.is_empty() {
        let error = cx.names.events.unknown_among(event, "event", &|| {
            let mut known = Vec::new();
            for place in places.clone() {
                known.append(&mut events_of(place).texts());
            }
            names::alphabetical(known)
        });
        // A weapon with errors may lack it only because of them.
        if !cx.machine.header.broken {
            cx.log.report(error);
        }
    }
    events
}
