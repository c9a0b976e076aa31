//! Every history of a tiny item, one unit of time at a time. It knows nothing of how the prover works.

use super::dials::HORIZON;
use super::watch::Unit;
use sinew::{Gain, Selection, Time};
use sinew_dsl::Program;
use sinew_dsl::model::{GroupId, Id, Machine, Trigger};
use sinew_interp::script::Change;
use sinew_interp::{Answer, Call, Input, Running, Value};
use sinew_tests::{Interpreted, Log};
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

const MOST_STATES: usize = 1_500;
/// Enough for every way that an instant's draws can come out.
const SEEDS: u64 = 40;

pub enum Edge {
    Step(Unit),
    Call { switches: bool },
}

/// For each state, the ways out of it.
pub struct Graph(Vec<Vec<(Edge, usize)>>);

pub fn switches(answer: Answer) -> bool {
    let (Answer::Selection(selection) | Answer::Gain(Gain::New(selection))) = answer else {
        return false;
    };
    matches!(
        selection,
        Selection::Drawing | Selection::Holstering | Selection::Queued
    )
}

impl Graph {
    /// `None` if it is too large.
    pub fn explore(program: &Arc<Program>) -> Option<Self> {
        let mut states = vec![Interpreted(Running::new(program.clone(), 0))];
        let mut numbers = HashMap::from([(states[0].0.course(), 0)]);
        let mut edges = Vec::new();
        while let Some(state) = states.get(edges.len()).cloned() {
            let ways = steps(&state)
                .into_iter()
                .chain(calls(&state, edges.is_empty()))
                .map(|(edge, mut next)| {
                    next.0.reseed(0);
                    next.0.cap_elapsed(HORIZON);
                    let number = *numbers.entry(next.0.course()).or_insert(states.len());
                    states.extend((number == states.len()).then_some(next));
                    (edge, number)
                });
            edges.push(ways.collect());
            if states.len() > MOST_STATES {
                return None;
            }
        }
        Some(Self(edges))
    }

    fn units(&self) -> impl Iterator<Item = (&Unit, usize)> {
        self.0.iter().flatten().filter_map(|(edge, to)| {
            if let Edge::Step(unit) = edge {
                Some((unit, *to))
            } else {
                None
            }
        })
    }

    pub fn sees(&self, busy: bool, level: u8) -> bool {
        self.units()
            .any(|(unit, _)| unit.seen.contains(&(busy, level)))
    }

    pub fn shortest_gap(&self) -> Option<u64> {
        if self.units().any(|(unit, _)| unit.shots > 1) {
            return Some(0);
        }
        let mut waiting = VecDeque::from_iter(
            self.units()
                .filter(|(unit, _)| unit.shots > 0)
                .map(|(_, to)| (to, 1)),
        );
        let mut is_done = vec![false; self.0.len()];
        while let Some((state, gap)) = waiting.pop_front() {
            for (edge, to) in self.0[state].iter().filter(|_| !is_done[state]) {
                match edge {
                    Edge::Step(unit) if unit.shots > 0 => return Some(gap),
                    Edge::Step(_) => waiting.push_back((*to, gap + 1)),
                    Edge::Call { .. } => waiting.push_front((*to, gap)),
                }
            }
            is_done[state] = true;
        }
        None
    }

    /// `None` if a wait can last for ever.
    pub fn longest_wait(&self, hands_off: bool) -> Option<u64> {
        // For each state, the longest wait that has been seen to lead there.
        let mut waits = vec![0; self.0.len()];
        let mut waiting = VecDeque::from_iter(0..self.0.len());
        while let Some(state) = waiting.pop_front() {
            for (edge, to) in &self.0[state] {
                let wait = match edge {
                    Edge::Step(unit) if unit.waits(hands_off) => {
                        1 + if unit.rested { 0 } else { waits[state] }
                    }
                    Edge::Call { switches: false } => waits[state],
                    _ => 0,
                };
                if wait > self.0.len() as u64 {
                    return None;
                } else if wait > waits[*to] {
                    waits[*to] = wait;
                    waiting.push_back(*to);
                }
            }
        }
        waits.into_iter().max()
    }
}

fn steps(state: &Interpreted) -> Vec<(Edge, Interpreted)> {
    let program = state.0.program();
    let mut ways = Vec::new();
    let taps = program.machine.requests.len();
    let answers = program.machine.externs.len();
    let gear = program
        .machine
        .inputs
        .find(|input| input.name.text == "gear");
    let gears = if gear.is_some() { 3 } else { 1 };
    for choice in 0..8 * gears {
        let bits = choice % 8;
        if bits >> 1 & 1 > taps || bits >> 2 > answers {
            continue;
        }
        let mut input = Input::new(program);
        if let Some(gear) = gear {
            input.set(gear, Value::Integer(choice as i64 / 8));
        }
        let log = Log::default();
        let held = bits & 1 == 1;
        input.set(Id::new(0), Value::Bool(held));
        (0..bits >> 1 & 1).for_each(|tap| input.press(Id::new(tap)));
        log.answers.set(bits as u64 >> 2);
        for seed in 0..SEEDS {
            let mut next = state.clone();
            next.0.reseed(seed);
            next.step(Time::from_units(1), &input, &log);
            let unit = Unit::new(&log.take(), &next.view(Time::ZERO), held);
            let course = next.0.course();
            next.0.reseed(seed);
            let has_drawn = course != next.0.course();
            ways.push((Edge::Step(unit), next));
            if !has_drawn {
                break;
            }
        }
    }
    ways
}

/// What no rule starts, so that Rust is taken to.
fn uncued(weapon: &Machine) -> impl Iterator<Item = GroupId> {
    let cues = weapon
        .rules
        .values()
        .filter(|rule| rule.trigger == Trigger::Activity);
    let cued = Vec::from_iter(cues.map(|rule| weapon.states[rule.targets[0].state.unwrap()].group));
    weapon
        .starts
        .iter()
        .map(|start| start.group)
        .filter(move |group| !cued.contains(group))
}

fn calls(state: &Interpreted, is_new: bool) -> Vec<(Edge, Interpreted)> {
    let program = state.0.program();
    let mut changes = Vec::new();
    if let Some(loadout) = &program.machine.loadout {
        for (slot, weapon) in program.weapons.iter().enumerate() {
            let starts = uncued(&weapon.machine).map(|group| Call::Start(slot, group));
            changes.extend(
                starts
                    .chain([Call::Select(slot), Call::PickUp(slot)])
                    .map(Change::Call),
            );
        }
        changes
            .extend((0..loadout.pickups.len()).map(|pickup| Change::Call(Call::Collect(pickup))));
    } else {
        changes.extend(
            uncued(&program.machine)
                .map(Change::Start)
                .chain([Change::Draw]),
        );
        let is_busy = !is_new && Unit::new(&[], &state.view(Time::ZERO), false).keeps_waiting;
        for (pool, _) in program.machine.vars.iter().filter(|(_, var)| var.shared) {
            let least = if is_busy {
                state.0.shown().unwrap().var(pool).to_number()
            } else {
                0
            };
            changes.extend((least..=3).map(|stock| Change::Shared(pool, Value::Integer(stock))));
        }
    }
    let make = |change| {
        let mut next = state.clone();
        let switches = match change {
            Change::Call(call) => switches(next.call(call, &Input::new(program), &Log::default())),
            _ => {
                next.0.steer(change);
                false
            }
        };
        (Edge::Call { switches }, next)
    };
    changes.into_iter().map(make).collect()
}
