//! Inputs that no row of a table matches.

use super::Checker;
use super::prover::too_hard;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::partition::{Partition, RowSet, members, row_set};
use crate::model::{Criterion, Limit, Lookup, Machine, Type};
use crate::solver::{Cover, GaveUp, Interval};
use crate::wording;
use sinew_runtime::angle::{self, Direction};
use sinew_runtime::{arith, ranking};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for table in
        machine.tables.values().filter(|table| !table.optional && table.competing().len() == table.rows.len())
    {
        let required = table.ranking().map(|ranking| &ranking.criteria[..ranking.required]);
        let column = |criterion: &Criterion| {
            if let &Criterion::Match(column) = criterion { Some(column) } else { None }
        };
        let columns: Vec<usize> = required.map_or((0..table.columns.len()).collect(), |required| {
            required.iter().filter_map(column).collect()
        });
        let limit = required.into_iter().flatten().find_map(|criterion| match *criterion {
            Criterion::Within(Limit::Fixed(angle)) => Some(machine.number(angle)),
            Criterion::Within(Limit::Column(_)) => Some(0),
            _ => None,
        });
        let partitions: Vec<Partition> =
            columns.iter().map(|&column| machine.partition(table, column)).collect();
        let directions: Vec<_> =
            table.rows.iter().map(|row| machine.direction(table, row).filter(|_| limit.is_some())).collect();
        let count = table.rows.len();
        let (all, undirected) =
            (row_set(count, 0..count), row_set(count, (0..count).filter(|&row| directions[row].is_none())));

        let mut heading = None;
        let is_gap = |rows: &RowSet| {
            let left: Vec<Direction> = members(rows).filter_map(|row| directions[row]).collect();
            heading = limit.filter(|_| !left.is_empty()).and_then(|limit| heading_outside(&left, limit));
            left.is_empty() || heading.is_some()
        };
        match Cover::new(&partitions, &all).gap(&mut checker.prover.solver, None, (&all, &undirected), is_gap)
        {
            Ok(None) => {}
            Err(GaveUp) => {
                checker.report(too_hard(table.name.span, "whether this table has a row for every input"))
            }
            Ok(Some(classes)) => {
                let values = columns.iter().zip(&partitions).zip(classes);
                let facts = values
                    .map(|((&column, partition), class)| fact(machine, table, column, partition, class));
                let way = heading.map(|way| {
                    let parts = way.map(|part| (part as f64 / angle::UNIT as f64 * 100.0).round() / 100.0);
                    format!("`{}` is {parts:?}", machine.criterion_name(table, Criterion::Direction))
                });
                checker.report(finding(table, &wording::list(facts.chain(way), "and")));
            }
        }
    }
}

/// A direction that is further than `limit` from all of `rows`, if one of the likely ones is.
fn heading_outside(rows: &[Direction], limit: i64) -> Option<Direction> {
    let opposite = rows.iter().map(|row| row.map(|part| -part));
    let away_from_all = [0, 1, 2].map(|axis| -rows.iter().map(|row| row[axis]).sum::<i64>());
    let compass = (0..27).map(|index| [index % 3, index / 3 % 3, index / 9].map(|digit| [0, 1, -1][digit]));
    let tolerance = ranking::tolerance(limit);
    let mut candidates = opposite.take(8).chain(compass).chain([away_from_all]).filter_map(angle::direction);
    candidates.find(|&heading| {
        rows.iter().all(|&row| ranking::drops(ranking::outside(Some(row), Some(heading), tolerance)))
    })
}

fn fact(machine: &Machine, table: &Lookup, column: usize, partition: &Partition, class: usize) -> String {
    let column = &table.columns[column];
    let last =
        partition.starts.get(class + 1).map_or(machine.range(&column.ty, column.bounds).1, |next| next - 1);
    let grain = if matches!(column.ty, Type::Real | Type::Angle | Type::Distance) { arith::ONE } else { 1 };
    format!(
        "`{}` is {}",
        column.name,
        column.ty.show(Interval::between((partition.starts[class], last)).simplest(grain) as i64)
    )
}

fn finding(table: &Lookup, case: &str) -> Diagnostic {
    let (catch_all, kind) =
        if table.ranking().is_some() { ("else …;", "actor") } else { ("_ => …;", "selector") };
    Diagnostic::new(
        Code::TableGap,
        table.name.span,
        format!("no row of `{}` matches when {case}", table.name),
    )
    .help(format!(
        "add a row for it, or a last `{catch_all}`; or write `optional {kind}` if no clip is the right answer"
    ))
}
