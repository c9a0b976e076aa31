//! Holds a character to a promise, by its traces on either back end.

use sinew::Trace;
use sinew_dsl::model::{Machine, Place, StateId};
use sinew_tests::Entry;

#[derive(Clone, Copy, Debug)]
pub enum Claim {
    /// Of the first event.
    Apart,
    /// In both of these at once.
    Never(StateId, StateId),
    Within {
        place: Place,
        stays: bool,
        /// What the first input has to be for the promise to apply.
        held: Option<bool>,
    },
}

impl Claim {
    pub fn text(self, machine: &Machine, time: &str) -> String {
        match self {
            Self::Apart => {
                let event = &machine.events.values().next().unwrap().name;
                format!("promise {event} apart {time};")
            }
            Self::Never(a, b) => {
                let [a, b] = [a, b].map(|state| &machine.states[state].path);
                format!("promise never in({a}) && in({b});")
            }
            Self::Within { place, stays, held } => {
                let place = machine.place_name(place);
                let stays = if stays { " and stays" } else { "" };
                let guard = held.map_or(String::new(), |held| {
                    let input = &machine.inputs.values().next().unwrap().name;
                    format!(" while {input} == {held}")
                });
                format!("promise {place} within {time}{stays}{guard};")
            }
        }
    }
}

/// What happened in one step.
pub struct Step {
    length: u64,
    held: bool,
    /// Each with its offset: a state that was entered, or else the first event.
    happenings: Vec<(u64, Option<StateId>)>,
}

impl Step {
    pub fn new(machine: &Machine, entries: &[Entry], length: u64, held: bool) -> Self {
        let event = machine.events.values().next();
        let happenings = entries.iter().filter_map(|entry| match entry {
            Entry::Event(at, text) if text.split(' ').next()? == event?.name.text => {
                Some((*at, None))
            }
            Entry::Trace(at, text) => {
                let entered = machine.states.find(|state| {
                    text.contains(&state.path)
                        && *text == Trace::Entered { state: &state.path }.to_string()
                })?;
                Some((*at, Some(entered)))
            }
            _ => None,
        });
        Self {
            length,
            held,
            happenings: happenings.collect(),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Watch {
    /// One for each layer.
    states: Vec<StateId>,
    /// How long ago the event came, or the wait began.
    clock: Option<u64>,
}

impl Watch {
    pub fn new(machine: &Machine) -> Self {
        Self {
            states: machine.layers.values().map(|layer| layer.start).collect(),
            clock: None,
        }
    }

    /// Whether one more step breaks a promise of so many units.
    pub fn sees_broken(
        &mut self,
        machine: &Machine,
        claim: Claim,
        limit: u64,
        step: &Step,
    ) -> bool {
        let mut now = 0;
        for &(at, entered) in &step.happenings {
            if self.pass(machine, claim, limit, step, at - now) {
                return true;
            }
            now = at;
            let before = self.clone();
            if let Some(state) = entered {
                self.states[machine.layer_of(state).index()] = state;
            }
            let is_broken = match claim {
                Claim::Apart => {
                    entered.is_none() && self.clock.replace(0).is_some_and(|gap| gap < limit)
                }
                Claim::Never(a, b) => self.states.contains(&a) && self.states.contains(&b),
                Claim::Within { place, stays, held } => {
                    let is_there = self.is_in(machine, place);
                    self.clock = self.clock.filter(|_| !is_there);
                    stays
                        && held.is_none_or(|held| held == step.held)
                        && before.is_in(machine, place)
                        && !is_there
                }
            };
            if is_broken {
                return true;
            }
        }
        self.pass(machine, claim, limit, step, step.length - now)
    }

    /// Returns whether a wait has gone on too long.
    fn pass(
        &mut self,
        machine: &Machine,
        claim: Claim,
        limit: u64,
        step: &Step,
        time: u64,
    ) -> bool {
        match claim {
            Claim::Within { place, held, .. } if time > 0 => {
                let waits =
                    held.is_none_or(|held| held == step.held) && !self.is_in(machine, place);
                self.clock = waits.then(|| self.clock.unwrap_or(0) + time);
                self.clock > Some(limit)
            }
            Claim::Apart => {
                self.clock = self.clock.map(|gap| gap + time).filter(|&gap| gap < limit);
                false
            }
            _ => false,
        }
    }

    fn is_in(&self, machine: &Machine, place: Place) -> bool {
        let inner_bridges = machine.bridges.iter().filter(|bridge| {
            [bridge.from, bridge.to].map(|end| Place::Group(machine.group_at(end))) == [place; 2]
        });
        (machine.states_at(place))
            .chain(inner_bridges.map(|bridge| bridge.state))
            .any(|state| self.states.contains(&state))
    }
}
