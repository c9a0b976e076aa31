//! Turns a witness into a script that has been seen to break the promise.

use super::aim::Aim;
use super::replay::{Replay, replay};
use super::schedule::Schedule;
use super::subject::{Cast, Game};
use super::verdict::Witness;
use super::world::Move;
use super::zone::ENDLESS;
use sinew_base::Script;
use sinew_interp::Value;
use sinew_interp::probe::Question;
use sinew_interp::script::{Change, Entry};
use sinew_runtime::{Random, Time};

/// Seeds that are tried for the draws of a history.
const SEEDS: u64 = 1 << 20;
/// Instants that are replayed to find entries that make no difference.
const TRIMMING: usize = 20_000;

/// `None` if no seed gives the draws, or the history is too long to write down.
pub fn write(cast: &Cast, aim: Aim, witness: &Witness) -> Option<(Script, Replay)> {
    let schedule = Schedule::new(witness, aim);
    // A seed that gives every draw may be too rare to find, and most draws change nothing.
    let seeds = Vec::from_iter(seed(witness).into_iter().chain(
        0..if draws(witness).next().is_some() {
            8
        } else {
            0
        },
    ));
    let own_rate = cast
        .item
        .machine
        .header
        .frame_rate
        .filter(|rate| Time::UNITS_PER_SECOND.is_multiple_of(*rate));
    for hz in own_rate
        .into_iter()
        .chain([60, 1_000, Time::UNITS_PER_SECOND])
    {
        let tick = i64::from(Time::UNITS_PER_SECOND / hz);
        // On whole ticks, each thing that the player does can come up to a tick late.
        let near = [0, 1, 2, 4]
            .map(|ticks| witness.severity - ticks * tick)
            .into_iter()
            .filter(|_| witness.severity != ENDLESS);
        let severities = near
            .filter(|&severity| severity > aim.allowed)
            .chain([aim.allowed + 1]);
        for times in severities.filter_map(|severity| schedule.times(tick, severity)) {
            let mut entries = entries(cast, witness, &times, tick);
            let ticks = (times[times.len() - 1] / tick + 1) as u64;
            let run = |seed: u64, entries: &[Entry]| replay(cast, aim, seed, entries, tick, ticks);
            let Some((seed, mut shown)) = seeds
                .iter()
                .find_map(|&seed| Some((seed, run(seed, &entries)?)))
            else {
                continue;
            };
            for place in (0..entries.len()).rev().take(TRIMMING / shown.effort) {
                let entry = entries.remove(place);
                match run(seed, &entries).filter(|other| other.severity >= shown.severity) {
                    Some(other) => shown = other,
                    None => entries.insert(place, entry),
                }
            }
            let item = cast.item.machine.name().to_string();
            let entries = entries.iter().map(|entry| entry.spelling(&cast.item));
            return Some((
                Script {
                    item,
                    hz,
                    ticks,
                    seed,
                    entries: entries.collect(),
                },
                shown,
            ));
        }
    }
    None
}

fn draws(witness: &Witness) -> impl Iterator<Item = &sinew_interp::probe::Draw> {
    witness.moves.iter().flat_map(|outcome| &outcome.draws)
}

fn seed(witness: &Witness) -> Option<u64> {
    let mut draws = Vec::from_iter(draws(witness));
    // Each weapon has a generator of its own.
    draws.sort_by_key(|draw| draw.slot);
    let runs = Vec::from_iter(draws.chunk_by(|a, b| a.slot == b.slot));
    let odds: f64 = draws
        .iter()
        .map(|draw| draw.weights[draw.pick] as f64 / draw.weights.iter().sum::<i64>() as f64)
        .product();
    (0..if odds * SEEDS as f64 > 0.1 { SEEDS } else { 0 }).find(|&seed| {
        runs.iter().all(|run| {
            let mut random = Random::new(sinew_interp::loadout::seed_of_slot(seed, run[0].slot));
            run.iter()
                .all(|draw| random.pick(&draw.weights) as usize == draw.pick)
        })
    })
}

/// What has to change for each move.
fn entries(cast: &Cast, witness: &Witness, times: &[i64], tick: i64) -> Vec<Entry> {
    let mut held = Game::new(&cast.item);
    let mut entries = Vec::new();
    for (outcome, time) in witness.moves.iter().zip(times) {
        let changes = outcome
            .decisions
            .iter()
            .filter_map(|&(question, answer)| match question {
                Question::Input(id, axis) => {
                    let old = held.input.get(id);
                    cast.set_level(&mut held.input, id, axis, answer);
                    Some(held.input.get(id))
                        .filter(|new| *new != old)
                        .map(|new| Change::Set(id, new))
                }
                Question::Request(id) => (answer != 0).then_some(Change::Request(id)),
                Question::Condition(id) | Question::Chooser(id) => {
                    let is_condition = matches!(question, Question::Condition(_));
                    let change = if is_condition {
                        Change::Answer(id, answer != 0)
                    } else {
                        Change::Choose(id, answer as usize)
                    };
                    (std::mem::replace(&mut held.answers[id.index()], answer) != answer)
                        .then_some(change)
                }
                Question::Var(id) | Question::Shifted(id) => Some(Change::Shared(
                    id,
                    Value::from_number(&cast.item.machine.vars[id].ty, answer),
                )),
                Question::Draw(_) | Question::Moved(_) => None,
            });
        let call = if let Move::Call(call) = outcome.made {
            Some(call)
        } else {
            None
        };
        entries.extend(changes.chain(call).map(|change| Entry {
            tick: (time / tick) as u64,
            change,
        }));
    }
    entries
}
