//! The values that a row accepts.

use crate::context::Context;
use crate::expr::{self, Form, Scope, constant};
use crate::names;
use sinew_base::{Code, Diagnostic, wording};
use sinew_model::{Cell, Column, Expr, Table, Type};
use sinew_syntax::ast::{self, Pattern};

/// A selector's cells. Those of an actor table accept anything until the row names them.
pub fn positional(cx: &mut Context, written: &ast::Row, table: &Table) -> Vec<Cell> {
    let columns = table.columns.as_slice();
    let given = written.cells.as_slice();
    let is_catch_all = matches!(given, [only] if only.patterns.is_empty());
    let mut is_positional = table.ranking().is_none() && !is_catch_all;
    if is_positional && given.len() != columns.len() {
        refuse_count(cx, written, table);
        is_positional = false;
    }
    let mut cells = Vec::with_capacity(columns.len());
    for column in columns {
        let cell = if is_positional {
            cell(cx, &given[cells.len()], column)
        } else {
            None
        };
        cells.push(cell);
    }
    cells
}

fn refuse_count(cx: &Context, written: &ast::Row, table: &Table) {
    let count = table.columns.len();
    let plural = if count == 1 { "" } else { "s" };
    let message = format!(
        "`{}` needs {count} cell{plural} in a row, and this one has {}",
        table.name,
        written.cells.len()
    );
    let mut error = Diagnostic::new(Code::TypeMismatch, written.span, message);
    if count > 0 {
        let columns = names::of(table.columns.iter(), |column| &column.name);
        let columns = wording::quoted_list(columns, "and");
        error = error.help(format!("give a value for {columns}; `_` matches anything"));
    }
    cx.log.report(error);
}

pub fn cell(cx: &mut Context, written: &ast::Cell, column: &Column) -> Cell {
    if written.patterns.is_empty() || matches!(column.ty, Type::Unknown) {
        return None;
    }
    // A `like` may narrow a variable, so only the type's own range binds a cell.
    let bounds = match cx.base {
        Some(_) => Type::NUMBER.range(),
        None => cx.machine.range(&column.ty, column.bounds),
    };
    let mut ranges = Vec::new();
    for pattern in &written.patterns {
        match range(cx, pattern, column, bounds) {
            Some((from, to)) if from > to => {
                let help = "the lower end comes first";
                cx.log
                    .mismatch_with_help(written.span, "this range is empty", help);
            }
            Some(range) => ranges.push(range),
            None => {}
        }
    }
    Some(ranges)
}

/// Both ends are included.
fn range(
    cx: &mut Context,
    pattern: &Pattern,
    Column { name, ty, .. }: &Column,
    (least, most): (i64, i64),
) -> Option<(i64, i64)> {
    let mut end = |written: &ast::Expr, most| exact(cx, written, ty, (least, most), &name.text);
    match pattern {
        Pattern::Value(value) => {
            let value = end(value, most)?;
            Some((value, value))
        }
        Pattern::Range {
            low,
            high,
            inclusive,
        } => {
            let from = match low {
                Some(low) => end(low, most),
                None => Some(i64::MIN),
            };
            let short = i64::from(!inclusive);
            let to = match high {
                Some(high) => end(high, most.saturating_add(short))?.saturating_sub(short),
                None => i64::MAX,
            };
            Some((from?, to))
        }
    }
}

/// A known value of any type, which must lie in the range of `name`.
pub fn exact(
    cx: &mut Context,
    written: &ast::Expr,
    ty: &Type,
    range: (i64, i64),
    name: &str,
) -> Option<i64> {
    let typed = expr::typed_as(cx, &Scope::ITEM, written, ty);
    match typed.form {
        _ if typed.is_unknown() => None,
        Form::Known(value) => {
            constant::within(cx, value, range, name, written.span).then_some(value)
        }
        Form::Dynamic(Expr::Bool(truth)) => Some(truth.into()),
        Form::Dynamic(Expr::Variant(_, index)) => Some(index.into()),
        Form::Dynamic(_) => {
            constant::refuse_unknown(cx, written.span);
            None
        }
    }
}
