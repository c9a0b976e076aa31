//! Narrows the interval of each term by what its parts can be and by what it must be.
//!
//! A value is only taken away if no solution within the current intervals has it. Taking too few
//! costs time and never truth, which is why products and quotients push nothing down.

use super::{F32, Interval, Linear, Node, Term, interval};
use sinew_model::Arithmetic;

/// Bounds can creep by one for ever, so narrowing stops here and splitting takes over.
const ROUNDS: usize = 4;

/// Some term has no value left.
pub struct Conflict;

struct Narrower<'a> {
    intervals: &'a mut [Interval],
    spare: u32,
    changed: bool,
}

/// Returns the number of rounds that it took, with the outcome. An `f32` is held to values whose
/// lowest `spare` bits are zero.
pub fn narrow(
    nodes: &[Node],
    intervals: &mut [Interval],
    spare: u32,
) -> (usize, Result<(), Conflict>) {
    let mut narrower = Narrower {
        intervals,
        spare,
        changed: true,
    };
    for round in 1..=ROUNDS {
        narrower.changed = false;
        let outcome = narrower.round(nodes);
        if outcome.is_err() || !narrower.changed {
            return (round, outcome);
        }
    }
    (ROUNDS, Ok(()))
}

impl Narrower<'_> {
    /// Parts come before their terms, so one sweep each way carries news across the whole question.
    fn round(&mut self, nodes: &[Node]) -> Result<(), Conflict> {
        for index in (0..nodes.len()).rev() {
            self.push_down(&nodes[index], self.intervals[index])?;
        }
        for (index, node) in nodes.iter().enumerate() {
            let possible = match node {
                Node::Unknown { grain: F32, .. } => self.intervals[index].of_f32s(self.spare),
                _ => interval::evaluate(node, self.intervals),
            };
            self.limit(Term(index as u32), possible)?;
        }
        Ok(())
    }

    fn of(&self, term: Term) -> Interval {
        self.intervals[term.index()]
    }

    fn limit(&mut self, term: Term, to: Interval) -> Result<(), Conflict> {
        let interval = &mut self.intervals[term.index()];
        if !to.contains(*interval) {
            *interval = interval.meet(to);
            self.changed = true;
        }
        if interval.low <= interval.high {
            Ok(())
        } else {
            Err(Conflict)
        }
    }

    /// Narrows the parts of a node whose value must lie in `must`.
    fn push_down(&mut self, node: &Node, must: Interval) -> Result<(), Conflict> {
        match (node, must) {
            (&Node::Not(part), _) => self.limit(part, must.negated()),
            (&Node::AtMost(part, bound), Interval::TRUE) => {
                self.limit(part, Interval::at_most(bound))
            }
            (&Node::AtMost(part, bound), Interval::FALSE) => {
                self.limit(part, Interval::at_least(bound + 1))
            }
            (Node::All(parts), Interval::TRUE) => {
                for &part in parts {
                    self.limit(part, Interval::TRUE)?;
                }
                Ok(())
            }
            (Node::All(parts), Interval::FALSE) => self.one_fails(parts),
            (&Node::If([guard, a, b]), _) => match self.of(guard) {
                Interval::TRUE => self.limit(a, must),
                Interval::FALSE => self.limit(b, must),
                _ => Ok(()),
            },
            (&Node::Apply(Arithmetic::Min, [a, b]), _) => {
                self.side_of_min(a, b, must)?;
                self.side_of_min(b, a, must)
            }
            (&Node::Apply(Arithmetic::Max, [a, b]), _) => {
                self.side_of_max(a, b, must)?;
                self.side_of_max(b, a, must)
            }
            (Node::Sum(linear), _) => {
                let whole = interval::evaluate(node, self.intervals);
                self.parts_of_sum(linear, whole, must)
            }
            _ => Ok(()),
        }
    }

    /// Nothing follows until only one part is left that could be the one.
    fn one_fails(&mut self, parts: &[Term]) -> Result<(), Conflict> {
        let mut open = parts
            .iter()
            .filter(|&&part| self.of(part) != Interval::TRUE);
        match (open.next(), open.next()) {
            (Some(&last), None) => self.limit(last, Interval::FALSE),
            _ => Ok(()),
        }
    }

    /// A side is never below the minimum, and is the minimum if the other side cannot be.
    fn side_of_min(&mut self, side: Term, other: Term, must: Interval) -> Result<(), Conflict> {
        if self.of(other).low > must.high {
            self.limit(side, must)
        } else {
            self.limit(side, Interval::at_least(must.low))
        }
    }

    fn side_of_max(&mut self, side: Term, other: Term, must: Interval) -> Result<(), Conflict> {
        if self.of(other).high < must.low {
            self.limit(side, must)
        } else {
            self.limit(side, Interval::at_most(must.high))
        }
    }

    /// Each part has the room that the others leave at their extremes, rounded inward. `whole`
    /// stays valid throughout, since no part is in a sum twice.
    fn parts_of_sum(
        &mut self,
        linear: &Linear,
        whole: Interval,
        must: Interval,
    ) -> Result<(), Conflict> {
        for place in 0..linear.parts.len() {
            let part = linear.parts[place];
            let factor = linear.factors[place];
            let own = self.of(part).scaled(factor);
            let room = Interval {
                low: must.low - (whole.high - own.high),
                high: must.high - (whole.low - own.low),
            };
            let room = room.scaled(factor.signum());
            let divisor = factor.abs();
            let inward = Interval {
                low: -(-room.low).div_euclid(divisor),
                high: room.high.div_euclid(divisor),
            };
            self.limit(part, inward)?;
        }
        Ok(())
    }
}
