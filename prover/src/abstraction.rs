//! The locations of one item at one precision, and what the game can answer in each.
//!
//! Whatever a location forgets can be anything: when an instant reads it, every class of its values
//! is tried. That only adds histories, so a promise that holds at one precision holds at all.

use super::detail::Detail;
use super::dial::Kept;
use super::edge::Edge;
use super::location::Location;
use super::partition::{Partitions, extremes, samples};
use super::passage::Course;
use super::property::Property;
use super::ranges::Outline;
use super::system::{System, answer_to};
use super::{Inconclusive, Numbering};
use sinew_interp::explore::{Question, Simulator};
use sinew_interp::ranges::{Range, is_number};
use sinew_lower::layout::Deadline;
use sinew_model::{RequestId, Type, VarId};
use std::collections::HashMap;
use std::rc::Rc;

/// How much a location remembers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    /// A range for each number, as wide as a [`Detail`] says. No request waits, and every slot is available.
    Ranges,
    /// The same, but an input that something computes with has only its extremes. A dial then has
    /// one rate and one target at a time, so that a history can be scheduled. It proves nothing.
    Extremes,
    /// In place of ranges, the values of the small numbers of the weapon in hand.
    Finer,
    /// Also the least that a lone weapon's pools can be.
    Stocked,
    Exact,
    /// Exact, but it goes on only where a variable has a new value. That finds what lies at the end of
    /// a long count, and proves nothing.
    Sampled,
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
    /// Its range is in an [`Outline`].
    Ranged,
    /// A lone weapon's `shared`. Pickups can raise it at any time, and other weapons can lower it
    /// while this one rests, so at most the least that it can be is kept.
    Pooled,
}

impl Tracking {
    pub fn of_each(system: &System, partitions: &Partitions, precision: Precision) -> Vec<Self> {
        let machine = &system.item.machine;
        let mut tracking = Vec::new();
        for id in machine.vars.ids() {
            let var = &machine.vars[id];
            tracking.push(match partitions.of_var(id) {
                None => Self::Never,
                Some(_)
                    if matches!(precision, Precision::Ranges | Precision::Extremes)
                        && is_number(&var.ty) =>
                {
                    Self::Ranged
                }
                Some(_) if var.shared && machine.is_weapon() => Self::Pooled,
                Some(_) if matches!(precision, Precision::Exact | Precision::Sampled) => {
                    Self::Always
                }
                Some(_) if !matches!(var.ty, Type::Integer(_)) => Self::Always,
                // To forget it would mean trying every value at every read.
                Some(own) if own.count() > SMALL && own.is_discrete => Self::Always,
                Some(own) if own.count() > SMALL => Self::Never,
                Some(_) => Self::InHand,
            });
        }
        tracking
    }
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
    /// One for each of those.
    pub outlines: Vec<Rc<Outline>>,
    /// Only a search on ranges has this.
    pub detail: Option<&'a Detail>,
    pub ranged_inputs: Vec<(Question, Range)>,
    /// Whether it only makes the moves of one history, with a value for each input.
    pub is_walk: bool,
    /// Numbers for locations apart from their variables.
    shapes: HashMap<Location, usize>,
    numbers: Numbering,
    /// For each of those, its place among the locations.
    places: Vec<usize>,
    /// In a sampled search: the values that have been seen, and for each location whether it had a new one.
    seen: Numbering,
    is_novel: Vec<bool>,
    /// Each move loads a location into it first.
    pub simulator: Simulator,
}

impl<'a> Abstraction<'a> {
    pub fn new(
        system: &'a System,
        property: Property<'a>,
        partitions: &Partitions,
        precision: Precision,
        detail: Option<&'a Detail>,
    ) -> Result<Self, Inconclusive> {
        let machine = &system.item.machine;
        let mut own = Self {
            system,
            property,
            precision,
            partitions: partitions.clone(),
            tracking: Tracking::of_each(system, partitions, precision),
            locations: Vec::new(),
            outlines: Vec::new(),
            detail,
            ranged_inputs: Vec::new(),
            is_walk: false,
            shapes: HashMap::new(),
            numbers: Numbering::default(),
            places: Vec::new(),
            seen: Numbering::default(),
            is_novel: Vec::new(),
            simulator: Simulator::new(system.item.clone(), 0),
        };
        let (mut first, ..) = Location::read(system, &own.simulator, None, own.is_exact())?;
        first.courses = vec![Course::STILL; partitions.dials.all.len()];
        let mut outline = Outline::default();
        if let Some(detail) = detail {
            own.ranged_inputs = own.inputs_for_ranges(0);
            if precision == Precision::Extremes {
                own.ranged_inputs
                    .retain(|own| matches!(own.0, Question::Input(_, Question::LENGTH)));
            }
            outline = own.first_outline(detail);
        } else if partitions.flows && precision != Precision::Sampled {
            own.ranged_inputs = own.inputs_for_ranges(SMALL);
        }
        own.number(first, outline, &vec![true; machine.vars.len()]);
        Ok(own)
    }

    /// One in which to walk a history.
    pub fn walk(
        system: &'a System,
        property: Property<'a>,
        partitions: &Partitions,
    ) -> Result<Self, Inconclusive> {
        let mut own = Self::new(system, property, partitions, Precision::Exact, None)?;
        own.partitions.dials.forget_rates();
        for dial in &mut own.partitions.dials.all {
            dial.kept = Kept::Always;
        }
        own.ranged_inputs.clear();
        own.is_walk = true;
        Ok(own)
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.precision, Precision::Exact | Precision::Sampled)
    }

    pub fn forgets(&self, var: VarId) -> bool {
        matches!(
            self.tracking[var.index()],
            Tracking::Never | Tracking::Pooled
        )
    }

    /// Gives a location the simulator's variables and a number. Of those that can be forgotten,
    /// only the `known` ones have a true value.
    pub fn number(&mut self, mut location: Location, outline: Outline, known: &[bool]) -> usize {
        let machine = &self.system.item.machine;
        let held: &[VarId] = match location.configuration.active() {
            Some(slot) => &self.system.names[slot].vars,
            None => &[],
        };
        let values = self.simulator.vars();
        let mut vars = Vec::with_capacity(values.len());
        let mut key = vec![0];
        for (index, &value) in values.iter().enumerate() {
            let id = VarId::new(index);
            let is_kept = match self.tracking[index] {
                Tracking::Always => true,
                Tracking::InHand => known[index] && held.contains(&id),
                Tracking::Never | Tracking::Ranged => false,
                // A pool can be anything at first, and a floor at its lower bound says nothing.
                Tracking::Pooled => {
                    (self.precision == Precision::Stocked || self.is_exact())
                        && matches!(machine.vars[id].ty, Type::Integer(_))
                        && value > machine.var_range(id).0
                        && !self.simulator.rests()
                        && !self.locations.is_empty()
                }
            };
            vars.push(if is_kept { Some(value) } else { None });
            if is_kept {
                key.push(index as i64);
                key.push(value);
            }
        }
        if !self.is_exact() {
            location.configuration.grant_every_slot();
        }
        let shape = match self.shapes.get(&location) {
            Some(&shape) => shape,
            None => {
                self.shapes.insert(location.clone(), self.shapes.len());
                self.shapes.len() - 1
            }
        };
        key[0] = shape as i64;
        outline.add_to(&mut key);
        let number = self.numbers.number(key);
        if number == self.places.len() {
            location.vars = vars;
            let is_novel = self.precision != Precision::Sampled || self.has_news(shape, &location);
            self.places.push(self.locations.len());
            self.locations.push(Rc::new(location));
            self.outlines.push(Rc::new(outline));
            self.is_novel.push(is_novel);
        }
        self.places[number]
    }

    /// Whether a variable has a value that it has not had in this shape, with all in these classes.
    fn has_news(&mut self, shape: usize, location: &Location) -> bool {
        let mut context = vec![shape as i64];
        for (index, &value) in location.vars.iter().enumerate() {
            context.push(match (self.partitions.of_var(VarId::new(index)), value) {
                (Some(partition), Some(value)) => partition.class_of(value) as i64,
                _ => -1,
            });
        }
        let before = self.seen.0.len();
        let context = self.seen.number(context) as i64;
        for (index, &value) in location.vars.iter().enumerate() {
            if let Some(value) = value {
                // No context begins with a negative number.
                self.seen.number(vec![-1 - context, index as i64, value]);
            }
        }
        self.seen.0.len() > before
    }

    pub fn is_passed_over(&self, location: usize) -> bool {
        !self.is_novel[location]
    }

    /// The same location before a slot has been picked up, for one move to start from.
    pub fn without(&mut self, location: usize, slot: usize) -> usize {
        let mut lacking = Location::clone(&self.locations[location]);
        lacking.configuration.withhold(slot);
        self.locations.push(Rc::new(lacking));
        self.outlines.push(self.outlines[location].clone());
        self.is_novel.push(true);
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
                if self.precision == Precision::Extremes && partition.is_discrete {
                    return Ok(extremes(&input.ty, Range::of(partition.range)));
                }
                if (self.precision == Precision::Sampled || self.is_walk && self.partitions.flows)
                    && partition.is_discrete
                    && partition.count() > SMALL
                {
                    return Ok(samples(&input.ty, Range::of(partition.range)));
                }
                (partition.levels(&input.ty), &input.name)
            }
            Question::Var(id) | Question::Shifted(id) => {
                let Some(partition) = self.partitions.of_var(id) else {
                    return Ok(Vec::new());
                };
                let tracking = self.tracking[id.index()];
                let answers = match (question, from.vars[id.index()]) {
                    _ if tracking == Tracking::Ranged => return Ok(Vec::new()),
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
            Question::Condition(_)
            | Question::Moved(_)
            | Question::Draw(Question::FIRST_TEST..) => return Ok(vec![0, 1]),
            Question::Piece(place) => return Ok(below(so_far.pieces[place])),
            Question::Example(_) => return Ok(Vec::new()),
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
            None => Err(Inconclusive::Values(name.to_string())),
        }
    }

    /// The slot in hand and its own id, for a request that can wait there.
    pub fn buffer(&self, from: &Location, request: RequestId) -> Option<(usize, RequestId)> {
        let slot = from.configuration.active()?;
        let weapon = &self.system.weapons[slot];
        for &deadline in &weapon.layout.deadlines {
            if let Deadline::Buffer(own) = deadline
                && self.system.names[slot].requests[own.index()] == request
                && (weapon.machine.requests[own].buffer.is_some()
                    || self.is_exact() && from.is_paused())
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
