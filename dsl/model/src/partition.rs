//! A column's values, divided into classes that no row tells apart.

use super::Row;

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
        let ranges = rows
            .iter()
            .flat_map(|row| row.cells[column].iter().flatten());
        let edges = ranges
            .flat_map(|&(from, to)| [Some(from), to.checked_add(1)])
            .flatten();
        let mut starts: Vec<i64> = if every_value {
            (low..=high).collect()
        } else {
            edges
                .filter(|&edge| low < edge && edge <= high)
                .chain([low])
                .collect()
        };
        starts.sort_unstable();
        starts.dedup();

        let mut anything = vec![0; rows.len().div_ceil(64)];
        let wild = rows
            .iter()
            .enumerate()
            .filter(|(_, row)| row.cells[column].is_none());
        wild.for_each(|(index, _)| anything[index / 64] |= 1 << (index % 64));
        let mut sets = vec![anything; starts.len()];
        for (index, row) in rows.iter().enumerate() {
            for &(from, to) in row.cells[column].iter().flatten() {
                let classes = starts.partition_point(|&start| start < from)
                    ..starts.partition_point(|&start| start <= to);
                sets[classes]
                    .iter_mut()
                    .for_each(|set| set[index / 64] |= 1 << (index % 64));
            }
        }
        Self { starts, rows: sets }
    }
}

/// The set of the rows at these indices, among `count`.
pub fn row_set(count: usize, indices: impl IntoIterator<Item = usize>) -> RowSet {
    let mut set = vec![0; count.div_ceil(64)];
    indices
        .into_iter()
        .for_each(|index| set[index / 64] |= 1 << (index % 64));
    set
}

pub fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(word, &bits)| {
        let rest = std::iter::successors(Some(bits), |&bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0)
            .map(move |bits| word * 64 + bits.trailing_zeros() as usize)
    })
}

pub fn intersection(a: &[u64], b: &[u64]) -> RowSet {
    a.iter().zip(b).map(|(a, b)| a & b).collect()
}
