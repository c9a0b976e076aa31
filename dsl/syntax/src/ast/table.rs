//! Selectors and actor tables.

use super::{Blend, Expr, Name, Playable, Travel, Type};
use sinew_base::Span;
use sinew_runtime::Ground;

#[derive(Clone, Debug)]
pub struct Output {
    pub docs: Vec<String>,
    pub name: Name,
    pub ty: Type,
    pub default: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub name: Name,
    pub optional: bool,
    pub kind: TableKind,
    pub outputs: Vec<Output>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub enum TableKind {
    Selector {
        columns: Vec<Name>,
        all: bool,
        chooser: Option<Name>,
    },
    Actor {
        criteria: Vec<Criterion>,
        dwell: Option<Expr>,
        fallback: Option<Box<Row>>,
    },
}

#[derive(Clone, Debug)]
pub struct Criterion {
    pub column: Name,
    pub required: bool,
    pub nearest: bool,
    pub within: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// A selector's cells, or an actor row's clip.
    pub span: Span,
    /// A selector's cells, by position.
    pub cells: Vec<Cell>,
    pub playable: Playable,
    /// Outputs and, in an actor table, cells.
    pub named: Vec<(Name, Cell)>,
    pub blend: Option<Blend>,
    pub finish: Option<Span>,
    /// With the cap of `scale`.
    pub ground: Option<(Ground, Option<Expr>, Span)>,
    pub toward: Option<(Vec<Travel>, Span)>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Span,
    /// None at all is `_`.
    pub patterns: Vec<Pattern>,
}

#[derive(Clone, Debug)]
pub enum Pattern {
    Value(Expr),
    Range {
        low: Option<Box<Expr>>,
        high: Option<Box<Expr>>,
        inclusive: bool,
    },
}
