//! Narrows the interval of each term by what its parts can be and by what it must be.

use super::{Interval, Node, Term, interval};
use sinew_model::Arithmetic;

/// Bounds can creep by one for ever, so narrowing stops here and splitting takes over.
const ROUNDS: usize = 4;

/// Some term has no value left.
pub struct Conflict;

struct Narrower<'a> {
    intervals: &'a mut [Interval],
    changed: bool,
}

/// Returns the number of rounds that it took, with the outcome.
pub fn narrow(nodes: &[Node], intervals: &mut [Interval]) -> (usize, Result<(), Conflict>) {
    let mut narrower = Narrower {
        intervals,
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
    fn round(&mut self, nodes: &[Node]) -> Result<(), Conflict> {
        for (index, node) in nodes.iter().enumerate().rev() {
            self.push_down(node, self.intervals[index])?;
        }
        for (index, node) in nodes.iter().enumerate() {
            self.limit(
                Term(index as u32),
                interval::evaluate(node, |part| self.of(part)),
            )?;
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

    fn push_down(&mut self, node: &Node, must: Interval) -> Result<(), Conflict> {
        let at_least = |low| Interval {
            low,
            ..Interval::ANYTHING
        };
        let at_most = |high| Interval {
            high,
            ..Interval::ANYTHING
        };
        match (node, must) {
            (&Node::Not(part), _) => self.limit(
                part,
                Interval {
                    low: 1 - must.high,
                    high: 1 - must.low,
                },
            ),
            (&Node::AtMost(part, bound), Interval::TRUE) => self.limit(part, at_most(bound)),
            (&Node::AtMost(part, bound), Interval::FALSE) => self.limit(part, at_least(bound + 1)),
            (Node::All(parts), Interval::TRUE) => parts
                .iter()
                .try_for_each(|&part| self.limit(part, Interval::TRUE)),
            (Node::All(parts), Interval::FALSE) => {
                let mut open = parts
                    .iter()
                    .filter(|&&part| self.of(part) != Interval::TRUE);
                match (open.next(), open.next()) {
                    (Some(&last), None) => self.limit(last, Interval::FALSE),
                    _ => Ok(()),
                }
            }
            (&Node::If(guard, a, b), _) => match self.of(guard) {
                Interval::TRUE => self.limit(a, must),
                Interval::FALSE => self.limit(b, must),
                _ => Ok(()),
            },
            (&Node::Apply(Arithmetic::Min, a, b), _) => {
                [(a, b), (b, a)].into_iter().try_for_each(|(one, other)| {
                    self.limit(
                        one,
                        if self.of(other).low > must.high {
                            must
                        } else {
                            at_least(must.low)
                        },
                    )
                })
            }
            (&Node::Apply(Arithmetic::Max, a, b), _) => {
                [(a, b), (b, a)].into_iter().try_for_each(|(one, other)| {
                    self.limit(
                        one,
                        if self.of(other).high < must.low {
                            must
                        } else {
                            at_most(must.high)
                        },
                    )
                })
            }
            (Node::Sum(parts, _), _) => {
                let whole = interval::evaluate(node, |part| self.of(part));
                parts.iter().try_for_each(|&(part, factor)| {
                    let own = self.of(part).scaled(factor);
                    let room = Interval {
                        low: must.low - (whole.high - own.high),
                        high: must.high - (whole.low - own.low),
                    };
                    let room = room.scaled(factor.signum());
                    let divisor = factor.abs();
                    self.limit(
                        part,
                        Interval {
                            low: -(-room.low).div_euclid(divisor),
                            high: room.high.div_euclid(divisor),
                        },
                    )
                })
            }
            _ => Ok(()),
        }
    }
}
