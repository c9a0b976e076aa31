//! The guard solver: can this condition hold, and for which values?
//!
//! Conditions are terms over bounded integers, with booleans as 0 and 1. Linear comparisons are
//! put in one form, so `a > 0` and `a >= 1` are the same term. [`Solver::solve`] narrows an
//! interval for every term and splits one when that is not enough. It is exact, or gives up.
//!
//! Why an answer can be trusted:
//!
//! - "Possible" comes with a value for each unknown, and the condition has been evaluated at those
//!   values with the runtime's own arithmetic. It does not rest on the narrowing.
//! - "Impossible" means that every case ended in a conflict. Narrowing only takes away values that
//!   no solution has, and the two halves of a split leave nothing out.
//!
//! Effort is counted in steps, so that a spec gets the same verdict on every computer. The count,
//! and the order in which terms are made, decide which specs are too hard and which examples are
//! quoted.

mod build;
mod chains;
mod cover;
mod interval;
mod linear;
mod narrow;
mod search;
mod terms;
#[cfg(test)]
mod tests;
mod unfold;

pub use cover::{Cover, GaveUp};
pub use interval::Interval;

use linear::Linear;
use sinew_model::Arithmetic;
use terms::Register;

/// The grain of an unknown that is an `f32` input.
pub const F32: i64 = sinew_runtime::arith::ONE;
/// The most steps for one question, so that a hard one leaves some for the others.
const STEPS_PER_QUESTION: u64 = 2_000_000;
/// With more terms than this, a solver is not worth its memory to the next item.
const CROWDED: usize = 200_000;

/// A term's parts always come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

impl Term {
    // Every solver makes these two first.
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);
    pub const ZERO: Self = Self::FALSE;

    // The macro runs unoptimised, and this is in every inner loop.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, PartialEq, Eq)]
enum Node {
    Known(i128),
    /// `serial` tells it from every other of its item. Examples use a multiple of `grain` where
    /// they can. One with the grain [`F32`] takes only the values that an `f32` can become.
    Unknown {
        serial: u32,
        range: (i64, i64),
        grain: i64,
    },
    Sum(Linear),
    Apply(Arithmetic, [Term; 2]),
    /// The guard, then the value if it holds, then the value if not.
    If([Term; 3]),
    AtMost(Term, i128),
    Not(Term),
    All(Vec<Term>),
}

impl Node {
    fn parts(&self) -> &[Term] {
        match self {
            Self::Known(_) | Self::Unknown { .. } => &[],
            Self::Sum(Linear { parts, .. }) | Self::All(parts) => parts,
            Self::Apply(_, parts) => parts,
            Self::If(parts) => parts,
            Self::AtMost(part, _) | Self::Not(part) => std::slice::from_ref(part),
        }
    }

    fn parts_mut(&mut self) -> &mut [Term] {
        match self {
            Self::Known(_) | Self::Unknown { .. } => &mut [],
            Self::Sum(Linear { parts, .. }) | Self::All(parts) => parts,
            Self::Apply(_, parts) => parts,
            Self::If(parts) => parts,
            Self::AtMost(part, _) | Self::Not(part) => std::slice::from_mut(part),
        }
    }
}

#[derive(Clone)]
pub enum Answer {
    Impossible,
    Possible(Example),
    GaveUp,
}

/// A value for each unknown that the condition mentions, in the order of their terms.
#[derive(Clone)]
pub struct Example(pub Vec<(Term, i64)>);

impl Example {
    pub fn value(&self, unknown: Term) -> Option<i64> {
        let place = self
            .0
            .binary_search_by(|(term, _)| term.cmp(&unknown))
            .ok()?;
        Some(self.0[place].1)
    }
}

pub struct Solver {
    nodes: Vec<Node>,
    /// What each term can be with nothing assumed.
    ranges: Vec<Interval>,
    register: Register,
    /// An answer depends on nothing but its term, so it holds for any item that makes the same.
    answered: Vec<Option<Answer>>,
    /// Each term's number in the question that is being drawn up. It is all `None` in between, so
    /// that a question costs only what it mentions.
    renumbered: Vec<Option<Term>>,
    /// How many the current item has made.
    unknowns: u32,
    steps_allowed: u64,
    steps_taken: u64,
}

impl Solver {
    pub fn new(steps: u64) -> Self {
        let mut solver = Self {
            nodes: Vec::new(),
            ranges: Vec::new(),
            register: Register::new(),
            answered: Vec::new(),
            renumbered: Vec::new(),
            unknowns: 0,
            steps_allowed: steps,
            steps_taken: 0,
        };
        solver.known(0);
        solver.known(1);
        solver
    }

    /// Starts a new budget, and counts unknowns from the first again. An item that makes them as an
    /// earlier one did thus gets the same terms, with their answers.
    pub fn begin_item(&mut self, steps: u64) {
        self.unknowns = 0;
        self.steps_allowed = steps;
        self.steps_taken = 0;
    }

    pub fn is_crowded(&self) -> bool {
        self.nodes.len() > CROWDED
    }

    pub fn steps_left(&self) -> u64 {
        self.steps_allowed.saturating_sub(self.steps_taken)
    }

    /// It can be more than were allowed, since terms are made whatever is left.
    pub fn steps_taken(&self) -> u64 {
        self.steps_taken
    }

    /// Counts work against the budget.
    pub fn spend(&mut self, steps: usize) {
        self.steps_taken += steps as u64;
    }

    /// What `term` can be with nothing assumed. It may be wider than the truth.
    pub fn range(&self, term: Term) -> Interval {
        self.ranges[term.index()]
    }

    pub fn solve(&mut self, condition: Term) -> Answer {
        match condition {
            Term::FALSE => return Answer::Impossible,
            Term::TRUE => return Answer::Possible(Example(Vec::new())),
            _ => {}
        }
        if let Some(known) = &self.answered[condition.index()] {
            return known.clone();
        }
        let allowed = self.steps_left().min(STEPS_PER_QUESTION);
        let (answer, steps) = search::run(self, condition, allowed);
        self.steps_taken += steps;
        // Another item may have more steps left for it.
        if allowed == STEPS_PER_QUESTION || !matches!(answer, Answer::GaveUp) {
            self.answered[condition.index()] = Some(answer.clone());
        }
        answer
    }

    /// Whether `condition` may hold. Giving up counts as yes.
    pub fn may_hold(&mut self, condition: Term) -> bool {
        match &self.answered[condition.index()] {
            Some(known) => !matches!(known, Answer::Impossible),
            None => !matches!(self.solve(condition), Answer::Impossible),
        }
    }

    /// The least and greatest value that `term` may have where `condition`, which may hold, does.
    /// A question that is given up only makes the interval wider.
    pub fn extremes(&mut self, condition: Term, term: Term) -> Interval {
        let range = self.range(term);
        let low = first_that(range.low, range.high, |bound| {
            let reached = self.at_most_known(term, bound);
            let both = self.all(&[condition, reached]);
            self.may_hold(both)
        });
        let high = -first_that(-range.high, -low, |bound| {
            let short = self.at_most_known(term, -bound - 1);
            let reached = self.not(short);
            let both = self.all(&[condition, reached]);
            self.may_hold(both)
        });
        Interval { low, high }
    }
}

/// The least value in `low..=high` that passes a test which stays passed. It is usually near `low`.
fn first_that(mut low: i128, mut high: i128, mut passes: impl FnMut(i128) -> bool) -> i128 {
    let mut stride = 0;
    while low < high {
        let probe = low + stride.min((high - low) / 2);
        if passes(probe) {
            high = probe;
        } else {
            stride = (stride * 4 + 1).min(high - low);
            low = probe + 1;
        }
    }
    low
}
