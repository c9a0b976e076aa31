//! How generated code writes its tables down.

pub use super::actor::{Actor, Criterion, Heading};

use super::selector::{Column, Selector};
use super::{Choice, Draw, Kind, Row, Table};
use crate::Ground;
use crate::data::setters;
use core::ops::Range;

pub(super) const NO_COLUMNS: Selector = Selector {
    columns: &[],
    dense: &[],
};

/// A table that has this run of the item's rows, and these names for what a row can lose on.
pub const fn table(
    name: &'static str,
    rows: Range<u32>,
    reasons: &'static [&'static str],
) -> Table {
    Table {
        name,
        reasons,
        first_row: rows.start,
        rows: rows.end - rows.start,
        kind: Kind::Selector(NO_COLUMNS),
        has_fallback: false,
        can_miss: false,
        has_chooser: false,
        dwell: None,
    }
}

impl Table {
    setters! {
        /// It is a selector. `dense` is empty where that form would be too large.
        selector(columns: &'static [Column], dense: &'static [u8])
            kind = Kind::Selector(Selector { columns, dense });
        /// It is an actor table.
        actor(actor: Actor) kind = Kind::Actor(actor);
        /// Its last row is an `else`.
        with_fallback() has_fallback = true;
        /// It can give no row.
        optional() can_miss = true;
        /// The game chooses among the rows that match.
        with_chooser() has_chooser = true;
        /// It keeps a row for at least the time at this place in the tuning.
        with_dwell(length: u32) dwell = Some(length);
    }
}

/// A column of which each value is a class of its own.
pub const fn by_value(classes: usize, masks: &'static [u64]) -> Column {
    Column {
        cuts: None,
        classes,
        masks,
    }
}

/// A column whose classes, after the first, begin at these values.
pub const fn by_range(cuts: &'static [i64], masks: &'static [u64]) -> Column {
    Column {
        cuts: Some(cuts),
        classes: cuts.len() + 1,
        masks,
    }
}

/// A row as written, with the code of what it names, and what that stands for.
pub const fn row(text: &'static str, playable: u32, choice: Choice) -> Row {
    Row {
        text,
        playable,
        choice,
        blend: None,
        finish: false,
        ground: Ground::None,
        cap: None,
        outputs: 0,
    }
}

impl Row {
    setters! {
        /// It names the blend at this place in the tuning.
        with_blend(blend: u32) blend = Some(blend);
        /// It is not replaced before its clip has finished.
        finishes() finish = true;
        /// Its clip and the character's velocity relate.
        with_ground(ground: Ground) ground = ground;
        /// Its `ground scale` stops at the number at this place in the tuning.
        with_cap(cap: u32) cap = Some(cap);
        /// It has another list of outputs than the first.
        with_outputs(list: u32) outputs = list;
    }
}

/// Always this take.
pub const fn one(take: u32) -> Choice {
    among(take, 1, 0)
}

/// One of a run of takes, by the weights that start at a place in the tuning.
pub const fn among(first: u32, count: u32, weights: u32) -> Choice {
    Choice {
        base: draw(first, count, weights),
        skins: &[],
    }
}

/// The same for one skin.
pub const fn draw(first: u32, count: u32, weights: u32) -> Draw {
    Draw {
        first,
        count,
        weights,
    }
}

impl Choice {
    setters! {
        /// Each skin has its own.
        skinned(skins: &'static [Draw]) skins = skins;
    }
}
