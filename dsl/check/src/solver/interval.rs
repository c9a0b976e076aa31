//! Interval arithmetic.

use super::{Node, Term};
use sinew_model::Arithmetic;

/// Both ends are included. It is empty if they have crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub const FALSE: Self = Self::point(0);
    pub const TRUE: Self = Self::point(1);
    pub const EITHER: Self = Self { low: 0, high: 1 };
    /// Wider than any sum, and far enough from the ends of `i128` to add to.
    pub const ANYTHING: Self = Self {
        low: -(1 << 120),
        high: 1 << 120,
    };

    pub const fn point(value: i128) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    pub fn between((low, high): (i64, i64)) -> Self {
        Self {
            low: low.into(),
            high: high.into(),
        }
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn contains(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn meet(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    pub fn join(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// The multiple of `grain` in it that is nearest to zero, or else its middle.
    pub fn simplest(self, grain: i64) -> i128 {
        let nearest = 0.clamp(self.low, self.high);
        let grain = i128::from(grain);
        let round = (nearest.abs() + grain - 1) / grain * grain * nearest.signum();
        if self.contains(Self::point(round)) {
            round
        } else {
            (self.low + self.high).div_euclid(2)
        }
    }

    pub(super) fn scaled(self, factor: i128) -> Self {
        Self::point(self.low * factor).join(Self::point(self.high * factor))
    }
}

/// What a node can be, given what its parts can be. For points it is a point.
pub(super) fn evaluate(node: &Node, of: impl Fn(Term) -> Interval) -> Interval {
    match node {
        &Node::Known(value) => Interval::point(value),
        Node::Unknown { .. } => Interval::ANYTHING,
        Node::Sum(parts, offset) => {
            parts
                .iter()
                .fold(Interval::point(*offset), |sum, &(part, factor)| {
                    let part = of(part).scaled(factor);
                    Interval {
                        low: sum.low + part.low,
                        high: sum.high + part.high,
                    }
                })
        }
        &Node::Apply(op, a, b) => apply(op, of(a), of(b)),
        &Node::If(guard, a, b) => match of(guard) {
            Interval::TRUE => of(a),
            Interval::FALSE => of(b),
            _ => of(a).join(of(b)),
        },
        &Node::AtMost(part, bound) => Interval {
            low: (of(part).high <= bound).into(),
            high: (of(part).low <= bound).into(),
        },
        &Node::Not(part) => Interval {
            low: 1 - of(part).high,
            high: 1 - of(part).low,
        },
        Node::All(parts) => parts.iter().fold(Interval::TRUE, |all, &part| {
            let part = of(part);
            Interval {
                low: all.low.min(part.low),
                high: all.high.min(part.high),
            }
        }),
    }
}

/// Every operation is monotonic in each operand while the right one keeps its sign, so its
/// extremes lie at the corners, or next to a right operand of zero.
fn apply(op: Arithmetic, a: Interval, b: Interval) -> Interval {
    let rights = [b.low, b.high, -1, 0, 1]
        .into_iter()
        .filter(|&right| b.contains(Interval::point(right)));
    let corners =
        rights.flat_map(|right| [a.low, a.high].map(|left| op.apply(left as i64, right as i64)));
    corners
        .map(|value| Interval::point(value.into()))
        .reduce(Interval::join)
        .unwrap_or(Interval::ANYTHING)
}
