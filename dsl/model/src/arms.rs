//! How a body sees its weapon.

use super::{Aside, Docs, InputId, Name};

/// An input whose type is a weapon or a loadout.
#[derive(Debug, Hash)]
pub struct Arms {
    pub name: Name,
    pub docs: Docs,
    /// The name of that item.
    pub of: Name,
    /// The first of the inputs that hold its parts, in the order of [`ArmsPart`].
    pub parts: InputId,
    /// The group and the path of each state that it can show, which count from 1.
    pub states: Aside<Vec<(String, String)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArmsPart {
    State,
    Slot,
    Play,
    Position,
    Length,
}

impl Arms {
    pub fn part(&self, part: ArmsPart) -> InputId {
        InputId::new(self.parts.index() + part as usize)
    }
}
