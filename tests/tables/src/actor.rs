//! Random actor tables.

use crate::cell::Cell;
use crate::column::{self, COLUMNS, Kind};
use crate::random::Random;

/// Forward, right and up. They are uneven, so that few velocities lie halfway between two.
pub const DIRECTIONS: [[i32; 3]; 7] = [
    [1, 0, 0],
    [0, 2, 0],
    [3, 1, 0],
    [-2, 5, 1],
    [1, -4, 2],
    [-5, -2, 0],
    [2, 1, 7],
];

#[derive(Clone, Copy, Debug)]
pub enum Preference {
    Match(usize),
    Nearest(usize),
    Direction,
}

/// What a table does when every row is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastResort {
    Else,
    NoRow,
    /// It has a row that is never dropped.
    Needless,
}

/// Where a row gets its direction from, with a place in [`DIRECTIONS`].
#[derive(Clone, Copy, Debug)]
pub enum Facing {
    Nowhere,
    Clip(usize),
    ReversedClip(usize),
    Toward(usize),
}

#[derive(Clone, Debug)]
pub struct Row {
    /// One for each of [`COLUMNS`].
    pub cells: Vec<Cell>,
    pub facing: Facing,
}

#[derive(Clone, Debug)]
pub struct Actor {
    /// Places in [`COLUMNS`]: first the required ones, then the preferred.
    pub columns: Vec<usize>,
    pub required: usize,
    /// In degrees.
    pub within: i32,
    pub preferences: Vec<Preference>,
    pub rows: Vec<Row>,
    pub last_resort: LastResort,
}

impl Row {
    fn new(columns: &[usize], random: &mut Random) -> Self {
        let mut cells = vec![Cell::default(); COLUMNS.len()];
        columns
            .iter()
            .for_each(|&column| cells[column] = Cell::new(COLUMNS[column].kind, random));
        let way = random.below(DIRECTIONS.len());
        let directed = random.pick(&[
            Facing::Clip(way),
            Facing::ReversedClip(way),
            Facing::Toward(way),
        ]);
        Self {
            cells,
            facing: if random.chance(10) {
                Facing::Nowhere
            } else {
                directed
            },
        }
    }

    fn text(&self) -> String {
        let stated = self
            .cells
            .iter()
            .zip(COLUMNS)
            .filter(|(cell, _)| !cell.is_wildcard());
        let mut settings: Vec<_> = stated
            .map(|(cell, column)| format!("{} {}", column.name, cell.text(column.kind)))
            .collect();
        let clip = match self.facing {
            Facing::Nowhere => "still".to_owned(),
            Facing::Clip(way) => format!("go{way}"),
            Facing::ReversedClip(way) => format!("go{way} reversed"),
            Facing::Toward(way) => {
                settings.push(format!("toward({})", travel(DIRECTIONS[way], "")));
                // It has a motion of its own, which `toward` must overrule.
                "go0".to_owned()
            }
        };
        if settings.is_empty() {
            format!("    {clip};\n")
        } else {
            format!("    {clip}: {};\n", settings.join(", "))
        }
    }
}

impl Actor {
    fn new(last_resort: LastResort, random: &mut Random) -> Self {
        let discrete = COLUMNS
            .iter()
            .filter(|column| column.kind != Kind::Real)
            .count();
        let required = random.below(3);
        let preferred = 1 + random.below(4);
        let columns = random.distinct(required + preferred, discrete);
        let mut preferences: Vec<_> = columns[required..]
            .iter()
            .map(|&column| random.pick(&[Preference::Match(column), Preference::Nearest(column)]))
            .collect();
        if random.chance(80) {
            preferences.insert(random.below(preferred + 1), Preference::Direction);
        }
        let mut rows: Vec<_> = (0..random.within(2..=40))
            .map(|_| Row::new(&columns, random))
            .collect();
        if last_resort == LastResort::Needless {
            rows.push(Row {
                facing: Facing::Nowhere,
                ..Row::new(&columns[required..], random)
            });
        }
        Self {
            columns,
            required,
            within: random.within(10..=140),
            preferences,
            rows,
            last_resort,
        }
    }

    fn text(&self, index: usize) -> String {
        let required: String = self.columns[..self.required]
            .iter()
            .map(|&column| format!("{}, ", COLUMNS[column].name))
            .collect();
        let preferred = self.preferences.iter().map(|&preference| match preference {
            Preference::Match(column) => COLUMNS[column].name.to_owned(),
            Preference::Nearest(column) => format!("nearest {}", COLUMNS[column].name),
            Preference::Direction => "velocity".to_owned(),
        });
        let (optional, fallback) = match self.last_resort {
            LastResort::Else => ("", "    else still;\n"),
            LastResort::NoRow => ("optional ", ""),
            LastResort::Needless => ("", ""),
        };
        let criteria = format!(
            "require {required}velocity within {}deg; prefer {};",
            self.within,
            Vec::from_iter(preferred).join(", ")
        );
        let rows: String = self.rows.iter().map(Row::text).collect();
        format!("{optional}actor table{index} {{\n    {criteria}\n{rows}{fallback}}}\n")
    }
}

fn travel([forward, right, up]: [i32; 3], unit: &str) -> String {
    format!("forward {forward}{unit}, right {right}{unit}, up {up}{unit}")
}

pub fn tables() -> Vec<Actor> {
    let mut random = Random(2);
    let resorts = [LastResort::Else, LastResort::NoRow, LastResort::Needless];
    resorts
        .repeat(8)
        .into_iter()
        .map(|last_resort| Actor::new(last_resort, &mut random))
        .collect()
}

pub fn spec(tables: &[Actor]) -> String {
    let mut members = "input velocity: vec3;\nclip still: 1s, loop;\n".to_owned();
    for (way, direction) in DIRECTIONS.into_iter().enumerate() {
        members += &format!(
            "clip go{way}: 1s, loop, motion({});\n",
            travel(direction, "m")
        );
    }
    members.extend(
        tables
            .iter()
            .enumerate()
            .map(|(index, table)| table.text(index)),
    );
    column::character("Actors", &members)
}
