//! The inputs that every table takes its columns from.

use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Bool,
    /// Its name, and how many values it has.
    Enum(&'static str, i32),
    /// Its type in the spec, and its bounds.
    Integer(&'static str, i32, i32),
    Real,
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub name: &'static str,
    pub kind: Kind,
}

/// The real columns come last.
pub const COLUMNS: [Column; 11] = [
    Column {
        name: "armed",
        kind: Kind::Bool,
    },
    Column {
        name: "hurt",
        kind: Kind::Bool,
    },
    Column {
        name: "stance",
        kind: Kind::Enum("Stance", 3),
    },
    Column {
        name: "gait",
        kind: Kind::Enum("Gait", 5),
    },
    Column {
        name: "side",
        kind: Kind::Enum("Side", 9),
    },
    // Too long for each value to be a class of its own.
    Column {
        name: "order",
        kind: Kind::Enum("Order", 70),
    },
    Column {
        name: "rank",
        kind: Kind::Integer("2..=9", 2, 9),
    },
    Column {
        name: "style",
        kind: Kind::Integer("u8", 0, 255),
    },
    Column {
        name: "slope",
        kind: Kind::Integer("i8", -128, 127),
    },
    Column {
        name: "yaw",
        kind: Kind::Real,
    },
    Column {
        name: "pitch",
        kind: Kind::Real,
    },
];

/// A value for each of [`COLUMNS`]. A boolean is 0 or 1, and an enum's value is its place.
pub type Sample = [f32; COLUMNS.len()];

pub fn sample(random: &mut Random) -> Sample {
    COLUMNS.map(|column| {
        let value = column.kind.value(random);
        if random.chance(10) {
            random.pick(&column.kind.extremes())
        } else {
            column.kind.near(value, random)
        }
    })
}

impl Kind {
    fn bounds(self) -> (i32, i32) {
        match self {
            Self::Bool => (0, 1),
            Self::Enum(_, count) => (0, count - 1),
            Self::Integer(_, low, high) => (low, high),
            Self::Real => (-40, 40),
        }
    }

    /// A value that a spec can state exactly.
    pub fn value(self, random: &mut Random) -> f32 {
        let (low, high) = self.bounds();
        random.within(low..=high) as f32 / if self == Self::Real { 4.0 } else { 1.0 }
    }

    /// `value`, or its neighbour on either side.
    pub fn near(self, value: f32, random: &mut Random) -> f32 {
        let (low, high) = self.bounds();
        let [below, above] = match self {
            // The floats next to zero are too small for fixed point.
            Self::Real if value == 0.0 => [-1e-9, 1e-9],
            Self::Real => [value.next_down(), value.next_up()],
            _ => [value - 1.0, value + 1.0].map(|value| value.clamp(low as f32, high as f32)),
        };
        random.pick(&[below, value, value, above])
    }

    fn extremes(self) -> Vec<f32> {
        let (low, high) = self.bounds();
        match self {
            Self::Real => vec![
                f32::NEG_INFINITY,
                f32::MIN,
                -0.0,
                f32::MAX,
                f32::INFINITY,
                f32::NAN,
            ],
            // Rust's type is wider than a range.
            Self::Integer(_, 1.., _) => vec![0.0, 255.0],
            _ => vec![low as f32, high as f32],
        }
    }

    /// What the language makes of an input.
    pub fn read(self, value: f32) -> f32 {
        match self {
            Self::Integer(_, low, high) => value.clamp(low as f32, high as f32),
            _ if value.is_nan() => 0.0,
            _ => value,
        }
    }

    pub fn literal(self, value: f32) -> String {
        match self {
            Self::Bool => (value != 0.0).to_string(),
            Self::Enum(name, _) => format!("{name}{value}"),
            Self::Integer(..) => value.to_string(),
            Self::Real => format!("{value:?}"),
        }
    }
}

/// A whole spec: a character with every column as an input, and `members`.
pub fn character(name: &str, members: &str) -> String {
    let mut enums = String::new();
    let mut inputs = String::new();
    for Column { name, kind } in COLUMNS {
        let ty = match kind {
            Kind::Bool => "bool",
            Kind::Enum(ty, _) | Kind::Integer(ty, ..) => ty,
            Kind::Real => "f32",
        };
        inputs += &format!("input {name}: {ty};\n");
        if let Kind::Enum(_, count) = kind {
            let values: Vec<_> = (0..count).map(|value| kind.literal(value as f32)).collect();
            enums += &format!("pub enum {ty} {{ {} }}\n", values.join(", "));
        }
    }
    format!("{enums}#[allow(shadowed, unused)]\npub character {name} {{\n{inputs}{members}}}\n")
}
