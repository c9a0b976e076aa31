//! Takes a comparison apart into cases in which it is a plain sum.
//!
//! An `f32` spans all of `i64`, so `reach + 0.5` can stop at the end, and is no sum. Left whole, it
//! could only be compared with `d` by counting through both. Taken apart, it is either the end or a
//! sum, and then `d - reach` is one term however many guards bound it.

use super::{Linear, Node, Solver, Term};
use sinew_model::Arithmetic;
use sinew_runtime::arith;

/// The terms of one comparison that are taken apart. Each makes up to three cases of every case.
pub const DEPTH: usize = 4;
/// A choice among fewer values than this is left to the search.
const WIDE: i128 = 1 << 40;

impl Solver {
    /// That `sum` is not above zero, if one of its parts can be taken apart.
    pub(super) fn by_cases(&mut self, sum: &Linear, depth: usize) -> Option<Term> {
        for place in 0..sum.parts.len() {
            let cases = self.cases(sum.parts[place], sum.parts.len() > 1);
            let mut rewritten = Vec::new();
            for (_, value) in &cases {
                match sum.with_part_replaced(place, value) {
                    Some(sum) => rewritten.push(sum),
                    None => break,
                }
            }
            if cases.is_empty() || rewritten.len() < cases.len() {
                continue;
            }
            let mut result = Term::FALSE;
            while let Some(sum) = rewritten.pop() {
                let then = self.not_positive(sum, depth - 1);
                result = self.choose(cases[rewritten.len()].0, then, result);
            }
            return Some(result);
        }
        None
    }

    /// What `term` equals, by the first condition that holds. The last always does.
    fn cases(&mut self, term: Term, has_company: bool) -> Vec<(Term, Linear)> {
        let range = self.range(term);
        let is_worthwhile = has_company && range.high - range.low >= WIDE;
        let [guard, then, otherwise] = match self.nodes[term.index()] {
            Node::If(parts) if is_worthwhile => parts,
            Node::Apply(Arithmetic::Min, [a, b]) if is_worthwhile => [self.is_below(a, b), a, b],
            Node::Apply(Arithmetic::Max, [a, b]) if is_worthwhile => [self.is_below(a, b), b, a],
            Node::Apply(op, [a, b]) => return self.stopping_at_the_ends(op, a, b),
            _ => return Vec::new(),
        };
        vec![
            (guard, self.linear(&[(then, 1)])),
            (Term::TRUE, self.linear(&[(otherwise, 1)])),
        ]
    }

    fn is_below(&mut self, a: Term, b: Term) -> Term {
        self.not_positive(self.linear(&[(a, 1), (b, -1)]), 0)
    }

    fn stopping_at_the_ends(&mut self, op: Arithmetic, a: Term, b: Term) -> Vec<(Term, Linear)> {
        let whole = |term| {
            let range = self.range(term);
            let one = i128::from(arith::ONE);
            (range.is_point() && range.low % one == 0).then_some(range.low / one)
        };
        let exact = match (op, whole(a), whole(b)) {
            (Arithmetic::MultiplyReal, _, Some(factor)) => Some(self.linear(&[(a, factor)])),
            (Arithmetic::MultiplyReal, Some(factor), _) => Some(self.linear(&[(b, factor)])),
            _ => self.as_sum(op, a, b),
        };
        let Some(exact) = exact.filter(Linear::is_modest) else {
            return Vec::new();
        };
        let (least, most) = (i64::MIN.into(), i64::MAX.into());
        let mut beyond = exact.clone();
        beyond.offset = exact.offset - most;
        let fits = self.not_positive(beyond.clone(), 0);
        beyond.offset = exact.offset - least + 1;
        vec![
            (self.not(fits), Linear::constant(most)),
            (self.not_positive(beyond, 0), Linear::constant(least)),
            (Term::TRUE, exact),
        ]
    }
}
