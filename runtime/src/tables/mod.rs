//! Selectors, actor tables and aliases, as data. No table becomes a `match` over its rows.

mod actor;
pub mod data;
mod draw;
pub mod ranking;
mod selector;

pub use draw::{Choice, Draw};

use crate::{Array, Ground, Random, Time, Vec3, arith};
use actor::Actor;
use selector::{Matches, Selector};

/// All the tables of an item.
#[derive(Clone, Copy, Debug)]
pub struct Tables {
    /// In the order written.
    pub tables: &'static [Table],
    /// The rows of them all.
    pub rows: &'static [Row],
}

impl Tables {
    /// Those of an item that has none.
    pub const NONE: Self = Self {
        tables: &[],
        rows: &[],
    };

    pub(crate) const fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    /// One table.
    #[inline(always)]
    pub fn table(&self, table: u32) -> &'static Table {
        &self.tables[table as usize]
    }

    /// The place of the row that wins in a table.
    #[inline(always)]
    pub fn ask<const N: usize>(
        &self,
        table: u32,
        values: [i64; N],
        velocity: Vec3,
        numbers: &[i64],
    ) -> Option<u32> {
        self.table(table).first(&Question {
            values,
            velocity,
            numbers,
        })
    }

    /// A row by its number, which counts from 1 over all tables.
    #[inline(always)]
    pub(crate) fn row(&self, number: u32) -> Option<&'static Row> {
        self.rows.get(number.wrapping_sub(1) as usize)
    }

    /// A row by its table and its place there.
    #[inline(always)]
    pub fn row_at(&self, table: u32, place: u32) -> &'static Row {
        let last = self.rows.len() - 1;
        &self.rows[((self.table(table).first_row + place) as usize).min(last)]
    }
}

/// What a table is asked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question<'a, V> {
    /// One for each column. There may be more.
    pub values: V,
    /// What an actor table's directions refer to.
    pub velocity: Vec3,
    /// The tuning.
    pub numbers: &'a [i64],
}

/// A selector or an actor table.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub(crate) name: &'static str,
    /// What a row can lose on: a selector's columns, or an actor table's criteria.
    reasons: &'static [&'static str],
    /// How many rows the tables before it have.
    first_row: u32,
    rows: u32,
    kind: Kind,
    has_fallback: bool,
    pub(crate) can_miss: bool,
    pub(crate) has_chooser: bool,
    pub(crate) dwell: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Selector(Selector),
    Actor(Actor),
}

impl Table {
    #[inline(always)]
    pub(crate) fn is_actor(&self) -> bool {
        matches!(self.kind, Kind::Actor(_))
    }

    /// How many rows have to match: all but an `else`.
    #[inline(always)]
    pub(crate) fn competing(&self) -> u32 {
        self.rows - u32::from(self.has_fallback)
    }

    #[inline(always)]
    pub(crate) fn number_of(&self, place: u32) -> u32 {
        self.first_row + place + 1
    }

    /// The place of the row with this number, if that is one of its own.
    #[inline(always)]
    pub(crate) fn place_of(&self, number: u32) -> Option<u32> {
        let place = number.wrapping_sub(self.first_row + 1);
        (place < self.rows).then_some(place)
    }

    /// The place of the row that wins.
    #[inline(always)]
    pub(crate) fn first(&self, question: &Question<'_, impl Array<i64>>) -> Option<u32> {
        match &self.kind {
            Kind::Selector(selector) => selector.first(self.rows, &question.values),
            Kind::Actor(actor) => self.closest(actor, &question.as_slice()),
        }
    }

    #[inline]
    fn closest(&self, actor: &Actor, question: &Question<'_, &[i64]>) -> Option<u32> {
        match actor.rank(question, true).closest() {
            None if self.has_fallback => Some(self.competing()),
            // A table that must answer, and has no `else`, lets the angle go before it gives up.
            None if !self.can_miss => actor.rank(question, false).closest(),
            winner => winner,
        }
    }

    /// Every row of a selector that matches, in order.
    #[inline(always)]
    pub fn matches<V: Array<i64>>(&self, values: &V) -> Matches<V> {
        match &self.kind {
            Kind::Selector(selector) => selector.matches(self.rows, values),
            Kind::Actor(_) => data::NO_COLUMNS.matches(0, values),
        }
    }

    /// What a row lost on, unless it only lost a tie.
    pub(crate) fn objection(
        &self,
        question: &Question<'_, impl Array<i64>>,
        place: u32,
        winner: Option<u32>,
    ) -> Option<&'static str> {
        let question = question.as_slice();
        let reason = match &self.kind {
            Kind::Selector(selector) => selector.objection(self.rows, question.values, place),
            Kind::Actor(actor) => actor.rank(&question, true).objection(place, winner),
        };
        self.reasons.get(reason?).copied()
    }
}

impl<V: Array<i64>> Question<'_, V> {
    #[inline(always)]
    fn as_slice(&self) -> Question<'_, &[i64]> {
        Question {
            values: self.values.items(),
            velocity: self.velocity,
            numbers: self.numbers,
        }
    }
}

/// A row, but for its cells.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub(crate) text: &'static str,
    /// What it names, as [`playable`] takes it.
    pub playable: u32,
    pub(crate) choice: Choice,
    pub(crate) blend: Option<u32>,
    pub(crate) finish: bool,
    /// How its clip and the character's velocity relate.
    pub ground: Ground,
    /// The most that `ground scale` speeds the clip up.
    pub(crate) cap: Option<u32>,
    /// Which of the item's lists of outputs it has.
    pub outputs: u32,
}

impl Row {
    /// The blend into it, if it names one.
    #[inline]
    pub fn blend_time(&self, numbers: &[i64]) -> Option<Time> {
        let units = *numbers.get(self.blend? as usize)?;
        Some(Time::from_units(units as u32))
    }
}

/// A generated `Playable`, from its code: 2 more than twice a clip's place, or 3 more than twice an
/// alias's.
#[inline]
pub fn playable<Clip: Copy, Alias: Copy, Playable>(
    code: u32,
    (clips, of_clip): (&[Clip], fn(Clip) -> Playable),
    (aliases, of_alias): (&[Alias], fn(Alias) -> Playable),
) -> Playable {
    let place = (code / 2).wrapping_sub(1);
    match aliases.get(place as usize) {
        Some(&alias) if code % 2 == 1 => of_alias(alias),
        _ => of_clip(arith::entry(clips, place)),
    }
}

/// Hands `choose` the rows at these places, of which there are at most `N`.
pub fn gather_rows<Row: Copy, const N: usize>(
    places: impl Iterator<Item = u32>,
    row: impl Fn(u32) -> Row,
    choose: impl FnOnce(&[Row]) -> usize,
) -> usize {
    let mut rows = [row(0); N];
    let mut count = 0;
    for (slot, place) in rows.iter_mut().zip(places) {
        *slot = row(place);
        count += 1;
    }
    choose(&rows[..count])
}

/// All the aliases of an item.
#[derive(Clone, Copy, Debug)]
pub struct Aliases<Clip: 'static> {
    /// What each stands for, among the clips below.
    pub choices: &'static [Choice],
    /// The clips of them all.
    pub clips: &'static [Clip],
}

impl<Clip: Copy> Aliases<Clip> {
    /// The clips that an alias can turn out to be.
    pub fn clips(&self, alias: usize, skin: u32) -> &'static [Clip] {
        let draw = self.choices[alias].in_skin(skin);
        &self.clips[draw.first as usize..][..draw.count as usize]
    }

    /// One of them, by weight.
    pub fn choose(&self, alias: usize, skin: u32, seed: u64, numbers: &[i64]) -> Clip {
        let draw = self.choices[alias].in_skin(skin);
        self.clips[draw.pick(Some(&mut Random::new(seed)), numbers) as usize]
    }
}
