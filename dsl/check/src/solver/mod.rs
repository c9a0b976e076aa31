//! The guard solver: can this condition hold, and for which values?
//!
//! Conditions are terms over bounded integers, with booleans as 0 and 1. Linear comparisons are
//! put in one form, so `a > 0` and `a >= 1` are the same term. [`Solver::solve`] narrows an
//! interval for every term and splits one when that is not enough. It is exact, or gives up.

mod build;
mod cover;
mod interval;
mod narrow;
mod search;
#[cfg(test)]
mod tests;

pub use cover::{Cover, GaveUp};
pub use interval::Interval;

use sinew_model::Arithmetic;
use std::collections::HashMap;

/// The most steps for one question, so that a hard one leaves some for the others.
const STEPS_PER_QUESTION: u64 = 2_000_000;

/// A term's parts always come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

impl Term {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Node {
    Known(i128),
    /// Examples use a multiple of `grain` where they can.
    Unknown {
        serial: u32,
        grain: i64,
    },
    /// Parts with their factors, and an offset.
    Sum(Vec<(Term, i128)>, i128),
    Apply(Arithmetic, Term, Term),
    If(Term, Term, Term),
    AtMost(Term, i128),
    Not(Term),
    All(Vec<Term>),
}

impl Node {
    fn parts(&self) -> Vec<Term> {
        match self {
            Self::Known(_) | Self::Unknown { .. } => Vec::new(),
            Self::Sum(parts, _) => parts.iter().map(|&(part, _)| part).collect(),
            &Self::Apply(_, a, b) => vec![a, b],
            &Self::If(guard, a, b) => vec![guard, a, b],
            &Self::AtMost(part, _) | &Self::Not(part) => vec![part],
            Self::All(parts) => parts.clone(),
        }
    }
}

pub enum Answer {
    Impossible,
    Possible(Example),
    GaveUp,
}

/// A value for each unknown that the condition mentions.
pub struct Example(pub Vec<(Term, i64)>);

pub struct Solver {
    nodes: Vec<Node>,
    /// What each term can be with nothing assumed.
    ranges: Vec<Interval>,
    interned: HashMap<Node, Term>,
    /// What [`Solver::may_hold`] has answered. States with like rules ask the same questions.
    answered: HashMap<Term, bool>,
    steps_left: u64,
}

impl Solver {
    pub fn new(steps: u64) -> Self {
        let mut solver = Self {
            nodes: Vec::new(),
            ranges: Vec::new(),
            interned: HashMap::new(),
            answered: HashMap::new(),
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
        let (answer, steps) = search::run(self, condition, self.steps_left.min(STEPS_PER_QUESTION));
        self.steps_left = self.steps_left.saturating_sub(steps);
        answer
    }

    /// Whether `condition` may hold. Giving up counts as yes.
    pub fn may_hold(&mut self, condition: Term) -> bool {
        if let Some(&known) = self.answered.get(&condition) {
            return known;
        }
        let possible = !matches!(self.solve(condition), Answer::Impossible);
        self.answered.insert(condition, possible);
        possible
    }

    /// The least and greatest value that `term` may have where `condition`, which may hold, does.
    pub fn extremes(&mut self, condition: Term, term: Term) -> Interval {
        let range = self.range(term);
        let low = first_that(range.low, range.high, |bound| {
            let reached = self.at_most_known(term, bound);
            let both = self.all([condition, reached]);
            self.may_hold(both)
        });
        let high = -first_that(-range.high, -low, |bound| {
            let short = self.at_most_known(term, -bound - 1);
            let reached = self.not(short);
            let both = self.all([condition, reached]);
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
            (low, stride) = (probe + 1, (stride * 4 + 1).min(high - low));
        }
    }
    low
}
