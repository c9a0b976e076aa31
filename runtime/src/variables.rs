//! An item's `Vars`, a loadout's `Pools` and a seat's `Fields`.

use crate::snapshot::{Reader, SnapshotError, VAR_BYTES, Writer};
use crate::{Array, arith};
use core::fmt::Debug;

/// One variable.
#[derive(Clone, Copy, Debug)]
pub struct Var {
    name: &'static str,
    values: Values,
}

#[derive(Clone, Copy, Debug)]
enum Values {
    /// Places in the tuning.
    Number { low: u32, high: u32, first: u32 },
    /// A boolean or an enum, counted from 0.
    Word { last: i64, first: i64 },
}

/// An integer, with the places in the tuning of its bounds and its first value.
pub const fn number(name: &'static str, low: u32, high: u32, first: u32) -> Var {
    let values = Values::Number { low, high, first };
    Var { name, values }
}

/// A boolean or an enum, with its last value and its first.
pub const fn word(name: &'static str, last: i64, first: i64) -> Var {
    let values = Values::Word { last, first };
    Var { name, values }
}

impl Var {
    #[inline(always)]
    fn bounds(&self, numbers: &[i64]) -> (i64, i64) {
        match self.values {
            Values::Number { low, high, .. } => {
                (arith::entry(numbers, low), arith::entry(numbers, high))
            }
            Values::Word { last, .. } => (0, last),
        }
    }

    fn first(&self, numbers: &[i64]) -> i64 {
        match self.values {
            Values::Number { first, .. } => arith::entry(numbers, first),
            Values::Word { first, .. } => first,
        }
    }
}

/// A generated struct of variables.
pub trait Variables: Copy + Debug + Eq {
    /// One number for each.
    type Values: Array<i64>;
    /// Each, in the order of its fields.
    const ALL: &[Var];
    /// Their width in a snapshot.
    const BYTES: usize = VAR_BYTES * Self::ALL.len();

    /// Booleans and enums count from 0.
    fn values(&self) -> Self::Values;

    /// The inverse of [`values`](Self::values), for values within their bounds.
    fn from_values(values: Self::Values) -> Self;

    /// As the spec starts them.
    fn first(numbers: &[i64]) -> Self {
        let mut values = Self::Values::filled(0);
        for place in 0..Self::ALL.len() {
            values.items_mut()[place] = Self::ALL[place].first(numbers);
        }
        Self::from_values(values)
    }

    /// With each stopped at its bounds.
    #[inline]
    #[must_use]
    fn bounded(self, numbers: &[i64]) -> Self {
        let mut values = self.values();
        for place in 0..Self::ALL.len() {
            let (low, high) = Self::ALL[place].bounds(numbers);
            let value = &mut values.items_mut()[place];
            *value = arith::clamp(*value, low, high);
        }
        Self::from_values(values)
    }

    /// Writes them.
    fn write(&self, out: &mut Writer) {
        for &value in self.values().items() {
            out.i64(value);
        }
    }

    /// Reads them, and refuses one that lies outside its bounds.
    fn read(from: &mut Reader, numbers: &[i64]) -> Result<Self, SnapshotError> {
        let mut values = Self::Values::filled(0);
        for place in 0..Self::ALL.len() {
            let var = &Self::ALL[place];
            let (low, high) = var.bounds(numbers);
            values.items_mut()[place] = from.number(var.name, low, high)?;
        }
        Ok(Self::from_values(values))
    }
}
