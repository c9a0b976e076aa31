//! Rows that can never win.

use super::Checker;
use crate::solver::Cover;
use sinew_base::{Code, Diagnostic, order};
use sinew_model::partition::{members, row_set, size};
use sinew_model::{Cell, Machine, Row, Table, TableKind};
use std::collections::HashMap;

pub fn check(checker: &mut Checker) {
    for table in checker.machine.tables.values() {
        let beaten = match table.kind {
            TableKind::First => covered(checker, table),
            TableKind::Closest(_) => twins(checker.machine, table),
            TableKind::All { .. } => Vec::new(),
        };
        for (row, rivals) in &beaten {
            checker.report(finding(table, &table.rows[*row], rivals));
        }
    }
}

/// Each row whose every input earlier rows take, with those that take some.
fn covered(checker: &mut Checker, table: &Table) -> Vec<(usize, Vec<usize>)> {
    let machine = checker.machine;
    let solver = &mut checker.encoder.solver;
    let count = table.rows.len();
    let mut partitions = Vec::new();
    for column in 0..table.columns.len() {
        partitions.push(machine.partition(table, column));
    }
    let cover = Cover::new(&partitions, &row_set(count, 0..count));
    let mut beaten = Vec::new();
    for row in 1..count {
        let (rivals, containing) = cover.rivals(solver, row, &row_set(count, 0..row));
        if solver.steps_left() == 0 {
            break;
        } else if size(&rivals) == 0 {
            continue;
        } else if let Some(alone) = members(&containing).next() {
            beaten.push((row, vec![alone]));
        } else if let Ok(None) = cover.gap(solver, Some(row), (&rivals, &rivals), &mut |_, _| true)
        {
            beaten.push((row, members(&rivals).collect()));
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
    let mut twins = Vec::new();
    for (index, row) in table.competing().iter().enumerate() {
        if is_open(row) {
            continue;
        }
        let mut cells = Vec::new();
        for cell in &row.cells {
            cells.push(merged(cell));
        }
        let direction = if directed {
            machine.direction(table, row)
        } else {
            None
        };
        let earliest = *first.entry((cells, direction)).or_insert(index);
        if earliest != index {
            twins.push((index, vec![earliest]));
        }
    }
    twins
}

/// One spelling for each set of values: `3 | 2` is `2..=3`.
fn merged(cell: &Cell) -> Cell {
    let mut ranges = cell.clone()?;
    order::sort(&mut ranges);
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
    let mut finding = Diagnostic::new(
        Code::Shadowed,
        row.span,
        format!("this row of `{}` never wins: {why}", table.name),
    );
    for &rival in rivals.iter().take(8) {
        let rival = &table.rows[rival];
        finding = finding.note_at(rival.span, format!("`{}` comes first", *rival.text));
    }
    finding.help(if table.ranking().is_some() {
        "tell the two apart by a column, or remove one"
    } else {
        "put the narrower row first, or remove it"
    })
}
