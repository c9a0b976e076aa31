//! The locations of one item at one precision, and what the game can answer in each.
//!
//! Whatever a location forgets can be anything: when an instant reads it, every class of its values
//! is tried. That only adds histories, so a promise that holds at one precision holds at all.

use super::Inconclusive;
use super::edge::Edge;
use super::location::Location;
use super::partition::Partitions;
use super::property::Property;
use super::system::{System, answer_to};
use sinew_base::limits::PROOF_VALUES;
use sinew_interp::explore::{Question, Simulator};
use sinew_lower::layout::Deadline;
use sinew_model::{RequestId, Type, VarId};
use std::collections::HashMap;
use std::rc::Rc;

/// How much a location remembers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    /// No numbers, no waiting requests, every slot is available, and a `move` can leave anything.
    Rough,
    /// Also the small numbers of the weapon in hand.
    Finer,
    /// Also the least that a lone weapon's pools can be.
    Stocked,
    Exact,
}

/// The most values that a small number has.
const SMALL: u64 = 64;

/// Besides 0 and 1, an answer about a request: an earlier press, which has been forgotten, has its
/// last instant now.
pub const LAPSES: i64 = 2;

/// When a location has a variable's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tracking {
    Always,
    /// While a weapon that has it is in hand, from when something first reads it.
    InHand,
    Never,
    /// A lone weapon's `shared`. Pickups can raise it at any time, and other weapons can lower it
    /// while this one rests, so at most the least that it can be is kept.
    Pooled,
}

pub struct Abstraction<'a> {
    pub system: &'a System,
    pub property: Property<'a>,
    pub precision: Precision,
    pub partitions: Partitions,
    /// For each variable.
    pub tracking: Vec<Tracking>,
    /// By their numbers. Every history begins at the first.
    pub locations: Vec<Rc<Location>>,
    numbers: HashMap<Rc<Location>, usize>,
    /// Each move loads a location into it first.
    pub simulator: Simulator,
}

impl<'a> Abstraction<'a> {
    pub fn new(
        system: &'a System,
        property: Property<'a>,
        partitions: &Partitions,
        precision: Precision,
    ) -> Result<Self, Inconclusive> {
        let machine = &system.item.machine;
        let mut tracking = Vec::new();
        for id in machine.vars.ids() {
            let var = &machine.vars[id];
            tracking.push(match partitions.of_var(id) {
                None => Tracking::Never,
                Some(_) if var.shared && machine.is_weapon() => Tracking::Pooled,
                Some(_) if precision == Precision::Exact => Tracking::Always,
                Some(_) if !matches!(var.ty, Type::Integer(_)) => Tracking::Always,
                // To forget it would mean trying every value at every read.
                Some(own) if own.count() > SMALL && own.is_discrete => Tracking::Always,
                Some(own) if own.count() > SMALL || precision == Precision::Rough => {
                    Tracking::Never
                }
                Some(_) => Tracking::InHand,
            });
        }
        let mut own = Self {
            system,
            property,
            precision,
            partitions: partitions.clone(),
            tracking,
            locations: Vec::new(),
            numbers: HashMap::new(),
            simulator: Simulator::new(system.item.clone(), 0),
        };
        let (first, _) = Location::read(system, &own.simulator, None, own.is_exact())?;
        own.number(first, &vec![true; machine.vars.len()]);
        Ok(own)
    }

    pub fn is_exact(&self) -> bool {
        self.precision == Precision::Exact
    }

    pub fn forgets(&self, var: VarId) -> bool {
        matches!(
            self.tracking[var.index()],
            Tracking::Never | Tracking::Pooled
        )
    }

    /// Gives a location the simulator's variables and a number. Of those that can be forgotten,
    /// only the `known` ones have a true value.
    pub fn number(&mut self, mut location: Location, known: &[bool]) -> usize {
        let machine = &self.system.item.machine;
        let held: &[VarId] = match location.configuration.active() {
            Some(slot) => &self.system.names[slot].vars,
            None => &[],
        };
        let values = self.simulator.vars();
        for (index, &value) in values.iter().enumerate() {
            let id = VarId::new(index);
            let is_kept = match self.tracking[index] {
                Tracking::Always => true,
                Tracking::InHand => known[index] && held.contains(&id),
                Tracking::Never => false,
                // A pool can be anything at first, and a floor at its lower bound says nothing.
                Tracking::Pooled => {
                    matches!(self.precision, Precision::Stocked | Precision::Exact)
                        && matches!(machine.vars[id].ty, Type::Integer(_))
                        && value > machine.var_range(id).0
                        && !self.simulator.rests()
                        && !self.locations.is_empty()
                }
            };
            location.vars.push(if is_kept { Some(value) } else { None });
        }
        if !self.is_exact() {
            location.configuration.grant_every_slot();
        }
        let location = Rc::new(location);
        let next = self.locations.len();
        let number = *self.numbers.entry(location.clone()).or_insert(next);
        if number == next {
            self.locations.push(location);
        }
        number
    }

    /// The same location before a slot has been picked up, for one move to start from.
    pub fn without(&mut self, location: usize, slot: usize) -> usize {
        let mut lacking = Location::clone(&self.locations[location]);
        lacking.configuration.withhold(slot);
        self.locations.push(Rc::new(lacking));
        self.locations.len() - 1
    }

    /// The answers to a question, of which the first is what a move takes unless another has been
    /// decided on. There are none if the location has the answer, or no answer can matter.
    pub fn answers(
        &self,
        question: Question,
        from: &Location,
        so_far: &Edge,
    ) -> Result<Vec<i64>, Inconclusive> {
        let machine = &self.system.item.machine;
        let (answers, name) = match question {
            Question::Input(id, _) => {
                let Some(partition) = self.partitions.get(question) else {
                    return Ok(Vec::new());
                };
                let input = &machine.inputs[id];
                (partition.levels(&input.ty), &input.name)
            }
            Question::Var(id) | Question::Shifted(id) | Question::Moved(id) => {
                let Some(partition) = self.partitions.of_var(id) else {
                    return Ok(Vec::new());
                };
                let tracking = self.tracking[id.index()];
                let answers = match (question, from.vars[id.index()]) {
                    (Question::Moved(_), _) => partition.moved_values(),
                    (Question::Shifted(_), _) => {
                        match answer_to(Question::Var(id), &so_far.decisions) {
                            Some(first) => partition.shifted_values(first),
                            None => return Ok(Vec::new()),
                        }
                    }
                    // One that will be remembered from here on needs its true value.
                    (_, None) => partition.values(partition.range.0, tracking == Tracking::InHand),
                    (_, Some(floor)) if tracking == Tracking::Pooled => {
                        partition.values(floor, false)
                    }
                    (_, Some(_)) => return Ok(Vec::new()),
                };
                (answers, &machine.vars[id].name)
            }
            Question::Request(id) => {
                let can_lapse = match self.buffer(from, id) {
                    Some((slot, own)) if !self.is_exact() => {
                        self.system.weapons[slot].machine.minds_absence(own)
                    }
                    _ => false,
                };
                return Ok(if can_lapse {
                    vec![0, 1, LAPSES]
                } else {
                    vec![0, 1]
                });
            }
            Question::Condition(_) => return Ok(vec![0, 1]),
            Question::Chooser(function) => {
                let mut rows = 0;
                for table in machine.tables.values() {
                    if table.chooser() == Some(function) {
                        rows = rows.max(table.rows.len());
                    }
                }
                return Ok(below(rows));
            }
            Question::Draw(place) => return Ok(below(so_far.draws[place].weights.len())),
        };
        match answers {
            Some(answers) => Ok(answers),
            None => Err(Inconclusive::Unknowable(format!(
                "there can be at most {PROOF_VALUES} values of `{name}` that it has to tell apart"
            ))),
        }
    }

    /// The slot in hand and its own id, for a request that can wait there.
    pub fn buffer(&self, from: &Location, request: RequestId) -> Option<(usize, RequestId)> {
        let slot = from.configuration.active()?;
        for &deadline in &self.system.weapons[slot].layout.deadlines {
            if let Deadline::Buffer(own) = deadline
                && self.system.names[slot].requests[own.index()] == request
            {
                return Some((slot, own));
            }
        }
        None
    }
}

fn below(count: usize) -> Vec<i64> {
    let mut numbers = Vec::new();
    for number in 0..count {
        numbers.push(number as i64);
    }
    numbers
}
