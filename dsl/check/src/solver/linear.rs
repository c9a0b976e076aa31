//! Sums of terms with whole factors.

use super::Term;

/// Sums past these stay opaque, so that no arithmetic on them overflows `i128`.
pub const LARGEST_FACTOR: i128 = 1 << 40;
const MOST_PARTS: usize = 64;

/// The parts are in order, each is there once, and no factor is zero. So equal sums are equal here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    pub parts: Vec<Term>,
    /// One for each part.
    pub factors: Vec<i128>,
    pub offset: i128,
}

impl Linear {
    pub fn constant(offset: i128) -> Self {
        Self {
            offset,
            ..Self::default()
        }
    }

    pub fn is_modest(&self) -> bool {
        for factor in &self.factors {
            if factor.abs() > LARGEST_FACTOR {
                return false;
            }
        }
        self.parts.len() <= MOST_PARTS
            && self.offset.unsigned_abs() <= (LARGEST_FACTOR as u128) << 64
    }

    /// This with `value` for the part at `place`, if that is modest.
    pub fn with_part_replaced(&self, place: usize, value: &Self) -> Option<Self> {
        let mut sum = self.clone();
        sum.parts.remove(place);
        let factor = sum.factors.remove(place);
        sum.offset = sum.offset.checked_add(value.offset.checked_mul(factor)?)?;
        for place in 0..value.parts.len() {
            sum.add(value.parts[place], value.factors[place] * factor);
        }
        sum.is_modest().then_some(sum)
    }

    pub fn add(&mut self, part: Term, factor: i128) {
        let place = self.parts.partition_point(|&other| other < part);
        if self.parts.get(place) != Some(&part) {
            self.parts.insert(place, part);
            self.factors.insert(place, 0);
        }
        self.factors[place] += factor;
        if self.factors[place] == 0 {
            self.parts.remove(place);
            self.factors.remove(place);
        }
    }

    /// The greatest number that divides every factor.
    pub fn common_factor(&self) -> i128 {
        let mut common = 0;
        for factor in &self.factors {
            common = gcd(common, factor.abs());
        }
        common
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
