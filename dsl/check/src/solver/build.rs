//! Makes terms, simplifying as it goes.

use super::linear::LARGEST_FACTOR;
use super::{Interval, Linear, Node, Solver, Term, interval, unfold};
use sinew_model::{Arithmetic, Comparison, Integer};

impl Solver {
    /// Equal nodes are one term, and a term that can have only one value is that value.
    fn intern(&mut self, node: Node) -> Term {
        self.spend(4 + node.parts().len());
        if let Some(known) = self.register.find(&node, &self.nodes) {
            return known;
        }
        let range = interval::evaluate(&node, &self.ranges);
        if range.is_point() && !matches!(node, Node::Known(_)) {
            return self.intern(Node::Known(range.low));
        }
        self.nodes.push(node);
        self.ranges.push(range);
        self.answered.push(None);
        self.renumbered.push(None);
        self.register.add_last(&self.nodes)
    }

    pub fn known(&mut self, value: i64) -> Term {
        self.intern(Node::Known(value.into()))
    }

    /// A new unknown. Examples make it a multiple of `grain` where they can.
    pub fn unknown(&mut self, range: (i64, i64), grain: i64) -> Term {
        self.unknowns += 1;
        self.intern(Node::Unknown {
            serial: self.unknowns,
            range,
            grain,
        })
    }

    pub fn not(&mut self, term: Term) -> Term {
        match self.nodes[term.index()] {
            Node::Not(inner) => inner,
            _ => self.intern(Node::Not(term)),
        }
    }

    pub fn all(&mut self, terms: &[Term]) -> Term {
        let mut parts = Vec::with_capacity(terms.len());
        for &term in terms {
            if term != Term::TRUE {
                parts.push(term);
            }
        }
        parts.sort_unstable();
        parts.dedup();
        match parts[..] {
            [only] => only,
            _ => self.intern(Node::All(parts)),
        }
    }

    pub fn none(&mut self, terms: &[Term]) -> Term {
        let mut negated = Vec::with_capacity(terms.len());
        for &term in terms {
            negated.push(self.not(term));
        }
        self.all(&negated)
    }

    pub fn any(&mut self, terms: &[Term]) -> Term {
        let none = self.none(terms);
        self.not(none)
    }

    pub fn choose(&mut self, guard: Term, then: Term, otherwise: Term) -> Term {
        match guard {
            Term::TRUE => then,
            Term::FALSE => otherwise,
            _ if then == otherwise => then,
            _ => self.intern(Node::If([guard, then, otherwise])),
        }
    }

    pub fn apply(&mut self, op: Arithmetic, a: Term, b: Term) -> Term {
        match op {
            Arithmetic::Min if self.range(a).high <= self.range(b).low => return a,
            Arithmetic::Max if self.range(a).low >= self.range(b).high => return a,
            _ => {}
        }
        if let Some(linear) = self.as_sum(op, a, b)
            && linear.is_modest()
        {
            // At run time a result stops at the ends of `i64`, which a sum would not.
            let sum = self.sum(linear);
            if Interval::between(Integer::WIDEST.range()).contains(self.range(sum)) {
                return sum;
            }
        }
        self.intern(Node::Apply(op, [a, b]))
    }

    /// The result if there were no ends to stop at, where that is a sum.
    pub(super) fn as_sum(&self, op: Arithmetic, a: Term, b: Term) -> Option<Linear> {
        let factor = |term| {
            let range = self.range(term);
            (range.is_point() && range.low.abs() <= LARGEST_FACTOR).then_some(range.low)
        };
        Some(match (op, factor(a), factor(b)) {
            (Arithmetic::Add, ..) => self.linear(&[(a, 1), (b, 1)]),
            (Arithmetic::Subtract, ..) => self.linear(&[(a, 1), (b, -1)]),
            (Arithmetic::Multiply, _, Some(factor)) => self.linear(&[(a, factor)]),
            (Arithmetic::Multiply, Some(factor), _) => self.linear(&[(b, factor)]),
            _ => return None,
        })
    }

    /// `value`, stopped at the bounds.
    pub fn clamp(&mut self, value: Term, (low, high): (i64, i64)) -> Term {
        let low = self.known(low);
        let high = self.known(high);
        let capped = self.apply(Arithmetic::Min, value, high);
        self.apply(Arithmetic::Max, capped, low)
    }

    pub fn compare(&mut self, op: Comparison, a: Term, b: Term) -> Term {
        match op {
            Comparison::AtMost => self.at_most(a, b),
            Comparison::AtLeast => self.at_most(b, a),
            Comparison::Equal => {
                let both = [self.at_most(a, b), self.at_most(b, a)];
                self.all(&both)
            }
            Comparison::Greater | Comparison::Less | Comparison::NotEqual => {
                let opposite = match op {
                    Comparison::Greater => Comparison::AtMost,
                    Comparison::Less => Comparison::AtLeast,
                    _ => Comparison::Equal,
                };
                let opposite = self.compare(opposite, a, b);
                self.not(opposite)
            }
        }
    }

    pub fn within(&mut self, term: Term, range: Interval) -> Term {
        let below = self.at_most_known(term, range.low - 1);
        let both = [self.not(below), self.at_most_known(term, range.high)];
        self.all(&both)
    }

    pub fn at_most_known(&mut self, term: Term, bound: i128) -> Term {
        let bound = self.intern(Node::Known(bound));
        self.at_most(term, bound)
    }

    fn at_most(&mut self, a: Term, b: Term) -> Term {
        self.not_positive(self.linear(&[(a, 1), (b, -1)]), unfold::DEPTH)
    }

    /// Every comparison becomes a bound on a sum with no offset, no common factor and a positive
    /// first factor, so that comparisons of the same things share one term. Up to `depth` of its
    /// parts are first taken apart.
    pub(super) fn not_positive(&mut self, mut difference: Linear, depth: usize) -> Term {
        if depth > 0
            && let Some(cases) = self.by_cases(&difference, depth)
        {
            return cases;
        }
        let Some(&first) = difference.factors.first() else {
            return if difference.offset <= 0 {
                Term::TRUE
            } else {
                Term::FALSE
            };
        };
        // The sum is whole, so rounding the bound down loses nothing: `2a <= 3` is `a <= 1`.
        let divisor = difference.common_factor();
        let bound = (-difference.offset).div_euclid(divisor);
        for factor in &mut difference.factors {
            *factor /= divisor * first.signum();
        }
        difference.offset = 0;
        let sum = self.sum(difference);
        if first > 0 {
            return self.intern(Node::AtMost(sum, bound));
        }
        // `-sum <= bound` is the opposite of `sum <= -bound - 1`.
        let below = self.intern(Node::AtMost(sum, -bound - 1));
        self.not(below)
    }

    pub(super) fn linear(&self, terms: &[(Term, i128)]) -> Linear {
        let mut linear = Linear::default();
        for &(term, factor) in terms {
            match &self.nodes[term.index()] {
                Node::Known(value) => linear.offset += value * factor,
                Node::Sum(inner) => {
                    // An offset that saturates is not modest, and its sum is thrown away.
                    let offset = inner.offset.saturating_mul(factor);
                    linear.offset = linear.offset.saturating_add(offset).max(-i128::MAX);
                    for place in 0..inner.parts.len() {
                        linear.add(inner.parts[place], inner.factors[place] * factor);
                    }
                }
                _ => linear.add(term, factor),
            }
        }
        linear
    }

    fn sum(&mut self, linear: Linear) -> Term {
        match (&linear.parts[..], &linear.factors[..], linear.offset) {
            (&[only], [1], 0) => only,
            _ => self.intern(Node::Sum(linear)),
        }
    }
}
