//! Behavior trees.

use super::{Effect, Expr, Name, StatePath};
use sinew_base::Span;

#[derive(Clone, Debug)]
pub struct Task {
    /// Its first token.
    pub keyword: Span,
    pub kind: TaskKind,
}

#[derive(Clone, Debug)]
pub enum TaskKind {
    Block(Vec<Task>),
    Select(Vec<Task>),
    Random(Vec<(Expr, Task)>),
    Gated(Gate, Box<Task>),
    Service {
        action: Name,
        every: Option<(Expr, Option<Expr>)>,
    },
    Subtree {
        name: Name,
        body: Box<Task>,
    },
    Call(Name),
    Act(Box<Act>),
    Effect(Effect),
}

/// What stands before a block and may keep it from running.
#[derive(Clone, Debug)]
pub enum Gate {
    If(Expr),
    While(Expr),
    On(Name, Option<Expr>),
    Chance(Expr),
    Cooldown(Expr),
}

#[derive(Clone, Debug)]
pub struct Act {
    pub state: StatePath,
    /// Written as in `a > b`, which is always an error.
    pub bridge_to: Option<StatePath>,
    pub looping: bool,
    pub until: Option<Expr>,
    pub timeout: Option<Expr>,
    pub enter: Vec<Effect>,
    pub update: Vec<Effect>,
    pub exit: Vec<Effect>,
}
