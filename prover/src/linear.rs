//! Finds small whole numbers that keep linear inequalities: the dual simplex method, with branching.
//!
//! It works in floating point, which every computer rounds alike. What it finds is only a proposal,
//! since no history counts until it has been played.

/// What is this near to a whole number, or to a bound, is taken to be on it.
const TOLERANCE: f64 = 1e-5;
const LEAST_PIVOT: f64 = 1e-9;
/// Entries of a tableau that one problem may work on.
const EFFORT: usize = 20_000_000;

/// A sum of multiples of the unknowns, and a constant.
#[derive(Clone, Default)]
pub struct Form {
    /// Each with the place of its unknown.
    pub terms: Vec<(usize, i128)>,
    pub constant: i128,
}

impl Form {
    pub fn constant(constant: i128) -> Self {
        Self {
            terms: Vec::new(),
            constant,
        }
    }

    pub fn add(&mut self, unknown: usize, factor: i128) {
        for place in (0..self.terms.len()).rev() {
            if self.terms[place].0 == unknown {
                self.terms[place].1 += factor;
                if self.terms[place].1 == 0 {
                    self.terms.remove(place);
                }
                return;
            }
        }
        if factor != 0 {
            self.terms.push((unknown, factor));
        }
    }

    /// `self * factor + constant`
    pub fn scaled(&self, factor: i128, constant: i128) -> Self {
        let mut scaled = Self::constant(self.constant * factor + constant);
        for &(unknown, own) in &self.terms {
            scaled.terms.push((unknown, own * factor));
        }
        scaled
    }
}

pub fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

/// Each row is a number that may not be negative, as a constant and then a multiple of each number
/// that is now zero. The first is the sum of the unknowns, and then come the unknowns.
#[derive(Clone)]
struct Tableau {
    width: usize,
    entries: Vec<f64>,
}

/// Values from 0 up with which no form is negative.
pub fn solve(unknowns: usize, forms: &[Form]) -> Option<Vec<i64>> {
    let width = unknowns + 1;
    let mut effort = EFFORT.checked_sub(width * (width + forms.len()))?;
    let mut entries = vec![0.0; width * width];
    for unknown in 1..width {
        entries[unknown] = 1.0;
        entries[unknown * width + unknown] = 1.0;
    }
    for form in forms {
        let (mut divisor, mut largest) = (0, 0);
        for &(_, factor) in &form.terms {
            divisor = gcd(divisor, factor);
            largest = largest.max(factor.abs());
        }
        if divisor == 0 {
            if form.constant < 0 {
                return None;
            }
            continue;
        }
        // The sum is a multiple of the divisor, which turns "just above" into a whole step.
        let scale = (largest / divisor) as f64;
        let row = entries.len();
        entries.resize(row + width, 0.0);
        entries[row] = form.constant.div_euclid(divisor) as f64 / scale;
        for &(unknown, factor) in &form.terms {
            entries[row + 1 + unknown] = (factor / divisor) as f64 / scale;
        }
    }

    let mut waiting = vec![Tableau { width, entries }];
    'tableaux: while let Some(mut tableau) = waiting.pop() {
        if !tableau.repair(&mut effort)? {
            continue;
        }
        let mut values = Vec::new();
        for row in 1..width {
            let value = tableau.entries[row * width];
            if (value - value.round()).abs() > TOLERANCE {
                effort = effort.checked_sub(tableau.entries.len())?;
                waiting.push(tableau.clone().bounded(row, -1.0, value.floor()));
                waiting.push(tableau.bounded(row, 1.0, value.ceil()));
                continue 'tableaux;
            }
            values.push(value.round() as i64);
        }
        return Some(values);
    }
    None
}

impl Tableau {
    /// With a row at least a bound, or with a negative sign at most that.
    fn bounded(mut self, row: usize, sign: f64, bound: f64) -> Self {
        let new = self.entries.len();
        for column in 0..self.width {
            let entry = self.entries[row * self.width + column];
            self.entries.push(sign * entry);
        }
        self.entries[new] -= sign * bound;
        self
    }

    /// Returns whether every row could be kept, or `None` if that took too long.
    fn repair(&mut self, effort: &mut usize) -> Option<bool> {
        let (width, entries) = (self.width, &mut self.entries[..]);
        loop {
            let (mut worst, mut lack) = (0, -TOLERANCE);
            let mut row = width;
            while row < entries.len() {
                if entries[row] < lack {
                    (worst, lack) = (row, entries[row]);
                }
                row += width;
            }
            if worst == 0 {
                return Some(true);
            }
            let (mut column, mut cheapest) = (0, f64::INFINITY);
            for own in 1..width {
                let gain = entries[worst + own];
                if gain > LEAST_PIVOT && entries[own] / gain < cheapest {
                    (column, cheapest) = (own, entries[own] / gain);
                }
            }
            if column == 0 {
                return Some(false);
            }
            let pivot = entries[worst..worst + width].to_vec();
            *effort = effort.checked_sub(entries.len() / width)?;
            row = 0;
            while row < entries.len() {
                let factor = entries[row + column] / pivot[column];
                if factor != 0.0 {
                    *effort = effort.checked_sub(width)?;
                    let mut own = 0;
                    while own < width {
                        entries[row + own] -= factor * pivot[own];
                        own += 1;
                    }
                    entries[row + column] = factor;
                }
                row += width;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sinew_runtime::Random;

    #[test]
    fn it_finds_values_whenever_there_are_any() {
        let mut random = Random::new(3);
        let mut solved = 0;
        for _ in 0..500 {
            let mut number = |most: u32| i128::from(random.below(2 * most + 1)) - i128::from(most);
            let mut forms = Vec::new();
            for unknown in 0..3 {
                let mut bound = Form::constant(7);
                bound.add(unknown, -1);
                let mut form = Form::constant(number(20));
                (0..3).for_each(|other| form.add(other, number(6)));
                forms.extend([bound, form.scaled(-1, 2), form]);
            }
            let keeps = |values: &[i64]| {
                forms.iter().all(|form| {
                    let terms = form.terms.iter();
                    let sum = terms.map(|&(own, factor)| factor * i128::from(values[own]));
                    sum.sum::<i128>() + form.constant >= 0
                })
            };
            let has_any = (0..512).any(|all| keeps(&[all % 8, all / 8 % 8, all / 64]));
            let found = solve(3, &forms);
            assert_eq!(found.as_deref().map(keeps), has_any.then_some(true));
            solved += usize::from(has_any);
        }
        assert!(solved >= 5, "{solved}");
    }
}
