//! Asks a table the plain way: row by row.

use crate::Value;
use crate::step::Step;
use sinew_lower::Program;
use sinew_model::{Criterion, Limit, Row, Table, TableId};
use sinew_runtime::{Time, Trace, Vec3, angle, ranking};
use std::collections::BinaryHeap;

/// What a table was asked, and its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Asking {
    /// That of the weapon which has the table, in a loadout.
    pub slot: Option<usize>,
    pub table: TableId,
    pub columns: Vec<i64>,
    pub heading: Option<angle::Direction>,
    pub row: Option<usize>,
}

#[cfg(feature = "tools")]
impl Asking {
    /// Each row that a column ruled out, with the column's name. `program` is that of the table.
    pub fn losers<'a>(&self, program: &'a Program) -> Vec<(usize, &'a str)> {
        let query = Query {
            program,
            table: &program.machine.tables[self.table],
            values: self.columns.clone(),
            heading: self.heading,
        };
        query.losers(self.row)
    }
}

/// One asking of a table.
struct Query<'a> {
    program: &'a Program,
    table: &'a Table,
    values: Vec<i64>,
    heading: Option<angle::Direction>,
}

impl<'a> Query<'a> {
    fn direction(&self, row: &Row) -> Option<angle::Direction> {
        let take = self.table.leading_take(row);
        match row.toward {
            Some(first) => {
                let axes = &self.program.numbers[first.index()..];
                Some([axes[0], axes[1], axes[2]])
            }
            None => self
                .program
                .clip_record(take.clip.index() as u16)
                .direction(take.reversed),
        }
    }

    /// Each criterion, with whether it is required. A selector requires every column to match.
    fn criteria(&self) -> Vec<(Criterion, bool)> {
        let mut criteria = Vec::new();
        if let Some(ranking) = self.table.ranking() {
            for &criterion in &ranking.criteria {
                criteria.push((criterion, criteria.len() < ranking.required));
            }
        } else {
            for column in 0..self.values.len() {
                criteria.push((Criterion::Match(column), true));
            }
        }
        criteria
    }

    fn penalty(&self, row: &Row, criterion: Criterion) -> u64 {
        match criterion {
            Criterion::Match(column) => {
                ranking::mismatch(row.cells[column].as_deref(), self.values[column])
            }
            Criterion::Nearest(column) => {
                ranking::distance(row.cells[column].as_deref(), self.values[column])
            }
            Criterion::Direction => ranking::deviation(self.direction(row), self.heading),
            Criterion::Within(limit) => {
                let limit = match limit {
                    Limit::Fixed(angle) => self.program.machine.number(angle),
                    Limit::Column(column) => self.values[column],
                };
                ranking::outside(self.direction(row), self.heading, ranking::tolerance(limit))
            }
        }
    }

    /// The rows that are not dropped, best first.
    fn ranked(&self, heeds_direction: bool) -> Vec<usize> {
        let criteria = self.criteria();
        // A heap sorts them in far less code than a slice does, and every game builds this.
        let mut left = BinaryHeap::new();
        'rows: for (place, row) in self.table.competing().iter().enumerate() {
            let mut penalties = Vec::new();
            for &(criterion, is_required) in &criteria {
                if !is_required {
                    penalties.push(self.penalty(row, criterion));
                } else if (heeds_direction || !criterion.is_directional())
                    && ranking::drops(self.penalty(row, criterion))
                {
                    continue 'rows;
                }
            }
            // Of two that are as good, the earlier wins.
            left.push((penalties, place));
        }
        let mut ranked = vec![0; left.len()];
        while let Some((_, worst)) = left.pop() {
            ranked[left.len()] = worst;
        }
        ranked
    }

    fn losers(&self, winner: Option<usize>) -> Vec<(usize, &'a str)> {
        let (table, criteria) = (self.table, self.criteria());
        let rival = winner.and_then(|winner| table.competing().get(winner));
        let mut losers = Vec::new();
        for (place, row) in table.competing().iter().enumerate() {
            if Some(place) == winner {
                continue;
            }
            for &(criterion, is_required) in &criteria {
                let penalty = self.penalty(row, criterion);
                let loses = match rival {
                    _ if is_required => ranking::drops(penalty),
                    Some(rival) => self.penalty(rival, criterion) != penalty,
                    None => false,
                };
                if loses {
                    losers.push((place, self.program.machine.criterion_name(table, criterion)));
                    break;
                }
            }
        }
        losers
    }

    fn answers(&self) -> Vec<usize> {
        let ranked = self.ranked(true);
        let competing = self.table.competing().len();
        match (
            ranked.is_empty(),
            competing < self.table.rows.len(),
            self.table.optional,
        ) {
            (true, true, _) => vec![competing],
            (true, false, false) => self.ranked(false),
            _ => ranked,
        }
    }
}

/// The rows of a table that can answer, best first, for these values of its columns.
#[cfg(feature = "tools")]
pub fn ask(program: &Program, table: TableId, columns: &[Value], velocity: Vec3) -> Vec<usize> {
    let values = columns.iter().map(|value| value.to_number()).collect();
    Query {
        program,
        table: &program.machine.tables[table],
        values,
        heading: angle::direction(velocity.fixed()),
    }
    .answers()
}

impl<'a> Step<'a> {
    pub fn velocity_for(&self, table: &Table) -> Vec3 {
        if let Some(ranking) = table.ranking()
            && let Some(input) = ranking.velocity
            && let Value::Vector(velocity) = self.input.get(input)
        {
            return velocity;
        }
        Vec3::ZERO
    }

    fn query(&mut self, table: TableId) -> Query<'a> {
        let table = &self.machine.tables[table];
        let mut values = Vec::new();
        for column in &table.columns {
            values.push(if self.has_unknowns() {
                self.column_ranged(table, values.len())
            } else {
                self.evaluate(&column.expr)
            });
        }
        Query {
            program: self.program,
            table,
            values,
            heading: angle::direction(self.velocity_for(table).fixed()),
        }
    }

    pub fn matches(&mut self, table: TableId) -> Vec<usize> {
        self.query(table).answers()
    }

    pub fn find(&mut self, table: TableId, current: Option<usize>) -> Option<usize> {
        let query = self.query(table);
        let matches = query.answers();
        let row = match self.machine.tables[table].chooser() {
            Some(_) if current.is_some_and(|row| matches.contains(&row)) => current,
            Some(chooser) if matches.len() > 1 => {
                let choice = self
                    .host
                    .choose(Time::from_units(self.at), chooser, table, &matches);
                matches.get(choice).or(matches.last()).copied()
            }
            _ => matches.first().copied(),
        };
        self.host.asked(Asking {
            slot: None,
            table,
            columns: query.values,
            heading: query.heading,
            row,
        });
        row
    }

    pub fn explain(&mut self, table: TableId, winner: Option<usize>) {
        let query = self.query(table);
        let table = query.table;
        self.trace(Trace::Selected {
            table: &table.name.text,
            row: winner.map(|row| table.rows[row].text.as_str()),
        });
        for (row, column) in query.losers(winner) {
            self.trace(Trace::RuledOut {
                table: &table.name.text,
                row: &table.rows[row].text,
                column,
            });
        }
    }
}
