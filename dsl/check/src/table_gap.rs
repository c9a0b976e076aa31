//! Inputs that no row of a table matches.

use super::prover::{Prover, Scene, too_hard};
use super::{Checker, heading};
use crate::solver::{Cover, GaveUp, Interval, Solver};
use sinew_base::wording;
use sinew_base::{Code, Diagnostic};
use sinew_model::partition::{Partition, RowSet, members, row_set};
use sinew_model::{Column, Criterion, Limit, Table, Type};
use sinew_runtime::angle::Direction;
use sinew_runtime::arith;
use std::collections::{BTreeSet, HashMap};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for table in machine
        .tables
        .values()
        .filter(|table| !table.optional && table.competing().len() == table.rows.len())
    {
        let required = table
            .ranking()
            .map(|ranking| &ranking.criteria[..ranking.required]);
        let column = |criterion: &Criterion| {
            if let &Criterion::Match(column) = criterion {
                Some(column)
            } else {
                None
            }
        };
        let columns: Vec<usize> = required.map_or((0..table.columns.len()).collect(), |required| {
            required.iter().filter_map(column).collect()
        });
        let limit = required
            .into_iter()
            .flatten()
            .find_map(|criterion| match *criterion {
                Criterion::Within(Limit::Fixed(angle)) => Some(machine.number(angle)),
                Criterion::Within(Limit::Column(_)) => Some(0),
                _ => None,
            });
        let ranges: Vec<_> = table
            .columns
            .iter()
            .map(|column| range(&mut checker.prover, column))
            .collect();
        let partitions: Vec<Partition> = columns
            .iter()
            .map(|&column| Partition::new(&table.rows, column, ranges[column], false))
            .collect();
        let directions: Vec<_> = table
            .rows
            .iter()
            .map(|row| machine.direction(table, row).filter(|_| limit.is_some()))
            .collect();
        let count = table.rows.len();
        let all = row_set(count, 0..count);
        let undirected = row_set(count, (0..count).filter(|&row| directions[row].is_none()));

        let mut heading = None;
        let mut known = HashMap::new();
        let is_gap = |solver: &mut Solver, rows: &RowSet| {
            solver.spend(members(rows).count());
            let left: BTreeSet<Direction> =
                members(rows).filter_map(|row| directions[row]).collect();
            let left = Vec::from_iter(left);
            heading = limit.filter(|_| !left.is_empty()).and_then(|limit| {
                *known.entry(left.clone()).or_insert_with(|| {
                    solver.spend(heading::effort(left.len()));
                    heading::outside(&left, limit)
                })
            });
            left.is_empty() || heading.is_some()
        };
        match Cover::new(&partitions, &all).gap(
            &mut checker.prover.solver,
            None,
            (&all, &undirected),
            is_gap,
        ) {
            Ok(None) => {}
            Err(GaveUp) => checker.report(too_hard(
                table.name.span,
                "whether this table has a row for every input",
            )),
            Ok(Some(classes)) => {
                let values = columns.iter().zip(&partitions).zip(classes);
                let facts = values.map(|((&column, partition), class)| {
                    fact(&table.columns[column], ranges[column].1, partition, class)
                });
                let way = heading.map(|way| {
                    let name = machine.criterion_name(table, Criterion::Direction);
                    format!("`{name}` points along {}", heading::show(way))
                });
                let cone = required
                    .into_iter()
                    .flatten()
                    .find_map(|criterion| match *criterion {
                        Criterion::Within(Limit::Column(column)) if way.is_some() => {
                            Some(format!("`{}` is 0", table.columns[column].name))
                        }
                        _ => None,
                    });
                checker.report(finding(
                    table,
                    &wording::list(facts.chain(way).chain(cone), "and"),
                ));
            }
        }
    }
}

/// A `let` may have far fewer values than its type.
fn range(prover: &mut Prover, column: &Column) -> (i64, i64) {
    let value = prover.term(&column.expr, &Scene::nowhere());
    let of_type = Interval::between(prover.machine.range(&column.ty, column.bounds));
    let Interval { low, high } = prover.solver.range(value).meet(of_type);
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
