//! Random selectors.

use crate::cell::Cell;
use crate::column::{self, COLUMNS};
use crate::random::Random;

/// Rows and columns. The row counts lie on both sides of each word of a mask, and of the most
/// that a dense lookup can number.
const SHAPES: [(usize, usize); 12] = [
    (1, 1),
    (4, 1),
    (6, 2),
    (12, 3),
    (20, 3),
    (30, 4),
    (64, 6),
    (65, 6),
    (128, 7),
    (129, 7),
    (200, 7),
    (256, 2),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    First,
    Optional,
    All,
}

#[derive(Clone, Debug)]
pub struct Selector {
    pub mode: Mode,
    /// Places in [`COLUMNS`].
    pub columns: Vec<usize>,
    pub rows: Vec<Vec<Cell>>,
}

impl Selector {
    pub fn new(mode: Mode, (rows, columns): (usize, usize), random: &mut Random) -> Self {
        let columns = random.distinct(columns, COLUMNS.len());
        let mut rows: Vec<Vec<Cell>> = (0..rows)
            .map(|_| {
                columns
                    .iter()
                    .map(|&column| Cell::new(COLUMNS[column].kind, random))
                    .collect()
            })
            .collect();
        if mode != Mode::Optional {
            rows.last_mut().unwrap().fill(Cell::default());
        }
        Self {
            mode,
            columns,
            rows,
        }
    }

    pub fn column_names(&self) -> Vec<&'static str> {
        self.columns
            .iter()
            .map(|&column| COLUMNS[column].name)
            .collect()
    }

    /// `playable` names what each row plays, in turn.
    pub fn text(&self, index: usize, mut playable: impl FnMut() -> String) -> String {
        let mode = match self.mode {
            Mode::First => "",
            Mode::Optional => "optional ",
            Mode::All => "all ",
        };
        let mut text = format!(
            "{mode}selector table{index}({}) {{\n",
            self.column_names().join(", ")
        );
        for row in &self.rows {
            let cells: Vec<_> = row
                .iter()
                .zip(&self.columns)
                .map(|(cell, &column)| cell.text(COLUMNS[column].kind))
                .collect();
            text += &format!("    {} => {};\n", cells.join(", "), playable());
        }
        text + "}\n"
    }
}

/// Each shape in each mode.
pub fn tables() -> Vec<Selector> {
    let mut random = Random(1);
    let modes = [Mode::First, Mode::Optional, Mode::All];
    SHAPES
        .iter()
        .flat_map(|&shape| modes.map(|mode| Selector::new(mode, shape, &mut random)))
        .collect()
}

pub fn spec(tables: &[Selector]) -> String {
    let tables: String = tables
        .iter()
        .enumerate()
        .map(|(index, table)| table.text(index, || "still".to_owned()))
        .collect();
    column::character("Selectors", &format!("clip still: 1s;\n{tables}"))
}
