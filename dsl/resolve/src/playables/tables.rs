//! Selectors and actor tables: their columns and their ways of choosing.

use super::Playables;
use super::outputs::Outputs;
use super::rows::Rows;
use crate::context::Context;
use crate::expr::{self, Scope, Typed, Value, constant};
use crate::index::Kind;
use crate::names::NameSet;
use sinew_base::{Code, Span, limits};
use sinew_model::{
    Aside, Column, Criterion, Expr, Extern, ExternId, InputId, Limit, Name, Ranking, Table,
    TableKind, Type,
};
use sinew_runtime::{Ground, arith};
use sinew_syntax::ast::{self, ExprKind};

pub fn add(
    cx: &mut Context,
    playables: &mut Playables,
    outputs: &Outputs,
    written: &ast::Table,
    docs: &[String],
) {
    let mut columns = Vec::new();
    let kind = kind(cx, written, &mut columns);
    let mut table = Table {
        name: written.name.clone(),
        docs: Aside(docs.to_vec()),
        optional: written.optional,
        kind,
        columns,
        rows: Vec::new(),
        takes: Vec::new(),
        first_row: 0,
    };
    if let Some(last) = cx.machine.tables.values().next_back() {
        table.first_row = last.first_row + last.rows.len();
    }
    let name = &written.name;
    if let Some(extra) = table.columns.get(limits::COLUMNS) {
        cx.log
            .limit(extra.name.span, limits::COLUMNS, "columns in one table");
    } else if let Some(extra) = written.rows.get(limits::ROWS) {
        cx.log.limit(extra.span, limits::ROWS, "rows in one table");
    } else if written.rows.is_empty() && fallback(written).is_none() {
        cx.log
            .error(Code::TableGap, name.span, &format!("`{name}` has no rows"));
    } else if cx.spend(written.rows.len() * (table.columns.len() + 1), name.span) {
        let mut rows = Rows::new(cx, playables, outputs, written);
        for row in &written.rows {
            rows.add(cx, row, true, &mut table);
        }
        if let Some(row) = fallback(written) {
            rows.add(cx, row, false, &mut table);
        }
    }
    cx.machine.tables.push(table);
}

/// An actor table's `else`.
fn fallback(written: &ast::Table) -> Option<&ast::Row> {
    match &written.kind {
        ast::TableKind::Actor {
            fallback: Some(row),
            ..
        } => Some(row),
        _ => None,
    }
}

fn kind(cx: &mut Context, written: &ast::Table, columns: &mut Vec<Column>) -> TableKind {
    match &written.kind {
        ast::TableKind::Selector {
            columns: names,
            all,
            chooser: by,
        } => {
            selector_columns(cx, names, columns);
            if !all {
                return TableKind::First;
            }
            let chooser = match by {
                Some(name) => chooser(cx, name),
                None => None,
            };
            TableKind::All { chooser }
        }
        ast::TableKind::Actor {
            criteria,
            dwell,
            fallback,
        } => {
            let mut ranking = Ranking::default();
            rank(cx, criteria, true, columns, &mut ranking);
            ranking.required = ranking.criteria.len();
            rank(cx, criteria, false, columns, &mut ranking);
            ranking.has_fallback = fallback.is_some();
            ranking.dwell = constant::optional_time(cx, &Scope::ITEM, dwell);
            // A column that is in error may have been meant as the velocity.
            if ranking.velocity.is_none()
                && !has_unknown(columns)
                && let Some(span) = first_scaled(written)
            {
                ranking.velocity = only_velocity(cx, span);
            }
            TableKind::Closest(ranking)
        }
    }
}

pub fn has_unknown(columns: &[Column]) -> bool {
    columns.iter().any(|column| column.ty == Type::Unknown)
}

pub fn column_named(columns: &[Column], name: &Name) -> Option<usize> {
    columns
        .iter()
        .position(|known| known.name.text == name.text)
}

fn selector_columns(cx: &mut Context, names: &[Name], columns: &mut Vec<Column>) {
    let mut taken = NameSet::default();
    for name in &names[..names.len().min(limits::COLUMNS + 1)] {
        taken.admit(name, cx.log);
        let mut column = column(cx, name);
        if let Type::Vector = column.ty {
            let help = format!(
                "name a part with `let`, such as `let ahead = {name}.forward;`, or use an `actor` table"
            );
            cx.log
                .mismatch_with_help(name.span, "a selector cannot match on a `vec3`", &help);
            column.ty = Type::Unknown;
        }
        columns.push(column);
    }
}

fn column(cx: &mut Context, name: &Name) -> Column {
    let written = ast::Expr {
        span: name.span,
        kind: ExprKind::Name(name.clone()),
    };
    let mut typed = expr::typed(cx, &Scope::ITEM, &written, None);
    if typed.value().is_some() {
        let message = format!("`{name}` never changes, so it cannot be a column");
        cx.log.mismatch(name.span, &message);
        typed = Typed::UNKNOWN;
    }
    let ty = typed.ty.clone();
    let expr = typed.finish(cx, &Scope::ITEM);
    let bounds = match expr {
        Expr::Input(id) => cx.machine.inputs[id].bounds,
        Expr::Var(id) => cx.machine.vars[id].bounds,
        _ => None,
    };
    Column {
        name: name.clone(),
        expr,
        ty,
        bounds,
    }
}

/// `by pick()` declares its function, unless an `extern fn pick();` has.
fn chooser(cx: &mut Context, name: &Name) -> Option<ExternId> {
    match cx.names.values.get(name) {
        Some(Value::Extern(id)) if !cx.machine.externs[id].condition => {
            cx.machine.externs[id].chooser = true;
            Some(id)
        }
        Some(_) => {
            cx.log.mismatch_with_help(
                name.span,
                &format!("`{name}` already means something else"),
                "`by` declares its function itself; give it a name of its own",
            );
            None
        }
        None => {
            let id = cx.machine.externs.push(Extern {
                name: name.clone(),
                docs: Aside(Vec::new()),
                condition: false,
                chooser: true,
            });
            cx.names
                .values
                .define(name, Kind::Extern, Value::Extern(id));
            Some(id)
        }
    }
}

/// Adds the criteria that are `required`, or those that are not.
fn rank(
    cx: &mut Context,
    criteria: &[ast::Criterion],
    required: bool,
    columns: &mut Vec<Column>,
    ranking: &mut Ranking,
) {
    let mut taken = NameSet::default();
    let mut count = 0;
    for written in criteria {
        if written.required != required || count > limits::COLUMNS {
            continue;
        }
        count += 1;
        taken.admit(&written.column, cx.log);
        if let Some(criterion) = criterion(cx, written, columns, &mut ranking.velocity) {
            ranking.criteria.push(criterion);
        }
    }
}

fn criterion(
    cx: &mut Context,
    written: &ast::Criterion,
    columns: &mut Vec<Column>,
    velocity: &mut Option<InputId>,
) -> Option<Criterion> {
    let name = &written.column;
    let mut column = column(cx, name);
    let problem = match (&column.ty, &column.expr, &written.within, written.required) {
        (Type::Vector, &Expr::Input(id), ..) if *velocity.get_or_insert(id) != id => {
            "an actor table can have only one `vec3` column"
        }
        (Type::Vector, _, None, false) => return Some(Criterion::Direction),
        (Type::Vector, _, Some(angle), true) => {
            return Some(Criterion::Within(limit(cx, angle, columns)?));
        }
        (Type::Vector, _, None, true) => {
            &format!("a required direction needs an angle: `{name} within 90deg`")
        }
        (Type::Vector, _, Some(_), false) => "`within` drops rows, so it belongs after `require`",
        (ty, _, Some(_), _) if *ty != Type::Unknown => {
            &format!("`within` needs a `vec3`, and `{name}` is {ty}")
        }
        (_, _, _, true) if written.nearest => "`nearest` ranks rows, so it belongs after `prefer`",
        _ if written.nearest => return Some(Criterion::Nearest(place(columns, column))),
        _ => return Some(Criterion::Match(place(columns, column))),
    };
    cx.log.mismatch(name.span, problem);
    column.ty = Type::Unknown;
    place(columns, column);
    None
}

fn limit(cx: &mut Context, written: &ast::Expr, columns: &mut Vec<Column>) -> Option<Limit> {
    let typed = expr::typed_as(cx, &Scope::ITEM, written, &Type::Angle);
    if let Some(angle) = typed.value() {
        if !(0..=180 * arith::ONE).contains(&angle) {
            cx.log
                .mismatch(written.span, "this angle must lie between 0deg and 180deg");
        }
        return Some(Limit::Fixed(cx.number(angle)));
    }
    match &written.kind {
        _ if typed.is_unknown() => {}
        ExprKind::Name(name) => return Some(Limit::Column(place(columns, column(cx, name)))),
        _ => cx.log.mismatch_with_help(
            written.span,
            "a limit that changes must have a name",
            "name it with `let`",
        ),
    }
    None
}

/// Where the table first says `ground scale`.
fn first_scaled(written: &ast::Table) -> Option<Span> {
    let scaled = |row: &ast::Row| match row.ground {
        Some((Ground::Scale, _, span)) => Some(span),
        _ => None,
    };
    for row in &written.rows {
        if let Some(span) = scaled(row) {
            return Some(span);
        }
    }
    scaled(fallback(written)?)
}

/// `ground scale` needs a velocity even where no column is one.
fn only_velocity(cx: &Context, blame: Span) -> Option<InputId> {
    let mut vectors = Vec::new();
    for (id, input) in cx.machine.inputs.iter() {
        if input.ty == Type::Vector {
            vectors.push(id);
        }
    }
    if let [id] = vectors[..] {
        cx.names.values.excuse(&cx.machine.inputs[id].name.text);
        return Some(id);
    }
    cx.log.mismatch_with_help(
        blame,
        "`ground scale` needs to know the character's velocity",
        "declare `input velocity: vec3;` and name it in the table, as in `prefer velocity;`",
    );
    None
}

/// The index of a column, which is added if it is new.
fn place(columns: &mut Vec<Column>, column: Column) -> usize {
    if let Some(known) = column_named(columns, &column.name) {
        return known;
    }
    columns.push(column);
    columns.len() - 1
}
