//! The lines that only loadouts and rosters have.

use super::line::Line;
use super::value::{Fields, Shown};
use sinew_dsl::Program;
use sinew_dsl::model::Name;
use sinew_interp::script::spelling;
use sinew_interp::{Answer, Call, Roster};
use sinew_runtime::{Control, Gain, Joined, SeatEvent, SeatId};

pub fn slot_name(program: &Program, slot: usize) -> &str {
    program
        .machine
        .loadout
        .as_ref()
        .map_or("", |loadout| &loadout.slots[slot].name.text)
}

fn seat(id: SeatId) -> (&'static str, Shown<'static>) {
    ("seat", Shown::Integer(id.0.into()))
}

pub fn event<'a>(event: &'a str, field: (&'a str, Shown<'a>)) -> Line<'a> {
    Line::Event {
        event,
        fields: Fields::from_iter([field]),
        built_in: None,
    }
}

pub fn seat_event(happened: SeatEvent) -> Option<Line<'static>> {
    match happened {
        SeatEvent::Spawn(id) => Some(event("Spawn", seat(id))),
        SeatEvent::Despawn(id, _) => Some(event("Despawn", seat(id))),
        SeatEvent::BotTookOver(id) => Some(event("BotTookOver", seat(id))),
        _ => None,
    }
}

pub fn answered(program: &Program, call: Call, answer: Answer) -> Line<'_> {
    let step_name =
        |step: usize| -> Option<&Name> { Some(&program.machine.roster.as_ref()?.steps[step].name) };
    let plain = |answer: &str, wording: &str| (answer.to_owned(), Vec::new(), wording.to_owned());
    let (answer, details, wording) = match answer {
        Answer::Selection(selection) => {
            (format!("{selection:?}"), Vec::new(), selection.to_string())
        }
        Answer::Gain(gain @ Gain::New(_)) => plain("New", &gain.to_string()),
        Answer::Gain(gain) => (format!("{gain:?}"), Vec::new(), gain.to_string()),
        Answer::Joined(Joined::Seated { step, seat: id }) => {
            let step = step_name(step).map_or("", |name| &name.text);
            (
                "Seated".to_owned(),
                vec![seat(id), ("step", Shown::Name(step))],
                format!("seat {id}, by `{step}`"),
            )
        }
        Answer::Seat(Some(id)) => ("Seated".to_owned(), vec![seat(id)], format!("seat {id}")),
        Answer::Joined(Joined::Spectator) => plain("Spectator", "a spectator"),
        Answer::Joined(Joined::Full) | Answer::Seat(None) => {
            plain("Full", "there is no seat to be had")
        }
        Answer::Done(true) => plain("Done", "done"),
        Answer::Done(false) => plain("Ignored", "that is not possible now"),
    };
    let (call, value) = spelling(call, program);
    Line::Call {
        call,
        value,
        answer,
        details: details.into_iter().collect(),
        wording,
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
