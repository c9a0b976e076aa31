//! Asks a table the plain way: row by row.

use crate::Value;
use crate::step::Step;
use sinew_lower::Program;
use sinew_model::{Criterion, Limit, NumberId, Row, Table, TableId};
use sinew_runtime::{Time, Trace, Vec3, angle, ranking};

/// One asking of a table.
struct Question<'a> {
    program: &'a Program,
    table: &'a Table,
    values: Vec<i64>,
    heading: Option<angle::Direction>,
}

impl Question<'_> {
    fn direction(&self, row: &Row) -> Option<angle::Direction> {
        let take = self.table.leading_take(row);
        match row.toward {
            Some(first) => Some([0, 1, 2].map(|axis| {
                self.program
                    .machine
                    .number(NumberId::new(first.index() + axis))
            })),
            None => self
                .program
                .clip_record(take.clip.index() as u16)
                .direction(take.reversed),
        }
    }

    /// Each criterion, with whether it is required. A selector requires every column to match.
    fn criteria(&self) -> Vec<(Criterion, bool)> {
        match self.table.ranking() {
            Some(ranking) => ranking
                .criteria
                .iter()
                .enumerate()
                .map(|(place, &criterion)| (criterion, place < ranking.required))
                .collect(),
            None => (0..self.values.len())
                .map(|column| (Criterion::Match(column), true))
                .collect(),
        }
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
    fn ranked(&self, heeding: impl Fn(Criterion) -> bool) -> Vec<usize> {
        let (required, preferred): (Vec<_>, Vec<_>) = self
            .criteria()
            .into_iter()
            .partition(|&(_, required)| required);
        let rows = self.table.competing();
        let passes = |row: &Row| {
            required.iter().all(|&(criterion, _)| {
                !heeding(criterion) || !ranking::drops(self.penalty(row, criterion))
            })
        };
        let mut left: Vec<usize> = (0..rows.len()).filter(|&row| passes(&rows[row])).collect();
        left.sort_by_cached_key(|&row| {
            preferred
                .iter()
                .map(|&(criterion, _)| self.penalty(&rows[row], criterion))
                .collect::<Vec<_>>()
        });
        left
    }

    fn answers(&self) -> Vec<usize> {
        let ranked = self.ranked(|_| true);
        let competing = self.table.competing().len();
        match (
            ranked.is_empty(),
            competing < self.table.rows.len(),
            self.table.optional,
        ) {
            (true, true, _) => vec![competing],
            (true, false, false) => self.ranked(|criterion| !criterion.is_directional()),
            _ => ranked,
        }
    }
}

/// The rows of a table that can answer, best first, for these values of its columns.
pub fn ask(program: &Program, table: TableId, columns: &[Value], velocity: Vec3) -> Vec<usize> {
    let values = columns.iter().map(|value| value.to_number()).collect();
    Question {
        program,
        table: &program.machine.tables[table],
        values,
        heading: angle::direction(velocity.fixed()),
    }
    .answers()
}

impl<'a> Step<'a> {
    pub fn velocity_for(&self, table: &Table) -> Vec3 {
        match table
            .ranking()
            .and_then(|ranking| ranking.velocity)
            .map(|input| self.input.get(input))
        {
            Some(Value::Vector(velocity)) => velocity,
            _ => Vec3::ZERO,
        }
    }

    fn question(&mut self, table: TableId) -> Question<'a> {
        let table = &self.machine.tables[table];
        let values = table
            .columns
            .iter()
            .map(|column| self.evaluate(&column.expr))
            .collect();
        Question {
            program: self.program,
            table,
            values,
            heading: angle::direction(self.velocity_for(table).fixed()),
        }
    }

    pub fn matches(&mut self, table: TableId) -> Vec<usize> {
        self.question(table).answers()
    }

    pub fn find(&mut self, table: TableId, current: Option<usize>) -> Option<usize> {
        let matches = self.matches(table);
        match self.machine.tables[table].chooser() {
            Some(_) if current.is_some_and(|row| matches.contains(&row)) => current,
            Some(chooser) if matches.len() > 1 => {
                let choice = self
                    .host
                    .choose(Time::from_units(self.at), chooser, table, &matches);
                matches.get(choice).or(matches.last()).copied()
            }
            _ => matches.first().copied(),
        }
    }

    pub fn explain(&mut self, table: TableId, winner: Option<usize>) {
        let question = self.question(table);
        let table = question.table;
        let criteria = question.criteria();
        self.trace(Trace::Selected {
            table: &table.name.text,
            row: winner.map(|row| table.rows[row].text.as_str()),
        });
        let rival = winner.and_then(|winner| table.competing().get(winner));
        for (_, row) in table
            .competing()
            .iter()
            .enumerate()
            .filter(|&(place, _)| Some(place) != winner)
        {
            let loses = |&&(criterion, required): &&(Criterion, bool)| match question
                .penalty(row, criterion)
            {
                penalty if required => ranking::drops(penalty),
                penalty => rival.is_some_and(|rival| question.penalty(rival, criterion) != penalty),
            };
            if let Some(&(criterion, _)) = criteria.iter().find(loses) {
                self.trace(Trace::RuledOut {
                    table: &table.name.text,
                    row: &row.text,
                    column: self.machine.criterion_name(table, criterion),
                });
            }
        }
    }
}
