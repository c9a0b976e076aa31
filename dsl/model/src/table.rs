//! Selectors and actor tables.

use super::Machine;
use super::partition::Partition;
use super::{
    AliasId, Aside, Bounds, Choice, ClipId, Docs, Expr, ExternId, InputId, Name, NumberId,
    OutputId, Take, Type,
};
use sinew_base::Span;
use sinew_runtime::{Ground, angle};

/// A selector or an actor table.
#[derive(Debug, Hash)]
pub struct Table {
    pub name: Name,
    pub docs: Docs,
    pub optional: bool,
    pub kind: TableKind,
    pub columns: Vec<Column>,
    /// An actor table's `else` comes last.
    pub rows: Vec<Row>,
    /// What its rows play. Rows that name the same thing share a run of these.
    pub takes: Vec<Take>,
    /// How many rows the tables before it have.
    pub first_row: usize,
}

#[derive(Debug, Hash)]
pub enum TableKind {
    First,
    All { chooser: Option<ExternId> },
    Closest(Ranking),
}

#[derive(Debug, Default, Hash)]
pub struct Ranking {
    /// Those that drop rows come first.
    pub criteria: Vec<Criterion>,
    pub required: usize,
    /// The `vec3` that directions and `ground` refer to.
    pub velocity: Option<InputId>,
    pub has_fallback: bool,
    pub dwell: Option<NumberId>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum Criterion {
    /// By the index of the column.
    Match(usize),
    Nearest(usize),
    Direction,
    Within(Limit),
}

impl Criterion {
    pub fn is_directional(self) -> bool {
        matches!(self, Self::Direction | Self::Within(_))
    }
}

/// An angle.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Limit {
    Fixed(NumberId),
    Column(usize),
}

#[derive(Debug, Hash)]
pub struct Column {
    pub name: Name,
    pub expr: Expr,
    pub ty: Type,
    pub bounds: Option<Bounds>,
}

/// The ranges that a row accepts in one column, each with both ends, or `None` for any value.
pub type Cell = Option<Vec<(i64, i64)>>;

/// What a row can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Playable {
    Clip(ClipId),
    Alias(AliasId),
}

#[derive(Debug, Hash)]
pub struct Row {
    pub span: Span,
    pub text: Aside<String>,
    pub cells: Vec<Cell>,
    pub playable: Playable,
    /// Among the table's takes.
    pub choice: Choice,
    pub blend: Option<NumberId>,
    /// Those that differ from the item's defaults. They read nothing but numbers.
    pub outputs: Vec<(OutputId, Expr)>,
    pub finish: bool,
    pub ground: Ground,
    /// The most that `ground scale` speeds the clip up.
    pub cap: Option<NumberId>,
    /// The first of the three parts of a direction given by `toward`.
    pub toward: Option<NumberId>,
}

#[derive(Debug, Hash)]
pub struct Output {
    pub name: Name,
    pub docs: Docs,
    pub ty: Type,
    /// Whether it names a clip or an alias. Its values are then [`Playable::code`]s, or 0 for none.
    pub names_playable: bool,
    pub default: Expr,
}

impl Playable {
    pub fn code(self) -> i64 {
        match self {
            Self::Clip(clip) => 2 * clip.index() as i64 + 2,
            Self::Alias(alias) => 2 * alias.index() as i64 + 3,
        }
    }

    pub fn from_code(code: i64) -> Option<Self> {
        let place = usize::try_from(code / 2 - 1).ok()?;
        Some(if code % 2 == 0 {
            Self::Clip(super::ClipId::new(place))
        } else {
            Self::Alias(super::AliasId::new(place))
        })
    }
}

impl Table {
    pub fn ranking(&self) -> Option<&Ranking> {
        if let TableKind::Closest(ranking) = &self.kind {
            Some(ranking)
        } else {
            None
        }
    }

    pub fn chooser(&self) -> Option<ExternId> {
        if let TableKind::All { chooser } = self.kind {
            chooser
        } else {
            None
        }
    }

    /// The rows that have to match: all but an `else`.
    pub fn competing(&self) -> &[Row] {
        &self.rows[..self.rows.len()
            - usize::from(self.ranking().is_some_and(|ranking| ranking.has_fallback))]
    }

    /// Whether asking it can give no row.
    pub fn can_miss(&self) -> bool {
        self.optional && self.competing().len() == self.rows.len()
    }

    /// The take whose motion is a row's direction, unless `toward` gives it another.
    pub fn leading_take(&self, row: &Row) -> &Take {
        &self.takes[row.choice.draw(0).first]
    }
}

impl Machine {
    /// Divides the values that a column can have into classes.
    pub fn partition(&self, table: &Table, column: usize) -> Partition {
        let Column { ty, bounds, .. } = &table.columns[column];
        Partition::new(&table.rows, column, self.range(ty, *bounds), false)
    }

    /// Which way a row of an actor table goes, by the spec's own numbers.
    pub fn direction(&self, table: &Table, row: &Row) -> Option<angle::Direction> {
        if let Some(first) = row.toward {
            let part = |axis| self.number(NumberId::new(first.index() + axis));
            return Some([part(0), part(1), part(2)]);
        }
        let take = table.leading_take(row);
        let sign = if take.reversed { -1 } else { 1 };
        let [forward, right, up, _] = *self.clips[take.clip].motion;
        angle::direction([sign * forward, sign * right, sign * up])
    }
}
