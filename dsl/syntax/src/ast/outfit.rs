//! The members of loadouts and rosters.

use super::{Effect, Expr, Field, JoinKind, Name, Var};
use sinew_base::Span;
use sinew_runtime::Policy;

#[derive(Clone, Debug)]
pub enum OutfitMember {
    Pool(Var),
    Policy(Policy),
    Start(Vec<Name>),
    Pickup(Name, Stock),
    Slot(Box<Slot>),
    Seats(Expr),
    Joiner(Vec<Field>),
    Field(Var),
    Delay(Delay, Expr),
    Join(Vec<JoinStep>),
}

impl OutfitMember {
    pub fn is_of_loadout(&self) -> bool {
        matches!(
            self,
            Self::Pool(_) | Self::Policy(_) | Self::Start(_) | Self::Pickup(..) | Self::Slot(_)
        )
    }
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub name: Name,
    pub weapon: Name,
    /// Each `shared` that has a pool of another name, with that pool.
    pub links: Vec<(Name, Name)>,
    pub key: Option<Expr>,
    pub first: Option<Stock>,
    pub again: Option<Stock>,
}

#[derive(Clone, Debug)]
pub struct Stock {
    pub guard: Option<Expr>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Spawn,
    Despawn,
    BotTakeover,
}

#[derive(Clone, Debug)]
pub struct JoinStep {
    pub docs: Vec<String>,
    pub keyword: Span,
    pub kind: JoinKind,
    /// Its first word, unless it is a `take`.
    pub name: Name,
    pub stock: Stock,
}
