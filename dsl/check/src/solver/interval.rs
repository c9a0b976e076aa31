//! Interval arithmetic.

use super::Node;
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

    pub(super) fn at_least(low: i128) -> Self {
        Self {
            low,
            ..Self::ANYTHING
        }
    }

    pub(super) fn at_most(high: i128) -> Self {
        Self {
            high,
            ..Self::ANYTHING
        }
    }

    /// Of a boolean.
    pub(super) fn negated(self) -> Self {
        Self {
            low: 1 - self.high,
            high: 1 - self.low,
        }
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    #[inline(always)]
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
        if self.low <= 0 && 0 <= self.high {
            return 0;
        }
        let nearest = if self.low > 0 { self.low } else { self.high };
        let grain = i128::from(grain);
        let round = (nearest.abs() + grain - 1) / grain * grain * nearest.signum();
        if self.contains(Self::point(round)) {
            round
        } else {
            (self.low + self.high).div_euclid(2)
        }
    }

    /// Rounded inward to values that an `f32` can become: those of 24 significant bits, and the
    /// greatest, at which the rest stop. Their lowest `spare` bits are zero.
    pub(super) fn of_f32s(self, spare: u32) -> Self {
        let down = |value: i128| {
            let bits = i128::BITS - value.unsigned_abs().leading_zeros();
            let lost = bits.saturating_sub(f32::MANTISSA_DIGITS).max(spare);
            value >> lost << lost
        };
        let most = i64::MAX.into();
        Self {
            low: (-down(-self.low)).min(most),
            high: if self.high == most {
                most
            } else {
                down(self.high)
            },
        }
    }

    pub(super) fn scaled(self, factor: i128) -> Self {
        Self::point(self.low * factor).join(Self::point(self.high * factor))
    }
}

/// What a node can be, given what each term can be. It may be too wide but is never too narrow,
/// and for points it is the exact point.
pub(super) fn evaluate(node: &Node, terms: &[Interval]) -> Interval {
    match node {
        &Node::Known(value) => Interval::point(value),
        &Node::Unknown { range, .. } => Interval::between(range),
        Node::Sum(linear) => {
            let mut sum = Interval::point(linear.offset);
            for place in 0..linear.parts.len() {
                let part = terms[linear.parts[place].index()].scaled(linear.factors[place]);
                sum.low += part.low;
                sum.high += part.high;
            }
            sum
        }
        &Node::Apply(op, [a, b]) => apply(op, terms[a.index()], terms[b.index()]),
        &Node::If([guard, a, b]) => match terms[guard.index()] {
            Interval::TRUE => terms[a.index()],
            Interval::FALSE => terms[b.index()],
            _ => terms[a.index()].join(terms[b.index()]),
        },
        &Node::AtMost(part, bound) => match terms[part.index()] {
            part if part.high <= bound => Interval::TRUE,
            part if part.low > bound => Interval::FALSE,
            _ => Interval::EITHER,
        },
        &Node::Not(part) => terms[part.index()].negated(),
        Node::All(parts) => {
            let mut all = Interval::TRUE;
            for part in parts {
                match terms[part.index()] {
                    Interval::FALSE => return Interval::FALSE,
                    Interval::TRUE => {}
                    _ => all = Interval::EITHER,
                }
            }
            all
        }
    }
}

/// Every operation is monotonic in each operand while the right one keeps its sign, so its
/// extremes lie at the corners, or next to a right operand of zero.
fn apply(op: Arithmetic, a: Interval, b: Interval) -> Interval {
    let at = |left: i128, right: i128| Interval::point(op.apply(left as i64, right as i64).into());
    let along = |right: i128| at(a.low, right).join(at(a.high, right));
    let mut result = along(b.low).join(along(b.high));
    for right in -1..2 {
        if b.low < right && right < b.high {
            result = result.join(along(right));
        }
    }
    result
}
