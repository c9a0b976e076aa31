//! An actor table goes through its rows, and keeps the best so far.

use super::Question;
use super::ranking::{self, Cell};
use crate::ClipRecord;
use crate::angle::{self, Direction};

/// What an actor table judges a row by.
#[derive(Clone, Copy, Debug)]
pub enum Criterion {
    /// Whether it accepts this column's value.
    Match(usize),
    /// How near it comes to this column's value.
    Nearest(usize),
    /// How near its direction is to the character's.
    Direction,
    /// Whether that is within the angle at this place in the tuning.
    Within(usize),
    /// Whether that is within the angle in this column.
    WithinColumn(usize),
}

/// Which way a row goes.
#[derive(Clone, Copy, Debug)]
pub enum Heading {
    /// As `toward` says, from this place in the tuning.
    Toward(usize),
    /// As the clip moves, and whether it is reversed.
    OfClip(u16, bool),
}

/// The rows of an actor table that compete, and how.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    /// Those that drop rows come first.
    pub criteria: &'static [Criterion],
    /// How many drop rows.
    pub required: usize,
    /// For each row, a cell for each column, and its heading.
    pub rows: &'static [(&'static [Cell<'static>], Heading)],
    /// Where the clips' records start in the tuning.
    pub clip_records: usize,
}

/// One asking of an actor table.
pub struct Ranking<'a> {
    actor: &'a Actor,
    values: &'a [i64],
    numbers: &'a [i64],
    heading: Option<Direction>,
    tolerance: u64,
}

impl Actor {
    #[inline]
    pub(super) fn rank<'a>(
        &'a self,
        question: &Question<'a, &'a [i64]>,
        heeds_angle: bool,
    ) -> Ranking<'a> {
        let limit = self.criteria.iter().find_map(|criterion| match *criterion {
            Criterion::Within(angle) => question.numbers.get(angle),
            Criterion::WithinColumn(column) => question.values.get(column),
            _ => None,
        });
        Ranking {
            actor: self,
            values: question.values,
            numbers: question.numbers,
            heading: angle::direction(question.velocity.fixed()),
            tolerance: match limit {
                Some(&limit) if heeds_angle => ranking::tolerance(limit),
                _ => u64::MAX,
            },
        }
    }
}

impl Ranking<'_> {
    /// The best row that is not dropped. The earlier wins a tie.
    #[inline]
    pub(super) fn closest(&self) -> Option<u32> {
        let mut best = None;
        for row in 0..self.actor.rows.len() {
            let is_better = |best| {
                let difference = self.first_difference(row, best);
                difference.is_some_and(|place| self.penalty(row, place) < self.penalty(best, place))
            };
            if self.dropped_by(row).is_none() && best.is_none_or(is_better) {
                best = Some(row);
            }
        }
        best.map(|row| row as u32)
    }

    /// The criterion on which a row lost, unless it only lost a tie.
    pub(super) fn objection(&self, row: u32, winner: Option<u32>) -> Option<usize> {
        let winner = winner.filter(|&winner| (winner as usize) < self.actor.rows.len());
        let dropped_by = self.dropped_by(row as usize);
        dropped_by.or_else(|| self.first_difference(row as usize, winner? as usize))
    }

    #[inline]
    fn dropped_by(&self, row: usize) -> Option<usize> {
        (0..self.actor.required).find(|&place| ranking::drops(self.penalty(row, place)))
    }

    #[inline]
    fn first_difference(&self, a: usize, b: usize) -> Option<usize> {
        let mut preferred = self.actor.required..self.actor.criteria.len();
        preferred.find(|&place| self.penalty(a, place) != self.penalty(b, place))
    }

    #[inline]
    fn penalty(&self, row: usize, criterion: usize) -> u64 {
        let (cells, heading) = self.actor.rows[row];
        match self.actor.criteria[criterion] {
            Criterion::Match(column) => ranking::mismatch(cells[column], self.values[column]),
            Criterion::Nearest(column) => ranking::distance(cells[column], self.values[column]),
            Criterion::Direction => ranking::deviation(self.direction(heading), self.heading),
            Criterion::Within(_) | Criterion::WithinColumn(_) => {
                ranking::outside(self.direction(heading), self.heading, self.tolerance)
            }
        }
    }

    #[inline]
    fn direction(&self, heading: Heading) -> Option<Direction> {
        match heading {
            Heading::Toward(first) => self.numbers.get(first..)?.first_chunk().copied(),
            Heading::OfClip(clip, reversed) => {
                ClipRecord::of(self.numbers, self.actor.clip_records, clip).direction(reversed)
            }
        }
    }
}
