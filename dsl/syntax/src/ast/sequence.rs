//! Sequences.

use super::{Blend, Clause, Effect, Expr, Name, Playable, Travel};
use sinew_base::Span;

#[derive(Clone, Debug)]
pub struct Sequence {
    pub name: Name,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    /// Its first word.
    pub keyword: Span,
    pub kind: StatementKind,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Play(Box<Play>),
    BlendTo(Box<Playable>, Blend),
    Wait(Expr),
    WaitUntil(Expr),
    Shift(Vec<Travel>),
    Effect(Effect),
    If {
        branches: Vec<(Expr, Vec<Statement>)>,
        otherwise: Vec<Statement>,
    },
    /// `loop` has no guard.
    While(Option<Expr>, Vec<Statement>),
    Break,
    Return,
    Call(Name),
}

#[derive(Clone, Debug)]
pub struct Play {
    pub playable: Playable,
    pub until: Option<Expr>,
    pub blend: Option<Blend>,
    pub motion_at_end: bool,
    pub clauses: Vec<Clause>,
}
