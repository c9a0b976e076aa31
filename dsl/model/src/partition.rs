//! A column's values, divided into classes that no row tells apart.

use super::Row;
use sinew_base::order;

/// A set of rows, one bit each.
pub type RowSet = Vec<u64>;

pub struct Partition {
    /// The least value of each class, in order.
    pub starts: Vec<i64>,
    /// For each class, the rows that accept it.
    pub rows: Vec<RowSet>,
}

impl Partition {
    /// Divides `low..=high`. With `every_value`, each value is a class of its own.
    pub fn new(rows: &[Row], column: usize, (low, high): (i64, i64), every_value: bool) -> Self {
        let starts = if every_value {
            (low..=high).collect()
        } else {
            edges(rows, column, low, high)
        };
        let mut anything = empty(rows.len());
        for (index, row) in rows.iter().enumerate() {
            if row.cells[column].is_none() {
                insert(&mut anything, index);
            }
        }
        let mut sets = vec![anything; starts.len()];
        for (index, row) in rows.iter().enumerate() {
            let Some(ranges) = &row.cells[column] else {
                continue;
            };
            for &(from, to) in ranges {
                let mut class = starts.partition_point(|&start| start < from);
                while class < starts.len() && starts[class] <= to {
                    insert(&mut sets[class], index);
                    class += 1;
                }
            }
        }
        Self { starts, rows: sets }
    }
}

/// `low`, and each later value up to `high` at which some row begins or ceases to accept.
fn edges(rows: &[Row], column: usize, low: i64, high: i64) -> Vec<i64> {
    let mut edges = vec![low];
    for row in rows {
        let Some(ranges) = &row.cells[column] else {
            continue;
        };
        for &(from, to) in ranges {
            if low < from && from <= high {
                edges.push(from);
            }
            if low <= to && to < high {
                edges.push(to + 1);
            }
        }
    }
    order::sort(&mut edges);
    edges.dedup();
    edges
}

fn empty(count: usize) -> RowSet {
    vec![0; count.div_ceil(64)]
}

pub fn insert(set: &mut [u64], index: usize) {
    set[index / 64] |= 1 << (index % 64);
}

pub fn contains(set: &[u64], index: usize) -> bool {
    set[index / 64] >> (index % 64) & 1 == 1
}

/// How many rows the set has.
pub fn size(set: &[u64]) -> usize {
    let mut size = 0;
    for word in set {
        size += word.count_ones() as usize;
    }
    size
}

/// The set of the rows at these indices, among `count`.
pub fn row_set(count: usize, indices: impl IntoIterator<Item = usize>) -> RowSet {
    let mut set = empty(count);
    for index in indices {
        insert(&mut set, index);
    }
    set
}

/// In order.
pub fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    let mut words_read = 0;
    let mut bits = 0_u64;
    std::iter::from_fn(move || {
        while bits == 0 {
            bits = *set.get(words_read)?;
            words_read += 1;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some((words_read - 1) * 64 + lowest)
    })
}

/// Of two sets among the same rows.
pub fn intersection(a: &[u64], b: &[u64]) -> RowSet {
    let mut both = a.to_vec();
    intersect(&mut both, b);
    both
}

/// Takes out of `set` what is not in `other`.
pub fn intersect(set: &mut [u64], other: &[u64]) {
    for word in 0..set.len() {
        set[word] &= other[word];
    }
}
