//! Turns a witness into a script that has been seen to break the promise.

use super::character::Steps;
use super::edge::Move;
use super::property::{Property, Severity};
use super::replay::{Replay, Run};
use super::schedule::Schedule;
use super::system::{Environment, System};
use super::witness::Witness;
use super::zone::ENDLESS;
use super::{Budget, levers};
use sinew_base::Script;
use sinew_interp::Value;
use sinew_interp::explore::{Draw, Question};
use sinew_interp::script::{Change, Entry, spellings};
use sinew_runtime::holder::seed_of_slot;
use sinew_runtime::space::BEAT;
use sinew_runtime::{Random, Time};

/// Seeds that are tried for the draws of a history.
const SEEDS: u64 = 1 << 20;
/// Seeds that are played whatever they draw.
const BLIND_SEEDS: u64 = 8;
/// Instants that are replayed to find entries that make no difference.
const TRIMMING: usize = 20_000;

/// Instants and beats that one promise may play, in trying settings of its levers and longer histories.
pub const TRIALS: u64 = 200_000;

/// A wait that nothing bounds can be scheduled to last this long, which is about twelve days.
const FOR_EVER: Severity = 1 << 40;
/// How long a script waits for a meter to bring a space up to its pace, and runs on to see that.
const LEEWAY: i64 = 5 * Time::UNITS_PER_SECOND as i64;

/// `None` if no seed gives the draws, or the history is too long to write down.
pub fn write(system: &System, property: Property, witness: &Witness) -> Option<(Script, Replay)> {
    let (mut run, shown) = find(system, property, witness, &mut Budget(TRIALS))?;
    let shown = trim(&mut run, shown);
    Some((spell(&run), shown))
}

fn find<'a>(
    system: &'a System,
    property: Property<'a>,
    witness: &Witness,
    trials: &mut Budget,
) -> Option<(Run<'a>, Replay)> {
    let settings = match witness.is_loose() {
        true => levers::settings(system),
        false => Vec::new(),
    };
    let mut schedules = vec![Schedule::new(system, witness, property)];
    if witness.is_bounded() {
        // The game may act just as a dial crosses something, where the tick before does as well.
        schedules.push(Schedule::new(system, witness, property));
        schedules[1].ignore_ticks();
    }
    let seeds = seeds(system, witness);
    for &hz in &rates(system, witness) {
        let tick = i64::from(Time::UNITS_PER_SECOND / hz);
        for schedule in &schedules {
            for &severity in &severities(property, witness, tick) {
                let Some(mut times) = schedule.times(tick, severity) else {
                    continue;
                };
                // What falls between two ticks is done at the earlier, or else at the later.
                let roundings = if witness.is_bounded() && tick > 1 {
                    2
                } else {
                    1
                };
                for _ in 0..roundings {
                    let run = run_at(system, property, witness, &times, tick);
                    let found = match settings.len() {
                        0 => with_any_seed(run, &seeds),
                        _ => at_worst_pace(run, &seeds, &settings, trials),
                    };
                    if found.is_some() {
                        return found;
                    }
                    for time in &mut times {
                        *time += tick - 1;
                    }
                }
            }
        }
    }
    None
}

fn run_at<'a>(
    system: &'a System,
    property: Property<'a>,
    witness: &Witness,
    times: &[i64],
    tick: i64,
) -> Run<'a> {
    Run {
        system,
        property,
        seed: 0,
        entries: entries(system, witness, times, tick),
        tick,
        ticks: (times[times.len() - 1] / tick + 1) as u64,
        starts: Vec::new(),
    }
}

fn with_any_seed<'a>(mut run: Run<'a>, seeds: &[u64]) -> Option<(Run<'a>, Replay)> {
    for &seed in seeds {
        run.seed = seed;
        if let Some(shown) = run.replay() {
            return Some((run, shown));
        }
    }
    None
}

/// Plays a run with each setting of what its spaces read, at once and after a while.
fn at_worst_pace<'a>(
    plain: Run<'a>,
    seeds: &[u64],
    settings: &[Vec<Entry>],
    trials: &mut Budget,
) -> Option<(Run<'a>, Replay)> {
    let leeway = (LEEWAY / plain.tick) as u64;
    let mut worst = None::<(Run, Replay)>;
    for &late in &[0, leeway] {
        for setting in settings {
            let mut run = plain.clone();
            run.ticks += late + leeway;
            run.entries.clone_from(setting);
            for entry in &plain.entries {
                let (tick, change) = (entry.tick + late, entry.change);
                run.entries.push(Entry { tick, change });
            }
            for &seed in seeds {
                let beats = run.ticks * run.tick as u64 / u64::from(BEAT);
                if trials.spend(beats).is_err() {
                    return worst;
                }
                run.seed = seed;
                let shown = run.play();
                trials.0 = trials.0.saturating_sub(shown.effort as u64);
                if shown.severity
                    > worst
                        .as_ref()
                        .map_or(run.property.allowed, |own| own.1.severity)
                {
                    let ticks = ((shown.end + run.tick - 1) / run.tick) as u64;
                    worst = Some((
                        Run {
                            ticks,
                            ..run.clone()
                        },
                        shown,
                    ));
                }
            }
        }
    }
    worst
}

/// How bad a history with dials or spaces really is, where its zones only say how bad it may be.
/// `None` unless it has been seen to break the promise.
pub fn worst_played(
    system: &System,
    property: Property,
    witness: &mut Witness,
    trials: &mut Budget,
) -> Option<Severity> {
    let mut worst = None;
    if witness.severity == ENDLESS {
        let schedule = Schedule::new(system, witness, property);
        let comes_round = witness.lap.is_some() || schedule.times(1, FOR_EVER).is_some();
        if comes_round
            && played(system, property, witness, &schedule, property.allowed + 1).is_some()
            && !witness.is_loose()
        {
            return Some(ENDLESS);
        }
        witness.lap = None;
    }
    let schedule = Schedule::new(system, witness, property);
    if witness.severity != ENDLESS || !witness.is_loose() {
        // The zones are most often exact, so their figure is tried first.
        let (mut possible, mut impossible) = (property.allowed, witness.severity.min(FOR_EVER) + 1);
        let mut tried = impossible - 1;
        while possible + 1 < impossible {
            match schedule.times(1, tried) {
                Some(_) => possible = tried,
                None => impossible = tried,
            }
            tried = match possible == property.allowed {
                true => possible + 1,
                false => possible + (impossible - possible) / 2,
            };
        }
        if possible > property.allowed {
            worst = played(system, property, witness, &schedule, possible);
        }
    }
    if witness.is_loose() && worst < Some(witness.severity) {
        worst = worst.max(find(system, property, witness, trials).map(|found| found.1.severity));
    }
    worst
}

/// Plays a history at the very times of a schedule, with steps as uneven as it needs.
fn played(
    system: &System,
    property: Property,
    witness: &Witness,
    schedule: &Schedule,
    severity: Severity,
) -> Option<Severity> {
    let times = schedule.times(1, severity)?;
    let mut run = run_at(system, property, witness, &times, 1);
    for (place, edge) in witness.edges.iter().enumerate() {
        if matches!(edge.made, Move::Instant(_)) {
            run.starts.push(times[place]);
        }
    }
    if property.is_wait() {
        // The history says nothing of the instant that it ends at.
        run.ticks -= 1;
    }
    Some(with_any_seed(run, &seeds(system, witness))?.1.severity)
}

/// In ticks a second, the slowest that is usual first.
fn rates(system: &System, witness: &Witness) -> Vec<u32> {
    let mut usual = vec![60, 1_000];
    if witness.is_bounded() || system.weapons.iter().any(|own| own.machine.pauses) {
        // Just short of a crossing or a pause is often just short of a round figure.
        usual.push(8_000);
    }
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

fn spell(run: &Run) -> Script {
    let item = &run.system.item;
    let entries = spellings(&run.entries, item);
    Script {
        item: item.machine.name().to_string(),
        hz: Time::UNITS_PER_SECOND / run.tick as u32,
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
        Question::Draw(_) | Question::Moved(_) | Question::Example(_) | Question::Piece(_) => None,
    }
}
