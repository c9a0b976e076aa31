//! Inputs that no row of a table matches.

use super::encoder::{Encoder, Scene};
use super::{Checker, heading, too_hard};
use crate::solver::{Cover, GaveUp, Interval, Solver};
use sinew_base::{Code, Diagnostic};
use sinew_base::{order, wording};
use sinew_model::partition::{Partition, RowSet, insert, members, row_set, size};
use sinew_model::{Column, Criterion, Limit, Machine, Table, Type};
use sinew_runtime::arith;
use std::collections::HashMap;

/// What a row has to meet, or be dropped.
struct Requirements {
    columns: Vec<usize>,
    /// How far its direction may be from the one asked for. A column counts as its worst case, 0.
    angle: Option<i64>,
    /// The column that gives such an angle.
    angle_column: Option<usize>,
}

impl Requirements {
    fn of(machine: &Machine, table: &Table) -> Self {
        let mut required = Self {
            columns: Vec::new(),
            angle: None,
            angle_column: None,
        };
        let Some(ranking) = table.ranking() else {
            required.columns = (0..table.columns.len()).collect();
            return required;
        };
        for &criterion in &ranking.criteria[..ranking.required] {
            match criterion {
                Criterion::Match(column) => required.columns.push(column),
                Criterion::Within(Limit::Fixed(angle)) => {
                    required.angle.get_or_insert(machine.number(angle));
                }
                Criterion::Within(Limit::Column(column)) => {
                    required.angle.get_or_insert(0);
                    required.angle_column.get_or_insert(column);
                }
                Criterion::Nearest(_) | Criterion::Direction => {}
            }
        }
        required
    }
}

pub fn check(checker: &mut Checker) {
    for table in checker.machine.tables.values() {
        if table.optional || table.competing().len() < table.rows.len() {
            continue;
        }
        match gap(&mut checker.encoder, table) {
            Ok(None) => {}
            Ok(Some(case)) => checker.report(finding(table, &case)),
            // The first row stands in for one that is missing, so there has to be one.
            Err(GaveUp) if table.rows.is_empty() => checker.report(finding(table, "it is asked")),
            Err(GaveUp) => checker.report(too_hard(
                table.name.span,
                "whether this table has a row for every input",
            )),
        }
    }
}

/// An input that no row matches, in words.
fn gap(encoder: &mut Encoder, table: &Table) -> Result<Option<String>, GaveUp> {
    let machine = encoder.machine;
    let required = Requirements::of(machine, table);
    let mut ranges = Vec::new();
    for column in &table.columns {
        ranges.push(range(encoder, column));
    }
    let mut partitions = Vec::new();
    for &column in &required.columns {
        partitions.push(Partition::new(&table.rows, column, ranges[column], false));
    }
    let count = table.rows.len();
    let all = row_set(count, 0..count);
    // A row with no direction is never dropped for it, and so covers all that it matches.
    let mut undirected = row_set(count, 0..0);
    let mut directions = Vec::new();
    for (index, row) in table.rows.iter().enumerate() {
        let direction = required.angle.and_then(|_| machine.direction(table, row));
        if direction.is_none() {
            insert(&mut undirected, index);
        }
        directions.push(direction);
    }

    // The search ends on the call that finds the gap, so the last heading is that gap's.
    let mut heading = None;
    let mut known = HashMap::new();
    let mut is_gap = |solver: &mut Solver, rows: &RowSet| {
        solver.spend(size(rows));
        let mut left = Vec::new();
        for row in members(rows) {
            if let Some(direction) = directions[row] {
                left.push(direction);
            }
        }
        order::sort(&mut left);
        left.dedup();
        heading = match required.angle {
            Some(angle) if !left.is_empty() => *known.entry(left.clone()).or_insert_with(|| {
                solver.spend(heading::effort(left.len()));
                heading::outside(&left, angle)
            }),
            _ => None,
        };
        left.is_empty() || heading.is_some()
    };
    let cover = Cover::new(&partitions, &all);
    let Some(classes) = cover.gap(&mut encoder.solver, None, (&all, &undirected), &mut is_gap)?
    else {
        return Ok(None);
    };

    let mut facts = Vec::new();
    for (place, &column) in required.columns.iter().enumerate() {
        let highest = ranges[column].1;
        facts.push(fact(
            &table.columns[column],
            highest,
            &partitions[place],
            classes[place],
        ));
    }
    if let Some(way) = heading {
        let name = machine.criterion_name(table, Criterion::Direction);
        facts.push(format!("`{name}` points along {}", heading::show(way)));
        if let Some(column) = required.angle_column {
            facts.push(format!("`{}` is 0", table.columns[column].name));
        }
    }
    Ok(Some(wording::list(facts, "and")))
}

/// A `let` may have far fewer values than its type.
fn range(encoder: &mut Encoder, column: &Column) -> (i64, i64) {
    let value = encoder.term(&column.expr, &Scene::nowhere());
    let of_type = Interval::between(encoder.machine.range(&column.ty, column.bounds));
    let Interval { low, high } = encoder.solver.range(value).meet(of_type);
    (low as i64, high as i64)
}

fn fact(column: &Column, highest: i64, partition: &Partition, class: usize) -> String {
    let last = partition
        .starts
        .get(class + 1)
        .map_or(highest, |next| next - 1);
    let grain = if matches!(column.ty, Type::Real | Type::Angle | Type::Distance) {
        arith::ONE
    } else {
        1
    };
    format!(
        "`{}` is {}",
        column.name,
        column
            .ty
            .show(Interval::between((partition.starts[class], last)).simplest(grain) as i64)
    )
}

fn finding(table: &Table, case: &str) -> Diagnostic {
    let (catch_all, kind) = if table.ranking().is_some() {
        ("else …;", "actor")
    } else {
        ("_ => …;", "selector")
    };
    Diagnostic::new(
        Code::TableGap,
        table.name.span,
        format!("no row of `{}` matches when {case}", table.name),
    )
    .help(format!(
        "add a row for it, or a last `{catch_all}`; or write `optional {kind}` if no clip is the right answer"
    ))
}
