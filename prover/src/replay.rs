//! Plays a script with real clocks and a real generator, and measures it.
//!
//! No zone and no abstraction takes part, so a mistake in those cannot print a false script.

use super::property::{Observation, Property, Severity};
use super::system::{Environment, System};
use sinew_interp::explore::{Probe, Simulator};
use sinew_interp::script::{Change, Entry};
use sinew_model::StateId;

/// A script that takes more instants than this is given up on.
const LONGEST: usize = 100_000;
/// The most states of a route that are kept.
const LONGEST_ROUTE: usize = 64;

/// A script, and what it is to show.
#[derive(Clone)]
pub struct Run<'a> {
    pub system: &'a System,
    pub property: Property<'a>,
    pub seed: u64,
    /// In order.
    pub entries: Vec<Entry>,
    /// The length of one.
    pub tick: i64,
    pub ticks: u64,
    /// For steps of uneven length, the times at which they begin. With none, each tick is a step.
    pub starts: Vec<i64>,
}

pub struct Replay {
    pub severity: Severity,
    /// The slot and the state after each transition of the worst measurement, and before its first.
    pub route: Vec<(usize, StateId)>,
    /// Instants that it took to play.
    pub effort: usize,
    /// The first unit of time after the worst measurement.
    pub end: i64,
}

impl Replay {
    fn note(&mut self, severity: Severity, end: i64, route: &[(usize, StateId)]) {
        if severity > self.severity {
            (self.severity, self.end) = (severity, end);
            self.route = route[route.len().saturating_sub(LONGEST_ROUTE)..].to_vec();
        }
    }
}

impl Run<'_> {
    /// `None` if nothing in it is worse than the property allows.
    pub fn replay(&self) -> Option<Replay> {
        Some(self.play()).filter(|worst| worst.severity > self.property.allowed)
    }

    pub fn play(&self) -> Replay {
        let Self {
            system, property, ..
        } = *self;
        let mut simulator = Simulator::new(system.item.clone(), self.seed);
        let mut environment = Environment::new(&system.item);
        let mut entries = &self.entries[..];
        let end = self.ticks as i64 * self.tick;
        let mut worst = Replay {
            severity: property.allowed,
            route: Vec::new(),
            effort: 0,
            end: 0,
        };
        let mut now = 0;
        let mut anchor = None;
        let mut route = Vec::new();
        let mut states = Vec::new();
        let mut is_owed = false;
        while now < end && worst.effort < LONGEST {
            let mut until = end;
            while let [entry, later @ ..] = entries {
                let time = entry.tick as i64 * self.tick;
                if time > now {
                    until = time.min(end);
                    break;
                }
                let switches = apply(entry.change, &mut simulator, &mut environment);
                if property.of_call(switches).ends {
                    anchor = None;
                }
                entries = later;
            }
            let observation = if system.steps.is_some() {
                // The behavior runs once a step has begun, and any pause is over.
                is_owed |= self.step_from(now) == now;
                environment.is_mid_step = !is_owed;
                is_owed &= simulator.weapon_mut(0).pause() != 0;
                let (observation, is_still) = self.instant(&mut simulator, &mut environment);
                if !is_still {
                    until = until.min(self.step_from(now + 1));
                }
                observation
            } else {
                property.observe(system, &mut simulator, &mut environment)
            };
            for (slot, memory) in &environment.probe.stops {
                let weapon = &system.weapons[*slot];
                for layer in weapon.machine.layers.ids() {
                    let stop = (*slot, memory.state_of(weapon, layer));
                    if states.len() == layer.index() {
                        states.push(stop);
                    } else if std::mem::replace(&mut states[layer.index()], stop) == stop {
                        continue;
                    }
                    if !weapon.asleep.contains(&layer) {
                        route.push(stop);
                    }
                }
            }
            // A guard that a press has turned turns back, though nothing may fall due then.
            for request in system.item.machine.requests.ids() {
                if property.guard().is_some() && environment.input.is_pressed(request) {
                    until = until.min((now / self.tick + 1) * self.tick);
                }
            }
            // Inputs and answers stand until an entry changes them.
            environment.input.release_all();
            environment.probe = Probe::answering(environment.probe.answers);

            if observation.at_once {
                worst.note(0, now + 1, &route);
            } else if let Some(anchor) = anchor
                && observation.ends
                && !property.is_wait()
            {
                worst.note(anchor - now, now + 1, &route);
            }
            if observation.ends || anchor.is_none() {
                anchor = observation.runs.then_some(now);
                if observation.runs {
                    route = route[route.len().saturating_sub(1)..].to_vec();
                }
            }

            let limit = (until - now).min(u32::MAX.into());
            let Environment { input, probe, .. } = &mut environment;
            now += i64::from(simulator.wait(limit as u32, input, probe, property.guard()));
            worst.effort += 1;
            if let Some(anchor) = anchor
                && property.is_wait()
            {
                worst.note(now - anchor, now, &route);
            }
        }
        worst
    }

    /// When the first step begins that is no earlier than this.
    fn step_from(&self, time: i64) -> i64 {
        if self.starts.is_empty() {
            return (time + self.tick - 1) / self.tick * self.tick;
        }
        let (Ok(place) | Err(place)) = self.starts.binary_search(&time);
        self.starts.get(place).copied().unwrap_or(i64::MAX)
    }

    /// Plays an instant of an item with a behavior. With what that showed comes whether it was a
    /// step that did nothing, as each will be until something falls due or the script goes on.
    fn instant(
        &self,
        simulator: &mut Simulator,
        environment: &mut Environment,
    ) -> (Observation, bool) {
        let before = simulator.weapon_mut(0).clone();
        let observation = self.property.observe(self.system, simulator, environment);
        let machine = &self.system.item.machine;
        let mut is_still = !environment.is_mid_step
            && machine.meters.is_empty()
            && !machine.counts_elapsed
            && environment.probe.stops.is_empty()
            && environment.probe.emitted.is_empty()
            && *simulator.weapon_mut(0) == before;
        for request in machine.requests.ids() {
            is_still &= !environment.input.is_pressed(request);
        }
        (observation, is_still)
    }
}

/// Returns whether that began a switch.
fn apply(change: Change, simulator: &mut Simulator, environment: &mut Environment) -> bool {
    let Environment { input, probe, .. } = environment;
    match change {
        Change::Set(id, value) => input.set(id, value),
        Change::Request(id) => input.press(id),
        Change::Answer(function, answer) => probe.answers[function.index()] = answer.into(),
        Change::Choose(function, place) => probe.answers[function.index()] = place as i64,
        call => return simulator.call(call),
    }
    false
}
