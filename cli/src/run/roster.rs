//! The lines that only a roster has.

use super::line::Line;
use super::value::Shown;
use sinew_interp::Roster;
use sinew_runtime::{Control, SeatEvent, SeatId};

pub fn seat(id: SeatId) -> (&'static str, Shown<'static>) {
    ("seat", Shown::Integer(id.0.into()))
}

pub fn seat_event(happened: SeatEvent) -> Option<Line<'static>> {
    match happened {
        SeatEvent::Spawn(id) => Some(Line::plain_event("Spawn", seat(id))),
        SeatEvent::Despawn(id, _) => Some(Line::plain_event("Despawn", seat(id))),
        SeatEvent::BotTookOver(id) => Some(Line::plain_event("BotTookOver", seat(id))),
        _ => None,
    }
}

/// A few words for each seat.
pub fn seats(roster: &Roster) -> Vec<String> {
    let seats = roster.seats().map(|(id, seat)| {
        let holder = match (seat.control(), seat.user()) {
            (Control::Human, Some(user)) if seat.connected() => format!("user {user}"),
            (Control::Human, Some(user)) => format!("user {user} away"),
            (Control::Bot, Some(user)) => format!("bot for user {user}"),
            (Control::Bot, None) => "bot".to_owned(),
            _ => "unassigned".to_owned(),
        };
        let actor = if seat.alive() {
            "alive"
        } else if seat.spawned() {
            "dead"
        } else {
            "unspawned"
        };
        format!("{id}: {holder} ({actor})")
    });
    seats.collect()
}
