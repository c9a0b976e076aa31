//! Promises.

use crate::context::Context;
use crate::expr::{self, Scope, Setting, constant, slots};
use crate::names;
use sinew_model::{Claim, EventId, Expr, Haven, Name, Promise};
use sinew_syntax::ast::{self, MemberKind, StatePath};

/// Comes after every other member.
pub fn read(cx: &mut Context) {
    if let Some(rate) = cx.frame_rate
        && rate.numerator % rate.denominator == 0
    {
        cx.machine.header.frame_rate = (rate.numerator / rate.denominator).try_into().ok();
    }
    for member in cx.members {
        if let MemberKind::Promise(written, span) = &member.kind {
            for claim in claims(cx, written) {
                let promise = Promise { span: *span, claim };
                cx.machine.header.promises.push(promise);
            }
        }
    }
}

/// One for each thing that a promise says.
fn claims(cx: &mut Context, written: &ast::Claim) -> Vec<Claim> {
    let scope = &Scope {
        setting: Setting::Promise,
        ..Scope::ITEM
    };
    let mut claims = Vec::new();
    match written {
        ast::Claim::Apart { slot, event, time } => claims.push(Claim::Apart {
            event: match slot {
                Some(slot) => format!("{slot}.{event}"),
                None => event.text.clone(),
            },
            events: if cx.machine.loadout.is_some() {
                events_of_slots(cx, slot, event)
            } else {
                own_event(cx, slot, event)
            },
            time: constant::time(cx, scope, time),
        }),
        ast::Claim::Within {
            place,
            time,
            stays,
            guard,
        } => {
            let haven = haven(cx, place);
            let time = constant::time(cx, scope, time);
            let guard = guard.as_ref().map(|guard| condition(cx, scope, guard));
            if let Some(haven) = haven {
                claims.push(Claim::Within {
                    haven,
                    time,
                    guard: guard.clone(),
                });
                if *stays {
                    claims.push(Claim::Stays { haven, guard });
                }
            }
        }
        ast::Claim::Never(guard) => claims.push(Claim::Never(condition(cx, scope, guard))),
    }
    claims
}

/// A promise is proved with no switch pending, which covers only a guard that one cannot make true.
fn condition(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Expr {
    let guard = expr::condition(cx, scope, written);
    if switch_can_make(&guard, true) {
        cx.log.mismatch_with_help(
            written.span,
            "a promise cannot ask whether a switch is pending",
            "it is proved with none pending, so it and its `let`s can only say `!pending(switch)`",
        );
    }
    guard
}

/// Whether a guard may turn to `truth` because a switch becomes pending.
fn switch_can_make(guard: &Expr, truth: bool) -> bool {
    let mut can = matches!(guard, Expr::PendingSwitch) && truth;
    for child in guard.children() {
        can |= match guard {
            Expr::Not(_) => switch_can_make(child, !truth),
            Expr::All(_) | Expr::Any(_) => switch_can_make(child, truth),
            _ => child
                .parts()
                .any(|part| matches!(part, Expr::PendingSwitch)),
        };
    }
    can
}

fn haven(cx: &Context, path: &StatePath) -> Option<Haven> {
    if path.name.text == "idle" && path.group.is_none() && !cx.machine.is_character() {
        cx.names.places.mention(path);
        return Some(Haven::Idle);
    } else if cx.machine.loadout.is_some() {
        cx.log.mismatch_with_help(
            path.span(),
            "a loadout can only promise to reach `idle`",
            &format!("put this promise in the weapon that has `{path}`"),
        );
        return None;
    }
    Some(Haven::Place(cx.names.places.find(cx, path)?))
}

/// A lone weapon or a character is slot 0.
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
