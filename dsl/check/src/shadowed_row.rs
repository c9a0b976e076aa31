//! Rows that can never win.

use super::Checker;
use crate::solver::Cover;
use sinew_base::{Code, Diagnostic};
use sinew_model::partition::{Partition, row_set};
use sinew_model::{Cell, Machine, Row, Table, TableKind};
use std::collections::HashMap;

pub fn check(checker: &mut Checker) {
    for table in checker.machine.tables.values() {
        let beaten = match table.kind {
            TableKind::First => covered(checker, table),
            TableKind::Closest(_) => twins(checker.machine, table),
            TableKind::All { .. } => Vec::new(),
        };
        checker.findings.extend(
            beaten
                .into_iter()
                .map(|(row, rivals)| finding(table, &table.rows[row], &rivals)),
        );
    }
}

/// Each row whose every input earlier rows take, with those that take some.
fn covered(checker: &mut Checker, table: &Table) -> Vec<(usize, Vec<usize>)> {
    let machine = checker.machine;
    let solver = &mut checker.prover.solver;
    let count = table.rows.len();
    let partitions: Vec<Partition> = (0..table.columns.len())
        .map(|column| machine.partition(table, column))
        .collect();
    let cover = Cover::new(&partitions, &row_set(count, 0..count));
    let mut beaten = Vec::new();
    for row in 1..count {
        let (overlapping, containing) = cover.rivals(solver, row, &row_set(count, 0..row));
        let rivals = row_set(count, overlapping.iter().copied());
        if solver.steps_left() == 0 {
            break;
        } else if overlapping.is_empty() {
            continue;
        } else if let Some(&alone) = containing.first() {
            beaten.push((row, vec![alone]));
        } else if let Ok(None) = cover.gap(solver, Some(row), (&rivals, &rivals), |_, _| true) {
            beaten.push((row, overlapping));
        }
    }
    beaten
}

/// Each row of an actor table that ties with an earlier one on every input.
fn twins(machine: &Machine, table: &Table) -> Vec<(usize, Vec<usize>)> {
    let directed = table.ranking().is_some_and(|ranking| {
        ranking
            .criteria
            .iter()
            .any(|criterion| criterion.is_directional())
    });
    // The game may yet give an `extern clip` any direction.
    let is_open = |row: &Row| {
        directed && row.toward.is_none() && machine.clips[table.leading_take(row).clip].is_extern
    };
    let mut first = HashMap::new();
    let rows = table
        .competing()
        .iter()
        .enumerate()
        .filter(|(_, row)| !is_open(row));
    let earliest = rows.map(|(index, row)| {
        (
            index,
            *first
                .entry((
                    Vec::from_iter(row.cells.iter().map(merged)),
                    machine.direction(table, row).filter(|_| directed),
                ))
                .or_insert(index),
        )
    });
    earliest
        .filter(|(index, earliest)| index != earliest)
        .map(|(index, earliest)| (index, vec![earliest]))
        .collect()
}

/// One spelling for each set of values: `3 | 2` is `2..=3`.
fn merged(cell: &Cell) -> Cell {
    let mut ranges = cell.clone()?;
    ranges.sort_unstable();
    ranges.dedup_by(|next, kept| {
        let touches = next.0 <= kept.1.saturating_add(1);
        if touches {
            kept.1 = kept.1.max(next.1);
        }
        touches
    });
    Some(ranges)
}

fn finding(table: &Table, row: &Row, rivals: &[usize]) -> Diagnostic {
    let why = match (rivals.len(), table.ranking()) {
        (_, Some(_)) => "an earlier row ties with it on every input",
        (1, _) => "an earlier row matches all that it does",
        _ => "earlier rows together match all that it does",
    };
    let note = |finding: Diagnostic, &rival: &usize| {
        finding.note_at(
            table.rows[rival].span,
            format!("`{}` comes first", *table.rows[rival].text),
        )
    };
    let finding = Diagnostic::new(
        Code::Shadowed,
        row.span,
        format!("this row of `{}` never wins: {why}", table.name),
    );
    rivals
        .iter()
        .take(8)
        .fold(finding, note)
        .help(if table.ranking().is_some() {
            "tell the two apart by a column, or remove one"
        } else {
            "put the narrower row first, or remove it"
        })
}
