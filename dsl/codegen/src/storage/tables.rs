//! Tables as data. No table becomes a `match` over its rows.

use super::data::Chain;
use super::rows;
use crate::shared::text::Joined;
use sinew_lower::Program;
use sinew_model::partition::{Partition, RowSet, intersection, members, row_set};
use sinew_model::{Criterion, Limit, Ranking, Row, Table, Type};

/// A dense selector may take this many bytes for each row,
const DENSE_BYTES_PER_ROW: usize = 256;
/// and no more than this in all.
const DENSE_BYTES: usize = 32 << 10;
/// An enum with more values than this is divided into classes, like a number.
const MOST_DIRECT: i64 = 64;

pub fn generate(program: &Program) -> String {
    let machine = &*program.machine;
    if machine.tables.is_empty() {
        return String::new();
    }
    let mut tables = Joined::by(", ");
    for own in machine.tables.values() {
        tables.push(&table(program, own));
    }
    let (rows, outputs) = rows::all(machine);
    format!(
        "pub const TABLES: &rt::Tables = &rt::Tables {{ tables: &[{tables}], rows: \
        &[{rows}] }}; {outputs}"
    )
}

fn table(program: &Program, table: &Table) -> String {
    let mut reasons = Joined::by(", ");
    let kind = if let Some(ranking) = table.ranking() {
        for &criterion in &ranking.criteria {
            reasons.push(&format!(
                "{:?}",
                program.machine.criterion_name(table, criterion)
            ));
        }
        actor(program, table, ranking)
    } else {
        for column in &table.columns {
            reasons.push(&format!("{:?}", column.name.text));
        }
        selector(table)
    };
    let name = &table.name.text;
    let rows = table.first_row..table.first_row + table.rows.len();
    let mut chain = Chain(format!("table({name:?}, {rows:?}, &[{reasons}]).{kind}"));
    chain.flag("with_fallback", table.competing().len() < table.rows.len());
    chain.flag("optional", table.can_miss());
    chain.flag("with_chooser", table.chooser().is_some());
    chain.number(
        "with_dwell",
        table.ranking().and_then(|ranking| ranking.dwell),
    );
    chain.0
}

fn selector(table: &Table) -> String {
    let mut partitions = Vec::new();
    let mut columns = Joined::by(", ");
    for (place, column) in table.columns.iter().enumerate() {
        // By the type and not the bounds, which another tuning may widen.
        let range = column.ty.range();
        let is_direct = matches!(column.ty, Type::Bool | Type::Enum(_)) && range.1 < MOST_DIRECT;
        let partition = Partition::new(&table.rows, place, range, is_direct);
        let mut masks = Joined::by(", ");
        for class in &partition.rows {
            class.iter().for_each(|word| masks.push(word));
        }
        columns.push(&match is_direct {
            true => format!("by_value({}, &[{masks}])", partition.rows.len()),
            false => format!("by_range(&{:?}, &[{masks}])", &partition.starts[1..]),
        });
        partitions.push(partition);
    }
    format!(
        "selector(&[{columns}], b\"{}\")",
        dense(table.rows.len(), &partitions)
    )
}

/// The winning row for every combination of classes, if that is small, as the inside of a literal.
fn dense(rows: usize, partitions: &[Partition]) -> String {
    fn fill(columns: &[Partition], rows: &RowSet, cells: &mut String) {
        match columns {
            [] => put!(
                *cells,
                "\\x{:02x}",
                members(rows).next().unwrap_or(u8::MAX.into())
            ),
            [column, rest @ ..] => {
                for accepting in &column.rows {
                    fill(rest, &intersection(rows, accepting), cells);
                }
            }
        }
    }
    let mut size = 1_usize;
    for column in partitions {
        size = size.saturating_mul(column.rows.len());
    }
    let mut cells = String::new();
    if rows < u8::MAX.into() && size <= DENSE_BYTES.min(rows * DENSE_BYTES_PER_ROW) {
        fill(partitions, &row_set(rows, 0..rows), &mut cells);
    }
    cells
}

fn actor(program: &Program, table: &Table, ranking: &Ranking) -> String {
    let mut criteria = Joined::by(", ");
    for criterion in &ranking.criteria {
        criteria.push(&match *criterion {
            Criterion::Match(column) => format!("Criterion::Match({column})"),
            Criterion::Nearest(column) => format!("Criterion::Nearest({column})"),
            Criterion::Direction => "Criterion::Direction".to_owned(),
            Criterion::Within(Limit::Fixed(angle)) => {
                format!("Criterion::Within({})", angle.index())
            }
            Criterion::Within(Limit::Column(column)) => {
                format!("Criterion::WithinColumn({column})")
            }
        });
    }
    let mut rows = Joined::by(", ");
    for row in table.competing() {
        rows.push(&competitor(table, row));
    }
    format!(
        "actor(Actor {{ criteria: &[{criteria}], required: {}, rows: &[{rows}], clip_records: \
        {} }})",
        ranking.required, program.clip_records
    )
}

fn competitor(table: &Table, row: &Row) -> String {
    let mut cells = Joined::by(", ");
    for cell in &row.cells {
        cells.push(&match cell {
            Some(ranges) => format!("Some(&{ranges:?})"),
            None => "None".to_owned(),
        });
    }
    let take = table.leading_take(row);
    match row.toward {
        Some(first) => format!("(&[{cells}], Heading::Toward({}))", first.index()),
        None => format!(
            "(&[{cells}], Heading::OfClip({}, {}))",
            take.clip.index(),
            take.reversed
        ),
    }
}
