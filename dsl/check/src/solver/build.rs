//! Makes terms, simplifying as it goes.

use super::{Interval, Node, Solver, Term, interval};
use sinew_model::{Arithmetic, Comparison, Integer};
use std::collections::BTreeMap;

/// Sums past these stay opaque, so that no arithmetic on them overflows `i128`.
const LARGEST_FACTOR: i128 = 1 << 40;
const MOST_PARTS: usize = 64;

#[derive(Default)]
struct Linear {
    parts: BTreeMap<Term, i128>,
    offset: i128,
}

impl Solver {
    fn intern(&mut self, node: Node) -> Term {
        self.spend(4 + node.parts().len());
        if let Some(&known) = self.interned.get(&node) {
            return known;
        }
        let range = interval::evaluate(&node, |part| self.range(part));
        if range.is_point() && !matches!(node, Node::Known(_)) {
            return self.intern(Node::Known(range.low));
        }
        let term = Term(self.nodes.len() as u32);
        self.nodes.push(node.clone());
        self.ranges.push(range);
        self.interned.insert(node, term);
        term
    }

    pub fn known(&mut self, value: i64) -> Term {
        self.intern(Node::Known(value.into()))
    }

    /// A new unknown. Examples make it a multiple of `grain` where they can.
    pub fn unknown(&mut self, range: (i64, i64), grain: i64) -> Term {
        if range.0 == range.1 {
            return self.known(range.0);
        }
        let term = self.intern(Node::Unknown {
            serial: self.nodes.len() as u32,
            grain,
        });
        self.ranges[term.index()] = Interval::between(range);
        term
    }

    pub fn not(&mut self, term: Term) -> Term {
        match self.nodes[term.index()] {
            Node::Not(inner) => inner,
            _ => self.intern(Node::Not(term)),
        }
    }

    pub fn all(&mut self, terms: impl IntoIterator<Item = Term>) -> Term {
        let mut parts: Vec<Term> = terms
            .into_iter()
            .filter(|&term| term != Term::TRUE)
            .collect();
        parts.sort_unstable();
        parts.dedup();
        match parts[..] {
            [only] => only,
            _ => self.intern(Node::All(parts)),
        }
    }

    pub fn none(&mut self, terms: impl IntoIterator<Item = Term>) -> Term {
        let negated: Vec<Term> = terms.into_iter().map(|term| self.not(term)).collect();
        self.all(negated)
    }

    pub fn any(&mut self, terms: impl IntoIterator<Item = Term>) -> Term {
        let none = self.none(terms);
        self.not(none)
    }

    pub fn choose(&mut self, guard: Term, then: Term, otherwise: Term) -> Term {
        match guard {
            Term::TRUE => then,
            Term::FALSE => otherwise,
            _ if then == otherwise => then,
            _ => self.intern(Node::If(guard, then, otherwise)),
        }
    }

    pub fn apply(&mut self, op: Arithmetic, a: Term, b: Term) -> Term {
        let factor = |term| {
            Some(self.range(term))
                .filter(|range| range.is_point() && range.low.abs() <= LARGEST_FACTOR)
        };
        let linear = match (op, factor(a), factor(b)) {
            (Arithmetic::Add, ..) => self.linear(&[(a, 1), (b, 1)]),
            (Arithmetic::Subtract, ..) => self.linear(&[(a, 1), (b, -1)]),
            (Arithmetic::Multiply, _, Some(factor)) => self.linear(&[(a, factor.low)]),
            (Arithmetic::Multiply, Some(factor), _) => self.linear(&[(b, factor.low)]),
            (Arithmetic::Min, ..) if self.range(a).high <= self.range(b).low => return a,
            (Arithmetic::Max, ..) if self.range(a).low >= self.range(b).high => return a,
            _ => return self.intern(Node::Apply(op, a, b)),
        };
        let modest = linear.parts.len() <= MOST_PARTS
            && linear
                .parts
                .values()
                .all(|factor| factor.abs() <= LARGEST_FACTOR)
            && linear.offset.abs() <= LARGEST_FACTOR << 64;
        // At run time a result stops at the ends of `i64`, which a sum would not.
        match modest.then(|| self.sum(linear)) {
            Some(sum) if Interval::between(Integer::WIDEST.range()).contains(self.range(sum)) => {
                sum
            }
            _ => self.intern(Node::Apply(op, a, b)),
        }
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
                self.all(both)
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
        self.all(both)
    }

    pub fn at_most_known(&mut self, term: Term, bound: i128) -> Term {
        let bound = self.intern(Node::Known(bound));
        self.at_most(term, bound)
    }

    /// Every comparison becomes a bound on a sum with no offset, no common factor and a positive
    /// first factor, so that comparisons of the same things share one term.
    fn at_most(&mut self, a: Term, b: Term) -> Term {
        let Linear { mut parts, offset } = self.linear(&[(a, 1), (b, -1)]);
        let Some(&first) = parts.values().next() else {
            return if offset <= 0 { Term::TRUE } else { Term::FALSE };
        };
        let divisor = parts
            .values()
            .fold(0, |divisor, &factor| gcd(divisor, factor.abs()));
        let bound = (-offset).div_euclid(divisor);
        parts
            .values_mut()
            .for_each(|factor| *factor /= divisor * first.signum());
        let sum = self.sum(Linear { parts, offset: 0 });
        if first > 0 {
            return self.intern(Node::AtMost(sum, bound));
        }
        let below = self.intern(Node::AtMost(sum, -bound - 1));
        self.not(below)
    }

    fn linear(&self, terms: &[(Term, i128)]) -> Linear {
        let mut linear = Linear::default();
        for &(term, factor) in terms {
            match &self.nodes[term.index()] {
                Node::Known(value) => linear.offset += value * factor,
                Node::Sum(parts, offset) => {
                    linear.offset = linear
                        .offset
                        .saturating_add(offset.saturating_mul(factor))
                        .max(-i128::MAX);
                    parts.iter().for_each(|&(part, inner)| {
                        *linear.parts.entry(part).or_default() += inner * factor
                    });
                }
                _ => *linear.parts.entry(term).or_default() += factor,
            }
        }
        linear.parts.retain(|_, factor| *factor != 0);
        linear
    }

    fn sum(&mut self, linear: Linear) -> Term {
        let parts: Vec<_> = linear.parts.into_iter().collect();
        match (&parts[..], linear.offset) {
            (&[(only, 1)], 0) => only,
            _ => self.intern(Node::Sum(parts, linear.offset)),
        }
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
