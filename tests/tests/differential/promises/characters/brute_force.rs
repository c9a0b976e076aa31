//! Every history of a tiny character, in real steps of each length.

use super::super::dials::HORIZON;
use super::watch::{Claim, Step, Watch};
use sinew::Time;
use sinew_dsl::Program;
use sinew_dsl::model::{Id, Machine, StateId};
use sinew_interp::{Input, Running, Value};
use sinew_tests::{Interpreted, Log};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// In units of time.
pub const LONGEST_STEP: u32 = 3;
const MOST_STATES: usize = 600;
/// Enough for every way that a step's draws can come out.
const SEEDS: u64 = 24;

/// For each state, the ways out of it: a step, or else a goal from Rust.
pub struct Graph(Vec<Vec<(Option<Step>, usize)>>);

impl Graph {
    /// `None` if it is too large.
    pub fn explore(program: &Arc<Program>) -> Option<Self> {
        let goals = goals(&program.machine);
        let mut states = vec![Interpreted(Running::new(program.clone(), 0))];
        let mut numbers = HashMap::from([(states[0].0.course(), 0)]);
        let mut edges = Vec::new();
        while let Some(state) = states.get(edges.len()).cloned() {
            let asked = goals.iter().map(|&goal| {
                let mut next = state.clone();
                next.0.as_machine().unwrap().request(goal);
                (None, next)
            });
            let ways = steps(&state).into_iter().chain(asked);
            edges.push(Vec::from_iter(ways.map(|(step, mut next)| {
                next.0.reseed(0);
                next.0.cap_elapsed(HORIZON);
                let number = *numbers.entry(next.0.course()).or_insert(states.len());
                states.extend((number == states.len()).then_some(next));
                (step, number)
            })));
            if states.len() > MOST_STATES {
                return None;
            }
        }
        Some(Self(edges))
    }

    pub fn keeps(&self, machine: &Machine, claim: Claim, limit: u64) -> bool {
        let mut waiting = vec![(0, Watch::new(machine))];
        let mut seen = HashSet::new();
        while let Some((state, watch)) = waiting.pop() {
            for (step, to) in &self.0[state] {
                let mut watch = watch.clone();
                if (step.iter()).any(|step| watch.sees_broken(machine, claim, limit, step)) {
                    return false;
                } else if seen.insert((*to, watch.clone())) {
                    waiting.push((*to, watch));
                }
            }
        }
        true
    }
}

/// What nothing else leads to, so that Rust is taken to ask for it, and the way back.
fn goals(machine: &Machine) -> Vec<StateId> {
    let rules = (machine.rules.values()).filter(|rule| !machine.ends_bridge(rule));
    let targets = rules.flat_map(|rule| {
        let states = rule.targets.iter().filter_map(|target| target.state);
        states.filter(|&state| machine.sole_home(rule) != Some(state))
    });
    let acts = machine.behavior.iter().flat_map(|behavior| &behavior.acts);
    let cued = Vec::from_iter(targets.chain(acts.map(|act| act.state)));
    let pairs = (machine.goals()).map(|goal| [goal, machine.layers[machine.layer_of(goal)].start]);
    let pairs = pairs.filter(|[goal, first]| goal != first && !cued.contains(goal));
    pairs.flatten().collect()
}

fn steps(state: &Interpreted) -> Vec<(Option<Step>, Interpreted)> {
    let program = state.0.program();
    let machine = &program.machine;
    // Only a behavior can tell a long step from several short ones.
    let longest = machine.behavior.as_ref().map_or(1, |_| LONGEST_STEP);
    let mut ways = Vec::new();
    for (held, taps) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut input = Input::new(program);
        input.set(Id::new(0), Value::Bool(held));
        if taps {
            input.press(Id::new(0));
        }
        for length in 1..=longest {
            for seed in 0..SEEDS {
                let log = Log::default();
                let mut next = state.clone();
                next.0.reseed(seed);
                next.step(Time::from_units(length), &input, &log);
                let step = Step::new(machine, &log.take(), length.into(), held);
                let course = next.0.course();
                next.0.reseed(seed);
                let has_drawn = course != next.0.course();
                ways.push((Some(step), next));
                if !has_drawn {
                    break;
                }
            }
        }
    }
    ways
}
