//! Arithmetic on ranges of numbers.

use sinew_model::Arithmetic;

/// Every number from `low` to `high`. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    pub const fn of((low, high): (i64, i64)) -> Self {
        Self { low, high }
    }

    pub const fn only(value: i64) -> Self {
        Self::of((value, value))
    }

    pub fn is_single(self) -> bool {
        self.low == self.high
    }

    /// The last number of its lower half.
    pub fn middle(self) -> i64 {
        ((i128::from(self.low) + i128::from(self.high)) >> 1) as i64
    }

    /// What is in both, if anything is.
    pub fn meet(self, other: Self) -> Option<Self> {
        let (low, high) = (self.low.max(other.low), self.high.min(other.high));
        (low <= high).then_some(Self { low, high })
    }

    /// What its numbers come to if they stop at these bounds.
    pub fn clamped(self, Self { low, high }: Self) -> Self {
        Self::of((self.low.clamp(low, high), self.high.clamp(low, high)))
    }

    /// The least that holds both.
    pub fn join(self, other: Self) -> Self {
        Self::of((self.low.min(other.low), self.high.max(other.high)))
    }

    /// It holds every result of the operator on a number of each.
    pub fn apply(self, op: Arithmetic, other: Self) -> Self {
        if !matches!(op, Arithmetic::Divide | Arithmetic::DivideReal) {
            return self.corners(op, other);
        }
        // A quotient leaps where its divisor passes zero.
        let mut result = Self::only(op.apply(self.low, other.low));
        for &side in &[(i64::MIN, -1), (0, 0), (1, i64::MAX)] {
            if let Some(part) = other.meet(Self::of(side)) {
                result = result.join(self.corners(op, part));
            }
        }
        result
    }

    /// For an operator that only rises or only falls with each operand, while the other stands.
    fn corners(self, op: Arithmetic, other: Self) -> Self {
        Self::only(op.apply(self.low, other.low))
            .join(Self::only(op.apply(self.low, other.high)))
            .join(Self::only(op.apply(self.high, other.low)))
            .join(Self::only(op.apply(self.high, other.high)))
    }

    /// Without the stretch at each end that does not pass a test, which is false of a range only
    /// if it is false of each part of that.
    pub(super) fn shaved(mut self, passes: &dyn Fn(Self) -> bool) -> Self {
        if !passes(Self::only(self.low)) {
            let mut first = self;
            while !first.is_single() {
                if passes(Self::of((self.low, first.middle()))) {
                    first.high = first.middle();
                } else {
                    first.low = first.middle() + 1;
                }
            }
            self.low = first.low;
        }
        if !passes(Self::only(self.high)) {
            let mut last = self;
            while !last.is_single() {
                if passes(Self::of((last.middle() + 1, self.high))) {
                    last.low = last.middle() + 1;
                } else {
                    last.high = last.middle();
                }
            }
            self.high = last.high;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Arithmetic::*;
    use sinew_runtime::arith::ONE;

    const VALUES: [i64; 11] = [i64::MIN, -ONE, -7, -2, -1, 0, 1, 3, 8, ONE, i64::MAX];

    fn stretches() -> Vec<&'static [i64]> {
        let from = |first| (first..VALUES.len()).map(move |last| &VALUES[first..=last]);
        (0..VALUES.len()).flat_map(from).collect()
    }

    fn around(values: &[i64]) -> Range {
        Range::of((values[0], values[values.len() - 1]))
    }

    #[test]
    fn a_result_holds_that_of_every_pair() {
        let ops = [
            Add,
            Subtract,
            Multiply,
            Divide,
            MultiplyReal,
            DivideReal,
            Min,
            Max,
        ];
        for op in ops {
            for left in stretches() {
                for right in stretches() {
                    let Range { low, high } = around(left).apply(op, around(right));
                    let holds = |&a| {
                        right
                            .iter()
                            .all(|&b| (low..=high).contains(&op.apply(a, b)))
                    };
                    assert!(left.iter().all(holds), "{left:?} {op:?} {right:?}");
                }
            }
        }
    }

    #[test]
    fn shaving_leaves_just_what_passes() {
        for kept in stretches().into_iter().map(around) {
            assert_eq!(
                around(&VALUES).shaved(&|part| part.meet(kept).is_some()),
                kept
            );
        }
    }
}
