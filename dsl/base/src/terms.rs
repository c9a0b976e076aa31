//! The words of the language that mean the same in the syntax tree and in the model.

use crate::Span;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Private,
    Crate,
    Public,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MachineKind {
    #[default]
    Weapon,
    Character,
    Loadout,
    Roster,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Forward,
    Right,
    Up,
    Turn,
}

impl Direction {
    pub const AXES: [Self; 3] = [Self::Forward, Self::Right, Self::Up];

    pub fn word(self) -> &'static str {
        ["forward", "right", "up", "turn"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bypass {
    Chain,
    Interrupt,
}

impl Display for Bypass {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Chain => "chain",
            Self::Interrupt => "interrupt",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Assign {
    Set,
    Add,
    Subtract,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    pub const ALL: [Self; 6] = [
        Self::Equal,
        Self::NotEqual,
        Self::Less,
        Self::AtMost,
        Self::Greater,
        Self::AtLeast,
    ];

    pub fn sign(self) -> &'static str {
        ["==", "!=", "<", "<=", ">", ">="][self as usize]
    }

    pub fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::Equal => a == b,
            Self::NotEqual => a != b,
            Self::Less => a < b,
            Self::AtMost => a <= b,
            Self::Greater => a > b,
            Self::AtLeast => a >= b,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JoinKind {
    Spectate,
    Take,
    Create,
}

/// One name in a `#[was(…)]`.
#[derive(Clone, Debug)]
pub struct Rename {
    pub of: Renamed,
    pub now: Name,
    pub was: Name,
    /// The group that a state was in, if that was another.
    pub group: Option<Name>,
}

/// The kinds of thing that a save knows by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renamed {
    Item,
    /// A variable, a pool, a seat's field, a meter, a timer or a request.
    Value,
    /// A clip or a space.
    Playable,
    Mark,
    Window,
    Skin,
    Slot,
    Layer,
    Group,
    State,
    /// A value of an enum, or a field of a request.
    Part,
}
