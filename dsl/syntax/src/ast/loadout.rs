//! The members of loadouts.

use super::{Effect, Expr, Name};

#[derive(Clone, Debug)]
pub struct Slot {
    pub name: Name,
    pub weapon: Name,
    pub variant: Option<Name>,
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
