//! Selector tables as data: a dense lookup where that is small, and bit masks otherwise.

use crate::Array;

/// One column. Its values fall into classes that no row tells apart.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// The first value of each class but the first. `None` where each value is its own class.
    pub(super) cuts: Option<&'static [i64]>,
    /// How many classes there are.
    pub(super) classes: usize,
    /// For each class, a bit for each row that accepts it.
    pub(super) masks: &'static [u64],
}

impl Column {
    #[inline(always)]
    fn class(&self, value: i64) -> usize {
        match self.cuts {
            None => value as usize,
            // Counting has no branch to mispredict, and beats a search for a short list.
            Some(cuts) if cuts.len() <= 16 => cuts.iter().filter(|&&cut| cut <= value).count(),
            Some(cuts) => cuts.partition_point(|&cut| cut <= value),
        }
    }
}

/// The columns of a selector, and what is worked out from them ahead of time.
#[derive(Clone, Copy, Debug)]
pub struct Selector {
    pub(super) columns: &'static [Column],
    /// The first row that matches, or 255, for every combination of classes. It may be left empty.
    pub(super) dense: &'static [u8],
}

impl Selector {
    /// The first of its `rows` that matches.
    #[inline(always)]
    pub(super) fn first(&self, rows: u32, values: &impl Array<i64>) -> Option<u32> {
        if self.dense.is_empty() {
            return self.matches(rows, values).next();
        }
        let mut cell = 0;
        for (column, &value) in self.columns.iter().zip(values.items()) {
            cell = cell * column.classes + column.class(value);
        }
        match self.dense.get(cell) {
            Some(&row) if row != u8::MAX => Some(row.into()),
            _ => None,
        }
    }

    /// Every row that matches, in order.
    #[inline(always)]
    pub(super) fn matches<V: Array<i64>>(&self, rows: u32, values: &V) -> Matches<V> {
        let words = rows.div_ceil(64) as usize;
        let mut starts = *values;
        for (column, start) in self.columns.iter().zip(starts.items_mut()) {
            *start = (column.class(*start) * words) as i64;
        }
        Matches {
            columns: self.columns,
            starts,
            rows,
            next_word: 0,
            bits: 0,
        }
    }

    /// The first column in which a row does not match.
    pub(super) fn objection(&self, rows: u32, values: &[i64], row: u32) -> Option<usize> {
        let words = rows.div_ceil(64) as usize;
        self.columns
            .iter()
            .zip(values)
            .position(|(column, &value)| {
                let mask = column
                    .masks
                    .get(column.class(value) * words + row as usize / 64);
                mask.is_none_or(|mask| mask >> (row % 64) & 1 == 0)
            })
    }
}

/// The places of the rows that match, found 64 at a time.
#[derive(Clone, Debug)]
pub struct Matches<V> {
    columns: &'static [Column],
    /// For each column, where the masks of its value's class start.
    starts: V,
    rows: u32,
    next_word: u32,
    bits: u64,
}

impl<V: Array<i64>> Iterator for Matches<V> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        while self.bits == 0 {
            if self.next_word >= self.rows.div_ceil(64) {
                return None;
            }
            self.bits = u64::MAX;
            for (column, &start) in self.columns.iter().zip(self.starts.items()) {
                let mask = column.masks.get(start as usize + self.next_word as usize);
                self.bits &= mask.copied().unwrap_or(0);
            }
            self.next_word += 1;
        }
        let row = (self.next_word - 1) * 64 + self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        (row < self.rows).then_some(row)
    }
}
