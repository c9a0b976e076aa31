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
mod cover;
mod interval;
mod linear;
mod narrow;
mod search;
#[cfg(test)]
mod tests;

pub use cover::{Cover, GaveUp};
pub use interval::Interval;

use linear::Linear;
use sinew_model::Arithmetic;
use std::collections::HashMap;

/// The most steps for one question, so that a hard one leaves some for the others.
const STEPS_PER_QUESTION: u64 = 2_000_000;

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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Node {
    Known(i128),
    /// `serial` tells it from every other. Examples use a multiple of `grain` where they can.
    Unknown {
        serial: u32,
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

pub enum Answer {
    Impossible,
    Possible(Example),
    GaveUp,
}

/// A value for each unknown that the condition mentions, in the order of their terms.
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
    interned: HashMap<Node, Term>,
    /// What [`Solver::may_hold`] has answered. States with like rules ask the same questions.
    answered: Vec<Option<bool>>,
    /// Each term's number in the question that is being drawn up. It is all `None` in between, so
    /// that a question costs only what it mentions.
    renumbered: Vec<Option<Term>>,
    steps_left: u64,
}

impl Solver {
    pub fn new(steps: u64) -> Self {
        let mut solver = Self {
            nodes: Vec::new(),
            ranges: Vec::new(),
            interned: HashMap::new(),
            answered: Vec::new(),
            renumbered: Vec::new(),
            steps_left: steps,
        };
        solver.known(0);
        solver.known(1);
        solver
    }

    pub fn steps_left(&self) -> u64 {
        self.steps_left
    }

    /// Counts work against the budget.
    pub fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps as u64);
    }

    /// What `term` can be with nothing assumed. It may be wider than the truth.
    pub fn range(&self, term: Term) -> Interval {
        self.ranges[term.index()]
    }

    pub fn solve(&mut self, condition: Term) -> Answer {
        if condition == Term::FALSE {
            return Answer::Impossible;
        }
        let allowed = self.steps_left.min(STEPS_PER_QUESTION);
        let (answer, steps) = search::run(self, condition, allowed);
        self.steps_left = self.steps_left.saturating_sub(steps);
        answer
    }

    /// Whether `condition` may hold. Giving up counts as yes.
    pub fn may_hold(&mut self, condition: Term) -> bool {
        if let Some(known) = self.answered[condition.index()] {
            return known;
        }
        let possible = !matches!(self.solve(condition), Answer::Impossible);
        self.answered[condition.index()] = Some(possible);
        possible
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
