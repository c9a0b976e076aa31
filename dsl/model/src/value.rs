//! Types, and the declarations that have one.

use super::{ArmsPart, Aside, Digest, Docs, Expr, Name, NumberId, Press, VarId, Visibility};
use sinew_runtime::{Time, arith};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

#[derive(Debug)]
pub struct Enum {
    pub name: Name,
    pub docs: Docs,
    pub visibility: Aside<Visibility>,
    /// For an `extern enum`, the path of the game's.
    pub path: Aside<Option<String>>,
    pub variants: Aside<Vec<(Vec<String>, Name)>>,
    pub renames: Aside<Vec<super::Rename>>,
    /// Stands for the variants in a hash, so that naming a long enum stays cheap.
    pub digest: u64,
}

impl PartialEq for Enum {
    fn eq(&self, other: &Self) -> bool {
        self.name.text == other.name.text && self.digest == other.digest
    }
}

impl Hash for Enum {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.name, self.digest).hash(state);
    }
}

impl Enum {
    pub fn new(
        name: Name,
        docs: Vec<String>,
        visibility: Visibility,
        variants: Vec<(Vec<String>, Name)>,
    ) -> Self {
        let mut digest = Digest::default();
        for (_, name) in &variants {
            name.hash(&mut digest);
        }
        Self {
            name,
            docs: Aside(docs),
            visibility: Aside(visibility),
            path: Aside(None),
            variants: Aside(variants),
            renames: Aside::default(),
            digest: digest.finish(),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.variants.iter().map(|(_, name)| name.text.as_str())
    }

    pub fn variant(&self, name: &str) -> Option<u32> {
        let place = self
            .variants
            .iter()
            .position(|(_, known)| known.text == name)?;
        Some(place as u32)
    }
}

/// A Rust integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Integer {
    pub signed: bool,
    pub bits: u8,
}

impl Integer {
    /// The type of a number in an expression.
    pub const WIDEST: Self = Self {
        signed: true,
        bits: 64,
    };

    /// Narrowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|place| Self {
            signed: place % 2 == 1,
            bits: 8 << (place / 2),
        })
    }

    pub fn range(self) -> (i64, i64) {
        let count = 1_i128 << self.bits;
        let low = if self.signed { -count / 2 } else { 0 };
        (low as i64, (low + count - 1).min(i64::MAX.into()) as i64)
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.signed { 'i' } else { 'u' }, self.bits)
    }
}

/// What kind of value something is. Every value but a `Vector` fits an `i64`.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Type {
    Bool,
    Enum(Arc<Enum>),
    Integer(Integer),
    /// Fixed point inside the machine, `f32` outside it.
    Real,
    Time,
    /// Fixed-point metres.
    Distance,
    /// Fixed-point degrees.
    Angle,
    /// Forward, right and up, each a `Real`.
    Vector,
    /// An error has been reported.
    Unknown,
}

impl Type {
    pub const NUMBER: Self = Self::Integer(Integer::WIDEST);

    pub fn range(&self) -> (i64, i64) {
        match self {
            Self::Bool => (0, 1),
            Self::Enum(of) => (0, of.variants.len() as i64 - 1),
            Self::Integer(integer) => integer.range(),
            _ => Integer::WIDEST.range(),
        }
    }

    /// A value of this type, as a spec would write it.
    pub fn show(&self, value: i64) -> String {
        match self {
            Self::Bool => (value != 0).to_string(),
            Self::Enum(of) => match of.variants.get(value as usize) {
                Some((_, name)) => name.text.clone(),
                None => String::new(),
            },
            Self::Integer(_) | Self::Unknown => value.to_string(),
            Self::Real | Self::Vector => format!("{:?}", arith::to_f32(value)),
            Self::Time if value < 0 => format!("-{}", self.show(value.saturating_neg())),
            Self::Time => Time::from_units(arith::length(value)).to_string(),
            Self::Distance => format!("{}m", arith::to_f32(value)),
            Self::Angle => format!("{}deg", arith::to_f32(value)),
        }
    }
}

/// With its article, as messages use it.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Enum(of) => return write!(f, "a value of `{}`", of.name),
            Self::Bool => "a boolean",
            Self::Integer(_) => "a whole number",
            Self::Real => "a real number",
            Self::Time => "a time",
            Self::Distance => "a distance",
            Self::Angle => "an angle",
            Self::Vector => "a `vec3`",
            Self::Unknown => "a value",
        })
    }
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Bounds {
    pub low: NumberId,
    pub high: NumberId,
}

/// Where an input's value comes from. All but the first are named `owner.part`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// A field of `Input`, or of `Desires`.
    Game,
    Arms(usize, ArmsPart),
    Joiner,
    JoinerUser,
    SeatUser,
    SeatControl,
    SeatConnected,
    SeatSpawned,
    /// A field of the request that is its owner.
    Field,
}

#[derive(Debug, Hash)]
pub struct Input {
    pub origin: Origin,
    pub name: Name,
    pub docs: Docs,
    pub ty: Type,
    /// Where the type was written as a range. A value outside it counts as the nearer end.
    pub bounds: Option<Bounds>,
    /// Its value in a default `Input`: the one nearest zero that some item which reads it allows.
    pub default: Aside<i64>,
}

impl Input {
    /// Takes account of another item that reads it, whose own default is `other`. Each of them
    /// then sees what it would make of zero.
    pub fn share_default(&mut self, other: i64) {
        let own = self.default.0;
        self.default.0 = 0.clamp(own.min(other), own.max(other));
    }
}

#[derive(Debug, Hash)]
pub struct Request {
    pub name: Name,
    pub docs: Docs,
    pub buffer: Option<NumberId>,
    pub press: Aside<Press>,
}

#[derive(Debug, Hash)]
pub struct Var {
    pub name: Name,
    pub docs: Docs,
    pub shared: bool,
    /// In a loadout: the slot whose weapon keeps it, and what it is there.
    pub of_slot: Option<(usize, VarId)>,
    pub ty: Type,
    /// Every integer has them.
    pub bounds: Option<Bounds>,
    /// Reads nothing but numbers.
    pub initial: Expr,
}

#[derive(Debug, Hash)]
pub struct Event {
    pub name: Name,
    pub docs: Docs,
    pub fields: Vec<Field>,
}

#[derive(Debug, Hash)]
pub struct Field {
    pub name: Name,
    pub docs: Docs,
    pub ty: Type,
}

#[derive(Debug, Hash)]
pub struct Extern {
    pub name: Name,
    pub docs: Docs,
    /// A condition returns a `bool`. An action returns nothing.
    pub condition: bool,
    /// Whether it chooses among a table's rows, and so is neither.
    pub chooser: bool,
}

/// An event that no `emit` sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInEvent {
    Mark,
    WindowOpened,
    WindowClosed,
    Refused,
    StartRefused,
    GoalRefused,
    NoRow,
}

impl BuiltInEvent {
    pub const NAMES: [&str; 7] = [
        "Mark",
        "WindowOpened",
        "WindowClosed",
        "Refused",
        "StartRefused",
        "GoalRefused",
        "NoRow",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
