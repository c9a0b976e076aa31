//! Plays a script with real clocks and a real generator, and measures it.

use super::aim::{Aim, Severity};
use super::subject::{Cast, Game, Subject};
use sinew_interp::probe::Probe;
use sinew_interp::script::{Change, Entry};
use sinew_model::StateId;

/// A script that takes more instants than this is given up on.
const LONGEST: usize = 100_000;

pub struct Replay {
    pub severity: Severity,
    /// The slot and the state after each transition of the worst measurement, and before its first.
    pub route: Vec<(usize, StateId)>,
    /// Instants that it took to play.
    pub effort: usize,
}

/// `None` if nothing in it is worse than the aim allows. The entries are in order.
pub fn replay(
    cast: &Cast,
    aim: Aim,
    seed: u64,
    entries: &[Entry],
    tick: i64,
    ticks: u64,
) -> Option<Replay> {
    let mut subject = Subject::new(cast, seed);
    let mut game = Game::new(&cast.item);
    let mut entries = entries.iter().peekable();
    let end = ticks as i64 * tick;
    let mut worst = Replay {
        severity: aim.allowed,
        route: Vec::new(),
        effort: 0,
    };
    let mut now = 0;
    let mut anchor = None;
    let mut route = Vec::new();
    let mut note = |severity: Severity, route: &[(usize, StateId)]| {
        if severity > worst.severity {
            worst.severity = severity;
            worst.route = route[route.len().saturating_sub(64)..].to_vec();
        }
    };
    let mut effort = 0;
    while now < end && effort < LONGEST {
        while let Some(entry) = entries.next_if(|entry| entry.tick as i64 * tick <= now) {
            match entry.change {
                Change::Set(id, value) => game.input.set(id, value),
                Change::Request(id) => game.input.press(id),
                Change::Answer(function, answer) => game.answers[function.index()] = answer.into(),
                Change::Choose(function, place) => game.answers[function.index()] = place as i64,
                call => {
                    let ends = aim.of_call(subject.call(call, &mut game)).ends;
                    anchor = anchor.filter(|_| !ends);
                }
            }
        }
        (game.probe, game.emitted) = (Probe::default(), Vec::new());
        let sighting = aim.watch(cast, &mut subject, &mut game);
        game.input.release_all();
        let stops = game.probe.stops.iter().map(|(slot, memory)| {
            (
                *slot,
                cast.weapons[*slot].machine.nodes[memory.lanes[0].node].state,
            )
        });
        route.extend(stops);
        route.dedup();
        if sighting.at_once {
            note(0, &route);
        } else if let Some(anchor) = anchor.filter(|_| sighting.ends && !aim.is_wait()) {
            note(anchor - now, &route);
        }
        if sighting.ends || anchor.is_none() {
            anchor = sighting.runs.then_some(now);
            route.drain(
                ..if sighting.runs {
                    route.len().saturating_sub(1)
                } else {
                    0
                },
            );
        }

        let next_entry = entries.peek().map_or(end, |entry| entry.tick as i64 * tick);
        let dt = (next_entry.min(end) - now).min(subject.gap().unwrap_or(u32::MAX).into());
        subject.pass(dt as u32);
        (now, effort) = (now + dt, effort + 1);
        anchor
            .filter(|_| aim.is_wait())
            .inspect(|anchor| note(now - anchor, &route));
    }
    Some(Replay { effort, ..worst }).filter(|replay| replay.severity > aim.allowed)
}
