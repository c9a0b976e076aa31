//! Selector tables as data: a dense lookup where that is small, and bit masks otherwise.

/// One column. Its values fall into classes that no row tells apart.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// The first value of each class but the first. `None` where each value is its own class.
    pub cuts: Option<&'static [i64]>,
    /// How many classes there are.
    pub classes: usize,
    /// For each class, a bit for each row that accepts it.
    pub masks: &'static [u64],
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

/// A selector with `C` columns.
#[derive(Clone, Copy, Debug)]
pub struct Selector<const C: usize> {
    /// How many rows it has.
    pub rows: usize,
    /// Its columns.
    pub columns: [Column; C],
    /// The first row that matches, or 255, for every combination of classes.
    pub dense: Option<&'static [u8]>,
}

impl<const C: usize> Selector<C> {
    /// The first row that matches.
    #[inline(always)]
    pub fn first(&self, values: &[i64; C]) -> Option<u32> {
        let Some(dense) = self.dense else {
            return self.matches(values).next();
        };
        let mut cell = 0;
        for (column, &value) in self.columns.iter().zip(values) {
            cell = cell * column.classes + column.class(value);
        }
        dense
            .get(cell)
            .filter(|&&row| row != u8::MAX)
            .map(|&row| row.into())
    }

    /// Every row that matches, in order.
    #[inline(always)]
    pub fn matches(&self, values: &[i64; C]) -> impl Iterator<Item = u32> + Clone + use<C> {
        let rows = self.rows;
        let words = self.rows.div_ceil(64);
        let masks: [&[u64]; C] = core::array::from_fn(|place| {
            let column = &self.columns[place];
            column
                .masks
                .get(column.class(values[place]) * words..)
                .unwrap_or_default()
        });
        let mut next_word = 0;
        let mut bits = 0_u64;
        core::iter::from_fn(move || {
            while bits == 0 && next_word < words {
                bits = masks.iter().fold(u64::MAX, |all, mask| {
                    all & mask.get(next_word).copied().unwrap_or(0)
                });
                next_word += 1;
            }
            let row = (bits != 0).then(|| (next_word - 1) * 64 + bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            (row < rows).then_some(row as u32)
        })
    }

    /// The first column in which a row does not match.
    pub fn objection(&self, values: &[i64; C], row: u32) -> Option<usize> {
        let words = self.rows.div_ceil(64);
        let word = row as usize / 64;
        self.columns
            .iter()
            .zip(values)
            .position(|(column, &value)| {
                column
                    .masks
                    .get(column.class(value) * words + word)
                    .is_none_or(|mask| mask >> (row % 64) & 1 == 0)
            })
    }
}
