//! Numbers of which an instant knows only the range.
//!
//! Each is a term over what the instant began with. A comparison that the ranges leave open is a
//! [`Question`], and its answer narrows them. No value that agrees with the answers is ever
//! left out, so the answers together cover every instant that real numbers could give.

use super::Range;
use super::moving::{Mover, Watch};
use crate::explore::{Probe, Question};
use sinew_model::{Arithmetic, Comparison, TimerId};

/// A term and an offset, whose sum never leaves an `i64`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Number {
    term: usize,
    offset: i64,
}

/// The term that constants are offsets from.
const ZERO: usize = 0;

impl Number {
    pub const fn constant(offset: i64) -> Self {
        Self { term: ZERO, offset }
    }
}

/// A bit for each thing that a number comes from, as the prover counts them.
pub type Sources = u64;

#[derive(Clone, Copy)]
struct Term {
    range: Range,
    sources: Sources,
    /// One of its values, which agrees with those of the others.
    example: i64,
    /// `None` for one that the instant began with.
    made_by: Option<(Arithmetic, Number, Number)>,
}

/// An answer that no two ranges can hold: one term lies at least so far above another.
#[derive(Clone, Copy)]
struct Lead {
    upper: usize,
    lower: usize,
    by: i128,
}

/// The numbers of one instant.
#[derive(Clone)]
pub struct Unknowns {
    /// Each after those that it is made of.
    terms: Vec<Term>,
    leads: Vec<Lead>,
    /// What the variables have held. A memory has a place here for each of its numbers, so that
    /// whatever copies a variable needs to know nothing of ranges.
    stored: Vec<Number>,
    /// The tests that come out true, by their places.
    pub passed: Vec<usize>,
    tests: usize,
    /// Whether the answers have turned out to contradict each other.
    pub is_impossible: bool,
    /// By name and axis, which a loadout shares with its weapons. Any others have one value.
    pub inputs: Vec<(String, usize, Number)>,
    /// By slot. Each is the time left, in place of what a memory says, until the timer is started.
    pub timers: Vec<(usize, TimerId, Number)>,
    /// The timers that the instant started, by slot. A memory has the longest of each length.
    pub started: Vec<(usize, TimerId, Range)>,
    /// The same for the lengths that it measured, by layer.
    pub measured: Vec<(usize, Range)>,
    /// The least that a pause which it began can last. A memory has the most.
    pub shortest_pause: i64,
    /// Of those lengths, of rates, and of what tables were asked.
    pub other_sources: Sources,
    /// Whether variables and lengths have ranges too, and not only inputs and movers.
    pub has_vars: bool,
    /// Whether each test comes out as it does for the examples, and not as `passed` says.
    pub follows_examples: bool,
    /// Those that have ranges, by slot.
    pub movers: Vec<(usize, Mover)>,
    /// The target, amount and time of each meter, as its weapon last settled. For a playhead, all
    /// three are its rate.
    pub(super) aims: Vec<((usize, Mover), [Number; 3])>,
    /// The mover that is being compared.
    pub(super) watched: Option<(usize, Mover)>,
    watches: Vec<Watch>,
}

impl Default for Unknowns {
    fn default() -> Self {
        let mut own = Self {
            terms: Vec::with_capacity(16),
            leads: Vec::new(),
            stored: Vec::with_capacity(16),
            passed: Vec::new(),
            tests: 0,
            is_impossible: false,
            inputs: Vec::new(),
            timers: Vec::new(),
            started: Vec::new(),
            measured: Vec::new(),
            shortest_pause: 0,
            other_sources: 0,
            has_vars: false,
            follows_examples: false,
            movers: Vec::new(),
            aims: Vec::new(),
            watched: None,
            watches: Vec::new(),
        };
        own.add_term(Range::only(0), 0, None);
        // To enter a state sets its `elapsed` to 0, which is thus both a value and a place.
        own.store(Number::constant(0));
        own
    }
}

impl Unknowns {
    /// Undoes what has been done since an `earlier` copy. What has been learnt of numbers stays.
    pub(crate) fn roll_back(&mut self, earlier: Self) {
        self.timers = earlier.timers;
        self.started = earlier.started;
        self.measured = earlier.measured;
        self.shortest_pause = earlier.shortest_pause;
        self.aims = earlier.aims;
        self.watches = earlier.watches;
    }

    /// A number that has nothing to do with any other.
    pub fn any(&mut self, range: Range, sources: Sources) -> Number {
        self.add_term(range, sources, None)
    }

    /// The same, with the value that is nearest to this as its example.
    pub fn any_like(&mut self, range: Range, example: i64) -> Number {
        let number = self.any(range, 0);
        self.terms[number.term].example = example.clamp(range.low, range.high);
        number
    }

    fn example(&self, number: Number) -> i64 {
        self.terms[number.term]
            .example
            .saturating_add(number.offset)
    }

    /// A number's value within bounds, no longer tied to what it was made of.
    pub(super) fn detached(&mut self, number: Number, bounds: Range) -> Number {
        let range = self.range(number).clamped(bounds);
        match self.follows_examples {
            true => Number::constant(self.example(number).clamp(bounds.low, bounds.high)),
            false if range.is_single() => Number::constant(range.low),
            false => self.any(range, self.sources(number)),
        }
    }

    /// What has been added to `origin` to make a number, if that is how it was made.
    pub fn shift(&self, origin: Number, number: Number) -> Option<Range> {
        let shift = match self.terms[number.term].made_by {
            _ if number.term == origin.term => Range::only(0),
            Some((op @ (Arithmetic::Add | Arithmetic::Subtract), a, b)) => {
                let by = match self.follows_examples {
                    true => Range::only(self.example(b)),
                    false => self.range(b),
                };
                self.shift(origin, a)?.apply(op, by)
            }
            _ => return None,
        };
        Some(shift.apply(Arithmetic::Add, Range::only(number.offset)))
    }

    /// The target, amount and time of a meter, if its weapon has settled in this instant.
    pub fn aim(&self, meter: (usize, Mover)) -> Option<[Number; 3]> {
        let mut last = None;
        for &(own, aim) in &self.aims {
            if own == meter {
                last = Some(aim);
            }
        }
        last
    }

    /// The part of `bounds` in which a mover could go from a value with none of its comparisons turning.
    pub fn cell(&self, mover: (usize, Mover), value: Number, bounds: Range) -> Range {
        let mut cell = bounds;
        for watch in &self.watches {
            if watch.mover != mover || watch.value != value {
                continue;
            }
            let Range { low, high } = self.range(watch.threshold);
            if watch.passes {
                cell.low = cell.low.max(low.saturating_add(watch.by));
            } else {
                cell.high = cell.high.min(high.saturating_add(watch.by - 1));
            }
        }
        cell
    }

    fn add_term(
        &mut self,
        range: Range,
        sources: Sources,
        made_by: Option<(Arithmetic, Number, Number)>,
    ) -> Number {
        let example = match made_by {
            Some((op, a, b)) => op.apply(self.example(a), self.example(b)),
            None => range.low,
        };
        self.terms.push(Term {
            range,
            sources,
            example,
            made_by,
        });
        Number {
            term: self.terms.len() - 1,
            offset: 0,
        }
    }

    /// What to put in a memory for it.
    pub fn store(&mut self, number: Number) -> i64 {
        self.stored.push(number);
        self.stored.len() as i64 - 1
    }

    pub fn stored(&self, place: i64) -> Number {
        self.stored[place as usize]
    }

    pub fn range(&self, number: Number) -> Range {
        let Range { low, high } = self.terms[number.term].range;
        Range {
            low: low + number.offset,
            high: high + number.offset,
        }
    }

    pub fn sources(&self, number: Number) -> Sources {
        self.terms[number.term].sources
    }

    /// Where there is a term for this already it is used again, with what is known of it.
    fn term(&mut self, op: Arithmetic, a: Number, b: Number) -> Number {
        let (left, right) = (self.range(a), self.range(b));
        match op {
            _ if a.term == ZERO && b.term == ZERO => {
                return Number::constant(op.apply(a.offset, b.offset));
            }
            Arithmetic::Min if left.high <= right.low => return a,
            Arithmetic::Min if right.high <= left.low => return b,
            Arithmetic::Max if left.low >= right.high => return a,
            Arithmetic::Max if right.low >= left.high => return b,
            _ => {}
        }
        let made_by = Some((op, a, b));
        for term in 0..self.terms.len() {
            if self.terms[term].made_by == made_by {
                return Number { term, offset: 0 };
            }
        }
        let sources = self.sources(a) | self.sources(b);
        self.add_term(left.apply(op, right), sources, made_by)
    }

    pub fn clamp(&mut self, number: Number, (low, high): (i64, i64)) -> Number {
        let number = self.term(Arithmetic::Min, number, Number::constant(high));
        self.term(Arithmetic::Max, number, Number::constant(low))
    }

    /// The least and the most that one term can lie above another.
    fn difference(&self, upper: usize, lower: usize) -> (i128, i128) {
        if upper == lower {
            return (0, 0);
        }
        let (above, below) = (self.terms[upper].range, self.terms[lower].range);
        let mut least = above.low as i128 - below.high as i128;
        let mut most = above.high as i128 - below.low as i128;
        for lead in &self.leads {
            if lead.upper == upper && lead.lower == lower {
                least = least.max(lead.by);
            } else if lead.upper == lower && lead.lower == upper {
                most = most.min(-lead.by);
            }
        }
        (least, most)
    }

    fn assume(&mut self, lead: Lead) {
        if lead.upper != ZERO && lead.lower != ZERO {
            self.leads.push(lead);
        }
        self.narrow_by(lead);
        for place in 0..self.leads.len() {
            self.narrow_by(self.leads[place]);
        }
        for term in 0..self.terms.len() {
            if let Some((op, a, b)) = self.terms[term].made_by {
                let Range { low, high } = self.range(a).apply(op, self.range(b));
                self.keep(term, low.into(), high.into());
            }
        }
    }

    fn narrow_by(&mut self, Lead { upper, lower, by }: Lead) {
        let (above, below) = (self.terms[upper].range, self.terms[lower].range);
        self.narrow(upper, below.low as i128 + by, i128::MAX);
        self.narrow(lower, i128::MIN, above.high as i128 - by);
    }

    /// Returns whether that took anything away.
    fn keep(&mut self, term: usize, low: i128, high: i128) -> bool {
        let old = self.terms[term].range;
        let (low, high) = (low.max(old.low as i128), high.min(old.high as i128));
        if low > high {
            self.is_impossible = true;
            return false;
        }
        self.terms[term].range = Range::of((low as i64, high as i64));
        self.terms[term].range != old
    }

    /// Narrows a term, and with it what it is made of.
    fn narrow(&mut self, term: usize, low: i128, high: i128) {
        if !self.keep(term, low, high) {
            return;
        }
        let Term { range, made_by, .. } = self.terms[term];
        let Some((op, a, b)) = made_by else { return };
        let (left, right) = (self.range(a), self.range(b));
        let left = left.shaved(&|part| part.apply(op, right).meet(range).is_some());
        let right = right.shaved(&|part| left.apply(op, part).meet(range).is_some());
        for &(Number { term, offset }, Range { low, high }) in &[(a, left), (b, right)] {
            self.narrow(term, (low - offset).into(), (high - offset).into());
        }
    }
}

impl Probe {
    /// Panics unless the instant is played on ranges.
    pub fn numbers(&mut self) -> &mut Unknowns {
        self.unknowns.as_mut().expect("the probe has ranges")
    }

    /// Whether `a` is at least `b + by`.
    pub(crate) fn leads(&mut self, a: Number, b: Number, by: i64) -> bool {
        let passes = self.decide(a, b, by);
        let numbers = self.numbers();
        if let Some(mover) = numbers.watched {
            numbers.watches.push(Watch {
                mover,
                value: a,
                passes,
                threshold: b,
                by,
            });
        }
        passes
    }

    fn decide(&mut self, a: Number, b: Number, by: i64) -> bool {
        let numbers = self.numbers();
        let by = by as i128 + b.offset as i128 - a.offset as i128;
        let (least, most) = numbers.difference(a.term, b.term);
        if least >= by || most < by || numbers.is_impossible {
            return least >= by;
        }
        let place = numbers.tests;
        numbers.tests += 1;
        let passes = if numbers.follows_examples {
            numbers.terms[a.term].example as i128 - numbers.terms[b.term].example as i128 >= by
        } else {
            numbers.passed.contains(&place)
        };
        let (upper, lower, by) = if passes {
            (a.term, b.term, by)
        } else {
            (b.term, a.term, 1 - by)
        };
        numbers.assume(Lead { upper, lower, by });
        self.read(Question::Draw(Question::FIRST_TEST + place));
        passes
    }

    pub fn reaches(&mut self, number: Number, bound: i64) -> bool {
        self.leads(number, Number::constant(bound), 0)
    }

    pub fn compare(&mut self, op: Comparison, a: Number, b: Number) -> bool {
        match op {
            Comparison::Equal => self.leads(a, b, 0) && !self.leads(a, b, 1),
            Comparison::NotEqual => !self.leads(a, b, 0) || self.leads(a, b, 1),
            Comparison::Less => !self.leads(a, b, 0),
            Comparison::AtMost => !self.leads(a, b, 1),
            Comparison::Greater => self.leads(a, b, 1),
            Comparison::AtLeast => self.leads(a, b, 0),
        }
    }

    pub(crate) fn apply(&mut self, op: Arithmetic, a: Number, b: Number) -> Number {
        let shifted = match op {
            Arithmetic::Add if b.term == ZERO => self.shifted(a, b.offset),
            Arithmetic::Add if a.term == ZERO => self.shifted(b, a.offset),
            Arithmetic::Subtract if b.term == ZERO && b.offset != i64::MIN => {
                self.shifted(a, -b.offset)
            }
            _ => None,
        };
        match shifted {
            Some(number) => number,
            None => self.numbers().term(op, a, b),
        }
    }

    /// The same term with another offset, so that comparisons of the two bear on each other.
    fn shifted(&mut self, number: Number, by: i64) -> Option<Number> {
        if by > 0 && self.reaches(number, i64::MAX - by + 1) {
            return Some(Number::constant(i64::MAX));
        }
        if by < 0 && !self.reaches(number, i64::MIN - by) {
            return Some(Number::constant(i64::MIN));
        }
        if self.numbers().is_impossible {
            return None;
        }
        Some(Number {
            term: number.term,
            offset: number.offset.checked_add(by)?,
        })
    }

    /// Halves a number's range until that will do, or has one value.
    pub fn split_until(&mut self, number: Number, will_do: &dyn Fn(Range) -> bool) -> Range {
        loop {
            let numbers = self.numbers();
            numbers.other_sources |= numbers.sources(number);
            let range = numbers.range(number);
            if range.is_single() || numbers.is_impossible || will_do(range) {
                return range;
            }
            self.reaches(number, range.middle() + 1);
        }
    }
}
