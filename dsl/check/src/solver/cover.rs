//! The solver's short cut for tables: do some rows, together, accept every value of a region?
//!
//! Rows are boxes, so the search can go column by column over classes of values, with a bit for
//! each row that still accepts what has been chosen.

use super::Solver;
use sinew_model::partition::{Partition, RowSet, intersection, members};
use std::collections::HashSet;

/// The solver's budget ran out.
pub struct GaveUp;

pub struct Cover<'a> {
    columns: &'a [Partition],
    /// For each column, the rows that accept everything in it and in every later one.
    open_from: Vec<RowSet>,
}

struct Search<'a, F> {
    /// The row whose values are the region, or `None` for all values.
    region: Option<usize>,
    covering: &'a [u64],
    is_gap: F,
    chosen: Vec<usize>,
    fruitless: HashSet<(usize, RowSet)>,
}

impl<'a> Cover<'a> {
    pub fn new(columns: &'a [Partition], all: &RowSet) -> Self {
        let mut open_from = vec![all.clone()];
        for column in columns.iter().rev() {
            open_from.push(
                column
                    .rows
                    .iter()
                    .fold(open_from[open_from.len() - 1].clone(), |open, class| {
                        intersection(&open, class)
                    }),
            );
        }
        open_from.reverse();
        Self { columns, open_from }
    }

    /// A class for each column, inside the region, that no row of `covering` accepts and that
    /// `is_gap` agrees to, given those of `candidates` that do accept it.
    pub fn gap(
        &self,
        solver: &mut Solver,
        region: Option<usize>,
        (candidates, covering): (&RowSet, &RowSet),
        is_gap: impl FnMut(&mut Solver, &RowSet) -> bool,
    ) -> Result<Option<Vec<usize>>, GaveUp> {
        let mut search = Search {
            region,
            covering,
            is_gap,
            chosen: Vec::new(),
            fruitless: HashSet::new(),
        };
        Ok(self
            .descend(solver, &mut search, candidates.clone())?
            .then_some(search.chosen))
    }

    fn descend(
        &self,
        solver: &mut Solver,
        search: &mut Search<impl FnMut(&mut Solver, &RowSet) -> bool>,
        rows: RowSet,
    ) -> Result<bool, GaveUp> {
        let depth = search.chosen.len();
        let settled = (0..rows.len())
            .any(|word| rows[word] & search.covering[word] & self.open_from[depth][word] != 0);
        if settled || !search.fruitless.insert((depth, rows.clone())) {
            return Ok(false);
        }
        let Some(column) = self.columns.get(depth) else {
            return Ok((search.is_gap)(solver, &rows));
        };
        solver.spend(column.rows.len() * (4 + rows.len()));
        if solver.steps_left() == 0 {
            return Err(GaveUp);
        }
        // These stay whatever is chosen from here on, and more rows never make a gap.
        let certain = intersection(&rows, &self.open_from[depth]);
        if certain.iter().any(|&word| word != 0) && !(search.is_gap)(solver, &certain) {
            return Ok(false);
        }
        let inside = |accepting: &RowSet| {
            search
                .region
                .is_none_or(|row| accepting[row / 64] >> (row % 64) & 1 == 1)
        };
        let classes = column
            .rows
            .iter()
            .enumerate()
            .filter(|(_, accepting)| inside(accepting));
        let mut classes: Vec<_> = classes
            .map(|(class, accepting)| (class, intersection(&rows, accepting)))
            .collect();
        // A gap is likeliest where fewest rows are left.
        classes
            .sort_by_cached_key(|(_, left)| left.iter().map(|word| word.count_ones()).sum::<u32>());
        for (class, left) in classes {
            search.chosen.push(class);
            if self.descend(solver, search, left)? {
                return Ok(true);
            }
            search.chosen.pop();
        }
        Ok(false)
    }

    /// Those of `rows` that accept some, and those that accept all, of what `row` does.
    pub fn rivals(
        &self,
        solver: &mut Solver,
        row: usize,
        rows: &RowSet,
    ) -> (Vec<usize>, Vec<usize>) {
        let mut some = rows.clone();
        let mut all = rows.clone();
        for column in self.columns {
            solver.spend(column.rows.len());
            let mut meeting = vec![0; rows.len()];
            for accepting in column
                .rows
                .iter()
                .filter(|accepting| accepting[row / 64] >> (row % 64) & 1 == 1)
            {
                for word in 0..rows.len() {
                    meeting[word] |= accepting[word];
                    all[word] &= accepting[word];
                }
            }
            some = intersection(&some, &meeting);
        }
        (members(&some).collect(), members(&all).collect())
    }
}
