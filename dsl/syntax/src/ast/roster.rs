//! The members of rosters.

use super::{JoinKind, Name, Stock};
use sinew_base::Span;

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
