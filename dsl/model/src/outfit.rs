//! Loadouts and rosters, and how a body sees its weapon.
//!
//! Both are a [`Machine`] with no states. A loadout's pools and a roster's fields are its
//! variables, and what a join step can read besides is among its inputs.

use super::{
    Aside, Docs, Effect, Guard, Input, InputId, Machine, MachineId, MachineKind, Name, NumberId,
    Var, VarId,
};
use sinew_base::Span;
pub use sinew_base::terms::JoinKind;
use sinew_runtime::Policy;

#[derive(Debug, Hash)]
pub struct Loadout {
    pub policy: Policy,
    /// The slots that it has from the start. The first is drawn.
    pub start: Vec<usize>,
    pub slots: Vec<Slot>,
    pub pickups: Vec<Pickup>,
}

#[derive(Debug, Hash)]
pub struct Slot {
    pub name: Name,
    pub docs: Docs,
    pub weapon: MachineId,
    pub key: Option<u8>,
    /// Each `shared` of the weapon, with the loadout's pool that it stands for.
    pub links: Vec<(VarId, VarId)>,
    pub first: Vec<Effect>,
    pub again: Option<Stock>,
}

#[derive(Debug, Default, Hash)]
pub struct Stock {
    pub guard: Option<Guard>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Hash)]
pub struct Pickup {
    pub name: Name,
    pub docs: Docs,
    pub stock: Stock,
}

#[derive(Debug, Default, Hash)]
pub struct Roster {
    pub seats: usize,
    pub spawn: Option<NumberId>,
    pub despawn: Option<NumberId>,
    pub bot_takeover: Option<NumberId>,
    pub steps: Vec<JoinStep>,
}

#[derive(Debug, Hash)]
pub struct JoinStep {
    pub name: Name,
    pub docs: Docs,
    pub span: Span,
    pub kind: JoinKind,
    pub stock: Stock,
}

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
}

/// The enum of `seat.control`, which stands for the runtime's `Control`.
pub const SEAT_CONTROL: &str = "SeatControl";

impl Machine {
    pub fn is_weapon(&self) -> bool {
        self.kind == MachineKind::Weapon
    }

    /// The inputs that are fields of `Input`, or of `Desires`.
    pub fn game_inputs(&self) -> impl Iterator<Item = (InputId, &Input)> {
        self.inputs
            .iter()
            .filter(|(_, input)| input.origin == Origin::Game)
    }

    /// The variables that it keeps itself: for a loadout, the pools.
    pub fn own_vars(&self) -> impl Iterator<Item = (VarId, &Var)> {
        self.vars.iter().filter(|(_, var)| var.of_slot.is_none())
    }
}
