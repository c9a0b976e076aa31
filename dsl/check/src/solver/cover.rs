//! The solver's short cut for tables: do some rows, together, accept every value of a region?
//!
//! Rows are boxes, so the search can go column by column over classes of values, with a bit for
//! each row that still accepts what has been chosen.

use super::Solver;
use sinew_base::order;
use sinew_model::partition::{Partition, RowSet, contains, intersect, intersection, size};
use std::collections::HashSet;

/// The solver's budget ran out.
pub struct GaveUp;

pub struct Cover<'a> {
    columns: &'a [Partition],
    /// For each column, the rows that accept everything in it and in every later one.
    open_from: Vec<RowSet>,
}

/// Given the rows that accept some values, whether those values are a gap even so. Fewer rows must
/// never turn its yes into a no.
type IsGap<'a> = &'a mut dyn FnMut(&mut Solver, &RowSet) -> bool;

struct Search<'a> {
    /// The row whose values are the region, or `None` for all values.
    region: Option<usize>,
    covering: &'a [u64],
    is_gap: IsGap<'a>,
    chosen: Vec<usize>,
    /// What lies below depends only on the depth and the rows left, so no such pair is tried twice.
    fruitless: HashSet<(usize, RowSet)>,
}

impl<'a> Cover<'a> {
    pub fn new(columns: &'a [Partition], all: &RowSet) -> Self {
        let mut open_from = vec![all.clone(); columns.len() + 1];
        for column in (0..columns.len()).rev() {
            let mut open = open_from[column + 1].clone();
            for accepting in &columns[column].rows {
                intersect(&mut open, accepting);
            }
            open_from[column] = open;
        }
        Self { columns, open_from }
    }

    /// A class for each column, inside the region, that no row of `covering` accepts and that
    /// `is_gap` agrees to, given those of `candidates` that do accept it.
    pub fn gap(
        &self,
        solver: &mut Solver,
        region: Option<usize>,
        (candidates, covering): (&RowSet, &RowSet),
        is_gap: IsGap<'_>,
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
        search: &mut Search,
        rows: RowSet,
    ) -> Result<bool, GaveUp> {
        let depth = search.chosen.len();
        // These stay whatever is chosen from here on.
        let certain = intersection(&rows, &self.open_from[depth]);
        if overlap(&certain, search.covering) || !search.fruitless.insert((depth, rows.clone())) {
            return Ok(false);
        }
        let Some(column) = self.columns.get(depth) else {
            return Ok((search.is_gap)(solver, &rows));
        };
        solver.spend(column.rows.len() * (4 + rows.len()));
        if solver.steps_left() == 0 {
            return Err(GaveUp);
        }
        // More rows never make a gap.
        if size(&certain) > 0 && !(search.is_gap)(solver, &certain) {
            return Ok(false);
        }
        let mut classes = Vec::new();
        for (class, accepting) in column.rows.iter().enumerate() {
            if search.region.is_none_or(|row| contains(accepting, row)) {
                classes.push((size(&intersection(&rows, accepting)), class));
            }
        }
        // A gap is likeliest where fewest rows are left.
        order::sort(&mut classes);
        for &(_, class) in &classes {
            search.chosen.push(class);
            let left = intersection(&rows, &column.rows[class]);
            if self.descend(solver, search, left)? {
                return Ok(true);
            }
            search.chosen.pop();
        }
        Ok(false)
    }

    /// Those of `rows` that accept some, and those that accept all, of what `row` does.
    pub fn rivals(&self, solver: &mut Solver, row: usize, rows: &RowSet) -> (RowSet, RowSet) {
        let mut some = rows.clone();
        let mut all = rows.clone();
        for column in self.columns {
            solver.spend(column.rows.len());
            let mut meeting = vec![0; rows.len()];
            for accepting in &column.rows {
                if contains(accepting, row) {
                    for word in 0..rows.len() {
                        meeting[word] |= accepting[word];
                        all[word] &= accepting[word];
                    }
                }
            }
            intersect(&mut some, &meeting);
        }
        (some, all)
    }
}

fn overlap(a: &[u64], b: &[u64]) -> bool {
    for word in 0..a.len() {
        if a[word] & b[word] != 0 {
            return true;
        }
    }
    false
}
