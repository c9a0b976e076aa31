//! Finds chains of comparisons that come back on themselves, such as `a < b`, `b < c` and `c < a`.
//!
//! Narrowing would take one value from each end in every round, which is no way through an `f32`.

use super::{Interval, Node};

/// The terms of a question that are one term less another.
pub struct Differences(Vec<Difference>);

struct Difference {
    term: usize,
    plus: usize,
    minus: usize,
}

impl Differences {
    pub fn among(nodes: &[Node]) -> Self {
        let mut all = Vec::new();
        for (term, node) in nodes.iter().enumerate() {
            if let Node::Sum(sum) = node
                && let ([plus, minus], [1, -1], 0) = (&sum.parts[..], &sum.factors[..], sum.offset)
            {
                let (plus, minus) = (plus.index(), minus.index());
                all.push(Difference { term, plus, minus });
            }
        }
        Self(all)
    }

    /// Whether no values have all these differences, by Bellman and Ford's test. It adds to `steps`,
    /// and answers no once they pass `allowed`.
    pub fn conflict(&self, intervals: &[Interval], steps: &mut u64, allowed: u64) -> bool {
        // Bounds on the same two terms are one difference, so a chain has three at least.
        if self.0.len() < 3 {
            return false;
        }
        let mut value = vec![0_i128; intervals.len()];
        for _ in 0..=self.0.len() {
            let mut is_settled = true;
            for &Difference { term, plus, minus } in &self.0 {
                let Interval { low, high } = intervals[term];
                if value[plus] - value[minus] > high {
                    value[plus] = value[minus] + high;
                    is_settled = false;
                } else if value[plus] - value[minus] < low {
                    value[minus] = value[plus] - low;
                    is_settled = false;
                }
            }
            *steps += self.0.len() as u64;
            if is_settled || *steps > allowed {
                return false;
            }
        }
        true
    }
}
