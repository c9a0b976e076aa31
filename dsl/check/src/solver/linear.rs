//! Sums of terms with whole factors.

use super::Term;

/// The parts are in order, each is there once, and no factor is zero. So equal sums are equal here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    pub parts: Vec<Term>,
    /// One for each part.
    pub factors: Vec<i128>,
    pub offset: i128,
}

impl Linear {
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
