//! Turns a witness into a script that has been seen to break the promise.

use super::character::Steps;
use super::edge::Move;
use super::property::{Property, Severity};
use super::replay::{Replay, Run};
use super::schedule::Schedule;
use super::system::{Environment, System};
use super::witness::Witness;
use super::zone::ENDLESS;
use sinew_base::Script;
use sinew_interp::Value;
use sinew_interp::explore::{Draw, Question};
use sinew_interp::script::{Change, Entry, spellings};
use sinew_runtime::holder::seed_of_slot;
use sinew_runtime::{Random, Time};

/// Seeds that are tried for the draws of a history.
const SEEDS: u64 = 1 << 20;
/// Seeds that are played whatever they draw.
const BLIND_SEEDS: u64 = 8;
/// Instants that are replayed to find entries that make no difference.
const TRIMMING: usize = 20_000;

/// `None` if no seed gives the draws, or the history is too long to write down.
pub fn write(system: &System, property: Property, witness: &Witness) -> Option<(Script, Replay)> {
    let schedule = Schedule::new(witness, property);
    let seeds = seeds(system, witness);
    for &hz in &rates(system) {
        let tick = i64::from(Time::UNITS_PER_SECOND / hz);
        for &severity in &severities(property, witness, tick) {
            let Some(times) = schedule.times(tick, severity) else {
                continue;
            };
            let mut run = Run {
                system,
                property,
                seed: 0,
                entries: entries(system, witness, &times, tick),
                tick,
                ticks: (times[times.len() - 1] / tick + 1) as u64,
            };
            for &seed in &seeds {
                run.seed = seed;
                if let Some(shown) = run.replay() {
                    let shown = trim(&mut run, shown);
                    return Some((spell(&run, hz), shown));
                }
            }
        }
    }
    None
}

/// In ticks a second, the slowest that is usual first.
fn rates(system: &System) -> Vec<u32> {
    let mut usual = vec![60, 1_000];
    if let Some(own) = system.item.machine.header.frame_rate
        && Time::UNITS_PER_SECOND.is_multiple_of(own)
    {
        usual.insert(0, own);
    }
    let mut rates = Vec::new();
    for &hz in &usual {
        match system.steps {
            Some(Steps::Exactly(tick)) => return vec![Time::UNITS_PER_SECOND / tick],
            Some(Steps::AtMost(longest)) if Time::UNITS_PER_SECOND / hz > longest => {}
            _ => rates.push(hz),
        }
    }
    // At this any timing can be played, but a behavior would run a million times a second.
    if system.steps.is_none() || rates.is_empty() {
        rates.push(Time::UNITS_PER_SECOND);
    }
    rates
}

/// How bad a script should be, worst first.
fn severities(property: Property, witness: &Witness, tick: i64) -> Vec<Severity> {
    let mut severities = Vec::new();
    // On whole ticks, each thing that the player does can come up to a tick late.
    for late in &[0, 1, 2, 4] {
        let severity = witness.severity - late * tick;
        if witness.severity != ENDLESS && severity > property.allowed {
            severities.push(severity);
        }
    }
    severities.push(property.allowed + 1);
    severities
}

/// Takes out entries, from the last, without which the run is as bad.
fn trim(run: &mut Run, mut shown: Replay) -> Replay {
    let count = run.entries.len();
    for tried in 0..count.min(TRIMMING / shown.effort) {
        let place = count - 1 - tried;
        let entry = run.entries.remove(place);
        match run.replay() {
            Some(other) if other.severity >= shown.severity => shown = other,
            _ => run.entries.insert(place, entry),
        }
    }
    shown
}

fn spell(run: &Run, hz: u32) -> Script {
    let item = &run.system.item;
    let entries = spellings(&run.entries, item);
    Script {
        item: item.machine.name().to_string(),
        hz,
        ticks: run.ticks,
        seed: run.seed,
        entries,
    }
}

/// The seeds that are worth playing.
fn seeds(system: &System, witness: &Witness) -> Vec<u64> {
    // Each weapon has a generator of its own.
    let mut runs = Vec::new();
    let mut odds = 1.0;
    for slot in 0..system.weapons.len() {
        let mut run = Vec::new();
        for edge in &witness.edges {
            for draw in &edge.draws {
                if draw.slot == slot {
                    odds *=
                        draw.weights[draw.pick] as f64 / draw.weights.iter().sum::<i64>() as f64;
                    run.push(draw);
                }
            }
        }
        if !run.is_empty() {
            runs.push(run);
        }
    }
    let mut seeds = Vec::new();
    if odds * SEEDS as f64 > 0.1 {
        for seed in 0..SEEDS {
            if gives(seed, &runs) {
                seeds.push(seed);
                break;
            }
        }
    }
    // A seed that gives every draw may be too rare to find, and most draws change nothing.
    if !runs.is_empty() {
        for seed in 0..BLIND_SEEDS {
            seeds.push(seed);
        }
    }
    seeds
}

/// Whether a seed gives each weapon its run of draws.
fn gives(seed: u64, runs: &[Vec<&Draw>]) -> bool {
    for run in runs {
        let mut random = Random::new(seed_of_slot(seed, run[0].slot as u8));
        for draw in run {
            if random.pick(&draw.weights) as usize != draw.pick {
                return false;
            }
        }
    }
    true
}

/// What has to change for each move.
fn entries(system: &System, witness: &Witness, times: &[i64], tick: i64) -> Vec<Entry> {
    let mut standing = Environment::new(&system.item);
    let mut entries = Vec::new();
    for (place, edge) in witness.edges.iter().enumerate() {
        let tick = (times[place] / tick) as u64;
        for &(question, answer) in &edge.decisions {
            if let Some(change) = change(system, &mut standing, question, answer) {
                entries.push(Entry { tick, change });
            }
        }
        if let Move::Call(change) = edge.made {
            entries.push(Entry { tick, change });
        }
    }
    entries
}

/// What a script does to give an answer, unless `standing` gives it already.
fn change(
    system: &System,
    standing: &mut Environment,
    question: Question,
    answer: i64,
) -> Option<Change> {
    match question {
        Question::Input(id, axis) => {
            let old = standing.input.get(id);
            system.set_level(&mut standing.input, id, axis, answer);
            let new = standing.input.get(id);
            (new != old).then_some(Change::Set(id, new))
        }
        Question::Request(id) => (answer != 0).then_some(Change::Request(id)),
        Question::Condition(id) | Question::Chooser(id) => {
            let old = std::mem::replace(&mut standing.probe.answers[id.index()], answer);
            (answer != old).then_some(match question {
                Question::Condition(_) => Change::Answer(id, answer != 0),
                _ => Change::Choose(id, answer as usize),
            })
        }
        Question::Var(id) | Question::Shifted(id) => {
            let value = Value::from_number(&system.item.machine.vars[id].ty, answer);
            Some(Change::Shared(id, value))
        }
        Question::Draw(_) | Question::Moved(_) => None,
    }
}
